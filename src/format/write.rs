//! A board as text for other programs and for people.

use itertools::Itertools;

use super::content::digit_text;
use super::own::json_board::JsonBoard;
use super::programs;
use crate::game::Board;
use crate::grid::{Cell, Digit, Grid, Size, SizedGrid};
use crate::rules::{Regions, Rule, Rules};

/// The forms of "Copy as".
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Form {
    /// The clues, a character a cell.
    Line,
    /// The clues as a drawn grid.
    Grid,
    /// Every cell's digit or candidates, as forums write them.
    PencilMarks,
    /// The clues between tabs, which a spreadsheet pastes as rows of cells.
    Spreadsheet,
    /// The JSON board: rules, clues, entries and marks.
    Json,
    /// The rules, clues and note as a link that opens in SudokuPad.
    SudokuPad,
}

impl Form {
    /// Whether it keeps every rule.
    pub fn fits(self, rules: &Rules) -> bool {
        self.lost_rules(rules).is_empty()
    }

    /// The names of the rules that it has no way to write.
    pub fn lost_rules(self, rules: &Rules) -> Vec<&'static str> {
        let mut lost = rules.variant_names();
        match self {
            Self::Json => lost.clear(),
            Self::SudokuPad => lost.retain(|&name| {
                let is_lost =
                    |rule: &Rule| rule.kind.variant == name && !programs::can_link(rule.kind);
                rules.list().iter().any(is_lost) || (name == "jigsaw" && !rules.is_finished())
            }),
            Self::Grid | Self::PencilMarks => {}
            Self::Line | Self::Spreadsheet => {
                let is_usual = rules.regions == Rules::plain(rules.size).regions;
                lost.extend((!is_usual && !rules.is_jigsaw()).then_some("box shape"));
            }
        }
        lost
    }
}

/// The board in that form, less any rule that the form does not [fit](Form::fits). The forms of
/// several lines end with a newline.
pub fn write(board: &Board, form: Form) -> String {
    let size = board.size();
    match form {
        Form::Line => board.givens.to_string(),
        Form::Grid => drawn(board),
        Form::PencilMarks => pencil_marks(board),
        Form::Spreadsheet => {
            let field = |cell| board.givens[cell].map(Digit::to_char).into_iter().collect();
            rows(size, field).iter().map(|row| row.join("\t") + "\n").collect()
        }
        Form::Json => {
            let mut text = Vec::new();
            super::push_json(&mut text, &JsonBoard::from(board)).expect("its keys are strings");
            String::from_utf8(text).expect("JSON is UTF-8")
        }
        Form::SudokuPad => programs::link(board),
    }
}

/// Appends the grid as a line, fast enough for lists of millions.
#[inline]
pub fn push_line(text: &mut Vec<u8>, grid: &Grid) {
    let values = grid.values();
    // Arithmetic with no branch, which compiles to a few vector instructions.
    let character = |index: usize| values[index] + b'.' + values[index].min(1) * (b'0' - b'.');
    text.extend_from_slice(&std::array::from_fn::<u8, 81, _>(character));
}

/// [`push_line`] for a grid of any size.
pub fn push_sized_line(text: &mut Vec<u8>, grid: &SizedGrid) {
    let character = |cell| grid[cell].map_or(b'.', |digit: Digit| digit.to_char() as u8);
    text.extend(grid.size().in_reading_order().map(character));
}

fn rows(size: Size, text_of: impl Fn(Cell) -> String) -> Vec<Vec<String>> {
    let row = |row| (0..size.side()).map(|column| text_of(Cell::at(row, column))).collect();
    (0..size.side()).map(row).collect()
}

/// A box's width and height. A jigsaw is drawn as one box.
fn box_shape(rules: &Rules) -> (usize, usize) {
    match rules.regions {
        Regions::Boxes { width, height } => (width, height),
        Regions::Jigsaw(_) => (rules.size.side(), rules.size.side()),
    }
}

fn boxed(row: &[String], width: usize) -> String {
    row.chunks(width).map(|cells| cells.join(" ")).join(" | ")
}

fn drawn(board: &Board) -> String {
    let (width, height) = box_shape(board.rules());
    let text_of = |cell| board.givens[cell].map_or('.', Digit::to_char).to_string();
    let rows = rows(board.size(), text_of).iter().map(|it| boxed(it, width) + "\n").collect_vec();
    let under = |character| match character {
        '|' => '+',
        '\n' => '\n',
        _ => '-',
    };
    rows.chunks(height)
        .map(<[String]>::concat)
        .join(&rows[0].chars().map(under).collect::<String>())
}

fn pencil_marks(board: &Board) -> String {
    let (shown, (width, height)) = (board.shown(), box_shape(board.rules()));
    let text_of = |cell| {
        let choices = [board.marks(cell), board.geometry.candidates(&shown, cell)];
        let marks = choices.into_iter().find(|marks| !marks.is_empty());
        match (board.givens[cell], shown[cell], marks) {
            (Some(given), ..) => given.to_char().to_string(),
            (None, Some(entry), _) => format!("+{}", entry.to_char()),
            // A lone digit would read back as a clue.
            (.., Some(marks)) if marks.len() == 1 => format!("{}?", digit_text(marks)),
            (.., Some(marks)) => digit_text(marks),
            (.., None) => "?".to_owned(),
        }
    };
    let rows = rows(board.size(), text_of);
    let widest = |column: usize| rows.iter().map(|row| row[column].len()).max();
    let widths = (0..rows.len()).filter_map(widest).collect_vec();
    let rule = widths.chunks(width).map(|it| "-".repeat(it.iter().sum::<usize>() + width + 1));
    let rule = format!("+{}+\n", rule.format("+"));
    let line = |row: &Vec<String>| {
        let padded = row.iter().zip(&widths).map(|(text, &width)| format!("{text:width$}"));
        format!("| {} |\n", boxed(&padded.collect_vec(), width))
    };
    let mut bands = rows.chunks(height).map(|band| band.iter().map(line).join(""));
    format!("{rule}{}{rule}", bands.join(&rule))
}
