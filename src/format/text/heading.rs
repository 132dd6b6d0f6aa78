//! What the text before a puzzle says of it: its title, its rules and its meaning.

use std::collections::VecDeque;
use std::mem::take;

use crate::format::evidence::names::Needs;
use crate::format::evidence::{Claim, Draft, words};
use crate::format::sequence::Meaning;

const LONGEST_TITLE: usize = 80;
/// So many lines above a puzzle may speak of its rules, and so many bytes of each.
const NEAREST_LINES: usize = 4;
const LONGEST_LINE: usize = 400;
const MOST_CLAIMS: usize = 8;

#[derive(Default)]
pub struct Heading {
    title: String,
    /// The last lines of text since the last puzzle. They are searched only if one follows.
    lines: VecDeque<String>,
    /// They hold for every puzzle until the next text, and after it are only mentions.
    claims: Vec<Claim>,
    /// Whether some puzzle has had a rule that was suggested.
    is_borne_out: bool,
    pub meaning: Meaning,
}

impl Heading {
    pub fn is_empty(&self) -> bool {
        self.title.is_empty() && self.lines.is_empty() && self.claims.is_empty()
    }

    /// Gives the puzzle all this, and says what it is. A title of its own comes first.
    pub fn apply(&mut self, draft: &mut Draft) -> Meaning {
        let title = take(&mut self.title);
        if draft.board.title.is_empty() && !title.is_empty() {
            draft.board.title = title.into();
        }
        if !self.lines.is_empty() {
            let earlier = take(&mut self.claims).into_iter().filter_map(|claim| match claim {
                Claim::Named(name, _) | Claim::Mentioned(name) => Some(name),
                _ => None,
            });
            let earlier = earlier.filter(|name| matches!(name.needs, Needs::Nothing(_)));
            let newer = self.lines.drain(..).rev().flat_map(|line| words::in_heading(&line));
            for claim in newer.chain(earlier.map(Claim::Mentioned)) {
                if self.claims.len() < MOST_CLAIMS && !self.claims.contains(&claim) {
                    self.claims.push(claim);
                }
            }
        }
        self.claims.iter().for_each(|claim| draft.take(claim));
        take(&mut self.meaning)
    }

    /// Forgets mere mentions that the puzzles do not bear out, so that a long list goes fast again.
    pub fn note_decision(&mut self, took_a_suggestion: bool) {
        self.is_borne_out |= took_a_suggestion;
        if !self.is_borne_out {
            self.claims.retain(|claim| !matches!(claim, Claim::Mentioned(_)));
        }
    }

    fn note_line(&mut self, text: &str) {
        let spare = (self.lines.len() == NEAREST_LINES).then(|| self.lines.pop_front());
        let mut line = spare.flatten().unwrap_or_default();
        text[..text.floor_char_boundary(LONGEST_LINE)].clone_into(&mut line);
        self.lines.push_back(line);
    }

    pub fn note_listed(&mut self, is_listed: bool) {
        if is_listed && self.meaning == Meaning::Puzzle {
            self.meaning = Meaning::Listed;
        }
    }

    /// For the line of a puzzle, which may end in `# its title`.
    pub fn note_remark(&mut self, text: &str) {
        if let Some(remark) = remark(text).filter(|_| self.title.is_empty()) {
            self.title = title_in(remark).unwrap_or_default();
        }
    }

    pub fn note_comment(&mut self, comment: &str, text: &str, is_before_rows: bool) {
        // SudoCue's headers are a capital letter and a value, and `D` is the description.
        let is_header = text.starts_with('#') && text[1..].starts_with(char::is_uppercase);
        if is_header {
            self.title =
                text.strip_prefix("#D").and_then(title_in).unwrap_or(take(&mut self.title));
        }
        // A remark in a list leaves its heading in force.
        let comment = comment
            .strip_prefix('D')
            .filter(|it| is_header && it.starts_with(char::is_uppercase))
            .unwrap_or(comment);
        if is_before_rows && (self.claims.is_empty() || !words::in_heading(comment).is_empty()) {
            self.note_line(comment);
        }
    }

    pub fn note_text(&mut self, tidied: &str, text: &str) {
        self.note_line(tidied);
        // SadMan's sections.
        match tidied.to_ascii_lowercase().as_str() {
            "[state]" => self.meaning = Meaning::State,
            "[pencilmarks]" => self.meaning = Meaning::Marks,
            "[colours]" | "[colors]" => self.meaning = Meaning::Other,
            "[puzzle]" => self.meaning = Meaning::Puzzle,
            _ => {
                // Tidying would also change the title's typography.
                let text = if text.contains(['[', '<', '>']) { tidied } else { text };
                let is_sentence = text.contains([':', '=', '?', '[', '{', '<', '`', '\\'])
                    || text.ends_with(['.', '(']);
                if let Some(title) = title_in(text).filter(|_| !is_sentence) {
                    self.title = title;
                }
            }
        }
    }
}

/// What follows a `#` after a puzzle on its line.
pub fn remark(text: &str) -> Option<&str> {
    text.contains('#').then(|| text.split_once(" #"))?.map(|(_, remark)| remark)
}

/// The text of a comment. `#12 53..7…` is a numbered puzzle, and `# 5 3 . #` a row with a border.
pub fn comment(text: &str) -> Option<&str> {
    let comment = text.strip_prefix("//").or_else(|| text.strip_prefix('#'))?;
    let first_word = comment.split([' ', '\t', ':', ',']).next()?;
    let is_number = first_word.parse::<u32>().is_ok() && comment.len() > 81;
    let is_border = text.ends_with('#')
        && comment.contains(|c: char| c.is_ascii_digit() || c == '.')
        && !comment.contains(char::is_alphabetic);
    (!is_number && !is_border).then_some(comment.trim_start_matches(['#', ' ']))
}

/// The text as a title, unless it is too long or is the heading of a table's columns.
fn title_in(text: &str) -> Option<String> {
    let title = text.trim_matches(|c: char| c.is_whitespace() || ",;\"*|".contains(c));
    let has_columns = title.contains(['\t', ';', '|'])
        || title.matches(',').count() > title.matches(", ").count();
    let fits = title.chars().count() <= LONGEST_TITLE && !title.contains(char::is_control);
    let is_word = |word: &str| word.len() > 1;
    let has_a_word = title.split(|c: char| !c.is_alphabetic()).any(is_word);
    (fits && !has_columns && has_a_word).then(|| title.to_owned())
}
