//! Trying each guess at the grid, and choosing among those that read as a puzzle.

use super::find::looks;
use super::mesh::Mesh;
use super::network::Network;
use super::point::Point;
use super::pyramid::Pyramid;
use super::settle::{Settled, settle};
use super::sight::Sight;
use crate::cancel::{Cancel, Cancelled};
use crate::solve::Verdict;

/// Fewer digits than this may be anything. A puzzle that has one solution has at least 17.
const FEWEST_CLUES: f32 = 5.5;
/// A bound on the work for a picture full of grids that are no puzzle.
const MOST_ATTEMPTS: usize = 40;

/// One mesh, read.
pub struct Attempt {
    pub sight: Sight,
    pub settled: Settled,
}

impl Attempt {
    pub fn new(pyramid: &Pyramid, mesh: Mesh, network: &Network) -> Self {
        let sight = Sight::of(pyramid, mesh, network);
        Self { settled: settle(&sight.odds), sight }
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
        let is_legible = digits >= FEWEST_CLUES && others < 0.4 * digits && doubtful < 0.6 * digits;
        let is_in_view = self.sight.unseen.len() <= 18;
        is_in_view && (is_legible && clashing < 0.4 * digits || self.is_unique() && others < digits)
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
        let is_whole = self.sight.unseen.is_empty() && self.clues() >= 17;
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

    /// Whether a person might have meant this one as well as the one that was chosen.
    pub fn is_another_puzzle(&self) -> bool {
        self.is_unique() && self.clues() < 81
    }
}

/// The puzzles in the picture, the most prominent first.
pub fn puzzles(
    pyramid: &Pyramid,
    network: &Network,
    cancel: &Cancel,
) -> Result<Vec<Attempt>, Cancelled> {
    let mut found: Vec<Attempt> = Vec::new();
    let mut tried: Vec<Mesh> = Vec::new();
    for look in looks(pyramid) {
        cancel.check()?;
        for guess in look.guesses(pyramid) {
            cancel.check()?;
            if found.iter().any(|known| known.is_beyond_doubt() && known.overlaps(&guess)) {
                continue;
            }
            let mesh = guess.fitted(pyramid);
            let is_new = tried.iter().all(|other| other.distance_to(&mesh) > 0.12);
            if is_new && tried.len() < MOST_ATTEMPTS && mesh.box_lines_seen(pyramid) > 0.3 {
                tried.push(mesh.clone());
                keep_if_better(Attempt::new(pyramid, mesh, network), &mut found);
            }
        }
        let prominence = |attempt: &Attempt| attempt.prominence(pyramid.size());
        found.sort_by(|a, b| prominence(b).total_cmp(&prominence(a)));
        // A small or a full grid may be the answer printed beside a puzzle that is not found yet.
        let side = pyramid.size().x.min(pyramid.size().y);
        if found
            .first()
            .is_some_and(|best| best.is_beyond_doubt() && prominence(best) > side / 30.0)
        {
            break;
        }
    }
    Ok(found)
}

fn keep_if_better(attempt: Attempt, found: &mut Vec<Attempt>) {
    let is_rival = |known: &Attempt| known.overlaps(&attempt.sight.mesh);
    let is_better = |known: &Attempt| is_rival(known) && known.merit() >= attempt.merit();
    if attempt.is_puzzle() && !found.iter().any(is_better) {
        found.retain(|known| !is_rival(known));
        found.push(attempt);
    }
}
