//! The system's own file dialog.

use std::path::PathBuf;
use std::pin::Pin;

use winit::window::Window;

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
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux can lack a dialog"))]
    Failed(String),
}

/// Blocks until the dialog closes, so it is called off the UI thread.
pub type OpenDialog = Box<dyn FnOnce() -> Answer + Send>;

/// rfd answers the same to Cancel and to a failure, so both come back as `Cancelled`.
pub fn start(request: Request, parent: Option<&Window>) -> OpenDialog {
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
    Box::new(move || {
        pollster::block_on(choice).map_or(Answer::Cancelled, |it| Answer::Chosen(it.into()))
    })
}
