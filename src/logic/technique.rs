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
    RuleSingle,
    RuleLimits,
    RuleArrangement,
    RulePointing,
    RuleClaiming,
    RuleReach,
    RulePair,
}

impl Technique {
    /// Easiest first.
    #[rustfmt::skip]
    pub const ALL: [Self; 67] = {
        use Technique::*;
        [
            LastCell, CageRemainder, HiddenSingle, RuleSingle, CageCombinations, RuleLimits,
            DirectPointing, RuleOf45, DirectClaiming, DirectHiddenSubset(2), CageSingle,
            CageArrangement, NakedSingle, RuleArrangement, CagePointing, DirectHiddenSubset(3),
            HiddenCage, Pointing, RulePointing, Claiming, CommonPeers, CageClaiming, RuleClaiming,
            NakedSubset(2), Leftovers, RuleReach, Fish(2), HiddenSubset(2),
            NakedSubset(3), Fish(3), HiddenSubset(3), Skyscraper, Kite, StrongLinks(2), CagePair,
            RulePair, XyWing, GroupedLinks(2), XyzWing, UniqueRectangle, UniqueLoop,
            InnieOutieDifference, NakedSubset(4), Fish(4), HiddenSubset(4), StrongLinks(3), Wing(4),
            Bug, GroupedLinks(3), StrongLinks(4), GroupedLinks(4), Wing(5), AlignedExclusion(2),
            XCycle, YCycle, Wing(6), XChain, Cycle, Chain, Wing(7), AlignedExclusion(3), Nishio,
            CellForcingChain, HouseForcingChain, DynamicChain, DynamicChainWithPatterns,
            NestedChain,
        ]
    };

    /// The lowest rating that a step of it has.
    pub const fn rating(self) -> Rating {
        Rating::from_tenths(self.on_the_scale().0)
    }

    /// What other solvers and Sudoku sites call it.
    pub const fn name(self) -> &'static str {
        self.on_the_scale().1
    }

    /// Whether a classic puzzle can need it.
    pub fn is_classic(self) -> bool {
        self <= Self::NestedChain
    }

    /// The variant on which it is taught and practised, unless it is classic.
    pub fn variant(self) -> Option<&'static str> {
        match self {
            _ if self.is_classic() => None,
            Self::CommonPeers | Self::Leftovers => Some("jigsaw"),
            Self::RuleReach => Some("non-consecutive"),
            Self::RuleSingle | Self::RuleClaiming | Self::RulePair => Some("kropki"),
            Self::RuleLimits | Self::RuleArrangement => Some("thermo"),
            Self::RulePointing => Some("renban"),
            _ => Some("killer"),
        }
    }

    /// Whether it follows what a supposition forces, rather than looking for a pattern.
    pub fn is_chain(self) -> bool {
        (Self::XCycle..=Self::NestedChain).contains(&self)
    }

    /// Its lowest rating in tenths, and its name.
    const fn on_the_scale(self) -> (u8, &'static str) {
        match self {
            Self::LastCell => (10, "Last cell"),
            Self::CageRemainder => (11, "Last cell of a cage"),
            Self::HiddenSingle => (12, "Hidden single"),
            Self::RuleSingle => (15, "Rule single"),
            Self::CageCombinations => (16, "Cage combinations"),
            Self::RuleLimits => (16, "Rule limits"),
            Self::DirectPointing => (17, "Direct pointing"),
            Self::RuleOf45 => (18, "Rule of 45"),
            Self::DirectClaiming => (19, "Direct claiming"),
            Self::DirectHiddenSubset(2) => (20, "Direct hidden pair"),
            Self::CageSingle => (21, "Hidden single in a cage"),
            Self::NakedSingle => (23, "Naked single"),
            Self::CageArrangement => (22, "Cage arrangement"),
            Self::RuleArrangement => (24, "Rule arrangement"),
            Self::DirectHiddenSubset(_) => (25, "Direct hidden triple"),
            Self::Pointing => (26, "Pointing"),
            Self::CagePointing => (24, "Cage pointing"),
            Self::RulePointing => (27, "Rule pointing"),
            Self::Claiming => (28, "Claiming"),
            Self::CommonPeers => (29, "Common peers"),
            Self::CageClaiming => (29, "Cage claiming"),
            Self::RuleClaiming => (29, "Rule claiming"),
            Self::NakedSubset(2) => (30, "Naked pair"),
            Self::Leftovers => (31, "Law of leftovers"),
            Self::HiddenCage => (25, "Innies and outies"),
            Self::RuleReach => (31, "Rule reach"),
            Self::Fish(2) => (32, "X-wing"),
            Self::HiddenSubset(2) => (34, "Hidden pair"),
            Self::NakedSubset(3) => (36, "Naked triple"),
            Self::Fish(3) => (38, "Swordfish"),
            Self::HiddenSubset(3) => (40, "Hidden triple"),
            Self::Skyscraper => (40, "Skyscraper"),
            Self::Kite => (41, "Two-string kite"),
            Self::StrongLinks(2) => (41, "Turbot fish"),
            Self::CagePair => (41, "Cage pair"),
            Self::RulePair => (41, "Rule pair"),
            Self::XyWing => (42, "XY-wing"),
            Self::GroupedLinks(2) => (43, "Two grouped links"),
            Self::XyzWing => (44, "XYZ-wing"),
            Self::UniqueRectangle => (45, "Unique rectangle"),
            Self::UniqueLoop => (46, "Unique loop"),
            Self::InnieOutieDifference => (46, "Innie-outie difference"),
            Self::NakedSubset(_) => (50, "Naked quad"),
            Self::Fish(_) => (52, "Jellyfish"),
            Self::HiddenSubset(_) => (54, "Hidden quad"),
            Self::StrongLinks(3) => (54, "Three strong links"),
            Self::Wing(4) => (55, "WXYZ-wing"),
            Self::Bug => (56, "Bivalue universal grave"),
            Self::GroupedLinks(3) => (57, "Three grouped links"),
            Self::StrongLinks(_) => (58, "Four strong links"),
            Self::GroupedLinks(_) => (61, "Four grouped links"),
            Self::Wing(5) => (62, "VWXYZ-wing"),
            Self::AlignedExclusion(2) => (62, "Aligned pair exclusion"),
            Self::XCycle => (65, "X-cycle"),
            Self::YCycle => (65, "Y-cycle"),
            Self::Wing(6) => (66, "UVWXYZ-wing"),
            Self::XChain => (66, "X-chain"),
            Self::Cycle => (70, "Mixed cycle"),
            Self::Chain => (70, "Mixed chain"),
            Self::Wing(_) => (75, "TUVWXYZ-wing"),
            Self::AlignedExclusion(_) => (75, "Aligned triple exclusion"),
            Self::Nishio => (75, "Nishio"),
            Self::CellForcingChain => (80, "Cell forcing chain"),
            Self::HouseForcingChain => (80, "House forcing chain"),
            Self::DynamicChain => (85, "Dynamic forcing chain"),
            Self::DynamicChainWithPatterns => (90, "Dynamic forcing chain with patterns"),
            Self::NestedChain => (95, "Nested forcing chain"),
        }
    }
}
