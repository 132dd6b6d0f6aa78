//! The controls at the foot of the panel: Solve and the pad, unless an activity needs its own.

use egui::{Rect, Ui, vec2};

use super::View;
use super::theme::regular;
use super::widgets::{Button, GAP, Look, centred, columns, strip};
use crate::app::action::Action;
use crate::app::activity::Activity;
use crate::app::command::Command;
use crate::app::editing::Tool;
use crate::app::keys::BoardKey;
use crate::game::{COLOURS, Layer, Mode};
use crate::grid::Digit;

impl View<'_> {
    pub(super) fn controls(&mut self, ui: &mut Ui) {
        match &self.app.activity {
            Activity::Watch(watch) => self.watch_controls(ui, watch),
            Activity::Walkthrough(walkthrough) => self.walkthrough_controls(ui, walkthrough),
            Activity::Corners(_) => self.corner_controls(ui),
            Activity::Print(_) => self.print_controls(ui),
            _ => self.pad(ui),
        }
    }

    fn pad(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = GAP;
        let row = ((ui.available_height() - 5.0 * GAP - 2.0) / 6.2).floor();
        let solve = Button { size: 16.0, ..self.button_for(Command::Solve) }.look(Look::Primary);
        let rect = strip(ui, ui.available_height() - 5.0 * (row + GAP) - 2.0);
        self.bind(solve.at(ui, rect), Command::Solve);
        let rect = strip(ui, row);
        for (rect, command) in
            columns(rect, 3, GAP).zip([Command::Hint, Command::Reveal, Command::Watch])
        {
            self.bind(self.button_for(command).at(ui, rect), command);
        }
        ui.add_space(2.0);

        let is_playing = self.app.desk.mode() == Mode::Play;
        let rows: [Vec<Rect>; 4] = std::array::from_fn(|_| {
            columns(strip(ui, row), 3 + usize::from(is_playing), GAP).collect()
        });
        for digit in Digit::all() {
            self.digit_key(ui, rows[digit.index() / 3][digit.index() % 3], digit);
        }
        self.bind(self.button_for(Command::Undo).at(ui, rows[3][0]), Command::Undo);
        self.bind(self.button_for(Command::Redo).at(ui, rows[3][1]), Command::Redo);
        // Among the clues it moves on, as a digit does, so the mouse never has to leave the pad.
        let (erase, key) =
            if is_playing { ("Erase", BoardKey::Delete) } else { ("Blank", BoardKey::Zero) };
        self.on_click(&Button::new(erase).at(ui, rows[3][2]), Action::Key(key));
        for (row, (name, tool)) in rows.iter().zip(Tool::ALL).filter(|_| is_playing) {
            let look = if tool == self.app.tool { Look::Chosen } else { Look::Plain };
            let response = Button { size: 12.5, ..Button::new(name) }.look(look).at(ui, row[3]);
            self.on_click(&response, Action::UseTool(tool));
        }
    }

    fn digit_key(&mut self, ui: &Ui, rect: Rect, digit: Digit) {
        let tool = (self.app.desk.mode() == Mode::Play).then_some(self.app.tool);
        let text = digit.to_string();
        let size = match tool {
            None | Some(Tool::Digit) => (rect.height() * 0.5).round(),
            Some(Tool::Mark(_)) => 13.0,
        };
        let button = Button { size, ..Button::new(&text) };
        let response = match tool {
            Some(Tool::Mark(Layer::Colour)) => {
                let response = Button { name: COLOURS[digit].0, text: "", ..button }.at(ui, rect);
                ui.painter().rect_filled(rect.shrink(4.0), 6.0, self.palette.cell_colour(digit));
                centred(ui.painter(), rect.center(), digit, regular(size), self.palette.ink);
                response
            }
            Some(_) => {
                let left =
                    9_usize.saturating_sub(self.app.desk.board().shown().cells_with(digit).len());
                let response = button.at(ui, rect);
                let count = if left == 0 { "✓".into() } else { left.to_string() };
                centred(
                    ui.painter(),
                    rect.right_top() + vec2(-10.0, 10.0),
                    count,
                    regular(10.5),
                    self.palette.soft_ink,
                );
                ui.ctx().accesskit_node_builder(response.id, |node| {
                    node.set_description(format!("{left} left"))
                });
                response.on_hover_text(format!("{left} left to place"))
            }
            None => button.at(ui, rect),
        };
        self.on_click(&response, Action::Key(BoardKey::Digit { value: digit.get(), layer: None }));
    }
}
