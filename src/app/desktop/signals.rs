//! Hearing that the system wants the program to end: a logout, a closed terminal, `kill`, Ctrl+C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// How long the window has to save and close, before the signal ends it after all.
const GRACE: Duration = Duration::from_secs(10);

/// Sets `must_stop` and wakes the window at the first signal.
pub fn listen(must_stop: Arc<AtomicBool>, window: egui::Context) {
    let ignored = ignored_signals().unwrap_or(0);
    let wanted = [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|it| ignored >> (it - 1) & 1 == 0);
    let Ok(mut signals) = Signals::new(wanted) else { return };
    thread::spawn(move || {
        let signal = signals.forever().next()?;
        must_stop.store(true, Ordering::SeqCst);
        window.request_repaint();
        thread::sleep(GRACE);
        emulate_default_handler(signal).ok()
    });
}

/// A bit for each signal that the program was told to ignore, as by `nohup`. Linux alone says.
fn ignored_signals() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(mask.trim(), 16).ok()
}
