//! A game of My puzzles, in words.

use chrono::{DateTime, Datelike, Local};
use itertools::Itertools;

use crate::app::words::{clock_face, counted, level_name, one_line};
use crate::game::{Progress, Summary};
use crate::logic::Level;

/// Its title, else its file, else "Hard killer, 26 Dec".
pub fn name(game: &Summary) -> String {
    own_name(game).map_or_else(|| format!("{}, {}", kind_and_level(game), day(game)), one_line)
}

pub fn has_a_name(game: &Summary) -> bool {
    own_name(game).is_some()
}

fn own_name(game: &Summary) -> Option<&str> {
    // All the puzzles that are made at a level share one name, which tells none apart.
    let is_generic =
        |name: &str| Level::ALL.iter().any(|&it| name == generated_name(&game.kind, it));
    let title = Some(game.title.trim()).filter(|title| !title.is_empty());
    title.or(game.source.as_deref().filter(|name| !is_generic(name)))
}

/// "Easy puzzle", "Hard killer".
pub fn generated_name(kind: &str, level: Level) -> String {
    format!("{} {}", level_name(level), if kind.is_empty() { "puzzle" } else { kind })
}

/// "Easy classic", "Hard killer", and "Killer" if it has no level.
pub fn kind_and_level(game: &Summary) -> String {
    let kind = if game.kind.is_empty() { "classic" } else { &game.kind };
    match game.level {
        Some(level) => format!("{} {kind}", level_name(level)),
        None => {
            kind.chars().take(1).flat_map(char::to_uppercase).chain(kind.chars().skip(1)).collect()
        }
    }
}

/// The day on which it last changed: "26 Dec".
pub fn day(game: &Summary) -> String {
    let seconds = game.changed.duration_since(std::time::UNIX_EPOCH).unwrap_or_default().as_secs();
    let time =
        DateTime::from_timestamp(seconds as i64, 0).unwrap_or_default().with_timezone(&Local);
    let today = Local::now().date_naive();
    match (today - time.date_naive()).num_days() {
        0 => "today".into(),
        1 => "yesterday".into(),
        _ if time.year() == today.year() => time.format("%-d %b").to_string(),
        _ => time.format("%-d %b %Y").to_string(),
    }
}

/// "40% done · 4:07".
pub fn progress(game: &Summary) -> String {
    let progress = match game.progress {
        Progress::Clues(count) => counted(count, "clue"),
        Progress::NotBegun => "Not begun".into(),
        Progress::Begun(0) => "Begun".into(),
        Progress::Begun(percent) => format!("{percent}% done"),
        Progress::Solved => "Solved".into(),
        Progress::Finished => "Finished".into(),
    };
    let time = (game.played.as_secs() > 0).then(|| clock_face(game.played));
    [progress].into_iter().chain(time).join("  ·  ")
}
