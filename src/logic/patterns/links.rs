//! Strong links on one digit, joined end to end: skyscraper, kite, empty rectangle and longer.

use std::ops::ControlFlow::{self, Continue};

use crate::grid::{CellSet, Digit, House, HouseKind};
use crate::logic::slots::{self, Mask, cells_at, common_peers, has_several, houses_holding};
use crate::logic::step::{Pattern, Sink};
use crate::logic::{CandidateSet, Candidates, Step, Technique};

/// A house whose places for a digit fall into two ends, each within one box and one line. If the
/// digit is not at `from`, it is at `to`.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub house: House,
    pub from: CellSet,
    pub to: CellSet,
}

impl Link {
    pub fn is_grouped(&self) -> bool {
        has_several(self.from) || has_several(self.to)
    }
}

/// Each link's `to` shares a house with the next link's `from`; in a ring, so does the last's with
/// the first's.
#[derive(Clone, Debug)]
pub struct LinkChain {
    pub digit: Digit,
    pub links: Vec<Link>,
    pub is_ring: bool,
}

/// A link as the search holds it, with the places that see the whole of each end.
struct Span {
    link: Link,
    sees_from: CellSet,
    sees_to: CellSet,
}

/// The thirds of a line are the first three, and a box has all six.
const THIRDS: [Mask; 6] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444];

/// Every link on a digit, each followed by its reverse.
fn spans(board: &Candidates, digit: Digit) -> Vec<Span> {
    let mut spans = Vec::with_capacity(64);
    for house in House::all() {
        let places = board.slots_by_digit(house)[digit];
        let is_box = house.kind() == HouseKind::Box;
        let thirds = &THIRDS[..if is_box { 6 } else { 3 }];
        let is_end = |slots: Mask| slots != 0 && thirds.iter().any(|third| slots & !third == 0);
        // Two places in one third are a link of their line, and not also of their box.
        if slots::size(places) < 2 || is_end(places) && (is_box || slots::size(places) > 2) {
            continue;
        }
        let mut add = |from: Mask| {
            let (from, to) = (cells_at(house, from), cells_at(house, places & !from));
            let [sees_from, sees_to] =
                [from, to].map(|end| common_peers(end) & board.places(digit));
            spans.push(Span { link: Link { house, from, to }, sees_from, sees_to });
            let link = Link { house, from: to, to: from };
            spans.push(Span { link, sees_from: sees_to, sees_to: sees_from });
        };
        if slots::size(places) == 2 {
            add(places & (places - 1));
            continue;
        }
        for (index, third) in thirds.iter().enumerate() {
            let (from, to) = (places & third, places & !third);
            let is_repeat =
                thirds[..index].iter().any(|third| [from, to].contains(&(places & third)));
            if from != 0 && is_end(to) && !is_repeat {
                add(from);
            }
        }
    }
    spans
}

/// A bit for each span. A digit has at most 72.
type Spans = u128;

fn members(mut spans: Spans) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (spans != 0).then(|| spans.trailing_zeros() as usize)?;
        spans &= spans - 1;
        Some(index)
    })
}

/// With `size` links in a chain, the digit is at one end or the other.
pub fn link_chains(board: &Candidates, size: usize, found: &mut Sink) -> ControlFlow<()> {
    let mut path = Vec::with_capacity(size);
    for digit in Digit::all() {
        let spans = spans(board, digit);
        if spans.len() < 2 * size {
            continue;
        }
        // For each cell, the spans whose start it sees, whose end it sees, and that it is part of.
        let [mut starts, mut ends, mut owners] = [[0; 81]; 3];
        for (index, span) in spans.iter().enumerate() {
            for cell in span.sees_from {
                starts[cell] |= 1 << index;
                ends[cell] |= 1 << (index ^ 1);
            }
            span.link.from.iter().for_each(|cell| owners[cell] |= 3 << (index & !1));
        }
        let of_all =
            |by: &[Spans; 81], cells: CellSet| cells.iter().fold(!0, |all, cell| all & by[cell]);
        let of_any =
            |by: &[Spans; 81], cells: CellSet| cells.iter().fold(0, |any, cell| any | by[cell]);
        let ways = |Span { link, .. }: &Span| Ways {
            followers: of_all(&starts, link.to),
            overlaps: of_any(&owners, link.from | link.to),
        };
        let search = Search { digit, size, ways: spans.iter().map(ways).collect(), spans: &spans };
        for (first, span) in spans.iter().enumerate() {
            let useful =
                of_any(&ends, span.sees_from - span.link.to) | of_all(&ends, span.link.from);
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

struct Search<'a> {
    digit: Digit,
    size: usize,
    spans: &'a [Span],
    ways: Vec<Ways>,
}

impl Search<'_> {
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
            let joint = |(a, b): (&Span, &Span)| houses_holding(a.link.to | b.link.from).last();
            victims -= joints().filter_map(joint).map(House::cells).collect::<CellSet>();
        }
        if victims.is_empty() {
            return None;
        }
        let links: Vec<Link> = links.collect();
        let (technique, tenths) = classify(&links);
        let grouped = links.iter().filter(|link| link.is_grouped()).count();
        let precedence = grouped as i32 - 8 * victims.len() as i32;
        let pattern = Pattern::Links(LinkChain { digit: self.digit, links, is_ring });
        let victims = CandidateSet::of(victims, self.digit);
        Some(Step::eliminating(victims, technique, tenths, pattern).with_precedence(precedence))
    }
}

/// Parallel lines are the easiest to spot, and groups the hardest.
fn classify(links: &[Link]) -> (Technique, u8) {
    let size = links.len() as u8;
    let has = |kind| links.iter().any(|link| link.house.kind() == kind);
    let crosses = has(HouseKind::Row) && has(HouseKind::Column);
    let (technique, extra) = match (has(HouseKind::Box), crosses) {
        _ if links.iter().any(Link::is_grouped) => (Technique::GroupedLinks(size), 3),
        (false, false) if size == 2 => (Technique::Skyscraper, 0),
        (false, true) if size == 2 => (Technique::Kite, 1),
        (boxed, _) => (Technique::StrongLinks(size), u8::from(boxed) + u8::from(crosses)),
    };
    (technique, [40, 54, 58][links.len() - 2] + extra)
}
