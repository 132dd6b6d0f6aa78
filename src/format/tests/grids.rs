use super::*;

#[test]
fn rows_read_with_any_separators_blanks_and_labels() {
    for puzzle in [PUZZLE, OTHER] {
        let cases = ROWS.iter().cartesian_product([".", "0", "_", "-", "*", "x", "?", "·", "□"]);
        assert_each_gives(&[puzzle], cases.map(|(pattern, blank)| drawn(puzzle, pattern, blank)));
        let decorated = [
            "$$$-$$$-$$$",
            "\"$$$$$$$$$\\n\" +",
            "$ $ $ + $ $ $ + $ $ $",
            "- [$, $, $, $, $, $, $, $, $]",
            " * $ $ $ $ $ $ $ $ $",
            "# $ $ $ # $ $ $ # $ $ $ #",
        ];
        assert_each_gives(&[puzzle], decorated.map(|pattern| drawn(puzzle, pattern, "0")));
    }
}

#[test]
fn rules_of_any_kind_are_not_rows() {
    let rules = [
        "",
        "+-------+-------+-------+",
        "---------",
        "-----------",
        "---|---|---",
        "- - - + - - - + - - -",
        "- - - - - - - - - - -",
        "=========",
        "_________",
        "*-----------*",
        ".-------.-------.-------.",
        ":------+-------+------:",
        "╠═══╬═══╬═══╣",
        "|       |       |       |",
        "~~~~~~~~~",
        "\\hline",
        "— — — — —",
        "* * *",
    ];
    for puzzle in [PUZZLE, OTHER] {
        let cases = rules.iter().cartesian_product([COMPACT, BOXED]).cartesian_product([".", "0"]);
        assert_each_gives(
            &[puzzle],
            cases.map(|((rule, pattern), blank)| ruled(puzzle, pattern, blank, rule)),
        );
        assert_each_gives(
            &[puzzle],
            [
                ruled(puzzle, SPACED, "-", "------+-------+------"),
                ruled(puzzle, BOXED, "-", "-------------------------"),
                rows(puzzle, SPACED, ".").join("\n\n"),
                rows(puzzle, COMPACT, "0").join("\r"),
            ],
        );
    }
}

#[test]
fn blanks_may_be_spaces_or_nothing() {
    for puzzle in [PUZZLE, OTHER] {
        assert_each_gives(
            &[puzzle],
            ALIGNED.iter().map(|pattern| ruled(puzzle, pattern, " ", "+---+---+---+")),
        );
        let tables = [
            TABLE,
            "|$|$|$||$|$|$||$|$|$|",
            "║ $ │ $ │ $ ║ $ │ $ │ $ ║ $ │ $ │ $ ║",
            "| $ : $ : $ | $ : $ : $ | $ : $ : $ |",
        ];
        assert_each_gives(
            &[puzzle],
            tables.map(|pattern| rows(puzzle, pattern, " ").join("\n+---+---+\n")),
        );
        assert_each_gives(&[puzzle], FIELDS.iter().map(|pattern| drawn(puzzle, pattern, "")));
    }
    assert_each_gives(
        &[PUZZLE],
        [COMPACT, "$ $ $ $ $ $ $ $ $", "$ $ $  $ $ $  $ $ $", "[$][$][$][$][$][$][$][$][$]"]
            .map(|pattern| drawn(PUZZLE, pattern, " ")),
    );
}

#[test]
fn headings_of_columns_are_not_rows() {
    for puzzle in [PUZZLE, OTHER] {
        let markdown = |heading: &str, pattern| {
            format!("{heading}\n|:-:|---|--:|\n{}", drawn(puzzle, pattern, " "))
        };
        assert_each_gives(
            &[puzzle],
            [
                markdown("| | | | | | | | | |", TABLE),
                markdown("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |", TABLE),
                markdown("| A | B | C | D | E | F | G | H | I |", TABLE),
                markdown(
                    "| | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 |",
                    "| **rN** | $ | $ | $ | $ | $ | $ | $ | $ | $ |",
                ),
                markdown(
                    "| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |",
                    "| **N** | $ | $ | $ | $ | $ | $ | $ | $ | $ |",
                ),
                format!("123456789\n{}", drawn(puzzle, COMPACT, ".")),
                format!(
                    "   1 2 3 4 5 6 7 8 9\n{}\n   1 2 3 4 5 6 7 8 9",
                    drawn(puzzle, "N  $ $ $ $ $ $ $ $ $", ".")
                ),
                format!(",0,1,2,3,4,5,6,7,8\n{}", drawn(puzzle, "N,$,$,$,$,$,$,$,$,$", "")),
                format!("A,B,C,D,E,F,G,H,I\n{}", drawn(puzzle, CSV, "")),
                format!("sep=;\nTitle;12;;;;;;;\n{}", drawn(puzzle, "$;$;$;$;$;$;$;$;$", "")),
            ],
        );
    }
    let counting =
        "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
    assert_each_gives(
        &[counting],
        [drawn(counting, COMPACT, "."), ruled(counting, BOXED, ".", "+---+")],
    );
    let first_row_on_top = drawn(PUZZLE, TABLE, " ").replacen('\n', "\n|---|---|\n", 1);
    assert_each_gives(&[PUZZLE], [first_row_on_top]);
}

#[test]
fn a_sheet_may_have_margins_and_notes() {
    let (sheet, empty) = (rows(PUZZLE, CSV, ""), ",,,,,,,,\n");
    let bands = sheet.chunks(3).map(|band| band.join("\n") + "\n").join(empty);
    let wide = drawn(PUZZLE, ",$,$,$,$,$,$,$,$,$,,", "").replacen(",,\n", ",,Level: hard\n", 1);
    let sheet = sheet.join("\n") + "\n";
    assert_each_gives(
        &[PUZZLE],
        [format!("Sunday{empty}{empty}{sheet}{}", empty.repeat(500)), bands, wide],
    );
    assert_each_gives(&[PUZZLE], [format!("{sheet}{empty}{}", drawn(SOLUTION, CSV, ""))]);
    // Only one frame keeps equal digits out of a box.
    let narrow =
        "53467891.67219534.19834256.8...6....4..8.3...7...2.....6....28....419.......8..7.";
    let margins =
        |puzzle| format!(",,{empty}{}\n,,{empty}", drawn(puzzle, ",$,$,$,$,$,$,$,$,$,", ""));
    assert_each_gives(&[narrow], [margins(narrow), drawn(narrow, "N,$,$,$,$,$,$,$,$,$", "")]);
    let low = ".........672195348198342567859761423426853791713924856961537284287419635345286179";
    assert_each_gives(
        &[low],
        [
            margins(low),
            format!(
                "\"No. 1\"{}\n{}",
                ",\"\"".repeat(8),
                drawn(low, &CSV.replace('$', "\"$\""), "")
            ),
        ],
    );
    let sparse =
        ".........1.........2.........3.........4.........5.........6.........7...........";
    assert_refused([
        (format!("{empty}{}", drawn(sparse, CSV, "")), "Empty rows on both sides"),
        (drawn(sparse, ",$,$,$,$,$,$,$,$,$,,", ""), "Empty columns on both sides"),
    ]);
}

#[test]
fn code_prints_grids_in_its_own_ways() {
    let list = |pattern, blank| {
        format!("[{}]", rows(PUZZLE, pattern, blank).join("\n ").trim_end_matches(','))
    };
    let commas = "[$, $, $, $, $, $, $, $, $],";
    let zeros = PUZZLE.replace('.', "0");
    assert_each_gives(
        &[PUZZLE],
        [
            list("[$ $ $ $ $ $ $ $ $]", "0"),
            list("[$. $. $. $. $. $. $. $. $.]", "0"),
            list("[ $  $  $  $  $  $  $  $  $]", "-1"),
            list(commas, "None"),
            list(commas, "null"),
            format!("array({}, dtype=int8)", list(commas, "0")),
            format!(
                "int[][] board = {{{}}};",
                rows(PUZZLE, "{$,$,$,$,$,$,$,$,$}", "0").join(",\n")
            ),
            format!(
                "int grid[9][9] = {{ {} }};",
                rows(PUZZLE, "{$,$,$,$,$,$,$,$,$}", "0").join(",\n")
            ),
            format!(
                "int grid[9][9] = {{ {} }};",
                rows(PUZZLE, "{$,$,$,$,$,$,$,$,$}", "0").join(", ")
            ),
            format!("let grid: [[u8; 9]; 9] = {};", list(commas, "0")),
            format!("problem(1, {}).", list(commas, "_")),
            format!(
                "\\begin{{sudoku}}\n{}\n\\end{{sudoku}}",
                drawn(PUZZLE, "|$|$|$|$|$|$|$|$|$|.", " ")
            ),
            format!("A = [{}];", rows(PUZZLE, "$ $ $ $ $ $ $ $ $", "0").join(";\n")),
            drawn(
                PUZZLE,
                "$.000e+00 $.000e+00 $.000e+00 $.000e+00 $.000e+00 $.000e+00 $.000e+00 $.000e+00 $.000e+00",
                "0",
            ),
            drawn(PUZZLE, "$E+00,$E+00,$E+00,$E+00,$E+00,$E+00,$E+00,$E+00,$E+00", "0"),
            drawn(PUZZLE, "$.0,$.0,$.0,$.0,$.0,$.0,$.0,$.0,$.0", "#").replace("#.0", ""),
            format!(
                "array([{}])",
                zeros
                    .chars()
                    .chunks(22)
                    .into_iter()
                    .map(|mut cells| cells.join(", "))
                    .join(",\n   ")
            ),
            format!("{}\n{}\n{}", &PUZZLE[..27], &PUZZLE[27..54], &PUZZLE[54..]),
            format!("{}\n{}", &zeros[..50], &zeros[50..]),
            PUZZLE.chars().join("\n"),
            format!(
                "x = [{}]",
                rows(PUZZLE, "[\n$,\n$,\n$,\n$,\n$,\n$,\n$,\n$,\n$\n],", "0").join("\n")
            ),
            drawn(PUZZLE, COMPACT, "0")
                .chars()
                .map(|c| c.to_digit(10).and_then(|d| char::from_u32(0x660 + d)).unwrap_or(c))
                .collect(),
        ],
    );
}

#[test]
fn text_around_a_grid_is_ignored_digits_and_all() {
    let around = [
        "Puzzle 20240314",
        "20240314",
        "2024-03-14",
        "14.03.2024",
        "No. 123456780",
        "Call 0123 456 789",
        "1482",
        "9 9",
        "9x9",
        "Sudoku 9 x 9",
        "I tried 1, 2, 3, 4, 5, 6, 7, 8, 9 in r5c5.",
        "Posts: 1207 | Joined: 2006 | Likes: 3 | Page 2",
        "...",
        "```",
        "Time 12:34:56",
        "This one is a killer!",
        "2020\n2021\n2022\n2023\nwere good years",
        "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
        "Rating 7.2/1.2/1.2",
        "My row 5 is\n4 . . | 8 . 3 | . . 1\nand I am stuck",
        "(3=5)r1c2 - (5=7)r4c2 => r4c5<>7",
        "https://example.org/forum/viewtopic.php?t=123456789",
    ];
    let grids = [
        drawn(PUZZLE, COMPACT, "."),
        drawn(PUZZLE, COMPACT, "0"),
        drawn(PUZZLE, SPACED, "."),
        drawn(PUZZLE, CSV, ""),
        ruled(PUZZLE, BOXED, " ", "+---+"),
    ];
    let cases = around.iter().cartesian_product(&grids).cartesian_product(["\n", "\n\n"]);
    assert_each_gives(
        &[PUZZLE],
        cases.map(|((text, grid), gap)| [text, grid.as_str(), text].join(gap)),
    );
}

#[test]
fn a_grid_is_found_after_thousands_of_lines_of_numbers() {
    let numbers = (0..3000).map(|number| format!("{number},{}\n", number * 7919 % 1000)).join("");
    assert_each_gives(&[PUZZLE], [format!("{numbers}{}", drawn(PUZZLE, SPACED, "."))]);
}

#[test]
fn grids_follow_each_other_with_or_without_gaps() {
    for gap in ["\n", "\n\n", "\nGrid 02\n", "\n=========\n", "\n2\n"] {
        let grids = [PUZZLE, OTHER].map(|puzzle| drawn(puzzle, COMPACT, "0")).join(gap);
        assert_each_gives(&[PUZZLE, OTHER].repeat(30), [[grids.as_str(); 30].join(gap)]);
    }
    let beside = |right| {
        rows(PUZZLE, SPACED, ".")
            .iter()
            .zip(rows(right, SPACED, "."))
            .map(|(a, b)| format!("{a}    {b}"))
            .join("\n")
    };
    assert_each_gives(&[PUZZLE, OTHER], [beside(OTHER)]);
    assert_each_gives(&[PUZZLE], [beside(SOLUTION)]);
}

#[test]
fn a_grid_of_candidates_keeps_clues_entries_and_marks_apart() {
    let mut board = Board::new(grid(PUZZLE));
    board.entries[cell(1, 3)] = Digit::new(4);
    let text = write(&board, Form::PencilMarks);
    for text in [
        text.clone(),
        text.replace(" 26 ", " *26 "),
        text.replace(" 26 ", " a26 "),
        text.replace("+4", "u4"),
    ] {
        let read = only_board(&text);
        assert_eq!((read.givens, read.entries), (board.givens, board.entries));
        assert_eq!(read.centre_marks[cell(1, 4)], digits("26"));
        assert_eq!(read.centre_marks[cell(5, 5)], digits("5"));
    }
    let further = only_board(&format!("{PUZZLE}\nAfter the basics:\n{}", text.replace("+4", "4")));
    assert_eq!((further.givens, further.entries), (board.givens, board.entries));
    assert_eq!(further.centre_marks[cell(1, 4)], digits("26"));
}

#[test]
fn sections_and_headers_give_the_players_work_and_a_title() {
    let (puzzle, state) =
        (drawn(PUZZLE, COMPACT, "."), drawn(&PUZZLE.replacen('.', "4", 1), COMPACT, "."));
    let marks = format!(",,,26,,2468,1489,1249,248\n{}", ",,,,,,,,\n".repeat(8));
    let board =
        only_board(&format!("[Puzzle]\n{puzzle}\n[State]\n{state}\n[PencilMarks]\n{marks}"));
    assert_eq!((board.givens, board.entries[cell(1, 3)]), (grid(PUZZLE).into(), Digit::new(4)));
    assert_eq!(board.centre_marks[cell(1, 4)], digits("26"));
    for (heading, title) in [
        ("#AAnn\n#DSunday\n#LHard", "Sunday"),
        ("Rätsel № 12;;;;;;;;", "Rätsel № 12"),
        ("Stuck\nAny tips?\n[code]", "Stuck"),
        ("grid = [", ""),
        ("A B C D E F G H I", ""),
    ] {
        assert_eq!(only_board(&format!("{heading}\n{puzzle}")).title, title.into());
    }
}
