//! What follows from an equation.

use itertools::iproduct;

use super::fillings::Fillings;
use super::{Equation, Origin, combinations};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House};
use crate::logic::step::Pattern;
use crate::logic::{Candidate, CandidateSet, Candidates, Step, Technique};

#[derive(Clone, Copy, Debug)]
pub struct Deduction {
    pub equation: Equation,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug)]
pub enum Reason {
    /// It has one cell.
    Remainder,
    /// Some digits are in no combination.
    Combinations,
    /// Every combination has a digit that fits only one cell.
    OnlyPlace,
    /// Some candidates are in no filling.
    Arrangement,
    /// Every filling has some digits, so a cell that sees all of one's places has not.
    Pointing,
    /// This house has room for this digit only in the cells, so they must use it.
    Claiming(House, Digit),
    /// Some combinations would leave the rival nothing.
    Conflict(Rival),
    /// With the rival, the cells always use up some digits.
    Together(Rival),
}

/// Cells that see all those of an equation, and so compete with them for digits.
#[derive(Clone, Copy, Debug)]
pub enum Rival {
    Cell(Cell),
    Cage(Equation),
}

impl Rival {
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Cell(cell) => (*cell).into(),
            Self::Cage(equation) => equation.plus,
        }
    }

    /// The sets of digits that it can hold.
    pub fn combinations(&self, board: &Candidates) -> Vec<DigitSet> {
        match self {
            Self::Cell(cell) => board.digits(*cell).iter().map(DigitSet::from).collect(),
            Self::Cage(equation) => Fillings::of(board, equation).combinations,
        }
    }
}

impl Deduction {
    /// The step that it gives in this position, if any.
    pub fn step(self, board: &Candidates) -> Option<Step> {
        let (equation, cells) = (&self.equation, self.equation.cells());
        let stands = match self.rival() {
            Some(Rival::Cage(rival)) => rival.stands_in(board),
            Some(Rival::Cell(cell)) => board.open().contains(cell),
            None => true,
        };
        if !stands || !equation.stands_in(board) {
            return None;
        }
        let loosely = || combinations(equation, board.digits_in(cells));
        let victims = match self.reason {
            Reason::Remainder => {
                let digit = board.geometry().size().digit(equation.total.try_into().ok()?)?;
                return Some(self.placing(Candidate::new(cells.single()?, digit)));
            }
            Reason::OnlyPlace => {
                let needed = loosely().reduce(|all, set| all & set)?;
                let place =
                    |digit| Some(Candidate::new((board.places(digit) & cells).single()?, digit));
                return needed.iter().find_map(place).map(|placed| self.placing(placed));
            }
            Reason::Combinations => {
                board.among(cells, board.other_than(loosely().collect::<DigitSet>()))
            }
            Reason::Arrangement => Fillings::of(board, equation).unused()?,
            Reason::Pointing => {
                let fillings = Fillings::of(board, equation);
                let outside = seeing(board, cells, fillings.needed());
                if outside.is_empty() {
                    return None;
                }
                // Whoever lists the combinations has these for nothing.
                let used: DigitSet = fillings.combinations.into_iter().collect();
                outside | board.among(cells, board.other_than(used))
            }
            Reason::Claiming(house, digit) => {
                let places = board.places(digit) & board.tables().cells(house);
                if places.is_empty() || !cells.contains(places) {
                    return None;
                }
                Fillings::allowing(board, equation, |set| set.contains(digit)).unused()?
            }
            Reason::Conflict(rival) => {
                let theirs = rival.combinations(board);
                let spares = |set: DigitSet| theirs.iter().any(|other| !other.intersects(set));
                Fillings::allowing(board, equation, spares).unused()?
            }
            Reason::Together(rival) => {
                let ours = Fillings::of(board, equation).combinations;
                seeing(board, cells | rival.cells(), used_up(&ours, &rival.combinations(board)))
            }
        };
        let (technique, extra) = self.rank();
        (!victims.is_empty()).then(|| {
            Step::eliminating(victims, technique, Pattern::Sum(Box::new(self))).harder_by(extra)
        })
    }

    pub fn rival(&self) -> Option<Rival> {
        match self.reason {
            Reason::Conflict(rival) | Reason::Together(rival) => Some(rival),
            _ => None,
        }
    }

    /// The cells whose digits and candidates it goes by.
    pub fn cells(&self) -> CellSet {
        let own = self.equation.cells() | self.equation.known;
        match self.rival() {
            Some(Rival::Cage(rival)) => own | rival.plus | rival.known,
            Some(Rival::Cell(cell)) => own | cell,
            None => own,
        }
    }

    /// The combinations that the cells' candidates allow.
    pub fn workable(&self, board: &Candidates) -> Vec<DigitSet> {
        Fillings::of(board, &self.equation).combinations
    }

    fn placing(self, placed: Candidate) -> Step {
        let (technique, extra) = self.rank();
        Step::placing(placed, technique, Pattern::Sum(Box::new(self))).harder_by(extra)
    }

    /// Its technique, and the tenths that more houses and more cells add to that one's rating.
    pub(super) fn rank(&self) -> (Technique, u8) {
        let cells = self.equation.cells().len() as u8;
        let several = match self.equation.origin {
            Origin::Cage(_) => None,
            Origin::Houses { houses, .. } => Some(u8::from(houses.len() > 1)),
        };
        match (self.reason, several) {
            (Reason::Conflict(_) | Reason::Together(_), _) => (Technique::CagePair, 0),
            (Reason::Remainder, None) => (Technique::CageRemainder, 0),
            (Reason::Combinations, None) => (Technique::CageCombinations, 0),
            (Reason::OnlyPlace, None) => (Technique::CageSingle, 0),
            (Reason::Arrangement, None) => (Technique::CageArrangement, 0),
            (Reason::Pointing, None) => (Technique::CagePointing, 0),
            (Reason::Claiming(..), _) => (Technique::CageClaiming, 0),
            (Reason::Remainder, Some(several)) => (Technique::RuleOf45, 4 * several),
            (_, Some(several)) if self.equation.minus.is_empty() => (
                Technique::HiddenCage,
                extra_for_cells(cells.into()) + if cells > 2 { 2 * several } else { 0 },
            ),
            (_, Some(several)) => {
                (Technique::InnieOutieDifference, 2 * cells.saturating_sub(2) + several)
            }
        }
    }
}

/// The tenths that so many innies or outies add to the rating of two.
pub fn extra_for_cells(cells: usize) -> u8 {
    match cells {
        ..3 => 0,
        3 => 10,
        4 => 14,
        5.. => 17,
    }
}

/// The digits that two rivals hold between them however they are filled.
pub fn used_up(ours: &[DigitSet], theirs: &[DigitSet]) -> DigitSet {
    let pairs = iproduct!(ours, theirs).filter(|(ours, theirs)| !ours.intersects(**theirs));
    pairs.map(|(&ours, &theirs)| ours | theirs).reduce(|all, set| all & set).unwrap_or_default()
}

/// The candidates of these digits that see every place that their digit has in `cells`.
pub fn seeing(board: &Candidates, cells: CellSet, digits: DigitSet) -> CandidateSet {
    let mut victims = CandidateSet::EMPTY;
    for digit in digits {
        let places = board.places(digit);
        victims[digit] = board.tables().common_peers(places & cells) & places;
    }
    victims
}
