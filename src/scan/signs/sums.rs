//! The small number in a corner of a cell.

use std::sync::LazyLock;

use itertools::Itertools;

use super::window::{level_for_details, remove_paper, sample, strong_ink};
use crate::grid::Cell;
use crate::scan::mesh::Mesh;
use crate::scan::model::{Architecture, Head, Model, softmax, surprise};
use crate::scan::pyramid::Pyramid;
use crate::scan::rank::{position_of_max, quantile};

const SHAPE: [usize; 2] = [31, 39];
/// A window's width and height, and how far it reaches beyond the cell's corner, in cells.
const EXTENT: [f32; 2] = [0.7, 0.54];
const OVERHANG: f32 = 0.06;

/// Its heads: that there is an upright sum, its tens, its units, and its reach across and down.
pub const SUMS: Architecture = Architecture {
    input: [SHAPE[0], SHAPE[1], 1],
    widths: &[16, 32, 64, 96, 128],
    heads: &[Head::Flag, Head::Choice(10), Head::Choice(10), Head::Length, Head::Length],
};

/// Whether it is at the right of a cell, and whether at the bottom.
pub type Corner = [bool; 2];

#[derive(Clone, Copy)]
pub struct Sum {
    /// The logarithm of the odds that there is one.
    pub present: f32,
    tens: [f32; 10],
    units: [f32; 10],
    /// How far it reaches from its corner, across and down, in cells.
    pub reach: [f32; 2],
}

impl Sum {
    /// Minus the logarithm of the chance that it is this number.
    pub fn surprise_at(&self, sum: u16) -> f32 {
        let tens = self.tens.get(usize::from(sum / 10)).unwrap_or(&1e-6);
        -(tens * self.units[usize::from(sum % 10)]).ln()
    }

    pub fn likeliest(&self) -> u16 {
        (10 * position_of_max(&self.tens) + position_of_max(&self.units)) as u16
    }

    /// The chance that there is a sum, and that it is the likeliest.
    pub fn sureness(&self) -> f32 {
        (-surprise(self.present) - self.surprise_at(self.likeliest())).exp()
    }

    #[cfg(test)]
    pub fn read_as(present: f32, numbers: &[(u16, f32)]) -> Self {
        let mut sum = Self { present, tens: [1e-7; 10], units: [1e-7; 10], reach: [0.3; 2] };
        for &(number, chance) in numbers {
            sum.tens[usize::from(number / 10)] += chance;
            sum.units[usize::from(number % 10)] += chance;
        }
        sum
    }
}

/// What the model is shown of each of the `cells`.
pub fn cut_sums(pyramid: &Pyramid, mesh: &Mesh, cells: &[Cell], corner: Corner) -> Vec<Vec<f32>> {
    let level = level_for_details(pyramid, mesh);
    let start = [0, 1].map(|n| if corner[n] { 1.0 + OVERHANG - EXTENT[n] } else { -OVERHANG });
    let window = |cell: &Cell| {
        let start = [cell.column() as f32 + start[0], cell.row() as f32 + start[1]];
        let mut greys = sample(level, mesh, start, EXTENT, SHAPE);
        remove_paper(&mut greys);
        greys
    };
    let mut windows = cells.iter().map(window).collect_vec();
    let ink = strong_ink(&windows);
    for window in &mut windows {
        let mut contrasts = window.iter().step_by(2).map(|grey| grey.abs()).collect_vec();
        let gain = ink.signum() / quantile(&mut contrasts, 0.97).max(0.25 * ink.abs());
        window.iter_mut().for_each(|pixel| *pixel = (*pixel * gain).clamp(-1.5, 1.5));
    }
    windows
}

pub fn read_sums(pyramid: &Pyramid, mesh: &Mesh, cells: &[Cell], corner: Corner) -> Vec<Sum> {
    static MODEL: LazyLock<Model> =
        LazyLock::new(|| Model::embedded(&SUMS, include_bytes!("../../../assets/sums.bin")));
    let sum = |[present, figures @ .., across, down]: [f32; 23]| {
        let [tens, units] = [0, 10].map(|start| {
            let mut odds: [f32; 10] = std::array::from_fn(|n| figures[start + n]);
            softmax(&mut odds);
            odds
        });
        Sum { present, tens, units, reach: [across / 10.0, down / 10.0] }
    };
    MODEL.scores(&cut_sums(pyramid, mesh, cells, corner)).into_iter().map(sum).collect()
}
