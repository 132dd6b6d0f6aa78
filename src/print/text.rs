//! A person's text as lines that the typeface can set.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::draw::Weight;

/// More characters than fit across any page.
const LONGEST_LINE: usize = 400;
/// How far a long line is shrunk before it is cut short.
const SMALLEST_SCALE: f64 = 0.75;

/// Any text as one line of this typeface, no wider than `room`, with the size to set it in.
pub fn fit(text: &str, weight: Weight, size: f64, room: f64) -> (String, f64) {
    let mut line = printable(text);
    let scale = room / weight.width(&line, size);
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
    let mut width = weight.width(&line, size) + weight.width(&ending, size);
    while width > room
        && let Some(last) = line.pop()
    {
        width -= weight.advance(last) * size;
    }
    (format!("{}{ending}", line.trim_end()), size)
}

/// A text in the regular weight as lines no wider than `room`. If it has more than `most`, the last
/// ends in "…". Each paragraph starts a line.
pub fn wrap(text: &str, size: f64, room: f64, most: usize) -> Vec<String> {
    let fits = |line: &str| Weight::Regular.width(line, size) <= room;
    let mut lines: Vec<String> = Vec::new();
    for paragraph in text.lines() {
        for (nth, word) in paragraph.split_whitespace().map(printable).enumerate() {
            let is_full = lines.len() == most;
            match lines.last_mut().filter(|line| nth > 0 && fits(&format!("{line} {word}"))) {
                Some(line) => line.extend([" ", &word]),
                None if !is_full => lines.push(word),
                None => {
                    lines.last_mut().into_iter().for_each(|last| last.push('…'));
                    return lines;
                }
            }
        }
    }
    lines
}

/// Whether anything readable would be left of the text.
pub fn can_set(text: &str) -> bool {
    printable(text).contains(|character| !matches!(character, '?' | ' '))
}

/// The text on one line. A character that the typeface lacks gives way to its plain form ("e" for
/// "ế", "1" for "①"), or else to a question mark.
fn printable(text: &str) -> String {
    let has = |character: char| Weight::Regular.glyph(character).is_some();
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
        let width = Weight::Bold.width(title, 10.0);
        assert_eq!(fit(title, Weight::Bold, 10.0, width * 2.0), (title.to_owned(), 10.0));
        let (line, size) = fit(title, Weight::Bold, 10.0, width * 0.8);
        assert!(line == title && (size - 8.0).abs() < 0.01);
        let (line, size) = fit(&title.repeat(10_000), Weight::Bold, 10.0, width);
        assert!(line.ends_with('…') && Weight::Bold.width(&line, size) <= width, "{line}");
        assert_eq!(
            fit(&format!("{title} 12"), Weight::Bold, 10.0, width / 2.0).0,
            "The Sunday… 12"
        );
    }
}
