//! What the window asks of the desktop: file dialogs, the PDF viewer, another window.

use std::future::Future;
use std::io;
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};

/// A question for a file dialog.
pub struct Request {
    pub folder: Option<PathBuf>,
    /// The name to suggest and its extension, for a dialog that saves.
    pub save_as: Option<(String, &'static str)>,
}

#[derive(Clone)]
pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    /// This desktop has no way to show a dialog.
    NoDialog,
}

/// Blocks until the dialog closes, so it is called off the UI thread.
pub type OpenDialog = Box<dyn FnOnce() -> Answer + Send>;

/// A trait so that the window's tests need no desktop.
pub trait Desktop: Send + Sync {
    /// Called on the UI thread, where macOS wants a dialog to start.
    fn ask(&self, request: Request) -> OpenDialog;
    fn view(&self, file: &Path) -> io::Result<()>;
    fn open_another_window(&self) -> io::Result<()>;
}

pub struct Native;

impl Native {
    pub fn new() -> Self {
        if log::set_logger(&DialogWatch).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        Self
    }
}

impl Desktop for Native {
    fn ask(&self, mut request: Request) -> OpenDialog {
        if cfg!(any(target_os = "macos", windows)) {
            let dialog = start(request);
            return Box::new(|| wait_for(dialog));
        }
        Box::new(|| {
            // zenity does not start at all in a folder that has gone.
            request.folder = request.folder.filter(|folder| folder.is_dir());
            wait_for(start(request))
        })
    }

    fn view(&self, file: &Path) -> io::Result<()> {
        open::that(file)
    }

    fn open_another_window(&self) -> io::Result<()> {
        std::process::Command::new(std::env::current_exe()?).spawn().map(drop)
    }
}

type Dialog = Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>>;

fn start(request: Request) -> Dialog {
    DIALOG_FAILED.store(false, Ordering::SeqCst);
    let dialog = request
        .folder
        .into_iter()
        .fold(rfd::AsyncFileDialog::new(), rfd::AsyncFileDialog::set_directory);
    match request.save_as {
        // No filter: the content decides the format, whatever the extension.
        None => Box::pin(dialog.set_title("Open a puzzle").pick_file()),
        Some((name, extension)) => Box::pin(
            dialog
                .set_title("Save")
                .set_file_name(format!("{name}.{extension}"))
                .add_filter(format!("{} files", extension.to_uppercase()), &[extension])
                .save_file(),
        ),
    }
}

fn wait_for(dialog: Dialog) -> Answer {
    match pollster::block_on(dialog) {
        Some(file) => Answer::Chosen(file.into()),
        None if DIALOG_FAILED.load(Ordering::SeqCst) => Answer::NoDialog,
        None => Answer::Cancelled,
    }
}

static DIALOG_FAILED: AtomicBool = AtomicBool::new(false);

/// rfd answers `None` both to Cancel and when its last resort, zenity, cannot be run. Only its
/// log tells the two apart.
struct DialogWatch;

impl log::Log for DialogWatch {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            DIALOG_FAILED.store(true, Ordering::SeqCst);
        }
    }

    fn flush(&self) {}
}
