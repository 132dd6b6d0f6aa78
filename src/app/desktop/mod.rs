//! What the window asks of the desktop: file dialogs, the clipboard, the PDF viewer, another window.

mod clipboard;
mod dialog;
#[cfg(target_os = "linux")]
pub mod portal;
#[cfg(unix)]
mod signals;
#[cfg(target_os = "linux")]
mod zenity;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{io, thread};

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

pub use self::dialog::{Answer, OpenDialog, Request};

/// A trait so that the window's tests need no desktop.
pub trait Desktop: Send + Sync {
    /// Called on the UI thread, where macOS wants a dialog to start.
    fn ask(&self, request: Request) -> OpenDialog;
    /// Waits a moment to see that a viewer starts, and never for it to close.
    fn view(&self, file: &Path) -> io::Result<()>;
    fn open_another_window(&self) -> io::Result<()>;
    /// The files that a paste stands for, if any. It waits for the program that they were copied in.
    fn copied_files(&self, pasted_text: &str) -> Vec<PathBuf>;
    fn abilities(&self) -> Abilities;
    /// Whether the system has told the program to end, with nobody there to answer a question.
    fn must_stop(&self) -> bool {
        false
    }
}

/// What works on some desktops only.
#[derive(Clone, Copy)]
pub struct Abilities {
    pub drops_files: bool,
    /// And copies them.
    pub pastes_pictures: bool,
}

impl Abilities {
    pub fn nothing_to_paste(self) -> &'static str {
        match self.pastes_pictures {
            true => "There is nothing to paste. Copy a puzzle's text, picture or file first.",
            false => {
                "There is no text to paste, and this desktop lets nothing else through. Save a picture as a file, and open that."
            }
        }
    }
}

pub struct Native {
    parent: Option<Arc<Window>>,
    abilities: Abilities,
    must_stop: Arc<AtomicBool>,
}

impl Native {
    pub fn new(context: &eframe::CreationContext) -> Self {
        context.egui_ctx.add_plugin(clipboard::EmptyPastes::default());
        let handle = context.window_handle().map(|handle| handle.as_raw());
        let is_wayland = matches!(handle, Ok(RawWindowHandle::Wayland(_)));
        let abilities = Abilities {
            // winit does not take drops there.
            drops_files: !is_wayland,
            // There, all but text needs either the data-control protocol or XWayland.
            pastes_pictures: !is_wayland || arboard::Clipboard::new().is_ok(),
        };
        let must_stop = Arc::<AtomicBool>::default();
        #[cfg(unix)]
        signals::listen(must_stop.clone(), context.egui_ctx.clone());
        Self { parent: context.winit_window().cloned(), abilities, must_stop }
    }
}

impl Desktop for Native {
    fn ask(&self, request: Request) -> OpenDialog {
        let parent = self.parent.clone();
        cfg_select! {
            target_os = "linux" => Box::new(move || {
                // zenity does not start at all in a folder that has gone.
                let request = Request { folder: request.folder.filter(|it| it.is_dir()), ..request };
                if !portal::has_dialogs() {
                    return zenity::ask(&request, parent.as_deref());
                }
                match dialog::start(request, parent.as_deref())() {
                    Answer::Cancelled if !portal::has_dialogs() => {
                        Answer::Failed("The desktop's file dialog has stopped. Try again.".into())
                    }
                    answer => answer,
                }
            }),
            _ => dialog::start(request, parent.as_deref()),
        }
    }

    fn view(&self, file: &Path) -> io::Result<()> {
        let file = file.to_owned();
        see_start(Duration::from_secs(1), || open::that(file))
    }

    fn open_another_window(&self) -> io::Result<()> {
        std::process::Command::new(std::env::current_exe()?).spawn().map(drop)
    }

    fn copied_files(&self, pasted_text: &str) -> Vec<PathBuf> {
        clipboard::copied_files(pasted_text)
    }

    fn abilities(&self) -> Abilities {
        self.abilities
    }

    fn must_stop(&self) -> bool {
        self.must_stop.load(Ordering::SeqCst)
    }
}

/// Some desktops' launchers stay until the viewer closes, so one that has not soon failed has worked.
fn see_start(
    patience: Duration,
    launch: impl FnOnce() -> io::Result<()> + Send + 'static,
) -> io::Result<()> {
    let (sender, ended) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(launch()))?;
    ended.recv_timeout(patience).unwrap_or(Ok(()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_viewer_is_not_waited_for_but_a_missing_one_is_noticed() {
        let (_still_open, closed) = mpsc::channel::<()>();
        let viewer = move || closed.recv().map_err(io::Error::other);
        assert!(see_start(Duration::from_millis(10), viewer).is_ok());
        assert!(
            see_start(Duration::from_secs(60), || Err(io::ErrorKind::NotFound.into())).is_err()
        );
    }
}
