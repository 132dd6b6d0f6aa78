//! Strong links on one digit, joined end to end: skyscraper, kite, empty rectangle and longer.

use std::ops::ControlFlow::{self, Continue};

use crate::grid::{CellSet, Digit, House, HouseKind};
use crate::logic::masks::{self, Mask};
use crate::logic::step::{Pattern, Sink};
use crate::logic::tables::{Tables, is_compact};
use crate::logic::{CandidateSet, Candidates, Changes, Step, Technique};

/// A house whose places for a digit fall into two ends, each within one box and one line. If the
/// digit is not at `from`, it is at `to`.
#[derive(Clone, Copy, Debug)]
pub struct StrongLink {
    pub house: House,
    pub from: CellSet,
    pub to: CellSet,
}

impl StrongLink {
    pub fn is_grouped(&self) -> bool {
        self.from.has_several() || self.to.has_several()
    }
}

/// Each link's `to` shares a house with the next link's `from`; in a ring, so does the last's with
/// the first's.
#[derive(Clone, Debug)]
pub struct LinkChain {
    pub digit: Digit,
    pub links: Vec<StrongLink>,
    pub is_ring: bool,
}

/// A link as the search holds it, with the places that see the whole of each end.
struct Span {
    link: StrongLink,
    sees_from: CellSet,
    sees_to: CellSet,
}

/// Every link on a digit, each followed by its reverse.
fn spans(board: &Candidates, digit: Digit) -> Vec<Span> {
    let (tables, mut spans) = (board.tables(), Vec::with_capacity(64));
    for house in board.geometry().houses() {
        let places = board.offsets_by_digit(house)[digit];
        let (is_box, parts) = (is_compact(house), tables.parts(house));
        let is_end = |offsets: Mask| offsets != 0 && parts.iter().any(|part| offsets & !part == 0);
        // Two places in one part are a link of their line, and not also of their box.
        if masks::size(places) < 2 || is_end(places) && (is_box || masks::size(places) > 2) {
            continue;
        }
        let mut add = |from: Mask| {
            let (from, to) = (tables.cells_at(house, from), tables.cells_at(house, places & !from));
            let [sees_from, sees_to] =
                [from, to].map(|end| tables.common_peers(end) & board.places(digit));
            spans.push(Span { link: StrongLink { house, from, to }, sees_from, sees_to });
            let link = StrongLink { house, from: to, to: from };
            spans.push(Span { link, sees_from: sees_to, sees_to: sees_from });
        };
        if masks::size(places) == 2 {
            add(places & (places - 1));
            continue;
        }
        for (index, part) in parts.iter().enumerate() {
            let (from, to) = (places & part, places & !part);
            let is_repeat = parts[..index].iter().any(|part| [from, to].contains(&(places & part)));
            if from != 0 && is_end(to) && !is_repeat {
                add(from);
            }
        }
    }
    spans.truncate(Spans::BITS as usize);
    spans
}

/// A bit for each span. A digit has at most 72 on a classic board; past 128, links go unused.
type Spans = u128;

/// For a cell: the spans whose start it sees, whose end it sees, and that it is part of.
const STARTS: usize = 0;
const ENDS: usize = 1;
const OWNERS: usize = 2;

fn members(mut spans: Spans) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (spans != 0).then(|| spans.trailing_zeros() as usize)?;
        spans &= spans - 1;
        Some(index)
    })
}

/// With `size` links in a chain, the digit is at one end or the other.
pub fn link_chains(
    board: &Candidates,
    size: usize,
    changes: Changes,
    found: &mut Sink,
) -> ControlFlow<()> {
    let mut path = Vec::with_capacity(size);
    for digit in changes.digits {
        let spans = spans(board, digit);
        if spans.len() < 2 * size {
            continue;
        }
        let mut by_cell = vec![[0; 3]; board.indices() / 16];
        for (index, span) in spans.iter().enumerate() {
            for cell in span.sees_from {
                by_cell[cell.index()][STARTS] |= 1 << index;
                by_cell[cell.index()][ENDS] |= 1 << (index ^ 1);
            }
            span.link
                .from
                .iter()
                .for_each(|cell| by_cell[cell.index()][OWNERS] |= 3 << (index & !1));
        }
        let of_all = |by: usize, cells: CellSet| {
            cells.iter().fold(!0, |all, cell| all & by_cell[cell.index()][by])
        };
        let of_any = |by: usize, cells: CellSet| {
            cells.iter().fold(0, |any, cell| any | by_cell[cell.index()][by])
        };
        let ways = |Span { link, .. }: &Span| Ways {
            followers: of_all(STARTS, link.to),
            overlaps: of_any(OWNERS, link.from | link.to),
        };
        let search = LinkSearch {
            tables: board.tables(),
            digit,
            size,
            ways: spans.iter().map(ways).collect(),
            spans: &spans,
        };
        for (first, span) in spans.iter().enumerate() {
            let useful = of_any(ENDS, span.sees_from - span.link.to) | of_all(ENDS, span.link.from);
            // Each chain is found from the end with the lower index.
            search.extend(&mut path, first, 0, useful & (!0 << first), found)?;
        }
    }
    Continue(())
}

struct Ways {
    followers: Spans,
    overlaps: Spans,
}

struct LinkSearch<'a> {
    tables: &'a Tables,
    digit: Digit,
    size: usize,
    spans: &'a [Span],
    ways: Vec<Ways>,
}

impl LinkSearch<'_> {
    /// Adds `next` to the path, and goes on through spans that are not `barred` to one of `goals`.
    fn extend(
        &self,
        path: &mut Vec<usize>,
        next: usize,
        barred: Spans,
        goals: Spans,
        found: &mut Sink,
    ) -> ControlFlow<()> {
        let barred = barred | self.ways[next].overlaps;
        path.push(next);
        if path.len() == self.size {
            self.conclude(path).map_or(Continue(()), &mut *found)?;
        } else if goals & !barred != 0 {
            let allowed = if path.len() + 1 == self.size { goals & !barred } else { !barred };
            for follower in members(self.ways[next].followers & allowed) {
                self.extend(path, follower, barred, goals, found)?;
            }
        }
        path.pop();
        Continue(())
    }

    fn conclude(&self, path: &[usize]) -> Option<Step> {
        let links = path.iter().map(|&index| self.spans[index].link);
        let used: CellSet = links.clone().map(|link| link.from | link.to).collect();
        let (first, last) = (&self.spans[path[0]], &self.spans[path[self.size - 1]]);
        let joints = || path.windows(2).map(|pair| (&self.spans[pair[0]], &self.spans[pair[1]]));
        let is_ring = last.sees_to.contains(first.link.from);
        let mut victims = (first.sees_from & last.sees_to) - used;
        if is_ring {
            victims |= joints().map(|(a, b)| a.sees_to & b.sees_from).collect::<CellSet>() - used;
        } else if !victims.is_empty() {
            // The scale leaves the houses of the joints to shorter patterns.
            let joint =
                |(a, b): (&Span, &Span)| self.tables.houses_holding(a.link.to | b.link.from).last();
            victims -= self.tables.cells_of(joints().filter_map(joint).collect());
        }
        if victims.is_empty() {
            return None;
        }
        let links: Vec<StrongLink> = links.collect();
        let (technique, extra) = classify(&links);
        let grouped = links.iter().filter(|link| link.is_grouped()).count();
        let precedence = grouped as i32 - 8 * victims.len() as i32;
        let pattern = Pattern::Links(LinkChain { digit: self.digit, links, is_ring });
        let victims = CandidateSet::of(victims, self.digit);
        Some(
            Step::eliminating(victims, technique, pattern)
                .harder_by(extra)
                .with_precedence(precedence),
        )
    }
}

/// The technique, and the tenths to add to its rating. Parallel lines are the easiest to spot.
fn classify(links: &[StrongLink]) -> (Technique, u8) {
    let size = links.len() as u8;
    let has = |kind| links.iter().any(|link| link.house.kind() == kind);
    let crosses = has(HouseKind::Row) && has(HouseKind::Column);
    let boxed = [HouseKind::Box, HouseKind::Diagonal, HouseKind::Group].into_iter().any(has);
    match size {
        _ if links.iter().any(StrongLink::is_grouped) => (Technique::GroupedLinks(size), 0),
        2 if boxed => (Technique::StrongLinks(2), 0),
        2 => (if crosses { Technique::Kite } else { Technique::Skyscraper }, 0),
        _ => (Technique::StrongLinks(size), u8::from(boxed) + u8::from(crosses)),
    }
}
