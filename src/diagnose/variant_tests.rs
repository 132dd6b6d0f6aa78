use super::rule_slip::RuleSlip;
use super::*;
use crate::generate::Recipe;
use crate::grid::Size;
use crate::logic::Level;
use crate::rules::Rules;
use crate::rules::{Rule, kinds};

fn made(recipe: Recipe, seed: u64) -> Puzzle {
    recipe.nth_puzzle(Level::Medium, seed, 0, &Cancel::default()).unwrap()
}

fn check(puzzle: &Puzzle) -> Diagnosis {
    Cancel::never(|cancel| diagnose(puzzle, None, Effort::Quick, cancel))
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

/// `meant`, with each mark of this kind in turn changed or left out.
fn miscopied(meant: &Puzzle, key: &str, slip: impl Fn(&Rule) -> Option<Rule>) -> Vec<Puzzle> {
    let with_slip = |mark: &Rule| {
        let mut rules = meant.rules().clone();
        rules.retain(|rule| rule != mark);
        Puzzle::new(rules.with_all(slip(mark)), meant.givens)
    };
    meant.rules().list().iter().filter(|rule| rule.kind.key == key).map(with_slip).collect()
}

#[test]
fn a_miscopied_mark_is_put_right() {
    type Slip = fn(&Rule) -> Option<Rule>;
    let slips: [(&str, &str, Slip, &str); 5] = [
        (
            "thermo",
            "thermo",
            |it| Some(Rule::new(it.kind, it.cells.iter().rev().copied())),
            "reverse it",
        ),
        (
            "arrow",
            "arrow",
            |it| {
                Some(Rule { cells: it.cells[..1].into(), ..it.clone() })
                    .filter(|_| it.cells.len() == 2)
                    .or(Some(it.clone()))
            },
            "extend it to",
        ),
        (
            "kropki",
            "white_dot",
            |it| Some(Rule::new(kinds::dots::BLACK, it.cells.clone())),
            "make it a white dot",
        ),
        ("xv", "x", |_| None, "Add an X between"),
        (
            "sandwich",
            "sandwich",
            |it| Some(Rule { number: it.number.map(|sum| sum + 1), ..it.clone() }),
            "change",
        ),
    ];
    for (variant, key, slip, advice) in slips {
        let recipe = Recipe::plain(Size::new(6).unwrap()).with(variant);
        let mut mended = 0;
        for meant in (0..3).map(|seed| made(recipe, seed)) {
            let is_meant = |puzzle: &Puzzle| {
                let (own, true_ones) = (puzzle.rules().list(), meant.rules().list());
                own.len() == true_ones.len()
                    && own.iter().all(|own| {
                        true_ones.iter().any(|it| {
                            (it.kind, it.area(), it.number) == (own.kind, own.area(), own.number)
                        })
                    })
            };
            for typed in miscopied(&meant, key, slip).iter().take(3) {
                let diagnosis = check(typed);
                if diagnosis.verdict.unique().is_none() {
                    let is_right = |it: &Repair| is_meant(&it.puzzle) && it.text.contains(advice);
                    assert!(diagnosis.rule_repairs.iter().any(is_right), "{typed:?}");
                    mended += 1;
                }
            }
        }
        assert!(mended > 0, "no slip broke a {variant} puzzle");
    }
}

#[test]
fn the_clues_to_add_are_those_that_a_search_for_each_would_find() {
    let meant = made(Recipe::CLASSIC.with("diagonal"), 1);
    let thinned = meant.givens.filled().iter().scan(meant.givens, |givens, cell| {
        givens[cell] = None;
        Some(meant.with_givens(*givens))
    });
    let is_unique =
        |puzzle: &Puzzle| Cancel::never(|it| crate::solve::judge(puzzle, it)).unique().is_some();
    let typed = { thinned }.find(|puzzle| !is_unique(puzzle)).unwrap();
    let added = typed.givens.blanks().iter().cartesian_product(typed.size().digits().iter());
    let added = added.map(|(cell, digit)| typed.with_givens(typed.givens.with(cell, Some(digit))));
    let (repairs, mut found) = (check(&typed).repairs, 0);
    for puzzle in added {
        let is_listed = repairs.iter().any(|repair| repair.puzzle == puzzle);
        assert_eq!(is_listed, is_unique(&puzzle), "{}", puzzle.givens);
        found += usize::from(is_listed);
    }
    assert!(found > 0);
}

#[test]
fn a_wrong_total_is_named_where_no_one_sum_mends_it() {
    let meant = made(Recipe::CLASSIC.with("killer"), 1);
    let mut cages = meant.rules().cages().collect_vec();
    let has_room =
        |cage: &&mut crate::rules::Cage| cage.sum < Some(*cage.possible_sums(Size::CLASSIC).end());
    cages
        .iter_mut()
        .filter(has_room)
        .take(7)
        .for_each(|cage| cage.sum = cage.sum.map(|sum| sum + 1));
    let typed = Puzzle::new(meant.rules().clone().with_cages(cages), meant.givens);
    assert_eq!(check(&typed).summary().unwrap(), "The cages' sums add up to 412, not 405.");
}

#[test]
fn the_total_is_not_blamed_while_a_cage_has_no_sum() {
    let meant = made(Recipe::CLASSIC.with("killer"), 1);
    let mut cages = meant.rules().cages().collect_vec();
    cages[0].sum = None;
    let typed = Puzzle::new(meant.rules().clone().with_cages(cages), meant.givens);
    assert_eq!(Fault::at_a_glance(&typed).map(|fault| fault.to_string()), None);
}

#[test]
fn a_search_that_was_cut_short_says_so_beside_what_it_found() {
    let meant = made(Recipe::CLASSIC.with("killer"), 1);
    let mut cages = meant.rules().cages().collect_vec();
    cages[0].sum = cages[0].sum.map(|sum| sum + 1);
    let whole = check(&Puzzle::new(meant.rules().clone().with_cages(cages), meant.givens));
    let (finding, cut_short) =
        (whole.summary().unwrap(), Diagnosis { is_cut_short: true, ..whole });
    assert_eq!(cut_short.summary().unwrap(), finding + " Some changes were too hard to try.");
}
