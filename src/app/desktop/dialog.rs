//! The system's own file dialog.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use winit::window::Window;

/// rfd answers `None` both to Cancel and to a failure. Nobody sees a dialog and cancels it so soon.
const QUICKEST_CANCEL: Duration = Duration::from_millis(250);

/// A question for a file dialog.
pub struct Request {
    pub folder: Option<PathBuf>,
    /// The name to suggest and its extension, for a dialog that saves.
    pub save_as: Option<(String, &'static str)>,
}

impl Request {
    pub(super) fn title(&self) -> &'static str {
        if self.save_as.is_some() { "Save" } else { "Open a puzzle" }
    }
}

#[derive(Clone, PartialEq, Debug)]
pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    /// What to tell the person, in whole sentences.
    Failed(String),
}

/// Blocks until the dialog closes, so it is called off the UI thread.
pub type OpenDialog = Box<dyn FnOnce() -> Answer + Send>;

pub fn start(request: Request, parent: Option<&Window>) -> OpenDialog {
    if log::set_logger(&FallbackWatch).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    FALLBACK_FAILED.store(false, Ordering::SeqCst);
    let started = Instant::now();
    let dialog = rfd::AsyncFileDialog::new().set_title(request.title());
    let dialog = request.folder.into_iter().fold(dialog, rfd::AsyncFileDialog::set_directory);
    let dialog = parent.into_iter().fold(dialog, rfd::AsyncFileDialog::set_parent);
    let choice: Pin<Box<dyn Future<Output = _> + Send>> = match request.save_as {
        // No filter: the content decides the format, whatever the extension.
        None => Box::pin(dialog.pick_file()),
        Some((name, extension)) => Box::pin(
            dialog
                .set_file_name(format!("{name}.{extension}"))
                .add_filter(format!("{} files", extension.to_uppercase()), &[extension])
                .save_file(),
        ),
    };
    Box::new(move || match pollster::block_on(choice) {
        Some(file) => Answer::Chosen(file.into()),
        None if started.elapsed() < QUICKEST_CANCEL || FALLBACK_FAILED.load(Ordering::SeqCst) => {
            Answer::Failed("The desktop could not show its file dialog. Try again.".into())
        }
        None => Answer::Cancelled,
    })
}

static FALLBACK_FAILED: AtomicBool = AtomicBool::new(false);

/// When the portal fails, perhaps after a long wait, rfd tries zenity. Only its log says that this
/// failed too.
struct FallbackWatch;

impl log::Log for FallbackWatch {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            FALLBACK_FAILED.store(true, Ordering::SeqCst);
        }
    }

    fn flush(&self) {}
}
