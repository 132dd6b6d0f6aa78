//! The one way to work in the background: a thread a job, and one job of each kind at a time.

use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::action::Action;
use crate::cancel::{Cancel, Cancelled};

/// The most that one puzzle gets of work that nobody asked for.
pub const UNASKED: Duration = Duration::from_secs(1);
/// How long the window goes without a verdict before it says so. Nearly all come much sooner.
pub const A_MOMENT: Duration = Duration::from_millis(150);
/// After so long, a job shows what it has so far.
pub const A_WAIT: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Kind {
    Verdict,
    Diagnose,
    Rate,
    /// What each cell can hold, or which clues are not needed.
    Survey,
    Solve,
    /// Whatever the activity in hand is working out.
    Activity,
    /// Anything that brings a new puzzle: a file, a paste, a picture or the generator.
    Open,
    /// Reading again the list that the board came from.
    List,
    ListLevels,
    Library,
    LibraryBoards,
    LibraryLevels,
    Dialog,
    Render,
    Viewer,
    Save,
    Autosave,
    Picture,
    Settings,
}

impl Kind {
    pub const WRITES: [Self; 4] = [Self::Save, Self::Autosave, Self::Picture, Self::Settings];
    /// What a person asked for and waits on, which Esc cancels.
    pub const AWAITED: [Self; 3] = [Self::Solve, Self::Open, Self::Render];
}

/// The result of a job that panicked, or could not be started.
pub struct Crash {
    pub kind: Kind,
    pub cause: String,
}

struct Message {
    kind: Kind,
    ticket: u64,
    result: Action,
    is_last: bool,
}

/// A job's line to the window.
#[derive(Clone)]
pub struct Job {
    pub cancel: Cancel,
    kind: Kind,
    ticket: u64,
    since: Instant,
    sender: Sender<Message>,
    progress: Arc<Mutex<Progress>>,
    pub window: egui::Context,
}

type Work = Box<dyn FnOnce(&Job) -> Result<Action, Cancelled> + Send>;

/// How far a job has got.
#[derive(Default)]
struct Progress {
    words: Option<String>,
    /// Whether what it has so far is of use, and whether the person will make do with that.
    has_some: bool,
    is_enough: bool,
}

impl Job {
    /// Hands over a part of the result while the work goes on.
    pub fn report(&self, result: impl Into<Action>) {
        self.send(result.into(), false);
    }

    /// The same, but only once the person has been kept waiting.
    pub fn report_if_slow<A: Into<Action>>(&self, so_far: impl FnOnce() -> A) {
        if self.since.elapsed() >= A_WAIT {
            self.report(so_far());
        }
    }

    /// Says how far it has got, for the person who waits, and tells whether to go on.
    pub fn say(&self, words: String, has_some: bool) -> bool {
        self.window.request_repaint();
        self.progress.lock().is_ok_and(|mut progress| {
            (progress.words, progress.has_some) = (Some(words), has_some);
            !progress.is_enough
        })
    }

    fn send(&self, result: Action, is_last: bool) {
        let message = Message { kind: self.kind, ticket: self.ticket, result, is_last };
        if self.sender.send(message).is_ok() {
            self.window.request_repaint();
        }
    }
}

struct Running {
    ticket: u64,
    cancel: Cancel,
    since: Instant,
    progress: Arc<Mutex<Progress>>,
    thread: Option<JoinHandle<()>>,
}

pub struct Jobs {
    running: HashMap<Kind, Running>,
    tickets: u64,
    sender: Sender<Message>,
    receiver: Receiver<Message>,
    window: egui::Context,
}

impl Jobs {
    pub fn new(window: egui::Context) -> Self {
        let (sender, receiver) = channel();
        Self { running: HashMap::new(), tickets: 0, sender, receiver, window }
    }

    /// Cancels the job of this kind and takes its place; a write waits its turn instead.
    pub fn start(&mut self, kind: Kind, work: Work) {
        let earlier_write = match Kind::WRITES.contains(&kind) {
            true => self.running.remove(&kind).and_then(|job| job.thread),
            false => None,
        };
        self.cancel(&[kind]);
        self.tickets += 1;
        let (sender, window) = (self.sender.clone(), self.window.clone());
        let (cancel, progress) = Default::default();
        let (ticket, since) = (self.tickets, Instant::now());
        let job = Job { cancel, kind, ticket, since, sender, progress, window };
        let line = job.clone();
        let thread = thread::Builder::new().name(format!("{kind:?}")).spawn(move || {
            earlier_write.map(JoinHandle::join);
            match panic::catch_unwind(AssertUnwindSafe(|| work(&job))) {
                Ok(Ok(result)) => job.send(result, true),
                Ok(Err(Cancelled)) => {}
                Err(panic) => job.send(Crash { kind, cause: cause_of(&*panic) }.into(), true),
            }
        });
        let thread = thread
            .map_err(|error| line.send(Crash { kind, cause: error.to_string() }.into(), true));
        let running = Running {
            ticket,
            cancel: line.cancel,
            since,
            progress: line.progress,
            thread: thread.ok(),
        };
        self.running.insert(kind, running);
    }

    /// Stops these jobs and drops whatever they have sent. Tells whether any was running.
    pub fn cancel(&mut self, kinds: &[Kind]) -> bool {
        let running: Vec<_> = kinds.iter().filter_map(|kind| self.running.remove(kind)).collect();
        running.iter().for_each(|job| job.cancel.cancel());
        !running.is_empty()
    }

    /// How long the job of this kind has been running, if one is.
    pub fn age(&self, kind: Kind) -> Option<Duration> {
        self.running.get(&kind).map(|job| job.since.elapsed())
    }

    /// What the job of this kind last said of its progress.
    pub fn progress(&self, kind: Kind) -> Option<String> {
        self.running.get(&kind)?.progress.lock().ok()?.words.clone()
    }

    /// Asks the job of this kind to end with what it has. False if it has nothing, or has been
    /// asked before.
    pub fn make_do(&self, kind: Kind) -> bool {
        let progress = self.running.get(&kind).and_then(|job| job.progress.lock().ok());
        progress.is_some_and(|mut it| it.has_some && !std::mem::replace(&mut it.is_enough, true))
    }

    pub fn any_running(&self, kinds: &[Kind]) -> bool {
        kinds.iter().any(|kind| self.running.contains_key(kind))
    }

    #[cfg(test)]
    pub fn is_idle(&self) -> bool {
        self.running.is_empty()
    }

    /// The next result that is still wanted.
    pub fn next_result(&mut self) -> Option<Action> {
        self.receiver.try_iter().find_map(|message| {
            let is_current =
                self.running.get(&message.kind).is_some_and(|job| job.ticket == message.ticket);
            if is_current && message.is_last {
                self.running.remove(&message.kind);
            }
            (is_current || Kind::WRITES.contains(&message.kind)).then_some(message.result)
        })
    }

    /// Blocks until every write is on the disk: for when the window is gone.
    pub fn finish_writes(&mut self) {
        for kind in Kind::WRITES {
            self.running.remove(&kind).and_then(|job| job.thread).map(JoinHandle::join);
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

    /// The causes of the jobs' results, which these tests use as labels.
    fn labels(jobs: &mut Jobs) -> Vec<String> {
        let mut labels = Vec::new();
        while !jobs.is_idle() {
            match jobs.next_result() {
                Some(Action::Crash(Crash { cause, .. })) => labels.push(cause),
                _ => thread::yield_now(),
            }
        }
        labels
    }

    fn run_two(kind: Kind) -> Vec<String> {
        let mut jobs = Jobs::new(egui::Context::default());
        for label in ["first", "second"] {
            jobs.start(kind, Box::new(move |_| Ok(Crash { kind, cause: label.into() }.into())));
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
    fn a_job_that_has_something_can_be_asked_once_to_end_with_it() {
        let mut jobs = Jobs::new(egui::Context::default());
        let work = |job: &Job| {
            while job.say("Page 2".into(), true) {
                thread::yield_now();
            }
            Ok(Crash { kind: Kind::Open, cause: "so far".into() }.into())
        };
        jobs.start(Kind::Open, Box::new(work));
        while !jobs.make_do(Kind::Open) {
            thread::yield_now();
        }
        assert!(!jobs.make_do(Kind::Open));
        assert_eq!(labels(&mut jobs), ["so far"]);
    }

    #[test]
    fn a_panic_becomes_a_result() {
        let mut jobs = Jobs::new(egui::Context::default());
        jobs.start(Kind::Rate, Box::new(|_| panic!("on purpose")));
        assert_eq!(labels(&mut jobs), ["on purpose"]);
    }
}
