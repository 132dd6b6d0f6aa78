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

/// With `size` links in a chain, the digit is at one end or the other.
pub fn link_chains(board: &Candidates, size: usize, found: &mut Sink) -> ControlFlow<()> {
    for digit in Digit::all() {
        let spans = spans(board, digit);
        let followers = (spans.iter())
            .map(|span| {
                let follows = |next: &Span| {
                    span.sees_to.contains(next.link.from)
                        && !next.link.to.intersects(span.link.from)
                };
                spans
                    .iter()
                    .enumerate()
                    .map(|(index, next)| u128::from(follows(next)) << index)
                    .sum()
            })
            .collect();
        let search = Search { digit, size, spans, followers };
        let mut path = Vec::with_capacity(size);
        for first in 0..search.spans.len() {
            search.extend(&mut path, first, CellSet::EMPTY, found)?;
        }
    }
    Continue(())
}

struct Search {
    digit: Digit,
    size: usize,
    spans: Vec<Span>,
    /// For each span, a bit for each that may come next. A digit has at most 72.
    followers: Vec<u128>,
}

impl Search {
    fn extend(
        &self,
        path: &mut Vec<usize>,
        next: usize,
        used: CellSet,
        found: &mut Sink,
    ) -> ControlFlow<()> {
        let Link { from, to, .. } = self.spans[next].link;
        if used.intersects(from | to) {
            return Continue(());
        }
        path.push(next);
        let used = used | from | to;
        if path.len() < self.size {
            let mut followers = self.followers[next];
            while followers != 0 {
                self.extend(path, followers.trailing_zeros() as usize, used, found)?;
                followers &= followers - 1;
            }
        } else if path[0] < next
            && let Some(step) = self.conclude(path, used)
        {
            found(step)?;
        }
        path.pop();
        Continue(())
    }

    fn conclude(&self, path: &[usize], used: CellSet) -> Option<Step> {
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
        let links: Vec<Link> = path.iter().map(|&index| self.spans[index].link).collect();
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
