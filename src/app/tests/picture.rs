//! Correcting what was read from a picture.

use super::*;
use crate::app::session::{Selection, SessionAction};
use crate::game::{Mode, PictureNotes};
use crate::rules::{Cage, Puzzle, Rules};
use crate::testing::{cell, digit};

/// The classic puzzle beside its picture, read as `read` and with these cells in doubt.
fn misread(read: Grid, doubts: &[(usize, usize)]) -> Window {
    let mut window = files::with_a_picture_of(classic());
    let mut document = window.app().session.workspace().document().clone();
    let doubtful = doubts.iter().map(|&(row, column)| cell(row, column)).collect();
    document.picture =
        document.picture.map(|it| PictureNotes { digits: read.into(), doubtful, ..it });
    window.click("Hide the picture");
    let begin = SessionAction::Begin(Board::new(read).into(), Mode::Play, document.into());
    window.harness.state_mut().as_mut().unwrap().outbox.send(begin);
    window.run(Command::ShowPicture);
    window
}

#[test]
fn each_doubt_takes_one_key_and_then_the_game_begins() {
    let read = classic().with(cell(1, 1), Some(digit(2))).with(cell(5, 4), None);
    let mut window = misread(read, &[(1, 1), (2, 1), (5, 4)]);
    window.expect("Is row 1, column 1 the clue 2?");
    window.type_keys("5");
    window.click("It is right");
    window.expect("Is row 5, column 4 empty?");
    window.click("8");
    assert_eq!(window.board(), Board::new(classic()));
    assert!(window.app().session.doubtful_cells().is_empty());
    assert_eq!(window.app().session.workspace().mode(), Mode::Play);
}

#[test]
fn a_doubtful_clue_is_corrected_even_in_play_with_the_picture_hidden() {
    let mut window = misread(classic().with(cell(1, 1), Some(digit(2))), &[(1, 1)]);
    ["Hide the picture", "Play"].into_iter().for_each(|label| window.click(label));
    window.type_keys("5");
    assert_eq!(window.board(), Board::new(classic()));
}

#[test]
fn a_hint_leaves_the_picture_and_the_buttons_where_they_are() {
    let mut window = files::with_a_picture_of(classic());
    let place = window.harness.get_by_label("Hint").rect();
    window.click("Hint");
    assert_eq!(window.harness.get_by_label("Show why").rect(), place);
    ["Show why", "Place it", "Hide the picture"].into_iter().for_each(|label| window.click(label));
}

#[test]
fn a_doubtful_cage_takes_a_sum_or_new_cells() {
    let cage = |columns: &[usize], sum| Cage {
        cells: columns.iter().map(|&column| cell(1, column)).collect(),
        sum: Some(sum),
    };
    let with = |cages: &[Cage]| {
        Board::from(Puzzle::new(Rules::CLASSIC.with_cages(cages.to_vec()), classic().into()))
    };
    let read = [cage(&[1, 2], 8), cage(&[3, 4], 16), cage(&[5, 6, 7], 15)];
    let mut window = files::with_a_picture_of(classic());
    let mut document = window.app().session.workspace().document().clone();
    let doubtful_cages = read.iter().map(|cage| cage.cells).collect();
    document.picture = document.picture.map(|it| PictureNotes { doubtful_cages, ..it });
    window.click("Hide the picture");
    let begin = SessionAction::Begin(with(&read).into(), Mode::Play, document.into());
    window.harness.state_mut().as_mut().unwrap().outbox.send(begin);
    window.run(Command::ShowPicture);

    window.expect("Has this cage 2 cells and the sum 8?");
    window.click("It is right");
    window.expect("Has this cage 2 cells and the sum 16?");
    window.type_keys("10");
    let two = Selection { cells: cage(&[5, 6], 15).cells, ..Selection::at(cell(1, 5)) };
    window.harness.state_mut().as_mut().unwrap().outbox.send(SessionAction::Select(two));
    window.expect("Has this cage 3 cells and the sum 15?");
    window.type_keys("15");
    window.expect("This replaces 1 cage");
    assert_eq!(window.app().session.doubtful_cages(), cell(1, 7).into());
    window.press(egui::Modifiers::NONE, Key::Enter);
    assert_eq!(window.board(), with(&[read[0], cage(&[3, 4], 10), cage(&[5, 6], 15)]));
    assert_eq!(window.app().session.workspace().mode(), Mode::Play);
}
