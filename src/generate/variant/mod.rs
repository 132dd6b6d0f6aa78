//! A puzzle of any size and rules: fill a grid, and then take away what is told of it (givens, or
//! the lines between cages) until the level fits. A step that would pass the level is left out.

mod killer;

use itertools::Itertools;

use super::dice::Dice;
use super::{marks, regions};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Size, SizedGrid};
use crate::logic::{Level, grade};
use crate::rules::kinds::CAGE;
use crate::rules::{Constraint, Kind, Place, Puzzle, Regions, Rules};
use crate::solve::Budget;

/// Cells' worth of fresh starts, after which there is taken to be no such puzzle.
const PATIENCE: usize = 60_000;

pub fn make(
    plain: &Rules,
    kinds: &[&'static Kind],
    jigsaw: bool,
    level: Level,
    dice: &mut Dice,
    cancel: &Cancel,
) -> Result<Option<Puzzle>, Cancelled> {
    let at =
        |places: &'static [Place]| kinds.iter().copied().filter(|it| places.contains(&it.place));
    // The step that uses a mark on a single cell is rated medium, so no easy puzzle can need one.
    if level == Level::Easy && at(&[Place::Cell]).next().is_some() {
        return Ok(None);
    }
    let rules = plain.clone().with_all(at(&[Place::Board]));
    let marks = at(&[Place::Line, Place::Edge, Place::Cell]).collect_vec();
    let mut maker = VariantMaker { size: rules.size, level, dice, cancel };
    let attempts = PATIENCE / rules.size.area();
    for attempt in 0..attempts {
        let mut full = match jigsaw || rules.is_jigsaw() {
            true => maker.full_jigsaw(&rules, attempt)?,
            false => maker.full(rules.clone())?,
        };
        if let Some(bare) = full.take_if(|_| !marks.is_empty())
            && let Some(marked) = marks::laid_out(bare.rules().clone(), &marks, maker.dice, cancel)?
        {
            full = maker.full(marked)?;
        }
        let Some(mut full) = full else { continue };
        for kind in at(&[Place::Row]) {
            full = Puzzle::new(
                full.rules().clone().with_all(marks::outside_clues(kind, &full)),
                full.givens,
            );
        }
        let made = match kinds.contains(&CAGE) {
            // A few small or crowded boards have hardly a symmetric killer of some level.
            true => maker.cage(full, attempt < attempts / 2)?,
            false => maker.dig(full)?,
        };
        if let Some(puzzle) = made
            && maker.needs_its_rules(&puzzle)?
        {
            return Ok(Some(puzzle));
        }
    }
    Ok(None)
}

struct VariantMaker<'a> {
    size: Size,
    level: Level,
    dice: &'a mut Dice,
    cancel: &'a Cancel,
}

impl VariantMaker<'_> {
    /// A full grid, if one is soon found. The solver's own is orderly, so digits are forced on it.
    fn full(&mut self, rules: Rules) -> Result<Option<Puzzle>, Cancelled> {
        let mut puzzle = Puzzle::new(rules, SizedGrid::empty(self.size));
        if puzzle.geometry.constraints().any(|(it, _)| it.is_about_values()) {
            // A row in a random order would seldom keep such a rule. A few digits still give each
            // attempt a search of its own.
            for cell in self.dice.shuffled(self.size.cells()).take(self.size.side() / 3) {
                let open = puzzle.geometry.candidates(&puzzle.givens, cell);
                puzzle.givens[cell] = self.dice.shuffled(open).next();
            }
        } else {
            let first_row =
                self.size.in_reading_order().zip(self.dice.shuffled(self.size.digits()));
            first_row.for_each(|(cell, digit)| puzzle.givens[cell] = Some(digit));
        }
        let effort = 10 * self.size.area() as u64;
        let found = Budget::new(effort, effort).search(&puzzle, 1, self.cancel)?;
        let Some(mut solution) = found.and_then(|it| it.first) else { return Ok(None) };
        let budget = &mut Budget::new(50, effort);
        for cell in self.dice.shuffled(puzzle.givens.blanks()).take(self.size.area() / 4) {
            puzzle.givens[cell] =
                self.dice.shuffled(puzzle.geometry.candidates(&puzzle.givens, cell)).next();
            if puzzle.givens[cell] != solution[cell] {
                solution = budget
                    .search(&puzzle, 1, self.cancel)?
                    .and_then(|it| it.first)
                    .unwrap_or(solution);
                puzzle.givens[cell] = solution[cell];
            }
        }
        Ok(Some(puzzle.with_givens(solution)))
    }

    /// Free regions look best. On a large board or under other rules they can seldom be filled, so
    /// there the grid comes first, and the regions keep to it.
    fn full_jigsaw(&mut self, rules: &Rules, attempt: usize) -> Result<Option<Puzzle>, Cancelled> {
        let (size, regular) = (self.size, regions::regular(self.size));
        let with = |regions| rules.clone().with_regions(Regions::Jigsaw(regions));
        let is_crowded = !rules.list().is_empty();
        let is_free = size.side() <= 9 && (!is_crowded || attempt % 4 != 3);
        let full = if is_free {
            let regions = regions::jumbled(regular, size, None, self.dice);
            self.full(with(regions))?
        } else {
            let full = self.full(with(regular.clone()))?;
            full.map(|it| {
                Puzzle::new(
                    with(regions::jumbled(regular, size, Some(&it.givens), self.dice)),
                    it.givens,
                )
            })
        };
        Ok(full.filter(|it| regions::look_irregular(&it.rules().region_cells())))
    }

    /// The puzzle's level, if it plainly has one solution and is no harder than it should be.
    fn level_of(&self, puzzle: &Puzzle) -> Result<Option<Level>, Cancelled> {
        if !self.is_unique(puzzle)? {
            return Ok(None);
        }
        let grade = grade(puzzle, self.level.min(Level::Expert).ceiling(), self.cancel)?;
        Ok(Some(grade.map_or(Level::Extreme, |it| it.rating.level()))
            .filter(|&it| it <= self.level))
    }

    fn is_unique(&self, puzzle: &Puzzle) -> Result<bool, Cancelled> {
        // What takes the solver more conflicts than this is past the level in any case.
        let conflicts = [1, 3, 10, 40, 300][self.level as usize];
        Budget::new(conflicts, conflicts).is_unique(puzzle, self.cancel)
    }

    /// Whether it would have several solutions without any one of its variants. Further houses and
    /// cages hold so much that they are not asked to prove it.
    fn needs_its_rules(&self, puzzle: &Puzzle) -> Result<bool, Cancelled> {
        let in_doubt = puzzle
            .geometry
            .constraints()
            .filter(|(it, rule)| !matches!(it, Constraint::House(_)) && rule.kind != CAGE);
        for variant in in_doubt.map(|(_, rule)| rule.kind.variant).unique() {
            let mut others = puzzle.rules().clone();
            others.retain(|rule| rule.kind.variant != variant);
            if self.is_unique(&Puzzle::new(others, puzzle.givens))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Blanks pairs of opposite cells, until it has its level and no more givens than is usual.
    fn dig(&mut self, mut puzzle: Puzzle) -> Result<Option<Puzzle>, Cancelled> {
        let size = self.size;
        let is_small = size.side() <= 9;
        let has = |is_such: fn(&Constraint) -> bool| {
            puzzle.geometry.constraints().any(|it| is_such(it.0))
        };
        // Such marks do most of the clues' work.
        let ties_values = |it: &Constraint| it.is_about_values() && it.cells().has_several();
        let percent = match self.level {
            _ if is_small && !puzzle.geometry.cages().is_empty() => 25,
            Level::Easy if is_small && has(Constraint::is_about_values) => 33,
            _ if is_small && has(ties_values) => 20,
            _ if is_small && !puzzle.geometry.constrained().is_empty() => 30,
            Level::Easy if size.side() != 9 => 50,
            Level::Easy => 40,
            _ if size.side() > 9 => 48,
            Level::Medium => 38,
            _ => 36,
        };
        let (most, mut level) = (size.area() * percent / 100, None);
        for cell in
            self.dice.shuffled(size.cells().iter().filter(|&cell| cell <= size.opposite(cell)))
        {
            let thinner =
                puzzle.with_givens(puzzle.givens.with(cell, None).with(size.opposite(cell), None));
            if thinner.givens.filled().len() > most {
                puzzle = if self.is_unique(&thinner)? { thinner } else { puzzle };
            } else if let Some(found) = self.level_of(&thinner)? {
                (puzzle, level) = (thinner, Some(found));
            }
            if level == Some(self.level) {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }
}
