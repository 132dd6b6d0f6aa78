//! Drawing one kind of mark, by pointer or by keys. The kind's place and argument decide what each
//! move means.

use itertools::Itertools;
use kurbo::Vec2;

use super::mark_edit::{Edited, twinned, with_head};
use crate::grid::{Cell, CellSet, Size};
use crate::rules::{Argument, Kind, Place, Rule, Rules};

#[derive(Clone, Copy, Debug)]
pub enum PenMove {
    /// The pointer goes down nearest to this one of [`Sketch::spots`].
    Pick(usize),
    /// It goes down in a cell, perhaps to add to what is begun.
    Down {
        cell: Cell,
        adds: bool,
    },
    Over(Cell),
    Up,
    /// An arrow key, which may draw as it goes.
    Step {
        rows: isize,
        columns: isize,
        draws: bool,
    },
    /// Takes in the cell at the cursor.
    Pin,
    Finish,
    /// A digit, or a figure of a number.
    Type(u8),
    /// Takes back the last cell or digit, or else erases.
    Back,
    Erase,
    /// Gives up what is begun.
    Drop,
}

pub struct Pen {
    pub kind: &'static Kind,
    pub cursor: Cell,
    /// The edge, the corner or the line of cells that typing goes to.
    target: Option<Vec<Cell>>,
    /// The cells of a mark that is not yet finished.
    stroke: Vec<Cell>,
    /// A finished shape that waits for its twin.
    shape: Vec<Cell>,
    /// The number so far, while another figure may follow.
    typed: Option<u16>,
}

/// What a pen shows on the board.
#[derive(Clone)]
pub struct Sketch {
    pub place: Place,
    /// Each place for a mark, if those are not simply the cells.
    pub spots: Vec<Vec<Cell>>,
    pub target: Option<Vec<Cell>>,
    /// The cells in hand.
    pub cells: CellSet,
    /// What they would make, if it is well formed.
    pub mark: Option<Rule>,
}

impl Pen {
    pub fn new(kind: &'static Kind, cursor: Cell) -> Self {
        Self { kind, cursor, target: None, stroke: Vec::new(), shape: Vec::new(), typed: None }
    }

    pub fn has_begun(&self) -> bool {
        !self.stroke.is_empty() || !self.shape.is_empty()
    }

    pub fn wants_a_twin(&self) -> bool {
        self.takes_twins() && self.has_begun()
    }

    pub fn let_go(&mut self) {
        (self.stroke, self.shape, self.typed) = Default::default();
    }

    /// Whether it moves from spot to spot, and not from cell to cell.
    pub fn hops(&self) -> bool {
        matches!(self.kind.place, Place::Corner | Place::Row | Place::Diagonal)
    }

    fn takes_twins(&self) -> bool {
        matches!((self.kind.place, self.kind.argument), (Place::Area, Argument::Cells(_)))
    }

    fn spots(&self, size: Size) -> Vec<Vec<Cell>> {
        let place = self.kind.place;
        if self.hops() || place == Place::Edge { place.all(size) } else { Vec::new() }
    }

    /// One that hops always has a target. Undo may have changed the size under the last.
    pub fn target(&self, size: Size) -> Option<Vec<Cell>> {
        let fits = |cells: &Vec<Cell>| {
            cells.iter().all(|&cell| size.cells().contains(cell))
                && self.kind.place.check(cells, size).is_ok()
        };
        let first = || self.spots(size).into_iter().next().filter(|_| self.hops());
        self.target.clone().filter(fits).or_else(first)
    }

    pub fn sketch(&self, rules: &Rules) -> Sketch {
        let target = self.target(rules.size);
        let aimed_at = target.iter().flatten().filter(|_| self.hops());
        let cells = self.stroke.iter().chain(&self.shape).chain(aimed_at).copied().collect();
        let is_a_line = self.kind.place == Place::Line && self.stroke.len() > 1;
        let mark = is_a_line.then(|| rules.line_along(self.kind, &self.stroke).1);
        let mark = mark.filter(|mark| mark.check(rules).is_ok());
        Sketch { place: self.kind.place, spots: self.spots(rules.size), target, cells, mark }
    }

    /// The rules after this move. Most moves leave them as they were.
    pub fn apply(&mut self, action: PenMove, rules: &Rules) -> Edited {
        let (size, typed) = (rules.size, self.typed.take());
        match action {
            PenMove::Pick(index) => self.aim(self.spots(size).into_iter().nth(index)),
            PenMove::Type(figure) => return self.type_in(figure, typed, rules),
            PenMove::Back if !self.stroke.is_empty() => {
                self.stroke.pop();
                self.cursor = self.stroke.last().copied().unwrap_or(self.cursor);
            }
            PenMove::Drop => self.let_go(),
            // A click that only chose the mark to erase has begun an area of one cell.
            PenMove::Back | PenMove::Erase if self.stroke.len() > 1 || !self.shape.is_empty() => {
                self.let_go()
            }
            PenMove::Back | PenMove::Erase => {
                self.let_go();
                let old = self.mark_in_hand(rules);
                let mut shorter = old.clone().filter(|_| matches!(action, PenMove::Back));
                shorter.iter_mut().for_each(|mark| _ = mark.digits.pop());
                return rules.replacing(old.as_ref(), shorter.filter(|it| !it.digits.is_empty()));
            }
            _ if self.hops() => self.hop(action, size),
            _ => return self.draw(action, rules),
        }
        Ok(rules.clone())
    }

    fn aim(&mut self, target: Option<Vec<Cell>>) {
        if let Some(cells) = target {
            (self.cursor, self.target) = (cells[0], Some(cells));
        }
    }

    fn mark_in_hand(&self, rules: &Rules) -> Option<Rule> {
        match self.target(rules.size) {
            Some(cells) => rules.mark_at(self.kind, &cells),
            None => rules.mark_on(self.kind, self.cursor),
        }
    }

    fn hop(&mut self, action: PenMove, size: Size) {
        let (place, spots) = (self.kind.place, self.spots(size).into_iter());
        let Some(from) = self.target(size) else { return };
        self.aim(match action {
            PenMove::Pin | PenMove::Finish => spots.cycle().skip_while(|it| *it != from).nth(1),
            PenMove::Step { rows, columns, .. } => {
                let way = Vec2::new(columns as f64, rows as f64);
                let offset = |spot: &[Cell]| place.anchor(spot) - place.anchor(&from);
                let cost =
                    |spot: &[Cell]| offset(spot).dot(way) + 3.0 * offset(spot).cross(way).abs();
                let ahead = spots.filter(|spot| offset(spot).dot(way) > 0.1);
                ahead.min_by(|one, other| cost(one).total_cmp(&cost(other)))
            }
            _ => None,
        });
    }

    fn draw(&mut self, action: PenMove, rules: &Rules) -> Edited {
        let (place, size) = (self.kind.place, rules.size);
        match action {
            PenMove::Down { cell, adds } => self.press(cell, adds),
            PenMove::Over(cell) => self.extend_to(cell, size),
            PenMove::Up => return self.release(rules),
            PenMove::Step { rows, columns, draws } => {
                let (from, next) = (self.cursor, size.offset(self.cursor, rows, columns));
                match (next, place, draws) {
                    (None, ..) => {}
                    (Some(next), Place::Edge, true) => return self.mark_edge([from, next], rules),
                    (Some(next), Place::Line | Place::Area, true) => {
                        self.extend_to(from, size);
                        self.extend_to(next, size);
                    }
                    (Some(next), ..) => (self.cursor, self.target) = (next, None),
                }
            }
            PenMove::Pin if place == Place::Cell => {
                self.stroke = vec![self.cursor];
                return self.release(rules);
            }
            PenMove::Pin if place != Place::Edge => self.extend_to(self.cursor, size),
            PenMove::Finish if matches!(place, Place::Line | Place::Area) => {
                return self.finish(rules);
            }
            _ => {}
        }
        Ok(rules.clone())
    }

    fn press(&mut self, cell: Cell, adds: bool) {
        self.cursor = cell;
        if self.takes_twins() && self.shape.is_empty() && !adds {
            self.shape = std::mem::take(&mut self.stroke);
        }
        match self.stroke.iter().position(|&it| it == cell) {
            _ if self.kind.place != Place::Area => self.stroke = vec![cell],
            Some(place) if self.stroke.len() > 1 && adds => _ = self.stroke.remove(place),
            Some(_) => {}
            None => self.stroke.push(cell),
        }
    }

    /// A line gets there by the shortest way, and shrinks if that is back along itself.
    fn extend_to(&mut self, cell: Cell, size: Size) {
        self.cursor = cell;
        if self.kind.place != Place::Line || self.stroke.is_empty() {
            return self.stroke.extend(Some(cell).filter(|it| !self.stroke.contains(it)));
        }
        while let Some(&last) = self.stroke.last().filter(|&&last| last != cell) {
            let (rows, columns) = last.step_to(cell);
            let next = size.offset(last, rows.signum(), columns.signum()).unwrap_or(cell);
            match self.stroke[..] {
                [.., before, _] if before == next => _ = self.stroke.pop(),
                _ => self.stroke.push(next),
            }
        }
    }

    fn release(&mut self, rules: &Rules) -> Edited {
        let kind = self.kind;
        if kind.place == Place::Area {
            // It may take several strokes, so it is kept until it is whole.
            let Ok(rules) = rules.replacing(None, Some(self.area(rules.size))) else {
                return Ok(rules.clone());
            };
            self.let_go();
            return Ok(rules);
        } else if kind.place == Place::Line {
            return self.finish(rules);
        }
        let set = |rules: Rules, cells: &[Cell]| {
            let new = Rule::new(kind, cells.iter().copied());
            rules.replacing(rules.mark_at(kind, cells).as_ref(), Some(new))
        };
        let (stroke, target) = (std::mem::take(&mut self.stroke), self.target(rules.size));
        match (kind.place, &stroke[..], target) {
            _ if matches!(kind.argument, Argument::Digits | Argument::Number(_)) => {
                Ok(rules.clone())
            }
            (Place::Cell, [_], _) => rules.cycled(kind, &stroke),
            (Place::Cell, ..) => stroke.chunks(1).try_fold(rules.clone(), set),
            (_, [cell], Some(edge)) if edge.contains(cell) => rules.cycled(kind, &edge),
            (_, &[from, to], _) => self.mark_edge([from, to], rules),
            _ => stroke.windows(2).try_fold(rules.clone(), set),
        }
    }

    fn mark_edge(&mut self, mut cells: [Cell; 2], rules: &Rules) -> Edited {
        if !self.kind.is_directed {
            cells.sort_by_key(|&cell| rules.size.place_of(cell));
        }
        self.target = Some(cells.into());
        rules.cycled(self.kind, &cells)
    }

    fn area(&self, size: Size) -> Rule {
        let in_order = self.stroke.iter().copied().sorted_by_key(|&cell| size.place_of(cell));
        match self.shape.is_empty() {
            true => Rule::new(self.kind, in_order),
            false => twinned(self.kind, &self.shape, &self.stroke, size),
        }
    }

    fn finish(&mut self, rules: &Rules) -> Edited {
        if self.kind.place == Place::Line {
            let stroke = std::mem::take(&mut self.stroke);
            if stroke.len() < 2 {
                return Ok(rules.clone());
            }
            let (old, new) = rules.line_along(self.kind, &stroke);
            return rules.replacing(old, Some(new));
        }
        if self.stroke.is_empty() {
            self.stroke.push(self.cursor);
        }
        if self.takes_twins() && self.shape.is_empty() {
            self.shape = std::mem::take(&mut self.stroke);
            return Ok(rules.clone());
        }
        let rules = rules.replacing(None, Some(self.area(rules.size)))?;
        self.let_go();
        Ok(rules)
    }

    fn type_in(&mut self, figure: u8, typed: Option<u16>, rules: &Rules) -> Edited {
        let (kind, size, old) = (self.kind, rules.size, self.mark_in_hand(rules));
        let blank = Rule::new(kind, self.target(size).unwrap_or(vec![self.cursor]));
        let longer = typed.map(|typed| 10 * typed + u16::from(figure));
        let number =
            |most: usize| longer.filter(|&it| usize::from(it) <= most).unwrap_or(figure.into());
        let new = match (kind.argument, &old) {
            (Argument::Number(_), _) => {
                self.typed = Some(number(blank.cells.len() * size.side()));
                Some(Rule { number: self.typed, ..blank })
            }
            (Argument::OptionalNumber(_), Some(mark)) => {
                self.typed = Some(number(size.side())).filter(|&number| number > 0);
                Some(Rule { number: self.typed, ..mark.clone() })
            }
            (Argument::Digits, _) => {
                let lacks = || format!("A {size} board has no {figure}.");
                let digit = size.digit(figure.into()).ok_or_else(lacks)?;
                let mut mark = old.clone().unwrap_or(blank);
                // Several cells can hold a digit twice, but one cannot.
                match mark.cells.len() == 1 && mark.digits.contains(&digit) {
                    true => mark.digits.retain(|&it| it != digit),
                    false => mark.digits.push(digit),
                }
                Some(mark).filter(|mark| !mark.digits.is_empty())
            }
            (Argument::Cells(_), Some(line)) if kind.place == Place::Line && figure > 0 => {
                Some(with_head(line, figure.into()))
            }
            _ => return Err("A digit does nothing here. Choose Clues to type the clues.".into()),
        };
        rules.replacing(old.as_ref(), new)
    }
}

#[cfg(test)]
mod tests;
