//! The techniques that follow what a supposition forces.
//!
//! They share one record, [`Facts`], of claims and what each follows from. A step keeps the part
//! of it that proves the conclusion, and the size of that part sets the rating.

mod alternating;
mod facts;
mod forcing;
mod proof;
mod trail;

pub use alternating::{Strand, alternating_chains, best_alternating_chain};
pub use facts::{Cause, Claim, FactId, Facts};
#[cfg(test)]
pub use forcing::forcing_chains;
pub use forcing::{Forcing, best_forcing_chain};
pub use proof::{Branch, Proof, Shape, Split};
