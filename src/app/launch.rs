//! Opening the native window.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;

use super::desktop::Native;
use super::{App, store};

/// Solve, play and explain Sudoku puzzles. See also ninefold-cli.
#[derive(Parser)]
#[command(name = "ninefold", version)]
struct Arguments {
    /// A puzzle, a list of puzzles or a picture to open
    file: Option<PathBuf>,
}

/// The whole of the `ninefold` program.
pub fn run_window() -> ExitCode {
    let Arguments { file } = Arguments::parse();
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("ninefold")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size([1060.0, 760.0])
        .with_min_inner_size([480.0, 600.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = |context: &eframe::CreationContext| {
        let mut app = App::new(&context.egui_ctx, Arc::new(Native::new(context)), store::folder());
        #[cfg(target_os = "linux")]
        super::desktop::portal::follow_theme(context.egui_ctx.clone());
        file.iter().for_each(|file| app.open(file));
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    // winit panics when the system lacks one of its libraries. That, too, should read as a message.
    panic::set_hook(Box::new(|fault| {
        eprintln!("ninefold: {}", fault.payload_as_str().unwrap_or("a fault"))
    }));
    let run = AssertUnwindSafe(|| eframe::run_native("ninefold", options, Box::new(create)));
    match panic::catch_unwind(run) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => eprintln!("ninefold: could not open a window: {error}"),
        Err(_) => {}
    }
    eprintln!("The README lists the packages that the window needs. ninefold-cli needs none.");
    ExitCode::FAILURE
}

impl eframe::App for App {
    fn logic(&mut self, _: &egui::Context, _: &mut eframe::Frame) {
        self.tick();
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.flush();
    }
}
