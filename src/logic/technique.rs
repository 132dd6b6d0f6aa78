//! The techniques by name, each with a short account of itself.

use super::Rating;

/// A kind of deduction. A number is the size of the pattern.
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
}

/// Each technique with its lowest rating, in tenths, easiest first.
const SCALE: [(Technique, u8); 48] = [
    (Technique::LastCell, 10),
    (Technique::HiddenSingle, 12),
    (Technique::DirectPointing, 17),
    (Technique::DirectClaiming, 19),
    (Technique::DirectHiddenSubset(2), 20),
    (Technique::NakedSingle, 23),
    (Technique::DirectHiddenSubset(3), 25),
    (Technique::Pointing, 26),
    (Technique::Claiming, 28),
    (Technique::NakedSubset(2), 30),
    (Technique::Fish(2), 32),
    (Technique::HiddenSubset(2), 34),
    (Technique::NakedSubset(3), 36),
    (Technique::Fish(3), 38),
    (Technique::HiddenSubset(3), 40),
    (Technique::Skyscraper, 40),
    (Technique::Kite, 41),
    (Technique::StrongLinks(2), 41),
    (Technique::XyWing, 42),
    (Technique::GroupedLinks(2), 43),
    (Technique::XyzWing, 44),
    (Technique::UniqueRectangle, 45),
    (Technique::UniqueLoop, 46),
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
    pub const fn is_classic(self) -> bool {
        true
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
        }
    }

    /// How it works, in two or three plain sentences.
    pub const fn about(self) -> &'static str {
        match self {
            Self::LastCell => {
                "Every row, column and box holds each digit once. When eight of its cells are \
                 filled, the ninth takes the digit that is missing."
            }
            Self::HiddenSingle => {
                "Pick a digit, and a row, column or box that lacks it. If the same digit elsewhere \
                 blocks all the empty cells but one, it goes in that one."
            }
            Self::NakedSingle => {
                "Pick a cell, and rule out every digit in its row, its column and its box. If only \
                 one digit is left, it goes there."
            }
            Self::Pointing => {
                "Sometimes all the places for a digit in a box lie in one row or column. Whichever \
                 is right, that line gets the digit inside the box, so it cannot have it outside."
            }
            Self::Claiming => {
                "Sometimes all the places for a digit in a row or column lie in one box. Whichever \
                 is right, the box gets the digit on that line, so it cannot have it anywhere else."
            }
            Self::DirectPointing => {
                "When all the places for a digit in a box lie in one row or column, they block the \
                 rest of that line as a placed digit would. That can leave another box with only \
                 one place for the digit."
            }
            Self::DirectClaiming => {
                "When all the places for a digit in a row or column lie in one box, they block the \
                 rest of that box as a placed digit would. That can leave another line with only \
                 one place for the digit."
            }
            Self::DirectHiddenSubset(_) => {
                "When two digits fit only in the same two cells of a row, column or box (or three \
                 in three), those cells are as good as taken. That can leave only one place for \
                 another digit."
            }
            Self::NakedSubset(_) => {
                "Two cells of a row, column or box that allow only the same two digits use both \
                 up. So do three cells with three digits between them, or four with four. No other \
                 cell of that row, column or box can have those digits."
            }
            Self::HiddenSubset(_) => {
                "Two digits that fit only in the same two cells of a row, column or box need both \
                 cells. So do three digits with three cells between them, or four with four. No \
                 other digit can go in those cells."
            }
            Self::Fish(_) => {
                "If two rows have room for a digit only in the same two columns, they supply that \
                 digit to both columns, and no other row can. The same goes for three rows and \
                 columns (a swordfish) or four (a jellyfish), and with rows and columns swapped."
            }
            Self::Skyscraper => {
                "Two rows (or two columns) each have two places for a digit, and one place of each \
                 lines up with the other. Those two cannot both be right, so one of the other two \
                 is. A cell that shares a row, column or box with both cannot have the digit."
            }
            Self::Kite => {
                "A row and a column each have two places for a digit, and one place of each is in \
                 the same box. Those two cannot both be right, so one of the far ends is. The cell \
                 that lines up with both far ends cannot have the digit."
            }
            Self::StrongLinks(_) => {
                "When a row, column or box has just two places for a digit, one of them is right: \
                 this is called a strong link. Join such links end to end, and the digit must be \
                 at one end of the path or the other. A cell that shares a row, column or box with \
                 both ends cannot have it."
            }
            Self::GroupedLinks(_) => {
                "When the places for a digit in a row, column or box fall into two small groups, \
                 the digit is in one group or the other. Join such links end to end, and the digit \
                 must be at one end of the path. The best known case is the empty rectangle."
            }
            Self::XyWing => {
                "A cell has two possible digits, and each would force the same third digit into a \
                 different cell. One of those two cells must get it. A cell that shares a row, \
                 column or box with both cannot."
            }
            Self::XyzWing => {
                "A cell has three possible digits. It either takes one of them itself, or forces \
                 that digit into one of two other cells. A cell that shares a row, column or box \
                 with all three cannot have the digit."
            }
            Self::Wing(_) => {
                "Some cells of a row, column or box have just one digit to spare: three cells with \
                 four digits between them, say. If a cell with two possible digits takes one of \
                 those away, they need all the rest. So its other digit is either in that cell or \
                 among them."
            }
            Self::UniqueRectangle => {
                "If the corners of a rectangle in two boxes held only the same two digits, you \
                 could swap them and get a second solution. This puzzle has only one. So at least \
                 one corner holds some other digit."
            }
            Self::UniqueLoop => {
                "If a loop of cells, two in each row, column and box that it visits, held only the \
                 same two digits, you could swap them and get a second solution. This puzzle has \
                 only one. So at least one of the cells holds some other digit."
            }
            Self::Bug => {
                "If every empty cell had two possible digits, and every missing digit two places \
                 in each row, column and box, the puzzle would have two solutions or none. This \
                 one has exactly one. So one of the few digits that break the pattern is right."
            }
            Self::AlignedExclusion(_) => {
                "List the ways to fill two or three cells together, and strike out each way that \
                 would leave another cell with no digit. A digit that appears in none of the \
                 remaining ways can be crossed out."
            }
            Self::XCycle | Self::YCycle | Self::Cycle => {
                "One digit forces the next, round a loop and back to the start, so the loop can be \
                 filled in only two ways. Whatever both ways rule out can be crossed out. An \
                 X-cycle follows one digit, a Y-cycle follows cells with two possible digits, and \
                 a mixed cycle does both."
            }
            Self::XChain | Self::Chain => {
                "Suppose something about one cell, and follow what it forces, one cell at a time. \
                 If that leads back to the opposite of what you supposed, you supposed wrong. An \
                 X-chain follows one digit, and a mixed chain several."
            }
            Self::Nishio => {
                "Suppose that a digit does or does not go in a cell, and follow that digit alone \
                 through the grid. If some row, column or box ends up with no place for it, you \
                 supposed wrong."
            }
            Self::CellForcingChain => {
                "Take each possible digit of one cell in turn, and follow what it forces. One of \
                 them is right, so whatever they all lead to is true."
            }
            Self::HouseForcingChain => {
                "Take each place for a digit in one row, column or box in turn, and follow what it \
                 forces. One of them is right, so whatever they all lead to is true."
            }
            Self::DynamicChain => {
                "Suppose something, and follow what it forces, keeping everything you have found \
                 along the way. If it leads to a dead end, it is wrong. If every possible case \
                 leads to the same result, that result is true."
            }
            Self::DynamicChainWithPatterns => {
                "Suppose something, and follow what it forces, using simple patterns such as pairs \
                 when no digit is forced outright. If it leads to a dead end, it is wrong. If \
                 every possible case leads to the same result, that result is true."
            }
            Self::NestedChain => {
                "Suppose something, and follow what it forces. When that stalls, make a second \
                 trial inside the first to rule out a digit, and carry on. Only the very hardest \
                 puzzles need this, and few people would do it by hand."
            }
        }
    }
}
