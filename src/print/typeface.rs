//! The embedded typeface: which characters it has, and how wide they are.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::fonts;

/// The height of Inter's digits, as a share of the type size.
pub const DIGIT_HEIGHT: f32 = 0.727;
/// More characters than fit across any page.
const LONGEST_LINE: usize = 400;
/// How far a long line is shrunk before it is cut short.
const SMALLEST_SCALE: f32 = 0.75;

pub static REGULAR: LazyLock<Face> = LazyLock::new(|| Face::new(fonts::REGULAR));
pub static MEDIUM: LazyLock<Face> = LazyLock::new(|| Face::new(fonts::MEDIUM));
pub static BOLD: LazyLock<Face> = LazyLock::new(|| Face::new(fonts::BOLD));

/// One weight of the typeface.
pub struct Face {
    pub outlines: FontRef<'static>,
    pub embedded: krilla::text::Font,
}

impl Face {
    fn new(data: &'static [u8]) -> Self {
        Self {
            outlines: FontRef::try_from_slice(data).expect("the built-in font is sound"),
            embedded: krilla::text::Font::new(data.into(), 0).expect("the built-in font is sound"),
        }
    }

    /// The width of a character, as a share of the type size.
    pub fn advance(&self, character: char) -> f32 {
        let glyph = self.outlines.glyph_id(character);
        self.outlines.h_advance_unscaled(glyph) / self.embedded.units_per_em()
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        text.chars().map(|character| self.advance(character)).sum::<f32>() * size
    }

    /// Any text as one line of this typeface, no wider than `room`, with the size to set it in.
    pub fn fit(&self, text: &str, size: f32, room: f32) -> (String, f32) {
        let mut line = printable(text);
        let scale = room / self.width(&line, size);
        if line.is_empty() || scale >= SMALLEST_SCALE {
            return (line, size * scale.clamp(SMALLEST_SCALE, 1.0));
        }
        let size = size * SMALLEST_SCALE;
        // A closing number may be all that tells the titles of a list apart.
        let ending = match line.rsplit_once(' ') {
            Some((_, number)) if number.parse::<u32>().is_ok() && number.len() <= 6 => {
                format!("… {number}")
            }
            _ => "…".to_owned(),
        };
        let mut width = self.width(&line, size) + self.width(&ending, size);
        while width > room
            && let Some(last) = line.pop()
        {
            width -= self.advance(last) * size;
        }
        (format!("{}{ending}", line.trim_end()), size)
    }
}

/// Whether anything readable would be left of the text.
pub fn can_set(text: &str) -> bool {
    printable(text).contains(|character| !matches!(character, '?' | ' '))
}

/// The text on one line. A character that the typeface lacks gives way to its plain form ("e" for
/// "ế", "1" for "①"), or else to a question mark.
fn printable(text: &str) -> String {
    let has = |character: char| REGULAR.outlines.glyph_id(character).0 != 0;
    let is_invisible =
        |character| is_combining_mark(character) || matches!(character, '\u{200b}'..='\u{200f}');
    let stand_in = |character: char| match character {
        _ if character.is_whitespace() || character.is_control() => " ".to_owned(),
        _ if has(character) => character.to_string(),
        _ => {
            let plain: String = character.nfkd().filter(|&part| !is_invisible(part)).collect();
            if plain.chars().all(has) { plain } else { "?".to_owned() }
        }
    };
    let line: String = text.trim_start().chars().take(LONGEST_LINE).nfc().map(stand_in).collect();
    line.split_whitespace().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn characters_that_the_typeface_lacks_get_stand_ins() {
        assert_eq!(printable("Cafe\u{301} Судоку"), "Café Судоку");
        assert_eq!(printable("Tiếng ① 数独 ❤\u{fe0f}"), "Tieng 1 ?? ?");
        assert_eq!(printable(" two\r\n\tlines\0"), "two lines");
    }

    #[test]
    fn a_long_line_is_shrunk_and_then_cut() {
        let title = "The Sunday prize puzzle";
        let width = BOLD.width(title, 10.0);
        assert_eq!(BOLD.fit(title, 10.0, width * 2.0), (title.to_owned(), 10.0));
        let (line, size) = BOLD.fit(title, 10.0, width * 0.8);
        assert!(line == title && (size - 8.0).abs() < 0.01);
        let (line, size) = BOLD.fit(&title.repeat(10_000), 10.0, width);
        assert!(line.ends_with('…') && BOLD.width(&line, size) <= width, "{line}");
        assert_eq!(BOLD.fit(&format!("{title} 12"), 10.0, width / 2.0).0, "The Sunday… 12");
    }
}
