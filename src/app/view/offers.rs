//! What the free space holds when there is nothing to report: ways to begin, aids to play, the list.

use egui::{ScrollArea, Ui};

use super::View;
use super::widgets::{Button, Look, aside, line, scroll_to_row};
use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::examples::EXAMPLES;
use crate::app::list::List;
use crate::app::notice::{counted, grouped};
use crate::game::{Board, Mode};

impl View<'_> {
    pub(super) fn offers(&mut self, ui: &mut Ui) {
        let board = self.app.desk.board();
        if *board == Board::default() {
            self.ways_to_begin(ui);
        } else if self.app.desk.mode() == Mode::Play
            && !board.is_complete()
            && self.app.picture_on_show().is_none()
        {
            self.links(ui, &[Command::Check, Command::FillCandidates, Command::Walkthrough]);
        } else if board.is_complete() && board.has_work() && self.app.solution().is_some() {
            self.links(ui, &[Command::Walkthrough, Command::ClearAllButClues]);
        }
        if let Some((list, index)) = self.app.list() {
            self.list(ui, list, index);
        }
    }

    fn ways_to_begin(&mut self, ui: &mut Ui) {
        aside(
            ui,
            "Or paste a puzzle, or drop a file or a photo on this window. Or try an example:",
        );
        ui.horizontal_wrapped(|ui| {
            for (index, (name, _)) in EXAMPLES.iter().enumerate() {
                self.button(ui, Button::new(name).look(Look::Quiet), Action::OpenExample(index));
            }
        });
    }

    fn links(&mut self, ui: &mut Ui, commands: &[Command]) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 0.0);
            for &command in commands {
                self.bind(self.button_for(command).look(Look::Quiet).add(ui), command);
            }
        });
    }

    fn list(&mut self, ui: &mut Ui, list: &List, current: usize) {
        const LINE: f32 = 26.0;
        ui.horizontal(|ui| {
            for (text, command) in [("←", Command::PreviousListed), ("→", Command::NextListed)]
            {
                self.bind(Button { text, ..self.button_for(command) }.add(ui), command);
            }
            let first = if list.truncated { "the first " } else { "" };
            aside(
                ui,
                format!(
                    "Puzzle {} of {first}{}",
                    grouped(current as u64 + 1),
                    grouped(list.len() as u64)
                ),
            );
        });
        ui.spacing_mut().item_spacing.y = 2.0;
        let room = (ui.clip_rect().bottom() - ui.cursor().top() - 6.0).clamp(2.0 * LINE, 600.0);
        let area = ScrollArea::vertical()
            .id_salt("list")
            .auto_shrink([false, true])
            .min_scrolled_height(0.0)
            .max_height(room);
        scroll_to_row(ui, area, current, LINE).show_rows(ui, LINE, list.len(), |ui, rows| {
            for index in rows {
                let title = match list.puzzles.title(index) {
                    "" => format!("Puzzle {}", index + 1),
                    title => format!("{}.  {title}", index + 1),
                };
                let note = match self.app.desk.left_at(&list.place(index)).map(|page| &page.board) {
                    Some(board) if board.is_complete() => "finished".into(),
                    Some(board) if board.has_work() => "begun".into(),
                    _ => counted(list.puzzles.givens()[index].filled().len(), "clue"),
                };
                self.on_click(
                    &line(ui, LINE, &title, &note, index == current),
                    Action::GoToListed(index),
                );
            }
        });
    }
}
