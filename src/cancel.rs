//! The flag by which long work is told to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Shared between whoever wants the work and whoever does it. Clones are the same flag.
#[derive(Clone, Default, Debug)]
pub struct Cancel(Arc<AtomicBool>);

/// The work stopped early because it was told to.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// For `cancel.check()?` inside a long loop.
    pub fn check(&self) -> Result<(), Cancelled> {
        match self.0.load(Ordering::Relaxed) {
            true => Err(Cancelled),
            false => Ok(()),
        }
    }

    /// Runs cancellable work to its end.
    pub fn never<T>(work: impl FnOnce(&Cancel) -> Result<T, Cancelled>) -> T {
        work(&Self::default()).expect("nobody else holds this flag")
    }
}
