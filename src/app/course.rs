//! The techniques in a learner's order, and how far this person has come through them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::grid::SizedGrid;
use crate::logic::Technique;

/// So many drills in a row, each right at the first try and unaided, master a technique.
pub const RUN: u8 = 3;
/// The hardest hint is remembered for so many games.
const MOST_GAMES: usize = 20;

/// Each technique builds on those before it, which the order of the ratings does not.
#[rustfmt::skip]
const CHAPTERS: [(&str, &[Technique]); 5] = {
    use Technique::*;
    [
        ("First steps", &[LastCell, HiddenSingle, NakedSingle]),
        ("Pencil marks", &[
            Pointing, Claiming, NakedSubset(2), HiddenSubset(2), NakedSubset(3), HiddenSubset(3),
        ]),
        ("Shortcuts", &[DirectPointing, DirectClaiming, DirectHiddenSubset(2), DirectHiddenSubset(3)]),
        ("Patterns", &[
            Fish(2), Skyscraper, Kite, XyWing, UniqueRectangle, XyzWing, Fish(3), StrongLinks(2),
            GroupedLinks(2), Bug, Wing(4),
        ]),
        ("Chains", &[
            StrongLinks(3), XChain, Chain, XCycle, YCycle, Cycle, Nishio, CellForcingChain,
            HouseForcingChain,
        ]),
    ]
};

/// Every technique, with its chapter. Those of variants follow [`CHAPTERS`], and the rare come last.
pub static COURSE: LazyLock<Vec<(Technique, &str)>> = LazyLock::new(|| {
    let taught =
        CHAPTERS.iter().flat_map(|&(chapter, all)| all.iter().map(move |&it| (it, chapter)));
    let others = Technique::ALL.into_iter().map(|technique| match technique.variant() {
        Some("killer") => (0, technique, "Killer"),
        Some("jigsaw") => (1, technique, "Jigsaw"),
        Some(_) => (2, technique, "Other rules"),
        None => (3, technique, "Rare"),
    });
    let others =
        others.sorted_by_key(|it| it.0).map(|(_, technique, chapter)| (technique, chapter));
    taught.chain(others).unique_by(|it| it.0).collect()
});

pub fn place_of(technique: Technique) -> usize {
    COURSE.iter().position(|it| it.0 == technique).unwrap_or(0)
}

/// Techniques are stored by name, so that one which a release does not know is kept as it is.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The drills right in a row. A run that has reached [`RUN`] is never lost.
    runs: BTreeMap<String, u8>,
    last_practised: Option<String>,
    /// The solution of each recent game that had a hint, and the hardest technique among its hints.
    hinted: Vec<(String, String)>,
}

fn named(name: &str) -> Option<Technique> {
    Technique::ALL.into_iter().find(|technique| technique.name() == name)
}

impl Progress {
    pub fn run(&self, technique: Technique) -> u8 {
        self.runs.get(technique.name()).copied().unwrap_or(0)
    }

    pub fn has_mastered(&self, technique: Technique) -> bool {
        self.run(technique) >= RUN
    }

    pub fn note_drill(&mut self, technique: Technique, is_clean: bool) {
        self.last_practised = Some(technique.name().into());
        if !self.has_mastered(technique) {
            let run = if is_clean { self.run(technique) + 1 } else { 0 };
            self.runs.insert(technique.name().into(), run);
        }
    }

    /// The first that is not mastered, from the one practised last. So someone who starts at the
    /// X-wing is not sent back to the singles.
    pub fn suggestion(&self) -> Option<Technique> {
        let start = self.last_practised.as_deref().and_then(named).map_or(0, place_of);
        let onwards = COURSE[start..].iter().chain(&COURSE[..start]);
        onwards.map(|it| it.0).find(|&technique| !self.has_mastered(technique))
    }

    pub fn hardest_hint(&self, solution: &SizedGrid) -> Option<Technique> {
        let game = solution.to_string();
        named(&self.hinted.iter().find(|it| it.0 == game)?.1)
    }

    pub fn note_hint(&mut self, solution: &SizedGrid, technique: Technique) {
        if self.hardest_hint(solution).is_none_or(|it| it.rating() < technique.rating()) {
            let game = solution.to_string();
            self.hinted.retain(|it| it.0 != game);
            self.hinted.insert(0, (game, technique.name().into()));
            self.hinted.truncate(MOST_GAMES);
        }
    }
}

/// Its name inside a sentence: "skyscraper", "XY-wing".
pub fn in_a_sentence(technique: Technique) -> String {
    let name = technique.name();
    let starts_with_a_word = name.chars().nth(1).is_some_and(|second| second.is_lowercase());
    match starts_with_a_word && technique != Technique::Nishio {
        true => name.to_lowercase(),
        false => name.into(),
    }
}

/// "Find the skyscraper", or for a method that is no thing on the board, "Use pointing".
pub fn task(technique: Technique) -> String {
    let name = in_a_sentence(technique);
    let is_a_method = ["ing", "s", "arrangement", "reach", "exclusion"].iter().any(|ending| {
        name.ends_with(ending) && !name.ends_with("wing") && !name.ends_with("links")
    });
    match technique {
        Technique::RuleOf45 | Technique::Leftovers => format!("Use the {name}"),
        _ if is_a_method && !technique.is_chain() => format!("Use {name}"),
        _ => format!("Find the {name}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Technique::{Fish, HiddenSingle, Kite, LastCell, Pointing, RuleOf45, Skyscraper, XyWing};

    #[test]
    fn the_course_has_each_technique_once() {
        let listed = COURSE.iter().map(|it| it.0).sorted().collect_vec();
        assert_eq!(listed, Technique::ALL.into_iter().sorted().collect_vec());
    }

    #[test]
    fn three_in_a_row_master_a_technique_for_good_and_the_course_goes_on_from_there() {
        let mut progress = Progress::default();
        assert_eq!(progress.suggestion(), Some(LastCell));
        for is_clean in [true, true, false, true, true] {
            progress.note_drill(Skyscraper, is_clean);
            assert_eq!(progress.suggestion(), Some(Skyscraper));
        }
        for is_clean in [true, false] {
            progress.note_drill(Skyscraper, is_clean);
            assert_eq!(progress.suggestion(), Some(Kite));
        }
    }

    #[test]
    fn a_game_keeps_its_hardest_hint() {
        let solution = crate::grid::grid(crate::testing::CLASSIC).into();
        let mut progress = Progress::default();
        for technique in [HiddenSingle, XyWing, Pointing] {
            progress.note_hint(&solution, technique);
        }
        assert_eq!(progress.hardest_hint(&solution), Some(XyWing));
        assert_eq!(progress.hardest_hint(&crate::grid::Grid::EMPTY.into()), None);
    }

    #[test]
    fn a_task_is_a_plain_sentence() {
        assert_eq!(
            [Skyscraper, Fish(2), XyWing, Pointing, RuleOf45].map(task).join(". "),
            "Find the skyscraper. Find the X-wing. Find the XY-wing. Use pointing. Use the rule of 45"
        );
    }
}
