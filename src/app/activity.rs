//! The one thing, if any, that the window is in the middle of.

use super::App;
use super::action::Action;
use super::hint::{Hint, Reader};
use super::jobs::Kind;
use super::keys::BoardKey;
use super::notice::Notice;
use super::picture::{Corners, PictureAction};
use super::printing::PrintForm;
use super::selection::Selection;
use super::walkthrough::{WalkAction, Walkthrough};
use super::watch::{Watch, WatchAction};
use crate::game::Board;

#[derive(Default)]
pub enum Activity {
    #[default]
    None,
    Hint(Hint),
    Watch(Box<Watch>),
    Walkthrough(Walkthrough),
    Corners(Corners),
    Print(PrintForm),
    Retitle,
}

impl Activity {
    /// Whether the board shows something other than the person's own, which keys must not edit.
    pub fn has_the_board(&self) -> bool {
        matches!(self, Self::Watch(_) | Self::Walkthrough(_) | Self::Corners(_))
    }
}

impl App {
    /// The board as it is drawn: the person's own, or what is being watched or walked through.
    pub(super) fn board_on_show(&self) -> Board {
        let own = self.desk.board();
        let digits = match &self.activity {
            Activity::Watch(watch) => Some(*watch.search.grid()),
            Activity::Walkthrough(walkthrough) => {
                Some(walkthrough.lesson().map_or(own.givens, |lesson| lesson.position.grid()))
            }
            _ => None,
        };
        digits.map_or_else(
            || own.clone(),
            |digits: crate::grid::SizedGrid| Board {
                revealed: digits.only(!own.givens.filled()),
                ..Board::new(own.givens.classic().unwrap_or_default())
            },
        )
    }

    pub(super) fn switch_to(&mut self, activity: Activity) {
        self.jobs.cancel(&[Kind::Watch, Kind::Hint, Kind::Walkthrough]);
        self.activity = activity;
        self.reader = Reader { selection: self.selection, ..Reader::default() };
        self.notice.take_if(|notice| !notice.stays);
    }

    /// Gives the key to whatever has the board.
    pub(super) fn steer(&mut self, key: BoardKey) {
        match (&self.activity, key) {
            (Activity::Watch(_), BoardKey::Space) => self.steer_watch(WatchAction::TogglePause),
            (Activity::Watch(_), BoardKey::Arrow { rows, columns, .. }) => {
                self.steer_watch(match (rows, columns) {
                    (0, 1) => WatchAction::Step,
                    _ => WatchAction::Faster(-rows),
                })
            }
            (Activity::Walkthrough(_), BoardKey::Space) => {
                self.steer_walkthrough(WalkAction::By(1))
            }
            (Activity::Watch(_), BoardKey::End { .. }) => self.steer_watch(WatchAction::SkipToEnd),
            (Activity::Walkthrough(_), BoardKey::Arrow { rows, columns, .. }) => {
                self.steer_walkthrough(WalkAction::By(rows + columns))
            }
            (Activity::Walkthrough(_), BoardKey::Home { .. }) => {
                self.steer_walkthrough(WalkAction::To(0))
            }
            (Activity::Walkthrough(_), BoardKey::End { .. }) => {
                self.steer_walkthrough(WalkAction::To(usize::MAX))
            }
            (activity, BoardKey::Digit { .. }) if activity.has_the_board() => {
                let notice =
                    Notice::doubt("Digits do nothing here. Your own board is as you left it.");
                self.tell(notice.offering("Back to it", Action::EndActivity));
            }
            (activity, _) if activity.has_the_board() => {}
            _ => self.press(key),
        }
    }

    /// Esc: backs out of one thing, the most pressing first.
    pub(super) fn back_out(&mut self) {
        if self.help_is_open {
            self.help_is_open = false;
        } else if self.jobs.cancel(&Kind::AWAITED) {
            if let Activity::Walkthrough(Walkthrough { lessons, .. }) = &self.activity
                && lessons.is_empty()
            {
                self.switch_to(Activity::None);
            }
        } else if self.notice.take().is_some() {
            self.marked_mistakes = false;
        } else if !matches!(self.activity, Activity::None) {
            self.switch_to(Activity::None);
        } else if self.picture_on_show().is_some() {
            self.steer_picture(PictureAction::Show(false));
        } else {
            self.selection = Selection::at(self.selection.cursor);
        }
    }
}
