//! Killers, jigsaws and other variants are read whole, and what is not read is said.

use image::{RgbImage, imageops};
use ninefold::internal::scan::Reading;
use serde_json::Value;

use crate::material::canvas::Raster;
use crate::material::game::ARROW;
use crate::material::look::{Design, NoteLayout};
use crate::material::overlay::draw_glare;
use crate::material::variant::Variant;
use crate::material::variant::board::DrawnVariant;
use crate::material::variant::scenes::photo;
use crate::material::variant::style::{Alphabet, Borders, Emphasis, Outline, Stroke, Style};
use crate::{PLAIN, PUZZLE, inter, page, random, scan};

/// The lines of `puzzles.jsonl`.
#[derive(Clone, Copy)]
enum Example {
    Killer,
    Jigsaw,
    Diagonal,
    Windoku,
    Six,
    Twelve,
    Sixteen,
}

/// The puzzle and its solution.
fn example(example: Example) -> (Variant, Vec<u8>) {
    let line = include_str!("puzzles.jsonl").lines().nth(example as usize).unwrap();
    let board: Value = serde_json::from_str(line).unwrap();
    let puzzle = Variant::from_json(&board).unwrap();
    let solution = puzzle.digits(board["solution"].as_str().unwrap());
    (puzzle, solution)
}

fn drawn(variant: &Variant, style: &Style) -> RgbImage {
    let cell_size = if variant.side > 9 { 36.0 } else { 56.0 };
    let side = (variant.side + 1) as f32 * cell_size;
    let (mut canvas, font) = (Raster::new(side, side, style.look.paper), inter());
    let corner = [cell_size / 2.0; 2];
    let board = DrawnVariant { variant, style, fonts: [&font; 2], corner, cell_size };
    board.draw(&mut canvas, None, &mut random());
    canvas.0
}

#[track_caller]
fn assert_exact(picture: RgbImage, truth: &Variant) -> Reading {
    let reading = scan(picture).unwrap();
    assert_eq!(truth.faults_of(&Variant::of_reading(&reading)), [""; 0]);
    reading
}

#[track_caller]
fn assert_read_in_silence(variant: &Variant, style: &Style) {
    assert_eq!(assert_exact(drawn(variant, style), variant).things_to_check(), [""; 0]);
}

#[test]
fn cages_are_read_in_each_kind_of_outline_and_by_colour() {
    let (killer, plain) = (example(Example::Killer).0, Style::plain());
    let pale_lines = Design { line_tones: [0.2, 0.45], ..PLAIN };
    for style in [
        Style { stroke: Stroke::Dotted, period: 0.07, duty: 0.0, width: 0.03, ..plain.clone() },
        Style { stroke: Stroke::Solid, ..plain.clone() },
        Style {
            outline: Outline::OnTheLines,
            inset: 0.0,
            width: 0.05,
            look: pale_lines,
            ..plain.clone()
        },
        Style { outline: Outline::Absent, are_cages_coloured: true, ..plain.clone() },
        Style { sum_corner: [true; 2], ..plain.clone() },
        plain,
    ] {
        assert_read_in_silence(&killer, &style);
    }
}

#[test]
fn a_killers_sums_tell_which_way_is_up() {
    let killer = example(Example::Killer).0;
    assert_exact(imageops::rotate90(&drawn(&killer, &Style::plain())), &killer);
    assert_exact(photo(&killer, &Style::plain(), [&inter(); 2], &mut random()), &killer);
}

#[test]
fn a_killer_in_mid_game_keeps_its_mistake_and_its_notes() {
    let (killer, solution) = example(Example::Killer);
    let mut game = killer.played(&solution, 0.3, 1, &mut random());
    game.marks.fill(String::new());
    let open: Vec<usize> = (0..81).filter(|&cell| game.shown(cell) == 0).collect();
    for (&cell, marks) in open.iter().zip(["12", "389", "46", "157", "29"].repeat(4)) {
        game.marks[cell] = marks.into();
    }
    let look = Design { entry_ink: PLAIN.accent, marks: NoteLayout::Keypad, ..PLAIN };
    let reading = assert_exact(drawn(&game, &Style { look, ..Style::plain() }), &game);
    assert_eq!(Variant::of_reading(&reading).marks, game.marks);
}

#[test]
fn a_wrong_total_is_said() {
    let mut killer = example(Example::Killer).0;
    killer.cages[0].sum = killer.cages[0].sum.map(|sum| sum + 1);
    let things = scan(drawn(&killer, &Style::plain())).unwrap().things_to_check().concat();
    assert!(things.contains("add up to 406, not 405"), "{things}");
}

#[test]
fn a_sum_that_is_blotted_out_is_worked_out_and_marked() {
    let killer = example(Example::Killer).0;
    let mut canvas = Raster(drawn(&killer, &Style::plain()));
    canvas.rectangle([42.0, 38.0], [24.0, 15.0], 0.0, PLAIN.paper);
    let reading = assert_exact(canvas.0, &killer);
    assert_eq!(reading.corrected_cages.len(), killer.cages[0].cells.len());
    assert!(reading.things_to_check().concat().contains("the cage at row 1, column 1"));
}

#[test]
fn regions_are_read_by_their_lines_or_their_colours() {
    for borders in [Borders::Heavy, Borders::Coloured] {
        assert_read_in_silence(&example(Example::Jigsaw).0, &Style { borders, ..Style::plain() });
    }
}

#[test]
fn diagonals_and_windows_are_read() {
    for diagonals in [Emphasis::Line, Emphasis::Shade] {
        assert_read_in_silence(
            &example(Example::Diagonal).0,
            &Style { diagonals, ..Style::plain() },
        );
    }
    assert_read_in_silence(&example(Example::Windoku).0, &Style::plain());
}

#[test]
fn boxes_may_stand_upright() {
    let mut upright = Variant::boxed(2, 3);
    let flat = example(Example::Six).0;
    upright.clues = (0..36).map(|cell| flat.clues[cell % 6 * 6 + cell / 6]).collect();
    assert_read_in_silence(&upright, &Style::plain());
}

#[test]
fn large_boards_are_read_in_each_alphabet() {
    use Alphabet::*;
    for (size, alphabet, is_lower_case) in [
        (Example::Twelve, Numbers, false),
        (Example::Twelve, DigitsThenLetters, true),
        (Example::Sixteen, FromZero, false),
        (Example::Sixteen, Letters, false),
    ] {
        let (puzzle, style) =
            (example(size).0, Style { alphabet, is_lower_case, ..Style::plain() });
        assert_exact(drawn(&puzzle, &style), &puzzle);
    }
}

#[test]
fn a_page_says_when_it_leaves_out_a_grid_that_has_only_marks() {
    let mut bare = example(Example::Windoku).0.with_ornaments(12, &mut random());
    bare.clues.fill(0);
    let page = crate::picture(drawn(&bare, &Style::plain()));
    let read = ninefold::internal::scan::read_page(&page, &Default::default()).unwrap();
    assert!(read.all.is_empty() && read.has_lost_a_variant);
}

#[test]
fn marks_that_are_not_read_are_said() {
    let mut random = random();
    for _ in 0..4 {
        let marked = example(Example::Windoku).0.with_ornaments(8, &mut random);
        let reading = scan(drawn(&marked, &Style::plain())).unwrap();
        assert!(reading.has_unread_rules, "{:?}", marked.ornaments[0].figure);
        assert!(reading.things_to_check().concat().contains("thermometers"));
    }
}

#[test]
fn a_clue_under_an_arrow_is_doubtful() {
    let reading = scan(page(&PLAIN, &PUZZLE.replacen('9', &char::from(ARROW).to_string(), 1)));
    assert!(reading.unwrap().doubtful.iter().any(|cell| (cell.row(), cell.column()) == (1, 4)));
}

#[test]
fn clues_under_glare_are_doubtful() {
    let mut canvas = Raster(page(&Design { paper: [205.0; 3], ..PLAIN }, PUZZLE));
    draw_glare(&mut canvas, [200.0, 80.0], 34.0);
    let reading = scan(canvas.0).unwrap();
    assert!(reading.doubtful.iter().any(|cell| (cell.row(), cell.column()) == (1, 4)));
    assert!(reading.warnings.concat().contains("Glare"));
}
