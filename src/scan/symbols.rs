//! The model that tells what a cell holds among cages or diagonals, and on a board above 9×9.

use std::sync::LazyLock;

use super::model::{Architecture, Head, Model, softmax};
use super::network::{BLANK, DIGITS, Impression, OTHER};
use super::patch::Patch;
use super::rank::best_by;
use crate::grid::Size;

/// What each class shows, in either case. The first eleven are those of [`DIGITS`].
#[rustfmt::skip]
pub const SYMBOL_CLASSES: [&str; 35] = [
    "", "1", "2", "3", "4", "5", "6", "7", "8", "9", "?", "0",
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P",
    "10", "11", "12", "13", "14", "15", "16",
];
/// The class of ink that is no symbol.
pub const NO_SYMBOL: usize = 10;

pub const SYMBOLS: Architecture =
    Architecture { heads: &[Head::Choice(SYMBOL_CLASSES.len()), Head::Flag, Head::Flag], ..DIGITS };

/// The ways in which a board's digits are written, from the least up. The commonest is first.
const ALPHABETS: [&str; 4] = [
    "1 2 3 4 5 6 7 8 9 A B C D E F G",
    "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16",
    "0 1 2 3 4 5 6 7 8 9 A B C D E F",
    "A B C D E F G H I J K L M N O P",
];
/// Symbols that some typefaces draw alike. No alphabet has both of a pair.
const TWINS: [[&str; 2]; 2] = [["0", "O"], ["1", "I"]];

/// The cells of one grid, read in the alphabet that suits them best.
pub fn classify(patches: &[Patch], size: Size) -> Vec<Impression> {
    static MODEL: LazyLock<Model> =
        LazyLock::new(|| Model::embedded(&SYMBOLS, include_bytes!("../../assets/symbols.bin")));
    let mut scores = MODEL.scores::<37>(patches);
    scores.iter_mut().for_each(|[classes @ .., _, _]| softmax(classes));
    let read_in = |alphabet: &&str| -> Vec<Impression> {
        let symbols = || alphabet.split(' ').take(size.side());
        let meanings = SYMBOL_CLASSES.map(|class| {
            let is_alike = |symbol: &str| {
                symbol == class
                    || TWINS.iter().any(|it| it.contains(&symbol) && it.contains(&class))
            };
            let digit = symbols().position(is_alike).map(|place| place + 1);
            digit.unwrap_or(if class.is_empty() { BLANK } else { OTHER })
        });
        let impression = |&[ref classes @ .., handwritten, slanted]: &[f32; 37]| {
            let mut odds = [0.0; _];
            for (class, (&meaning, &chance)) in meanings.iter().zip(classes).enumerate() {
                // A symbol of another alphabet is more likely a misreading of one of this.
                odds[meaning] +=
                    chance * if meaning == OTHER && class != NO_SYMBOL { 0.05 } else { 1.0 };
            }
            let total: f32 = odds.iter().sum();
            Impression { odds: odds.map(|odds| odds / total), handwritten, slanted }
        };
        scores.iter().map(impression).collect()
    };
    let alphabets = &ALPHABETS[..if size.side() > 9 { ALPHABETS.len() } else { 1 }];
    // Where no symbol tells them apart, the commoner alphabet is taken.
    let legible = |(rank, seen): &(usize, Vec<Impression>)| {
        seen.iter().map(Impression::sureness_of_digit).sum::<f32>() - 0.25 * *rank as f32
    };
    best_by(alphabets.iter().map(read_in).enumerate(), legible).unwrap_or_default().1
}
