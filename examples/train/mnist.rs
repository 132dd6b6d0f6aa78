//! MNIST's handwritten digits, as pen strokes.

use std::fs::File;
use std::io::Read;

use anyhow::{Context, Result};
use flate2::read::GzDecoder;

use crate::material::photos::data_folder;
use crate::material::strokes::Strokes;

const SIDE: usize = 28;

/// The pictures of each digit, from 0 to 9.
pub struct Mnist(pub [Vec<[u8; SIDE * SIDE]>; 10]);

impl Mnist {
    pub fn load() -> Result<Self> {
        let unzip = |file: &str| {
            let path = data_folder()?.join("in-progress/mnist").join(file);
            let file = File::open(&path).with_context(|| path.display().to_string())?;
            let mut bytes = Vec::new();
            GzDecoder::new(file).read_to_end(&mut bytes)?;
            anyhow::Ok(bytes)
        };
        let pictures = unzip("train-images-idx3-ubyte.gz")?;
        let labels = unzip("train-labels-idx1-ubyte.gz")?;
        let mut digits: [Vec<_>; 10] = Default::default();
        // Their headers take 16 bytes and 8.
        for (picture, &label) in pictures[16..].as_chunks().0.iter().zip(&labels[8..]) {
            digits[usize::from(label)].push(*picture);
        }
        Ok(Self(digits))
    }

    /// The `digit` of one writer among many.
    pub fn strokes(&self, digit: u8, writer: usize) -> Strokes {
        let pictures = &self.0[usize::from(digit)];
        Strokes::traced(&pictures[writer % pictures.len()], SIDE)
    }
}
