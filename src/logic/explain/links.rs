//! The wording of strong links on one digit.

use itertools::Itertools;

use super::words::Words;
use super::{Arrow, Explanation, Line, Role};
use crate::grid::{CellSet, Digit};
use crate::logic::Candidate;
use crate::logic::patterns::{LinkChain, StrongLink};

impl Explanation {
    pub(super) fn link_chain(&mut self, words: &Words, chain: &LinkChain) {
        let LinkChain { digit, ref links, is_ring } = *chain;
        self.houses = links.iter().map(|link| link.house).collect();
        self.cells = links.iter().map(|link| link.from | link.to).collect();
        for end in links.iter().flat_map(|link| [link.from, link.to]) {
            words.letter(end);
        }
        let (houses, region, shares) =
            (words.houses(self.houses), words.cells_in(self.houses), words.shares());
        self.look_at(region, format!("Look at where {digit} can go in {houses}."));
        let (start, end) = (links[0].from, links[links.len() - 1].to);
        self.highlight(words.board.among(start | end, digit), Role::Key);
        self.highlight(words.board.among(self.cells, digit), Role::Pattern);
        self.relies_on |= region & words.board.open();

        let place = |cells| words.cells(cells, "or");
        let forced = |link: &StrongLink| {
            format!(
                "the {digit} of {} must be in {}",
                words.houses(link.house),
                words.cells_of(link.house, link.to, "or")
            )
        };
        self.lines.push(Line {
            text: format!("If {digit} is not in {}, then {}.", place(start), forced(&links[0])),
            arrows: arrows(digit, start, links[0].to, true).collect(),
        });
        for (before, link) in links.iter().tuple_windows() {
            let (here, there) = (place(before.to), place(link.from));
            let blocked = arrows(digit, before.to, link.from, false);
            self.lines.push(Line {
                text: format!(
                    "If {digit} is in {here}, then it is not in {there}, so {}.",
                    forced(link)
                ),
                arrows: blocked.chain(arrows(digit, link.from, link.to, true)).collect(),
            });
        }

        if is_ring {
            let text = format!(
                "If {digit} is in {}, then it is not in {}, which closes the loop.",
                place(end),
                place(start)
            );
            self.lines.push(Line { text, arrows: arrows(digit, end, start, false).collect() });
        }

        let opening = match links.iter().any(StrongLink::is_grouped) {
            true => format!("The places for {digit} fall into just two groups in each of {houses}"),
            false => format!("There are just two places for {digit} in each of {houses}"),
        };
        let argument = match is_ring {
            true => String::from(
                "They join up in a loop, which can be filled in only two ways. Both ways block \
                 the same cells",
            ),
            false => format!(
                "Either {digit} is in {}, or it is forced into {}. Any cell that {shares} both \
                 cannot be {digit}",
                place(start),
                place(end)
            ),
        };
        self.text = format!("{opening}. {argument}, so {}.", self.crossing_out(words));
    }
}

fn arrows(
    digit: Digit,
    from: CellSet,
    to: CellSet,
    makes_true: bool,
) -> impl Iterator<Item = Arrow> {
    from.iter().cartesian_product(to).map(move |(from, to)| Arrow {
        from: Candidate::new(from, digit),
        to: Candidate::new(to, digit),
        makes_true,
    })
}
