//! What one line may be to a grid: a row, a gap between rows, or text.

use itertools::Itertools;

use crate::format::ascii::AsciiSet;
use crate::format::content::{Content, is_blank, is_digit};
use crate::format::sized;
use crate::format::text::words;

/// What spreadsheets and LaTeX put between cells.
pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '&'];
/// A row of a classic grid in a sheet has so many, even if it lacks a cell.
pub const SHEET_DELIMITERS: usize = 7;
/// The empty row of a 4×4 grid has so many.
const FEWEST_DELIMITERS: usize = 3;
/// No row is wider, even with nine candidates in each cell.
const WIDEST: usize = 400;

pub enum LineKind {
    Row(Row),
    /// An empty line or a rule.
    Gap,
    Text,
}

/// A line that may be a row. Only its neighbours can tell whether it is.
pub struct Row {
    pub text: String,
    pub line: usize,
    pub after_gap: bool,
    /// How many words its cells are in.
    pub words: usize,
    /// How many characters those words have.
    pub characters: usize,
    /// The blanks that it writes, as a set of ASCII codes.
    pub blanks: u128,
    /// How often it has its commonest delimiter.
    pub delimiters: usize,
    pub bars: usize,
    pub has_digits: bool,
    /// Whether it has text besides cells and labels.
    pub has_text: bool,
    /// Whether it counts 1 to 9 or 0 to 8, as a heading of columns does.
    pub counts_up: bool,
}

/// A set of ASCII characters.
pub fn ascii_set(characters: impl Iterator<Item = char>) -> u128 {
    characters.filter(char::is_ascii).fold(0, |set, character| set | 1 << u32::from(character))
}

/// The words that are the row's cells: the longest stretch.
pub fn cell_words(text: &str) -> Vec<&str> {
    let words = words::words(text);
    let stretch = longest_stretch(&words);
    if stretch.len() == words.len() { words } else { stretch.to_vec() }
}

fn longest_stretch<'a, 'b>(words: &'b [&'a str]) -> &'b [&'a str] {
    let characters = |stretch: &&[&str]| stretch.iter().map(|word| word.len()).sum::<usize>();
    words::stretches(words).max_by_key(characters).unwrap_or_default()
}

pub fn classify(text: &str, line: usize) -> LineKind {
    let text = without_side_panel(without_remark(text));
    if text.len() > WIDEST {
        return if text.trim().is_empty() { LineKind::Gap } else { LineKind::Text };
    }
    let words = words::words(text);
    let stretch = longest_stretch(&words);
    let others = if stretch.len() == words.len() { &[] } else { &words[..] };
    let outside = others.iter().filter(|word| !words::is_cells(word) && !stretch.contains(word));
    let is_label = |word: &&str| word.chars().count() <= 2 || word.eq_ignore_ascii_case("row");
    let cells = || stretch.iter().flat_map(|word| word.chars()).filter(|&c| c != '+');
    let count = |sign: char| text.bytes().filter(|&byte| char::from(byte) == sign).count();
    let row = Row {
        text: text.to_owned(),
        line,
        after_gap: false,
        words: stretch.len(),
        characters: cells().count(),
        blanks: ascii_set(cells().filter(|&c| is_blank(c))),
        delimiters: DELIMITERS.map(count).into_iter().fold(0, usize::max),
        bars: count('|') + count('!'),
        has_digits: cells().any(is_digit),
        has_text: outside.clone().nth(2).is_some() || !outside.clone().all(is_label),
        counts_up: cells().eq('1'..='9') || cells().eq('0'..='8'),
    };
    if is_lettered(&words) {
        return LineKind::Row(Row { has_digits: true, ..row });
    }
    let is_table = row.delimiters >= 8 || row.bars >= 3;
    let has_a_cell = || {
        text.split(['\t', ';', ',', '&', '|'])
            .map(Content::of_field)
            .any(|cell| matches!(cell, Content::Given(_)))
    };
    let is_row = match row {
        Row { has_text: true, .. } => {
            (8..=12).contains(&row.characters) || row.words >= 8 || (is_table && has_a_cell())
        }
        Row { has_digits: true, .. } => true,
        _ if text.contains('+') && (row.is_filler() || row.blanks.count_ones() > 1) => false,
        Row { words: 0, .. } => row.delimiters >= FEWEST_DELIMITERS || row.bars >= 2,
        // One kind of blank: a row with no clues, or else a rule.
        _ => {
            row.words >= 8
                || text.contains('0')
                || (row.blanks.count_ones() == 1 && (row.characters == 9 || !row.is_filler()))
        }
    };
    let is_labelled_blanks =
        row.words == 0 && is_table && words.len() <= 2 && words.iter().all(is_label);
    match is_row || is_labelled_blanks {
        true if !text.contains("==") => LineKind::Row(row),
        _ if text.contains(char::is_alphabetic) && !is_rule(text) => LineKind::Text,
        _ => LineKind::Gap,
    }
}

fn without_remark(text: &str) -> &str {
    const SIGNS: AsciiSet = AsciiSet::of("#/<%");
    if text.is_ascii() && SIGNS.count_in(text) == 0 {
        return text;
    }
    let has_border = text.trim_start().starts_with('#');
    let marks = [" # ", "//", "/*", "<-", "←", " % "].into_iter().skip(has_border.into());
    &text[..marks.filter_map(|mark| text.find(mark)).min().unwrap_or(text.len())]
}

/// A game in a terminal has its score and its keys beside the frame.
fn without_side_panel(text: &str) -> &str {
    const FRAME: [char; 2] = ['|', '+'];
    if !text.trim_start().starts_with(FRAME) {
        return text;
    }
    let (framed, panel) = text.split_at(text.rfind(FRAME).map_or(0, |last| last + 1));
    let is_framed = framed.matches(FRAME).count() > 3;
    let has_word = || panel.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    if is_framed && panel.starts_with("  ") && has_word() { framed } else { text }
}

/// Whether the words are a row of a large grid, with letters for digits.
fn is_lettered(words: &[&str]) -> bool {
    let characters = || words.iter().flat_map(|word| word.chars());
    let letters = || characters().filter(|&c| c.is_alphabetic() && !is_blank(c));
    let is_row = || {
        let (count, blanks) = (characters().count(), characters().filter(|&c| is_blank(c)).count());
        let is_even = words.iter().map(|word| word.len()).all_equal();
        let is_symbol = |c: char| is_blank(c) || c.is_digit(26);
        (10..=sized::LONGEST_SIDE).contains(&count)
            && characters().all(is_symbol)
            && letters().map(char::is_uppercase).all_equal()
            && ((is_even && (blanks > 1 || letters().all_unique())) || blanks * 3 > count)
    };
    let are_candidates = |word: &&str| {
        let digits = word.trim_matches(['+', '?']).bytes();
        digits.clone().all(|it| matches!(it, b'1'..=b'9' | b'A'..=b'G')) && digits.is_sorted()
    };
    letters().next().is_some()
        && (is_row() || (words.len() > 9 && words.iter().all(are_candidates)))
}

/// LaTeX's and Markdown's ways to draw a line, which have letters.
fn is_rule(text: &str) -> bool {
    let text = text.trim();
    text.starts_with("\\hline") || text.starts_with("\\cline") || text.contains("----")
}

impl Row {
    /// Whether it has nothing that only a row would have: separators alone, or a line of dashes.
    pub fn is_filler(&self) -> bool {
        !self.has_digits
            && self.blanks & !ascii_set("-_*".chars()) == 0
            && (self.words == 0 || self.blanks != 0)
    }

    /// Whether it has a blank other than `0`, which ordinary numbers do not.
    pub fn has_dots(&self) -> bool {
        self.blanks & !ascii_set("0".chars()) != 0
    }

    /// Whether its cells stand apart, as those of no number or date do.
    pub fn is_spread(&self) -> bool {
        self.words >= 8 || self.delimiters >= SHEET_DELIMITERS || self.bars >= 2
    }

    /// Whether it has about nine cells, by some way of counting.
    pub fn is_about_nine(&self) -> bool {
        let about = |count| (8..=11).contains(&count);
        let is_table = self.delimiters >= SHEET_DELIMITERS || self.bars >= 2;
        about(self.characters) || about(self.words) || (is_table && self.has_digits)
    }

    /// Whether it looks like a row whose blanks are spaces.
    pub fn has_spaces_for_blanks(&self) -> bool {
        self.blanks == 0 && self.text.trim().contains("  ")
    }
}

/// Whether a line next to these rows is something other than one more of them.
pub fn is_aside(line: &Row, rows: &[Row]) -> bool {
    let most =
        |test: &dyn Fn(&Row) -> bool| rows.iter().filter(|it| test(it)).count() * 2 > rows.len();
    let blanks = rows.iter().fold(0, |blanks, row| blanks | row.blanks);
    // Where blanks are spaces, a row may have any number of digits.
    let is_sparse = line.has_digits && blanks == 0 && rows.iter().any(Row::has_spaces_for_blanks);
    let has_wrong_length = !line.is_about_nine() && (!is_sparse || most(&Row::is_about_nine));
    let has_other_blanks =
        line.blanks & !blanks != 0 && line.words < 8 && most(&|it| it.has_digits);
    let is_number =
        line.words == 1 && line.characters != 9 && !line.has_dots() && !line.is_spread();
    let is_code = line.text.contains(['[', '{', '"', '\'', '|']);
    let is_labelled_row = line.has_dots() && most(&|row| row.words == line.words);
    let is_sentence = line.has_text && !is_code && !is_labelled_row && !most(&|it| it.has_text);
    line.is_filler()
        || line.counts_up
        || has_wrong_length
        || has_other_blanks
        || (is_number && !is_sparse)
        || is_sentence
        || (!line.is_spread() && most(&Row::is_spread))
}
