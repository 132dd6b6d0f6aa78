//! Drawing text and grids on a PDF page, in black and grey alone.

use ab_glyph::Font;
use krilla::color::luma;
use krilla::geom::{PathBuilder, Point};
use krilla::paint::{Fill, LineCap, Stroke};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};

use super::layout::Slot;
use super::typeface::{BOLD, DIGIT_HEIGHT, Face, REGULAR};
use crate::grid::Grid;

pub const BLACK: u8 = 0;
pub const GREY: u8 = 90;

#[derive(Clone, Copy)]
pub struct Style {
    pub face: &'static Face,
    pub size: f32,
    pub lightness: u8,
}

/// The share of a line's width that lies left of where it is put.
#[derive(Clone, Copy)]
pub struct Align(f32);

impl Align {
    pub const LEFT: Self = Self(0.0);
    pub const CENTRE: Self = Self(0.5);
    pub const RIGHT: Self = Self(1.0);
}

pub struct Pen<'page>(pub Surface<'page>);

impl Pen<'_> {
    /// Sets a line whose characters the typeface has.
    pub fn text(&mut self, text: &str, style: Style, align: Align, x: f32, baseline: f32) {
        let Style { face, size, lightness } = style;
        let glyph = |(start, character): (usize, char)| {
            let id = GlyphId::new(face.outlines.glyph_id(character).0.into());
            let source = start..start + character.len_utf8();
            KrillaGlyph::new(id, face.advance(character), 0.0, 0.0, 0.0, source, None)
        };
        let glyphs: Vec<_> = text.char_indices().map(glyph).collect();
        let start = Point::from_xy(x - align.0 * face.width(text, size), baseline);
        self.0.set_stroke(None);
        self.0
            .set_fill(Some(Fill { paint: luma::Color::new(lightness).into(), ..Fill::default() }));
        self.0.draw_glyphs(start, &glyphs, face.embedded.clone(), text, size, false);
    }

    /// A grid that shows `digits`, of which the givens stand out.
    pub fn grid(&mut self, slot: Slot, givens: &Grid, digits: &Grid) {
        self.lines(slot, &[1, 2, 4, 5, 7, 8], 0.25 + slot.side / 1200.0, GREY);
        self.lines(slot, &[0, 3, 6, 9], 0.6 + slot.side / 260.0, BLACK);
        let pitch = slot.side / 9.0;
        let size = 0.62 * pitch;
        for (cell, digit) in digits.digits() {
            let style = match givens[cell] {
                Some(_) => Style { face: &BOLD, size, lightness: BLACK },
                None => Style { face: &REGULAR, size, lightness: GREY },
            };
            let x = slot.left + (cell.column() as f32 + 0.5) * pitch;
            let y = slot.top + (cell.row() as f32 + 0.5) * pitch;
            self.text(&digit.to_string(), style, Align::CENTRE, x, y + DIGIT_HEIGHT * size / 2.0);
        }
    }

    /// Under a grid: the title on the left, and a note on the right.
    pub fn caption(&mut self, slot: Slot, title: &str, note: &str) {
        let size = slot.caption_size();
        let baseline = slot.top + slot.side + 1.6 * size;
        let (note, note_size) = REGULAR.fit(note, size, slot.side / 2.0);
        let room = slot.side - REGULAR.width(&note, note_size) - size;
        let (title, title_size) = BOLD.fit(title, size, room);
        let style = Style { face: &BOLD, size: title_size, lightness: BLACK };
        self.text(&title, style, Align::LEFT, slot.left, baseline);
        let style = Style { face: &REGULAR, size: note_size, lightness: GREY };
        self.text(&note, style, Align::RIGHT, slot.left + slot.side, baseline);
    }

    /// The grid's lines with these numbers, across and down.
    fn lines(&mut self, Slot { left, top, side }: Slot, numbers: &[u8], width: f32, lightness: u8) {
        let mut path = PathBuilder::new();
        for offset in numbers.iter().map(|&number| f32::from(number) * side / 9.0) {
            path.move_to(left, top + offset);
            path.line_to(left + side, top + offset);
            path.move_to(left + offset, top);
            path.line_to(left + offset, top + side);
        }
        let (paint, line_cap) = (luma::Color::new(lightness).into(), LineCap::Square);
        self.0.set_fill(None);
        self.0.set_stroke(Some(Stroke { paint, width, line_cap, ..Stroke::default() }));
        self.0.draw_path(&path.finish().expect("a grid has lines"));
    }
}
