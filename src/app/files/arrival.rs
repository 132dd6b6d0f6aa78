//! Putting a puzzle on the board: as a new game or, if it is one already, as that game.

use super::incoming::Incoming;
use super::{ChangeSettings, Files, LibraryAction};
use crate::app::jobs::Kind;
use crate::app::notice::Notice;
use crate::app::outbox::Outbox;
use crate::app::session::SessionAction;
use crate::game::{Fingerprint, Record, Workspace};

/// A puzzle, with the game of My puzzles that it may be.
pub struct Arrival(Incoming, Option<Record>);

impl Files {
    /// Takes up the puzzle that has come in, unless My puzzles is yet to be read.
    pub(super) fn look_up_incoming(&mut self, workspace: &Workspace, out: &mut Outbox) {
        let must_wait = !self.my_puzzles.is_loaded() && out.jobs().any_running(&[Kind::Library]);
        let Some(incoming) = self.incoming.take_if(|_| !must_wait) else { return };
        let (library, document) = (self.my_puzzles.library(), &incoming.document);
        let listed = document.place.as_ref().and_then(|place| library.game_at(place));
        match listed.or_else(|| library.game_with(&incoming.board, document)) {
            Some(game) => {
                self.my_puzzles.fetch(game, workspace, out, |it| Arrival(incoming, it).into())
            }
            None => out.send(Arrival(incoming, None)),
        }
    }

    pub(super) fn put_on_board(
        &mut self,
        arrival: Arrival,
        workspace: &Workspace,
        out: &mut Outbox,
    ) {
        let Arrival(Incoming { board, mode, document, list, images, file, then }, game) = arrival;
        list.into_iter().for_each(|list| self.lists.keep(list));
        file.into_iter().for_each(|file| out.send(ChangeSettings::last_folder(&file)));
        let new_picture = document.picture;
        let game = match game {
            Some(game) if document.place.is_some() && game.document.place == document.place => {
                Some(game)
            }
            Some(game) if Fingerprint::of_board(game.board()) == Fingerprint::of_board(&board) => {
                let mut game = game.reopened(&board, document.clone());
                game.state.mode = mode;
                // Its corners have been moved, and it has been read again.
                if workspace.record_id() == Some(&game.id) {
                    game.document.picture = new_picture.or(game.document.picture);
                }
                Some(game)
            }
            _ => None,
        };
        let picture = game.as_ref().map_or(new_picture, |game| game.document.picture);
        if let (Some(images), Some(notes)) = (images, picture.filter(|_| picture == new_picture)) {
            self.pictures.keep(notes.number, images, out);
        }
        let shown = game.as_ref().map_or(&board, Record::board);
        let other_work = self.my_puzzles.library().other_work(shown).map(|game| game.id.clone());
        let other_work = other_work.filter(|_| shown.is_same_on_file(&board));
        out.send(match game {
            Some(game) => SessionAction::GoOnWith(game.into()),
            None => SessionAction::Begin(board.into(), mode, document.into()),
        });
        then.into_iter().for_each(|action| out.send(action));
        if let Some(id) = other_work {
            let notice =
                Notice::doubt("You have unsaved work on this puzzle. It is in My puzzles.");
            out.tell(notice.offering("Go on with that", LibraryAction::GoOnWith(id)));
        }
    }
}
