//! The time to make each kind of puzzle at each level, beside Solo if it is installed.

use std::process::Command;

use itertools::Itertools;
use ninefold::Level;
use ninefold::internal::Cancel;
use ninefold::internal::variants::{Recipe, Size, VARIANTS};

use crate::common;

const LEVELS: [Level; 5] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];

/// A side, variants, and Solo's name for the same.
const KINDS: [(usize, &str, Option<&str>); 12] = [
    (4, "", Some("2x2")),
    (6, "", Some("2x3")),
    (6, "killer", Some("2x3ka")),
    (7, "jigsaw", Some("7j")),
    (9, "diagonal", Some("3x3x")),
    (9, "windoku", None),
    (9, "jigsaw", Some("9j")),
    (9, "diagonal,jigsaw", Some("9jx")),
    (9, "killer", Some("3x3ka")),
    (12, "", Some("3x4")),
    (16, "", Some("4x4")),
    (16, "killer", None),
];

/// Milliseconds a puzzle at Solo's intermediate level, which is near to hard.
fn solo(kind: &str, count: u64) -> Option<f64> {
    let mut solo = Command::new("sgt-solo");
    solo.args(["--generate", &count.to_string(), &format!("{kind}di#1")]);
    let (output, time) = common::child_cpu_time(|| solo.output());
    output.ok()?.status.success().then(|| time.as_secs_f64() * 1e3 / count as f64)
}

pub fn measure(count: u64) {
    let further = VARIANTS[4..].iter().map(|&variant| (9, variant, None));
    println!(
        "\nmean ms            {}     Solo",
        LEVELS.map(|level| format!("{level:>9}")).concat()
    );
    for (side, rules, solos_name) in KINDS.into_iter().chain(further) {
        let recipe =
            rules.split(',').fold(Recipe::plain(Size::new(side).expect("a size")), Recipe::with);
        let mean = |level| {
            let make = |index| recipe.nth_puzzle(level, 9, index, &Cancel::default()).map(drop);
            match common::cpu_time(|| (0..count).try_for_each(make)) {
                _ if recipe.check(level).is_err() => "-".into(),
                (Ok(()), time) => format!("{:.1}", time.as_secs_f64() * 1e3 / count as f64),
                (Err(_), _) => "failed".into(),
            }
        };
        let means = LEVELS.iter().map(|&level| format!("{:>9}", mean(level))).join("");
        let solo = solos_name.and_then(|name| solo(name, count)).map(|it| format!("{it:>9.1}"));
        println!("{side:>2} {rules:<16}{means}{}", solo.unwrap_or_default());
    }
}
