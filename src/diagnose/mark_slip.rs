//! The slips that people make in copying a line, a dot or any other mark. They follow from where a
//! kind of rule goes, so no kind has to list its own.

use itertools::{Itertools, iproduct};

use crate::grid::{Cell, CellSet, Size};
use crate::rules::kinds::{self, CAGE};
use crate::rules::{Argument, Kind, Place, Rule, Rules};

// Each kind's share of the slips in marks. As with clues, only their rough sizes matter.
const LEFT_OUT: f64 = 0.3;
const SURPLUS: f64 = 0.02;
const WRONG_KIND: f64 = 0.2;
const NEXT_PLACE: f64 = 0.2;
const REVERSED: f64 = 0.2;
const WRONG_LENGTH: f64 = 0.15;
const WRONG_NUMBER: f64 = 0.4;

const STEPS: [((isize, isize), &str); 4] =
    [((0, -1), "left"), ((0, 1), "right"), ((-1, 0), "up"), ((1, 0), "down")];

/// The edit that mends a slip.
pub struct MarkSlip {
    /// The mark as it was typed, unless it was left out.
    typed: Option<Rule>,
    /// The mark that was meant, unless there was none.
    meant: Option<Rule>,
    /// "reverse it"
    advice: String,
    /// The chance that copying the marks goes wrong in just this way.
    pub chance: f64,
}

impl MarkSlip {
    /// Every slip that could have ended in `typed`. Only a mark that excuses its cells from a rule
    /// of the whole board can cure a contradiction by being added.
    pub fn all(typed: &Rules, has_several: bool) -> Vec<Self> {
        let marks =
            typed.list().iter().filter(|it| it.kind.place != Place::Board && it.kind != CAGE);
        let count = marks.clone().count() as f64;
        let mut slips = Vec::new();
        for mark in marks.clone() {
            for (share, edits) in edits_of(mark, typed.size) {
                let chance = share / count / edits.len() as f64;
                slips.extend(edits.into_iter().map(|(meant, advice)| Self {
                    typed: Some(mark.clone()),
                    meant,
                    advice,
                    chance,
                }));
            }
        }
        if has_several || typed.list().iter().any(|rule| rule.kind.place == Place::Board) {
            let taken = marks.clone().map(Rule::area).collect_vec();
            let kinds = marks.flat_map(|mark| family(mark.kind)).unique();
            let left_out = kinds
                .filter(|kind| matches!(kind.place, Place::Edge | Place::Cell))
                .flat_map(|kind| {
                    let forwards = kind
                        .place
                        .all(typed.size)
                        .into_iter()
                        .map(move |cells| Rule::new(kind, cells));
                    forwards
                        .flat_map(|rule| [kind.is_directed.then(|| reversed(&rule)), Some(rule)])
                        .flatten()
                });
            let slip = |meant| Self {
                typed: None,
                meant: Some(meant),
                advice: "add it".into(),
                chance: LEFT_OUT / count / 20.0,
            };
            slips.extend(left_out.filter(|rule| !taken.contains(&rule.area())).map(slip));
        }
        slips.retain(|slip| slip.meant.as_ref().is_none_or(|meant| meant.check(typed).is_ok()));
        slips
    }

    pub fn mend(&self, typed: &Rules) -> Rules {
        let mut rules = typed.clone();
        rules.retain(|rule| Some(rule) != self.typed.as_ref());
        rules.with_all(self.meant.clone())
    }

    /// Where to look on the paper.
    pub fn cells(&self) -> CellSet {
        self.typed.iter().chain(&self.meant).map(Rule::area).collect()
    }

    /// The repair as an instruction: "The thermometer at row 5, column 3: reverse it".
    pub fn text(&self, size: Size) -> String {
        match (&self.typed, &self.meant) {
            (Some(typed), _) => {
                format!("{}: {}", typed.full_name(size).replacen('t', "T", 1), self.advice)
            }
            (None, Some(meant)) if meant.kind.is_directed => {
                let cells = meant.cells.iter().map(|cell| cell.in_words()).join(" to ");
                format!("Add {} from {cells}", one(meant.kind))
            }
            (None, meant) => {
                let each = |it: &Rule| {
                    let place = if it.cells.len() > 1 { "between" } else { "in" };
                    let cells = it.cells.iter().map(|cell| cell.in_words()).join(" and ");
                    format!("Add {} {place} {cells}", one(it.kind))
                };
                meant.iter().map(each).collect()
            }
        }
    }
}

/// "a black dot", "an X".
fn one(kind: &Kind) -> String {
    let article = if kind.noun.starts_with(['a', 'e', 'i', 'o', 'u', 'X']) { "an" } else { "a" };
    format!("{article} {}", kind.noun)
}

/// The kinds that could be taken for this one, itself too.
fn family(kind: &'static Kind) -> impl Iterator<Item = &'static Kind> {
    let is_bare =
        |kind: &Kind| matches!(kind.argument, Argument::None | Argument::OptionalNumber(_));
    kinds::ALL.iter().copied().filter(move |other| {
        let is_alike = other.variant == kind.variant || kind.place == Place::Line;
        other.place == kind.place && is_alike && is_bare(other) && is_bare(kind)
    })
}

fn reversed(rule: &Rule) -> Rule {
    Rule { cells: rule.cells.iter().rev().copied().collect(), ..rule.clone() }
}

/// What may have been meant, with the advice that leads there.
type Edits = Vec<(Option<Rule>, String)>;

/// For each kind of slip, its share and its edits. Some of them are malformed.
fn edits_of(mark: &Rule, size: Size) -> [(f64, Edits); 6] {
    let of_kind = |kind: &'static Kind| {
        (Some(Rule::new(kind, mark.cells.clone())), format!("make it {}", one(kind)))
    };
    let moved = |((rows, columns), way): ((isize, isize), &str)| {
        let each = |cells: &[Cell]| {
            cells.iter().map(|&it| size.offset(it, rows, columns)).collect::<Option<_>>()
        };
        let rule = Rule { cells: each(&mark.cells)?, others: each(&mark.others)?, ..mark.clone() };
        Some((Some(rule), format!("move it {way}")))
    };
    let turned = mark.kind.is_directed.then(|| (Some(reversed(mark)), "reverse it".into()));
    [
        (SURPLUS, vec![(None, "remove it".into())]),
        (WRONG_KIND, family(mark.kind).filter(|&kind| kind != mark.kind).map(of_kind).collect()),
        (NEXT_PLACE, STEPS.into_iter().filter_map(moved).collect()),
        (REVERSED, turned.into_iter().collect()),
        (WRONG_LENGTH, other_lengths(mark, size)),
        (WRONG_NUMBER, other_numbers(mark, size)),
    ]
}

fn other_lengths(line: &Rule, size: Size) -> Edits {
    let mut edits = Edits::new();
    // An arrow's first cell is tied to its circle.
    let ends =
        [line.cells.len() - 1, 0].into_iter().take(if line.others.is_empty() { 2 } else { 1 });
    for (end, is_last) in ends.zip([true, false]).filter(|_| line.kind.place == Place::Line) {
        for next in (size.cells() - line.area()).iter().filter(|it| it.touches(line.cells[end])) {
            let mut longer = line.clone();
            longer.cells.insert(end + usize::from(is_last), next);
            edits.push((Some(longer), format!("extend it to {}", next.in_words())));
        }
        let mut shorter = line.clone();
        let advice = format!("take {} off it", shorter.cells.remove(end).in_words());
        edits.extend(shorter.area().has_several().then_some((Some(shorter), advice)));
    }
    edits
}

fn other_numbers(mark: &Rule, size: Size) -> Edits {
    let mut edits = Edits::new();
    if let (Argument::Number(_), Some(typed)) = (mark.kind.argument, mark.number) {
        let has_one_wrong_figure =
            |&meant: &u16| (meant / 10 == typed / 10) != (meant % 10 == typed % 10);
        let is_likely = |meant: &u16| has_one_wrong_figure(meant) || meant.abs_diff(typed) == 1;
        let edit = |meant| {
            (
                Some(Rule { number: Some(meant), ..mark.clone() }),
                format!("change {typed} to {meant}"),
            )
        };
        edits.extend((0..=2 * size.house_total()).filter(is_likely).map(edit));
    }
    for ((place, typed), meant) in iproduct!(mark.digits.iter().enumerate(), size.digits()) {
        let mut rule = mark.clone();
        rule.digits[place] = meant;
        edits.extend((meant != *typed).then(|| (Some(rule), format!("change {typed} to {meant}"))));
    }
    edits
}
