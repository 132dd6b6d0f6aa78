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
        self.lines = match is_ring {
            true => both_ways_round(words, digit, links),
            false => link_by_link(words, digit, links),
        };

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

fn forced(words: &Words, digit: Digit, link: &StrongLink) -> String {
    let place = words.cells_of(link.house, link.to, "or");
    format!("the {digit} of {} must be in {place}", words.houses(link.house))
}

fn link_by_link(words: &Words, digit: Digit, links: &[StrongLink]) -> Vec<Line> {
    let (place, first) = (|cells| words.cells(cells, "or"), &links[0]);
    let (start, outcome) = (place(first.from), forced(words, digit, first));
    let mut lines = vec![Line {
        text: format!("If {digit} is not in {start}, then {outcome}."),
        arrows: arrows(digit, first.from, first.to, true).collect(),
    }];
    for (before, link) in links.iter().tuple_windows() {
        let (here, there, outcome) =
            (place(before.to), place(link.from), forced(words, digit, link));
        lines.push(Line {
            text: format!("If {digit} is in {here}, then it is not in {there}, so {outcome}."),
            arrows: onward(digit, before, link).collect(),
        });
    }
    lines
}

/// A line for each place that the first link has for the digit.
fn both_ways_round(words: &Words, digit: Digit, links: &[StrongLink]) -> Vec<Line> {
    let case = |links: Vec<StrongLink>| {
        let outcomes = links[1..].iter().map(|link| {
            let lost = words.cells(link.from, "or");
            format!("it is not in {lost}, so {}", forced(words, digit, link))
        });
        let (start, outcomes) = (words.cells(links[0].to, "or"), { outcomes }.join("; then "));
        let pairs = links.iter().tuple_windows();
        Line {
            text: format!("If {digit} is in {start}, then {outcomes}."),
            arrows: pairs.flat_map(|(before, link)| onward(digit, before, link)).collect(),
        }
    };
    let backwards = links[..1].iter().chain(links[1..].iter().rev());
    let backwards = backwards.map(|link| StrongLink { from: link.to, to: link.from, ..*link });
    vec![case(backwards.collect()), case(links.to_vec())]
}

/// From the end of one link, through the next.
fn onward(
    digit: Digit,
    before: &StrongLink,
    link: &StrongLink,
) -> impl Iterator<Item = Arrow> + use<> {
    arrows(digit, before.to, link.from, false).chain(arrows(digit, link.from, link.to, true))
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
