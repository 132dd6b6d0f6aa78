//! The typo finder's part of the panel: suspects to point at and apply.

use egui::{Align2, Frame, Margin, Response, Stroke, Ui, pos2, vec2};

use super::View;
use super::theme::medium;
use super::widgets::{Button, Look, ROUNDING, aside, badge, row};
use crate::app::action::Action;
use crate::app::solving::named;
use crate::diagnose::{Diagnosis, Repair, Suspect};
use crate::grid::CellSet;

const FIRST_LISTED: usize = 3;
const BADGE_ROOM: f32 = 36.0;

pub fn letters() -> impl Iterator<Item = char> {
    'A'..='Z'
}

impl View<'_> {
    pub(super) fn listed_suspects<'d>(&self, diagnosis: &'d Diagnosis) -> &'d [Suspect] {
        let most = if self.app.analysis.lists_all_suspects { usize::MAX } else { FIRST_LISTED };
        &diagnosis.suspects[..diagnosis.suspects.len().min(most)]
    }

    pub(super) fn diagnosis(&mut self, ui: &mut Ui, diagnosis: &Diagnosis) {
        if let Some(twin) = &diagnosis.symmetric_twin {
            let board = self.app.desk.board();
            // Only a typist puts a clue in the next cell.
            let is_as_pictured = self
                .app
                .comparison()
                .is_some_and(|it| it.reading.givens == board.givens.classic().unwrap_or_default());
            if !is_as_pictured && (!board.has_work() || board.is_complete()) {
                aside(ui, diagnosis.summary().unwrap_or_default());
                self.offer(&Button::new("Move it").look(Look::Quiet).add(ui), twin);
            }
        } else if let Some(fault) = diagnosis.fault {
            aside(ui, fault.to_string());
        }
        let listed = self.listed_suspects(diagnosis);
        if listed.is_empty() {
            return;
        }
        aside(ui, "Check these against the paper. Each change gives exactly one solution.");
        let mut letters = letters();
        for (index, suspect) in listed.iter().enumerate() {
            let row = ui.push_id(index, |ui| self.suspect(ui, suspect)).response.rect;
            if let Some(letter) = letters.next() {
                badge(ui, row.min + vec2(18.0, 16.0), 9.5, letter);
            }
        }
        let more = diagnosis.suspects.len() - listed.len();
        if more > 0 {
            self.button(
                ui,
                Button::new(&format!("Show {more} less likely")).look(Look::Quiet),
                Action::ListAllSuspects,
            );
        }
    }

    /// The status card has room for the first clash only.
    pub(super) fn further_clashes(&self, ui: &mut Ui) {
        let givens = self.app.desk.board().givens;
        let first: CellSet = givens
            .classic()
            .unwrap_or_default()
            .clashes()
            .take(1)
            .flat_map(|clash| clash.cells())
            .collect();
        let others = givens.classic().unwrap_or_default().clashing_cells() - first;
        if !others.is_empty() {
            aside(ui, format!("These clash too: {}.", named(others)));
        }
    }

    fn suspect(&mut self, ui: &mut Ui, suspect: &Suspect) {
        let [first, second, ..] = &suspect.repairs[..] else {
            let apply_room = if self.is_compact { 4.0 } else { 50.0 };
            let response = row(ui, &suspect.label, false, [BADGE_ROOM, apply_room]);
            if !self.is_compact {
                let place = pos2(response.rect.right() - 10.0, response.rect.center().y);
                ui.painter().text(
                    place,
                    Align2::RIGHT_CENTER,
                    "Apply",
                    medium(13.5),
                    self.palette.accent,
                );
            }
            let only = &suspect.repairs[0];
            // The label says all there is to say of a change to one cell.
            let is_simple =
                only.puzzle.givens.differences(&self.app.desk.board().givens).len() == 1;
            return self.offer(
                &if is_simple { response } else { response.on_hover_text(&only.text) },
                only,
            );
        };
        // Only the paper can say which digit, so each has a button of its own.
        let open_cell = first.puzzle.givens.differences(&second.puzzle.givens).first().unwrap();
        let frame = Frame::new()
            .fill(self.palette.control)
            .stroke(Stroke::new(1.0, self.palette.control_edge));
        let margin = Margin { left: BADGE_ROOM as i8 - 1, right: 6, top: 6, bottom: 6 };
        let card = frame.corner_radius(ROUNDING).inner_margin(margin).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            ui.label(egui::RichText::new(&suspect.label).size(13.5));
            ui.horizontal_wrapped(|ui| {
                ui.set_row_height(28.0);
                match suspect.cells.contains(open_cell) {
                    true => aside(ui, "Apply:"),
                    false => aside(ui, format!("{} is:", open_cell.as_heading())),
                };
                for repair in &suspect.repairs {
                    let text = repair.puzzle.givens[open_cell]
                        .map_or("Blank".into(), |digit| digit.to_string());
                    let response = Button { name: &repair.text, ..Button::new(&text) }.add(ui);
                    self.offer(&response, repair);
                }
            });
        });
        if card.response.contains_pointer() {
            self.preview.get_or_insert(first.puzzle.classic().unwrap_or_default());
        }
    }

    /// Pointing at a repair, or tabbing to it, previews it; a click applies it.
    fn offer(&mut self, response: &Response, repair: &Repair) {
        if response.hovered() || response.has_focus() {
            self.preview = Some(repair.puzzle.classic().unwrap_or_default());
        }
        self.on_click(response, Action::Repair(repair.puzzle.classic().unwrap_or_default()));
    }
}
