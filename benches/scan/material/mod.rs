//! Pictures whose puzzles are known: drawn ones, and the data set's photos. The trainer, the
//! benchmark and the tests each use a part.

#![allow(dead_code)]

pub mod apps;
pub mod board;
pub mod camera;
pub mod canvas;
pub mod fonts;
pub mod forgery;
pub mod game;
pub mod hand;
pub mod look;
pub mod models;
pub mod overlay;
pub mod page;
pub mod photos;
pub mod real;
pub mod screen;
pub mod strokes;
pub mod variant;

pub type Random = rand_chacha::ChaCha8Rng;
