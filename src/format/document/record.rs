//! JSON among other text: a value on one line, or on that line and those indented under it.

use itertools::Itertools;

use super::json::{self, Syntax};
use crate::format::LONGEST_LINE;
use crate::format::error::{ReadError, malformed};
use crate::format::evidence::names::Name;
use crate::format::lines::Lines;

/// The length in bytes of the record that starts on `line`, which is the next `length` bytes of
/// `lines`. An error's place is counted from that line.
pub fn starting(line: &str, length: usize, lines: &mut Lines) -> Result<Option<usize>, ReadError> {
    let is_long = line.len() > 81;
    let syntax = line.trim_start().starts_with(['{', '[']).then(|| json::syntax(line));
    match syntax {
        Some(Syntax::Whole) if is_long || line.contains("\":") => return Ok(Some(length)),
        // An indented line starts no block, so no line is looked at from two of them.
        Some(Syntax::Unfinished) if line.starts_with(['{', '[']) => {
            let length = end_of_block(length, lines)?;
            let block = String::from_utf8_lossy(&lines.buffered()[..length]);
            // Lists without keys are left to the text reader, which knows more forms of them.
            if block.contains("\":") && json::syntax(&block) == Syntax::Whole {
                return Ok(Some(length));
            }
            check_no_rule_is_lost(&block)?;
        }
        _ => check_no_rule_is_lost(line)?,
    }
    Ok(None)
}

/// Goes on from the end of a line over the indented ones, and the bracket that closes them.
fn end_of_block(mut end: usize, lines: &mut Lines) -> Result<usize, ReadError> {
    while end < LONGEST_LINE
        && let Some(line) = lines.peek(end + 1)?
    {
        match line.first() {
            None | Some(b' ' | b'\t') => end += 1 + line.len(),
            Some(b'}' | b']') => return Ok(end + 1 + line.len()),
            _ => break,
        }
    }
    Ok(end)
}

/// Refuses what is not JSON if it has a rule's key, which as plain text would be lost.
fn check_no_rule_is_lost(text: &str) -> Result<(), ReadError> {
    let is_lost = |&(key, after): &(&str, &str)| {
        let Some(value) = after.strip_prefix(':').map(str::trim_start) else { return false };
        let is_unset =
            ["false", "False", "null", "None", "[]"].iter().any(|it| value.starts_with(it));
        let is_rule = match key {
            "x" => false,
            "regions" | "windows" | "unread_rules" => true,
            "rules" => value.starts_with('['),
            _ => Name::stated_by(key).is_some(),
        };
        is_rule && !is_unset
    };
    for (line, number) in text.lines().zip(1..) {
        if line.trim_start().starts_with(['{', '[', '"', '\''])
            && let Some((key, _)) = line.split(['"', '\'']).tuple_windows().find(is_lost)
        {
            let problem = malformed!(
                "The key `{key}` is in JSON that is damaged or has text before it, so the puzzle's \
                 rules cannot be read"
            );
            return Err(problem.on_line(number));
        }
    }
    Ok(())
}
