//! Gradient descent: back-propagation of the cross-entropy, and AdamW's update.

use ndarray::{Array2, ArrayView2, Zip};
use ninefold::internal::scan::training::{Network, SHAPES, Shape};
use rand::RngExt;

use crate::material::Random;
use crate::samples::Sample;

pub const BATCH: usize = 32;
const WEIGHT_DECAY: f32 = 0.03;

pub fn untrained(random: &mut Random) -> Network {
    let layer = |shape: &Shape| {
        let bound = (6.0 / shape.weights().0 as f32).sqrt();
        Array2::from_shape_simple_fn(shape.weights(), || random.random_range(-bound..bound))
    };
    Network(SHAPES.iter().map(layer).collect())
}

pub struct Learner {
    pub network: Network,
    /// For each weight, the running means of its gradient and of the gradient's square.
    moments: Vec<Array2<(f32, f32)>>,
    steps: i32,
}

impl Learner {
    pub fn new(network: Network) -> Self {
        let moments = SHAPES.iter().map(|shape| Array2::default(shape.weights())).collect();
        Self { network, moments, steps: 0 }
    }

    /// One step. It returns the batch's mean loss.
    pub fn learn(&mut self, batch: &[Sample], rate: f32) -> f32 {
        let (patches, classes): (Vec<_>, Vec<_>) = batch.iter().cloned().unzip();
        let mut layers = Vec::new();
        let mut odds =
            self.network.run(&patches, |unfolded, result| layers.push((unfolded, result)));
        let mut loss = 0.0;
        for (odds, class) in odds.iter_mut().zip(classes) {
            loss -= odds[class].ln();
            odds[class] -= 1.0;
        }
        self.steps += 1;

        // The gradient at the result of the layer in hand.
        let mut gradient: Vec<f32> = odds.concat();
        for (layer, (unfolded, _)) in layers.iter().enumerate().rev() {
            let shape = SHAPES[layer];
            let at_result = ArrayView2::from_shape((unfolded.nrows(), shape.outputs), &gradient)
                .expect("the gradient has the result's shape");
            let at_weights = unfolded.t().dot(&at_result);
            if let Some(below) = layer.checked_sub(1) {
                let at_windows = at_result.dot(&self.network.0[layer].t());
                let at_input = fold(shape, &at_windows, batch.len());
                gradient = deactivate(SHAPES[below], &layers[below].1, at_input, batch.len());
            }
            self.update(layer, &at_weights, rate);
        }
        loss / batch.len() as f32
    }

    fn update(&mut self, layer: usize, gradient: &Array2<f32>, rate: f32) {
        let warmth = (1.0 - 0.998_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
        let numbers = Zip::from(&mut self.network.0[layer]).and(&mut self.moments[layer]);
        numbers.and(gradient).for_each(|weight, (mean, square), &gradient| {
            // The tiny term keeps an idle weight's moments from becoming subnormal, which is slow.
            let gradient = gradient + 1e-12;
            *mean += 0.1 * (gradient - *mean);
            *square += 0.002 * (gradient * gradient - *square);
            *weight -= rate * (warmth * *mean / (square.sqrt() + 1e-6) + WEIGHT_DECAY * *weight);
        });
    }
}

/// Adds each window's gradient back onto the pixels that it was copied from.
fn fold(shape: Shape, at_windows: &Array2<f32>, pictures: usize) -> Vec<f32> {
    let mut at_input = vec![0.0; pictures * shape.side * shape.side * shape.inputs];
    let at_windows = at_windows.as_standard_layout();
    for (window, gradient) in shape.windows(pictures).zip(at_windows.rows()) {
        let gradient = gradient.to_slice().expect("a row is contiguous");
        for (row, part) in
            gradient.chunks(shape.kernel * shape.inputs).take(shape.kernel).enumerate()
        {
            let start = window + row * shape.side * shape.inputs;
            at_input[start..].iter_mut().zip(part).for_each(|(sum, part)| *sum += part);
        }
    }
    at_input
}

/// Passes the gradient only to the parts of `result` that reached the next layer.
fn deactivate(shape: Shape, result: &[f32], mut gradient: Vec<f32>, pictures: usize) -> Vec<f32> {
    if !shape.pooled {
        for (gradient, &value) in gradient.iter_mut().zip(result) {
            *gradient = if value > 0.0 { *gradient } else { 0.0 };
        }
        return gradient;
    }
    let mut spread = vec![0.0; result.len()];
    for (pixel, block) in gradient.chunks(shape.outputs).zip(shape.blocks(pictures)) {
        for (channel, &gradient) in pixel.iter().enumerate() {
            let larger = |a: usize, b: usize| if result[b] > result[a] { b } else { a };
            let [a, b, c, d] = block.map(|start| start + channel);
            let largest = larger(larger(a, b), larger(c, d));
            spread[largest] = if result[largest] > 0.0 { gradient } else { 0.0 };
        }
    }
    spread
}
