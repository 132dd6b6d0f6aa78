//! How well and how fast the typo finder names one wrong sum.

use itertools::Itertools;
use ninefold::internal::Cancel;
use ninefold::internal::diagnose::{Effort, diagnose};
use ninefold::internal::variants::Puzzle;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Set, common};

const TRIALS: usize = 300;

/// Any sum that the cage could have is as likely as another, within so much of the true one.
const SLIPS: [(&str, u16); 2] = [("out by 1 or 2", 2), ("any other sum", u16::MAX)];

pub fn measure(sets: &[Set]) {
    println!("\nset            slip             listed   first  mean ms  worst ms");
    let killers =
        sets.iter().filter(|set| set.name.starts_with("killer") && set.name != "killer-hard");
    for (Set { name, puzzles, .. }, (slip, reach)) in killers.cartesian_product(SLIPS) {
        let random = &mut ChaCha8Rng::seed_from_u64(9);
        let trials = puzzles
            .iter()
            .cycle()
            .filter_map(|puzzle| trial(puzzle, reach, random))
            .take(TRIALS)
            .collect_vec();
        let share = |among: usize| {
            100.0
                * trials.iter().filter(|(rank, _)| rank.is_some_and(|it| it < among)).count() as f64
                / TRIALS as f64
        };
        let times = || trials.iter().map(|&(_, time)| time);
        let (mean, worst) = (times().sum::<f64>() / TRIALS as f64, times().fold(0.0, f64::max));
        println!(
            "{name:<15}{slip:<15}{:>7.1}%{:>7.1}%{mean:>9.1}{worst:>10.1}",
            share(usize::MAX),
            share(1)
        );
    }
}

/// The place of the true repair, and the milliseconds.
fn trial(puzzle: &Puzzle, reach: u16, random: &mut ChaCha8Rng) -> Option<(Option<usize>, f64)> {
    let mut rules = puzzle.rules().clone();
    let index = random.random_range(0..rules.cages().count());
    let mut cages: Vec<_> = rules.cages().collect();
    let (cage, sum) = (cages[index], cages[index].sum?);
    let others = cage
        .possible_sums(rules.size)
        .filter(|it| (1..=reach).contains(&it.abs_diff(sum)))
        .collect_vec();
    cages[index].sum = Some(*others.choose(random)?);
    rules = rules.with_cages(cages);
    let typed = Puzzle::new(rules, puzzle.givens);
    let (diagnosis, time) =
        common::cpu_time(|| Cancel::never(|cancel| diagnose(&typed, None, Effort::Quick, cancel)));
    let rank = diagnosis
        .suspects
        .iter()
        .flat_map(|it| &it.repairs)
        .position(|repair| repair.puzzle == *puzzle);
    Some((rank, time.as_secs_f64() * 1e3))
}
