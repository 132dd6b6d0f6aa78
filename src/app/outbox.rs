//! The one way in which a part of the window asks for anything: a job, a notice, an edit.

use std::collections::VecDeque;

use super::action::Action;
use super::jobs::{Job, Jobs, Kind};
use super::notice::Notice;
use crate::cancel::Cancelled;

pub struct Outbox {
    jobs: Jobs,
    sent: VecDeque<Action>,
}

impl Outbox {
    pub fn new(window: egui::Context) -> Self {
        Self { jobs: Jobs::new(window), sent: VecDeque::new() }
    }

    /// What is sent is applied in order, before the next key or click.
    pub fn send(&mut self, action: impl Into<Action>) {
        self.sent.push_back(action.into());
    }

    pub fn tell(&mut self, notice: Notice) {
        self.send(notice);
    }

    /// Works in the background, and then sends the result.
    pub fn start<A: Into<Action>>(
        &mut self,
        kind: Kind,
        work: impl FnOnce(&Job) -> Result<A, Cancelled> + Send + 'static,
    ) {
        self.jobs.start(kind, Box::new(|job| work(job).map(A::into)));
    }

    /// Tells whether any was running.
    pub fn cancel(&mut self, kinds: &[Kind]) -> bool {
        self.jobs.cancel(kinds)
    }

    pub fn jobs(&self) -> &Jobs {
        &self.jobs
    }

    /// The next thing that was sent, or else the next result of a job.
    pub fn next(&mut self) -> Option<Action> {
        self.sent.pop_front().or_else(|| self.jobs.next_result())
    }

    pub fn finish_writes(&mut self) {
        self.jobs.finish_writes();
    }
}
