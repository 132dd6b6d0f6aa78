//! A killer's cages, as publishers draw them: alike under a half turn, none of one cell, and a few
//! large ones among the small.

use itertools::Itertools;

use super::VariantMaker;
use crate::cancel::Cancelled;
use crate::generate::dice::Dice;
use crate::generate::regions::perimeter;
use crate::grid::{CellSet, SizedGrid};
use crate::logic::Level;
use crate::rules::{Cage, Puzzle};

/// The most cells of a cage that is made by joining, and of one that is grown at the start.
const LARGEST_JOINED: usize = 5;
const LARGEST_GROWN: usize = 7;

impl VariantMaker<'_> {
    /// Starts with a cage for each cell, grows a large one, and then joins neighbours, the smallest
    /// first.
    pub(super) fn cage(
        &mut self,
        full: Puzzle,
        is_symmetric: bool,
    ) -> Result<Option<Puzzle>, Cancelled> {
        let (size, solution, blank) = (self.size, full.givens, SizedGrid::empty(self.size));
        let puzzle_of = |layout: &Layout, givens| {
            Puzzle::new(full.rules().clone().with_cages(layout.with_sums()), givens)
        };
        let cages = size.cells().iter().map(CellSet::from).collect();
        let mut layout = Layout { solution, is_symmetric, cages };
        if is_symmetric && size.side() >= 8 {
            let Some(grown) = layout.with_large_cage(self.dice) else { return Ok(None) };
            layout = grown;
        }
        let (mut level, mut refused) = (None, Vec::new());
        let is_enough = |it: &Layout| it.singles() == 0 && 22 * it.cages.len() <= 10 * size.area();
        while !(is_enough(&layout)
            && (self.level == Level::Easy
                || level == Some(self.level)
                    && self.needs_its_rules(&puzzle_of(&layout, blank))?))
        {
            let Some((joined, fewer)) = layout.next_join(&refused, self.dice) else {
                // With so many digits, only single cells keep a large board this gentle.
                let will_do = size.side() > 9
                    && self.level > Level::Easy
                    && level == Some(self.level)
                    && layout.singles() <= layout.cages.len() / 5;
                return Ok(will_do.then(|| puzzle_of(&layout, blank)));
            };
            let found = match self.level {
                // Its givens will see to it that it has one solution.
                Level::Easy => Some(Level::Easy),
                // Rating is slow, and most layouts are given up before their last single cell goes.
                _ if 16 * fewer.cages.len() > 10 * size.area()
                    || size.side() <= 9 && fewer.singles() > 0 =>
                {
                    self.is_unique(&puzzle_of(&fewer, blank))?.then_some(Level::Easy)
                }
                _ => self.level_of(&puzzle_of(&fewer, blank))?,
            };
            match found {
                Some(_) => (layout, level) = (fewer, found),
                None => refused.extend([joined, layout.image(joined)]),
            }
        }
        match self.level {
            Level::Easy => self.dig(puzzle_of(&layout, solution)),
            _ => Ok(Some(puzzle_of(&layout, blank))),
        }
    }
}

/// Cages that cover a full grid, and repeat no digit of it.
struct Layout {
    solution: SizedGrid,
    is_symmetric: bool,
    cages: Vec<CellSet>,
}

impl Layout {
    fn singles(&self) -> usize {
        self.cages.iter().filter(|cage| !cage.has_several()).count()
    }

    fn with_sums(&self) -> Vec<Cage> {
        let cage = |&cells| Cage { cells, sum: Some(self.solution.digits_in(cells).total()) };
        let cages = self.cages.iter().map(cage);
        cages.sorted_by_key(|cage| self.solution.size().place_of(cage.head())).collect()
    }

    /// The cells that have to be a cage if these are.
    fn image(&self, cells: CellSet) -> CellSet {
        match self.is_symmetric {
            true => cells.iter().map(|cell| self.solution.size().opposite(cell)).collect(),
            false => cells,
        }
    }

    /// The cages that `own` can make with a neighbour. One that meets its image takes that in too.
    fn joins(&self, own: CellSet, largest: usize) -> impl Iterator<Item = CellSet> {
        let size = self.solution.size();
        let around = size.around(own);
        let neighbours = self.cages.iter().filter(move |it| it.intersects(around));
        let joined = neighbours.map(move |&other| {
            let (cells, image) = (own | other, self.image(own | other));
            if cells.intersects(image) { cells | image } else { cells }
        });
        let repeats = |cells: CellSet| self.solution.digits_in(cells).len() < cells.len();
        joined.filter(move |&cells| {
            let is_compact = cells.len() < 5 || perimeter(cells, size) <= 2 * cells.len() + 2;
            cells != own
                && cells.len() <= largest.min(size.side() - 1)
                && is_compact
                && !repeats(cells)
                && !repeats(self.image(cells))
        })
    }

    fn with_cage(&self, cage: CellSet) -> Self {
        let new = [cage, self.image(cage)].into_iter().dedup();
        let covered: CellSet = new.clone().collect();
        let kept = self.cages.iter().copied().filter(|it| !it.intersects(covered));
        Self { cages: kept.chain(new).collect(), ..*self }
    }

    fn with_large_cage(&self, dice: &mut Dice) -> Option<Self> {
        let wanted = dice.among(LARGEST_JOINED + 1..=LARGEST_GROWN);
        dice.shuffled(self.cages.iter().copied()).collect_vec().into_iter().find_map(|mut cage| {
            while cage.len() < wanted {
                cage = dice.shuffled(self.joins(cage, LARGEST_GROWN)).next()?;
            }
            Some(self.with_cage(cage))
        })
    }

    /// A cage that joins two, and the layout with it. `None` once a single cell is stranded on a
    /// board that may keep none.
    fn next_join(&self, refused: &[CellSet], dice: &mut Dice) -> Option<(CellSet, Self)> {
        let smallest_first = dice.shuffled(self.cages.iter().copied()).sorted_by_key(|it| it.len());
        for own in smallest_first {
            let largest = if own.has_several() { LARGEST_JOINED } else { LARGEST_GROWN + 1 };
            let joins = self.joins(own, largest).filter(|it| !refused.contains(it));
            match dice.shuffled(joins).min_by_key(|cells| cells.len().max(3)) {
                Some(joined) => return Some((joined, self.with_cage(joined))),
                None if !own.has_several() && self.solution.size().side() <= 9 => return None,
                None => {}
            }
        }
        None
    }
}
