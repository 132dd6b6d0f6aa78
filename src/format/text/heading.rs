//! What the text before a puzzle says of it: its title, its variant and its meaning.

use std::mem::take;

use crate::format::error::Problem;
use crate::format::sequence::Meaning;
use crate::format::variants::Variant;
use crate::game::Board;

const LONGEST_TITLE: usize = 80;

#[derive(Default)]
pub struct Heading {
    title: String,
    /// It holds for every puzzle until the next text.
    variant: Option<Variant>,
    pub meaning: Meaning,
}

impl Heading {
    pub fn is_empty(&self) -> bool {
        self.title.is_empty() && self.variant.is_none()
    }

    /// The board with all this, which is then used up. A title of its own comes first.
    pub fn apply(&mut self, mut board: Board) -> Result<(Board, Meaning), Problem> {
        let title = take(&mut self.title);
        if board.title.is_empty() {
            board.title = title.into();
        }
        let board = self.variant.iter().try_fold(board, |board, variant| variant.apply(board))?;
        Ok((board, take(&mut self.meaning)))
    }

    pub fn note_listed(&mut self, is_listed: bool) {
        if is_listed && self.meaning == Meaning::Puzzle {
            self.meaning = Meaning::Listed;
        }
    }

    /// For the line of a puzzle, which may end in `# its title`.
    pub fn note_remark(&mut self, text: &str) {
        if let Some((_, remark)) = text.split_once(" #").filter(|_| self.title.is_empty()) {
            self.title = title_in(remark).unwrap_or_default();
        }
    }

    pub fn note_comment(&mut self, comment: &str, text: &str, is_before_rows: bool) {
        // SudoCue's headers are a capital letter and a value, and `D` is the description.
        let is_header = text.starts_with('#') && text[1..].starts_with(char::is_uppercase);
        if is_header {
            self.title =
                text.strip_prefix("#D").and_then(title_in).unwrap_or(take(&mut self.title));
        } else if is_before_rows {
            self.variant = Variant::in_heading(comment).or(self.variant.take());
        }
    }

    pub fn note_text(&mut self, tidied: &str, text: &str) {
        self.variant = Variant::in_heading(tidied);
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
