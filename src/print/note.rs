//! The setter's words under a grid, which shrinks to make room for them.

use super::layout::{Paper, Place};
use super::text::wrap;

/// The most of its side that a grid gives up. A note that needs more is cut short.
const MOST_SHRINKING: f64 = 0.45;
/// Between a caption and the note under it, as a share of a line.
pub const GAP: f64 = 0.3;

/// The place of each grid of a page that holds `count`, with the lines of its note.
pub fn places(
    paper: Paper,
    count: usize,
    heading: f64,
    notes: &[&str],
) -> Vec<(Place, Vec<String>)> {
    let mut places = paper.places(count, heading, 0.0);
    let (smallest, (_, line_height)) =
        (places[0].side * (1.0 - MOST_SHRINKING), places[0].note_size());
    let mut room = 0;
    loop {
        let (side, (size, _)) = (places[0].side, places[0].note_size());
        let wrapped = |most| notes.iter().map(move |note| wrap(note, size, side, most));
        let fits = wrapped(room + 1).all(|lines| lines.len() <= room);
        let smaller = paper.places(count, heading, (GAP + (room + 1) as f64) * line_height);
        if fits || smaller[0].side < smallest {
            return places.into_iter().zip(wrapped(room)).collect();
        }
        (places, room) = (smaller, room + 1);
    }
}
