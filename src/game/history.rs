//! Undo and redo.

use std::collections::VecDeque;

/// How many steps can be undone.
pub const MOST_STEPS: usize = 2000;

/// A list of states, one of which is the present.
#[derive(Clone, PartialEq, Debug)]
pub struct History<T> {
    states: VecDeque<T>,
    present: usize,
}

impl<T> History<T> {
    pub fn new(first: T) -> Self {
        Self { states: [first].into(), present: 0 }
    }

    /// The history of these states, oldest first, if `present` is one of them.
    pub fn resume(states: Vec<T>, present: usize) -> Option<Self> {
        (present < states.len()).then(|| Self { states: states.into(), present })
    }

    pub fn present(&self) -> &T {
        &self.states[self.present]
    }

    /// For a change that is no step.
    pub fn present_mut(&mut self) -> &mut T {
        &mut self.states[self.present]
    }

    /// Every state, oldest first.
    pub fn states(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.states.iter()
    }

    /// The states before the present, newest first.
    pub fn past(&self) -> impl ExactSizeIterator<Item = &T> {
        self.states.range(..self.present).rev()
    }

    /// Takes a step, after which nothing can be redone.
    pub fn push(&mut self, next: T) {
        self.states.truncate(self.present + 1);
        if self.present == MOST_STEPS {
            self.states.pop_front();
        }
        self.present = self.states.len();
        self.states.push_back(next);
    }

    pub fn can_undo(&self) -> bool {
        self.present > 0
    }

    pub fn can_redo(&self) -> bool {
        self.present + 1 < self.states.len()
    }

    pub fn undo(&mut self) {
        self.present -= usize::from(self.can_undo());
    }

    pub fn redo(&mut self) {
        self.present += usize::from(self.can_redo());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_after_undo_abandons_the_redo_states() {
        let mut history = History::new('a');
        history.push('b');
        history.push('c');
        history.undo();
        history.undo();
        history.push('d');
        assert!(!history.can_redo());
        assert_eq!(history.states().collect::<String>(), "ad");
    }

    #[test]
    fn the_oldest_step_goes_at_the_limit() {
        let mut history = History::new(0);
        (1..=MOST_STEPS + 5).for_each(|state| history.push(state));
        (0..MOST_STEPS * 2).for_each(|_| history.undo());
        assert_eq!(*history.present(), 5);
    }
}
