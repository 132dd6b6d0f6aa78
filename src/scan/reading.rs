//! What was read from a picture, and what a person should check.

use std::sync::Arc;

use image::RgbaImage;
use itertools::Itertools;

use super::marks::marks;
use super::mesh::Mesh;
use super::mesh_reading::MeshReading;
use super::network::Network;
use super::picture::Picture;
use super::point::{Point, point};
use super::pyramid::Pyramid;
use super::warnings::{covered, has_unread_rules, warnings};
use crate::grid::{Cell, CellSet, DigitSet, MOST_CELLS, SizedGrid};
use crate::rules::{Cage, Geometry};
use crate::solve::SizedVerdict;

/// The side of a cell in the straightened picture, in pixels.
const CELL_PIXELS: u32 = 64;
/// The colour of what lies beyond the picture's edge.
const OUTSIDE: [u8; 3] = [128; 3];

#[derive(Clone, Debug)]
pub struct Reading {
    pub geometry: Arc<Geometry>,
    pub givens: SizedGrid,
    /// On the givens, unless it was too much work.
    verdict: Option<SizedVerdict>,
    /// The player's digits, right or wrong.
    pub entries: SizedGrid,
    /// Typeset notes, in cells with no digit.
    pub marks: [DigitSet; MOST_CELLS],
    /// Cells that may be misread: hard to read, hidden, or tipped by the solution.
    pub doubtful: CellSet,
    /// The doubtful cells that were given their second-best reading, because it solves.
    pub corrected: CellSet,
    /// The cells of the cages that may be misread.
    pub doubtful_cages: CellSet,
    /// Of those, the cages that are not just as they were seen, because that could not be right.
    pub corrected_cages: CellSet,
    /// Whether it shows thermometers, dots or the like, which a warning then says.
    pub has_unread_rules: bool,
    /// What to check that is not a matter of single cells, in a sentence or two each.
    pub warnings: Vec<String>,
    /// As fractions of the picture's width and height, clockwise from the puzzle's top left.
    pub corners: [[f32; 2]; 4],
    /// The grid alone, square and upright. Its cells are all of one size.
    pub straightened: RgbaImage,
}

impl Reading {
    pub(super) fn new(
        picture: &Picture,
        pyramid: &Pyramid,
        network: &Network,
        attempt: &MeshReading,
    ) -> Self {
        let MeshReading { sight, settled, referee, proposal } = attempt;
        let (width, height) = picture.colours().dimensions();
        let covered = covered(pyramid, attempt);
        let corrected = settled.corrected | settled.corrected_entries;
        let hidden = sight.unseen | covered;
        let shown = settled.givens.or(&settled.entries);
        let open = shown.blanks() - hidden;
        let unsure_cages =
            if are_cages_proved(attempt) { CellSet::EMPTY } else { proposal.doubtful_cages };
        Self {
            geometry: referee.geometry.clone(),
            givens: settled.givens,
            verdict: Some(settled.verdict)
                .filter(|it| it.solution().is_some() || !referee.has_given_up()),
            entries: settled.entries,
            marks: marks(pyramid, sight, open, network),
            doubtful: settled.doubtful | settled.doubtful_entries | corrected | hidden,
            corrected,
            doubtful_cages: proposal.corrected_cages | unsure_cages,
            corrected_cages: proposal.corrected_cages,
            has_unread_rules: has_unread_rules(attempt),
            warnings: warnings(attempt, covered),
            corners: sight.mesh.outline().0.map(|at| [at.x / width as f32, at.y / height as f32]),
            straightened: straighten(picture, &sight.mesh),
        }
    }

    /// The warnings, the doubtful cells and the verdict in words, for where no board shows them.
    /// A clear reading with one solution has none.
    pub fn things_to_check(&self) -> Vec<String> {
        let mut things = self.warnings.clone();
        let corrected = self.list(self.corrected_cages, self.corrected);
        if !corrected.is_empty() {
            let is_unique = matches!(self.verdict, Some(SizedVerdict::Unique(_)));
            let aim = if is_unique { "one solution" } else { "rules" };
            things.push(format!("Corrected to fit the puzzle's {aim}: {corrected}."));
        }
        let unsure =
            self.list(self.doubtful_cages - self.corrected_cages, self.doubtful - self.corrected);
        if !unsure.is_empty() {
            things.push(format!("Hard to read, so check: {unsure}."));
        }
        let problem = match self.verdict {
            Some(SizedVerdict::Unique(_)) | None => return things,
            Some(SizedVerdict::None) => "no solution",
            Some(SizedVerdict::Multiple(_)) => "more than one solution",
        };
        things.push(format!("As read, the puzzle has {problem}. Compare it with the picture."));
        things
    }

    /// These cages, then these cells, each with how it was read.
    fn list(&self, cages: CellSet, cells: CellSet) -> String {
        let rules = self.geometry.rules();
        let describe_cage = |cell: Cell| {
            let read = match rules.cage_of(cell) {
                Some(cage) if cage.head() != cell => return None,
                Some(Cage { cells, sum }) => {
                    let sum = sum.map_or("no sum".to_owned(), |sum| sum.to_string());
                    format!(
                        "{sum} in {} cell{}",
                        cells.len(),
                        if cells.has_several() { "s" } else { "" }
                    )
                }
                None => "no cage".to_owned(),
            };
            Some(format!("the cage at {} (read as {read})", cell.in_words()))
        };
        let describe = |cell: Cell| match (self.givens[cell], self.entries[cell]) {
            (Some(digit), _) => format!("{} (read as {digit})", cell.in_words()),
            (_, Some(digit)) => format!("{} (read as the player's {digit})", cell.in_words()),
            _ => format!("{} (read as blank)", cell.in_words()),
        };
        let cages = cages.in_reading_order().filter_map(describe_cage);
        cages.chain(cells.in_reading_order().map(describe)).join("; ")
    }
}

/// Sums that have the right total and one solution bear each other out.
fn are_cages_proved(attempt: &MeshReading) -> bool {
    let rules = &attempt.proposal.rules;
    attempt.is_unique()
        && rules.caged_cells() == rules.size.cells()
        && rules.cages().all(|cage| cage.sum.is_some())
}

fn straighten(picture: &Picture, mesh: &Mesh) -> RgbaImage {
    let colours = picture.colours();
    let in_cells = |pixel: u32| (pixel as f32 + 0.5) / CELL_PIXELS as f32;
    // Four samples a pixel, or the thin lines of a large grid would come and go.
    let reach = (0.25 * mesh.cell_size() / CELL_PIXELS as f32).max(0.35);
    let spread =
        [(0.5, 1.5), (1.5, -0.5), (-0.5, -1.5), (-1.5, 0.5)].map(|(x, y)| point(x, y) * reach);
    let (width, height) = colours.dimensions();
    let colours = colours.as_chunks::<3>().0;
    let colour_at = |place: Point| {
        let (x, y) = (place.x as i32 as u32, place.y as i32 as u32);
        if x < width && y < height { colours[(y * width + x) as usize] } else { OUTSIDE }
    };
    let side = mesh.size().side() as u32;
    let mut straight = RgbaImage::new(side * CELL_PIXELS, side * CELL_PIXELS);
    for (run, pixels) in (0..).zip(straight.as_chunks_mut().0.chunks_mut(CELL_PIXELS as usize)) {
        let [left, right] =
            [0, 1].map(|end| mesh.at((run % side + end) as f32, in_cells(run / side)));
        for (x, pixel) in (0..).zip(pixels) {
            let (centre, mut sum) = (left.towards(right, in_cells(x)), [0_u16; 3]);
            for step in spread {
                let colour = colour_at(centre + step);
                (0..3).for_each(|channel| sum[channel] += u16::from(colour[channel]));
            }
            *pixel = [(sum[0] / 4) as u8, (sum[1] / 4) as u8, (sum[2] / 4) as u8, u8::MAX];
        }
    }
    straight
}
