//! Chooses, at run time, the instructions that the search runs on.

use std::sync::LazyLock;

use itertools::Itertools;

use super::lanes::Portable;
use super::search::{Findings, Workload};
#[cfg(target_arch = "x86_64")]
use super::x86;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Grid;

/// All of them give the same counts and the same first solutions.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum InstructionSet {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl InstructionSet {
    /// The environment variable that names the widest set to use, such as `avx2`.
    pub const VARIABLE: &str = "NINEFOLD_INSTRUCTIONS";

    /// The sets that this processor has and [`Self::VARIABLE`] allows, narrowest first.
    pub fn available() -> &'static [Self] {
        static AVAILABLE: LazyLock<Vec<InstructionSet>> = LazyLock::new(|| {
            let widest = std::env::var(InstructionSet::VARIABLE).unwrap_or_default();
            let sets = [
                (InstructionSet::Portable, true),
                #[cfg(target_arch = "x86_64")]
                (InstructionSet::Avx2, x86::has_avx2()),
                #[cfg(target_arch = "x86_64")]
                (InstructionSet::Avx512, x86::has_avx512()),
            ];
            let present = sets.into_iter().filter_map(|(set, present)| present.then_some(set));
            present.take_while_inclusive(|set| !set.name().eq_ignore_ascii_case(&widest)).collect()
        });
        &AVAILABLE
    }

    pub(crate) fn fastest_for(puzzles: usize) -> Self {
        match *Self::available() {
            // A round of AVX-512 takes longer, which pays only if there is work for its lanes.
            [_, avx2, _avx512] if puzzles < 32 => avx2,
            [.., widest] => widest,
            [] => Self::Portable,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => "avx512",
        }
    }

    /// Counts each puzzle's solutions up to `limit`. The set must be [available](Self::available).
    pub fn search_all(
        self,
        puzzles: &[Grid],
        limit: u64,
        cancel: &Cancel,
    ) -> Result<Findings, Cancelled> {
        let workload = Workload { puzzles, limit, cancel };
        match self {
            Self::Portable => workload.run::<Portable>(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => x86::with_avx2(workload),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => x86::with_avx512(workload),
        }
    }
}
