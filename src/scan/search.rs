//! Trying each guess at the grid, and choosing among those that read as a puzzle.

use super::error::ScanError;
use super::find::{Guess, OtherGrid, passes, tight_crop};
use super::kinds::Kinds;
use super::mesh::Mesh;
use super::network::Network;
use super::patch::Light;
use super::point::Point;
use super::pyramid::Pyramid;
use super::settle::{FEWEST_GIVENS, Settled, settle};
use super::sight::Sight;
use crate::cancel::Cancel;
use crate::grid::Cell;
use crate::solve::Verdict;

/// Fewer digits than this may be anything.
const FEWEST_DIGITS: f32 = 5.5;
/// A bound on the work for a picture full of grids that are no puzzle.
const ATTEMPTS_A_LOOK: usize = 12;
/// A grid below this share of the picture's side may be the answer printed beside a puzzle that is
/// not found yet, so the search goes on.
const SMALL_GRID: f32 = 0.3;

/// One mesh, read.
pub struct MeshReading {
    pub sight: Sight,
    pub settled: Settled,
}

impl MeshReading {
    pub fn new(pyramid: &Pyramid, mesh: Mesh, network: &Network) -> Self {
        Self::settling(pyramid, Sight::of(pyramid, mesh, network))
    }

    fn settling(pyramid: &Pyramid, sight: Sight) -> Self {
        let odds = sight.impressions.map(|impression| impression.odds);
        let Kinds { chances, guessed } = Kinds::of(pyramid, &sight);
        let mut settled = settle(&odds, &chances);
        settled.doubtful_entries |= guessed;
        Self { sight, settled }
    }

    /// This reading, or a better one with shadows taken out, since a shadow's edge can pass for a 1.
    /// Cells on which the two disagree are doubtful.
    pub fn or_in_even_light(self, pyramid: &Pyramid, network: &Network) -> Self {
        if self.is_beyond_doubt() {
            return self;
        }
        let (mesh, zoom) = (self.sight.mesh.clone(), self.sight.zoom);
        let sight = Sight::as_it_lies(pyramid, mesh, Light::Evened, zoom, network);
        let mut evened = Self::settling(pyramid, sight);
        if !evened.is_unique() || !evened.is_beyond_doubt() && evened.merit() <= self.merit() {
            return self;
        }
        let Settled { givens, doubtful, corrected, .. } = &mut evened.settled;
        *doubtful |= givens.differences(&self.settled.givens) - *corrected;
        evened
    }

    fn clues(&self) -> usize {
        self.settled.givens.filled().len()
    }

    fn is_unique(&self) -> bool {
        matches!(self.settled.verdict, Verdict::Unique(_))
    }

    /// Whether it is a Sudoku at all, and not a crossword, a calendar or a table.
    fn is_puzzle(&self) -> bool {
        let (digits, others) = (self.sight.digits(), self.sight.others());
        let clashing = self.settled.givens.clashing_cells().len() as f32;
        let doubtful = self.settled.doubtful.len() as f32;
        let is_legible =
            digits >= FEWEST_DIGITS && others < 0.4 * digits && doubtful < 0.6 * digits;
        // A misprint or two make few clashes. Part of a larger puzzle makes many.
        let keeps_the_rules = clashing <= 3.0 + 0.2 * digits;
        let is_in_view = self.sight.unseen.len() <= 18;
        // A keypad, or one box taken for the whole grid, has digits in the middles of "boxes" alone.
        let is_off_middle = |cell: &Cell| cell.row() % 3 != 1 || cell.column() % 3 != 1;
        let is_spread = self.settled.givens.filled().iter().filter(is_off_middle).count() > 2;
        is_in_view
            && is_spread
            && (is_legible && keeps_the_rules || self.is_unique() && others < digits)
    }

    /// Whether no other mesh on the same grid is worth a try.
    pub fn is_beyond_doubt(&self) -> bool {
        let Settled { doubtful, corrected, .. } = self.settled;
        self.is_unique() && (doubtful | corrected | self.sight.unseen).is_empty()
    }

    /// For choosing between two meshes on the same grid.
    pub fn merit(&self) -> f32 {
        let Settled { givens, doubtful, corrected, .. } = self.settled;
        let flaws = (doubtful | givens.clashing_cells()).len() + 2 * corrected.len();
        let unique = if self.is_unique() { 6.0 } else { 0.0 };
        self.sight.digits() - self.sight.others() - 0.5 * flaws as f32 + unique
    }

    /// For choosing between two grids: large, central and whole, and not yesterday's answer.
    fn prominence(&self, picture: Point) -> f32 {
        let off_centre = (self.sight.mesh.outline().centre() - picture * 0.5).length();
        let centrality = 1.0 - off_centre / picture.length();
        let is_whole = self.sight.unseen.is_empty() && self.clues() >= FEWEST_GIVENS;
        let handicap = match (is_whole, self.clues()) {
            (false, _) => 0.3,
            (true, 81) => 0.6,
            (true, _) => 1.0,
        };
        self.sight.mesh.cell_size() * centrality * handicap
    }

    /// Whether `mesh` is another try at this same grid.
    fn overlaps(&self, mesh: &Mesh) -> bool {
        let (own, other) = (self.sight.mesh.outline(), mesh.outline());
        own.contains(other.centre())
            || other.contains(own.centre()) && other.area() < 3.0 * own.area()
    }

    /// Whether a try at `guess` could not do better than this.
    fn rules_out(&self, guess: &Mesh) -> bool {
        let is_alike = (0.8..1.25).contains(&(guess.cell_size() / self.sight.mesh.cell_size()));
        let is_clear = self.clues() >= FEWEST_GIVENS && self.settled.doubtful.len() <= 2;
        self.overlaps(guess)
            && (self.is_beyond_doubt() || !is_alike && (is_clear || self.is_unique()))
    }

    /// Whether a person might have meant this one as well as the one that was chosen.
    pub fn is_another_puzzle(&self) -> bool {
        self.is_unique() && self.clues() + self.settled.entries.filled().len() < 81
    }
}

/// The puzzles in the picture, the most prominent first. A variant is refused by name.
pub fn puzzles(
    pyramid: &Pyramid,
    network: &Network,
    cancel: &Cancel,
) -> Result<Vec<MeshReading>, ScanError> {
    let prominence = |attempt: &MeshReading| attempt.prominence(pyramid.size());
    let small = SMALL_GRID * pyramid.size().x.min(pyramid.size().y) / 9.0;
    let mut found: Vec<MeshReading> = Vec::new();
    let mut tried: Vec<Mesh> = Vec::new();
    let mut has_second_opinion = false;
    let mut other_grids: Vec<OtherGrid> = Vec::new();
    let mut has_cages = false;
    for look in passes(pyramid) {
        cancel.check()?;
        let most = tried.len() + ATTEMPTS_A_LOOK;
        let (guesses, other_grid) = look.guesses(pyramid);
        other_grids.extend(other_grid);
        for Guess { mesh: rough, is_tiled } in guesses {
            cancel.check()?;
            if tried.len() >= most || found.iter().any(|known| known.rules_out(&rough)) {
                continue;
            }
            // Where lines are missing, fitting can take a digit's stroke for one. The digit then
            // lies off centre and passes for a pencil mark, however sure the reading seems. Print
            // has all its lines.
            for mesh in [rough.clone().fitted(pyramid), rough] {
                let is_new = tried.iter().all(|other| other.distance_to(&mesh) > 0.12);
                if is_new && (is_tiled || mesh.box_lines_seen(pyramid) > 0.3) {
                    tried.push(mesh.clone());
                    let attempt = MeshReading::new(pyramid, mesh, network);
                    has_cages |= attempt.sight.is_caged;
                    let is_enough = !attempt.sight.backdrop.is_flat && attempt.is_beyond_doubt();
                    keep_if_better(attempt, &mut found);
                    if is_enough {
                        break;
                    }
                }
            }
        }
        found.sort_by(|a, b| prominence(b).total_cmp(&prominence(a)));
        let Some(best) = found.first().filter(|&best| prominence(best) > small) else { continue };
        let is_likely = best.is_unique() || best.settled.doubtful.is_empty();
        if best.is_beyond_doubt() || is_likely && has_second_opinion {
            break;
        }
        has_second_opinion = is_likely;
    }
    if !found.iter().any(MeshReading::is_beyond_doubt)
        && let Some(mesh) = tight_crop(pyramid)
    {
        keep_if_better(MeshReading::new(pyramid, mesh, network), &mut found);
        found.sort_by(|a, b| prominence(b).total_cmp(&prominence(a)));
    }
    // Nine rows and columns of another grid can pass for a puzzle, but not for a sound one.
    let is_its_grid = |other: &&OtherGrid| {
        // Alone, a side next to nine is more likely a chessboard, or a puzzle with a line lost.
        found.first().map_or(other.side.abs_diff(9) > 1, |best| {
            !best.is_unique() && other.outline.contains(best.sight.mesh.outline().centre())
        })
    };
    match other_grids.iter().find(is_its_grid) {
        Some(other) => Err(ScanError::OtherSize(other.side)),
        None if found.is_empty() && has_cages => Err(ScanError::Cages),
        None => Ok(found),
    }
}

fn keep_if_better(attempt: MeshReading, found: &mut Vec<MeshReading>) {
    let is_rival = |known: &MeshReading| known.overlaps(&attempt.sight.mesh);
    let is_better = |known: &MeshReading| is_rival(known) && known.merit() >= attempt.merit();
    if attempt.is_puzzle() && !found.iter().any(is_better) {
        found.retain(|known| !is_rival(known));
        found.push(attempt);
    }
}
