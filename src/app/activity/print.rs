//! Choosing what to print, and making the PDF.

use std::sync::Arc;

use egui::Ui;

use super::contract::{Activity, Context, Turn};
use super::recipe::{choose_level, choose_recipe};
use crate::app::action::{Action, PartAction};
use crate::app::command::Command;
use crate::app::files::{ChangeSettings, Contents, SaveAction};
use crate::app::jobs::Kind;
use crate::app::notice::{Notice, Tone};
use crate::app::outbox::Outbox;
use crate::app::widgets::{
    Button, Controls, Look, announce, aside, card, choice, has_just_appeared, paragraph, scrolling,
    title_field, with_foot,
};
use crate::cancel::Cancel;
use crate::format::Puzzles;
use crate::game::{Board, random_number};
use crate::generate::Recipe;
use crate::logic::Level;
use crate::print::{self, Booklet, Layout, Paper, PerPage};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    ThisPuzzle,
    List,
    Booklet,
}

#[derive(Clone, PartialEq)]
struct PrintForm {
    subject: Subject,
    title: String,
    booklet: Booklet,
    layout: Layout,
}

/// The form, filled in anew.
impl PartAction for PrintForm {}

pub fn begin(
    _: Command,
    Context { session, files }: Context,
    _: &mut Outbox,
) -> Option<Box<dyn Activity>> {
    let subject =
        if session.board().puzzle().is_blank() { Subject::Booklet } else { Subject::ThisPuzzle };
    let paper = if files.settings().letter_paper { Paper::Letter } else { Paper::A4 };
    let recipe = Recipe::of(session.board().rules());
    let booklet = Booklet { recipe, easiest: Level::Easy, hardest: Level::Medium, count: 12 };
    Some(Box::new(PrintForm {
        subject,
        title: String::new(),
        booklet,
        layout: usual_layout(subject, paper),
    }))
}

fn usual_layout(subject: Subject, paper: Paper) -> Layout {
    match subject {
        Subject::ThisPuzzle => Layout { per_page: PerPage::One, paper, answers: false },
        Subject::List | Subject::Booklet => {
            Layout { per_page: PerPage::Four, paper, answers: true }
        }
    }
}

impl PrintForm {
    fn pdf(
        &self,
        board: Board,
        list: Option<Arc<Puzzles>>,
        cancel: &Cancel,
    ) -> anyhow::Result<Vec<u8>> {
        let boards = match (self.subject, list) {
            (Subject::List, Some(list)) => (0..list.len().min(print::MOST_PUZZLES + 1))
                .map(|index| list.board(index))
                .collect(),
            (Subject::Booklet, _) => self.booklet.boards(random_number(), cancel)?,
            _ => vec![board],
        };
        let title = if self.subject == Subject::ThisPuzzle { "" } else { &self.title };
        Ok(print::pdf(&print::sheets(&boards, cancel)?, title, &self.layout, cancel)?)
    }

    fn fill_in(&mut self, ui: &mut Ui, has_list: bool) {
        let before = self.subject;
        let mut subjects = vec![
            ("This puzzle", Subject::ThisPuzzle),
            ("The list", Subject::List),
            ("New booklet", Subject::Booklet),
        ];
        subjects.retain(|&(_, subject)| subject != Subject::List || has_list);
        choice(ui, "Print", &mut self.subject, &subjects);
        if self.subject != before {
            self.layout = usual_layout(self.subject, self.layout.paper);
        }
        if self.subject != Subject::ThisPuzzle {
            ui.add(title_field(&mut self.title).hint_text("A title for the top of each page"));
        }
        if self.subject == Subject::Booklet {
            fill_in_booklet(ui, &mut self.booklet);
        }
        let per_page =
            [("1", PerPage::One), ("2", PerPage::Two), ("4", PerPage::Four), ("6", PerPage::Six)];
        choice(ui, "On each page", &mut self.layout.per_page, &per_page);
        ui.columns_const(|[left, right]| {
            choice(
                left,
                "Paper",
                &mut self.layout.paper,
                &[("A4", Paper::A4), ("Letter", Paper::Letter)],
            );
            choice(
                right,
                "Answers at the back",
                &mut self.layout.answers,
                &[("No", false), ("Yes", true)],
            );
        });
    }
}

fn fill_in_booklet(ui: &mut Ui, booklet: &mut Booklet) {
    ui.horizontal(|ui| {
        ui.set_min_height(28.0);
        let label = aside(ui, "Number of puzzles");
        let count =
            egui::DragValue::new(&mut booklet.count).range(1..=print::MOST_PUZZLES).speed(0.2);
        ui.add(count).labelled_by(label.id);
    });
    choose_level(ui, "From", &mut booklet.easiest);
    booklet.hardest = booklet.hardest.max(booklet.easiest);
    choose_level(ui, "Rising to", &mut booklet.hardest);
    booklet.easiest = booklet.easiest.min(booklet.hardest);
    choose_recipe(ui, &mut booklet.recipe);
    if let Err(why) = booklet.check() {
        card(ui, Tone::Doubt, |ui| announce(&paragraph(ui, why.to_string())));
    }
}

impl Activity for PrintForm {
    fn command(&self) -> Command {
        Command::Print
    }

    /// A second Ctrl+P goes ahead with the choices on show.
    fn receive(
        &mut self,
        action: Action,
        Context { session, files }: Context,
        out: &mut Outbox,
    ) -> Option<Action> {
        if !action.is(Command::Print) {
            return action.offer(|form| *self = form);
        }
        let (form, board, is_letter) =
            (self.clone(), session.board().clone(), self.layout.paper == Paper::Letter);
        let list =
            files.lists().of(session.workspace().document()).map(|(list, _)| list.puzzles.clone());
        out.send(ChangeSettings::new(move |settings| settings.letter_paper = is_letter));
        out.send(Turn::Close);
        out.start::<Action>(Kind::Render, move |job| {
            Ok(match form.pdf(board, list, &job.cancel) {
                Ok(bytes) => SaveAction::AskWhere(Contents::Bytes("pdf", bytes.into())).into(),
                Err(error) => Notice::bad(error.to_string()).into(),
            })
        });
        None
    }

    fn draw(&self, ui: &mut Ui, _: Context, controls: &mut Controls) {
        let mut form = self.clone();
        let (mut body, mut foot) = with_foot(ui, controls.row_height());
        scrolling(&mut body, (), |ui| form.fill_in(ui, controls.situation.listed.is_some()));
        if form != *self {
            controls.send(form);
        }
        let can_be_made = self.subject != Subject::Booklet || self.booklet.check().is_ok();
        let [save, _] = controls.row(
            &mut foot,
            [
                (
                    Button::new("Save PDF…").look(Look::Chosen).enabled(can_be_made),
                    Command::Print.into(),
                ),
                (Button::new("Cancel"), Turn::Close.into()),
            ],
        );
        if has_just_appeared(ui, "print") {
            save.request_focus();
        }
    }
}
