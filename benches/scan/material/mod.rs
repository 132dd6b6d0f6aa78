//! Pictures whose puzzles are known: drawn ones, and the data set's photos. The trainer, the
//! benchmark and the tests each use a part.

#![allow(dead_code)]

pub mod board;
pub mod camera;
pub mod canvas;
pub mod fonts;
pub mod photos;
pub mod screen;

pub type Random = rand_chacha::ChaCha8Rng;
