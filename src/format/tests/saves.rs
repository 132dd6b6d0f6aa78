//! Games in progress, as other programs save them.

use super::*;

/// The puzzle with a 4 entered in row 1, column 3, and 2 and 6 marked beside it.
fn game() -> Board {
    let mut board = Board::new(grid(PUZZLE));
    board.entries[cell(1, 3)] = Digit::new(4);
    board.centre_marks[cell(1, 4)] = digits("26");
    board
}

fn each_cell(text: impl Fn(Cell, u8, bool, DigitSet) -> String) -> Vec<String> {
    let game = game();
    let digit = |cell| game.shown()[cell].map_or(0, Digit::get);
    Cell::all()
        .map(|it| text(it, digit(it), game.givens[it].is_some(), game.centre_marks[it]))
        .collect()
}

#[test]
fn each_program_keeps_clues_entries_and_marks_apart() {
    let opensudoku = each_cell(|_, digit, given, marks| {
        format!("{digit}|{}|{}|", marks.bits(), u8::from(!given))
    });
    let opensudoku = format!("<game data=\"version: 2&#10;{}\"/>", opensudoku.concat());
    let gnome = each_cell(|cell, digit, given, marks| {
        let (position, marks) =
            ([cell.row(), cell.column()], marks.iter().map(Digit::get).collect_vec());
        format!(
            r#"{{"position": {position:?}, "value": {digit}, "fixed": {given}, "earmarks": {marks:?}}}"#
        )
    });
    let letter = |cell: Cell| match PUZZLE.as_bytes()[cell.column() * 9 + cell.row()] {
        b'.' => '_',
        digit => char::from(digit - b'0' + b'a'),
    };
    let solo = PUZZLE.chars().join("_").replace('.', "a");
    let texts = [
        format!("<?xml version='1.0'?><opensudoku>{opensudoku}</opensudoku>"),
        opensudoku,
        format!("{{\"cells\": [\n{}]}}", gnome.join(",\n")),
        format!(
            "<!DOCTYPE ksudoku><ksudoku><graph order='9' type='sudoku'/><values>{}</values>\
             <simple-event index='18' value='4'/><simple-event index='27' markers='010001000'/></ksudoku>",
            Cell::all().map(letter).collect::<String>()
        ),
        format!(
            "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\nPARAMS  :3:3x3\n\
             DESC    :161:{solo}\nSTATEPOS:1:4\nMOVE    :6:R2,0,4\nMOVE    :6:P3,0,2\n\
             MOVE    :6:P3,0,6\nMOVE    :6:R5,0,8\n"
        ),
        write(&game(), Form::Json),
    ];
    for text in texts {
        assert_eq!(only_board(&text), game(), "{text}");
    }
}

#[test]
fn simple_sudoku_has_its_work_after_its_clues() {
    let framed = |cells: &str| {
        format!("*-----------*\n{}\n*-----------*\n", drawn(cells, "|$$$|$$$|$$$|", "."))
    };
    let copy = [framed(PUZZLE), framed(&game().shown().to_string())].join("\n");
    assert_eq!(only_board(&copy).entries, game().entries);
    let save = format!("{}\nI024\nE05002\n", framed(PUZZLE));
    let board = only_board(&save);
    assert_eq!((board.entries, board.centre_marks[cell(1, 6)]), (game().entries, digits("68")));

    // A command gets the puzzle only once its work has come too.
    let (cancel, mut batch) = (Cancel::default(), Puzzles::default());
    let mut reader = PuzzleReader::new(save.as_bytes(), None, Keep::Everything, &cancel).unwrap();
    reader.read(&mut batch, 1, &cancel).unwrap();
    assert_eq!(batch.board(0), board);
}

#[test]
fn pencil_marks_may_be_tall_or_annotated() {
    let mut board = Board::new(grid(PUZZLE));
    content::mark_candidates(&mut board);
    let third = |cell: Cell, line: usize| match board.givens[cell] {
        Some(given) if line == 1 => format!("[{}]", given.get()),
        Some(_) => "   ".to_owned(),
        None => (Digit::all().skip(3 * line).take(3))
            .map(|it| if board.centre_marks[cell].contains(it) { it.to_char() } else { '.' })
            .collect(),
    };
    let line =
        |row, line| format!("| {} |\n", (0..9).map(|it| third(Cell::at(row, it), line)).join(" "));
    let rows = (0..9).map(|row| (0..3).map(|nth| line(row, nth)).join("")).collect_vec();
    let annotated = write(&board, Form::PencilMarks).replacen("124", "1(2)4", 1);
    let labelled = |(row, letter): (&String, char)| {
        row.lines()
            .zip([' ', letter, ' '])
            .map(|(line, label)| format!("{label} {line}\n"))
            .join("")
    };
    let labelled = rows.iter().zip('A'..).map(labelled).join(&format!("  |{:37}|\n", ""));
    for text in [labelled, rows.concat(), rows.join("\n"), rows.join("+-----+\n"), annotated] {
        assert_eq!(only_board(&text), board, "{text}");
    }
}

#[test]
fn facts_numbered_keys_and_a_side_panel_hold_a_puzzle() {
    let facts = grid(PUZZLE).to_string();
    let facts = facts.char_indices().filter(|it| it.1 != '.');
    let keyed = |items: Vec<String>| {
        format!(
            "{{{}}}",
            items.iter().enumerate().rev().map(|(key, it)| format!("\"{key}\": {it}")).join(",")
        )
    };
    let row = |row: &String| keyed(row.chars().map(String::from).collect());
    assert_each_gives(
        &[PUZZLE],
        [
            facts
                .map(|(at, digit)| format!("clue({},{},{digit}).", at / 9 + 1, at % 9 + 1))
                .join("\n"),
            keyed(rows(PUZZLE, COMPACT, "0").iter().map(row).collect()),
            ruled(
                PUZZLE,
                "│ $ │ $ │ $ │ $ │ $ │ $ │ $ │ $ │ $ │   u - undo",
                " ",
                "├───┼───┼───┤   Score 120",
            ),
            format!(r#"{{"chat": [{{"text": "{PUZZLE}"}}], "target": "{SOLUTION}"}}"#),
        ],
    );
}

#[test]
fn ksudoku_saves_may_be_joined_and_lose_what_its_solver_wrote() {
    let save = |puzzle: &str| {
        let letter = |it: Cell| {
            grid(puzzle)[Cell::at(it.column(), it.row())]
                .map_or('_', |it| char::from(b'a' + it.get()))
        };
        format!(
            "<!DOCTYPE ksudoku>\n<ksudoku><game><graph order='9' type='sudoku'/><values>{}</values>\
             <simple-event index='18' value='2'/><complex-event><simple-event index='18' value='4'/>\
             <simple-event index='27' value='6'/></complex-event></game></ksudoku>\n",
            Cell::all().map(letter).join("")
        )
    };
    assert_each_gives(&[PUZZLE, OTHER], [save(PUZZLE) + &save(OTHER)]);
    assert_eq!(only_board(&save(PUZZLE)).entries.to_string(), format!("..2{}", ".".repeat(78)));
}

#[test]
fn opensudoku_has_its_cells_under_either_name_in_versions_4_and_5() {
    for (version, further) in [(4, ""), (5, "0|")] {
        let fields = |(place, clue)| match (place, clue) {
            (2, _) => format!("4|0|0|{further}1|"),
            (3, _) => format!("0|2|32|{further}1|"),
            (_, '.') => format!("0|0|0|{further}1|"),
            _ => format!("{clue}|0|0|{further}0|"),
        };
        let cells = PUZZLE.char_indices().map(fields).join("");
        let board = only_board(&format!(
            "<opensudoku><game cells_data=\"version: {version}&#10;{cells}\"/></opensudoku>"
        ));
        assert_eq!(
            (board.puzzle(), board.entries[cell(1, 3)]),
            (grid(PUZZLE).into(), Digit::new(4))
        );
        assert_eq!(
            [board.corner_marks, board.centre_marks].map(|it| it[cell(1, 4)]),
            ["2", "6"].map(digits)
        );
    }
}
