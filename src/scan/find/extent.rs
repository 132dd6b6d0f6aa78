//! How many rows and columns are ruled where a lattice lies, with tiles found in them or not.

use std::ops::Range;

use itertools::Itertools;

use super::lattice::{Lattice, LatticePlace};
use crate::scan::lines::{Side, level_for_lines};
use crate::scan::pyramid::Pyramid;
use crate::scan::rank::quantile;
use crate::scan::ruling::{FAINTEST_LINE, WEAKEST_SHARE};

/// No grid has so many rows.
const TOO_MANY: usize = 18;

/// The number of columns, and of rows.
pub fn ruled(lattice: &Lattice, pyramid: &Pyramid) -> [usize; 2] {
    let level = level_for_lines(pyramid, lattice.cell_size());
    let mut spans = lattice.spans();
    // The strength of the lines that cross one column (on axis 0) or one row (on axis 1).
    let crossing = |axis: usize, at: i32, others: &Range<i32>| {
        let corner = |at: i32, line: i32| {
            let place: LatticePlace = if axis == 0 { (at, line) } else { (line, at) };
            lattice.corner_of(place)
        };
        let sides = (others.start + 1..others.end).map(|line| {
            let start = corner(at, line);
            Side::measure(level, start, corner(at + 1, line), corner(at, line + 1) - start)
                .strength()
        });
        quantile(&mut sides.chain([0.0]).collect_vec(), 0.5)
    };
    for axis in [0, 1, 0] {
        let (mut span, others) = (spans[axis].clone(), spans[1 - axis].clone());
        let mut strengths = span.clone().map(|at| crossing(axis, at, &others)).collect_vec();
        let least = (WEAKEST_SHARE * quantile(&mut strengths, 0.5)).max(FAINTEST_LINE);
        let is_ruled = |at: i32| crossing(axis, at, &others) > least;
        while span.len() < TOO_MANY && is_ruled(span.start - 1) {
            span.start -= 1;
        }
        while span.len() < TOO_MANY && is_ruled(span.end) {
            span.end += 1;
        }
        while span.len() > 2 && !is_ruled(span.start) {
            span.start += 1;
        }
        while span.len() > 2 && !is_ruled(span.end - 1) {
            span.end -= 1;
        }
        spans[axis] = span;
    }
    spans.map(|span| span.len())
}
