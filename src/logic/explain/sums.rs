//! The wording of a killer's steps, with their arithmetic.

use itertools::Itertools;

use super::words::{self, Words, capital, list};
use super::{Explanation, Group, GroupKind, Line, Role};
use crate::grid::{CellSet, DigitSet, HouseSet};
use crate::logic::sums::{Deduction, Equation, Origin, Reason, Rival, combinations, used_up};
use crate::rules::Cage;

/// Past this many, combinations are counted and not listed.
const MOST_COMBINATIONS: usize = 6;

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
                self.groups = groups(words, equation, houses, caged);
            }
        }
        // A digit that is only noted shows as its cell's one mark.
        self.relies_on |= equation.known & board.open();
        let opening = arithmetic(words, equation);
        if matches!(sum.reason, Reason::Remainder) {
            self.text = format!("{opening}.");
            return;
        }
        let reason = self.reason(words, sum);
        self.highlight(board.in_cells(cells).without(&self.eliminations), Role::Pattern);
        self.text = format!("{opening}. {reason}, so {}.", self.result(words));
    }

    fn reason(&mut self, words: &Words, sum: &Deduction) -> String {
        let (board, equation, cells) = (words.board, &sum.equation, sum.equation.cells());
        let workable = sum.workable(board);
        let leaves = || format!("Their marks allow only {}", sets(&workable));
        match (sum.reason, self.placement) {
            (Reason::OnlyPlace, Some(placed)) => {
                self.block(words, placed.digit, cells - placed.cell);
                let (ways, digit) = (loose_ways(words, equation), words::a(placed.digit));
                format!("{ways}. The cage needs {digit}, and has only one place for it")
            }
            (Reason::Arrangement, _) => {
                self.lines = self
                    .eliminations
                    .cells()
                    .in_reading_order()
                    .map(|cell| {
                        trial(words, equation, cell.into(), self.eliminations.digits_at(cell))
                    })
                    .collect();
                "Not every digit leaves the rest a way to do that".to_owned()
            }
            (Reason::Pointing(digit), _) => {
                self.highlight(board.among(cells, digit), Role::Key);
                let places = board.places(digit) & cells;
                format!(
                    "{}, so there is {} in {}. Any cell that {} each of those is not {digit}",
                    leaves(),
                    words::a(digit),
                    words.cells(places, "or"),
                    words.shares()
                )
            }
            (Reason::Claiming(house, digit), _) => {
                self.houses |= house;
                self.highlight(board.among(cells & words.cells_in(house), digit), Role::Key);
                self.block(words, digit, words.cells_in(house) - cells);
                let left = workable.iter().copied().filter(|set| set.contains(digit)).collect_vec();
                let subject = capital(words.digits_in(house, digit));
                format!("{subject} fits only in this cage, which leaves {}", sets(&left))
            }
            (Reason::Conflict(rival), _) => {
                let (theirs, other) = self.rival(words, rival);
                let conflicts = |set: &DigitSet| theirs.iter().all(|other| other.intersects(*set));
                let lost = workable.iter().copied().filter(conflicts).collect_vec();
                format!("{other}, and would have nothing left after {}", sets(&lost))
            }
            (Reason::Together(rival), _) => {
                let ours = leaves();
                let (theirs, other) = self.rival(words, rival);
                let digits = used_up(&workable, &theirs) & self.eliminations.digits();
                self.highlight(board.among(cells | rival.cells(), digits), Role::Key);
                format!(
                    "{ours}. {other}. They can share no digit, and between them they always use up {}",
                    list(digits, "and")
                )
            }
            _ => loose_ways(words, equation),
        }
    }

    /// Shows a rival. Returns its combinations, and those in words.
    fn rival(&mut self, words: &Words, rival: Rival) -> (Vec<DigitSet>, String) {
        let theirs = rival.combinations(words.board);
        self.cells |= rival.cells();
        self.highlight(
            words.board.in_cells(rival.cells()).without(&self.eliminations),
            Role::Pattern,
        );
        let name = match rival {
            Rival::Cage(Equation { origin: Origin::Cage(cage), .. }) => {
                self.cells |= cage.cells;
                format!(
                    "the {} cage, in {},",
                    cage.sum.unwrap_or_default(),
                    words.cells(rival.cells(), "and")
                )
            }
            _ => words.the_cells(None, rival.cells()),
        };
        let text = format!("{} can only be {}", capital(name), sets(&theirs));
        (theirs, text)
    }
}

/// What the rule of 45 adds up, and what it leaves over.
fn groups(words: &Words, equation: &Equation, houses: HouseSet, caged: CellSet) -> Vec<Group> {
    let (board, area) = (words.board, words.cells_in(houses));
    let held = |cells| Equation::held(board, cells) as u16;
    let cages = board.geometry().cages().iter().filter(|cage| caged.contains(cage.cells));
    let sums = cages.filter_map(|cage| cage.sum).sum::<u16>() - held(equation.known - area);
    let total = equation.minus.is_empty().then_some(equation.total as u16);
    let all = [
        (GroupKind::Cages, caged - equation.known, Some(sums)),
        (GroupKind::Placed, equation.known & area, Some(held(equation.known & area))),
        (GroupKind::Hidden, equation.plus, total),
        (GroupKind::Hidden, equation.minus, None),
    ];
    let all = all.into_iter().map(|(kind, cells, total)| Group { kind, cells, total });
    all.filter(|group| !group.cells.is_empty()).collect()
}

/// An equation inside a chain: "A and B total 9 in their cage".
pub fn sum_premise(words: &Words, equation: &Equation) -> String {
    let origin = match equation.origin {
        Origin::Cage(cage) => format!("for the {} cage", cage.sum.unwrap_or_default()),
        Origin::Houses { houses, .. } => format!("by the rule of 45 in {}", words.houses(houses)),
    };
    format!("{} {origin}", must_make(words, equation.plus, equation.minus, [equation.total]))
}

fn cage_name(words: &Words, cage: Cage) -> String {
    let place =
        if words.has_letters() { String::new() } else { format!(" at {}", cage.head().in_words()) };
    format!("the {} cage{place}", cage.sum.unwrap_or_default())
}

/// "A and B must total 9", "A must be 3 or 4", "A less B must come to 2".
fn must_make(
    words: &Words,
    plus: CellSet,
    minus: CellSet,
    totals: impl IntoIterator<Item = i16>,
) -> String {
    let totals = totals.into_iter().map(|total| if plus.is_empty() { -total } else { total });
    let totals = list(totals.map(signed), "or");
    let named = |cells| words.the_cells(None, cells);
    match (plus.is_empty() || minus.is_empty(), plus | minus) {
        (true, cells) if cells.has_several() => format!("{} must total {totals}", named(cells)),
        (true, cell) => format!("{} must be {totals}", named(cell)),
        (false, _) => format!("{}, less {}, must come to {totals}", named(plus), named(minus)),
    }
}

fn signed(number: i16) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, number.abs())
}

/// "3 + 5 = 8", or just "8".
fn added(numbers: &[i16]) -> String {
    match numbers {
        [only] => only.to_string(),
        _ => format!("{} = {}", numbers.iter().join(" + "), numbers.iter().sum::<i16>()),
    }
}

fn values(words: &Words, cells: CellSet) -> Vec<i16> {
    cells.in_reading_order().map(|cell| Equation::held(words.board, cell.into())).collect()
}

/// How the equation's total comes about, ending with what its cells must make.
fn arithmetic(words: &Words, equation: &Equation) -> String {
    let (facts, terms) = match equation.origin {
        Origin::Cage(cage) if equation.known.is_empty() => {
            let cells = words.the_cells(None, cage.cells);
            return match cage.cells.has_several() {
                true => format!("{} make a cage that totals {}", capital(cells), equation.total),
                false => {
                    format!("{} is a cage by itself, so it is {}", capital(cells), equation.total)
                }
            };
        }
        Origin::Cage(cage) => {
            let held = values(words, equation.known);
            let facts = format!("{} already has {}", cage_name(words, cage), added(&held));
            (facts, vec![cage.sum.unwrap_or_default() as i16, -held.iter().sum::<i16>()])
        }
        Origin::Houses { houses, caged } => rule_of_45(words, equation, houses, caged),
    };
    let term = |term: &i16| format!(" {} {}", if *term < 0 { "−" } else { "+" }, term.abs());
    let working = format!("{}{}", terms[0], terms[1..].iter().map(term).join(""));
    let total = signed(equation.total);
    let claim = must_make(words, equation.plus, equation.minus, [equation.total]);
    let claim = claim.strip_suffix(&total).unwrap_or(&claim);
    let size = words.board.geometry().size();
    let digit = usize::try_from(equation.total).ok().and_then(|value| size.digit(value));
    let written = digit.filter(|digit| digit.get() > 9 && !equation.cells().has_several());
    let written = written.map_or(String::new(), |digit| format!(", which is written {digit}"));
    format!("{}, so {claim}{working} = {total}{written}", capital(facts))
}

/// What the cages and the houses total, and the terms that give the equation's total.
fn rule_of_45(
    words: &Words,
    equation: &Equation,
    houses: HouseSet,
    caged: CellSet,
) -> (String, Vec<i16>) {
    let (geometry, area) = (words.board.geometry(), words.cells_in(houses));
    let cages = geometry.cages().iter().filter(|cage| caged.contains(cage.cells));
    let sums = cages.filter_map(|cage| Some(cage.sum? as i16)).collect_vec();
    let one = geometry.size().house_total() as i16;
    let (whole, name) = (one * houses.len() as i16, words.houses(houses));
    let (total, it) = match houses.len() {
        1 => (format!("{name} totals {one}"), "it"),
        count => (format!("{name} total {count} × {one} = {whole}"), "them"),
    };
    let place = match (area.contains(caged), caged.contains(area)) {
        (true, _) => "inside",
        (_, true) => "over",
        _ => "mostly inside",
    };
    let (noun, verb) = if sums.len() == 1 { ("cage", "totals") } else { ("cages", "total") };
    let mut facts = format!("{total}. The {noun} {place} {it} {verb} {}", added(&sums));
    let (outside, beside) =
        (values(words, equation.known - area), values(words, equation.known & area));
    if !outside.is_empty() {
        facts += &format!(", of which {} is placed outside", added(&outside));
    }
    if !beside.is_empty() {
        facts += &format!(", and the other digits in {it} come to {}", added(&beside));
    }
    let [sums, outside, beside] = [sums, outside, beside].map(|all| all.iter().sum::<i16>());
    let terms = match area.contains(equation.plus) {
        true => [whole, -sums, outside, -beside],
        false => [sums, -outside, beside, -whole],
    };
    (facts, terms.into_iter().filter(|&term| term != 0).collect())
}

/// "1 + 6 or 2 + 5".
fn sets(sets: &[DigitSet]) -> String {
    let sorted = sets.iter().sorted_by_key(|set| set.iter().collect_vec());
    match sets.len() {
        ..=MOST_COMBINATIONS => list(sorted.map(|set| set.iter().join("+")), "or"),
        count => format!(
            "{} combinations, of {}",
            words::number(count),
            list(sets.iter().copied().collect::<DigitSet>(), "and")
        ),
    }
}

/// The combinations of a cage, going only by the digits that none of its cells can have.
fn loose_ways(words: &Words, equation: &Equation) -> String {
    let board = words.board;
    let free = board.digits_in(equation.plus);
    let used: DigitSet = equation.known.iter().filter_map(|cell| board.settled(cell)).collect();
    let missed = combinations(equation, board.other_than(used)).collect::<DigitSet>() - free;
    let ways = sets(&combinations(equation, free).collect_vec());
    match missed.is_empty() {
        true => format!("That allows only {ways}"),
        false => format!("With no room for {}, that allows only {ways}", list(missed, "or")),
    }
}

/// Why one cell cannot have these digits.
fn trial(words: &Words, equation: &Equation, cell: CellSet, digits: DigitSet) -> Line {
    let sign = if equation.plus.contains(cell) { 1 } else { -1 };
    let totals = digits.iter().map(|digit| equation.total - sign * i16::from(digit.get()));
    let rest = equation.cells() - cell;
    let text = format!(
        "If {} is {}, then {}, which {} cannot.",
        words.cells(cell, "and"),
        list(digits, "or"),
        must_make(words, equation.plus - cell, equation.minus - cell, totals),
        if rest.has_several() { "they" } else { "it" }
    );
    Line { text, arrows: Vec::new() }
}
