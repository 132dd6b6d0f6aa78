//! Back-propagation of the cross-entropy.

use ndarray::Array2;
use ndarray::linalg::general_mat_mul;
use ninefold::internal::scan::training::{
    Activations, CONVOLUTIONS, Convolution, Impression, Network, as_matrix, multiply,
};

use crate::samples::Sample;

/// How much `handwritten`, `slanted` and `caged` count beside the class. Many cells of a caged grid
/// show no cage, and that error cannot be learnt away.
const WEIGHTS: [f32; 3] = [1.5, 1.0, 0.25];

/// The gradient of a batch's loss, and the memory in which it is worked out.
#[derive(Default)]
pub struct Gradient {
    pub at_weights: Vec<Array2<f32>>,
    activations: Activations,
    at_result: Vec<f32>,
    at_windows: Vec<f32>,
    at_input: Vec<f32>,
}

impl Gradient {
    /// It returns each sample's loss.
    pub fn measure(&mut self, network: &Network, batch: &[&Sample]) -> Vec<f32> {
        self.at_weights.resize(CONVOLUTIONS.len(), Array2::default((0, 0)));
        for (sum, weights) in self.at_weights.iter_mut().zip(&network.0) {
            *sum = Array2::zeros(weights.dim());
        }
        batch.chunks(2 * Network::CELLS_AT_ONCE).flat_map(|part| self.add(network, part)).collect()
    }

    fn add(&mut self, network: &Network, samples: &[&Sample]) -> Vec<f32> {
        let Self { at_weights, activations, at_result, at_windows, at_input } = self;
        let impressions = network.run(samples.iter().map(|sample| &sample.patch), activations);
        at_result.clear();
        let pairs = impressions.into_iter().zip(samples);
        let losses = pairs.map(|(seen, sample)| loss(seen, sample, at_result)).collect();
        for (layer, convolution) in CONVOLUTIONS.iter().enumerate().rev() {
            let weights = &network.0[layer];
            let unfolded = as_matrix(&activations.unfolded[layer], weights.nrows());
            let at_outputs = as_matrix(at_result, convolution.outputs);
            general_mat_mul(1.0, &unfolded.t(), &at_outputs, 1.0, &mut at_weights[layer]);
            if let Some(below) = layer.checked_sub(1) {
                multiply(at_outputs, weights.t(), at_windows);
                fold(*convolution, at_windows, samples.len(), at_input);
                let result = &activations.results[below];
                deactivate(CONVOLUTIONS[below], result, at_input, samples.len(), at_result);
            }
        }
        losses
    }
}

/// One sample's loss. The gradient at each of its scores is added to `at_scores`.
fn loss(seen: Impression, sample: &Sample, at_scores: &mut Vec<f32>) -> f32 {
    let mut loss = -seen.odds[sample.class].ln();
    let mut errors = seen.odds.to_vec();
    errors[sample.class] -= 1.0;
    let truths = [sample.is_handwritten, sample.is_slanted, Some(sample.is_caged)];
    let scores = [seen.handwritten, seen.slanted, seen.caged];
    for (score, truth, weight) in itertools::izip!(scores, truths, WEIGHTS) {
        let error = truth.map_or(0.0, |truth| (1.0 + (-score).exp()).recip() - f32::from(truth));
        loss -= weight * (1.0 - error.abs()).max(1e-6).ln();
        errors.push(weight * error);
    }
    // Tiny numbers would become subnormal further down, which is slow.
    at_scores.extend(errors.iter().map(|&error| if error.abs() < 1e-7 { 0.0 } else { error }));
    loss
}

/// Adds each window's gradient back onto the pixels that it was copied from.
fn fold(layer: Convolution, at_windows: &[f32], pictures: usize, at_input: &mut Vec<f32>) {
    at_input.clear();
    at_input.resize(pictures * layer.side * layer.side * layer.inputs, 0.0);
    for (window, gradient) in layer.windows(pictures).zip(at_windows.chunks(layer.weights().0)) {
        for (row, part) in gradient.chunks_exact(layer.kernel * layer.inputs).enumerate() {
            let start = window + row * layer.side * layer.inputs;
            at_input[start..].iter_mut().zip(part).for_each(|(sum, part)| *sum += part);
        }
    }
}

/// Passes the gradient only to the parts of `result` that reached the next layer.
fn deactivate(
    layer: Convolution,
    result: &[f32],
    gradient: &[f32],
    pictures: usize,
    at_result: &mut Vec<f32>,
) {
    at_result.clear();
    if !layer.pooled {
        let passed = |(&gradient, &value): (&f32, &f32)| if value > 0.0 { gradient } else { 0.0 };
        return at_result.extend(gradient.iter().zip(result).map(passed));
    }
    at_result.resize(result.len(), 0.0);
    let mut largest = vec![0.0; layer.outputs];
    for (pixel, block) in gradient.chunks(layer.outputs).zip(layer.blocks(pictures)) {
        largest.fill(f32::MIN_POSITIVE);
        for source in block {
            largest.iter_mut().zip(&result[source..]).for_each(|(max, &n)| *max = max.max(n));
        }
        for source in block {
            let channels = result[source..].iter().zip(&largest).zip(pixel);
            for (share, ((value, max), &gradient)) in at_result[source..].iter_mut().zip(channels) {
                *share = if value >= max { gradient } else { 0.0 };
            }
        }
    }
}
