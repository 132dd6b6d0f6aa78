//! The progress bar, which only a terminal gets.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle, WeakProgressBar};

use super::feed::Extent;

/// The bar on show, if any, which a message must not run into.
static SHOWN: Mutex<Option<WeakProgressBar>> = Mutex::new(None);

pub struct Progress {
    bar: Option<ProgressBar>,
    shares_screen_with_results: bool,
    puzzles: AtomicU64,
}

impl Progress {
    pub fn new(extent: Extent) -> Self {
        let bar = match extent {
            _ if !io::stderr().is_terminal() => None,
            Extent::Typed => None,
            Extent::Unknown => Some((ProgressBar::no_length(), "{spinner} {msg} in {elapsed}")),
            Extent::About(all) => {
                Some((ProgressBar::new(all), "{bar:40} {percent}%  {msg}, {eta} left"))
            }
        };
        let bar = bar.map(|(bar, template)| {
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            bar.with_style(style).with_finish(ProgressFinish::AndClear)
        });
        if let Ok(mut shown) = SHOWN.lock() {
            *shown = bar.as_ref().map(ProgressBar::downgrade);
        }
        let shares_screen_with_results = bar.is_some() && io::stdout().is_terminal();
        Self { bar, shares_screen_with_results, puzzles: AtomicU64::new(0) }
    }

    pub fn advance(&self, puzzles: usize, position: u64) {
        if let Some(bar) = &self.bar {
            let done = self.puzzles.fetch_add(puzzles as u64, Ordering::Relaxed) + puzzles as u64;
            bar.set_position(position);
            bar.set_message(format!("{} done", HumanCount(done)));
        }
    }

    /// Keeps the bar out of the way of results being written.
    pub fn around<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) if self.shares_screen_with_results => bar.suspend(write),
            _ => write(),
        }
    }
}

/// Keeps any bar out of the way of a message being written.
pub fn around_message(write: impl FnOnce()) {
    match SHOWN.lock().ok().and_then(|shown| shown.as_ref()?.upgrade()) {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}
