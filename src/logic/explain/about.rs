//! A short account of each technique.

use crate::logic::Technique;

impl Technique {
    /// How it works, in two or three plain sentences.
    pub const fn about(self) -> &'static str {
        match self {
            Self::LastCell => {
                "Every row, column and box holds each digit once. When all its cells but one \
                 are filled, that one takes the digit that is missing."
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
            Self::XChain => {
                "If a digit is not in one cell, it is forced into a second, which rules it out of \
                 a third, and so on. So the digit is at one end of the chain or the other. A cell \
                 that shares a row, column or box with both ends cannot have it."
            }
            Self::Chain => {
                "A digit that is ruled out forces another, which rules out a third, and so on. So \
                 one end of the chain is right, and whatever both ends rule out can be crossed \
                 out. Players know its forms as the W-wing, remote pairs, the XY-chain and the \
                 alternating inference chain."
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
            Self::CommonPeers => {
                "A row, column or other group needs a digit somewhere. Diagonals, windows, odd \
                 regions and cages let one cell see all of its places there, even when they do \
                 not line up. That cell cannot have the digit."
            }
            Self::Leftovers => {
                "Some rows (or columns) hold the same digits as an equal number of regions. Take \
                 away the cells that they share, and what is left of the rows holds the same \
                 digits as what is left of the regions. So what one part lacks, the other lacks \
                 too."
            }
            Self::CageRemainder => {
                "The digits of a cage add up to its sum. When only one of its cells is empty, \
                 that cell takes what is left."
            }
            Self::CageCombinations => {
                "Digits do not repeat in a cage, so few sets of them make its sum: two cells that \
                 total 4 can only be 1 and 3. A digit that is in none of those sets can be \
                 crossed out of the cage."
            }
            Self::RuleOf45 => {
                "Every row, column and box adds up to 45, on a 9×9 board. If the cages inside one \
                 leave a single cell over (an innie), or those that cover it stick out by a \
                 single cell (an outie), the difference is that cell's digit. The same goes for \
                 several rows, columns or boxes together."
            }
            Self::CageSingle => {
                "Sometimes every set of digits that makes a cage's sum has the same digit in it. \
                 If that digit fits only one cell of the cage, it goes there."
            }
            Self::CageArrangement => {
                "Try a digit in one cell of a cage, and see if the other cells can make up the \
                 rest of the sum from the digits that they still allow. If they cannot, cross \
                 that digit out."
            }
            Self::CagePointing => {
                "Sometimes every way to fill a cage uses the same digit. A cell that sees all of \
                 that digit's places in the cage cannot have it."
            }
            Self::CageClaiming => {
                "If a row, column or box has room for a digit only inside one cage, that cage \
                 must use the digit. Every way to fill the cage without it can be dropped."
            }
            Self::HiddenCage => {
                "The rule of 45 can leave several cells over, inside a row, column or box or \
                 outside it. Their total is then known, as if they were a cage, though cells that \
                 do not see each other may repeat a digit."
            }
            Self::CagePair => {
                "Two cages in one row, column or box, or a cage and a cell, cannot share a digit. \
                 Drop each way to fill one that leaves the other nothing. If the two always use \
                 up some digit between them, no other cell there can have it."
            }
            Self::RuleSingle => {
                "A digit on a line, or beside a dot, leaves few choices for the cells tied to it. If \
                 only one of those choices fits a cell, it goes there."
            }
            Self::RuleLimits => {
                "Some digits can never go on some marks: 5 on a whisper line, 9 in a thermometer's \
                 bulb. Each digit that is placed there rules out more."
            }
            Self::RuleArrangement => {
                "Try a digit in one cell of a line or a dot, and see if its other cells can still \
                 keep the rule with the digits that they allow. If they cannot, cross it out."
            }
            Self::RulePointing => {
                "Sometimes every way to fill a line or a dot uses the same digit. A cell that sees \
                 that digit wherever it goes cannot have it."
            }
            Self::RuleClaiming => {
                "If a row, column or box has room for a digit only on one line or dot, that must \
                 use the digit. Every way to fill it without the digit can be dropped."
            }
            Self::RuleReach => {
                "A digit rules out its like in its row, column and box, and other digits across a \
                 dot or along a line. Whatever all its places in one row, column or box rule out \
                 can be crossed out."
            }
            Self::RulePair => {
                "Two lines, dots or cages that share a cell, or lie in one row, column or box, must \
                 be filled together. Drop each way to fill one that leaves the other nothing."
            }
            Self::InnieOutieDifference => {
                "When the rule of 45 leaves cells over both inside and outside, it gives the \
                 difference between their totals. A digit that is too large or too small to keep \
                 that difference can be crossed out."
            }
        }
    }
}
