use super::*;

fn zeros() -> String {
    PUZZLE.replace('.', "0")
}

#[test]
fn a_line_reads_among_other_text() {
    let around = [
        "$",
        "  $  ",
        "\"$\",",
        "puzzle = '$';",
        "`$`",
        "**$**",
        "Try $, it has 30 clues",
        "#12 $",
        "12. $",
        "12,$,3.4,hard",
        "$\tunique",
        "- $",
        "06bcbc76b467 $  1.2",
        "$ ED=7.2/1.2/1.2",
        "[code]$[/code]",
        "<ann> $",
        "> $",
        "«$»",
        "Is it $?",
        "https://example.org/en/play/$",
        "https://example.org/?s=$&d=3",
        "[this one](https://example.org/solve?$)",
        "https://example.org/#$",
        "https://example.org/?next=%2Fplay%3Fp%3D$",
        "INSERT INTO p VALUES (7, '$');",
        "2024-03-14;$;0",
    ];
    let lines = [PUZZLE.to_owned(), zeros(), PUZZLE.replace('.', "_")];
    assert_each_gives(
        &[PUZZLE],
        around.iter().cartesian_product(&lines).map(|(text, line)| text.replace('$', line)),
    );
    assert_each_gives(
        &[PUZZLE],
        [
            format!("It is {}.", zeros()),
            format!("https://example.org/sudoku-{}.html", zeros()),
            format!("\"{}\"", PUZZLE.replace('.', " ")),
            PUZZLE.replace('.', " "),
            PUZZLE.replace("...", "…"),
            PUZZLE.replacen('.', "0", 9),
        ],
    );
}

#[test]
fn a_line_may_be_spread_out() {
    for puzzle in [PUZZLE, OTHER] {
        let groups = [" ", "/", "|", ",", ", ", ";", "-", "\\n", "\", \""]
            .map(|between| rows(puzzle, "$$$$$$$$$", ".").join(between));
        assert_each_gives(&[puzzle], groups);
        let singly = [" ", ",", ", ", ";", "\t", "|"]
            .map(|between| puzzle.replace('.', "0").chars().join(between));
        assert_each_gives(&[puzzle], singly);
        assert_each_gives(
            &[puzzle],
            [
                puzzle.chars().join(",").replace('.', ""),
                puzzle.chars().join("\t").replace('.', ""),
                rows(puzzle, "$$$ $$$ $$$", ".").join(" | "),
                format!(
                    "board = [{}]",
                    rows(puzzle, "[$, $, $, $, $, $, $, $, $]", "None").join(", ")
                ),
                format!("A = [{}]", rows(puzzle, "$ $ $ $ $ $ $ $ $", "0").join("; ")),
                format!("17 {} 3.4", rows(puzzle, "$$$$$$$$$", "0").join(" ")),
            ],
        );
    }
}

#[test]
fn a_solution_or_a_repeat_is_no_second_puzzle_except_in_a_list() {
    let grid = |puzzle| drawn(puzzle, "$ $ $ $ $ $ $ $ $", ".");
    assert_each_gives(
        &[PUZZLE],
        [
            format!("{PUZZLE},{SOLUTION}"),
            format!("{SOLUTION} {PUZZLE}"),
            format!("{PUZZLE}\n{}", rows(PUZZLE, "$$$$$$$$$", "0").join(" ")),
            format!("Puzzle: {PUZZLE}\nSolution: {SOLUTION}"),
            format!("{PUZZLE}\nLösung\n{SOLUTION}"),
            format!("{PUZZLE}\n{}", grid(SOLUTION)),
            format!("{}\n{SOLUTION}", grid(PUZZLE)),
            format!("{}\n{}", grid(PUZZLE), grid(SOLUTION)),
            format!("{PUZZLE}\n{}\nhttps://example.org/{}", grid(PUZZLE), zeros()),
            format!("{}\n\n{}", grid(PUZZLE), drawn(PUZZLE, "$$$$$$$$$", "0")),
            format!("{},{}", zeros().chars().join(","), SOLUTION.chars().join(",")),
        ],
    );
    assert_each_gives(
        &[PUZZLE, SOLUTION],
        [format!("{PUZZLE}\n{SOLUTION}"), format!("a1 {PUZZLE}\n\n# next\nb2 {SOLUTION}")],
    );
    assert_each_gives(
        &[PUZZLE, PUZZLE],
        [format!("{PUZZLE}\n{}", zeros()), format!("{0}\n\n{0}", grid(PUZZLE))],
    );
    assert_each_gives(&[OTHER, SOLUTION], [format!("{}\n\n{}", grid(OTHER), grid(SOLUTION))]);
    assert_each_gives(
        &[PUZZLE, OTHER],
        [
            format!("{PUZZLE} {OTHER}"),
            format!("2\n{PUZZLE}\n#{SOLUTION}\n// {SOLUTION}\n{OTHER}\n"),
        ],
    );
}

#[test]
fn what_is_nearly_a_line_is_an_error_even_in_a_list() {
    let cases = [
        (PUZZLE[1..].to_owned(), "80 cells, not 81"),
        (format!("Try this: {}.", &zeros()[1..]), "80 cells, not 81"),
        (format!("{PUZZLE}."), "82 cells, not 81"),
        (format!("{} 3", &PUZZLE[1..]), "80 cells"),
        (format!("{},{SOLUTION}", &zeros()[2..]), "79 cells"),
        (PUZZLE.repeat(2), "162 cells"),
        (PUZZLE[..40].to_owned(), "40 cells"),
        (zeros()[..40].to_owned(), "40 cells"),
        (PUZZLE[..9].to_owned(), "9 cells"),
        (PUZZLE.replacen('1', "l", 1), "Row 2, column 4 is the letter l"),
        (zeros().replace('0', "O"), "Row 1, column 3 is the letter O"),
        (PUZZLE.replacen('5', "Z", 1), "Row 1, column 1 is the letter Z"),
        (PUZZLE.replacen('7', "x", 1), "Row 1, column 5 is the letter x"),
        (PUZZLE.replacen('7', "\u{7}", 1), "Row 1, column 5 is \"\\u{7}\""),
        (PUZZLE.replacen('2', "!", 1), "80 cells"),
        (zeros()[1..].chars().join(","), "80 cells"),
        (rows(PUZZLE, "$$$$$$$$$", ".").join(" ").replacen(". 6", " .6", 1), "Row 1 has 8 cells"),
        (
            rows(PUZZLE, "($,$,$,$,$,$,$,$,$)", "0").join(",").replacen(",0),(", "),(0,", 1),
            "Row 1 has 8 cells",
        ),
        (rows(PUZZLE, "($,$,$,$,$,$,$,$,$)", "0")[1..].join(","), "only 8 rows"),
        ("5,30021E+80;8,6E+80".to_owned(), "A spreadsheet has rounded"),
    ];
    assert_refused(
        cases.clone().map(|(line, _)| (format!("{OTHER}\n{OTHER}\n{line}\n{OTHER}\n"), "line 3)")),
    );
    assert_refused(cases);
    assert_refused(
        [
            "",
            "\n\n",
            "Call 0123 456 789 before 10.30.",
            &"-".repeat(81),
            "{\"a\": [1, 2]}",
            "<p>Hello</p>",
        ]
        .map(|text| (text.to_owned(), "No puzzle found")),
    );
}

#[test]
fn other_programs_notations_are_understood_or_named() {
    let solo = "5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9";
    let pairs = |pair: fn(u32) -> String| {
        PUZZLE.chars().map(|cell| pair(cell.to_digit(10).unwrap_or(0))).join("")
    };
    let base_32 = |value: u32| {
        [value / 32, value % 32].map(|digit| char::from_digit(digit, 32).unwrap()).iter().collect()
    };
    let bits = PUZZLE
        .chars()
        .map(|cell| cell.to_digit(10).map_or(1022, |digit| 1 << digit | 1))
        .map(base_32)
        .collect::<Vec<String>>()
        .concat();
    let places =
        |cell| ('1'..='9').map(move |digit| if cell == '.' || cell == digit { digit } else { '.' });
    assert_each_gives(
        &[PUZZLE],
        [
            format!("3x3:{solo}"),
            format!("https://example.org/solo.html#3x3%3A{solo}"),
            format!(
                "https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}",
                pairs(|digit| format!("0{digit}"))
            ),
            format!("https://www.sudokuwiki.org/sudoku.htm?bd={bits}"),
            PUZZLE.chars().flat_map(places).collect(),
        ],
    );
    assert_refused([
        (format!("9j:{solo},a_b"), "regions of the Solo game are missing or damaged"),
        ("3x3k:zzzc,a_b_c,12_7".to_owned(), "cages of the Solo game are missing or damaged"),
        (format!("3x3:{solo}a"), "82 cells"),
        ("https://sudokupad.app/abc123".to_owned(), "screenshot"),
    ]);
}

#[test]
fn hodoku_gives_entries_and_what_is_left_of_the_candidates() {
    let board = only_board(&format!(":0000:x:53+4{}:214::", &PUZZLE[3..]));
    assert_eq!((board.givens, board.entries[cell(1, 3)]), (grid(PUZZLE).into(), Digit::new(4)));
    assert_eq!(board.centre_marks[cell(1, 4)], digits("6"));
}

#[test]
fn a_remark_is_the_title_of_its_line_alone() {
    let puzzles =
        read(&format!("id,puzzle\n{PUZZLE}\n{OTHER} # Warm-up\n{PUZZLE}")).unwrap().puzzles;
    assert_eq!([0, 1, 2].map(|index| puzzles.board(index).title.to_string()), ["", "Warm-up", ""]);
}

#[test]
fn a_long_list_is_cut_and_says_so() {
    for (lines, truncated) in [(MOST_PUZZLES, false), (MOST_PUZZLES + 1, true)] {
        let opened = read(&format!("{PUZZLE}\r\n").repeat(lines)).unwrap();
        assert_eq!((opened.puzzles.len(), opened.truncated), (MOST_PUZZLES, truncated));
    }
}
