//! The small convolutional network that tells what a cell holds.
//!
//! A stack of square pictures is a matrix with a row for each pixel and a column for each channel,
//! so a convolution is one matrix product.

use std::sync::LazyLock;

use ndarray::Array2;

use super::patch::{PATCH_SIDE, Patch};

/// Classes 1 to 9 are the digits, upright. Pencil marks count as blank.
pub const BLANK: usize = 0;
/// Ink that is no upright digit: a letter, a digit on its side, a piece of something else.
pub const OTHER: usize = 10;
pub const CLASSES: usize = 11;

/// The probability of each class.
pub type Odds = [f32; CLASSES];

/// One convolution, with no padding.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The side of the pictures that it takes.
    pub side: usize,
    pub inputs: usize,
    pub kernel: usize,
    pub stride: usize,
    pub outputs: usize,
    /// Whether each 2 × 2 block of the result is then reduced to its largest.
    pub pooled: bool,
}

pub const SHAPES: [Shape; 6] = [
    Shape { side: PATCH_SIDE, inputs: 1, kernel: 5, stride: 2, outputs: 16, pooled: false },
    Shape { side: 14, inputs: 16, kernel: 3, stride: 1, outputs: 32, pooled: true },
    Shape { side: 6, inputs: 32, kernel: 3, stride: 1, outputs: 64, pooled: false },
    Shape { side: 4, inputs: 64, kernel: 3, stride: 1, outputs: 80, pooled: false },
    Shape { side: 2, inputs: 80, kernel: 2, stride: 1, outputs: 96, pooled: false },
    Shape { side: 1, inputs: 96, kernel: 1, stride: 1, outputs: CLASSES, pooled: false },
];

impl Shape {
    /// The side of the result, before any pooling.
    pub fn result_side(self) -> usize {
        (self.side - self.kernel) / self.stride + 1
    }

    /// The rows and columns of its weights. The last row is the bias.
    pub fn weights(self) -> (usize, usize) {
        (self.kernel * self.kernel * self.inputs + 1, self.outputs)
    }

    /// Where in the stack each window starts, counted in numbers.
    pub fn windows(self, pictures: usize) -> impl Iterator<Item = usize> {
        let steps = move || (0..self.result_side()).map(move |step| step * self.stride);
        let rows = (0..pictures).flat_map(move |n| steps().map(move |y| n * self.side + y));
        rows.flat_map(move |row| steps().map(move |x| (row * self.side + x) * self.inputs))
    }

    /// A row for each window: the numbers under it, then a 1 for the bias.
    fn unfold(self, stack: &[f32], pictures: usize) -> Array2<f32> {
        let size = (pictures * self.result_side().pow(2), self.weights().0);
        let mut unfolded = Vec::with_capacity(size.0 * size.1);
        self.windows(pictures).for_each(|window| {
            for row in 0..self.kernel {
                let start = window + row * self.side * self.inputs;
                unfolded.extend_from_slice(&stack[start..start + self.kernel * self.inputs]);
            }
            unfolded.push(1.0);
        });
        Array2::from_shape_vec(size, unfolded).expect("each window fills a row")
    }

    /// For each pooled pixel, where its four sources start in the result, counted in numbers.
    pub fn blocks(self, pictures: usize) -> impl Iterator<Item = [usize; 4]> {
        let side = self.result_side();
        let starts = (0..pictures * side / 2)
            .flat_map(move |y| (0..side / 2).map(move |x| 2 * (y * side + x)));
        starts.map(move |start| [0, 1, side, side + 1].map(|step| (start + step) * self.outputs))
    }

    /// What the next layer takes: the result, pooled if this layer is, and never below 0.
    fn activate(self, result: &[f32], pictures: usize) -> Vec<f32> {
        if !self.pooled {
            return result.iter().map(|value| value.max(0.0)).collect();
        }
        let mut pooled = vec![0.0_f32; result.len() / 4];
        for (pixel, block) in pooled.chunks_mut(self.outputs).zip(self.blocks(pictures)) {
            for source in block {
                pixel.iter_mut().zip(&result[source..]).for_each(|(max, &n)| *max = max.max(n));
            }
        }
        pooled
    }
}

/// The weights of each layer of [`SHAPES`].
#[derive(Clone)]
pub struct Network(pub Vec<Array2<f32>>);

impl Network {
    pub fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<Network> = LazyLock::new(|| {
            let weights = include_bytes!("../../assets/digits.bin");
            Network::from_bytes(weights).expect("the embedded weights fit the network")
        });
        &EMBEDDED
    }

    /// From little-endian floats, layer by layer and row by row.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut numbers = bytes.as_chunks().0.iter().map(|&number| f32::from_le_bytes(number));
        let layers = SHAPES.iter().map(|shape| {
            let (rows, columns) = shape.weights();
            let weights = numbers.by_ref().take(rows * columns).collect();
            Array2::from_shape_vec((rows, columns), weights).ok()
        });
        let layers = layers.collect::<Option<_>>()?;
        numbers.next().is_none().then_some(Self(layers))
    }

    pub(super) fn classify(&self, patches: &[Patch]) -> Vec<Odds> {
        // Nine at a time stay in the processor's cache.
        patches.chunks(9).flat_map(|patches| self.run(patches, |_, _| {})).collect()
    }

    /// Classifies, and hands `watch` each layer's unfolded input and its result, for training.
    pub fn run(
        &self,
        patches: &[Patch],
        mut watch: impl FnMut(Array2<f32>, Vec<f32>),
    ) -> Vec<Odds> {
        let pictures = patches.len();
        let pixels: Vec<&[f32]> = patches.iter().map(|patch| patch.pixels.as_flattened()).collect();
        let mut stack = pixels.concat();
        for (layer, (shape, weights)) in SHAPES.iter().zip(&self.0).enumerate() {
            let unfolded = shape.unfold(&stack, pictures);
            let (result, _) = unfolded.dot(weights).into_raw_vec_and_offset();
            let is_last = layer + 1 == SHAPES.len();
            stack = if is_last { result.clone() } else { shape.activate(&result, pictures) };
            watch(unfolded, result);
        }
        stack.as_chunks().0.iter().map(softmax).collect()
    }
}

fn softmax(scores: &[f32; CLASSES]) -> Odds {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds = scores.map(|score| (score - top).max(-30.0).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}
