//! The wording of a rule's steps: what the rule says, the least that has to be read off the board,
//! and what follows.

use itertools::Itertools;

use super::words::{self, Words, capital, list};
use super::{Explanation, Line, Role};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, Size};
use crate::logic::by_rule::{Angle, Options, RuleDeduction, Scope};
use crate::logic::{Candidate, CandidateSet, Candidates};
use crate::rules::Place;

/// Past this many statements about cells, the marks on the board say it better.
const MOST_STATEMENTS: usize = 3;

impl Explanation {
    pub(super) fn by_rule(&mut self, words: &Words, deduction: &RuleDeduction) {
        let (board, size) = (words.board, words.board.geometry().size());
        let (scope, rules) = (deduction.scope(board), deduction.rules(board));
        let speaker = Speaker { words, deduction, scope: &scope, size };
        self.look_at(scope.cells, format!("Look at {}.", names(deduction, board)));
        self.cells = scope.cells;

        let laws = rules.clone().map(|(rule, _)| (rule.kind.sentence)(rule, size)).unique();
        let mut sentences =
            laws.chain(rules.filter_map(|(rule, _)| (rule.kind.aside)(rule, size))).collect_vec();
        if let Angle::Claiming(house, digit) = deduction.angle {
            let places = board.places(digit) & words.cells_in(house);
            self.houses |= house;
            self.highlight(board.among(places, digit), Role::Key);
            self.block(words, digit, words.cells_in(house) - places);
            let (subject, places) =
                (capital(words.digits_in(house, digit)), words.cells_of(house, places, "or"));
            sentences.push(format!("{subject} fits only in {places}."));
        }
        let victims = match self.placement {
            Some(placed) => board.among(placed.cell, board.other_than(placed.digit)),
            None => self.eliminations,
        };
        let known = weakest(&scope, deduction.options(&scope), &victims);
        // Where a cell both gives a reason and loses a digit, one sentence would go in a circle.
        let is_tangled =
            victims.cells().has_several() && speaker.sources(&known).intersects(victims.cells());
        if is_tangled {
            let each = victims.cells().in_reading_order().map(|cell| {
                (weakest(&scope, known, &victims.within(&CandidateSet::filling(cell))), cell)
            });
            let each = each.collect_vec();
            for known in each.iter().map(|it| it.0).unique() {
                let cells: CellSet =
                    each.iter().filter(|it| it.0 == known).map(|it| it.1).collect();
                let text =
                    self.argument(&speaker, &known, &victims.within(&CandidateSet::filling(cells)));
                self.lines.push(Line { text, arrows: Vec::new() });
            }
            sentences.push(format!("Going cell by cell, you can {}.", self.crossing_out(words)));
        } else {
            sentences.push(self.argument(&speaker, &known, &victims));
        }
        self.text = sentences.join(" ");
    }

    /// "The bulb is at least 3, so the tip is at least 7."
    fn argument(&mut self, speaker: &Speaker, known: &Options, victims: &CandidateSet) -> String {
        let (board, sources) = (speaker.words.board, speaker.sources(known));
        self.relies_on |= (sources | victims.cells()) & board.open();
        self.highlight(board.in_cells(sources).without(&self.eliminations), Role::Pattern);
        let premises = speaker.statements(sources, |cell| known[cell], false);
        let conclusion = match (speaker.deduction.angle, self.placement) {
            (Angle::Pointing(digit), _) => self.pointing(speaker, known, digit),
            (_, Some(placed)) => speaker.only_digit(known, placed),
            _ => speaker.losses(known, victims),
        };
        // "A and B are 1, 3 or 6, so they can only be 3 or 6."
        let subject =
            (premises.is_some() && victims.cells() == sources).then(|| speaker.subject(sources));
        let conclusion = match subject.and_then(|it| conclusion.strip_prefix(&it)) {
            Some(rest) => format!("{}{rest}", if sources.has_several() { "they" } else { "it" }),
            None => conclusion,
        };
        match premises {
            _ if sources.is_empty() => format!("So {conclusion}."),
            Some(premises) => format!("{}, so {conclusion}.", capital(premises)),
            None => format!("With the digits that its cells still allow, {conclusion}."),
        }
    }

    fn pointing(&mut self, speaker: &Speaker, known: &Options, digit: Digit) -> String {
        let (Speaker { words, scope, .. }, victims) = (*speaker, self.eliminations.cells());
        let (board, used) = (words.board, words.board.among(scope.cells, digit));
        let places = used.without(&scope.refuted(known, used)).cells();
        let seen: CellSet = victims.iter().map(|it| board.tables().peers(it) & places).collect();
        self.highlight(board.among(seen, digit), Role::Key);
        let reason = match board.tables().common_peers(seen).contains(victims) {
            true => format!("there is {} in {}", words::a(digit), words.cells(seen, "or")),
            false => format!(
                "every way to fill it puts {} in sight of {}",
                words::a(digit),
                words.cells(victims, "and")
            ),
        };
        format!("{reason}: {}", self.crossing_out(words))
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
    let each = deduction.rules(board).map(|(rule, cells)| match rule.kind.place {
        Place::Board => (rule.kind.name)(rule, cells, board.geometry().size()),
        _ => rule.full_name(board.geometry().size()),
    });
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
    scope: &'a Scope<'a>,
    size: Size,
}

impl Speaker<'_> {
    /// The cells of which something is known.
    fn sources(&self, known: &Options) -> CellSet {
        self.scope.cells.iter().filter(|&cell| known[cell] != self.size.digits()).collect()
    }

    /// The digits that the rule leaves a cell, going by what is known.
    fn allowed(&self, known: &Options, cell: Cell) -> DigitSet {
        known[cell] - self.scope.refuted(known, CandidateSet::of(cell, known[cell])).digits_at(cell)
    }

    fn only_digit(&self, known: &Options, Candidate { cell, digit }: Candidate) -> String {
        let (subject, allowed) = (self.subject(cell.into()), self.allowed(known, cell));
        match allowed.has_several() {
            true => format!(
                "{subject} {}. Only {digit} still fits there",
                describe(allowed, self.size, false, false)
            ),
            false => format!("{subject} is {digit}"),
        }
    }

    fn losses(&self, known: &Options, victims: &CandidateSet) -> String {
        let (board, all) = (self.words.board, self.size.digits());
        let noun = self.deduction.rules(board).map(|(rule, _)| rule.kind.noun).all_equal_value();
        let is_bare = self.sources(known).is_empty() && self.scope.cells.has_several();
        let everywhere =
            || self.scope.cells.iter().map(|cell| self.allowed(known, cell)).all_equal_value().ok();
        if let (Ok(noun), Some(left)) = (noun, is_bare.then(everywhere).flatten()) {
            return match (all - left).single() {
                Some(never) => format!("{never} is never on this {noun}"),
                None => format!("this {noun} leaves {}", list(left, "or")),
            };
        }
        // No more is said of a cell than it takes to cross out what it loses.
        let left = |cell: Cell| {
            let (lost, allowed) = (victims.digits_at(cell), self.allowed(known, cell));
            match allowed - lost {
                few if few.len() <= 2 => few,
                many if lost.most() < many.least() => {
                    self.size.digits_where(|it| i32::from(it) >= many.least())
                }
                many if lost.least() > many.most() => {
                    self.size.digits_where(|it| i32::from(it) <= many.most())
                }
                many if lost.len() <= 2 && many.len() > 4 => all - lost,
                many => many,
            }
        };
        self.statements(victims.cells(), left, true).unwrap_or_default()
    }

    /// "the bulb (A)", "B and C".
    fn subject(&self, cells: CellSet) -> String {
        let rule = self.deduction.rules(self.words.board).exactly_one().ok();
        let part =
            rule.zip(cells.single()).and_then(|((rule, _), cell)| (rule.kind.part)(rule, cell));
        let named = self.words.the_cells(None, cells);
        part.map_or(named.clone(), |part| format!("{part} ({named})"))
    }

    /// What each cell holds, with those that are alike said together. `None` for a premise that
    /// is too long to say.
    fn statements(
        &self,
        cells: CellSet,
        digits: impl Fn(Cell) -> DigitSet,
        is_result: bool,
    ) -> Option<String> {
        let each = cells.in_reading_order().map(|cell| (cell, digits(cell))).collect_vec();
        let sets = each.iter().map(|it| it.1).unique().collect_vec();
        let say = |set: DigitSet| {
            let alike: CellSet = each.iter().filter(|it| it.1 == set).map(|it| it.0).collect();
            format!(
                "{} {}",
                self.subject(alike),
                describe(set, self.size, is_result, alike.has_several())
            )
        };
        (is_result || sets.len() <= MOST_STATEMENTS).then(|| list(sets.into_iter().map(say), "and"))
    }
}

/// "is at least 7", "are not 5", "can only be 2 or 8".
fn describe(digits: DigitSet, size: Size, is_result: bool, is_plural: bool) -> String {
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
        _ => format!("{} {}", if is_result { "can only be" } else { is }, list(digits, "or")),
    }
}
