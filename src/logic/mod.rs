//! Solving as a person does: techniques, the steps they find, their wording, and the rating.

mod candidate;
mod candidates;
mod chains;
mod examples;
mod explain;
mod hint;
mod ladder;
mod lesson;
mod notes;
mod patterns;
mod plan;
mod rating;
mod slots;
mod step;
mod technique;
#[cfg(test)]
mod tests;
mod walk;

pub use candidate::{Candidate, CandidateSet};
pub use candidates::Candidates;
pub use chains::{Strand, alternating_chains};
pub use explain::{Arrow, Blocker, Explanation, Role, Wording};
pub use hint::{Hint, hint};
pub use ladder::Rung;
pub use lesson::Lesson;
pub use notes::{Mistake, Notes, position};
pub use plan::{all_steps, plan};
pub use rating::{Level, ParseLevelError, Rating};
pub use step::Step;
pub use technique::Technique;
pub use walk::{Grade, NotUnique, Walk, grade, level, rate};
