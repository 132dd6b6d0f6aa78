//! The techniques, with their names and their places on the scale.

use super::Rating;

/// A kind of deduction. A number is the size of the pattern. Those of classic puzzles come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Technique {
    LastCell,
    HiddenSingle,
    DirectPointing,
    DirectClaiming,
    DirectHiddenSubset(u8),
    NakedSingle,
    Pointing,
    Claiming,
    NakedSubset(u8),
    Fish(u8),
    HiddenSubset(u8),
    Skyscraper,
    Kite,
    StrongLinks(u8),
    GroupedLinks(u8),
    XyWing,
    XyzWing,
    Wing(u8),
    UniqueRectangle,
    UniqueLoop,
    Bug,
    AlignedExclusion(u8),
    XCycle,
    YCycle,
    XChain,
    Cycle,
    Chain,
    Nishio,
    CellForcingChain,
    HouseForcingChain,
    DynamicChain,
    DynamicChainWithPatterns,
    NestedChain,
    CommonPeers,
    Leftovers,
    CageRemainder,
    CageCombinations,
    RuleOf45,
    CageSingle,
    CageArrangement,
    CagePointing,
    CageClaiming,
    HiddenCage,
    CagePair,
    InnieOutieDifference,
}

/// Each technique with its lowest rating, in tenths, easiest first.
const SCALE: [(Technique, u8); 60] = [
    (Technique::LastCell, 10),
    (Technique::CageRemainder, 11),
    (Technique::HiddenSingle, 12),
    (Technique::CageCombinations, 16),
    (Technique::DirectPointing, 17),
    (Technique::RuleOf45, 18),
    (Technique::DirectClaiming, 19),
    (Technique::DirectHiddenSubset(2), 20),
    (Technique::CageSingle, 21),
    (Technique::NakedSingle, 23),
    (Technique::CageArrangement, 24),
    (Technique::DirectHiddenSubset(3), 25),
    (Technique::Pointing, 26),
    (Technique::CagePointing, 27),
    (Technique::Claiming, 28),
    (Technique::CommonPeers, 29),
    (Technique::CageClaiming, 29),
    (Technique::NakedSubset(2), 30),
    (Technique::Leftovers, 31),
    (Technique::HiddenCage, 31),
    (Technique::Fish(2), 32),
    (Technique::HiddenSubset(2), 34),
    (Technique::NakedSubset(3), 36),
    (Technique::Fish(3), 38),
    (Technique::HiddenSubset(3), 40),
    (Technique::Skyscraper, 40),
    (Technique::Kite, 41),
    (Technique::StrongLinks(2), 41),
    (Technique::CagePair, 41),
    (Technique::XyWing, 42),
    (Technique::GroupedLinks(2), 43),
    (Technique::XyzWing, 44),
    (Technique::UniqueRectangle, 45),
    (Technique::UniqueLoop, 46),
    (Technique::InnieOutieDifference, 46),
    (Technique::NakedSubset(4), 50),
    (Technique::Fish(4), 52),
    (Technique::HiddenSubset(4), 54),
    (Technique::StrongLinks(3), 54),
    (Technique::Wing(4), 55),
    (Technique::Bug, 56),
    (Technique::GroupedLinks(3), 57),
    (Technique::StrongLinks(4), 58),
    (Technique::GroupedLinks(4), 61),
    (Technique::Wing(5), 62),
    (Technique::AlignedExclusion(2), 62),
    (Technique::XCycle, 65),
    (Technique::YCycle, 65),
    (Technique::Wing(6), 66),
    (Technique::XChain, 66),
    (Technique::Cycle, 70),
    (Technique::Chain, 70),
    (Technique::Wing(7), 75),
    (Technique::AlignedExclusion(3), 75),
    (Technique::Nishio, 75),
    (Technique::CellForcingChain, 80),
    (Technique::HouseForcingChain, 80),
    (Technique::DynamicChain, 85),
    (Technique::DynamicChainWithPatterns, 90),
    (Technique::NestedChain, 95),
];

impl Technique {
    /// Easiest first.
    pub const ALL: [Self; SCALE.len()] = {
        let mut all = [Self::LastCell; SCALE.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = SCALE[index].0;
            index += 1;
        }
        all
    };

    /// The lowest rating that a step of it has.
    pub fn rating(self) -> Rating {
        let found = SCALE.iter().find(|(technique, _)| *technique == self);
        Rating::from_tenths(found.expect("every technique is on the scale").1)
    }

    /// Whether a classic puzzle can need it.
    pub fn is_classic(self) -> bool {
        self <= Self::NestedChain
    }

    /// Whether it is taught and practised on a jigsaw. The rest that are not classic take a killer.
    pub fn is_for_jigsaws(self) -> bool {
        matches!(self, Self::CommonPeers | Self::Leftovers)
    }

    /// Whether it follows what a supposition forces, rather than looking for a pattern.
    pub fn is_chain(self) -> bool {
        (Self::XCycle..=Self::NestedChain).contains(&self)
    }

    /// What other solvers and Sudoku sites call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::LastCell => "Last cell",
            Self::HiddenSingle => "Hidden single",
            Self::DirectPointing => "Direct pointing",
            Self::DirectClaiming => "Direct claiming",
            Self::DirectHiddenSubset(2) => "Direct hidden pair",
            Self::DirectHiddenSubset(_) => "Direct hidden triple",
            Self::NakedSingle => "Naked single",
            Self::Pointing => "Pointing",
            Self::Claiming => "Claiming",
            Self::NakedSubset(2) => "Naked pair",
            Self::NakedSubset(3) => "Naked triple",
            Self::NakedSubset(_) => "Naked quad",
            Self::Fish(2) => "X-wing",
            Self::Fish(3) => "Swordfish",
            Self::Fish(_) => "Jellyfish",
            Self::HiddenSubset(2) => "Hidden pair",
            Self::HiddenSubset(3) => "Hidden triple",
            Self::HiddenSubset(_) => "Hidden quad",
            Self::Skyscraper => "Skyscraper",
            Self::Kite => "Two-string kite",
            Self::StrongLinks(2) => "Turbot fish",
            Self::StrongLinks(3) => "Three strong links",
            Self::StrongLinks(_) => "Four strong links",
            Self::GroupedLinks(2) => "Two grouped links",
            Self::GroupedLinks(3) => "Three grouped links",
            Self::GroupedLinks(_) => "Four grouped links",
            Self::XyWing => "XY-wing",
            Self::XyzWing => "XYZ-wing",
            Self::Wing(4) => "WXYZ-wing",
            Self::Wing(5) => "VWXYZ-wing",
            Self::Wing(6) => "UVWXYZ-wing",
            Self::Wing(_) => "TUVWXYZ-wing",
            Self::UniqueRectangle => "Unique rectangle",
            Self::UniqueLoop => "Unique loop",
            Self::Bug => "Bivalue universal grave",
            Self::AlignedExclusion(2) => "Aligned pair exclusion",
            Self::AlignedExclusion(_) => "Aligned triple exclusion",
            Self::XCycle => "X-cycle",
            Self::YCycle => "Y-cycle",
            Self::XChain => "X-chain",
            Self::Cycle => "Mixed cycle",
            Self::Chain => "Mixed chain",
            Self::Nishio => "Nishio",
            Self::CellForcingChain => "Cell forcing chain",
            Self::HouseForcingChain => "House forcing chain",
            Self::DynamicChain => "Dynamic forcing chain",
            Self::DynamicChainWithPatterns => "Dynamic forcing chain with patterns",
            Self::NestedChain => "Nested forcing chain",
            Self::CommonPeers => "Common peers",
            Self::Leftovers => "Law of leftovers",
            Self::CageRemainder => "Last cell of a cage",
            Self::CageCombinations => "Cage combinations",
            Self::RuleOf45 => "Rule of 45",
            Self::CageSingle => "Hidden single in a cage",
            Self::CageArrangement => "Cage arrangement",
            Self::CagePointing => "Cage pointing",
            Self::CageClaiming => "Cage claiming",
            Self::HiddenCage => "Innies and outies",
            Self::CagePair => "Cage pair",
            Self::InnieOutieDifference => "Innie-outie difference",
        }
    }
}
