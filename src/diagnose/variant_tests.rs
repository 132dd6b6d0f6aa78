use super::rule_slip::RuleSlip;
use super::*;
use crate::generate::Recipe;
use crate::grid::Size;
use crate::logic::Level;
use crate::rules::Rules;

fn made(recipe: Recipe, seed: u64) -> Puzzle {
    recipe.nth_puzzle(Level::Medium, seed, 0, &Cancel::default()).unwrap()
}

fn check(puzzle: &Puzzle) -> Diagnosis {
    Cancel::never(|cancel| diagnose(puzzle, None, cancel))
}

/// The diagnosis of a puzzle that is broken, and that must be mended back among other ways.
#[track_caller]
fn assert_mended(typed: &Puzzle, meant: &Puzzle) -> Option<Diagnosis> {
    let diagnosis = Some(check(typed)).filter(|it| it.verdict.unique().is_none())?;
    let repairs = || diagnosis.suspects.iter().flat_map(|suspect| &suspect.repairs);
    assert!(repairs().any(|repair| repair.puzzle == *meant), "{typed:?}");
    assert!(repairs().all(|repair| check(&repair.puzzle).verdict.unique().is_some()));
    Some(diagnosis)
}

#[test]
fn a_wrong_sum_is_changed_back() {
    let meant = made(Recipe::CLASSIC.with("killer"), 1);
    for (index, cage) in meant.rules().cages().enumerate().step_by(5) {
        let (mut rules, sum) = (meant.rules().clone(), cage.sum.unwrap());
        let mut cages: Vec<_> = rules.cages().collect();
        cages[index].sum = Some(sum + 1);
        rules = rules.with_cages(cages);
        let diagnosis = assert_mended(&Puzzle::new(rules, meant.givens), &meant).unwrap();
        let text = format!("The cage at {}: change {} to {sum}", cage.head().in_words(), sum + 1);
        assert!(
            diagnosis
                .rule_repairs
                .iter()
                .any(|repair| repair.text == text && repair.cells == cage.cells)
        );
    }
}

#[test]
fn a_sum_that_cannot_be_made_is_named() {
    let cells = Cell::all().take(2).collect();
    let rules = Rules::CLASSIC.with(crate::rules::Cage { cells, sum: Some(30) });
    let summary = check(&Puzzle::new(rules, crate::grid::Grid::EMPTY.into())).summary();
    assert_eq!(summary.unwrap(), "No digits can make 30 in the cage at row 1, column 1.");
}

#[test]
fn swapped_sums_and_cells_astray_are_put_back() {
    let size = Size::new(6).unwrap();
    let meant = made(Recipe::plain(size).with("killer").with("jigsaw"), 2);
    // Each of these slips is its own cure.
    let slips = RuleSlip::all(meant.rules(), &meant.givens, true)
        .into_iter()
        .filter(|slip| !matches!(slip, RuleSlip::Switched(..)));
    let mut kinds = Vec::new();
    for slip in slips.step_by(4) {
        let typed = slip.mend(meant.rules()).map(|rules| Puzzle::new(rules, meant.givens));
        kinds.extend(
            typed.and_then(|it| assert_mended(&it, &meant)).map(|_| std::mem::discriminant(&slip)),
        );
    }
    assert_eq!(kinds.into_iter().unique().count(), 3);
}

#[test]
fn a_forgotten_rule_comes_first() {
    let recipes = [
        (Recipe::CLASSIC.with("diagonal"), "diagonals"),
        (Recipe::CLASSIC.with("windoku"), "windows"),
    ];
    for (recipe, rule) in recipes {
        let meant = made(recipe, 3);
        let diagnosis = assert_mended(&Puzzle::new(Rules::CLASSIC, meant.givens), &meant).unwrap();
        assert_eq!(diagnosis.suspects[0].label, format!("With the {rule}, it has one solution"));
    }
}

#[test]
fn a_wrong_or_skipped_key_is_mended_at_any_size() {
    for side in [6, 12] {
        let size = Size::new(side).unwrap();
        let meant = made(Recipe::plain(size), 4);
        let cells = || meant.givens.digits().skip(3);
        let mended = |givens| assert_mended(&meant.with_givens(givens), &meant);
        assert!(
            cells()
                .find_map(|(cell, digit)| mended(
                    meant.givens.with(cell, (size.digits() - digit).first())
                ))
                .is_some()
        );
        assert!(cells().find_map(|(cell, _)| mended(meant.givens.pulled_back(cell))).is_some());
    }
}
