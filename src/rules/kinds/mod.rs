//! Every kind of rule, a file for each or for a family.

pub mod arrow;
pub mod between;
pub(super) mod cage;
pub mod clone;
mod diagonals;
pub mod dots;
pub mod entropic;
pub mod greater;
pub mod houses;
pub mod little_killer;
pub mod moves;
pub mod palindrome;
pub mod parity;
pub mod quadruple;
pub mod region_sum;
pub mod renban;
pub mod sandwich;
pub mod thermo;
pub mod whisper;
mod windows;
pub mod x_sum;
pub mod xv;

use itertools::Itertools;

pub use cage::CAGE;
pub use diagonals::{DIAGONALS, diagonals};
pub use windows::WINDOWS;

use super::list::{Kind, Rules};

/// In the order in which they are named to a person.
pub const ALL: &[&Kind] = &[
    DIAGONALS,
    WINDOWS,
    CAGE,
    thermo::THERMO,
    arrow::ARROW,
    whisper::WHISPER,
    renban::RENBAN,
    palindrome::PALINDROME,
    between::BETWEEN,
    region_sum::REGION_SUM,
    entropic::ENTROPIC,
    dots::WHITE,
    dots::BLACK,
    xv::X,
    xv::V,
    greater::GREATER,
    quadruple::QUADRUPLE,
    parity::EVEN,
    parity::ODD,
    parity::ONLY,
    sandwich::SANDWICH,
    x_sum::X_SUM,
    little_killer::LITTLE_KILLER,
    houses::HOUSE,
    clone::CLONE,
    moves::ANTI_KNIGHT,
    moves::ANTI_KING,
    moves::NON_CONSECUTIVE,
    houses::DISJOINT_GROUPS,
    dots::ALL,
    dots::ALL_WHITE,
    dots::ALL_BLACK,
    xv::ALL,
];

/// The kind with this name in files.
pub fn by_key(key: &str) -> Option<&'static Kind> {
    ALL.iter().copied().find(|kind| kind.key.eq_ignore_ascii_case(key))
}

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

    /// The same, short enough for a caption: "jigsaw killer", "thermo arrow mix".
    pub fn variants_in_words(&self) -> String {
        const LONGEST: usize = 30;
        let mut names = self.variant_names();
        if names.len() > 2 && names.join(" ").len() > LONGEST {
            names.splice(2.., ["mix"]);
        }
        names.join(" ")
    }
}
