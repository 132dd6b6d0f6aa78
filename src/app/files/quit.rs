//! A quit that loses nothing: the window stays until the work is on the disk, or is given up.

use egui::ViewportCommand;

use crate::app::command::Command;
use crate::app::jobs::Kind;
use crate::app::notice::Notice;
use crate::app::outbox::Outbox;

pub enum QuitAction {
    Ask,
    Anyway,
    /// Something has come up that the person must see.
    CallOff,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Staying,
    Asked,
    Writing,
    Closing,
}

#[derive(Default)]
pub struct Quit(Stage);

impl Quit {
    pub fn apply(&mut self, action: QuitAction) {
        self.0 = match action {
            QuitAction::Ask => Stage::Asked,
            QuitAction::Anyway => Stage::Closing,
            QuitAction::CallOff => Stage::Staying,
        };
    }

    /// Hears the window's close button, and the system's order to stop, which allows no question.
    pub fn listen(&mut self, window: &egui::Context, must_stop: bool) {
        if must_stop {
            self.0 = Stage::Closing;
        } else if self.0 != Stage::Closing && window.input(|it| it.viewport().close_requested()) {
            window.send_viewport_cmd(ViewportCommand::CancelClose);
            self.0 = Stage::Asked;
        }
    }

    /// Whether the last write should start now.
    pub fn take_request(&mut self) -> bool {
        let is_asked = self.0 == Stage::Asked;
        self.0 = if is_asked { Stage::Writing } else { self.0 };
        is_asked
    }

    pub fn tick(&mut self, window: &egui::Context, would_lose_work: bool, out: &mut Outbox) {
        if self.0 == Stage::Writing && !out.jobs().any_running(&Kind::WRITES) {
            self.0 = if would_lose_work { Stage::Staying } else { Stage::Closing };
            if would_lose_work {
                let question =
                    Notice::bad("Your work could not be autosaved, so quitting now would lose it.");
                out.tell(
                    question
                        .offering("Save as…", Command::SaveAs)
                        .offering("Quit anyway", QuitAction::Anyway)
                        .staying(),
                );
            }
        }
        if self.0 == Stage::Closing {
            window.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}
