use super::*;

const VERSION_1: &str = include_str!("../../../tests/fixtures/version-1.ron");

fn least() -> String {
    to_ron(&Board::new(grid(PUZZLE)))
}

#[test]
fn a_file_of_version_1_opens_whole_and_is_written_the_same() {
    let mut expected =
        Board {
            title: "Sunday \"teaser\" № 12".into(), seconds: 754, ..Board::new(grid(PUZZLE))
        };
    expected.entries =
        Grid::EMPTY.with(cell(1, 3), Digit::new(4)).with(cell(5, 5), Digit::new(9)).into();
    expected.revealed =
        Grid::EMPTY.with(cell(5, 5), Digit::new(5)).with(cell(9, 1), Digit::new(3)).into();
    (expected.corner_marks[cell(2, 2)], expected.corner_marks[cell(2, 3)]) =
        (digits("7"), digits("7"));
    (expected.centre_marks[cell(1, 4)], expected.centre_marks[cell(9, 7)]) =
        (digits("26"), digits("146"));
    (expected.colours[cell(1, 1)], expected.colours[cell(5, 5)]) = (digits("3"), digits("19"));
    assert_eq!(only_board(VERSION_1), expected);
    assert_eq!(to_ron(&expected), VERSION_1.replace('\r', ""));
}

#[test]
fn empty_fields_are_left_out() {
    let rows = drawn(PUZZLE, "        \"$$$$$$$$$\",", ".");
    assert_eq!(least(), format!("Puzzle(\n    version: 1,\n    givens: [\n{rows}\n    ],\n)\n"));
}

#[test]
fn only_our_own_file_may_be_overwritten() {
    let ours = [
        least(),
        least().replace('\n', "\r\n").replace("Puzzle", ""),
        least().replace('\n', " ").replace("Puzzle", "Puzzle "),
        format!("\u{feff}// {OTHER}\n/* From the\n paper */\n{}", least().replace('.', "0")),
    ];
    for text in ours {
        let opened = read(&text).unwrap();
        assert!(matches!(opened.source, Source::Ninefold), "{text}");
        assert_eq!(opened.puzzles.givens(), [grid(PUZZLE)]);
    }
    for text in [
        PUZZLE.to_owned(),
        format!("Mine:\n```\n{VERSION_1}```\nAny tips?"),
        format!("Puzzle (level: hard)\n{PUZZLE}"),
    ] {
        let opened = read(&text).unwrap();
        assert!(matches!(opened.source, Source::Foreign), "{text}");
        assert_eq!(opened.puzzles.givens(), [grid(PUZZLE)]);
    }
}

#[test]
fn a_bad_file_gives_its_place_and_cause() {
    let with = |old: &str, new: &str| VERSION_1.replacen(old, new, 1);
    assert_refused([
        (with("version: 1,", "cages: [Cage(sum: 3)], version: 99,"), "saved by a newer ninefold"),
        (with("version: 1,", "version: 99,"), "saved by a newer ninefold"),
        (with("version: 1,", ""), "`version` is missing"),
        (with("seconds", "secnods"), "There is no field `secnods`"),
        (format!("// mine\n{}", with("title", "titel")), "(line 4, column 5)"),
        (with("4..8.3..1", "4..8.3.1"), "Row 5 has 8 cells, not 9 (line 9, column"),
        (with("6..195...", "6..l95..."), "Row 2, column 4 is the letter l"),
        (with("\"....8..79\",", ""), "only 8 rows"),
        (with("\"..4", "\"1.4"), "Row 1, column 1 has a clue, but another digit in `entries`"),
        (with("r2c2", "r0c2"), "\"r0c2\" is not a cell"),
        (with("r2c2", "r2c3"), "r2c3 is listed twice"),
        (with("\"26\"", "\"20\""), "\"20\" is not digits"),
        (least()[..60].to_owned(), "ends before the puzzle does (line 4, column 21"),
        (least().repeat(2), "line 15"),
    ]);
}

#[test]
fn a_file_of_version_2_opens_whole_and_is_written_the_same() {
    let text = include_str!("../../../tests/fixtures/version-2.ron").replace('\r', "");
    let board = only_board(&text);
    assert_eq!(
        write(&board, Form::Json),
        r#"{"size":4,"givens":"1.........2.....","entries":".4..............","marks":{"r1c3":"23"},"corner_marks":{"r4c1":"4"},"title":"Every rule","regions":"AAABCABBCCDBCDD.","diagonals":true,"windows":true,"cages":[{"sum":5,"cells":["r1c1","r1c2"]},{"cells":["r3c4","r4c3","r4c4"]}]}"#
    );
    assert_eq!(to_ron(&board), text);
    assert_eq!(only_board(&write(&board, Form::Json)).puzzle(), board.puzzle());
}

#[test]
fn a_file_of_version_3_opens_whole_and_is_written_the_same() {
    let text = include_str!("../../../tests/fixtures/version-3.ron").replace('\r', "");
    let board = only_board(&text);
    assert_eq!(&*board.note, "Normal rules apply.\nNo two \"odd\" corners.");
    assert!(board.has_unread_rules);
    assert_eq!(board.rules().list().len(), 8);
    assert_eq!(to_ron(&board), text);
    assert_eq!(only_board(&write(&board, Form::Json)), board);
    assert_refused([(text.replace("version: 3", "version: 2"), "needs `version: 3`")]);
}

#[test]
fn no_form_lets_a_title_or_a_note_steer_a_terminal() {
    let words = "a\u{1b}[2J \u{7f} \u{85} \u{9b}31m \u{202e}é\u{2066}";
    let board = Board { title: words.into(), note: words.into(), ..Board::new(grid(PUZZLE)) };
    for text in [to_ron(&board), write(&board, Form::Json)] {
        assert!(text.chars().all(|it| matches!(it, ' '..='~' | '\n' | 'é')), "{text:?}");
        assert_eq!(only_board(&text), board);
    }
    assert!(printable(words).chars().all(|it| matches!(it, ' '..='~' | 'é')));
}
