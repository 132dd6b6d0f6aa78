//! Reading the typeset notes in the cells that hold no digit.

use std::array::from_fn;
use std::ops::Range;

use itertools::Itertools;
use ndarray::s;

use super::closeup::{Blot, Closeup, INKED, SIDE, runs};
use super::network::{Impression, Network};
use super::patch::{PATCH_SIDE, Patch};
use super::pyramid::Pyramid;
use super::rank::{position_of_max, quantile};
use super::sight::Sight;
use crate::grid::{Cell, CellSet, Digit, DigitSet, MOST_CELLS};

/// The heights that a note may have, in the pixels of a closeup.
const HEIGHTS: Range<usize> = SIDE / 14..SIDE * 2 / 5;
/// A note is shown to the network at this share of a cell's height.
const ENLARGED: f32 = 0.5;
/// Where each digit stands on a telephone's keys, and on a calculator's.
const KEYPADS: [[usize; 9]; 2] = [[0, 1, 2, 3, 4, 5, 6, 7, 8], [6, 7, 8, 3, 4, 5, 0, 1, 2]];

/// Some ink that may be one note.
struct Glyph {
    cell: Cell,
    centre: [f32; 2],
    impression: Impression,
}

impl Glyph {
    fn digit(&self) -> usize {
        position_of_max(&self.impression.odds[1..=9])
    }
}

/// The notes in the `open` cells. A photo's are written by hand, and are left unread.
pub fn marks(
    pyramid: &Pyramid,
    sight: &Sight,
    open: CellSet,
    network: &Network,
) -> [DigitSet; MOST_CELLS] {
    let mut marks = [DigitSet::EMPTY; MOST_CELLS];
    if !sight.backdrop.is_flat {
        return marks;
    }
    let closeup = |cell| Some((cell, Closeup::of(pyramid, sight, cell)?));
    let closeups = open.iter().filter_map(closeup).collect_vec();
    let glyphs = glyphs(&closeups, network);
    let clear =
        glyphs.iter().filter(|glyph| glyph.impression.sureness_of_digit() > 0.8).collect_vec();
    let typeset = clear.iter().filter(|glyph| glyph.impression.handwritten < 0.0).count();
    let digit = |index: usize| Digit::new(index as u8 + 1);
    let keypad = KEYPADS.into_iter().find_map(|keys| Some((keys, places(&clear, &keys)?)));
    if let Some((keys, [columns, rows])) = keypad {
        // A note's place tells it better than its shape, which may be a few pixels.
        for (cell, closeup) in &closeups {
            let is_noted = |&index: &usize| {
                let key = s![rows[keys[index] / 3].clone(), columns[keys[index] % 3].clone()];
                closeup.ink.slice(key).iter().filter(|&&ink| ink > INKED).count() > 2
            };
            marks[*cell] = (0..9).filter(is_noted).filter_map(digit).collect();
        }
    } else if 4 * typeset > glyphs.len() {
        for glyph in glyphs.iter().filter(|glyph| glyph.impression.sureness_of_digit() > 0.1) {
            marks[glyph.cell] |= digit(glyph.digit()).into_iter().collect::<DigitSet>();
        }
    }
    marks.map(|marks| marks & sight.mesh.size().digits())
}

/// The pixels in the middle of each of a keypad's three columns and rows, if the glyphs stand on
/// these `keys`. A killer's keypad is smaller than its cell, and off centre.
fn places(glyphs: &[&Glyph], keys: &[usize; 9]) -> Option<[[Range<usize>; 3]; 2]> {
    let third_of =
        |glyph: &Glyph, axis: usize| [keys[glyph.digit()] % 3, keys[glyph.digit()] / 3][axis];
    let middles: [[f32; 3]; 2] = from_fn(|axis| {
        from_fn(|third| {
            let in_third = glyphs.iter().filter(|glyph| third_of(glyph, axis) == third);
            let mut offsets = in_third.map(|glyph| glyph.centre[axis]).collect_vec();
            let usual = 0.3 * (third as f32 - 1.0);
            if offsets.is_empty() { usual } else { quantile(&mut offsets, 0.5) }
        })
    });
    let is_in_place = |glyph: &&&Glyph| {
        (0..2).all(|axis| (glyph.centre[axis] - middles[axis][third_of(glyph, axis)]).abs() < 0.07)
    };
    let are_apart = middles.iter().all(|[a, b, c]| (b - a).min(c - b) > 0.14);
    let pixels = |offset: f32| {
        let middle = ((offset + 0.5) * SIDE as f32).round() as usize;
        middle.saturating_sub(SIDE / 14)..(middle + SIDE / 14).min(SIDE)
    };
    (are_apart && 4 * glyphs.iter().filter(is_in_place).count() > 3 * glyphs.len())
        .then(|| middles.map(|middles| middles.map(pixels)))
}

fn glyphs(closeups: &[(Cell, Closeup)], network: &Network) -> Vec<Glyph> {
    let found = closeups.iter().flat_map(|(cell, closeup)| {
        cut_apart(closeup)
            .into_iter()
            .map(move |blot| (*cell, blot.centre(), enlarged(closeup, &blot)))
    });
    let (cells, centres, patches): (Vec<_>, Vec<_>, Vec<_>) = found.multiunzip();
    itertools::izip!(cells, centres, network.classify(&patches))
        .map(|(cell, centre, impression)| Glyph { cell, centre, impression })
        .collect()
}

/// A box for each note: broken strokes are joined, and neighbours that touch are parted.
fn cut_apart(closeup: &Closeup) -> Vec<Blot> {
    let ink_in = |rows: Range<usize>, columns: Range<usize>| closeup.ink.slice(s![rows, columns]);
    let has_ink = |rows, columns| ink_in(rows, columns).iter().any(|&ink| ink > INKED);
    let mut blots = Vec::new();
    for rows in runs(0..SIDE, |y| has_ink(y..y + 1, 0..SIDE)) {
        let mut spans = runs(0..SIDE, |x| has_ink(rows.clone(), x..x + 1));
        while let Some(columns) = spans.pop() {
            let height = rows.len() as f32;
            let notes = (columns.len() as f32 / (0.76 * height) + 0.3) as usize;
            if notes > 1 && HEIGHTS.contains(&rows.len()) {
                let (first, reach) = (columns.start + columns.len() / notes, rows.len() / 5);
                let weight = |&x: &usize| (100.0 * ink_in(rows.clone(), x..x + 1).sum()) as i32;
                let gap = (first - reach..=first + reach).min_by_key(weight).unwrap_or(first);
                spans.extend([columns.start..gap, gap..columns.end]);
            } else {
                let own_rows = runs(rows.clone(), |y| has_ink(y..y + 1, columns.clone()));
                let parts =
                    own_rows.into_iter().map(|rows| Blot { rows, columns: columns.clone() });
                match HEIGHTS.contains(&rows.len()) {
                    true => blots.extend(parts.reduce(Blot::joined)),
                    false => blots.extend(parts),
                }
            }
        }
    }
    blots.retain(|blot| HEIGHTS.contains(&blot.rows.len()));
    blots
}

/// The note alone, as if it were a cell's digit.
fn enlarged(closeup: &Closeup, blot: &Blot) -> Patch {
    let step = blot.rows.len() as f32 / (ENLARGED * PATCH_SIDE as f32);
    let [across, down] = blot.centre().map(|offset| (offset + 0.5) * SIDE as f32 - 0.5);
    let source =
        |centre: f32, pixel: usize| centre + (pixel as f32 - (PATCH_SIDE / 2) as f32) * step;
    let ink_at = |x: i32, y: i32| {
        let is_own = blot.columns.contains(&(x as usize))
            && (blot.rows.start - 1..=blot.rows.end).contains(&(y as usize));
        if is_own { closeup.ink[(y as usize, x as usize)].max(0.0) } else { 0.0 }
    };
    Patch::of_ink(from_fn(|row| {
        from_fn(|column| {
            let (x, y) = (source(across, column), source(down, row));
            let (left, top) = (x as i32, y as i32);
            let (right_share, lower_share) = (x - left as f32, y - top as f32);
            let in_row =
                |y| ink_at(left, y) * (1.0 - right_share) + ink_at(left + 1, y) * right_share;
            in_row(top) * (1.0 - lower_share) + in_row(top + 1) * lower_share
        })
    }))
}
