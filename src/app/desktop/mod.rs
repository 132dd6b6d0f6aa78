//! What the window asks of the desktop: file dialogs, the clipboard, the PDF viewer, another window.

mod clipboard;
mod dialog;
#[cfg(target_os = "linux")]
pub mod portal;
#[cfg(target_os = "linux")]
mod zenity;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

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
}

/// What works on some desktops only.
#[derive(Clone, Copy)]
pub struct Abilities {
    pub drops_files: bool,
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
        Self { parent: context.winit_window().cloned(), abilities }
    }
}

impl Desktop for Native {
    fn ask(&self, request: Request) -> OpenDialog {
        let parent = self.parent.clone();
        cfg_select! {
            target_os = "linux" => Box::new(move || {
                // zenity does not start at all in a folder that has gone.
                let request = Request { folder: request.folder.filter(|it| it.is_dir()), ..request };
                match portal::has_dialogs() {
                    true => dialog::start(request, parent.as_deref())(),
                    false => zenity::ask(&request, parent.as_deref()),
                }
            }),
            _ => dialog::start(request, parent.as_deref()),
        }
    }

    fn view(&self, file: &Path) -> io::Result<()> {
        open::that_detached(file)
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
}
