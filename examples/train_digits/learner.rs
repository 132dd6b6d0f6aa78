//! Gradient descent. The inner layers step along their momentum with its singular values made
//! equal, as the Muon optimiser does; the first and last follow Adam.

use ndarray::{Array2, Zip};
use ninefold::internal::scan::training::{CONVOLUTIONS, Convolution, Network};
use rand::RngExt;

use crate::gradient::Gradient;
use crate::material::Random;
use crate::samples::Sample;

pub const BATCH: usize = 160;
const WEIGHT_DECAY: f32 = 0.1;

pub fn untrained(random: &mut Random) -> Network {
    let layer = |layer: &Convolution| {
        let bound = (6.0 / layer.weights().0 as f32).sqrt();
        Array2::from_shape_simple_fn(layer.weights(), || random.random_range(-bound..bound))
    };
    Network(CONVOLUTIONS.iter().map(layer).collect())
}

pub struct Optimiser {
    pub network: Network,
    gradient: Gradient,
    /// For each weight, the running means of its gradient and of the gradient's square.
    moments: Vec<Array2<(f32, f32)>>,
    steps: i32,
}

impl Optimiser {
    pub fn new(network: Network) -> Self {
        let moments = CONVOLUTIONS.iter().map(|layer| Array2::default(layer.weights())).collect();
        Self { network, gradient: Gradient::default(), moments, steps: 0 }
    }

    /// One step. It returns each sample's loss.
    pub fn learn(&mut self, batch: &[&Sample], rate: f32) -> Vec<f32> {
        let losses = self.gradient.measure(&self.network, batch);
        self.steps += 1;
        let warmth = (1.0 - 0.99_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
        for (layer, gradient) in self.gradient.at_weights.iter().enumerate() {
            let is_inner = (1..CONVOLUTIONS.len() - 1).contains(&layer);
            let moments = Zip::from(&mut self.moments[layer]).and(gradient);
            let mut step = moments.map_collect(|(mean, square), &gradient| {
                // The tiny term keeps an idle weight's moments from becoming subnormal.
                let gradient = gradient + 1e-6;
                *mean += 0.1 * (gradient - *mean);
                *square += 0.01 * (gradient * gradient - *square);
                match is_inner {
                    true => *mean + 0.1 * gradient,
                    false => warmth * *mean / (square.sqrt() + 1e-4),
                }
            });
            if is_inner {
                step = orthogonal(step) * (0.25 * (gradient.nrows() as f32).sqrt());
            }
            self.network.0[layer].zip_mut_with(&step, |weight, step| {
                *weight -= rate * (step + WEIGHT_DECAY * *weight);
            });
        }
        losses
    }
}

/// The tall matrix with all its singular values brought near 1, by Newton–Schulz iteration.
fn orthogonal(mut matrix: Array2<f32>) -> Array2<f32> {
    matrix /= matrix.iter().map(|number| number * number).sum::<f32>().sqrt();
    for _ in 0..4 {
        let gram = matrix.t().dot(&matrix);
        let mut factor = gram.dot(&gram) * 2.0315 - gram * 4.775;
        factor.diag_mut().mapv_inplace(|number| number + 3.4445);
        matrix = matrix.dot(&factor);
    }
    matrix
}
