//! Trying each guess at the grid, and choosing among those that read as a puzzle.

use super::error::ScanError;
use super::find::{Guess, Pass, passes, passes_over_a_page, tight_crop};
use super::mesh::Mesh;
use super::mesh_reading::MeshReading;
use super::network::Network;
use super::point::Point;
use super::pyramid::Pyramid;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Size;

/// A bound on the work for a picture full of grids that are no puzzle.
const ATTEMPTS_A_LOOK: usize = 12;
/// A grid whose lines are all found seldom reads better for more tries than these.
const ATTEMPTS_IF_FLAT: usize = 2;
const ATTEMPTS_IN_A_PHOTO: usize = 7;
/// A grid below this share of the picture's side may be the answer printed beside a puzzle that is
/// not found yet, so the search goes on.
const SMALL_GRID: f32 = 0.3;

impl MeshReading {
    /// For choosing between two grids: large, central and whole, and not yesterday's answer.
    fn prominence(&self, picture: Point) -> f32 {
        let off_centre = (self.sight.mesh.outline().centre() - picture * 0.5).length();
        let centrality = 1.0 - off_centre / picture.length();
        let handicap = match self.sight.unseen.is_empty() && self.has_enough_clues() {
            false => 0.3,
            true if self.settled.givens.blanks().is_empty() => 0.6,
            true => 1.0,
        };
        self.sight.mesh.width() * centrality * handicap
    }

    pub fn has_enough_clues(&self) -> bool {
        self.clues() >= self.referee.fewest_givens()
    }

    /// Whether a try at `guess` could not do better than this.
    fn rules_out(&self, guess: &Mesh) -> bool {
        let is_clear = self.has_enough_clues() && self.settled.doubtful.len() <= 2;
        overlap(&self.sight.mesh, guess)
            && (self.is_beyond_doubt()
                || !have_like_cells(&self.sight.mesh, guess) && (is_clear || self.is_unique()))
    }
}

/// Whether `guess` is another try at the grid that `known` lies on.
fn overlap(known: &Mesh, guess: &Mesh) -> bool {
    let (own, other) = (known.outline(), guess.outline());
    let mut inner = own.0.iter().map(|&corner| own.centre().towards(corner, 0.6));
    let reaches_in = other.contains(own.centre()) || inner.any(|place| other.contains(place));
    own.contains(other.centre()) || reaches_in && other.area() < 3.0 * own.area()
}

fn have_like_cells(a: &Mesh, b: &Mesh) -> bool {
    (0.8..1.25).contains(&(b.cell_size() / a.cell_size()))
}

/// Whether `guess` lies on some of the cells of `known`.
fn has_its_cells(known: &Mesh, guess: &Mesh) -> bool {
    overlap(known, guess) && have_like_cells(known, guess)
}

/// A mesh that was read, and whether the picture's lines bear it out.
struct Attempt {
    reading: MeshReading,
    is_whole_grid: bool,
    /// Whether another mesh has given the same puzzle.
    is_confirmed: bool,
}

impl Attempt {
    /// Whether a try at `guess` could not do better than this. Clean print that reads clearly is
    /// final even with no solution, or a worse mesh would blur its misprint into a correction.
    fn rules_out(&self, guess: &Mesh) -> bool {
        let MeshReading { sight, settled, referee, .. } = &self.reading;
        let is_final = self.is_whole_grid
            && sight.backdrop.is_flat
            && referee.geometry.rules().is_classic()
            && settled.entries.is_empty()
            && (settled.doubtful | settled.corrected).is_empty();
        (is_final || self.is_confirmed) && overlap(&sight.mesh, guess)
            || self.reading.rules_out(guess)
    }

    /// A larger mesh takes in more digits, so between two sizes one solution counts first.
    fn is_as_good_as(&self, other: &Self) -> bool {
        let is_one_size = self.reading.sight.mesh.size() == other.reading.sight.mesh.size();
        let rank = |it: &Self| (!is_one_size && it.reading.is_unique(), it.merit());
        rank(self) >= rank(other)
    }

    fn merit(&self) -> f32 {
        self.reading.merit() + if self.is_whole_grid { 3.0 } else { 0.0 }
    }
}

struct Search<'a> {
    pyramid: &'a Pyramid,
    network: &'a Network,
    /// Those that read as puzzles, the most prominent first. No two overlap.
    found: Vec<Attempt>,
    tried: Vec<Mesh>,
    /// The meshes that have just the picture's lines, puzzles or not, and whether each is flat.
    whole_grids: Vec<(Mesh, bool)>,
    /// Those of them that have marks which are not read.
    marked: Vec<Mesh>,
}

impl<'a> Search<'a> {
    fn new(pyramid: &'a Pyramid, network: &'a Network) -> Self {
        let (found, tried, whole_grids, marked) = Default::default();
        Self { pyramid, network, found, tried, whole_grids, marked }
    }

    /// Says whether it found another puzzle.
    fn look(&mut self, pass: Pass, cancel: &Cancel) -> Result<bool, Cancelled> {
        cancel.check()?;
        let misses = |search: &Self| search.tried.len() - search.whole_grids.len();
        let (most_misses, known) = (misses(self) + ATTEMPTS_A_LOOK, self.found.len());
        for guess in pass.guesses(self.pyramid) {
            cancel.check()?;
            self.consider(guess, misses(self) < most_misses);
        }
        Ok(self.found.len() > known)
    }

    fn readings(self) -> Vec<MeshReading> {
        self.found.into_iter().map(|attempt| attempt.reading).collect()
    }

    /// Unless it `may_guess`, only a whole grid is read.
    fn consider(&mut self, Guess { mesh: rough, is_tiled }: Guess, may_guess: bool) {
        if self.has_had_all_tries(&rough)
            || !may_guess && !rough.is_whole_grid(self.pyramid)
            || self.found.iter().any(|known| known.rules_out(&rough))
        {
            return;
        }
        // Where lines are missing, fitting can take a digit's stroke for one. The digit then lies
        // off centre and passes for a pencil mark, however sure the reading seems. Print has all
        // its lines.
        for mesh in [rough.clone().fitted(self.pyramid), rough] {
            if self.tried.iter().any(|other| other.distance_to(&mesh) <= 0.12) {
                continue;
            }
            let is_whole_grid = mesh.is_whole_grid(self.pyramid);
            let may_be_classic = || {
                mesh.size() == Size::CLASSIC
                    && !self
                        .whole_grids
                        .iter()
                        .any(|(grid, _)| grid.size().side() > 9 && has_its_cells(grid, &mesh))
                    && (is_tiled || mesh.box_lines_seen(self.pyramid) > 0.3)
            };
            if (is_whole_grid || may_guess && may_be_classic()) && self.read(mesh, is_whole_grid) {
                break;
            }
        }
    }

    fn has_had_all_tries(&self, mesh: &Mesh) -> bool {
        let tries = self.whole_grids.iter();
        let tries =
            tries.filter(|(grid, _)| grid.size() == mesh.size() && has_its_cells(grid, mesh));
        let is_flat = tries.clone().any(|&(_, is_flat)| is_flat);
        tries.count() >= if is_flat { ATTEMPTS_IF_FLAT } else { ATTEMPTS_IN_A_PHOTO }
    }

    /// Says whether it is print that was read beyond doubt.
    fn read(&mut self, mesh: Mesh, is_whole_grid: bool) -> bool {
        self.tried.push(mesh.clone());
        let is_on_its_grid = |known: &&mut Attempt| {
            known.reading.sight.mesh.size() == mesh.size()
                && has_its_cells(&known.reading.sight.mesh, &mesh)
        };
        let mut is_confirmed = false;
        let reading = match self.found.iter_mut().find(is_on_its_grid) {
            None => MeshReading::new(self.pyramid, mesh.clone(), self.network),
            Some(known) => {
                let again =
                    known.reading.again_on(self.pyramid, &mesh, is_whole_grid, self.network);
                is_confirmed = known.is_whole_grid && again.agrees_with(&known.reading);
                known.is_confirmed |= is_confirmed;
                again
            }
        };
        let is_marked = is_whole_grid && reading.lives_by_its_marks(self.pyramid);
        self.marked.extend(is_marked.then(|| mesh.clone()));
        self.whole_grids.extend(is_whole_grid.then_some((mesh, reading.sight.backdrop.is_flat)));
        let is_enough = !reading.sight.backdrop.is_flat && reading.is_beyond_doubt();
        self.keep_if_better(Attempt { reading, is_whole_grid, is_confirmed });
        is_enough
    }

    fn keep_if_better(&mut self, attempt: Attempt) {
        let is_rival =
            |known: &Attempt| overlap(&known.reading.sight.mesh, &attempt.reading.sight.mesh);
        let is_better = |known: &Attempt| is_rival(known) && known.is_as_good_as(&attempt);
        if attempt.reading.is_puzzle() && !self.found.iter().any(is_better) {
            self.found.retain(|known| !is_rival(known));
            self.found.push(attempt);
            let prominence = |attempt: &Attempt| attempt.reading.prominence(self.pyramid.size());
            self.found.sort_by(|a, b| prominence(b).total_cmp(&prominence(a)));
        }
    }
}

/// The puzzles in the picture, the most prominent first.
pub fn puzzles(
    pyramid: &Pyramid,
    network: &Network,
    cancel: &Cancel,
) -> Result<Vec<MeshReading>, ScanError> {
    let small = SMALL_GRID * pyramid.size().x.min(pyramid.size().y);
    let mut search = Search::new(pyramid, network);
    let mut has_second_opinion = false;
    for pass in passes(pyramid) {
        // Where there are several puzzles, there may be more.
        if search.look(pass, cancel)? && search.found.len() > 1 {
            continue;
        }
        let best = search.found.first().map(|attempt| &attempt.reading);
        let Some(best) = best.filter(|best| best.prominence(pyramid.size()) > small) else {
            continue;
        };
        let is_likely = best.is_unique() || best.settled.doubtful.is_empty();
        let is_final = search.found[0].is_confirmed
            || best.is_beyond_doubt()
            || search.has_had_all_tries(&best.sight.mesh);
        if is_final || is_likely && has_second_opinion {
            break;
        }
        has_second_opinion = is_likely;
    }
    if !search.found.iter().any(|attempt| attempt.reading.is_beyond_doubt())
        && let Some(mesh) = tight_crop(pyramid)
        && !search.whole_grids.iter().any(|(grid, _)| has_its_cells(grid, &mesh))
    {
        let is_whole_grid = mesh.is_whole_grid(pyramid);
        search.read(if is_whole_grid { mesh.fitted(pyramid) } else { mesh }, is_whole_grid);
    }
    Ok(search.readings())
}

/// The puzzles to list from a page, all of which is searched, and whether a grid with unread marks
/// is left out.
pub fn puzzles_on_a_page(
    pyramid: &Pyramid,
    network: &Network,
    cancel: &Cancel,
) -> Result<(Vec<MeshReading>, bool), Cancelled> {
    let mut search = Search::new(pyramid, network);
    for pass in passes_over_a_page(pyramid) {
        search.look(pass, cancel)?;
    }
    let (marked, mut puzzles) = (std::mem::take(&mut search.marked), search.readings());
    puzzles.retain(|grid| grid.belongs_in_a_list(pyramid));
    let is_listed = |mesh: &Mesh| puzzles.iter().any(|it| overlap(&it.sight.mesh, mesh));
    let has_left_one_out = !marked.iter().all(is_listed);
    Ok((puzzles, has_left_one_out))
}
