//! Work on many threads, results in input order, memory flat.
//!
//! Every thread does the same: take the next batch from the feed, work on it, hand in the text.
//! Whoever hands in the batch that is due writes it, and any that were waiting behind it. So one
//! thread needs no other, and a thread that waits on a slow pipe holds back no results.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::anyhow;

use super::feed::{Extent, Feed};
use super::progress::Progress;
use super::{Outcome, put};
use crate::cancel::Cancel;

const LARGEST_BATCH: usize = 1024;
/// Long enough to hide the cost of locks and writes; short enough that threads finish together.
const BATCH_TIME: Duration = Duration::from_millis(4);
/// A batch is not split below this, since the solver is fastest with many puzzles side by side.
const SHORTEST_BATCH_TIME: Duration = Duration::from_micros(500);
/// How much text may wait behind a slow batch before the other threads pause.
const MOST_WAITING: usize = 8 << 20;

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to work on [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub const ONE: Self = Self { threads: Some(1) };

    fn count(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

/// Has `work` turn each batch into text, and writes that to standard output in order. The first
/// error in that order ends the run, after the results before it.
pub fn run<F: Feed>(
    feed: F,
    threads: &Threads,
    work: impl Fn(&F::Batch, &mut Vec<u8>, &Cancel) -> anyhow::Result<Outcome> + Sync,
) -> anyhow::Result<Outcome> {
    Pipeline::new(feed, threads.count(), put).run(work)
}

struct Pipeline<F, W> {
    threads: usize,
    intake: Mutex<Intake<F>>,
    outlet: Mutex<Outlet>,
    room: Condvar,
    write: W,
    progress: Progress,
    cancel: Cancel,
}

struct Intake<F> {
    feed: F,
    batches: u64,
    ended: bool,
}

struct Outlet {
    due: u64,
    waiting: BTreeMap<u64, BatchOutput>,
    waiting_bytes: usize,
    /// Buffers that have been written, so that a long run allocates nothing.
    spare: Vec<Vec<u8>>,
    outcome: anyhow::Result<Outcome>,
}

struct BatchOutput {
    text: Vec<u8>,
    outcome: anyhow::Result<Outcome>,
    items: usize,
    position: u64,
}

impl BatchOutput {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.text.capacity()
    }
}

impl<F: Feed, W: Fn(&[u8]) -> anyhow::Result<()> + Sync> Pipeline<F, W> {
    fn new(feed: F, threads: usize, write: W) -> Self {
        Self {
            threads,
            progress: Progress::new(feed.extent()),
            intake: Mutex::new(Intake { feed, batches: 0, ended: false }),
            outlet: Mutex::new(Outlet {
                due: 0,
                waiting: BTreeMap::new(),
                waiting_bytes: 0,
                spare: Vec::new(),
                outcome: Ok(Outcome::Done),
            }),
            room: Condvar::new(),
            write,
            cancel: Cancel::default(),
        }
    }

    fn run(
        self,
        work: impl Fn(&F::Batch, &mut Vec<u8>, &Cancel) -> anyhow::Result<Outcome> + Sync,
    ) -> anyhow::Result<Outcome> {
        thread::scope(|scope| {
            for _ in 1..self.threads {
                // If the system has no thread to give, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || self.work_through(&work));
            }
            self.work_through(&work);
        });
        self.outlet.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
    }

    fn work_through(
        &self,
        work: impl Fn(&F::Batch, &mut Vec<u8>, &Cancel) -> anyhow::Result<Outcome>,
    ) {
        let (mut batch, mut text, mut size) = (F::Batch::default(), Vec::new(), 1..=1);
        while let Some((number, position, taken)) = self.take(&mut batch, size) {
            let (items, started) = (*taken.as_ref().unwrap_or(&0), Instant::now());
            let outcome = taken.and_then(|_| guarded(|| work(&batch, &mut text, &self.cancel)));
            size = next_size(items, started.elapsed());
            text = self.hand_in(number, BatchOutput { text, outcome, items, position });
        }
    }

    /// The next batch's number, the feed's position after it, and how many items it has.
    fn take(
        &self,
        batch: &mut F::Batch,
        size: RangeInclusive<usize>,
    ) -> Option<(u64, u64, anyhow::Result<usize>)> {
        let mut intake = locked(&self.intake);
        if intake.ended || self.cancel.check().is_err() {
            return None;
        }
        let share = match intake.feed.extent() {
            // Batches shrink towards the end, so that no thread is left with a long one.
            Extent::About(all) if self.threads > 1 && all > intake.feed.position() => {
                (all - intake.feed.position()).div_ceil(2 * self.threads as u64)
            }
            _ => u64::MAX,
        };
        let size = share.clamp(*size.start() as u64, *size.end() as u64) as usize;
        let taken = guarded(|| intake.feed.next(batch, size, &self.cancel));
        intake.ended = !matches!(taken, Ok(1..));
        intake.batches += 1;
        (!matches!(taken, Ok(0))).then(|| (intake.batches - 1, intake.feed.position(), taken))
    }

    /// Returns an empty buffer for the next batch.
    fn hand_in(&self, number: u64, answer: BatchOutput) -> Vec<u8> {
        let mut outlet = locked(&self.outlet);
        outlet.waiting_bytes += answer.bytes();
        outlet.waiting.insert(number, answer);
        // `due` moves on only after the write, so there is never a second writer.
        while let (Ok(so_far), due) = (outlet.outcome.as_ref().copied(), outlet.due)
            && let Some(mut answer) = outlet.waiting.remove(&due)
        {
            drop(outlet);
            let written = self.progress.around(|| (self.write)(&answer.text));
            self.progress.advance(answer.items, answer.position);
            outlet = locked(&self.outlet);
            outlet.due += 1;
            outlet.waiting_bytes -= answer.bytes();
            outlet.outcome = written.and(answer.outcome).map(|outcome| outcome.max(so_far));
            answer.text.clear();
            outlet.spare.push(answer.text);
            if outlet.outcome.is_err() {
                self.cancel.cancel();
            }
            if self.threads > 1 {
                self.room.notify_all();
            }
        }
        let full =
            |outlet: &mut Outlet| outlet.waiting_bytes > MOST_WAITING && outlet.outcome.is_ok();
        let mut outlet = self.room.wait_while(outlet, full).unwrap_or_else(PoisonError::into_inner);
        outlet.spare.pop().unwrap_or_default()
    }
}

/// How many items the next batch may have. It grows by steps, since the first may be easy.
fn next_size(items: usize, took: Duration) -> RangeInclusive<usize> {
    let fitting = |time: Duration| {
        let fitting = items as f64 * time.div_duration_f64(took);
        (fitting as usize).min(items * 16).clamp(1, LARGEST_BATCH)
    };
    fitting(SHORTEST_BATCH_TIME)..=fitting(BATCH_TIME)
}

/// A panic becomes an error in its place in the order, so that no thread waits for it forever.
fn guarded<T>(work: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
    let fault = |_| Err(anyhow!("Stopped by a fault in ninefold itself. Please report it."));
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(fault)
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::ops::Range;
    use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

    use super::*;

    /// What four threads write for the numbers below 5,000, and how the run ends.
    fn run_on(
        each: impl Fn(u64) -> anyhow::Result<()> + Sync,
    ) -> (Vec<u8>, anyhow::Result<Outcome>) {
        let written = Mutex::new(Vec::new());
        let write = |text: &[u8]| {
            locked(&written).extend_from_slice(text);
            Ok(())
        };
        let outcome = Pipeline::new(0..5000, 4, write).run(|batch: &Range<u64>, text, _| {
            for number in batch.clone() {
                each(number)?;
                text.extend(number.to_le_bytes());
            }
            Ok(Outcome::broken_if(batch.contains(&77)))
        });
        (written.into_inner().unwrap(), outcome)
    }

    fn numbers_below(end: u64) -> Vec<u8> {
        (0..end).flat_map(u64::to_le_bytes).collect()
    }

    #[test]
    fn results_keep_their_order_and_the_worst_outcome_wins() {
        let (written, outcome) = run_on(|number| {
            thread::sleep(Duration::from_millis(if number % 999 == 0 { 5 } else { 0 }));
            Ok(())
        });
        assert_eq!(written, numbers_below(5000));
        assert_eq!(outcome.unwrap(), Outcome::Broken);
    }

    #[test]
    fn the_first_error_ends_the_run_after_the_results_before_it() {
        let (written, outcome) = run_on(|n| if n >= 3000 { Err(anyhow!("{n}")) } else { Ok(()) });
        assert_eq!(written, numbers_below(3000));
        assert_eq!(outcome.unwrap_err().to_string(), "3000");
    }

    #[test]
    fn a_panic_is_an_error_and_not_a_hang() {
        let (written, outcome) = run_on(|number| if number == 9 { panic!() } else { Ok(()) });
        assert_eq!(written, numbers_below(9));
        assert!(outcome.unwrap_err().to_string().contains("fault in ninefold"));
    }

    #[test]
    fn threads_do_not_run_far_ahead_of_a_slow_batch() {
        let (batches, ahead) = (AtomicU64::new(0), AtomicU64::new(0));
        let outcome = Pipeline::new(0..100_000, 2, |_: &[u8]| Ok(())).run(|batch, text, _| {
            if batch.start == 0 {
                thread::sleep(Duration::from_millis(100));
                ahead.store(batches.load(SeqCst), SeqCst);
            }
            batches.fetch_add(1, SeqCst);
            text.reserve(MOST_WAITING / 4);
            Ok(Outcome::Done)
        });
        assert!(outcome.is_ok() && ahead.into_inner() <= 4 && batches.into_inner() > 90);
    }
}
