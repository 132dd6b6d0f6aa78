//! The one way to work in the background: a thread a job, and a slot for each kind.

use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::action::Outcome;
use crate::cancel::{Cancel, Cancelled};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Kind {
    Verdict,
    Diagnose,
    Rate,
    Solve,
    Watch,
    Hint,
    Walkthrough,
    /// Anything that brings a new puzzle: a file, a paste, a picture or the generator.
    Arrival,
    /// Reading again the list that the board came from.
    List,
    Dialog,
    Render,
    Save,
    Autosave,
    Settings,
}

impl Kind {
    pub const WRITES: [Self; 3] = [Self::Save, Self::Autosave, Self::Settings];
    /// Dropped when the givens change.
    pub const ON_GIVENS: [Self; 4] = [Self::Verdict, Self::Diagnose, Self::Rate, Self::Walkthrough];
    /// Dropped when anything on the board changes.
    pub const ON_BOARD: [Self; 3] = [Self::Solve, Self::Watch, Self::Hint];
    /// What a person asked for and waits on, which Esc cancels.
    pub const AWAITED: [Self; 6] =
        [Self::Solve, Self::Watch, Self::Hint, Self::Walkthrough, Self::Arrival, Self::Render];
}

struct Message {
    kind: Kind,
    ticket: u64,
    outcome: Outcome,
    is_last: bool,
}

/// A job's line to the window.
#[derive(Clone)]
pub struct Job {
    pub cancel: Cancel,
    kind: Kind,
    ticket: u64,
    sender: Sender<Message>,
    pub window: egui::Context,
}

impl Job {
    /// Hands over a part of the result while the work goes on.
    pub fn report(&self, outcome: Outcome) {
        self.send(outcome, false);
    }

    fn send(&self, outcome: Outcome, is_last: bool) {
        let message = Message { kind: self.kind, ticket: self.ticket, outcome, is_last };
        if self.sender.send(message).is_ok() {
            self.window.request_repaint();
        }
    }
}

struct Slot {
    ticket: u64,
    cancel: Cancel,
    since: Instant,
    thread: Option<JoinHandle<()>>,
}

pub struct Jobs {
    slots: HashMap<Kind, Slot>,
    tickets: u64,
    sender: Sender<Message>,
    receiver: Receiver<Message>,
    window: egui::Context,
}

impl Jobs {
    pub fn new(window: egui::Context) -> Self {
        let (sender, receiver) = channel();
        Self { slots: HashMap::new(), tickets: 0, sender, receiver, window }
    }

    /// Cancels the job in this slot and takes its place; a write waits its turn instead.
    pub fn start(
        &mut self,
        kind: Kind,
        work: impl FnOnce(&Job) -> Result<Outcome, Cancelled> + Send + 'static,
    ) {
        let earlier_write = match Kind::WRITES.contains(&kind) {
            true => self.slots.remove(&kind).and_then(|slot| slot.thread),
            false => None,
        };
        self.cancel(&[kind]);
        self.tickets += 1;
        let (sender, window) = (self.sender.clone(), self.window.clone());
        let job = Job { cancel: Cancel::default(), kind, ticket: self.tickets, sender, window };
        let line = job.clone();
        let thread = thread::Builder::new().name(format!("{kind:?}")).spawn(move || {
            earlier_write.map(JoinHandle::join);
            match panic::catch_unwind(AssertUnwindSafe(|| work(&job))) {
                Ok(Ok(outcome)) => job.send(outcome, true),
                Ok(Err(Cancelled)) => {}
                Err(panic) => job.send(Outcome::Crashed(kind, cause_of(&*panic)), true),
            }
        });
        let thread =
            thread.map_err(|error| line.send(Outcome::Crashed(kind, error.to_string()), true));
        let slot = Slot {
            ticket: line.ticket,
            cancel: line.cancel,
            since: Instant::now(),
            thread: thread.ok(),
        };
        self.slots.insert(kind, slot);
    }

    /// Stops these jobs and drops whatever they have sent. Tells whether any was running.
    pub fn cancel(&mut self, kinds: &[Kind]) -> bool {
        let slots: Vec<_> = kinds.iter().filter_map(|kind| self.slots.remove(kind)).collect();
        slots.iter().for_each(|slot| slot.cancel.cancel());
        !slots.is_empty()
    }

    /// How long the job of this kind has been running, if one is.
    pub fn age(&self, kind: Kind) -> Option<Duration> {
        self.slots.get(&kind).map(|slot| slot.since.elapsed())
    }

    pub fn any_running(&self, kinds: &[Kind]) -> bool {
        kinds.iter().any(|kind| self.slots.contains_key(kind))
    }

    #[cfg(test)]
    pub fn is_idle(&self) -> bool {
        self.slots.is_empty()
    }

    /// The next result that is still wanted.
    pub fn next_outcome(&mut self) -> Option<Outcome> {
        self.receiver.try_iter().find_map(|message| {
            let is_current =
                self.slots.get(&message.kind).is_some_and(|slot| slot.ticket == message.ticket);
            if is_current && message.is_last {
                self.slots.remove(&message.kind);
            }
            (is_current || Kind::WRITES.contains(&message.kind)).then_some(message.outcome)
        })
    }

    /// Blocks until every write is on the disk: for when the window is gone.
    pub fn finish_writes(&mut self) {
        for kind in Kind::WRITES {
            self.slots.remove(&kind).and_then(|slot| slot.thread).map(JoinHandle::join);
        }
    }
}

fn cause_of(panic: &(dyn std::any::Any + Send)) -> String {
    let literal = panic.downcast_ref::<&str>().map(|cause| cause.to_string());
    literal.or_else(|| panic.downcast_ref::<String>().cloned()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The causes of the jobs' outcomes, which these tests use as labels.
    fn labels(jobs: &mut Jobs) -> Vec<String> {
        let mut labels = Vec::new();
        while !jobs.is_idle() {
            match jobs.next_outcome() {
                Some(Outcome::Crashed(_, label)) => labels.push(label),
                _ => thread::yield_now(),
            }
        }
        labels
    }

    fn run_two(kind: Kind) -> Vec<String> {
        let mut jobs = Jobs::new(egui::Context::default());
        for label in ["first", "second"] {
            jobs.start(kind, move |_| Ok(Outcome::Crashed(kind, label.into())));
        }
        labels(&mut jobs)
    }

    #[test]
    fn a_newer_job_drops_the_result_of_the_older() {
        assert_eq!(run_two(Kind::Solve), ["second"]);
    }

    #[test]
    fn writes_all_run_in_order() {
        assert_eq!(run_two(Kind::Save), ["first", "second"]);
    }

    #[test]
    fn a_panic_becomes_an_outcome() {
        let mut jobs = Jobs::new(egui::Context::default());
        jobs.start(Kind::Rate, |_| panic!("on purpose"));
        assert_eq!(labels(&mut jobs), ["on purpose"]);
    }
}
