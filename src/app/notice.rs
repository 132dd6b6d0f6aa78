//! A message in the side panel, perhaps with choices. Nothing ever covers the board.

use super::action::Action;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Tone {
    Calm,
    Good,
    Doubt,
    Bad,
}

#[derive(Clone)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
    pub choices: Vec<(&'static str, Action)>,
    /// Whether it outlasts the next edit.
    pub stays: bool,
}

impl Notice {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { tone, text: text.into(), choices: Vec::new(), stays: false }
    }

    pub fn calm(text: impl Into<String>) -> Self {
        Self::new(Tone::Calm, text)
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

/// "1 clue", "26 clues".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as u64), if count == 1 { "" } else { "s" })
}

/// "1,234,567".
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
