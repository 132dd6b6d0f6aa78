//! A hint or a step in words: the reason, the technique's name, and a chain's numbered lines.

use egui::{Align2, Ui, vec2};

use super::View;
use super::theme::medium;
use super::widgets::{Button, Look, announce, aside, card, paragraph, row};
use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::hint::{Advice, Hint, Lesson, Reader};
use crate::app::notice::Tone;
use crate::app::solving::named;

impl View<'_> {
    pub(super) fn hint(&mut self, ui: &mut Ui, hint: &Hint) {
        let (text, next) = match (&hint.advice, hint.shows_reason) {
            (Advice::Step(lesson), false) => (lesson.explanation.look.clone(), "Show why"),
            (Advice::Step(lesson), true) if lesson.explanation.placement.is_some() => {
                (String::new(), "Place it")
            }
            (Advice::Step(_), true) => (String::new(), "Cross out"),
            (Advice::WrongDigits(_), false) => {
                ("First, a digit that you entered is wrong.".into(), "Show where")
            }
            (Advice::WrongDigits(cells), true) => {
                (format!("Not what the solution has: {}.", named(*cells)), "Erase")
            }
            (Advice::WrongMarks(_), false) => {
                ("First, a cell's centre marks leave out its true digit.".into(), "Show where")
            }
            (Advice::WrongMarks(cells), true) => (
                format!("The true digit is missing from the marks in {}.", named(*cells)),
                "Mark afresh",
            ),
        };
        let lesson = self.app.lesson();
        let tone = if matches!(hint.advice, Advice::Step(_)) { Tone::Calm } else { Tone::Doubt };
        // The buttons come first, so that they stay put from one stage to the next.
        ui.horizontal(|ui| {
            let response = Button::new(next).look(Look::Chosen).add(ui);
            self.on_click(&response, Command::Hint);
            response.on_hover_text("Or press H");
            self.button(ui, Button::new("Close").look(Look::Quiet), Action::EndActivity);
        });
        card(ui, tone, |ui| {
            if hint.leads_on {
                aside(ui, "Crossed out. On towards the next digit:");
            }
            match lesson {
                Some(lesson) => self.reason(ui, lesson),
                None => announce(&paragraph(ui, text)),
            }
        });
        lesson.into_iter().for_each(|lesson| self.chain(ui, lesson));
    }

    /// Plain words first, and the technique's name second.
    pub(super) fn reason(&mut self, ui: &mut Ui, lesson: &Lesson) {
        let (technique, reader) = (lesson.explanation.technique, self.app.reader);
        announce(&paragraph(ui, &lesson.explanation.text));
        let name =
            egui::RichText::new(format!("{}: what is that?", technique.name())).font(medium(13.0));
        let link = ui.add(egui::Link::new(name.color(self.palette.accent)));
        self.on_click(
            &link,
            Action::Read(Reader { shows_technique: !reader.shows_technique, ..reader }),
        );
        if reader.shows_technique {
            aside(ui, technique.about());
        }
    }

    pub(super) fn chain(&mut self, ui: &mut Ui, lesson: &Lesson) {
        let (lines, reader) = (&lesson.explanation.lines, self.app.reader);
        if lines.is_empty() {
            return;
        }
        aside(
            ui,
            "A solid arrow forces a digit, and a dashed one rules it out. Click a line, or press N and B, to follow along.",
        );
        let was_on = ui.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or(ui.scope_id().with("line"), None), reader.line)
        });
        for (index, line) in lines.iter().enumerate() {
            let is_chosen = reader.line == Some(index);
            let response =
                row(ui, &line.text, is_chosen, [if lines.len() < 100 { 32.0 } else { 40.0 }, 8.0]);
            let place = response.rect.min + vec2(9.0, 7.0);
            ui.painter().text(
                place,
                Align2::LEFT_TOP,
                index + 1,
                medium(13.5),
                self.palette.accent,
            );
            self.on_click(
                &response,
                Action::Read(Reader { line: (!is_chosen).then_some(index), ..reader }),
            );
            if is_chosen && was_on != reader.line {
                response.scroll_to_me(None);
            }
        }
    }
}
