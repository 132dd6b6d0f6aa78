//! The example puzzles, one click from an empty board.

/// Each one's name, and its puzzle file.
pub const EXAMPLES: [(&str, &str); 4] = [
    ("Easy", include_str!("../../../assets/examples/easy.ron")),
    ("Hard", include_str!("../../../assets/examples/hard.ron")),
    ("Extreme", include_str!("../../../assets/examples/extreme.ron")),
    ("Mistyped", include_str!("../../../assets/examples/mistyped.ron")),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cancel::Cancel;

    #[test]
    fn each_example_is_what_its_name_says() {
        for (name, text) in EXAMPLES {
            let puzzle =
                crate::format::read_text(text, &Cancel::default()).unwrap().puzzles.puzzle(0);
            let level = crate::logic::rate(&puzzle.classic().unwrap())
                .map_or("mistyped".into(), |rating| rating.level().to_string());
            assert_eq!(level, name.to_lowercase());
        }
    }
}
