//! Every technique can be looked up.

use super::soundness::assert_sound;
use super::*;
use crate::solve::judge;

#[test]
fn every_technique_has_a_sound_example_of_itself() {
    for technique in Technique::ALL {
        let (puzzle, lesson) = technique.example().unwrap_or_else(|| panic!("{technique:?}"));
        let solution = Cancel::never(|cancel| judge(&puzzle, cancel)).unique().unwrap();
        assert_sound(lesson.step(), &lesson.position, solution);
        assert_eq!(lesson.step().technique, technique);
        assert!(lesson.rating() >= technique.rating(), "{technique:?}");
        let lines = lesson.explain(Wording::Letters).lines.len();
        assert!(lines <= 8 || technique == Technique::NestedChain, "{technique:?}");
    }
}

#[test]
fn the_techniques_come_easiest_first_under_names_of_their_own() {
    assert!(Technique::ALL.is_sorted_by_key(|technique| technique.rating()));
    assert!(Technique::ALL.iter().map(|technique| technique.name()).all_unique());
}
