//! My puzzles: a page of small pictures of the boards, newest first.

mod tile;

use egui::{Align, Layout, ScrollArea, Ui, vec2};
use itertools::Itertools;

use self::tile::{Asking, TileAction};
use super::contract::{Activity, Context, Room, Turn};
use crate::app::action::{Action, PartAction};
use crate::app::command::Command;
use crate::app::files::LibraryAction;
use crate::app::keys::BoardKey;
use crate::app::outbox::Outbox;
use crate::app::widgets::{Button, Controls, announce, aside, columns, heading, paragraph, strip};
use crate::app::words::{clock_face, level_name};
use crate::game::{DocumentId, Library};
use crate::logic::Level;

const NARROWEST_TILE: f32 = 140.0;
const GAP: f32 = 12.0;

struct LibraryPage {
    /// The puzzle that is on the board, which can be renamed from here.
    on_board: DocumentId,
    /// The tile that has the keyboard.
    cursor: usize,
    across: usize,
    asking: Option<Asking>,
}

/// So many tiles fit across the page, which the arrow keys need to know.
struct Across(usize);

impl PartAction for Across {}

pub fn begin(_: Command, context: Context, out: &mut Outbox) -> Option<Box<dyn Activity>> {
    out.send(LibraryAction::Reload);
    let on_board = context.session.workspace().state().document;
    Some(Box::new(LibraryPage { on_board, cursor: 0, across: 1, asking: None }))
}

impl LibraryPage {
    fn apply(&mut self, action: TileAction, out: &mut Outbox) {
        match (action, self.asking.take()) {
            (TileAction::GoOnWith(id), _) => {
                out.send(Turn::Close);
                out.send(LibraryAction::GoOnWith(id));
            }
            (TileAction::Ask(question), _) => self.asking = question,
            (TileAction::Confirm, Some(Asking::Name(id, name))) => {
                out.send(LibraryAction::Rename(id, name.trim().to_owned()))
            }
            (TileAction::Confirm, Some(Asking::Forget(id))) => out.send(LibraryAction::Forget(id)),
            (TileAction::Confirm, None) => {}
        }
    }

    fn press(&mut self, key: BoardKey, library: &Library, out: &mut Outbox) {
        let Some(last) = library.records().len().checked_sub(1) else { return };
        let id = library.records()[self.cursor.min(last)].id();
        match key {
            BoardKey::Enter | BoardKey::Space if self.asking.is_some() => {
                self.apply(TileAction::Confirm, out)
            }
            BoardKey::Enter | BoardKey::Space => self.apply(TileAction::GoOnWith(id), out),
            BoardKey::Delete => self.asking = Some(Asking::Forget(id)),
            BoardKey::Home { .. } => self.cursor = 0,
            BoardKey::End { .. } => self.cursor = last,
            BoardKey::Arrow { rows, columns, .. } => {
                self.cursor = self
                    .cursor
                    .saturating_add_signed(rows * self.across as isize + columns)
                    .min(last);
            }
            _ => {}
        }
    }
}

/// "Easy: 3 finished, best 4:07 without help", for each level that has any.
fn tallies(library: &Library) -> String {
    let line = |level| {
        let tally = Some(library.tally(level)).filter(|tally| tally.finished > 0)?;
        let best =
            tally.best_without_help.map(|it| format!(", best {} without help", clock_face(it)));
        Some(format!(
            "{}: {} finished{}",
            level_name(level),
            tally.finished,
            best.unwrap_or_default()
        ))
    };
    Level::ALL.into_iter().filter_map(line).join("   ·   ")
}

impl Activity for LibraryPage {
    fn command(&self) -> Command {
        Command::MyPuzzles
    }

    fn room(&self) -> Room {
        Room::Page
    }

    fn holds(&self, context: Context) -> bool {
        context.session.workspace().state().document == self.on_board
    }

    fn receive(&mut self, action: Action, context: Context, out: &mut Outbox) -> Option<Action> {
        match action
            .offer(|Across(across)| self.across = across)?
            .offer(|own| self.apply(own, out))?
        {
            Action::Key(key) => self.press(key, context.files.my_puzzles().library(), out),
            Action::Run(Command::Cancel) if self.asking.is_some() => self.asking = None,
            other => return Some(other),
        }
        None
    }

    fn draw(&self, ui: &mut Ui, context: Context, controls: &mut Controls) {
        let library = context.files.my_puzzles().library();
        ui.horizontal(|ui| {
            announce(&heading(ui, "My puzzles"));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                controls.button(ui, Button::new("Close"), Turn::Close)
            });
        });
        let (records, tallies) = (library.records(), tallies(library));
        if records.is_empty() {
            paragraph(ui, "Every puzzle that you type, open or make will be here, as you left it.");
        } else if !tallies.is_empty() {
            aside(ui, tallies);
        }
        let width = ui.available_width() - 10.0;
        let across = ((width + GAP) / (NARROWEST_TILE + GAP)).clamp(1.0, 6.0_f32.max(width / 200.0))
            as usize;
        if across != self.across {
            controls.send(Across(across));
        }
        let height = (width + GAP) / across as f32 - GAP + tile::WORDS_HEIGHT;
        let cursor = self.cursor.min(records.len().saturating_sub(1));
        let mut area = ScrollArea::vertical().auto_shrink(false);
        let (id, row) = (ui.scope_id().with("row"), cursor / across);
        if ui.data_mut(|data| data.get_temp_mut_or(id, None).replace(row)) != Some(row) {
            let top = row as f32 * (height + GAP) - (ui.available_height() - height) / 2.0;
            area = area.vertical_scroll_offset(top.max(0.0));
        }
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        area.show_rows(ui, height, records.len().div_ceil(across), |ui, rows| {
            for first in rows.map(|row| row * across) {
                let places = columns(strip(ui, height), across, GAP);
                for (rect, (index, record)) in places.zip(records.iter().enumerate().skip(first)) {
                    tile::draw(ui, rect, record, index == cursor, self.asking.as_ref(), controls);
                }
            }
        });
    }
}
