//! What makes one puzzle differ from another, beside its givens.
//!
//! A [`Rule`] is what a person sees and what is saved: a cage, a thermometer. It is plain data, and
//! its [`Kind`] lowers it to a few [`Constraint`]s. The solvers, the clashes and the logic read only
//! those, through the puzzle's [`Geometry`].

// Each of these imports only from those above it.
mod combinations;
mod constraint;
mod figure;
mod place;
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
pub use constraint::{Constraint, Pair, Sum, Table};
pub use figure::{Figure, Ink, centre};
pub use geometry::{Geometry, MOST_HOUSES_OF_A_CELL};
pub use kinds::cage::Cage;
pub use list::{Argument, Kind, Rule, Rules};
pub use place::Place;
pub use puzzle::Puzzle;
pub use regions::Regions;
