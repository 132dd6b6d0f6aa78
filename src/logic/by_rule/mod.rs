//! The techniques for every rule that is not a house or a cage. They know only constraints: each
//! asks which candidates are in no way to fill one rule's cells, or those of two.

mod deduction;
mod fillings;
mod searches;

pub use deduction::{Angle, RuleDeduction};
pub use fillings::{Options, Scope};
pub use searches::{RuleSearch, search_rules};
