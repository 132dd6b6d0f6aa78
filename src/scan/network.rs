//! The small convolutional network that tells what a cell holds.
//!
//! A stack of square pictures is a matrix with a row for each pixel and a column for each channel,
//! so a convolution is one matrix product.

use std::sync::LazyLock;

use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, ArrayView2, ArrayViewMut2};

use super::patch::{PATCH_SIDE, Patch};

/// Classes 1 to 9 are the digits, upright. Notes count as blank.
pub const BLANK: usize = 0;
/// Ink that is no upright digit: a letter, a digit on its side, an arrow, a scribble.
pub const OTHER: usize = 10;
pub const CLASSES: usize = 11;
/// The last layer gives a score for each class, then `handwritten`, `slanted` and `caged`.
pub const SCORES: usize = CLASSES + 3;

/// The probability of each class.
pub type Odds = [f32; CLASSES];

/// What the network makes of one cell.
#[derive(Clone, Copy)]
pub struct Impression {
    pub odds: Odds,
    /// The logarithm of the odds that its digit is written by hand.
    pub handwritten: f32,
    /// The same, that its digit is typeset with a lean.
    pub slanted: f32,
    /// The same, that the outline of a cage runs through it.
    pub caged: f32,
}

impl Impression {
    pub(super) const NO_INK: Self = Self {
        odds: [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
        handwritten: -9.0,
        slanted: -9.0,
        caged: -9.0,
    };

    fn from_scores(&[ref classes @ .., handwritten, slanted, caged]: &[f32; SCORES]) -> Self {
        let top = classes.iter().copied().fold(f32::MIN, f32::max);
        let odds = classes.map(|score| (score - top).max(-30.0).exp());
        let total: f32 = odds.iter().sum();
        Self { odds: odds.map(|odds| odds / total), handwritten, slanted, caged }
    }

    /// The probability of the likeliest digit.
    pub(super) fn sureness_of_digit(&self) -> f32 {
        self.odds[1..=9].iter().copied().fold(0.0, f32::max)
    }
}

/// One layer of the network. It has no padding.
#[derive(Clone, Copy)]
pub struct Convolution {
    /// The side of the pictures that it takes.
    pub side: usize,
    pub inputs: usize,
    pub kernel: usize,
    pub stride: usize,
    pub outputs: usize,
    /// Whether each 2 × 2 block of the result is then reduced to its largest.
    pub pooled: bool,
}

pub const CONVOLUTIONS: [Convolution; 6] = [
    Convolution { side: PATCH_SIDE, inputs: 1, kernel: 5, stride: 2, outputs: 16, pooled: false },
    Convolution { side: 14, inputs: 16, kernel: 3, stride: 1, outputs: 32, pooled: true },
    Convolution { side: 6, inputs: 32, kernel: 3, stride: 1, outputs: 64, pooled: false },
    Convolution { side: 4, inputs: 64, kernel: 3, stride: 1, outputs: 96, pooled: false },
    Convolution { side: 2, inputs: 96, kernel: 2, stride: 1, outputs: 128, pooled: false },
    Convolution { side: 1, inputs: 128, kernel: 1, stride: 1, outputs: SCORES, pooled: false },
];

impl Convolution {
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
    fn unfold(self, stack: &[f32], pictures: usize, unfolded: &mut Vec<f32>) {
        unfolded.clear();
        self.windows(pictures).for_each(|window| {
            for row in 0..self.kernel {
                let start = window + row * self.side * self.inputs;
                unfolded.extend_from_slice(&stack[start..start + self.kernel * self.inputs]);
            }
            unfolded.push(1.0);
        });
    }

    /// For each pooled pixel, where its four sources start in the result, counted in numbers.
    pub fn blocks(self, pictures: usize) -> impl Iterator<Item = [usize; 4]> {
        let side = self.result_side();
        let starts = (0..pictures * side / 2)
            .flat_map(move |y| (0..side / 2).map(move |x| 2 * (y * side + x)));
        starts.map(move |start| [0, 1, side, side + 1].map(|step| (start + step) * self.outputs))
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
    pub unfolded: [Vec<f32>; CONVOLUTIONS.len()],
    pub results: [Vec<f32>; CONVOLUTIONS.len()],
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

/// The weights of each of the [`CONVOLUTIONS`].
#[derive(Clone)]
pub struct Network(pub Vec<Array2<f32>>);

impl Network {
    /// So many cells at a time stay in the processor's cache.
    pub const CELLS_AT_ONCE: usize = 8;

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
        let layers = CONVOLUTIONS.iter().map(|convolution| {
            let (rows, columns) = convolution.weights();
            let weights = numbers.by_ref().take(rows * columns).collect();
            Array2::from_shape_vec((rows, columns), weights).ok()
        });
        let layers = layers.collect::<Option<_>>()?;
        numbers.next().is_none().then_some(Self(layers))
    }

    pub(super) fn classify(&self, patches: &[Patch]) -> Vec<Impression> {
        let mut activations = Activations::default();
        let chunks = patches.chunks(Self::CELLS_AT_ONCE);
        chunks.flat_map(|patches| self.run(patches.iter(), &mut activations)).collect()
    }

    pub fn run<'a>(
        &self,
        patches: impl ExactSizeIterator<Item = &'a Patch>,
        Activations { unfolded, results, stack }: &mut Activations,
    ) -> Vec<Impression> {
        let pictures = patches.len();
        stack.clear();
        patches.for_each(|patch| stack.extend_from_slice(patch.pixels.as_flattened()));
        for (layer, (convolution, weights)) in CONVOLUTIONS.iter().zip(&self.0).enumerate() {
            let (unfolded, result) = (&mut unfolded[layer], &mut results[layer]);
            convolution.unfold(stack, pictures, unfolded);
            multiply(as_matrix(unfolded, weights.nrows()), weights.view(), result);
            convolution.activate(result, pictures, stack);
        }
        let [.., scores] = results;
        scores.as_chunks().0.iter().map(Impression::from_scores).collect()
    }
}
