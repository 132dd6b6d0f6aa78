//! Steps as `explain` and `hint` print them.

use std::io::{self, Write};

use serde::Serialize;

use crate::logic::{Candidate, Explanation, Lesson, Wording};
use crate::solve::SizedVerdict;

#[derive(Serialize)]
pub struct StepReport {
    technique: &'static str,
    rating: f64,
    text: String,
    place: Vec<(String, u8)>,
    eliminate: Vec<(String, u8)>,
    /// `text` in parts: the reason, then the lines of a chain.
    #[serde(skip)]
    parts: (String, Vec<String>),
}

impl StepReport {
    /// With the name that the technique has on the scale.
    pub fn of_ladder(lesson: &Lesson) -> Self {
        Self { technique: lesson.step().technique.name(), ..Self::of_hint(lesson) }
    }

    /// With the name that players know the pattern by.
    pub fn of_hint(lesson: &Lesson) -> Self {
        let explanation = lesson.explain(Wording::Places);
        let pair = |it: Candidate| (it.cell.to_string(), it.digit.get());
        let text = explanation.full_text();
        let Explanation { name, text: reason, lines, placement, eliminations, .. } = explanation;
        Self {
            technique: name,
            rating: lesson.rating().into(),
            text,
            place: placement.into_iter().map(pair).collect(),
            eliminate: eliminations.iter().map(pair).collect(),
            parts: (reason, lines.into_iter().map(|line| line.text).collect()),
        }
    }
}

pub fn write_steps(text: &mut Vec<u8>, steps: &[StepReport]) -> io::Result<()> {
    for (step, number) in steps.iter().zip(1..) {
        let StepReport { technique, rating, parts: (reason, lines), .. } = step;
        writeln!(text, "{number:4}. {reason} ({technique}, {rating:.1})")?;
        for (line, number) in lines.iter().zip(1..) {
            writeln!(text, "        ({number}) {line}")?;
        }
    }
    Ok(())
}

/// Why a puzzle without exactly one solution has no steps.
pub fn write_why_none(text: &mut Vec<u8>, verdict: &SizedVerdict) -> io::Result<()> {
    writeln!(text, "{} `ninefold-cli check` says why.", super::in_words(verdict))
}
