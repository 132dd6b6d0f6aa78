//! Choosing what to print, and making the PDF.

mod page;

use std::sync::Arc;

use egui::Ui;

use super::contract::{Activity, Context, Turn};
use super::recipe::{choose_level, choose_recipe};
use crate::app::action::{Action, ActivityAction};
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
use crate::draw::Scene;
use crate::format::Puzzles;
use crate::game::{Board, random_number};
use crate::generate::Recipe;
use crate::logic::Level;
use crate::print::{self, Booklet, Layout, Paper, PerPage, Sheet};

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
    /// The booklet's, so that the page on show is the one that prints.
    seed: u64,
    first_page: Vec<Sheet>,
}

struct FirstPage(Vec<Sheet>);

impl ActivityAction for FirstPage {}

/// The form, filled in anew.
impl ActivityAction for PrintForm {}

pub fn begin(
    _: Command,
    context @ Context { session, files }: Context,
    out: &mut Outbox,
) -> Option<Box<dyn Activity>> {
    let subject =
        if session.board().puzzle().is_blank() { Subject::Booklet } else { Subject::ThisPuzzle };
    let paper = if files.settings().letter_paper { Paper::Letter } else { Paper::A4 };
    let recipe = Recipe::of(session.board().rules());
    let booklet = Booklet { recipe, easiest: Level::Easy, hardest: Level::Medium, count: 12 };
    let mut form = PrintForm {
        subject,
        title: String::new(),
        booklet,
        layout: usual_layout(subject, paper),
        seed: random_number(),
        first_page: Vec::new(),
    };
    form.lay_out_first_page(context, out);
    Some(Box::new(form))
}

fn usual_layout(subject: Subject, paper: Paper) -> Layout {
    match subject {
        Subject::ThisPuzzle => Layout { per_page: PerPage::One, paper, answers: false },
        Subject::List | Subject::Booklet => {
            Layout { per_page: PerPage::Four, paper, answers: true }
        }
    }
}

fn list_of(Context { session, files }: Context) -> Option<Arc<Puzzles>> {
    files.lists().of(session.workspace().document()).map(|(list, _)| list.puzzles.clone())
}

impl PrintForm {
    fn heading(&self) -> &str {
        if self.subject == Subject::ThisPuzzle { "" } else { &self.title }
    }

    /// No more than the first `most`.
    fn sheets(
        &self,
        most: usize,
        board: Board,
        list: Option<Arc<Puzzles>>,
        cancel: &Cancel,
    ) -> anyhow::Result<Vec<Sheet>> {
        let boards = match (self.subject, list) {
            (Subject::List, Some(list)) => {
                (0..list.len().min(most)).map(|index| list.board(index)).collect()
            }
            (Subject::Booklet, _) => self.booklet.boards(most, self.seed, cancel)?,
            _ => vec![board],
        };
        Ok(print::sheets(&boards, cancel)?)
    }

    fn pdf(
        &self,
        board: Board,
        list: Option<Arc<Puzzles>>,
        cancel: &Cancel,
    ) -> anyhow::Result<Vec<u8>> {
        let sheets = self.sheets(print::MOST_PUZZLES + 1, board, list, cancel)?;
        Ok(print::pdf(&sheets, self.heading(), &self.layout, cancel)?)
    }

    fn lay_out_first_page(&mut self, context: Context, out: &mut Outbox) {
        self.first_page.clear();
        let (form, board, list) = (self.clone(), context.session.board().clone(), list_of(context));
        out.start(Kind::Activity, move |job| {
            // A lone sheet is captioned "Sudoku", and the first of several "Puzzle 1".
            let most = (form.layout.per_page as usize).max(2);
            Ok(FirstPage(form.sheets(most, board, list, &job.cancel).unwrap_or_default()))
        });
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
        context @ Context { session, .. }: Context,
        out: &mut Outbox,
    ) -> Option<Action> {
        if !action.is(Command::Print) {
            let action = action.offer(|FirstPage(sheets)| self.first_page = sheets)?;
            return action.offer(|form: Self| {
                let puzzles = |it: &Self| (it.subject, it.booklet, it.layout.per_page);
                let has_other_puzzles = puzzles(&form) != puzzles(self);
                *self = Self { first_page: std::mem::take(&mut self.first_page), ..form };
                if has_other_puzzles {
                    self.lay_out_first_page(context, out);
                }
            });
        }
        let (form, board, is_letter) =
            (self.clone(), session.board().clone(), self.layout.paper == Paper::Letter);
        let list = list_of(context);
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

    fn draw_stage(&self, ui: &mut Ui, _: &Scene, _: &mut Controls) {
        page::draw(ui, &self.first_page, self.heading(), &self.layout);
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
