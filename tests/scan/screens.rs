//! Apps in mid-game.

use ab_glyph::FontArc;

use crate::material::canvas::{Raster, Typeset};
use crate::material::game::GridContents;
use crate::material::look::{Design, Errors, Face, Matches, NoteLayout, Shading};
use crate::{PLAIN, PUZZLE, clues, digits, drawn, half_done, inter, page, random, scan};

const BLUE: Design = Design { entry_ink: PLAIN.accent, ..PLAIN };
const DARK: Design = Design {
    paper: [25.0; 3],
    ink: [235.0; 3],
    entry_ink: [130.0, 170.0, 255.0],
    accent: [90.0, 200.0, 160.0],
    ..PLAIN
};

fn seen(look: &Design, game: &GridContents, fonts: [&FontArc; 2]) -> GridContents {
    GridContents::of_reading(&scan(drawn(look, game, fonts, 54.0).0).unwrap())
}

fn assert_read_exactly(look: &Design) {
    let game = half_done();
    assert_eq!(digits(&seen(look, &game, [&inter(); 2])), digits(&game), "{look:?}");
}

#[test]
fn colour_slant_or_shade_tells_entries_from_clues() {
    let grey = Design { entry_ink: [115.0; 3], ..PLAIN };
    let slanted = Design { entry_face: Face::Slanted, ..PLAIN };
    let shaded = Design { shading: Shading::Clues, ..PLAIN };
    [BLUE, DARK, grey, slanted, shaded].iter().for_each(assert_read_exactly);
}

#[test]
fn weight_tells_entries_from_clues() {
    let bold = FontArc::try_from_slice(include_bytes!("../../assets/fonts/Inter-SemiBold.otf"));
    let thin = FontArc::try_from_slice(include_bytes!("../../assets/fonts/Inter-Regular.otf"));
    let game = half_done();
    assert_eq!(digits(&seen(&PLAIN, &game, [&bold.unwrap(), &thin.unwrap()])), digits(&game));
}

#[test]
fn highlights_and_error_colours_change_no_digits_kind() {
    for errors in [Errors::RedInk, Errors::RedClashes, Errors::RedCells, Errors::Dots] {
        assert_read_exactly(&Design { errors, selected: Some(10), ..BLUE });
    }
    assert_read_exactly(&Design { selected: Some(10), shading: Shading::Clues, ..PLAIN });
    assert_read_exactly(&Design { selected: Some(13), matches: Matches::Inverted, ..DARK });
}

#[test]
fn a_third_ink_hides_no_entry_that_is_merely_paler() {
    let third_ink = Some([40.0, 150.0, 60.0]);
    assert_read_exactly(&Design { entry_ink: [115.0; 3], third_ink, ..PLAIN });
}

#[test]
fn entries_that_are_red_because_they_clash_stay_entries() {
    assert_read_exactly(&Design { errors: Errors::RedClashingEntries, ..BLUE });
}

#[test]
fn a_lit_value_in_the_players_ink_keeps_its_clues() {
    let mut canvas = drawn(&BLUE, &half_done(), [&inter(); 2], 54.0);
    let game = half_done();
    for cell in (0..81).filter(|&cell| game.shown(cell) == b'6') {
        let centre = [cell % 9, cell / 9].map(|line| 54.0 * (line + 1) as f32);
        canvas.rectangle(centre, [50.0; 2], 0.0, [250.0, 220.0, 190.0]);
        canvas.text(&Typeset::new(&inter(), 27.0, BLUE.entry_ink), centre, "6");
    }
    let reading = scan(canvas.0).unwrap();
    let read = GridContents::of_reading(&reading);
    let is_marked =
        |cell: usize| reading.doubtful.iter().any(|it| 9 * it.row() + it.column() == cell);
    assert!((0..81).all(|cell| read.clues[cell] == game.clues[cell] || is_marked(cell)));
    assert!(!reading.things_to_check().concat().contains("solution"));
}

#[test]
fn where_nothing_tells_the_kinds_apart_all_are_clues() {
    let game = half_done();
    let read = seen(&Design { selected: Some(10), ..PLAIN }, &game, [&inter(); 2]);
    assert_eq!((read.clues, read.entries), (std::array::from_fn(|n| game.shown(n)), [b'.'; 81]));
}

#[test]
fn a_selected_clue_in_an_ink_of_its_own_stays_a_clue() {
    let mut canvas = Raster(page(&PLAIN, PUZZLE));
    canvas.rectangle([80.0, 40.0], [38.0; 2], 0.0, [200.0, 220.0, 250.0]);
    canvas.text(&Typeset::new(&inter(), 20.0, PLAIN.accent), [80.0, 40.0], "3");
    assert_eq!(clues(canvas.0).as_deref(), Ok(PUZZLE));
}

#[test]
fn clear_mistakes_are_not_doubted() {
    let reading = scan(drawn(&BLUE, &half_done(), [&inter(); 2], 54.0).0).unwrap();
    assert_eq!(reading.things_to_check(), [""; 0]);
}

#[test]
fn typeset_notes_are_read_in_every_layout() {
    let game = GridContents::of_clues(PUZZLE).with_notes(&mut random());
    for marks in
        [NoteLayout::Keypad, NoteLayout::Centred, NoteLayout::AlongTheTop, NoteLayout::Corners]
    {
        let read = seen(&Design { marks, ..BLUE }, &game, [&inter(); 2]);
        assert_eq!((digits(&read), &read.marks), (digits(&game), &game.marks), "{marks:?}");
    }
}

#[test]
fn digits_a_fifth_of_a_cell_high_are_read_among_notes() {
    let look = Design { digit_height: 0.2, marks: NoteLayout::Keypad, ..BLUE };
    let game = half_done().with_notes(&mut random());
    let read = GridContents::of_reading(&scan(drawn(&look, &game, [&inter(); 2], 70.0).0).unwrap());
    assert_eq!((digits(&read), &read.marks), (digits(&game), &game.marks));
}
