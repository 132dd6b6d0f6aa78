//! The list that the puzzle came from: its lines, and the arrows that leaf through it.

use egui::Ui;

use crate::app::activity::Context;
use crate::app::command::Command;
use crate::app::files::ListAction;
use crate::app::widgets::{self, Controls, aside};
use crate::app::words::{counted, grouped, level_name, one_line};

pub fn arrows(ui: &mut Ui, Context { session, files }: Context, controls: &mut Controls) {
    let Some((list, current)) = files.lists().of(session.workspace().document()) else { return };
    ui.horizontal(|ui| {
        for command in [Command::PreviousListed, Command::NextListed] {
            let (_, rect) = ui.allocate_space(egui::vec2(38.0, controls.card_row_height()));
            controls.command_at(ui, rect, command, widgets::Look::Plain);
        }
        let first = if list.truncated { "the first " } else { "" };
        let [number, length] = [current + 1, list.len()].map(|it| grouped(it as u64));
        aside(ui, format!("Puzzle {number} of {first}{length}"));
    });
}

pub fn lines(ui: &mut Ui, Context { session, files }: Context, controls: &mut Controls) {
    let Some((list, current)) = files.lists().of(session.workspace().document()) else { return };
    let mut unrated = Vec::new();
    let clicked = widgets::lines(ui, list.len(), current, |index| {
        let title = match list.puzzles.title(index) {
            "" => format!("Puzzle {}", index + 1),
            title => format!("{}.  {}", index + 1, one_line(title)),
        };
        let place = list.place(index);
        let progress = files.my_puzzles().progress_at(&place);
        let progress = progress.map_or(String::new(), |it| format!("{it}  ·  "));
        let level = match files.lists().level(list, index) {
            Some(Some(level)) => level_name(level).into(),
            Some(None) => "not one solution".into(),
            None => {
                unrated.push(index);
                counted(place.board.givens.filled().len(), "clue")
            }
        };
        (title, format!("{progress}{level}"))
    });
    clicked.into_iter().for_each(|index| controls.send(ListAction::GoTo(index)));
    if let (Some(&first), Some(&last)) = (unrated.first(), unrated.last())
        && !files.lists().is_rating(list, first..=last)
    {
        controls.send(ListAction::Rate(first..=last));
    }
}
