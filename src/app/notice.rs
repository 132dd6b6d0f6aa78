//! A message in the side panel, perhaps with choices. Nothing ever covers the board.

use super::action::Action;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Tone {
    Calm,
    Good,
    Doubt,
    Bad,
}

pub struct Notice {
    pub tone: Tone,
    pub text: String,
    pub choices: Vec<(&'static str, Action)>,
    /// Whether it outlasts the next edit.
    pub stays: bool,
}

/// What a person does with the notice on show. Either way it goes.
pub enum Reply {
    Choose(usize),
    Dismiss,
}

impl Notice {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { tone, text: text.into(), choices: Vec::new(), stays: false }
    }

    pub fn calm(text: impl Into<String>) -> Self {
        Self::new(Tone::Calm, text)
    }

    pub fn good(text: impl Into<String>) -> Self {
        Self::new(Tone::Good, text)
    }

    pub fn doubt(text: impl Into<String>) -> Self {
        Self::new(Tone::Doubt, text)
    }

    pub fn bad(text: impl Into<String>) -> Self {
        Self::new(Tone::Bad, text)
    }

    pub fn offering(mut self, label: &'static str, action: impl Into<Action>) -> Self {
        self.choices.push((label, action.into()));
        self
    }

    pub fn is_a_remark(&self) -> bool {
        self.tone == Tone::Calm && self.choices.is_empty()
    }

    /// For news that a person must not type past.
    pub fn staying(self) -> Self {
        Self { stays: true, ..self }
    }
}

/// The words on the status card.
pub struct Status {
    pub tone: Tone,
    pub heading: &'static str,
    pub detail: String,
}

impl Status {
    pub fn new(tone: Tone, heading: &'static str, detail: impl Into<String>) -> Self {
        Self { tone, heading, detail: detail.into() }
    }
}
