//! The window: `ninefold [FILE]`.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    ninefold::internal::run_window()
}
