//! My puzzles: a page of small pictures of the boards, newest first, and the scraps folded away.

mod tile;

use egui::{Align, Layout, ScrollArea, Ui, vec2};
use itertools::Itertools;

use self::tile::{Asking, TileAction};
use super::contract::{Activity, Context, Room, Turn};
use crate::app::action::{Action, ActivityAction};
use crate::app::command::Command;
use crate::app::files::LibraryAction;
use crate::app::keys::BoardKey;
use crate::app::outbox::Outbox;
use crate::app::widgets::{
    Button, Controls, Look, announce, aside, columns, heading, paragraph, strip,
};
use crate::app::words::{clock_face, counted, level_name};
use crate::game::{DocumentId, Library, Summary};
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
    /// Whether the scraps are on show, in place of the puzzles.
    shows_scraps: bool,
}

/// So many tiles fit across the page, which the arrow keys need to know.
struct Across(usize);

impl ActivityAction for Across {}

struct ShowScraps(bool);

impl ActivityAction for ShowScraps {}

pub fn begin(_: Command, context: Context, out: &mut Outbox) -> Option<Box<dyn Activity>> {
    out.send(LibraryAction::Reload);
    let on_board = context.session.workspace().state().document;
    Some(Box::new(LibraryPage {
        on_board,
        cursor: 0,
        across: 1,
        asking: None,
        shows_scraps: false,
    }))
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

    /// The games on show, and those that are not. The board in hand is never abandoned.
    fn games<'a>(&self, context: Context<'a>) -> (Vec<&'a Summary>, Vec<&'a Summary>) {
        let on_board = context.session.workspace().record_id();
        let is_abandoned = |game: &Summary| game.is_scrap() && on_board != Some(&game.id);
        let games = context.files.my_puzzles().library().games().iter();
        games.partition(|game| is_abandoned(game) == self.shows_scraps)
    }

    fn draw_head(&self, ui: &mut Ui, hidden: usize, controls: &mut Controls) {
        ui.horizontal(|ui| {
            announce(&heading(ui, if self.shows_scraps { "Scraps" } else { "My puzzles" }));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                controls.button(ui, Button::new("Close"), Turn::Close);
                let others = match self.shows_scraps {
                    true => Some("Back to my puzzles".into()),
                    false => (hidden > 0).then(|| counted(hidden, "scrap")),
                };
                if let Some(others) = others {
                    let button = Button::new(&others).look(Look::Quiet);
                    controls.button(ui, button, ShowScraps(!self.shows_scraps));
                }
            });
        });
    }

    fn press(&mut self, key: BoardKey, games: &[&Summary], out: &mut Outbox) {
        let Some(last) = games.len().checked_sub(1) else { return };
        let id = games[self.cursor.min(last)].id.clone();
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
            .offer(|ShowScraps(shows)| {
                (self.shows_scraps, self.cursor, self.asking) = (shows, 0, None)
            })?
            .offer(|own| self.apply(own, out))?
        {
            Action::Key(key) => self.press(key, &self.games(context).0, out),
            Action::Run(Command::Cancel) if self.asking.is_some() => self.asking = None,
            other => return Some(other),
        }
        None
    }

    fn draw(&self, ui: &mut Ui, context: Context, controls: &mut Controls) {
        let (my_puzzles, (games, hidden)) = (context.files.my_puzzles(), self.games(context));
        self.draw_head(ui, hidden.len(), controls);
        let tallies = tallies(my_puzzles.library());
        if self.shows_scraps {
            aside(ui, "Clues that were left before they had one solution, and never played.");
        } else if !my_puzzles.is_loaded() {
            aside(ui, "Reading your puzzles…");
        } else if games.is_empty() {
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
        let cursor = self.cursor.min(games.len().saturating_sub(1));
        let mut area = ScrollArea::vertical().id_salt(self.shows_scraps).auto_shrink(false);
        let (id, row) = (ui.scope_id().with("row"), cursor / across);
        if ui.data_mut(|data| data.get_temp_mut_or(id, None).replace(row)) != Some(row) {
            let top = row as f32 * (height + GAP) - (ui.available_height() - height) / 2.0;
            area = area.vertical_scroll_offset(top.max(0.0));
        }
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        area.show_rows(ui, height, games.len().div_ceil(across), |ui, rows| {
            // With a screenful on either side, so that scrolling finds the boards there.
            let around = rows.start.saturating_sub(rows.len())..rows.end + rows.len();
            let near = games.iter().skip(around.start * across).take(around.len() * across);
            if near.clone().any(|game| my_puzzles.board_in_view(&game.id).is_none()) {
                controls.send(LibraryAction::Look(near.map(|game| game.id.clone()).collect()));
            }
            for first in rows.map(|row| row * across) {
                let places = columns(strip(ui, height), across, GAP);
                for (rect, (index, &game)) in places.zip(games.iter().enumerate().skip(first)) {
                    let shown = (game, my_puzzles.board_in_view(&game.id).flatten());
                    tile::draw(ui, rect, shown, index == cursor, self.asking.as_ref(), controls);
                }
            }
        });
    }
}
