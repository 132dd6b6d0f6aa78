//! Lines, grids and lists of other sizes than 9×9.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::grid::{Size, SizedGrid};
use crate::rules::{Puzzle, Regions, Rules};
use crate::testing::seeded;

const FOUR: &str = "1..4..1..1.3....";
const SIX: &str = "1..4.6.56..3.3.5..5...3.3..6.2..2.4.";

/// The kept cells of a solved board with the usual boxes.
fn board(side: usize, is_kept: impl Fn(usize) -> bool) -> Board {
    let size = Size::new(side).unwrap();
    let Regions::Boxes { width, height } = Rules::plain(size).regions else { panic!("no boxes") };
    let givens = SizedGrid::from_fn(size, |cell| {
        let shift = cell.row() % height * width + cell.row() / height;
        size.digit((shift + cell.column()) % side + 1).filter(|_| is_kept(size.place_of(cell)))
    });
    Puzzle::new(Rules::plain(size), givens).into()
}

fn lines(board: &Board, between: &str, symbol: impl Fn(u8) -> String, blank: &str) -> Vec<String> {
    let cells = board.size().in_reading_order().map(|cell| board.givens[cell]);
    let symbols =
        cells.map(|digit| digit.map_or(blank.into(), |it| symbol(it.get()))).collect_vec();
    symbols.chunks(board.size().side()).map(|row| row.join(between)).collect()
}

fn number(digit: u8) -> String {
    digit.to_string()
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_size_reads_in_every_form(
        side in select(&[4, 6, 8, 10, 12, 14, 15, 16][..]),
        kept in vec(proptest::bool::weighted(0.6), 256),
    ) {
        let board = board(side, |place| place % 5 == 0 || (kept[place] && place % 5 != 1));
        let forms = [Form::Line, Form::Grid, Form::PencilMarks, Form::Spreadsheet, Form::Json, Form::SudokuPad];
        let mut texts = forms.map(|form| write(&board, form)).to_vec();
        let nested = lines(&board, ",", number, "0").iter().map(|row| format!("[{row}]")).collect_vec();
        let markdown = lines(&board, " | ", number, " ").iter().map(|row| format!("| {row} |")).join("\n");
        texts.extend([
            lines(&board, " ", number, "0").join("\n"),
            lines(&board, ";", number, "").join(";\r\n") + ";",
            lines(&board, "", |it| Digit::from_index(usize::from(it) - 1).to_char().into(), ".").join("\n"),
            format!("Sunday\n\n{}\n\nThanks!", write(&board, Form::Grid)),
            format!("[{}]", nested.join(",")),
            format!("{{\"grid\": [\n{}]}}", nested.join(",\n")),
            format!("<table><tr><td>{}</table>", lines(&board, "<td>", number, "").join("<tr><td>")),
            markdown,
            lines(&board, ",", |digit| format!("{digit}.0"), "").join("\n"),
        ]);
        for text in texts {
            let read = read(&text).map(|it| (it.puzzles.len(), it.puzzles.puzzle(0).size()));
            prop_assert_eq!(read.map_err(|it| it.to_string()), Ok((1, board.size())), "{}", text);
            prop_assert_eq!(only_board(&text).puzzle(), board.puzzle(), "{}", text);
        }
    }
}

#[test]
fn a_large_grid_reads_in_any_alphabet() {
    let board = board(16, |place| place % 3 == 0 || place % 7 == 0);
    let texts = [
        lines(&board, "", |digit| char::from(b'A' + digit - 1).into(), "-"),
        lines(&board, " ", |digit| char::from(b'a' + digit - 1).into(), "."),
        lines(&board, "", |digit| format!("{:X}", digit - 1), "."),
        lines(&board, ",", |digit| number(digit - 1), "."),
    ];
    for text in texts.iter().flat_map(|rows| [rows.join("\n"), rows.join(" ")]) {
        assert_eq!(outcome(&text), Ok(vec![board.givens.to_string()]), "{text}");
    }
}

#[test]
fn lines_of_16_are_a_list_unless_they_are_a_grid() {
    for count in [1, 2, 5, 15, 16, 17, 32, 33, 500] {
        assert_each_gives(&vec![FOUR; count], [format!("{FOUR}\n").repeat(count)]);
    }
    let large = board(16, |_| true).givens;
    let small_digits = large.to_string().replace(|it| !('1'..='4').contains(&it), ".");
    let text = small_digits.chars().chunks(16).into_iter().map(String::from_iter).join("\n");
    assert_eq!(outcome(&text), Ok(vec![small_digits]));
    assert_each_gives(
        &[FOUR, SIX, PUZZLE],
        [
            format!("{FOUR}\n{SIX}\n{PUZZLE}"),
            format!("{FOUR}\tunique\n{SIX}\tunique\n{PUZZLE}\tunique"),
            format!("{{\"p\": \"{FOUR}\"}}\n{{\"p\": \"{SIX}\"}}\n{{\"p\": \"{PUZZLE}\"}}"),
        ],
    );
}

#[test]
fn a_small_sheet_may_have_a_title_and_a_margin() {
    let sheet = lines(&only_board(SIX), ",", number, "").join("\n");
    assert_each_gives(
        &[SIX],
        [format!("Sunday,,,,,\n,,,,,\n{sheet}"), format!("{sheet}\n,,,,,\n,,,,,")],
    );
}

#[test]
fn drawn_bars_tell_which_way_the_boxes_lie() {
    let regions = Regions::Boxes { width: 2, height: 3 };
    let flat = only_board(SIX);
    let upright = Puzzle::new(flat.rules().clone().with_regions(regions), flat.givens);
    assert_eq!(only_board(&write(&upright.clone().into(), Form::Grid)).puzzle(), upright);
    let solved = board(6, |_| true).givens;
    let turned = SizedGrid::from_fn(solved.size(), |it| solved[Cell::at(it.column(), it.row())]);
    assert_eq!(only_board(&turned.to_string()).rules(), upright.rules());
}

#[test]
fn a_spoilt_puzzle_of_another_size_names_the_place() {
    let six = lines(&only_board(SIX), " ", number, ".");
    let large = board(16, |place| place % 3 == 0).givens.to_string();
    let huge = (0..625)
        .map(|place| if place % 3 == 0 { char::from(b'A' + (place % 23) as u8) } else { '.' });
    assert_refused([
        (six[..5].join("\n"), "only 5 rows, not 6"),
        (format!("{}\n{}", six.join("\n"), six[1]), "7 rows, not 6"),
        (six.join("\n").replace(". 5 6", "5 6"), "Row 2 has 5 cells, not 6 (line 2)"),
        (six.join("\n").replace(". 5 6", ". 7 6"), "Row 2, column 2 is 7, which a 6×6 board"),
        (format!("{SIX}\n{}\n{SIX}", &SIX[1..]), "35 cells, not 36 (line 2)"),
        (format!("{FOUR}\n{}\n{FOUR}", &FOUR[1..]), "15 cells, not 16 (line 2)"),
        (format!("{large}\n{}", &large[1..]), "255 cells, not 256 (line 2)"),
        (format!("{FOUR}\n{}", FOUR.replace('3', "5")), "Row 3, column 4 is 5, which a 4×4 board"),
        (",,,\n1,,,4\n,,1,\n,1,,3\n,,,".to_owned(), "Empty rows on both sides"),
        (huge.collect(), "a 25×25 puzzle"),
        (format!("1234567{}", ".".repeat(42)), "A 7×7 board has no boxes, so it needs its regions"),
    ]);
}

#[test]
fn numbers_and_ids_are_no_small_puzzles() {
    let texts = [
        "Order 1111222233334444 of 2024",
        "123e4567-e89b-12d3-a456-426614174000",
        "Contents ................ 12",
        "1 1 0 0\n0 1 1 0\n1 1 1 1\n0 0 1 1",
    ];
    assert_each_gives(&[PUZZLE], texts.map(|text| format!("{text}\n\n{PUZZLE}")));
}

#[test]
fn our_own_lines_and_grids_read_back_however_few_their_clues() {
    let places: [&[usize]; 6] = [&[], &[0], &[5], &[1, 14], &[2, 7, 13], &[9, 91, 96, 99]];
    for (side, places) in itertools::iproduct!([4, 6, 8, 9, 10, 12, 14, 15, 16], places) {
        let board = board(side, |place| places.contains(&place));
        let line = write(&board, Form::Line);
        for text in [line.clone(), line.clone() + "\n", write(&board, Form::Grid)] {
            assert_eq!(only_board(&text).puzzle(), board.puzzle(), "{text}");
        }
        if !board.givens.is_empty() {
            assert_eq!(
                outcome(&format!("{line}\n{SIX}\n{line}")),
                Ok(vec![line.clone(), SIX.into(), line])
            );
        }
    }
    // The 81 cells between two letters are no classic puzzle.
    let line = format!("A{}B{}", "5".to_owned() + &".".repeat(80), ".".repeat(196 - 83));
    assert_eq!(outcome(&line), Ok(vec![line.clone()]));
}
