//! Telling the kinds apart by weight, size, slant or script.
//!
//! A program draws every 7 of one kind alike, so 7s that differ are of two kinds, whatever the
//! typeface does from one digit to the next.

use std::array::from_fn;

use itertools::{Itertools, iproduct};

use super::colours::{commonest_ink, full_ink};
use super::cues::{Cue, Trust};
use super::lettering::{Lettering, Partition, cells};
use crate::grid::CellSet;
use crate::scan::rank::{best_by, quantile};

/// About how much ink each digit takes, beside the others.
const INK_OF_DIGIT: [f32; 9] = [0.58, 0.92, 0.92, 0.95, 0.98, 1.08, 0.7, 1.18, 1.08];
/// Digits nearer than this are twins, even in a picture with no noise.
const FINE_GAP: f32 = 0.025;
const CLEAR_GAP: f32 = 0.045;
/// How much a difference in weight counts beside one in shape.
const WEIGHT: f32 = 0.4;
/// The way in which the player's [`Manner`] most often differs from that of the clues.
const USUAL_WAY: Manner = [0.5, 0.3, 1.0, 1.0];

/// How thin or pale, how small, how slanted and how like a script a digit is, on like scales.
type Manner = [f32; 4];

struct DrawnDigit<'a> {
    lettering: &'a Lettering,
    /// Paleness counts too.
    thinness: f32,
    has_usual_ink: bool,
}

impl DrawnDigit<'_> {
    fn distance_to(&self, other: &Self) -> f32 {
        let is_one_ink =
            self.has_usual_ink && other.has_usual_ink || self.lettering.has_hue_of(other.lettering);
        let weight = if is_one_ink { WEIGHT } else { 0.0 };
        let in_weight = weight * (self.thinness - other.thinness);
        self.lettering.unlikeness_to(other.lettering).hypot(in_weight)
    }

    fn manner(&self) -> Manner {
        let Lettering { impression, height, .. } = self.lettering;
        let [slanted, handwritten] =
            [impression.slanted, impression.handwritten].map(|score| score.clamp(-8.0, 4.0) / 5.0);
        [self.thinness / 0.3, -(height + 0.15).ln() / 0.15, slanted, handwritten]
    }
}

/// The digits of one value that are drawn alike.
struct Twins<'a> {
    cells: CellSet,
    manner: Manner,
    sample: &'a Lettering,
}

impl<'a> Twins<'a> {
    fn of(set: &[&DrawnDigit<'a>]) -> Self {
        let mean = |n: usize| set.iter().map(|it| it.manner()[n]).sum::<f32>() / set.len() as f32;
        let cells = cells(set.iter().map(|drawn| drawn.lettering));
        Self { cells, manner: from_fn(mean), sample: set[0].lettering }
    }
}

/// The digits of each value: a pair of sets where a gap parts them, and otherwise one.
#[derive(Default)]
struct Sorted<'a> {
    pairs: Vec<[Twins<'a>; 2]>,
    unparted: Vec<Twins<'a>>,
}

pub fn by_face(letterings: &[Lettering]) -> Cue {
    // A fine difference in shape counts only if several values show it. No highlight makes one.
    for (least_gap, fewest, trust) in
        [(FINE_GAP, 3, Trust::AboveColour), (CLEAR_GAP, 1, Trust::Low)]
    {
        let all = sorted(letterings.iter(), letterings, least_gap);
        let differs = |[a, b]: &&[Twins; 2]| a.sample.unlikeness_to(b.sample) > least_gap;
        let in_shape = all.pairs.iter().filter(differs).count();
        if in_shape >= fewest && 3 * in_shape > 2 * all.pairs.len() {
            return (both_ways(all), trust);
        }
    }
    // The weights of two inks cannot be compared.
    let usual = commonest_ink(letterings);
    let in_one_ink =
        sorted(letterings.iter().filter(|it| usual.contains(it.cell)), letterings, CLEAR_GAP);
    if !in_one_ink.pairs.is_empty() {
        return (both_ways(in_one_ink), Trust::Low);
    }
    // The player's only digit may be one that no clue has.
    let is_odd = |it: &&Lettering| it.impression.handwritten.max(it.impression.slanted) > 2.0;
    let entries = cells(letterings.iter().filter(is_odd));
    let partition = Partition { clues: cells(letterings) - entries, entries };
    (Vec::from_iter((entries.len() == 1).then_some(partition)), Trust::Low)
}

fn sorted<'a>(
    chosen: impl Iterator<Item = &'a Lettering>,
    all: &[Lettering],
    least_gap: f32,
) -> Sorted<'a> {
    let usual = commonest_ink(all);
    let mut by_value: [Vec<DrawnDigit>; 16] = Default::default();
    for lettering in chosen {
        let value = lettering.digit.index();
        let cover = lettering.mass / (full_ink(lettering, all) - lettering.fill).length();
        let thinness = -(cover / INK_OF_DIGIT.get(value).unwrap_or(&1.0)).ln();
        let has_usual_ink = usual.contains(lettering.cell);
        by_value[value].push(DrawnDigit { lettering, thinness, has_usual_ink });
    }
    let least_gap = least_gap.max(4.0 * noise(&by_value));
    let mut sorted = Sorted::default();
    for alike in &by_value {
        let farthest = best_by(iproduct!(alike, alike), |(a, b)| a.distance_to(b));
        let Some((one, other)) = farthest else { continue };
        let (near, far): (Vec<_>, Vec<_>) =
            alike.iter().partition(|drawn| drawn.distance_to(one) <= drawn.distance_to(other));
        let gap = iproduct!(&near, &far).map(|(a, b)| a.distance_to(b)).reduce(f32::min);
        match gap.is_some_and(|gap| gap > least_gap) {
            true => sorted.pairs.push([Twins::of(&near), Twins::of(&far)]),
            false => sorted.unparted.push(Twins::of(&[near, far].concat())),
        }
    }
    sorted
}

/// The likeliest come first.
fn both_ways(Sorted { mut pairs, unparted }: Sorted) -> Vec<Partition> {
    put_entries_second(&mut pairs);
    let mut usual = partitions(&pairs, &unparted);
    // A script's 4 can look more like print than the print's own.
    let way = way(&pairs);
    let agreement = |&pair: &usize| dot(step(&pairs[pair]), way);
    if let Some(least) = best_by(0..pairs.len(), |pair| -agreement(pair))
        && agreement(&least) * (pairs.len() as f32) < 0.4 * dot(way, way)
    {
        pairs[least].reverse();
        usual.extend(partitions(&pairs, &unparted));
        pairs[least].reverse();
    }
    pairs.iter_mut().for_each(|pair| pair.reverse());
    [usual, partitions(&pairs, &unparted)].concat()
}

/// The usual distance from a digit to its nearest twin.
fn noise(by_value: &[Vec<DrawnDigit>]) -> f32 {
    let nearest = by_value.iter().flat_map(|alike| {
        alike.iter().filter_map(|own| {
            let others = alike.iter().filter(|other| other.lettering.cell != own.lettering.cell);
            others.map(|other| own.distance_to(other)).reduce(f32::min)
        })
    });
    quantile(&mut nearest.chain([0.0]).collect_vec(), 0.5)
}

fn step([from, to]: &[Twins; 2]) -> Manner {
    from_fn(|n| to.manner[n] - from.manner[n])
}

/// How the second of each pair differs from the first, all added up.
fn way(pairs: &[[Twins; 2]]) -> Manner {
    from_fn(|n| pairs.iter().map(|pair| step(pair)[n]).sum())
}

fn dot(a: Manner, b: Manner) -> f32 {
    a.into_iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Orders the pairs so that all differ in much the same way, and if it may be, in the usual way.
fn put_entries_second(pairs: &mut [[Twins; 2]]) {
    let steps = pairs.iter().map(step).collect_vec();
    let is_swapped = |swaps: u32, pair: usize| swaps >> pair & 1 == 1;
    let agreement = |&swaps: &u32| {
        let sign = |pair| if is_swapped(swaps, pair) { -1.0 } else { 1.0 };
        let way: Manner =
            from_fn(|n| steps.iter().enumerate().map(|(pair, step)| sign(pair) * step[n]).sum());
        dot(way, way).sqrt() + 0.3 * dot(way, USUAL_WAY)
    };
    let swaps = best_by(0..1 << pairs.len(), agreement).unwrap_or(0);
    for (_, pair) in pairs.iter_mut().enumerate().filter(|(pair, _)| is_swapped(swaps, *pair)) {
        pair.reverse();
    }
}

/// With the second of each pair as entries.
fn partitions(pairs: &[[Twins; 2]], unparted: &[Twins]) -> Vec<Partition> {
    let all = |side: usize| pairs.iter().map(|pair| pair[side].cells).collect::<CellSet>();
    let clues = all(0) | unparted.iter().map(|twins| twins.cells).collect::<CellSet>();
    let plain = Partition { clues, entries: all(1) };

    // A puzzle with one solution has clues of eight values at least, so one may be all entries.
    let way = way(pairs);
    let along = |twins: &Twins| dot(twins.manner, way);
    let [low, high] = [0, 1]
        .map(|side| quantile(&mut pairs.iter().map(|pair| along(&pair[side])).collect_vec(), 0.5));
    let odd = best_by(unparted, |twins| along(twins))
        .filter(|twins| along(twins) > low + 0.6 * (high - low))
        .map(|odd| Partition { clues: clues - odd.cells, entries: plain.entries | odd.cells });
    odd.into_iter().chain([plain]).collect()
}
