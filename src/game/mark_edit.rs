//! Adding, changing and removing a mark: any rule that is drawn on some cells. What each edit
//! means follows from the kind's place and argument, so no kind is named here.

use itertools::Itertools;

use crate::grid::{Cell, CellSet, Size};
use crate::rules::{Argument, Kind, Place, Rule, Rules, kinds};

/// The edited rules, or a sentence on why the mark cannot be.
pub type Edited = Result<Rules, String>;

/// Whether one would stand where the other does, as a black dot and a white one.
fn is_kin(one: &Kind, other: &Kind) -> bool {
    one.place == other.place && (one.variant == other.variant || one.place.is_outside())
}

/// The kinds that a click steps through, this one first.
pub fn family(kind: &'static Kind) -> impl Iterator<Item = &'static Kind> {
    let others = kinds::ALL.iter().copied().filter(move |&it| it != kind && is_kin(it, kind));
    std::iter::once(kind).chain(others)
}

impl Rules {
    /// The rules that are drawn on cells.
    pub fn marks(&self) -> impl DoubleEndedIterator<Item = &Rule> + Clone {
        self.list().iter().filter(|rule| !rule.cells.is_empty())
    }

    /// The mark of this kind, or of its kin, that has exactly this place.
    pub fn mark_at(&self, kind: &Kind, cells: &[Cell]) -> Option<Rule> {
        let area: CellSet = cells.iter().copied().collect();
        let mut kin = self.marks().filter(|mark| is_kin(mark.kind, kind));
        match kind.place {
            // A file may list many cells in one rule.
            Place::Cell => kin
                .rfind(|mark| mark.area().contains(area))
                .map(|mark| Rule { cells: cells.into(), ..mark.clone() }),
            Place::Row | Place::Diagonal => kin.rfind(|mark| mark.cells == cells).cloned(),
            _ => kin.rfind(|mark| mark.area() == area).cloned(),
        }
    }

    /// The last mark of this kind, or of its kin, that has this cell.
    pub fn mark_on(&self, kind: &Kind, cell: Cell) -> Option<Rule> {
        let is_meant = |mark: &&Rule| is_kin(mark.kind, kind) && mark.area().contains(cell);
        match kind.place {
            Place::Cell => self.mark_at(kind, &[cell]),
            _ => self.marks().rfind(is_meant).cloned(),
        }
    }

    /// With one mark in place of another. Either may be missing.
    pub fn replacing(&self, old: Option<&Rule>, new: Option<Rule>) -> Edited {
        let mut rules = self.clone();
        if let Some(old) = old {
            let is_old = |rule: &Rule| match old.kind.place {
                Place::Cell => rule.kind == old.kind && rule.area().contains(old.area()),
                _ => rule == old,
            };
            rules.retain(|rule| !is_old(rule));
            for rule in self.marks().filter(|rule| is_old(rule) && rule.area() != old.area()) {
                let rest = (rule.area() - old.area()).in_reading_order().collect();
                rules.add(Rule { cells: rest, ..rule.clone() });
            }
        }
        if let Some(mut new) = new {
            new.check(self).map_err(|why| format!("That {} {why}.", new.kind.noun))?;
            new.number = new.number.or((new.kind.usual_number)(self.size));
            if !rules.list().contains(&new) {
                rules.add(new);
            }
        }
        Ok(rules)
    }

    /// With the next mark at this place: this kind, turned round if that differs, then each of its
    /// kin, then none.
    pub fn cycled(&self, kind: &'static Kind, cells: &[Cell]) -> Edited {
        let old = self.mark_at(kind, cells);
        let mut choices = family(kind).flat_map(|kind| {
            let turned = kind.is_directed.then(|| Rule::new(kind, cells.iter().rev().copied()));
            std::iter::once(Rule::new(kind, cells.iter().copied())).chain(turned)
        });
        if let Some(old) = &old {
            choices
                .find(|it| it.kind == old.kind && (!it.kind.is_directed || it.cells == old.cells));
        }
        self.replacing(old.as_ref(), choices.next())
    }

    /// The line that a stroke makes, and the one that it lengthens. A line that has a start, such as
    /// a bulb or a circle, branches where a stroke leaves it.
    pub fn line_along(&self, kind: &'static Kind, stroke: &[Cell]) -> (Option<&Rule>, Rule) {
        let (start, onwards) = (stroke[0], stroke[1..].iter().copied());
        let has_head = matches!(kind.argument, Argument::Cells(_));
        if let Some(line) = self.of(kind).find(|line| line.others.contains(&start)) {
            let cells = onwards.skip_while(|cell| line.others.contains(cell)).collect();
            return (None, Rule { cells, ..line.clone() });
        }
        let trunk = self.of(kind).find_map(|line| {
            let place = line.cells.iter().position(|&cell| cell == start)?;
            (has_head || (kind.is_directed && place > 0)).then_some((line, place + 1))
        });
        match trunk {
            Some((line, shared)) => {
                let cells = line.cells[..shared].iter().copied().chain(onwards).collect();
                (Some(line).filter(|it| shared == it.cells.len()), Rule { cells, ..line.clone() })
            }
            None if has_head => (None, Rule { others: vec![start], ..Rule::new(kind, onwards) }),
            None => (None, Rule::new(kind, stroke.iter().copied())),
        }
    }
}

/// The line with so many of its first cells as its head, as when an arrow's circle becomes a pill.
pub fn with_head(line: &Rule, count: usize) -> Rule {
    let mut head = line.others.clone();
    if head.last().is_some_and(|last| !last.touches(line.cells[0])) {
        head.reverse();
    }
    head.extend(&line.cells);
    let cells = head.split_off(count.min(head.len()));
    // A pill is read like any number, whichever way it was drawn.
    head.sort_by_key(|cell| (cell.row(), cell.column()));
    Rule { cells, others: head, ..line.clone() }
}

/// A shape and its twin. One cell stands for the whole shape, moved to start there. A twin that is
/// turned or mirrored matches the shape in the order in which both were drawn.
pub fn twinned(kind: &'static Kind, shape: &[Cell], twin: &[Cell], size: Size) -> Rule {
    let area = |cells: &[Cell]| cells.iter().copied().collect::<CellSet>();
    let cells = area(shape).in_reading_order().collect_vec();
    let moved = area(twin).in_reading_order().next().and_then(|first| {
        let (rows, columns) = cells[0].step_to(first);
        cells.iter().map(|&cell| size.offset(cell, rows, columns)).collect::<Option<Vec<_>>>()
    });
    match moved.filter(|moved| twin.len() == 1 || area(moved) == area(twin)) {
        Some(others) => Rule { others, ..Rule::new(kind, cells) },
        None => Rule { others: twin.into(), ..Rule::new(kind, shape.iter().copied()) },
    }
}
