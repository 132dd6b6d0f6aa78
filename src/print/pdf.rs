//! The book: pages of puzzles, then pages of answers.

use krilla::Document;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;

use super::layout::{Layout, MARGIN, Paper};
use super::pen::{Align, BLACK, GREY, Pen, Style};
use super::typeface::{BOLD, REGULAR};
use super::{PrintError, Sheet, check_count};
use crate::cancel::Cancel;

/// The height of the heading on a page of answers.
const HEADING: f32 = 32.0;

/// A vector PDF of the sheets, with the typeface embedded and every digit as text.
pub fn pdf(sheets: &[Sheet], layout: &Layout, cancel: &Cancel) -> Result<Vec<u8>, PrintError> {
    check_count(sheets.len())?;
    let per_page = layout.per_page as usize;
    let is_numbered = sheets.len() > per_page;
    let mut book = Book { document: Document::new(), paper: layout.paper, pages: 0, is_numbered };

    let slots = layout.paper.slots(per_page, 0.0);
    for sheets in sheets.chunks(per_page) {
        cancel.check()?;
        book.add_page(|pen| {
            for (sheet, &slot) in sheets.iter().zip(&slots) {
                pen.grid(slot, &sheet.givens, &sheet.givens);
                pen.caption(slot, &sheet.title, sheet.level.as_deref().unwrap_or_default());
            }
        });
    }

    let answer = |(index, sheet): (usize, &Sheet)| Some((index, sheet.solution?));
    let answers: Vec<_> =
        sheets.iter().enumerate().filter(|_| layout.answers).filter_map(answer).collect();
    let slots = layout.paper.slots(if answers.len() <= 6 { 6 } else { 12 }, HEADING);
    for answers in answers.chunks(slots.len()) {
        cancel.check()?;
        book.add_page(|pen| {
            let style = Style { face: &BOLD, size: 16.0, lightness: BLACK };
            pen.text("Answers", style, Align::LEFT, slots[0].left, MARGIN + style.size);
            for (&(index, solution), &slot) in answers.iter().zip(&slots) {
                // Titles may repeat, so an answer also says where its puzzle is.
                let page = is_numbered.then(|| format!("page {}", index / per_page + 1));
                pen.grid(slot, &sheets[index].givens, &solution);
                pen.caption(slot, &sheets[index].title, &page.unwrap_or_default());
            }
        });
    }

    book.document.set_metadata(Metadata::new().title(title(sheets)).creator("ninefold".into()));
    book.document.finish().map_err(|error| PrintError::Pdf(error.to_string()))
}

/// What a viewer shows in its title bar.
fn title(sheets: &[Sheet]) -> String {
    match sheets {
        [only] => {
            only.title.chars().filter(|character| !character.is_control()).take(200).collect()
        }
        _ => format!("{} Sudoku puzzles", sheets.len()),
    }
}

struct Book {
    document: Document,
    paper: Paper,
    pages: usize,
    is_numbered: bool,
}

impl Book {
    fn add_page(&mut self, draw: impl FnOnce(&mut Pen)) {
        let (width, height) = self.paper.size();
        let settings = PageSettings::from_wh(width, height).expect("paper has a size");
        let mut page = self.document.start_page_with(settings);
        let mut pen = Pen(page.surface());
        draw(&mut pen);
        self.pages += 1;
        if self.is_numbered {
            let style = Style { face: &REGULAR, size: 9.0, lightness: GREY };
            pen.text(&self.pages.to_string(), style, Align::CENTRE, width / 2.0, height - 28.0);
        }
    }
}
