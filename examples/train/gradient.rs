//! Back-propagation of the cross-entropy.

use ndarray::Array2;
use ndarray::linalg::general_mat_mul;
use ninefold::internal::scan::training::{
    Activations, Convolution, Head, Model, as_matrix, multiply, softmax, surprise,
};

/// A picture and the truth about it.
#[derive(Clone)]
pub struct Sample {
    pub pixels: Vec<f32>,
    /// For each head: a class, 0 or 1 for a flag, or a length. What is `None` is not learnt.
    pub truths: Vec<Option<f32>>,
}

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
    pub fn measure(&mut self, model: &Model, heads: &[Head], batch: &[&Sample]) -> Vec<f32> {
        self.at_weights = model.weights.iter().map(|it| Array2::zeros(it.dim())).collect();
        let parts = batch.chunks(2 * Model::PICTURES_AT_ONCE);
        parts.flat_map(|part| self.add(model, heads, part)).collect()
    }

    fn add(&mut self, model: &Model, heads: &[Head], samples: &[&Sample]) -> Vec<f32> {
        let Self { at_weights, activations, at_result, at_windows, at_input } = self;
        *at_result = model.run(samples.iter().map(|it| &it.pixels[..]), activations).to_vec();
        let each = at_result.len() / samples.len();
        let pairs = at_result.chunks_mut(each).zip(samples);
        let losses = pairs.map(|(scores, sample)| loss(scores, heads, sample)).collect();
        for (depth, layer) in model.layers.iter().enumerate().rev() {
            let weights = &model.weights[depth];
            let unfolded = as_matrix(&activations.unfolded[depth], weights.nrows());
            let at_outputs = as_matrix(at_result, layer.outputs);
            general_mat_mul(1.0, &unfolded.t(), &at_outputs, 1.0, &mut at_weights[depth]);
            if let Some(below) = depth.checked_sub(1) {
                multiply(at_outputs, weights.t(), at_windows);
                fold(*layer, at_windows, samples.len(), at_input);
                let result = &activations.results[below];
                deactivate(model.layers[below], result, at_input, samples.len(), at_result);
            }
        }
        losses
    }
}

/// One sample's loss. Each of its `scores` is replaced by the gradient there.
fn loss(mut scores: &mut [f32], heads: &[Head], sample: &Sample) -> f32 {
    let mut loss = 0.0;
    for (&head, &truth) in heads.iter().zip(&sample.truths) {
        let own = scores.split_off_mut(..head.scores()).expect("each head has its scores");
        match (head, truth) {
            (_, None) => own.fill(0.0),
            (Head::Choice(_), Some(class)) => {
                softmax(own);
                loss -= own[class as usize].ln();
                own[class as usize] -= 1.0;
            }
            (Head::Flag, Some(holds)) => {
                loss += surprise(own[0] * (2.0 * holds - 1.0));
                own[0] = (-surprise(own[0])).exp() - holds;
            }
            // Lengths count for little, and make no sample hard.
            (Head::Length, Some(length)) => {
                own[0] = 0.1 * (own[0] - 10.0 * length).clamp(-1.0, 1.0)
            }
        }
        // Tiny numbers would become subnormal further down, which is slow.
        own.iter_mut().filter(|error| error.abs() < 1e-7).for_each(|error| *error = 0.0);
    }
    loss
}

/// Adds each window's gradient back onto the pixels that it was copied from.
fn fold(layer: Convolution, at_windows: &[f32], pictures: usize, at_input: &mut Vec<f32>) {
    at_input.clear();
    at_input.resize(pictures * layer.shape[0] * layer.shape[1] * layer.inputs, 0.0);
    for (window, gradient) in layer.windows(pictures).zip(at_windows.chunks(layer.weights().0)) {
        for (row, part) in gradient.chunks_exact(layer.kernel[1] * layer.inputs).enumerate() {
            let start = window + row * layer.shape[1] * layer.inputs;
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
