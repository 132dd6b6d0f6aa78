//! Numbers, times, cells and a person's own text, as the window words them.

use std::time::Duration;

use itertools::Itertools;

use crate::grid::CellSet;
use crate::logic::Level;
use crate::rules::kinds;

/// "1 clue", "26 clues".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as u64), if count == 1 { "" } else { "s" })
}

/// "1,234,567".
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// "4:07", "1:02:33".
pub fn clock_face(played: Duration) -> String {
    let seconds = played.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// "row 1, column 3 and row 2, column 2", cut short after a few.
pub fn named(cells: CellSet) -> String {
    const MOST_NAMED: usize = 4;
    let mut names =
        cells.in_reading_order().take(MOST_NAMED).map(|cell| cell.in_words()).collect_vec();
    if cells.len() > MOST_NAMED {
        names.push(format!("{} more", cells.len() - MOST_NAMED));
    }
    match names.as_slice() {
        [most @ .., last] if most.len() > 1 => format!("{}; and {last}", most.join("; ")),
        _ => names.join(" and "),
    }
}

pub fn level_name(level: Level) -> &'static str {
    match level {
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Hard => "Hard",
        Level::Expert => "Expert",
        Level::Extreme => "Extreme",
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A variant's name on a switch: "Diagonals", "Anti-knight", "XV".
pub fn variant_label(variant: &str) -> String {
    let kind = kinds::ALL.iter().find(|kind| kind.variant == variant);
    match kind.and_then(|kind| kind.title.strip_prefix("the ")) {
        Some(title) => capitalised(title),
        None if variant.len() <= 2 => variant.to_uppercase(),
        None => capitalised(variant),
    }
}

/// A title or a name as one short line, with nothing in it that could reverse the text around it.
pub fn one_line(text: &str) -> String {
    const LONGEST: usize = 80;
    let mut characters = plain_characters(text);
    let line: String = characters.by_ref().take(LONGEST).collect();
    line + characters.next().map_or("", |_| "…")
}

/// A person's text of any length, likewise.
pub fn plain(text: &str) -> String {
    plain_characters(text).collect()
}

fn plain_characters(text: &str) -> impl Iterator<Item = char> {
    let sets_direction = |it: &char| matches!(it, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let is_break = |it: char| it.is_control() || matches!(it, '\u{2028}' | '\u{2029}');
    text.chars()
        .filter(move |it| !sets_direction(it))
        .map(move |it| if is_break(it) { ' ' } else { it })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_shown_short_and_cannot_turn_the_line_round() {
        assert_eq!(one_line("a\u{202E}b\nc\u{2067}"), "ab c");
        assert_eq!(one_line(&"é".repeat(100_000)), "é".repeat(80) + "…");
    }
}
