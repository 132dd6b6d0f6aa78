//! Opening the native window.

mod size;

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;

use super::App;
use super::desktop::Native;
use super::files::{Open, store};

const ADVICE: &str = match cfg!(target_os = "linux") {
    true => "The README lists the packages that the window needs. ninefold-cli needs none.",
    false => "The window needs a graphics driver with OpenGL 2.0. ninefold-cli needs none.",
};

/// Solve, play and explain Sudoku puzzles. See also ninefold-cli.
#[derive(Parser)]
#[command(name = "ninefold", version)]
struct Arguments {
    /// A puzzle, a list of puzzles or a picture to open
    file: Option<PathBuf>,
}

/// The whole of the `ninefold` program.
pub fn run_window() -> ExitCode {
    let Arguments { file } = Arguments::try_parse().unwrap_or_else(|usage| {
        show_without_console(&usage.to_string());
        usage.exit()
    });
    let create = |context: &eframe::CreationContext| {
        let mut app = App::new(&context.egui_ctx, Arc::new(Native::new(context)), store::folder());
        #[cfg(target_os = "linux")]
        super::desktop::portal::follow_theme(context.egui_ctx.clone());
        if let Some(window) = context.winit_window() {
            size::restore(window, app.files.settings().window_size);
        }
        file.into_iter().for_each(|file| app.outbox.send(Open::Files(vec![file])));
        Ok(Box::new(NativeApp { app, size: None }) as Box<dyn eframe::App>)
    };
    // winit panics when the system lacks one of its libraries. That, too, should read as a message.
    panic::set_hook(Box::new(|fault| {
        eprintln!("ninefold: {}", fault.payload_as_str().unwrap_or("a fault"))
    }));
    let run = AssertUnwindSafe(|| eframe::run_native("ninefold", options(), Box::new(create)));
    let cause = match panic::catch_unwind(run) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => error.to_string(),
        Err(fault) => fault.downcast().map_or("a fault".into(), |cause: Box<String>| *cause),
    };
    let message = format!("ninefold could not show its window: {cause}\n{ADVICE}");
    eprintln!("{message}");
    show_without_console(&message);
    ExitCode::FAILURE
}

fn options() -> eframe::NativeOptions {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon.png"));
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("ninefold")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size(size::FIRST.map(f32::from));
    eframe::NativeOptions {
        viewport,
        // The stock menu takes Cmd+Q and ends the program at once, with no chance to ask.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|event_loop| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(event_loop, false);
        })),
        ..Default::default()
    }
}

/// On Windows the program has no console, so nobody would see what it prints.
fn show_without_console(message: &str) {
    if cfg!(windows) {
        rfd::MessageDialog::new().set_title("ninefold").set_description(message).show();
    }
}

/// The app in its native window.
struct NativeApp {
    app: App,
    /// The size to open at next time.
    size: Option<size::Points>,
}

impl eframe::App for NativeApp {
    fn logic(&mut self, _: &egui::Context, frame: &mut eframe::Frame) {
        // egui's own word on the focus goes stale while the window is minimised.
        self.app.is_attended =
            frame.winit_window().is_none_or(|it| it.has_focus() && it.is_minimized() != Some(true));
        self.app.tick();
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        self.size = frame.winit_window().and_then(|it| size::chosen(it, ui.ctx())).or(self.size);
        // A screen reader calls the window by its root's label, and never sees the title bar.
        ui.ctx()
            .accesskit_node_builder(egui::accesskit_root_id(), |root| root.set_label("ninefold"));
        self.app.frame(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.flush();
        if let (Some(folder), Some(size)) = (store::folder(), self.size) {
            // The window is gone, and a forgotten size is no loss to tell of.
            let _ = store::settings::amend(&folder, |settings| settings.window_size = Some(size));
        }
    }
}
