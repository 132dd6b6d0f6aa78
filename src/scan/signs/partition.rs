//! Cutting a board into pieces, where each edge is more or less likely to be a border.
//!
//! A cost is minus the logarithm of a likelihood, so costs add up and the least is the best.

use std::collections::HashMap;

use itertools::Itertools;

use crate::grid::{Cell, CellSet, MOST_CELLS, Size};
use crate::scan::model::surprise;

/// No one edge is believed beyond this score, since a stain or a pen can fake any.
const SUREST: f32 = 7.0;
/// A piece that costs more than this is worth changing.
const TROUBLED: f32 = 1.0;
/// Borders that cost less were a close call, which the puzzle may decide with nothing said.
const OVERRULED: f32 = 2.5;
/// A bound on the work for a mesh that lies on no grid.
const MOST_STEPS: usize = 10;

/// The cells either side of each inner edge, and the logarithm of the odds that it parts them.
#[derive(Clone)]
pub struct Borders {
    pub size: Size,
    edges: Vec<([Cell; 2], f32)>,
}

#[derive(Clone)]
pub struct Partition {
    /// In the order of their first cells.
    pub pieces: Vec<CellSet>,
    pub cost: f32,
    /// For each edge, whether it is taken for a border. One may end inside a piece.
    closed: Vec<bool>,
}

impl Borders {
    pub fn new(size: Size, edges: impl Iterator<Item = ([Cell; 2], f32)>) -> Self {
        let edges = edges.map(|(cells, score)| (cells, score.clamp(-SUREST, SUREST)));
        Self { size, edges: edges.collect() }
    }

    /// With each cell where `moved` takes it.
    pub fn moved(&self, moved: impl Fn(Cell) -> Cell) -> Self {
        Self::new(self.size, self.edges.iter().map(|&(cells, score)| (cells.map(&moved), score)))
    }

    /// The edges that are likely to be borders.
    pub fn likely(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.edges.iter().filter(|(_, score)| *score > 1.0).map(|&(cells, _)| cells)
    }

    /// The share of the likely borders that part two pieces, and do not just end within one.
    pub fn share_closed(&self) -> f32 {
        let pieces = self.plain_pieces();
        let is_within =
            |cells: &[Cell; 2]| pieces.iter().any(|it| it.contains(CellSet::from_iter(*cells)));
        1.0 - self.likely().filter(is_within).count() as f32 / self.likely().count().max(1) as f32
    }

    /// With each edge taken at its word.
    pub fn plain_pieces(&self) -> Vec<CellSet> {
        self.pieces(&self.as_seen())
    }

    fn as_seen(&self) -> Vec<bool> {
        self.edges.iter().map(|&(_, score)| score > 0.0).collect()
    }

    /// Of the edges around a piece and within it. One that two pieces share costs each a half.
    pub fn cost_of(&self, piece: CellSet) -> f32 {
        let cost = |&(cells, score): &([Cell; 2], f32)| match cells.map(|it| piece.contains(it)) {
            [true, true] => surprise(-score),
            [false, false] => 0.0,
            _ => 0.5 * surprise(score),
        };
        self.edges.iter().map(cost).sum()
    }

    /// Whether `piece` goes against an edge that was seen clearly.
    pub fn overrules(&self, piece: CellSet) -> bool {
        self.cost_of(piece) > OVERRULED && !self.plain_pieces().contains(&piece)
    }

    fn pieces(&self, closed: &[bool]) -> Vec<CellSet> {
        let mut parents: [usize; MOST_CELLS] = std::array::from_fn(|place| place);
        let root = |parents: &[usize], mut place: usize| {
            while parents[place] != place {
                place = parents[place];
            }
            place
        };
        for ((cells, _), _) in self.edges.iter().zip(closed).filter(|(_, closed)| !**closed) {
            let [a, b] = cells.map(|cell| root(&parents, self.size.place_of(cell)));
            parents[a.max(b)] = a.min(b);
        }
        let mut pieces = vec![CellSet::EMPTY; self.size.area()];
        for (place, cell) in self.size.in_reading_order().enumerate() {
            pieces[root(&parents, place)] |= cell;
        }
        pieces.retain(|piece| !piece.is_empty());
        pieces
    }

    /// The likeliest partitions, best first, where each piece also costs what `own_cost` says. It
    /// starts from the plain pieces, and goes on changing the best partition that it has met.
    pub fn partitions(&self, own_cost: impl Fn(CellSet) -> f32) -> Vec<Partition> {
        let mut costs: HashMap<CellSet, f32> = HashMap::new();
        let mut cost_of =
            |piece| *costs.entry(piece).or_insert_with(|| self.cost_of(piece) + own_cost(piece));
        let (mut tried, mut waiting): (Vec<Partition>, Vec<Partition>) = Default::default();
        let mut changed = vec![self.as_seen()];
        while tried.len() < MOST_STEPS {
            for closed in changed {
                let pieces = self.pieces(&closed);
                let cost = pieces.iter().map(|&piece| cost_of(piece)).sum();
                waiting.push(Partition { pieces, cost, closed });
            }
            waiting.retain(|new| tried.iter().all(|old| old.pieces != new.pieces));
            waiting.sort_by(|a, b| a.cost.total_cmp(&b.cost));
            waiting.dedup_by(|a, b| a.pieces == b.pieces);
            waiting.truncate(2 * MOST_STEPS);
            // One step uphill is allowed, since it can take two changes to mend one fault.
            let is_hopeful =
                |next: &Partition| tried.iter().filter(|it| it.cost < next.cost).count() < 2;
            if !waiting.first().is_some_and(is_hopeful) {
                break;
            }
            let next = waiting.remove(0);
            let troubled = next.pieces.iter().copied().filter(|&piece| cost_of(piece) > TROUBLED);
            changed = self.changes(&next.closed, &troubled.collect_vec());
            tried.push(next);
        }
        tried.extend(waiting);
        tried.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        tried
    }

    /// The borders with one edge changed, with two more across a troubled piece, or with a cell of
    /// such a piece, or beside it, cut off or moved to a neighbour's.
    fn changes(&self, closed: &[bool], troubled: &[CellSet]) -> Vec<Vec<bool>> {
        let with = |states: &mut dyn Iterator<Item = (usize, bool)>| {
            let mut closed = closed.to_vec();
            states.for_each(|(edge, state)| closed[edge] = state);
            closed
        };
        let ends = |edge: usize| CellSet::from_iter(self.edges[edge].0);
        let all = 0..self.edges.len();
        let near: CellSet = troubled.iter().copied().collect();
        let unsure =
            all.clone().filter(|&n| ends(n).intersects(near) || self.edges[n].1.abs() < 3.0);
        let mut changes = unsure.map(|n| with(&mut [(n, !closed[n])].into_iter())).collect_vec();
        for &piece in troubled {
            let open = all.clone().filter(|&edge| !closed[edge] && piece.contains(ends(edge)));
            let open = open.sorted_by(|&a, &b| self.edges[b].1.total_cmp(&self.edges[a].1));
            let pairs = open.take(8).array_combinations();
            changes.extend(pairs.map(|[a, b]| with(&mut [(a, true), (b, true)].into_iter())));
        }
        for cell in near | self.size.around(near) {
            let own = all.clone().filter(|&edge| ends(edge).contains(cell)).collect_vec();
            let ways_out = own.iter().copied().filter(|&edge| closed[edge]).map(Some).chain([None]);
            changes.extend(ways_out.map(|way| with(&mut own.iter().map(|&n| (n, Some(n) != way)))));
        }
        changes
    }
}
