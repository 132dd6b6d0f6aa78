//! A small convolutional network, of any architecture.
//!
//! A stack of pictures is a matrix with a row for each pixel and a column for each channel, so a
//! convolution is one matrix product.

use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, ArrayView2, ArrayViewMut2};

/// One layer. It has no padding.
#[derive(Clone, Copy)]
pub struct Convolution {
    /// The height and width of the pictures that it takes.
    pub shape: [usize; 2],
    pub inputs: usize,
    pub kernel: [usize; 2],
    pub stride: usize,
    pub outputs: usize,
    /// Whether each 2 × 2 block of the result is then reduced to its largest.
    pub pooled: bool,
}

/// A run of the last layer's scores that answers one question.
#[derive(Clone, Copy)]
pub enum Head {
    /// A score for each of so many classes.
    Choice(usize),
    /// The logarithm of the odds that something holds.
    Flag,
    /// A length, in tenths of a cell.
    Length,
}

impl Head {
    pub fn scores(self) -> usize {
        if let Self::Choice(classes) = self { classes } else { 1 }
    }
}

/// Six layers or five: one that strides, one that is pooled, plain ones, one that takes in all that
/// is left of the picture, and one that gives the scores.
pub struct Architecture {
    /// The height, width and channels of what it is shown.
    pub input: [usize; 3],
    /// The channels after each layer but the last.
    pub widths: &'static [usize],
    pub heads: &'static [Head],
}

impl Architecture {
    pub fn layers(&self) -> Vec<Convolution> {
        let [height, width, mut inputs] = self.input;
        let mut shape = [height, width];
        let scores = self.heads.iter().map(|head| head.scores()).sum();
        let layer = |(depth, outputs): (usize, usize)| {
            let (kernel, stride) = match depth {
                0 => ([5; 2], 2),
                _ if depth + 1 < self.widths.len() => ([3; 2], 1),
                _ => (shape, 1),
            };
            let layer = Convolution { shape, inputs, kernel, stride, outputs, pooled: depth == 1 };
            shape = layer.result_shape().map(|side| if layer.pooled { side / 2 } else { side });
            inputs = outputs;
            layer
        };
        self.widths.iter().copied().chain([scores]).enumerate().map(layer).collect()
    }
}

impl Convolution {
    /// The height and width of the result, before any pooling.
    fn result_shape(self) -> [usize; 2] {
        [0, 1].map(|axis| (self.shape[axis] - self.kernel[axis]) / self.stride + 1)
    }

    /// The rows and columns of its weights. The last row is the bias.
    pub fn weights(self) -> (usize, usize) {
        (self.kernel[0] * self.kernel[1] * self.inputs + 1, self.outputs)
    }

    /// Where in the stack each window starts, counted in numbers.
    pub fn windows(self, pictures: usize) -> impl Iterator<Item = usize> {
        let [height, width] = self.shape;
        let steps = move |axis: usize| (0..self.result_shape()[axis]).map(move |n| n * self.stride);
        let rows = (0..pictures).flat_map(move |n| steps(0).map(move |y| n * height + y));
        rows.flat_map(move |row| steps(1).map(move |x| (row * width + x) * self.inputs))
    }

    /// A row for each window: the numbers under it, then a 1 for the bias.
    fn unfold(self, stack: &[f32], pictures: usize, unfolded: &mut Vec<f32>) {
        unfolded.clear();
        self.windows(pictures).for_each(|window| {
            for row in 0..self.kernel[0] {
                let start = window + row * self.shape[1] * self.inputs;
                unfolded.extend_from_slice(&stack[start..start + self.kernel[1] * self.inputs]);
            }
            unfolded.push(1.0);
        });
    }

    /// For each pooled pixel, where its four sources start in the result, counted in numbers.
    pub fn blocks(self, pictures: usize) -> impl Iterator<Item = [usize; 4]> {
        let [height, width] = self.result_shape();
        let starts = (0..pictures * height / 2)
            .flat_map(move |y| (0..width / 2).map(move |x| 2 * (y * width + x)));
        starts.map(move |start| [0, 1, width, width + 1].map(|step| (start + step) * self.outputs))
    }

    /// What the next layer takes: the result, pooled if this layer is, and never below 0.
    fn activate(self, result: &[f32], pictures: usize, stack: &mut Vec<f32>) {
        stack.clear();
        if !self.pooled {
            return stack.extend(result.iter().map(|value| value.max(0.0)));
        }
        stack.resize(result.len() / 4, 0.0);
        for (pixel, block) in stack.chunks_mut(self.outputs).zip(self.blocks(pictures)) {
            for source in block {
                pixel.iter_mut().zip(&result[source..]).for_each(|(max, &n)| *max = max.max(n));
            }
        }
    }
}

/// The numbers that each layer took and gave. Training reads them, and to reuse their memory halves
/// the time.
#[derive(Default)]
pub struct Activations {
    pub unfolded: [Vec<f32>; 6],
    pub results: [Vec<f32>; 6],
    stack: Vec<f32>,
}

pub fn as_matrix(numbers: &[f32], columns: usize) -> ArrayView2<'_, f32> {
    ArrayView2::from_shape((numbers.len() / columns, columns), numbers).expect("the rows are whole")
}

pub fn multiply(left: ArrayView2<f32>, right: ArrayView2<f32>, product: &mut Vec<f32>) {
    product.resize(left.nrows() * right.ncols(), 0.0);
    let product = ArrayViewMut2::from_shape((left.nrows(), right.ncols()), product);
    general_mat_mul(1.0, &left, &right, 0.0, &mut product.expect("it was sized to fit"));
}

/// Turns the scores of some classes into their probabilities.
pub fn softmax(scores: &mut [f32]) {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - top).max(-30.0).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}

/// Minus the logarithm of the chance that a flag with this score holds.
pub fn surprise(score: f32) -> f32 {
    (-score).max(0.0) + (-score.abs()).exp().ln_1p()
}

#[derive(Clone)]
pub struct Model {
    pub layers: Vec<Convolution>,
    pub weights: Vec<Array2<f32>>,
}

impl Model {
    /// So many pictures at a time stay in the processor's cache.
    pub const PICTURES_AT_ONCE: usize = 8;

    /// From little-endian floats, layer by layer and row by row.
    pub fn from_bytes(architecture: &Architecture, bytes: &[u8]) -> Option<Self> {
        let mut numbers = bytes.as_chunks().0.iter().map(|&number| f32::from_le_bytes(number));
        let layers = architecture.layers();
        let weights = layers.iter().map(|layer| {
            let (rows, columns) = layer.weights();
            let weights = numbers.by_ref().take(rows * columns).collect();
            Array2::from_shape_vec((rows, columns), weights).ok()
        });
        let weights = weights.collect::<Option<_>>()?;
        numbers.next().is_none().then_some(Self { layers, weights })
    }

    pub(super) fn embedded(architecture: &Architecture, bytes: &'static [u8]) -> Self {
        Self::from_bytes(architecture, bytes).expect("the embedded weights fit their architecture")
    }

    /// Each picture's `N` scores.
    pub(super) fn scores<const N: usize>(&self, pictures: &[impl AsRef<[f32]>]) -> Vec<[f32; N]> {
        let (mut activations, mut scores) = (Activations::default(), Vec::new());
        for some in pictures.chunks(Self::PICTURES_AT_ONCE) {
            let run = self.run(some.iter().map(AsRef::as_ref), &mut activations);
            scores.extend_from_slice(run.as_chunks().0);
        }
        scores
    }

    /// The scores of one picture after another.
    pub fn run<'a, 'b>(
        &self,
        pictures: impl ExactSizeIterator<Item = &'a [f32]>,
        Activations { unfolded, results, stack }: &'b mut Activations,
    ) -> &'b [f32] {
        let count = pictures.len();
        stack.clear();
        pictures.for_each(|picture| stack.extend_from_slice(picture));
        for (depth, (layer, weights)) in self.layers.iter().zip(&self.weights).enumerate() {
            let (unfolded, result) = (&mut unfolded[depth], &mut results[depth]);
            layer.unfold(stack, count, unfolded);
            multiply(as_matrix(unfolded, weights.nrows()), weights.view(), result);
            layer.activate(result, count, stack);
        }
        &results[self.layers.len() - 1]
    }
}
