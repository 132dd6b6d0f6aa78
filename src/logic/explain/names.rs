//! The names that players have for patterns which the scale lumps together.

use itertools::Itertools;

use crate::grid::{Cell, CellSet, HouseKind};
use crate::logic::chains::{Argument, Cause, Proof};
use crate::logic::patterns::LinkChain;
use crate::logic::step::Pattern;
use crate::logic::sums::{Deduction, Origin, Reason};
use crate::logic::{Candidates, Step, Technique};

const W_WING: &str = "Two cells allow only the same two digits, and between them they see every \
    place for one of those digits in some row, column or box. So they cannot both be that digit, \
    and one of them is the other. A cell that sees both cannot be that other digit.";
const REMOTE_PAIRS: &str = "Cells that allow only the same two digits form a chain, each seeing \
    the next, so the two digits take turns along it. With an even number of cells, the ends hold \
    one digit each. A cell that sees both ends can have neither.";
const XY_CHAIN: &str = "Cells with two possible digits form a chain, each forcing the next. If the \
    first is not some digit, the last is. A cell that sees both ends cannot have that digit.";
const ALTERNATING: &str = "A digit that is ruled out forces another, which rules out a third, and \
    so on. So if the first of the chain is wrong, the last is right. Whatever both would rule out \
    can be crossed out.";
const EMPTY_RECTANGLE: &str = "The places for a digit in a box lie in just one row and one column. \
    A line with two places for that digit has one of them in that row or column. Then the digit is \
    at the line's other place, or along the other arm of the box, and a cell that sees both cannot \
    have it.";
const FINNED: &str = "Two rows (or columns) would make an X-wing but for an extra place or two in \
    one box, the fin. Either the digit is in the fin, or the X-wing holds. A cell that both would \
    rule out cannot have the digit.";
const DOUBLY_LINKED: &str = "Some cells of a row, column or box have just one digit to spare. A \
    cell with two possible digits takes one of theirs whichever it is, so they need all the rest. \
    Every one of the digits is then somewhere among these cells.";

/// Its name, and how such a pattern works.
pub fn as_players_know_it(step: &Step, board: &Candidates) -> (&'static str, &'static str) {
    let usual = step.technique.about();
    let known = match (&step.pattern, step.technique) {
        (Pattern::Chain(proof), Technique::Chain) => Some(chain(proof, board)),
        (_, Technique::Cycle) => Some(("Continuous nice loop", usual)),
        (_, Technique::StrongLinks(3..)) => Some(("X-chain", usual)),
        (_, Technique::GroupedLinks(3..)) => Some(("Grouped X-chain", usual)),
        (Pattern::Links(chain), Technique::GroupedLinks(_)) => grouped_pair(chain, usual),
        (Pattern::Uniqueness(bug), Technique::Bug) if bug.extras.len() == 1 => {
            Some(("BUG+1", usual))
        }
        (Pattern::Wing(wing), _) if wing.linked.has_several() => {
            Some(("Doubly linked wing", DOUBLY_LINKED))
        }
        (Pattern::Wing(wing), Technique::XyWing | Technique::XyzWing)
            if wing.pivot(board).is_none() =>
        {
            Some(("Almost locked pair", Technique::Wing(4).about()))
        }
        (Pattern::Sum(sum), _) => of_sum(sum, board).map(|name| (name, usual)),
        _ => None,
    };
    known.unwrap_or((step.technique.name(), usual))
}

fn chain(proof: &Proof, board: &Candidates) -> (&'static str, &'static str) {
    let facts = &proof.branches[0].facts;
    let first = u32::from(proof.argument == Argument::Refutation);
    let forced =
        facts.ids().skip(1).map(|id| facts[id]).filter(|it| it.claim.is_true).collect_vec();
    let (start, end) = (facts[first].claim.candidate, forced[forced.len() - 1].claim.candidate);
    let in_cells = forced.iter().map(|fact| fact.cause == Cause::OnlyDigit).collect_vec();
    let options = forced.iter().map(|fact| board.digits(fact.claim.candidate.cell));
    let is_open = start.digit == end.digit && start != end;
    let has_one_other_digit = || forced[..2].iter().map(|it| it.claim.candidate.digit).all_equal();
    match in_cells.as_slice() {
        _ if !is_open => ("Alternating inference chain", ALTERNATING),
        [true, false, true] if has_one_other_digit() => ("W-wing", W_WING),
        links if links.contains(&false) => ("Alternating inference chain", ALTERNATING),
        _ if options.clone().all_equal() => ("Remote pairs", REMOTE_PAIRS),
        _ => ("XY-chain", XY_CHAIN),
    }
}

fn grouped_pair(chain: &LinkChain, usual: &'static str) -> Option<(&'static str, &'static str)> {
    use HouseKind::{Box, Column, Row};
    let [first, second] = chain.links.as_slice() else { return None };
    let are_in_line = |cells: CellSet| {
        cells.iter().map(Cell::row).all_equal() || cells.iter().map(Cell::column).all_equal()
    };
    match (first.house.kind(), second.house.kind()) {
        _ if chain.is_ring => None,
        (Box, Row | Column) if !second.is_grouped() => Some(("Empty rectangle", EMPTY_RECTANGLE)),
        (Row | Column, Box) if !first.is_grouped() => Some(("Empty rectangle", EMPTY_RECTANGLE)),
        (Row, Row) | (Column, Column) if are_in_line(first.to | second.from) => {
            Some(("Finned X-wing", FINNED))
        }
        (Row, Column) | (Column, Row) => Some(("Grouped two-string kite", usual)),
        _ => None,
    }
}

fn of_sum(Deduction { equation, reason }: &Deduction, board: &Candidates) -> Option<&'static str> {
    let (houses, cells) = match (reason, equation.origin) {
        (Reason::Conflict(_), _) => return Some("Conflicting combinations"),
        (Reason::Together(_), _) => return Some("Killer pair"),
        (Reason::Claiming(..), _) => return None,
        (_, Origin::Houses { houses, .. }) if equation.minus.is_empty() => (houses, equation.plus),
        _ => return None,
    };
    let names = match board.tables().cells_of(houses).contains(cells) {
        true => ["Innie", "Innies"],
        false => ["Outie", "Outies"],
    };
    Some(names[usize::from(cells.has_several())])
}
