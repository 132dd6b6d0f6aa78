//! What makes one puzzle differ from another, beside its givens.
//!
//! A [`Rule`] is what a person sees and what is saved: a cage, the diagonals. It is plain data, and
//! its [`Kind`] lowers it to a few [`Constraint`]s. The solvers, the clashes and the logic read only
//! those, through the puzzle's [`Geometry`].

// Each of these imports only from those above it.
mod combinations;
mod constraint;
mod figure;
mod regions;

mod list;

pub mod kinds;

mod geometry;

mod areas;
mod clash;
mod puzzle;

pub use areas::Leftovers;
pub use clash::Clash;
pub use combinations::{SUMS, combinations, matching};
pub use constraint::Constraint;
pub use figure::Figure;
pub use geometry::{Geometry, MOST_HOUSES_OF_A_CELL};
pub use kinds::cage::Cage;
pub use list::{Kind, Rule, Rules};
pub use puzzle::Puzzle;
pub use regions::Regions;
