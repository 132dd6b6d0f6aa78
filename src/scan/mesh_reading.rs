//! One mesh read as a puzzle, and how well that went.

use super::kinds::Kinds;
use super::mesh::Mesh;
use super::network::Network;
use super::patch::Light;
use super::pyramid::Pyramid;
use super::rank::best_by;
use super::referee::Referee;
use super::settle::{Settled, settle};
use super::sight::Sight;
use super::signs::Proposal;
use crate::grid::{Cell, Size};

/// Fewer digits than this, for each row, may be anything.
const FEWEST_DIGITS: f32 = 0.61;

pub struct MeshReading {
    pub sight: Sight,
    pub settled: Settled,
    pub referee: Referee,
    /// The rules that the referee judges by, and the doubts about them.
    pub proposal: Proposal,
}

impl MeshReading {
    pub fn new(pyramid: &Pyramid, mesh: Mesh, network: &Network) -> Self {
        Self::settling(pyramid, Sight::of(pyramid, mesh, None, network))
    }

    /// Another mesh on the same grid. This reading has found which way is up. If it shows a classic
    /// puzzle, that stands where it has one solution, or the other mesh fits too badly to see more.
    pub fn again_on(
        &self,
        pyramid: &Pyramid,
        mesh: &Mesh,
        fits_well: bool,
        network: &Network,
    ) -> Self {
        let ways = std::iter::successors(Some(mesh.clone()), |mesh| Some(mesh.turned())).take(4);
        let corner = self.sight.mesh.crossing(0, 0);
        let upright = best_by(ways, |way| -(way.crossing(0, 0) - corner).length());
        let is_classic = self.proposal.rules.is_classic()
            && (self.is_unique() || !fits_well && self.has_enough_clues());
        let signs = is_classic.then(|| self.sight.signs.clone());
        let mesh = upright.expect("there are four ways");
        Self::settling(pyramid, Sight::of(pyramid, mesh, signs, network))
    }

    /// Under the first rules that the signs propose and the digits bear out.
    fn settling(pyramid: &Pyramid, sight: Sight) -> Self {
        let odds = sight.impressions.map(|impression| impression.odds);
        let mut chosen: Option<(Settled, Referee, Proposal)> = None;
        for proposal in sight.signs.proposals() {
            let is_first = chosen.is_none();
            let referee = Referee::new(proposal.rules.clone());
            let referee = if is_first { referee } else { referee.in_haste() };
            let Kinds { chances, guessed } = Kinds::of(pyramid, &sight, &referee);
            let mut settled = settle(&odds, &chances, &referee);
            settled.doubtful_entries |= guessed;
            let is_borne_out = settled.verdict.unique().is_some();
            if sight.signs.is_a_guess(&proposal.rules)
                && !(is_borne_out && settled.corrected.is_empty())
            {
                continue;
            }
            // Nothing speaks against rules that leave several solutions, or that are too hard to judge.
            let stands = settled.verdict.solution().is_some() || referee.has_given_up();
            // A correction that leaves no solution is worth less than the cages as they were seen.
            let is_plainer = proposal.corrected_cages.is_empty()
                && chosen.as_ref().is_some_and(|(.., first)| !first.corrected_cages.is_empty());
            if is_first || is_borne_out || is_plainer {
                chosen = Some((settled, referee, proposal));
            }
            if is_borne_out || is_first && stands {
                break;
            }
        }
        let (settled, referee, proposal) = chosen.expect("some rules are no guess");
        Self { sight, settled, referee, proposal }
    }

    /// This reading, or a better one with shadows taken out, since a shadow's edge can pass for a 1.
    /// Cells on which the two disagree are doubtful.
    pub fn or_in_even_light(self, pyramid: &Pyramid, network: &Network) -> Self {
        // Evening would thin a killer's outlines and sums, which its model has not seen.
        if self.is_beyond_doubt() || self.sight.signs.is_caged() {
            return self;
        }
        let sight = self.sight.again(pyramid, Light::Evened, self.sight.zoom, network);
        let mut evened = Self::settling(pyramid, sight);
        if !evened.is_unique() || !evened.is_beyond_doubt() && evened.merit() <= self.merit() {
            return self;
        }
        let Settled { givens, doubtful, corrected, .. } = &mut evened.settled;
        *doubtful |= givens.differences(&self.settled.givens) - *corrected;
        evened
    }

    pub fn clues(&self) -> usize {
        self.settled.givens.filled().len()
    }

    pub fn is_unique(&self) -> bool {
        self.settled.verdict.unique().is_some()
    }

    /// Whether both have the same classic puzzle with one solution, and nothing else in it.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let is_plain = |it: &Self| {
            it.is_unique() && it.proposal.rules.is_classic() && it.settled.entries.is_empty()
        };
        is_plain(self) && is_plain(other) && self.settled.givens == other.settled.givens
    }

    /// Whether it is a Sudoku at all, and not a crossword, a calendar or a table.
    pub fn is_puzzle(&self) -> bool {
        let size = self.sight.mesh.size();
        let (digits, others) = (self.sight.digits(), self.sight.others());
        let clashing = self.referee.clashing(&self.settled.givens).len() as f32;
        let doubtful = self.settled.doubtful.len() as f32;
        let is_legible = digits >= FEWEST_DIGITS * size.side() as f32
            && others < 0.4 * digits
            && doubtful < 0.6 * digits;
        // A misprint or two make few clashes. Part of a larger puzzle makes many.
        let keeps_the_rules = clashing <= 3.0 + 0.2 * digits;
        let is_in_view = self.sight.unseen.len() <= 2 * size.side();
        // A keypad, or one box taken for the whole grid, has digits in the middles of "boxes" alone.
        let is_off_middle = |cell: &Cell| cell.row() % 3 != 1 || cell.column() % 3 != 1;
        let is_spread = size != Size::CLASSIC
            || self.settled.givens.filled().iter().filter(is_off_middle).count() > 2;
        let is_killer = self.sight.signs.is_caged()
            && (self.is_unique() || 2 * self.unsure_cages() < self.cages());
        let has_clues = is_legible && keeps_the_rules || self.is_unique() && others < digits;
        is_in_view && (is_killer || is_spread && has_clues)
    }

    pub fn cages(&self) -> usize {
        self.proposal.rules.cages().count()
    }

    fn unsure_cages(&self) -> usize {
        let unsure = self.proposal.corrected_cages | self.proposal.doubtful_cages;
        self.proposal.rules.cages().filter(|cage| unsure.intersects(cage.cells)).count()
    }

    /// Whether no other mesh on the same grid is worth a try.
    pub fn is_beyond_doubt(&self) -> bool {
        let Settled { doubtful, corrected, .. } = self.settled;
        let rules = self.proposal.corrected_cages | self.proposal.corrected_regions;
        self.is_unique() && (doubtful | corrected | rules | self.sight.unseen).is_empty()
    }

    /// For choosing between two meshes on the same grid.
    pub fn merit(&self) -> f32 {
        let Settled { givens, doubtful, corrected, .. } = self.settled;
        let flaws = (doubtful | self.referee.clashing(&givens)).len() + 2 * corrected.len();
        let unique = if self.is_unique() { 6.0 } else { 0.0 };
        // A mesh that is a row out makes a broken jigsaw of the boxes, in which nothing clashes.
        let flaws = flaws + if self.proposal.rules.is_finished() { 0 } else { 16 };
        let cages = (self.cages() - self.unsure_cages()) as f32;
        self.sight.digits() - self.sight.others() + cages - 0.5 * flaws as f32 + unique
    }
}
