//! Solving as a person does: techniques, the steps they find, their wording, and the rating.

mod allowed;
mod by_rule;
mod candidate;
mod candidates;
mod chains;
mod drill;
mod examples;
mod explain;
mod grade;
mod ladder;
mod lesson;
mod masks;
mod notes;
mod patterns;
mod plan;
mod rating;
mod step;
mod sums;
mod tables;
mod technique;
#[cfg(test)]
pub mod tests;
mod units;
mod why;

pub use candidate::{Candidate, CandidateSet};
pub use candidates::Candidates;
use candidates::Changes;
pub use chains::{ChainKind, alternating_chains};
pub use drill::{Answer, Drill, Judgement};
pub use explain::{Arrow, Blocker, Explanation, Group, GroupKind, Role, Wording};
pub use grade::{Grade, NotUnique, grade, grade_aloud, level, rate};
pub use ladder::{Ladder, Rung};
pub use lesson::Lesson;
pub use notes::{Mistake, Notes, position};
pub use plan::{all_steps, plan, plan_aloud, with_one_placement};
pub use rating::{Level, ParseLevelError, Rating};
pub use step::Step;
pub use technique::Technique;
pub use why::{WhyWrong, why_wrong};
