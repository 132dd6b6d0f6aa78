//! The flag by which long work is told to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A flag that tells long work to stop, from any thread. Clones are the same flag.
#[derive(Clone, Default, Debug)]
pub struct Cancel {
    flag: Arc<AtomicBool>,
    deadline: Option<Instant>,
}

/// The work stopped early because it was told to.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

impl Cancel {
    /// Makes all work that watches this flag end soon, with [`Cancelled`].
    pub fn cancel(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// For `cancel.check()?` inside a long loop.
    #[doc(hidden)]
    pub fn check(&self) -> Result<(), Cancelled> {
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        match is_late || self.flag.load(Ordering::Relaxed) {
            true => Err(Cancelled),
            false => Ok(()),
        }
    }

    /// Gives the work only so much time. `None` if that was not enough.
    #[doc(hidden)]
    pub fn within<T>(
        &self,
        time: Duration,
        work: impl FnOnce(&Cancel) -> Result<T, Cancelled>,
    ) -> Result<Option<T>, Cancelled> {
        let deadline = self.deadline.into_iter().chain([Instant::now() + time]).min();
        match work(&Self { flag: self.flag.clone(), deadline }) {
            Ok(result) => Ok(Some(result)),
            Err(Cancelled) => self.check().map(|()| None),
        }
    }

    /// Runs cancellable work to its end.
    #[doc(hidden)]
    pub fn never<T>(work: impl FnOnce(&Cancel) -> Result<T, Cancelled>) -> T {
        work(&Self::default()).expect("nobody else holds this flag")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn endless(cancel: &Cancel) -> Result<(), Cancelled> {
        loop {
            cancel.check()?;
        }
    }

    #[test]
    fn running_out_of_time_is_told_from_being_cancelled() {
        let (cancel, hour) = (Cancel::default(), Duration::from_secs(3600));
        assert_eq!(cancel.within(hour, |_| Ok(7)), Ok(Some(7)));
        assert_eq!(cancel.within(Duration::ZERO, endless), Ok(None));
        assert_eq!(cancel.within(Duration::ZERO, |inner| inner.within(hour, endless)), Ok(None));
        cancel.cancel();
        assert_eq!(cancel.within(hour, endless), Err(Cancelled));
    }
}
