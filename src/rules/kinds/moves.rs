//! Rules about cells that are a step apart, anywhere on the board.

use crate::grid::Size;
use crate::rules::constraint::Constraint;
use crate::rules::list::Kind;

pub const ANTI_KNIGHT: &Kind = &Kind {
    key: "anti_knight",
    noun: "knight's move",
    variant: "anti-knight",
    is_generated: true,
    sentence: |_, _| "Cells a knight's move apart hold different digits.".into(),
    peers: "the ring of cells a knight's move away",
    twins: "a knight's move apart",
    lower: |_, rules| differing(rules.size, &[(1, 2), (1, -2), (2, 1), (2, -1)]),
    ..Kind::DEFAULT
};

pub const ANTI_KING: &Kind = &Kind {
    key: "anti_king",
    noun: "corner",
    variant: "anti-king",
    is_generated: true,
    sentence: |_, _| "Cells that touch at a corner hold different digits.".into(),
    peers: "the ring of cells at its corners",
    twins: "that touch at a corner",
    lower: |_, rules| differing(rules.size, &[(1, 1), (1, -1)]),
    ..Kind::DEFAULT
};

pub const NON_CONSECUTIVE: &Kind = &Kind {
    key: "non_consecutive",
    noun: "pair of neighbours",
    variant: "non-consecutive",
    is_generated: true,
    sentence: |_, _| "Cells that share a side never differ by 1.".into(),
    lower: |_, rules| {
        Constraint::pairs(rules.edges_without(&[]), rules.size, |a, b| a.abs_diff(b) != 1)
    },
    ..Kind::DEFAULT
};

fn differing(size: Size, steps: &[(isize, isize)]) -> Vec<Constraint> {
    size.pairs(steps).map(|cells| Constraint::Differ(cells.into_iter().collect())).collect()
}
