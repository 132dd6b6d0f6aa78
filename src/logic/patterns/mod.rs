//! The techniques that look for a shape. Each search hands every step that it finds to a sink, in
//! the order that the scale prefers them unless the step carries a precedence.

mod aligned;
mod deadly;
mod fish;
mod leftovers;
mod links;
mod singles;
mod subsets;
mod templates;
mod unique;
mod wings;

pub use aligned::{Aligned, aligned_exclusions};
pub use deadly::{Escape, Uniqueness};
pub use fish::{Fish, common_peers, direct_locked, fish, locked};
pub use leftovers::{Mirror, leftovers};
pub use links::{LinkChain, StrongLink, link_chains};
pub use singles::{hidden_singles, last_cells, naked_single, naked_singles, single_for};
pub use subsets::{Subset, direct_hidden_subsets, hidden_subsets, naked_subsets};
pub use templates::may_have_a_stray;
pub use unique::{bugs, unique_loops};
pub use wings::{Wing, wings};
