//! How setters describe a rule without naming it. A cue only has the rule tried on the solver.

use itertools::Itertools;

use crate::rules::Kind;
use crate::rules::kinds::{
    arrow, between, clone, dots, entropic, greater, houses, little_killer, moves, palindrome,
    parity, quadruple, region_sum, renban, sandwich, thermo, whisper, x_sum, xv,
};

const ALL_DOTS: &str = "all|every|negative dot|kropki given|shown|marked|constraint !not !no";

/// One sentence must have a word that starts with each term, or with one of its alternatives, and
/// none that is a term marked `!`.
const CUES: &[(&Kind, &str)] = &[
    (thermo::THERMO, "increas|ascend|rise bulb"),
    (arrow::ARROW, "sum|add|total circle|bulb|pill"),
    (whisper::WHISPER, "differ least|more|minimum|greater"),
    (renban::RENBAN, "consecutive line|set"),
    (palindrome::PALINDROME, "same backward|direction|either|both read"),
    (palindrome::PALINDROME, "palindrom"),
    (between::BETWEEN, "between line circle"),
    (region_sum::REGION_SUM, "sum|total same|equal box|region|segment"),
    (entropic::ENTROPIC, "low high mid|medium"),
    (dots::WHITE, "consecutive|differ dot|circle|bar"),
    (dots::BLACK, "ratio|double|twice dot|circle"),
    (xv::X, "x sum|add|total 10|ten"),
    (xv::V, "v sum|add|total 5|five"),
    (greater::GREATER, "sign|symbol|chevron point|larger|smaller|greater"),
    (greater::GREATER, "greater|larger|higher|smaller|less|lower than adjacent|neighbo"),
    (quadruple::QUADRUPLE, "appear|placed|contain surround|four|4|touch !not"),
    (parity::EVEN, "even square"),
    (parity::ODD, "odd circle|disc"),
    (sandwich::SANDWICH, "sum|total between 1"),
    (x_sum::X_SUM, "sum|total first"),
    (little_killer::LITTLE_KILLER, "sum|total|add diagonal"),
    (houses::HOUSE, "diagonal|shaded|colo|grey|gray|extra repeat|once|contain"),
    (clone::CLONE, "same|identical position|place|arrangement"),
    (moves::ANTI_KNIGHT, "knight"),
    (moves::ANTI_KING, "king move"),
    (moves::ANTI_KING, "touch|adjacent diagonally same|equal|identical|repeat"),
    (moves::NON_CONSECUTIVE, "consecutive adjacent|neighbo|orthogonal|edge not|never|cannot|can"),
    (houses::DISJOINT_GROUPS, "same position box|region"),
    (dots::ALL, ALL_DOTS),
    (dots::ALL_WHITE, ALL_DOTS),
    (dots::ALL_BLACK, ALL_DOTS),
    (xv::ALL, "all|every|negative x|v given|shown|marked|constraint !not !no"),
];

fn words(sentence: &str) -> Vec<&str> {
    sentence.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

pub fn described(text: &str) -> Vec<&'static Kind> {
    let lower = text.to_lowercase();
    let sentences = lower.split(['.', '\n']).map(words).filter(|it| it.len() > 1).collect_vec();
    let has = |words: &[&str], term: &str| match term.strip_prefix('!') {
        Some(word) => !words.contains(&word),
        None => term.split('|').any(|stem| words.iter().any(|word| word.starts_with(stem))),
    };
    let is_met = |cue: &str| sentences.iter().any(|it| cue.split(' ').all(|term| has(it, term)));
    CUES.iter().filter(|(_, cue)| is_met(cue)).map(|&(kind, _)| kind).unique().collect()
}

/// Each number of "at least 5" and "5 or more", the greatest first.
pub fn least_differences(text: &str) -> Vec<u16> {
    let lower = text.to_lowercase() + " - -";
    let words =
        lower.split_whitespace().map(|word| word.trim_matches(|it: char| !it.is_alphanumeric()));
    let numbers = words.tuple_windows().filter_map(|words| match words {
        ("least", number, _) | (number, "or", "more" | "greater") => number.parse::<u16>().ok(),
        _ => None,
    });
    numbers.filter(|number| (2..16).contains(number)).sorted().rev().dedup().collect()
}
