//! Which lines start a document, which is read whole instead of line by line.

use super::json::{self, Syntax};
use super::markup;
use crate::format::LONGEST_LINE;
use crate::format::error::ReadError;
use crate::format::lines::Lines;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    /// Our own file, with nothing but comments before it.
    OwnRon,
    /// The same inside other text.
    QuotedRon,
    Json,
    Markup,
}

/// Follows the comments with which a RON file may start.
#[derive(Default)]
pub struct Preamble {
    in_comment: bool,
    /// Whether some line was neither a comment nor empty.
    over: bool,
}

impl Preamble {
    pub fn pass(&mut self, line: &str) {
        let line = line.trim();
        self.in_comment |= line.starts_with("/*");
        self.over |= !(self.in_comment
            || line.is_empty()
            || line.starts_with("//")
            || line.starts_with("#!["));
        self.in_comment &= !line.contains("*/");
    }
}

/// The document that starts on `line`, which is the next of `lines`.
pub fn starting(
    line: &str,
    preamble: &Preamble,
    lines: &mut Lines,
) -> Result<Option<Language>, ReadError> {
    let start = line.trim_start();
    // So that the rest is tried as a document once, and not from each line of a comment.
    let is_first = !preamble.over && !preamble.in_comment;
    let ron = if preamble.over { Language::QuotedRon } else { Language::OwnRon };
    let is_json = || match json::syntax(line) {
        Syntax::Unfinished => true,
        // A short one may be the first of millions, a line each.
        Syntax::Whole => line.len() > LONGEST_LINE,
        Syntax::Wrong => false,
    };
    Ok(match start.as_bytes().first() {
        Some(b'{' | b'[') if is_first && is_json() => Some(Language::Json),
        Some(b'<') if markup::starts(start) && (is_first || start.starts_with("<table")) => {
            Some(Language::Markup)
        }
        Some(b'(') if start.trim_end() == "(" => next_is_field(lines)?.then_some(ron),
        _ => is_ron(start).then_some(ron),
    })
}

fn is_ron(line: &str) -> bool {
    let line =
        line.strip_prefix("/*").and_then(|rest| rest.split_once("*/")).map_or(line, |(_, it)| it);
    let name_ends = line.trim_start().trim_start_matches(char::is_alphabetic);
    let Some(inside) = name_ends.trim_start().strip_prefix('(').map(str::trim) else {
        return false;
    };
    let is_open = inside.is_empty() || inside.starts_with('/');
    let is_named = line.trim_start().starts_with("Puzzle");
    is_field(inside)
        || (is_named && (is_open || (name_ends.starts_with('(') && inside.contains(':'))))
}

fn is_field(text: &str) -> bool {
    let name = text.split_once(':').map(|(name, _)| name.trim());
    matches!(name, Some("version" | "title" | "givens"))
}

fn next_is_field(lines: &mut Lines) -> Result<bool, ReadError> {
    let mut offset = 0;
    // Past the bracket's own line, and the empty one that a CRLF looks like.
    for _ in 0..3 {
        let Some(line) = lines.peek(offset)? else { break };
        if is_field(&String::from_utf8_lossy(line)) {
            return Ok(true);
        }
        offset += line.len() + 1;
    }
    Ok(false)
}
