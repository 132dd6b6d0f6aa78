//! The window: `ninefold [FILE]`.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    ninefold::internal::run_window()
}
