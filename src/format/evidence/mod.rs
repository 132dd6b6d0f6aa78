//! Which rules a puzzle has, where its source does not state them all.
//!
//! No list of words can tell which rules a text speaks of. The clues can: a published puzzle has
//! one solution under its own rules, and seldom under any others. So a reader only gathers what
//! its source claims into a [`Draft`], and the [`Judge`] tries each reading on the solver.

mod cues;
mod draft;
mod judge;
pub mod names;
pub mod words;

pub use draft::{Choice, Claim, Claims, Draft, Suggestion};
pub use judge::{Decision, Judge};
