//! Telling the kinds apart by the colour of the ink, or of the cell.

use itertools::{Itertools, iproduct};

use super::lettering::{Lettering, Partition, cells};
use crate::grid::{Cell, CellSet, MOST_CELLS, SizedGrid};
use crate::scan::backdrop::Backdrop;
use crate::scan::rank::best_by;
use crate::scan::referee::Referee;
use crate::scan::tint::Tint;

/// Fills nearer than this, in levels, are one colour.
const SAME_FILL: f32 = 5.0;
/// Two inks with this likeness are one.
const SAME_HUE: f32 = 0.988;
/// So many clues of a 9×9 at least escape every highlight.
const FEWEST_ALIKE: usize = 10;

/// Digits whose ink says how far to trust it.
#[derive(Clone, Copy)]
pub struct Inks {
    pub red: CellSet,
    /// In an ink that many values have, which is no highlight.
    pub steady: CellSet,
}

impl Inks {
    pub fn of(letterings: &[Lettering], digits: &SizedGrid) -> Self {
        let inks = inks(letterings).into_iter().map(|(_, own)| own);
        Self {
            red: red(letterings),
            steady: inks.filter(|&own| digits.digits_in(own).len() > 3).collect(),
        }
    }
}

fn red(letterings: &[Lettering]) -> CellSet {
    cells(letterings.iter().filter(|lettering| lettering.ink.is_reddish()))
}

/// A partition for each ink that may be the clues', the greyest first. Then the same again, with
/// the digits left open that a highlight may have inked.
pub fn by_ink(
    letterings: &[Lettering],
    digits: &SizedGrid,
    backdrop: &Backdrop,
    referee: &Referee,
) -> Vec<Partition> {
    let inks = inks(letterings);
    let clashing = referee.clashing(digits);
    let red = red(letterings);
    // An app may ink every 7 alike, or every digit that clashes, whoever put it there.
    let is_highlighted = |matches: &CellSet| {
        let is_own = |&(_, own): &(&Lettering, CellSet)| {
            matches.contains(own)
                || red.contains(own) && own.len() < FEWEST_ALIKE
                || !own.intersects(*matches)
        };
        inks.iter().all(is_own)
    };
    let matches = digits.size().digits().iter().map(|digit| digits.cells_with(digit));
    let reddens_clashes =
        red.len() <= 2 * clashing.len() && 5 * (red & clashing).len() >= 4 * clashing.len();
    let red_clashes = reddens_clashes.then_some(red & clashing);
    let hidden: CellSet = matches.filter(is_highlighted).chain(red_clashes).collect();
    // So may it turn the selected digit light on dark.
    let inverted = |usual: &Lettering| {
        let is_inverted = |own: &&Lettering| {
            own.is_light() != usual.is_light()
                && digits.filled().contains(backdrop.filled_like(own.cell, SAME_FILL))
        };
        Some(cells(letterings.iter().filter(is_inverted))).filter(|all| all.len() < FEWEST_ALIKE)
    };
    let plain = (inks.iter().filter(|(_, own)| own.len() >= fewest_alike(digits)))
        .sorted_by(|a, b| a.0.ink.vividness().total_cmp(&b.0.ink.vividness()))
        .map(|&(usual, clues)| {
            let hidden = hidden | inverted(usual).unwrap_or_default();
            Partition { clues, entries: cells(letterings) - clues - hidden }
        })
        .collect_vec();
    let rare = inks.iter().map(|&(_, own)| own).filter(|&own| digits.digits_in(own).len() <= 2);
    let suspects = [lit_value(digits, backdrop), rare.collect::<CellSet>() | red & clashing];
    let opened = iproduct!(suspects, &plain).map(|(suspects, partition)| Partition {
        entries: partition.entries - suspects,
        ..*partition
    });
    plain.iter().copied().chain(opened).dedup().collect()
}

/// The digits of a value that mostly stand on a fill of their own, as when one is selected.
fn lit_value(digits: &SizedGrid, backdrop: &Backdrop) -> CellSet {
    let is_lit = |&matches: &CellSet| {
        let is_own = |&cell: &Cell| matches.contains(backdrop.filled_like(cell, SAME_FILL));
        matches.has_several() && 2 * matches.iter().filter(is_own).count() > matches.len()
    };
    digits.size().digits().iter().map(|digit| digits.cells_with(digit)).filter(is_lit).collect()
}

fn fewest_alike(digits: &SizedGrid) -> usize {
    FEWEST_ALIKE.min(digits.size().area() / 8).max(3)
}

/// The strongest sample of this digit's ink, of which a thin or pale digit shows only a part.
pub fn full_ink(own: &Lettering, letterings: &[Lettering]) -> Tint {
    let inks = letterings.iter().filter(|other| own.has_hue_of(other)).map(|other| other.ink);
    best_by(inks, |&ink| (ink - own.fill).length()).unwrap_or(own.ink)
}

/// The cells of the ink that most digits have.
pub fn commonest_ink(letterings: &[Lettering]) -> CellSet {
    let Some(&(sample, _)) = inks(letterings).first() else { return CellSet::EMPTY };
    cells(letterings.iter().filter(|other| sample.has_hue_of(other)))
}

/// Each ink, as a digit that is typical of it and the cells of all that share it.
fn inks(letterings: &[Lettering]) -> Vec<(&Lettering, CellSet)> {
    let mut left = letterings.iter().collect_vec();
    std::iter::from_fn(|| {
        let like = |sample: &Lettering| {
            cells(left.iter().copied().filter(|other| other.likeness_to(sample.ink) > SAME_HUE))
        };
        let groups = left.iter().map(|&sample| (sample, like(sample) | sample.cell));
        let ink = best_by(groups, |(sample, own)| own.len() as f32 + sample.contrast() / 40.0)?;
        left.retain(|lettering| !ink.1.contains(lettering.cell));
        Some(ink)
    })
    .collect()
}

/// The partition in which clues stand on a shade that no empty cell has.
pub fn by_shade(backdrop: &Backdrop, digits: &SizedGrid) -> Option<Partition> {
    let filled = digits.filled();
    let all = digits.size().cells();
    let mut shades = [CellSet::EMPTY; MOST_CELLS];
    all.iter().for_each(|cell| shades[cell] = backdrop.filled_like(cell, SAME_FILL));
    let commonest = |is_wanted: &dyn Fn(CellSet) -> bool| {
        all.iter()
            .map(|cell| shades[cell])
            .filter(|&shade| is_wanted(shade))
            .max_by_key(|shade| shade.len())
    };
    let first = commonest(&|_| true)?;
    let (shaded, plain) =
        match commonest(&|shade| filled.contains(shade) && !shade.intersects(first)) {
            // On a full board both shades are full, and the clues' is the rarer.
            Some(second) if second.len() >= fewest_alike(digits) => (second, first),
            _ if filled.contains(first) => (first, commonest(&|shade| !shade.intersects(first))?),
            _ => return None,
        };
    // Shaded boxes, and the highlighted houses of one cell, leave most boxes in one colour.
    let third = |line: usize| 3 * line / digits.size().side();
    let boxes = |cells: CellSet| {
        cells.iter().map(|cell| (third(cell.row()), third(cell.column()))).unique().collect_vec()
    };
    if boxes(shaded).iter().filter(|own| boxes(plain).contains(own)).count() < 6 {
        return None;
    }
    let like_a_blank = filled.iter().filter(|cell| !filled.contains(shades[cell.index()]));
    let mut partition = Partition {
        clues: shaded,
        entries: (like_a_blank.collect::<CellSet>() | plain & filled) - shaded,
    };

    // A highlight that lets the shade through makes two colours, as far apart as the two beneath.
    let shade = backdrop.fills[shaded.first()?] - backdrop.fills[plain.first()?];
    let highlighted = (all - shaded - plain).iter().collect_vec();
    let open = filled - partition.clues - partition.entries;
    for (clue, other) in open.iter().cartesian_product(highlighted) {
        let step = backdrop.fills[clue] - backdrop.fills[other];
        let share = step.dot(shade) / shade.dot(shade);
        let is_one_highlight = digits[clue] == digits[other]
            || shades[clue.index()].len() > 1 && shades[other.index()].len() > 1;
        if is_one_highlight
            && (0.5..1.1).contains(&share)
            && (step - shade * share).length() < SAME_FILL
        {
            partition.clues |= clue;
            partition.entries |= open & other;
        }
    }
    Some(Partition { entries: partition.entries - partition.clues, ..partition })
}

/// Whether the two kinds differ in colour by more than a camera and its light would make them.
pub fn is_plain_to_see(letterings: &[Lettering], partition: &Partition) -> bool {
    let tint = |kind: CellSet| {
        let own = letterings.iter().filter(|lettering| kind.contains(lettering.cell));
        let shares =
            own.map(|lettering| (lettering.ink - lettering.fill) * lettering.contrast().recip());
        shares.fold(Tint::default(), |sum, share| sum + share) * (kind.len() as f32).recip()
    };
    // Few puzzles can spare many clues, so a fainter sign will do for those.
    let least = if partition.entries.len() < FEWEST_ALIKE { 0.25 } else { 0.15 };
    partition.entries.len() >= 2
        && (tint(partition.clues) - tint(partition.entries)).length() > least
}
