//! Gradient descent. The inner layers step along their momentum with its singular values made
//! equal, as the Muon optimiser does; the first and last follow Adam.

use ndarray::{Array2, Zip, s};
use ninefold::internal::scan::training::{Architecture, Convolution, Head, Model};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::gradient::{Gradient, Sample};
use crate::material::Random;

const BATCH: usize = 160;
/// So many samples are shuffled together.
pub const ROUND: usize = 200 * BATCH;
/// A sample with a higher loss is likely to be seen again in the next round.
const HARD: f32 = 0.2;
const WEIGHT_DECAY: f32 = 0.1;

pub fn untrained(architecture: &Architecture, random: &mut Random) -> Model {
    let layer = |layer: &Convolution| {
        let bound = (6.0 / layer.weights().0 as f32).sqrt();
        Array2::from_shape_simple_fn(layer.weights(), || random.random_range(-bound..bound))
    };
    let layers = architecture.layers();
    Model { weights: layers.iter().map(layer).collect(), layers }
}

/// `model` with what `teacher` has learnt in its first layers, as far as their inputs are alike.
pub fn taught_by(mut model: Model, teacher: &Model) -> Model {
    let layers = model.weights.iter_mut().zip(&teacher.weights);
    for (own, learnt) in layers.take_while(|(own, learnt)| own.nrows() == learnt.nrows()) {
        let shared = s![.., ..own.ncols().min(learnt.ncols())];
        own.slice_mut(shared).assign(&learnt.slice(shared));
    }
    model
}

/// A model on its way through so many rounds. The rate climbs quickly to its peak, then falls to
/// nothing.
pub struct Learner {
    pub model: Model,
    heads: &'static [Head],
    rounds: usize,
    peak_rate: f32,
    /// The hard samples of the last round, then the new ones.
    samples: Vec<Sample>,
    repeated: usize,
    gradient: Gradient,
    /// For each weight, the running means of its gradient and of the gradient's square.
    moments: Vec<Array2<(f32, f32)>>,
    steps: i32,
}

impl Learner {
    pub fn new(model: Model, architecture: &Architecture, rounds: usize, peak_rate: f32) -> Self {
        let moments = model.layers.iter().map(|layer| Array2::default(layer.weights())).collect();
        let (heads, (samples, repeated, gradient, steps)) = (architecture.heads, <_>::default());
        Self { model, heads, rounds, peak_rate, samples, repeated, gradient, moments, steps }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let all = self.rounds * ROUND / BATCH;
        if all == 0 { 1.0 } else { self.steps as f32 / all as f32 }
    }

    /// If these complete a round, it learns from that, and returns the loss on its new samples.
    pub fn study(&mut self, more: Vec<Sample>, random: &mut Random) -> Option<f32> {
        self.samples.extend(more);
        if self.samples.len() < ROUND {
            return None;
        }
        let mut samples = std::mem::take(&mut self.samples);
        samples.truncate(ROUND);
        let mut order: Vec<usize> = (0..ROUND).collect();
        order.shuffle(random);
        let mut losses = vec![0.0; ROUND];
        for places in order.chunks(BATCH) {
            let rate = self.peak_rate * (self.progress() * 50.0).min(1.0 - self.progress());
            let batch: Vec<&Sample> = places.iter().map(|&place| &samples[place]).collect();
            for (&place, loss) in places.iter().zip(self.step(&batch, rate)) {
                losses[place] = loss;
            }
        }
        let loss = losses[self.repeated..].iter().sum::<f32>() / (ROUND - self.repeated) as f32;
        let mut losses = losses.into_iter();
        samples.retain(|_| losses.next() > Some(HARD) && random.random_bool(0.7));
        (self.repeated, self.samples) = (samples.len(), samples);
        Some(loss)
    }

    /// It returns each sample's loss.
    fn step(&mut self, batch: &[&Sample], rate: f32) -> Vec<f32> {
        let losses = self.gradient.measure(&self.model, self.heads, batch);
        self.steps += 1;
        let warmth = (1.0 - 0.99_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
        for (layer, gradient) in self.gradient.at_weights.iter().enumerate() {
            let is_inner = (1..self.model.layers.len() - 1).contains(&layer);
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
            self.model.weights[layer].zip_mut_with(&step, |weight, step| {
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
