//! A killer's techniques. Cages and the rule of 45 each give an [`Equation`], and the ways to fill
//! its cells give the steps.

mod deduction;
mod equation;
mod fillings;
mod searches;

pub use deduction::{Deduction, Reason, Rival, extra_for_cells, used_up};
pub use equation::{Equation, Origin, equations_for_chains};
pub use fillings::combinations;
pub use searches::{SumSearch, search_sums};
