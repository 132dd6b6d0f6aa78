//! Telling the kinds apart by weight, size, slant or script.
//!
//! A program draws every 7 of one kind alike, so 7s that differ are of two kinds, whatever the
//! typeface does from one digit to the next.

use itertools::Itertools;

use super::colours::commonest_ink;
use super::style::{Partition, Lettering, cells};
use crate::grid::{Cell, CellSet, Digit};
use crate::scan::rank::{best_by, quantile};

/// About how much ink each digit takes, beside the others.
const INK_OF_DIGIT: [f32; 9] = [0.58, 0.92, 0.92, 0.95, 0.98, 1.08, 0.7, 1.18, 1.08];

/// The digits of one value, each with a measure that is higher for the player's.
type Measures = Vec<(Cell, f32)>;

pub fn by_script(styles: &[Lettering]) -> Vec<Partition> {
    by_verdict_of_network(styles, |style| style.impression.handwritten)
}

pub fn by_slant(styles: &[Lettering]) -> Vec<Partition> {
    by_verdict_of_network(styles, |style| style.impression.slanted)
}

fn by_verdict_of_network(styles: &[Lettering], score: fn(&Lettering) -> f32) -> Vec<Partition> {
    let measures = of_each_digit(styles, |style| Some(score(style).clamp(-6.0, 3.0)));
    let alone = cells(styles.iter().filter(|style| score(style) > 2.0));
    let mut splits = splits(&measures, 4.0);
    // The player's only digit may be one that no clue has.
    if splits.is_empty() && alone.len() == 1 {
        splits.push(Partition { clues: cells(styles) - alone, entries: alone });
    }
    splits
}

/// The player's digits are thinner or paler, or else bolder.
pub fn by_weight(styles: &[Lettering]) -> Vec<Partition> {
    let Some(ink) = commonest_ink(styles) else { return Vec::new() };
    let thinness = |style: &Lettering| {
        let cover = style.mass / (ink - style.fill).length();
        (style.likeness_to(ink) > 0.93).then(|| -(cover / INK_OF_DIGIT[style.digit.index()]).ln())
    };
    either_way(of_each_digit(styles, thinness), 0.14)
}

/// The player's digits are smaller, or else larger.
pub fn by_height(styles: &[Lettering]) -> Vec<Partition> {
    either_way(of_each_digit(styles, |style| Some(-(style.height + 0.15).ln())), 0.11)
}

fn either_way(mut measures: Vec<Measures>, least_gap: f32) -> Vec<Partition> {
    let usual = splits(&measures, least_gap);
    for of_digit in &mut measures {
        of_digit.reverse();
        of_digit.iter_mut().for_each(|(_, measure)| *measure = -*measure);
    }
    [usual, splits(&measures, least_gap)].concat()
}

/// In rising order.
fn of_each_digit(
    styles: &[Lettering],
    measure: impl Fn(&Lettering) -> Option<f32>,
) -> Vec<Measures> {
    let of_digit = |digit: Digit| {
        let alike = styles.iter().filter(|style| style.digit == digit);
        let measures = alike.filter_map(|style| Some((style.cell, measure(style)?)));
        measures.sorted_by(|a, b| a.1.total_cmp(&b.1)).collect_vec()
    };
    (1..=9).filter_map(Digit::new).map(of_digit).filter(|all| !all.is_empty()).collect()
}

/// Parts the digits of each value at their widest gap.
fn splits(measures: &[Measures], least_gap: f32) -> Vec<Partition> {
    let cells = |part: &[(Cell, f32)]| part.iter().map(|&(cell, _)| cell).collect::<CellSet>();
    let middle = |part: &[(Cell, f32)]| part[part.len() / 2].1;
    let mut split = Partition::default();
    let (mut lows, mut highs, mut spreads, mut unparted) = (vec![], vec![], vec![], vec![]);
    for all in measures {
        let gap = |&at: &usize| all[at].1 - all[at - 1].1;
        let parting = best_by(1..all.len(), gap).filter(|at| gap(at) >= least_gap);
        let (low, high) = all.split_at(parting.unwrap_or(all.len()));
        split.clues |= cells(low);
        split.entries |= cells(high);
        spreads.push(low[low.len() - 1].1 - low[0].1);
        if high.is_empty() {
            unparted.push(low);
        } else {
            lows.push(middle(low));
            highs.push(middle(high));
        }
    }
    // Where clues differ nearly as much among themselves, a gap is chance.
    if highs.is_empty() || quantile(&mut spreads, 0.5) > 0.6 * least_gap {
        return Vec::new();
    }
    // A puzzle with one solution has clues of eight values at least, so one may be all entries.
    let (low, high) = (quantile(&mut lows, 0.5), quantile(&mut highs, 0.5));
    let odd =
        best_by(unparted, |all| middle(all)).filter(|all| middle(all) > low + 0.6 * (high - low));
    let with_odd = odd
        .map(|all| Partition { clues: split.clues - cells(all), entries: split.entries | cells(all) });
    with_odd.into_iter().chain([split]).collect()
}
