//! Every kind of rule, a file each.

pub(super) mod cage;
mod diagonals;
mod windows;

use itertools::Itertools;

pub use cage::CAGE;
pub use diagonals::DIAGONALS;
pub use windows::WINDOWS;

use super::list::{Kind, Rules};

/// In the order in which they are named to a person.
pub const ALL: &[&Kind] = &[DIAGONALS, WINDOWS, CAGE];

impl Rules {
    /// The rules beyond rows, columns and boxes, as `generate --rules` spells them.
    pub fn variant_names(&self) -> Vec<&'static str> {
        let kinds = ALL.iter().filter(|kind| self.has(kind));
        let mut names = kinds.map(|kind| kind.variant).unique().collect_vec();
        if self.is_jigsaw() {
            // People say "diagonal jigsaw", but "jigsaw killer".
            let place = [DIAGONALS, WINDOWS].iter().filter(|kind| self.has(kind)).count();
            names.insert(place, "jigsaw");
        }
        names
    }
}
