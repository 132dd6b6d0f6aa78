//! Shaded cells, which may be further houses or clones.

use itertools::Itertools;

use crate::format::evidence::{Choice, Draft};
use crate::format::programs::drawing::Colour;
use crate::format::rules;
use crate::grid::{Cell, CellSet, Size};
use crate::rules::Rule;
use crate::rules::kinds::{WINDOWS, clone};

const SHADING: &str = "shaded cells";

pub fn take_shading(draft: &mut Draft, shaded: &[(Colour, Cell)]) {
    let (size, board) = (draft.board.size(), draft.board.rules());
    let of = |colour| shaded.iter().filter(|it| it.0 == colour).map(|it| it.1).collect::<CellSet>();
    let colours = shaded.iter().map(|it| it.0).unique().map(of).collect_vec();
    let all: CellSet = colours.iter().copied().collect();
    // Shading that only shows the cells of rules that are stated.
    let windows = board.window_cells().into_iter().filter(|_| board.has(WINDOWS));
    let areas = board.list().iter().map(Rule::area).chain(windows);
    if areas.filter(|&area| all.contains(area)).collect::<CellSet>() == all {
        return;
    }

    let houses = colours.iter().flat_map(|&cells| match cells.len() == size.side() {
        true => vec![cells],
        false => patches(size, cells),
    });
    let houses = houses.collect_vec();
    let are_houses = houses.iter().all(|cells| cells.len() == size.side());
    let houses = if are_houses { rules::of_houses(board, &houses) } else { Vec::new() };
    let clones =
        colours.iter().map(|&cells| clones(&patches(size, cells))).collect::<Option<Vec<_>>>();
    let choices = [
        Choice { is_usual: houses == [WINDOWS.into()], rules: houses },
        Choice { is_usual: false, rules: clones.unwrap_or_default().concat() },
    ];
    draft.suggest_shaded(SHADING, choices);
}

fn patches(size: Size, cells: CellSet) -> Vec<CellSet> {
    let mut patches = rules::patches(size, |one, next| cells.contains(one) && cells.contains(next));
    patches.retain(|&patch| cells.contains(patch));
    patches
}

/// If the patches all have one shape, and lie the same way.
fn clones(patches: &[CellSet]) -> Option<Vec<Rule>> {
    let patches = patches.iter().map(|patch| patch.in_reading_order().collect_vec()).collect_vec();
    let shape = |cells: &Vec<Cell>| cells.iter().map(|&cell| cells[0].step_to(cell)).collect_vec();
    let pair = |twin: &Vec<Cell>| Rule {
        others: twin.clone(),
        ..Rule::new(clone::CLONE, patches[0].clone())
    };
    (patches.len() > 1 && patches.iter().map(shape).all_equal())
        .then(|| patches[1..].iter().map(pair).collect())
}
