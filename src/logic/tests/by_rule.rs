//! The steps of further rules, in those rules' own words.

use super::*;
use crate::grid::{Digit, SizedGrid};
use crate::logic::by_rule::RuleSearch;
use crate::rules::{Kind, Rule, Rules, kinds};

/// On an empty board with one rule along the top row, less these digits in its first cell.
fn first_step(kind: &'static Kind, cells: usize, gone: &[u8], search: RuleSearch) -> String {
    let rules = Rules::CLASSIC.with(Rule::new(kind, Cell::all().take(cells)));
    let mut board = Candidates::new(&Puzzle::new(rules, SizedGrid::from(Grid::EMPTY)));
    if !gone.is_empty() {
        Rung::Rules(RuleSearch::Limits).steps(&board)[0].apply_to(&mut board);
    }
    for digit in gone.iter().copied().filter_map(Digit::new) {
        board.eliminate(Candidate::new(Cell::at(0, 0), digit));
    }
    Rung::Rules(search).steps(&board)[0].explain(&board, Wording::Letters).full_text()
}

#[test]
fn a_mark_says_what_it_never_holds() {
    let whisper = first_step(kinds::whisper::WHISPER, 2, &[], RuleSearch::Limits);
    assert!(whisper.ends_with("So 5 is never on this whisper line."), "{whisper}");
    let dot = first_step(kinds::dots::BLACK, 2, &[], RuleSearch::Limits);
    assert!(dot.ends_with("So this black dot leaves 1, 2, 3, 4, 6 or 8."), "{dot}");
}

#[test]
fn a_thermometer_argues_from_one_bound() {
    assert_eq!(
        first_step(kinds::thermo::THERMO, 2, &[1, 2], RuleSearch::Arrangement),
        "Digits rise along a thermometer, from the bulb to the tip. The bulb (A) is at least 3, so \
         the tip (B) is at least 4."
    );
}
