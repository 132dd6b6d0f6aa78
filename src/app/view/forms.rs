//! The two forms that the panel can hold: what to print, and the puzzle's title.

use egui::{Id, Key, TextEdit, Ui};

use super::View;
use super::widgets::{Button, Look, aside, segments, strip};
use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::printing::{PrintForm, Subject};
use crate::logic::Level;
use crate::print::{Paper, PerPage};

const LONGEST_TITLE: usize = 200;

fn choice<T: Copy + PartialEq>(ui: &mut Ui, question: &str, value: &mut T, choices: &[(&str, T)]) {
    ui.push_id(question, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        aside(ui, question);
        let rect = strip(ui, 32.0);
        *value = segments(ui, rect, choices, *value).unwrap_or(*value);
    });
}

/// Whether this is the first of a run of frames in which `name` is asked about.
fn has_just_appeared(ui: &Ui, name: &str) -> bool {
    let pass = ui.ctx().cumulative_pass_nr();
    let last = ui.data_mut(|data| data.get_temp_mut_or(Id::unique(name), None).replace(pass));
    last.is_none_or(|last: u64| last + 1 < pass)
}

impl View<'_> {
    pub(super) fn print_form(&mut self, ui: &mut Ui, before: PrintForm) {
        let mut form = before;
        let mut subjects = vec![
            ("This puzzle", Subject::ThisPuzzle),
            ("The list", Subject::List),
            ("New booklet", Subject::Booklet),
        ];
        subjects.retain(|&(_, subject)| subject != Subject::List || self.app.list().is_some());
        choice(ui, "Print", &mut form.subject, &subjects);
        if form.subject != before.subject {
            form.layout = form.subject.usual_layout(form.layout.paper);
        }
        if form.subject == Subject::Booklet {
            choice(
                ui,
                "Level",
                &mut form.level,
                &Level::ALL.map(|level| (Command::Generate(level).label(), level)),
            );
            choice(
                ui,
                "Puzzles",
                &mut form.booklet_size,
                &[("6", 6), ("12", 12), ("24", 24), ("48", 48), ("96", 96)],
            );
        }
        let per_page =
            [("1", PerPage::One), ("2", PerPage::Two), ("4", PerPage::Four), ("6", PerPage::Six)];
        choice(ui, "On each page", &mut form.layout.per_page, &per_page);
        choice(
            ui,
            "Paper",
            &mut form.layout.paper,
            &[("A4", Paper::A4), ("Letter", Paper::Letter)],
        );
        choice(ui, "Answers", &mut form.layout.answers, &[("None", false), ("At the back", true)]);
        if form != before {
            self.send(Action::FillIn(form));
        }
    }

    pub(super) fn print_controls(&mut self, ui: &mut Ui) {
        let [save, _] = self.button_row(
            ui,
            [
                (Button::new("Save PDF…").look(Look::Chosen), Command::Print.into()),
                (Button::new("Cancel"), Action::EndActivity),
            ],
        );
        if has_just_appeared(ui, "print") {
            save.request_focus();
        }
    }

    pub(super) fn title_form(&mut self, ui: &mut Ui) {
        let (id, is_new) = (Id::unique("title draft"), has_just_appeared(ui, "title"));
        let draft = ui.data(|data| data.get_temp::<String>(id)).filter(|_| !is_new);
        let mut draft = draft.unwrap_or_else(|| self.app.desk.board().title.clone().to_string());
        let label = aside(ui, "The title is saved with the puzzle, and printed under it.");
        let field = TextEdit::singleline(&mut draft)
            .char_limit(LONGEST_TITLE)
            .desired_width(f32::INFINITY)
            .margin(8.0);
        let field = ui.add(field).labelled_by(label.id);
        if is_new {
            field.request_focus();
        }
        let done = Action::Retitle(draft.trim().to_owned());
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            self.send(done.clone());
        }
        self.button_row(
            ui,
            [
                (Button::new("Set the title").look(Look::Chosen), done),
                (Button::new("Cancel"), Action::EndActivity),
            ],
        );
        ui.data_mut(|data| data.insert_temp(id, draft));
    }
}
