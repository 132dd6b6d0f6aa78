//! What the free space holds when there is nothing to report: ways to begin, aids to play, the list.

use egui::{ScrollArea, Ui};

use super::View;
use super::widgets::{Button, GAP, Look, aside, columns, line, scroll_to_row, strip};
use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::examples::EXAMPLES;
use crate::app::list::List;
use crate::app::notice::{counted, grouped};
use crate::game::Mode;

const LINE: f32 = 26.0;
const ROW: f32 = 28.0;

impl View<'_> {
    /// The height that [`Self::offers`] takes in a panel of this height.
    pub(super) fn offers_height(&self, panel: f32) -> f32 {
        let links = if self.links().is_empty() { 0.0 } else { ROW + GAP };
        links + self.app.list().map_or(0.0, |_| ROW + GAP + self.lines_height(panel))
    }

    /// A list's lines take what the card and the pad leave, unless there is news to read.
    fn lines_height(&self, panel: f32) -> f32 {
        let has_news = self.app.notice.as_ref().is_some_and(|notice| !notice.is_a_remark())
            || self.app.verdict().is_some() && self.app.solution().is_none();
        let spare = panel * 0.6 - 270.0;
        if has_news || spare < 2.0 * LINE { 0.0 } else { spare }
    }

    pub(super) fn offers(&mut self, ui: &mut Ui, panel: f32) {
        if let Some((list, index)) = self.app.list() {
            let height = self.lines_height(panel);
            if height > 0.0 {
                ui.scope(|ui| self.list_lines(ui, list, index, height - GAP));
            }
            ui.push_id("arrows", |ui| self.list_arrows(ui, list, index));
        }
        let links = self.links();
        if !links.is_empty() {
            let rect = strip(ui, ROW);
            for (rect, &(text, command)) in columns(rect, links.len(), GAP).zip(&links) {
                let button = Button { text, ..self.button_for(command) }.look(Look::Quiet);
                self.bind(button.at(ui, rect), command);
            }
        }
    }

    fn links(&self) -> Vec<(&'static str, Command)> {
        let walkthrough = ("Walkthrough", Command::Walkthrough);
        match self.app.analysis.grade {
            _ if self.app.solution().is_none() => Vec::new(),
            Some(grade) if self.app.desk.board().is_complete() => {
                vec![walkthrough, ("Another like it", Command::Generate(grade.rating.level()))]
            }
            _ if self.app.desk.mode() == Mode::EnterClues => Vec::new(),
            _ => vec![
                ("Check", Command::Check),
                ("Candidates", Command::FillCandidates),
                walkthrough,
            ],
        }
    }

    pub(super) fn ways_to_begin(&mut self, ui: &mut Ui) {
        aside(
            ui,
            "Or paste a puzzle, or drop a file or a photo on this window. Or try an example:",
        );
        let examples: [_; EXAMPLES.len()] = std::array::from_fn(|index| {
            (Button::new(EXAMPLES[index].0), Action::OpenExample(index))
        });
        self.button_row(ui, examples);
    }

    fn list_arrows(&mut self, ui: &mut Ui, list: &List, current: usize) {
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
    }

    fn list_lines(&mut self, ui: &mut Ui, list: &List, current: usize, height: f32) {
        ui.spacing_mut().item_spacing.y = 2.0;

        let area = ScrollArea::vertical()
            .id_salt("list")
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .max_height(height);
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
