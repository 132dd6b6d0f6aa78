//! The wording of a killer's steps: what some cells total, and what follows from that.

mod bounds;
mod totals;

use itertools::Itertools;

use super::words::{self, Words, capital, list};
use super::{Explanation, GroupKind, Line, Role, Wording};
use crate::grid::{CellSet, Digit, DigitSet, House, HouseSet};
use crate::logic::sums::{Deduction, Equation, Origin, Reason, Rival, combinations, used_up};
use crate::logic::{Candidate, CandidateSet};
use bounds::{Objections, objections};
use totals::{Namer, cage_name, claim, groups, opening};

/// Past this many, combinations are counted and not listed.
const MOST_COMBINATIONS: usize = 6;

/// A step that would pass this many words gives the outcome in place of the reasons cell by cell.
const MOST_WORDS: usize = 60;

/// The most words that are spent on where marks go, before it is left to a general phrase.
const A_CLAUSE: usize = 18;

const LEAST_AND_MOST: &str = "When some cells have a known total, take the least that all but one \
    of them can make: that sets the most that the last can be. In the same way, the most that they \
    can make sets its least.";

impl Explanation {
    pub(super) fn sum(&mut self, words: &Words, sum: &Deduction) {
        let (board, equation, cells) = (words.board, &sum.equation, sum.equation.cells());
        words.letter(equation.plus);
        words.letter(equation.minus);
        match equation.origin {
            Origin::Cage(cage) => {
                self.look_at(cage.cells, format!("Look at {}.", cage_name(&words.plain(), cage)));
                self.cells = cage.cells;
            }
            Origin::Houses { houses, caged } => {
                let look = format!("Add up the cages of {}.", words.houses(houses));
                self.look_at(words.cells_in(houses), look);
                (self.houses, self.cells) = (houses, caged | cells);
            }
        }
        self.groups = groups(words, equation);
        // A digit that is only noted shows as its cell's one mark.
        self.relies_on |= equation.known & board.open();
        let named = |cells| words.cells(cells, "and");
        let names_cells = words.has_letters() || !cells.has_several();
        let opening = opening(words, equation, names_cells.then_some(&named as Namer));
        self.text = match (sum.reason, self.placement) {
            (Reason::Remainder, _) => format!("{opening}."),
            (Reason::OnlyPlace, Some(placed)) => {
                opening + &self.only_place(words, equation, placed)
            }
            (Reason::Pointing, _) => opening + &self.cage_pointing(words, sum),
            (Reason::Claiming(house, digit), _) => {
                opening + &self.cage_claiming(words, sum, house, digit)
            }
            (Reason::Conflict(rival), _) => opening + &self.conflict(words, sum, rival),
            (Reason::Together(rival), _) => opening + &self.together(words, sum, rival),
            _ => self.narrowing(words, sum, &opening),
        };
        if !matches!(sum.reason, Reason::Remainder) {
            self.highlight(board.in_cells(cells).without(&self.eliminations), Role::Pattern);
        }
    }

    fn only_place(&mut self, words: &Words, equation: &Equation, placed: Candidate) -> String {
        self.block(words, placed.digit, equation.plus - placed.cell);
        format!(
            "{}. That needs {}, and only {} has room for it.",
            loose_ways(words, equation),
            words::a(placed.digit),
            words.cell(placed.cell)
        )
    }

    /// The sum keeps digits out of its own cells, and may leave one of them a single digit.
    fn narrowing(&mut self, words: &Words, sum: &Deduction, opening: &str) -> String {
        let (board, equation) = (words.board, &sum.equation);
        let victims = match self.placement {
            Some(placed) => board.among(placed.cell, board.other_than(placed.digit)),
            None => self.eliminations,
        };
        let is_cage = equation.is_like_a_cage(board);
        let leave_out = |sets: &[DigitSet]| !sets.iter().any(|it| it.intersects(victims.digits()));
        let loose = if is_cage { loose_sets(words, equation) } else { Vec::new() };
        if is_cage && leave_out(&loose) {
            let (ways, ending) = (loose_ways(words, equation), self.keeping_to(words, &loose));
            return format!("{opening}{ways}. {ending}.");
        }

        // The cells are spoken of one by one, so even the command line needs letters for them.
        let own_letters = Words::new(board, Wording::Letters);
        let lettered = if words.has_letters() { words } else { &own_letters };
        own_letters.letter_as_listed(equation.plus);
        own_letters.letter_as_listed(equation.minus);
        let Objections { sentences, are_all_bounds } = objections(lettered, equation, &victims);
        let in_detail = sentences.join(" ");
        let introduced = |cells| match words.has_letters() {
            true => words.cells(cells, "and"),
            false => format!("{} ({})", words.cells(cells, "and"), lettered.cells(cells, "and")),
        };
        let with_letters = totals::opening(words, equation, Some(&introduced));
        let is_short = length(&with_letters) + length(&in_detail) <= MOST_WORDS;
        if is_short && are_all_bounds && matches!(equation.origin, Origin::Cage(_)) {
            (self.name, self.about) = ("Least and most", LEAST_AND_MOST);
        }
        if !is_short && words.has_letters() {
            let lines = sentences.into_iter().map(|text| Line { text, arrows: Vec::new() });
            self.lines = lines.collect();
        }
        let workable = sum.workable(board);
        if !is_short && is_cage && leave_out(&workable) {
            let (ways, ending) = (ways(words, sum), self.keeping_to(words, &workable));
            return format!("{opening}{ways}. {ending}.");
        }
        let ending = match (self.placement, is_short) {
            (Some(Candidate { cell, digit }), true) => {
                format!("{in_detail} That leaves only {digit} for {}", lettered.cell(cell))
            }
            (Some(placed), false) => {
                format!("That works only if {}", lettered.statement(placed, true))
            }
            (None, true) if words.has_letters() => {
                format!("{in_detail} So {}", self.crossing_out(words))
            }
            (None, true) => format!("{in_detail} Cross those out"),
            (None, false) => {
                let left = board.in_cells(victims.cells()).without(&victims);
                let cells = victims.cells();
                match left.len() < victims.len() {
                    true => format!(
                        "That leaves only {}. Cross out the rest",
                        by_cell(lettered, cells, &left)
                    ),
                    false => format!(
                        "That cannot work with {}. Cross those out",
                        by_cell(lettered, cells, &victims)
                    ),
                }
            }
        };
        format!("{with_letters}. {ending}.")
    }

    /// What follows once the cells can only be one of these sets.
    fn keeping_to(&self, words: &Words, sets: &[DigitSet]) -> String {
        match self.placement {
            Some(Candidate { cell, digit }) => {
                format!("Of those digits, {} has room only for {digit}", words.cell(cell))
            }
            None if sets.len() > MOST_COMBINATIONS => {
                format!("So cross out {} there", list(self.eliminations.digits(), "and"))
            }
            None => "So cross out every other digit there".to_owned(),
        }
    }

    fn cage_pointing(&mut self, words: &Words, sum: &Deduction) -> String {
        let (board, cells) = (words.board, sum.equation.plus);
        let inside = self.eliminations.within(&CandidateSet::filling(cells));
        let outside = self.eliminations.without(&inside);
        self.highlight(board.among(cells, outside.digits()), Role::Key);
        let houses_for = |digit: Digit| {
            let (mut left, mut houses) = (outside[digit], HouseSet::EMPTY);
            for house in board.tables().houses_holding(board.places(digit) & cells) {
                if words.cells_in(house).intersects(left) {
                    left -= words.cells_in(house);
                    houses |= house;
                }
            }
            left.is_empty().then_some(houses)
        };
        let places = outside.digits().iter().map(|it| (it, houses_for(it))).collect_vec();
        self.houses |= places.iter().filter_map(|it| it.1).collect::<HouseSet>();
        let part = |houses: Option<HouseSet>| {
            let digits = places.iter().filter(|it| it.1 == houses).map(|it| it.0);
            Some(format!("{} in the rest of {}", list(digits, "and"), words.houses(houses?)))
        };
        let parts: Option<Vec<String>> = places.iter().map(|it| it.1).unique().map(part).collect();
        let elsewhere = parts.map(|parts| parts.join("; and ")).filter(|it| length(it) <= A_CLAUSE);
        let elsewhere = elsewhere.unwrap_or_else(|| in_sight(words, cells, &outside));
        let own = if inside.is_empty() { "" } else { "other digits there, and " };
        let needs = match sum.workable(board).len() {
            1 => "So".to_owned(),
            _ => format!("That always uses {}, so", list(outside.digits(), "and")),
        };
        format!("{}. {needs} cross out {own}{elsewhere}.", ways(words, sum))
    }

    fn cage_claiming(
        &mut self,
        words: &Words,
        sum: &Deduction,
        house: House,
        digit: Digit,
    ) -> String {
        let (board, cells) = (words.board, sum.equation.plus);
        self.houses |= house;
        self.highlight(board.among(cells & words.cells_in(house), digit), Role::Key);
        self.block(words, digit, words.cells_in(house) - cells);
        let left = sum.workable(board).into_iter().filter(|set| set.contains(digit)).collect_vec();
        format!(
            ". {} fits only in those cells, which leaves {}. {}.",
            capital(words.digits_in(house, digit)),
            sets(&left),
            self.dropping(words)
        )
    }

    fn conflict(&mut self, words: &Words, sum: &Deduction, rival: Rival) -> String {
        let (theirs, other) = self.rival(words, rival);
        let conflicts = |set: &DigitSet| theirs.iter().all(|other| other.intersects(*set));
        let lost = sum.workable(words.board).into_iter().filter(conflicts).collect_vec();
        format!(". {other}, and {} would block that. {}.", sets(&lost), self.dropping(words))
    }

    fn together(&mut self, words: &Words, sum: &Deduction, rival: Rival) -> String {
        let (theirs, other) = self.rival(words, rival);
        let digits = used_up(&sum.workable(words.board), &theirs) & self.eliminations.digits();
        self.highlight(words.board.among(sum.equation.plus | rival.cells(), digits), Role::Key);
        let victims =
            Some(words.candidates(&self.eliminations)).filter(|it| length(it) <= A_CLAUSE / 2);
        format!(
            "{}. {other}. Between them they always use {}, so cross out {}.",
            ways(words, sum),
            list(digits, "and"),
            victims.unwrap_or_else(|| in_sight(
                words,
                sum.equation.plus | rival.cells(),
                &self.eliminations
            ))
        )
    }

    /// The marks that go once some combinations have.
    fn dropping(&self, words: &Words) -> String {
        match words.has_letters() || !self.eliminations.cells().has_several() {
            true => format!("So {}", self.crossing_out(words)),
            false => "Cross out the marks that no longer fit".to_owned(),
        }
    }

    /// Shows a rival. Returns its combinations, and those in words.
    fn rival(&mut self, words: &Words, rival: Rival) -> (Vec<DigitSet>, String) {
        let (theirs, cells) = (rival.combinations(words.board), rival.cells());
        self.cells |= cells;
        self.highlight(words.board.in_cells(cells).without(&self.eliminations), Role::Pattern);
        let named = |cells| words.cells(cells, "and");
        let subject = match rival {
            Rival::Cage(Equation { origin: Origin::Cage(cage), .. }) => {
                self.cells |= cage.cells;
                match words.has_letters() {
                    true => format!("{}, in {},", cage_name(words, cage), named(cells)),
                    false => cage_name(words, cage),
                }
            }
            Rival::Cage(hidden) => {
                let drawn = groups(words, &hidden).into_iter();
                self.groups.extend(drawn.filter(|group| group.kind == GroupKind::Hidden));
                format!("{}, and", sum_premise(words, &hidden))
            }
            Rival::Cell(_) => named(cells),
        };
        let text = format!("{} can only be {}", capital(subject), sets(&theirs));
        (theirs, text)
    }
}

/// An equation without its arithmetic: "A and B total 9 for the 15 cage".
pub fn sum_premise(words: &Words, equation: &Equation) -> String {
    let origin = match equation.origin {
        Origin::Cage(cage) => format!("for the {} cage", cage.sum.unwrap_or_default()),
        Origin::Houses { houses, .. } => format!("by the rule of 45 in {}", words.houses(houses)),
    };
    format!("{} {origin}", claim(equation, &|cells| words.cells(cells, "and"), ""))
}

fn length(text: &str) -> usize {
    text.split(' ').count()
}

/// The marks that go because `cells` are sure to hold their digits.
fn in_sight(words: &Words, cells: CellSet, victims: &CandidateSet) -> String {
    let seen = match victims.digits().single() {
        _ if words.board.tables().common_peers(cells).contains(victims.cells()) => {
            "all of those cells".to_owned()
        }
        Some(digit) => format!("every possible {digit} there"),
        None => "all of that digit's places".to_owned(),
    };
    format!("{} in each cell that sees {seen}", list(victims.digits(), "and"))
}

/// "1 or 2 in A and B; 4 in C".
fn by_cell(words: &Words, cells: CellSet, set: &CandidateSet) -> String {
    let part = |digits: DigitSet| {
        let alike = cells.iter().filter(|&cell| set.digits_at(cell) == digits).collect();
        let span = digits.iter().minmax().into_option();
        let is_run = digits.len() > 2 && digits.len() as i32 == digits.most() - digits.least() + 1;
        let digits = match span.filter(|_| is_run) {
            Some((least, most)) => format!("{least} to {most}"),
            None => list(digits, "or"),
        };
        format!("{digits} in {}", words.cells(alike, "and"))
    };
    cells.in_reading_order().map(|cell| set.digits_at(cell)).unique().map(part).join("; ")
}

/// "8 + 9", or "1+6 or 2+5".
fn sets(sets: &[DigitSet]) -> String {
    let sorted = sets.iter().sorted_by_key(|set| set.iter().collect_vec());
    match sets {
        [only] => only.iter().join(" + "),
        _ if sets.len() <= MOST_COMBINATIONS => list(sorted.map(|set| set.iter().join("+")), "or"),
        _ => format!("one of {} combinations", words::number(sets.len())),
    }
}

/// The combinations out of the digits that fit somewhere in the cells.
fn loose_sets(words: &Words, equation: &Equation) -> Vec<DigitSet> {
    combinations(equation, words.board.digits_in(equation.plus)).collect()
}

/// Those, to follow the total: ", which is 8 + 9".
fn loose_ways(words: &Words, equation: &Equation) -> String {
    let (board, found) = (words.board, loose_sets(words, equation));
    let in_cage = equation.known.iter().filter(|_| matches!(equation.origin, Origin::Cage(_)));
    let used: DigitSet = in_cage.filter_map(|cell| board.settled(cell)).collect();
    let usable: DigitSet = combinations(equation, board.other_than(used)).collect();
    let (missed, ways) = (usable - board.digits_in(equation.plus), sets(&found));
    let unused = board.digits_in(equation.plus) - found.iter().copied().collect::<DigitSet>();
    let ways = match found.len() > MOST_COMBINATIONS && !unused.is_empty() {
        true => format!("{ways}, none with {}", list(unused, "or")),
        false => ways,
    };
    match missed.is_empty() {
        true => format!(", which is {ways}"),
        false => format!(". With no room for {}, that is {ways}", list(missed, "or")),
    }
}

/// The combinations that can be arranged in the cells, to follow the total.
fn ways(words: &Words, sum: &Deduction) -> String {
    let workable = sum.workable(words.board);
    match workable.len() == loose_sets(words, &sum.equation).len() {
        true => loose_ways(words, &sum.equation),
        false => format!(". Only {} fits them", sets(&workable)),
    }
}
