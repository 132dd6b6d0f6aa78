//! What the pipeline takes its work from.

use std::ops::Range;

use crate::cancel::Cancel;

/// Where a command's items come from.
pub trait Feed: Send {
    type Batch: Default;

    /// Puts up to `most` items in `batch` and says how many: 0 at the end.
    fn next(
        &mut self,
        batch: &mut Self::Batch,
        most: usize,
        cancel: &Cancel,
    ) -> anyhow::Result<usize>;
    fn extent(&self) -> Extent;
    /// How much of [`Extent::About`] has been taken.
    fn position(&self) -> u64;
}

/// How many items a feed has.
#[derive(Clone, Copy)]
pub enum Extent {
    About(u64),
    Unknown,
    /// As many as a person cares to type.
    Typed,
}

/// The numbers of things to make.
impl Feed for Range<u64> {
    type Batch = Self;

    fn next(&mut self, batch: &mut Self, most: usize, _: &Cancel) -> anyhow::Result<usize> {
        let items = (self.end - self.start).min(most as u64);
        *batch = self.start..self.start + items;
        self.start = batch.end;
        Ok(items as usize)
    }

    fn extent(&self) -> Extent {
        Extent::About(self.end)
    }

    fn position(&self) -> u64 {
        self.start
    }
}
