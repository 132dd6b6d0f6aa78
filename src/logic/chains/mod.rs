//! The techniques that follow what a supposition forces.
//!
//! They share one record, [`Facts`], of claims and what each follows from. A step keeps the part
//! of it that proves the conclusion, and the size of that part sets the rating.

mod alternating;
mod ends;
mod facts;
mod forcing;
mod graph;
mod leads;
mod proof;
mod strength;
mod trail;

pub use alternating::{ChainKind, alternating_chains, best_alternating_chain};
pub use ends::from_either_end;
pub use facts::{Cause, Claim, FactId, Facts};
pub use forcing::{best_forcing_chain, forcing_chains, refutation};
pub use leads::Leads;
pub use proof::{Argument, Branch, Proof, Split};
pub use strength::Forcing;
