//! The wording of a rule's steps: what the rule says, the least that has to be read off the board,
//! and what follows.

use itertools::Itertools;

use super::words::{self, Words, capital, list};
use super::{Explanation, Role};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, Size};
use crate::logic::by_rule::{Angle, Options, RuleDeduction, Scope};
use crate::logic::{CandidateSet, Candidates};

/// Past this many statements about cells, the marks on the board say it better.
const MOST_STATEMENTS: usize = 3;

impl Explanation {
    pub(super) fn by_rule(&mut self, words: &Words, deduction: &RuleDeduction) {
        let (board, size) = (words.board, words.board.geometry().size());
        let (scope, rules) = (deduction.scope(board), deduction.rules(board));
        let victims = match self.placement {
            Some(placed) => board.among(placed.cell, board.other_than(placed.digit)),
            None => self.eliminations,
        };
        let known = weakest(&scope, deduction.options(&scope), &victims);
        let sources: CellSet =
            scope.cells.iter().filter(|&it| known[it] != size.digits()).collect();
        self.look_at(scope.cells, format!("Look at {}.", names(deduction, board)));
        self.cells = scope.cells;
        self.relies_on |= (sources | victims.cells()) & board.open();
        self.highlight(board.in_cells(sources).without(&self.eliminations), Role::Pattern);

        let laws = rules.clone().map(|(rule, _)| (rule.kind.sentence)(rule, size)).unique();
        let mut sentences =
            laws.chain(rules.filter_map(|(rule, _)| (rule.kind.aside)(rule, size))).collect_vec();
        let speaker = Speaker { words, deduction, size };
        let mut premises = Vec::new();
        if let Angle::Claiming(house, digit) = deduction.angle {
            let places = board.places(digit) & words.cells_in(house);
            self.houses |= house;
            self.highlight(board.among(places, digit), Role::Key);
            self.block(words, digit, words.cells_in(house) - places);
            sentences.push(format!(
                "{} fits only in {}.",
                capital(words.digits_in(house, digit)),
                words.cells_of(house, places, "or")
            ));
        }
        match speaker.statements(sources, |cell| known[cell], "is") {
            Some(statements) => premises.extend(statements),
            None => premises.push("the cells can hold only the digits shown".to_owned()),
        }
        let conclusion = self.conclusion(&speaker, &scope, &known, &victims, sources.is_empty());
        sentences.push(match premises.is_empty() {
            true => format!("So {conclusion}."),
            false => format!("{}, so {conclusion}.", capital(list(premises, "and"))),
        });
        self.text = sentences.join(" ");
    }

    fn conclusion(
        &mut self,
        speaker: &Speaker,
        scope: &Scope,
        known: &Options,
        victims: &CandidateSet,
        is_bare: bool,
    ) -> String {
        let (Speaker { words, deduction, size }, board) = (*speaker, scope.board);
        if let Angle::Pointing(digit) = deduction.angle {
            let used = board.among(scope.cells, digit);
            let places = used.without(&scope.refuted(known, used)).cells();
            let seen: CellSet =
                victims.cells().iter().map(|it| board.tables().peers(it) & places).collect();
            self.highlight(board.among(seen, digit), Role::Key);
            let sees = if seen.iter().all(|it| board.tables().peers(it).contains(victims.cells())) {
                format!("there is {} in {}", words::a(digit), words.cells(seen, "or"))
            } else {
                format!(
                    "every way to fill the cells puts {} in sight of {}",
                    words::a(digit),
                    words.cells(victims.cells(), "and")
                )
            };
            return format!("{sees}: {}", self.crossing_out(words));
        }
        let allowed = |cell: Cell| {
            let refuted = scope.refuted(known, CandidateSet::of(cell, known[cell]));
            (known[cell] - refuted.digits_at(cell)) - victims.digits_at(cell)
        };
        if let Some(placed) = self.placement {
            let statement = words.statement(placed, true);
            return match allowed(placed.cell) {
                digits if digits.has_several() => {
                    let (subject, digits) =
                        (speaker.subject(placed.cell.into()), describe(digits, size, "is", false));
                    format!(
                        "{subject} {digits}. Of those only {} fits there, so {statement}",
                        placed.digit
                    )
                }
                _ => format!("{} is {}", speaker.subject(placed.cell.into()), placed.digit),
            };
        }
        let noun = deduction.rules(board).map(|(rule, _)| rule.kind.noun).all_equal_value().ok();
        let everywhere = (is_bare && scope.cells.has_several())
            .then(|| scope.cells.iter().map(allowed).all_equal_value().ok());
        let claim = match (noun, everywhere.flatten()) {
            (Some(noun), Some(left)) => Some(match (size.digits() - left).single() {
                Some(never) => format!("{never} is never on this {noun}"),
                None => format!("this {noun} leaves {}", list(left, "or")),
            }),
            _ => speaker
                .statements(victims.cells(), allowed, "can only be")
                .map(|it| list(it, "and")),
        };
        let claim = claim.unwrap_or_else(|| "some digits leave no way to fill the rest".into());
        format!("{claim}: {}", self.crossing_out(words))
    }

    pub(super) fn reach(&mut self, words: &Words, house: House, digit: Digit) {
        let (board, geometry) = (words.board, words.board.geometry());
        self.look_at(
            words.cells_in(house),
            format!("Look at where {digit} can go in {}.", words.houses(house)),
        );
        (self.houses, self.cells) = (house.into(), board.places(digit) & self.region);
        self.highlight(board.among(self.cells, digit), Role::Pattern);
        self.block(words, digit, self.region - self.cells);
        let pairs = itertools::iproduct!(self.cells, self.eliminations.cells());
        let rules = pairs.filter_map(|cells| geometry.rule_between(cells.into()));
        let laws =
            rules.map(|rule| (rule.kind.sentence)(rule, geometry.size()) + " ").unique().join("");
        self.text = format!(
            "{laws}{} fits only in {}. Whichever of them it is, you can {}.",
            capital(words.digits_in(house, digit)),
            words.cells_of(house, self.cells, "or"),
            self.crossing_out(words)
        );
    }
}

/// "the thermometer at row 1, column 4 and the arrow at row 2, column 2".
pub fn names(deduction: &RuleDeduction, board: &Candidates) -> String {
    let each = deduction
        .rules(board)
        .map(|(rule, cells)| (rule.kind.name)(rule, cells, board.geometry().size()));
    list(each, "and")
}

/// As little about each cell as still refutes the victims: nothing, else one bound, else all.
fn weakest(scope: &Scope, mut known: Options, victims: &CandidateSet) -> Options {
    let size = scope.board.geometry().size();
    // A placed digit is the easiest to read off, so the marks are let go of first.
    for cell in scope.cells.iter().sorted_by_key(|&cell| !scope.board.open().contains(cell)) {
        let own = known[cell];
        let at_least = size.digits_where(|digit| i32::from(digit) >= own.least());
        let at_most = size.digits_where(|digit| i32::from(digit) <= own.most());
        let weaker = [size.digits(), at_least, at_most].into_iter().take(if own.has_several() {
            3
        } else {
            1
        });
        let is_enough = |&digits: &DigitSet| {
            known[cell] = digits;
            scope.refuted(&known, *victims) == *victims
        };
        known[cell] = { weaker }.find(is_enough).unwrap_or(own);
    }
    known
}

#[derive(Clone, Copy)]
struct Speaker<'a> {
    words: &'a Words<'a>,
    deduction: &'a RuleDeduction,
    size: Size,
}

impl Speaker<'_> {
    /// "the bulb (A)", "B and C".
    fn subject(&self, cells: CellSet) -> String {
        let rule = self.deduction.rules(self.words.board).exactly_one().ok();
        let part =
            rule.zip(cells.single()).and_then(|((rule, _), cell)| (rule.kind.part)(rule, cell));
        let named = self.words.the_cells(None, cells);
        part.map_or(named.clone(), |part| format!("{part} ({named})"))
    }

    /// What each cell holds, with those that are alike said together. `None` if that is too much.
    fn statements(
        &self,
        cells: CellSet,
        digits: impl Fn(Cell) -> DigitSet,
        verb: &str,
    ) -> Option<Vec<String>> {
        let each = cells.in_reading_order().map(|cell| (cell, digits(cell))).collect_vec();
        let sets = each.iter().map(|it| it.1).unique().collect_vec();
        let say = |set: DigitSet| {
            let alike: CellSet = each.iter().filter(|it| it.1 == set).map(|it| it.0).collect();
            format!(
                "{} {}",
                self.subject(alike),
                describe(set, self.size, verb, alike.has_several())
            )
        };
        (sets.len() <= MOST_STATEMENTS).then(|| sets.into_iter().map(say).collect())
    }
}

/// "is at least 7", "are not 5", "can only be 2 or 8".
fn describe(digits: DigitSet, size: Size, verb: &str, is_plural: bool) -> String {
    let is = if is_plural { "are" } else { "is" };
    let (missing, is_run) =
        (size.digits() - digits, digits.len() as i32 == digits.most() - digits.least() + 1);
    match (digits.first(), digits.iter().last()) {
        (Some(only), _) if !digits.has_several() => format!("{is} {only}"),
        (Some(least), Some(most)) if is_run && digits.len() > 2 => {
            match (least.get(), size.side() - usize::from(most.get())) {
                (1, _) => format!("{is} at most {most}"),
                (_, 0) => format!("{is} at least {least}"),
                _ => format!("{is} from {least} to {most}"),
            }
        }
        _ if missing.len() <= 2 && digits.len() > 3 => format!("{is} not {}", list(missing, "or")),
        _ => format!("{} {}", if verb == "is" { is } else { verb }, list(digits, "or")),
    }
}
