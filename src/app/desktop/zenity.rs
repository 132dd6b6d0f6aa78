//! The file dialog of a Linux desktop with no portal. rfd can run zenity too, but gives it no
//! parent, and takes its crash for Cancel.

use std::ffi::OsStr;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::process::{Command, Output};

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

use super::dialog::{Answer, Request};

pub fn ask(request: &Request, parent: Option<&Window>) -> Answer {
    let mut zenity = Command::new("zenity");
    zenity.args(["--file-selection", "--title", request.title()]);
    if let Some(folder) = &request.folder {
        zenity.current_dir(folder);
    }
    if let Some((name, extension)) = &request.save_as {
        zenity.args(["--save", "--confirm-overwrite", &format!("--filename={name}.{extension}")]);
        zenity.arg(format!("--file-filter={} files | *.{extension}", extension.to_uppercase()));
    }
    // Only older versions heed this, so the window also says that a dialog is open.
    let handle = parent.and_then(|parent| parent.window_handle().ok());
    if let Some(RawWindowHandle::Xlib(handle)) = handle.map(|handle| handle.as_raw()) {
        zenity.args(["--modal", &format!("--attach={}", handle.window)]);
    }
    answer(zenity.output())
}

fn answer(ran: io::Result<Output>) -> Answer {
    let Ok(Output { status, stdout, stderr }) = ran else {
        return Answer::Failed(
            "This desktop has no file dialog. Install zenity, or xdg-desktop-portal with its backend for your desktop, and try again.".into(),
        );
    };
    let path = stdout.strip_suffix(b"\n").unwrap_or(&stdout);
    let errors = String::from_utf8_lossy(&stderr);
    match status.code() {
        _ if !path.is_empty() => Answer::Chosen(OsStr::from_bytes(path).into()),
        // GTK ends with the status of Cancel when it finds no display.
        Some(1) if !errors.contains("open display") => Answer::Cancelled,
        _ => {
            let cause = errors.trim().lines().last().map_or(status.to_string(), str::to_owned);
            Answer::Failed(format!("The file dialog, zenity, failed ({cause})."))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dialog_that_fails_is_not_a_cancel() {
        let after = |script| answer(Command::new("sh").args(["-c", script]).output());
        let fails_with = |answer, cause| matches!(answer, Answer::Failed(it) if it.contains(cause));
        assert_eq!(after("echo '/a b.ron'"), Answer::Chosen("/a b.ron".into()));
        assert_eq!(after("echo 'Gtk-WARNING: no theme' >&2; exit 1"), Answer::Cancelled);
        assert!(fails_with(after("echo 'cannot open display' >&2; exit 1"), "open display"));
        assert!(fails_with(after("exit 255"), "255"));
        assert!(fails_with(after("kill -9 $$"), "SIGKILL"));
        assert!(fails_with(answer(Err(io::ErrorKind::NotFound.into())), "Install zenity"));
    }
}
