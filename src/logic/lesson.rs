//! A step together with the position in which it holds.

use std::sync::Arc;

use super::{Candidates, Explanation, Rating, Step, Wording};

#[derive(Clone, Debug)]
pub struct Lesson {
    pub(super) position: Arc<Candidates>,
    step: Arc<Step>,
}

impl Lesson {
    pub(super) fn new(step: Step, position: Arc<Candidates>) -> Self {
        Self { position, step: Arc::new(step) }
    }

    /// The position that the step starts from.
    pub fn position(&self) -> Arc<Candidates> {
        self.position.clone()
    }

    /// The position that the step leads to.
    pub fn after(&self) -> Candidates {
        let mut after = Candidates::clone(&self.position);
        self.step.apply_to(&mut after);
        after
    }

    pub fn step(&self) -> &Step {
        &self.step
    }

    pub fn rating(&self) -> Rating {
        self.step.rating
    }

    pub fn explain(&self, wording: Wording) -> Explanation {
        self.step.explain(&self.position, wording)
    }
}
