use std::process::Command;

use clap::ValueEnum;
use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use super::layout::MARGIN;
use super::*;
use crate::cancel::Cancel;
use crate::game::Board;
use crate::grid::{Grid, grid};
use crate::testing::seeded;

fn board(title: &str) -> Board {
    let givens = grid(
        "8.1 .69 ...
         3.. ... 5..
         4.. ..7 8..
         ... .8. .32
         ..6 ... 7..
         53. .2. ...
         ..7 4.. ..8
         ..3 ... ..1
         ... 61. 3.9",
    );
    Board { title: title.to_owned().into(), ..Board::new(givens) }
}

fn print(boards: &[Board], layout: Layout) -> Vec<u8> {
    let cancel = Cancel::default();
    pdf(&sheets(boards, &cancel).unwrap(), "", &layout, &cancel).unwrap()
}

fn occurrences(file: &[u8], word: &str) -> usize {
    memchr::memmem::find_iter(file, word).count()
}

fn pages(file: &[u8]) -> usize {
    occurrences(file, "/MediaBox")
}

#[test]
fn answers_follow_on_pages_of_their_own() {
    let boards = vec![board(""); 13];
    for (&per_page, expected) in PerPage::value_variants().iter().zip([13, 7, 4, 3]) {
        assert_eq!(pages(&print(&boards, Layout { per_page, ..Layout::default() })), expected);
    }
    let layout = Layout { per_page: PerPage::Six, answers: true, ..Layout::default() };
    assert_eq!(pages(&print(&boards, layout)), 3 + 2);
    assert_eq!(pages(&print(&[Board::default()], layout)), 1);
}

#[test]
fn the_typeface_is_embedded_and_nothing_is_a_picture() {
    let file = print(&[board("Sunday")], Layout::default());
    assert!(occurrences(&file, "/FontFile") > 0 && occurrences(&file, "/ToUnicode") > 0);
    assert_eq!(occurrences(&file, "/Subtype/Image") + occurrences(&file, "/Subtype /Image"), 0);
}

#[test]
fn grids_captions_and_notes_keep_inside_the_margins_and_apart() {
    for (paper, count, words) in
        iproduct!([Paper::A4, Paper::Letter], [1, 2, 4, 6, 12], [0, 20, 5000])
    {
        let note = "word ".repeat(words);
        let (width, height) = paper.size();
        let edges = note::places(paper, count, 0.0, &vec![note.as_str(); count]);
        let edges = edges.into_iter().map(|(place, lines)| {
            assert_eq!(lines.is_empty(), words == 0);
            assert!(words != 20 || lines.join(" ") == note.trim());
            assert!(words != 5000 || lines.last().unwrap().ends_with('…'));
            let note = if words == 0 { 0.0 } else { note::GAP + lines.len() as f64 };
            let bottom =
                place.top + place.side + 1.8 * place.caption_size() + note * place.note_size().1;
            (place.left, place.top, place.left + place.side, bottom)
        });
        let edges = edges.collect_vec();
        for (index, &(left, top, right, bottom)) in edges.iter().enumerate() {
            let nearest = left.min(top).min(width - right).min(height - bottom);
            assert!(nearest > MARGIN - 0.01, "{paper:?}, {count}");
            assert!(edges[index + 1..].iter().all(|later| later.0 > right || later.1 > bottom));
        }
    }
}

#[test]
fn sheets_are_titled_and_labelled_honestly() {
    let clashing = Board::new(grid(&format!("11{}", ".".repeat(79))));
    let boards = [board("Sunday"), board("数独"), clashing, Board::default()];
    let sheets = sheets(&boards, &Cancel::default()).unwrap();
    let captions = sheets.iter().map(|sheet| (sheet.title.as_str(), Some(sheet.label.as_str())));
    let rating = crate::logic::rate(&boards[0].givens.classic().unwrap()).unwrap();
    let level = format!("{:?} · {rating}", rating.level());
    let expected = [
        ("Sunday", Some(level.as_str())),
        ("Puzzle 2", Some(level.as_str())),
        ("Puzzle 3", Some("No solution")),
        ("Puzzle 4", Some("Several solutions")),
    ];
    assert_eq!(captions.collect_vec(), expected);
    let solved = sheets.iter().map(|sheet| sheet.solution.is_some()).collect_vec();
    assert_eq!(solved, [true, true, false, false]);
}

#[test]
fn no_puzzle_too_many_and_cancelling_are_errors() {
    let (layout, cancel) = (Layout::default(), Cancel::default());
    let sheet = Sheet {
        title: String::new(),
        puzzle: Grid::EMPTY.into(),
        label: String::new(),
        note: "".into(),
        solution: None,
    };
    let too_many = vec![sheet; MOST_PUZZLES + 1];
    assert_eq!(pdf(&[], "", &layout, &cancel), Err(PrintError::NoPuzzle));
    assert_eq!(pdf(&too_many, "", &layout, &cancel), Err(PrintError::TooMany));
    cancel.cancel();
    assert_eq!(pdf(&too_many[..1], "", &layout, &cancel), Err(Cancelled.into()));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_title_gives_a_whole_file(title in prop::collection::vec(any::<char>(), 0..120)) {
        let title: String = title.into_iter().collect();
        let (label, note) = (title.clone(), title.as_str().into());
        let sheet = Sheet { title: title.clone(), puzzle: Grid::EMPTY.into(), label, note, solution: None };
        let file = pdf(&[sheet], &title, &Layout::default(), &Cancel::default()).unwrap();
        prop_assert!(file.starts_with(b"%PDF-") && file.trim_ascii_end().ends_with(b"%%EOF"));
    }
}

#[test]
#[ignore = "needs pdftotext, from poppler-utils"]
fn a_reader_finds_the_title_and_every_digit_as_text() {
    let board = Board { note: "No knights.\nNo kings.".into(), ..board("Été (№ 5) \\ 数独") };
    let file = tempfile::NamedTempFile::new().unwrap();
    let layout = Layout { answers: true, ..Layout::default() };
    std::fs::write(&file, print(std::slice::from_ref(&board), layout)).unwrap();
    let read = Command::new("pdftotext").arg("-raw").arg(file.path()).arg("-").output().unwrap();
    assert_eq!(String::from_utf8_lossy(&read.stderr), "");
    let text: String = String::from_utf8(read.stdout).unwrap().split_whitespace().collect();
    let givens = board.givens.to_string().replace('.', "");
    let solution = crate::solve::solve(&board.givens.classic().unwrap()).solution().unwrap();
    assert!(text.starts_with(&givens) && text.contains("Été(№5)\\??"), "{text}");
    assert!(text.contains("Noknights.Nokings."), "{text}");
    assert!(text.contains(&format!("Answers{solution}")), "{text}");
}

#[test]
fn a_sheet_with_no_note_states_its_rules() {
    use crate::rules::kinds::{DIAGONALS, moves};
    let rules = crate::rules::Rules::CLASSIC.with(DIAGONALS).with(moves::ANTI_KING);
    let plain = board("");
    let variant = Board::from(crate::rules::Puzzle::new(rules.clone(), plain.givens));
    let noted = Board { note: "See page 2.".into(), ..variant.clone() };
    let sheets = sheets(&[plain, variant, noted], &Cancel::default()).unwrap();
    let notes = sheets.iter().map(|sheet| &*sheet.note).collect_vec();
    assert_eq!(notes, ["", &rules.sentences().join(" "), "See page 2."]);
    assert!(notes[1].contains("corner") && notes[1].contains("diagonal"));
}

#[test]
fn a_booklet_rises_through_its_levels_in_equal_shares() {
    use crate::logic::Level::{Easy, Hard, Medium};
    let booklet = Booklet {
        recipe: crate::generate::Recipe::CLASSIC,
        easiest: Easy,
        hardest: Hard,
        count: 7,
    };
    let boards = booklet.boards(usize::MAX, 1, &Cancel::default()).unwrap();
    let levels = boards
        .iter()
        .map(|board| crate::logic::level(&board.puzzle(), &Cancel::default()).unwrap());
    assert_eq!(levels.collect_vec(), [Easy, Easy, Easy, Medium, Medium, Hard, Hard]);
}

#[test]
fn an_extreme_puzzle_is_rated_no_further_than_its_level() {
    let puzzle = crate::generate(crate::Level::Extreme, 1);
    assert_eq!(sheets(&[Board::new(puzzle)], &Cancel::default()).unwrap()[0].label, "Extreme");
}
