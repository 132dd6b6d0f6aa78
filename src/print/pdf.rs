//! The book: pages of puzzles, then pages of answers.

use pdf_writer::{Rect, Ref, TextStr};

use super::file::PdfFile;
use super::fonts::Font;
use super::layout::{Layout, MARGIN, Paper, Place};
use super::pen::{Align, Pen};
use super::text::can_set;
use super::{PrintError, Sheet, check_count, note};
use crate::cancel::Cancel;
use crate::draw::Weight;
use crate::game::{Board, Edit};

/// The height of a page's heading, and the size of its type.
const HEADING: f64 = 32.0;
const HEADING_SIZE: f64 = 16.0;

/// A vector PDF of the sheets, with the typeface embedded and every digit as text. A `title` that
/// is not blank heads each page of puzzles.
pub fn pdf(
    sheets: &[Sheet],
    title: &str,
    layout: &Layout,
    cancel: &Cancel,
) -> Result<Vec<u8>, PrintError> {
    check_count(sheets.len())?;
    let per_page = layout.per_page as usize;
    let is_numbered = sheets.len() > per_page;
    let mut book = Book::new(layout.paper, is_numbered);

    let heading = Some(title).filter(|title| can_set(title));
    let top = heading.map_or(0.0, |_| HEADING);
    for sheets in sheets.chunks(per_page) {
        cancel.check()?;
        let notes: Vec<&str> = sheets.iter().map(|sheet| &*sheet.note).collect();
        let places = note::places(layout.paper, per_page, top, &notes);
        book.add_page(heading, |pen| {
            for (sheet, (place, note)) in sheets.iter().zip(places) {
                pen.board(place, sheet.puzzle.clone().into());
                pen.caption(place, &sheet.title, &sheet.label);
                pen.note(place, &note);
            }
        });
    }

    let answer = |(index, sheet): (usize, &Sheet)| Some((index, sheet.solution?));
    let answers: Vec<_> =
        sheets.iter().enumerate().filter(|_| layout.answers).filter_map(answer).collect();
    let needs_room =
        |sheet: &Sheet| sheet.puzzle.size().side() > 9 || !sheet.puzzle.geometry.cages().is_empty();
    let places = layout.paper.places(
        if answers.len() <= 6 || sheets.iter().any(needs_room) { 6 } else { 12 },
        HEADING,
        0.0,
    );
    for answers in answers.chunks(places.len()) {
        cancel.check()?;
        book.add_page(Some("Answers"), |pen| {
            for (&(index, solution), &place) in answers.iter().zip(&places) {
                // Titles may repeat, so an answer also says where its puzzle is.
                let page = is_numbered.then(|| format!("page {}", index / per_page + 1));
                let board = Board::from(sheets[index].puzzle.clone());
                pen.board(place, board.edited(&Edit::Reveal(solution.filled(), solution)));
                pen.caption(place, &sheets[index].title, &page.unwrap_or_default());
            }
        });
    }

    // What a viewer shows in its title bar.
    let name = match sheets {
        _ if !title.trim().is_empty() => title,
        [only] => &only.title,
        _ => &format!("{} Sudoku puzzles", sheets.len()),
    };
    let name: String = name.chars().filter(|character| !character.is_control()).take(200).collect();
    book.finish(&name)
}

/// Where the grids go on the first page.
pub fn first_places(sheets: &[Sheet], title: &str, layout: &Layout) -> Vec<Place> {
    let (per_page, top) = (layout.per_page as usize, if can_set(title) { HEADING } else { 0.0 });
    let notes: Vec<&str> = sheets.iter().take(per_page).map(|sheet| &*sheet.note).collect();
    note::places(layout.paper, per_page, top, &notes).into_iter().map(|(place, _)| place).collect()
}

struct Book {
    file: PdfFile,
    /// The object that lists the pages.
    root: Ref,
    pages: Vec<Ref>,
    fonts: [Font; 3],
    paper: Paper,
    is_numbered: bool,
}

impl Book {
    fn new(paper: Paper, is_numbered: bool) -> Self {
        let mut file = PdfFile::new();
        let fonts = Weight::ALL.map(|weight| Font::new(weight, file.next_id()));
        Self { root: file.next_id(), file, pages: Vec::new(), fonts, paper, is_numbered }
    }

    fn add_page(&mut self, heading: Option<&str>, draw: impl FnOnce(&mut Pen)) {
        let (width, height) = self.paper.size();
        let (mut pen, room) = (Pen::new(&mut self.fonts, height), width - 2.0 * MARGIN);
        if let Some(heading) = heading {
            pen.line(
                heading,
                (Weight::Bold, HEADING_SIZE),
                Align::CENTRE,
                (width / 2.0, MARGIN + HEADING_SIZE),
                room,
            );
        }
        draw(&mut pen);
        let [id, contents] = [(); 2].map(|()| self.file.next_id());
        self.pages.push(id);
        if self.is_numbered {
            pen.line(
                &self.pages.len().to_string(),
                (Weight::Regular, 9.0),
                Align::CENTRE,
                (width / 2.0, height - 28.0),
                room,
            );
        }
        self.file.add_stream(contents, &pen.finish(), None);
        let mut page = self.file.pdf.page(id);
        page.parent(self.root).contents(contents);
        page.media_box(Rect::new(0.0, 0.0, width as f32, height as f32));
        let used = self.fonts.iter().filter(|font| font.is_used());
        page.resources().fonts().pairs(used.map(|font| (font.key(), font.id)));
    }

    fn finish(mut self, title: &str) -> Result<Vec<u8>, PrintError> {
        for font in self.fonts.iter().filter(|font| font.is_used()) {
            font.write(&mut self.file)?;
        }
        let ([catalog, info], mut pdf) = ([(); 2].map(|()| self.file.next_id()), self.file.pdf);
        pdf.pages(self.root).count(self.pages.len() as i32).kids(self.pages);
        pdf.catalog(catalog).pages(self.root);
        pdf.document_info(info).title(TextStr(title)).creator(TextStr("ninefold"));
        Ok(pdf.finish())
    }
}
