//! What the person's own board shows.

use super::Session;
use crate::app::settings::{Settings, Switch};
use crate::diagnose::Suspect;
use crate::draw::Scene;
use crate::grid::CellSet;

/// How long the wave that greets a finished puzzle takes to cross the board, in seconds.
const CELEBRATION: f32 = 1.6;
/// A fault that takes more cells than this says nothing by marking them.
const MOST_DOUBTED: usize = 30;

impl Session {
    pub fn scene(&self, settings: &Settings) -> Scene {
        let (board, selection) = (self.board(), self.input.selection());
        let shows_mistakes = self.passing.shows_mistakes || settings.is_on(Switch::Mistakes);
        let unmarked = self.diagnosis().filter(|it| it.clashes.is_empty());
        let fault = unmarked.and_then(|it| it.fault.as_ref()).map(|fault| fault.cells());
        let since_finish = self.passing.finished_at.map(|at| at.elapsed().as_secs_f32());
        let when =
            |is_on: bool, cells: &dyn Fn() -> CellSet| if is_on { cells() } else { CellSet::EMPTY };
        Scene {
            selection: selection.cells,
            cursor: Some(selection.cursor),
            lit_digit: self.input.picked(),
            lit_cells: when(settings.is_on(Switch::Pairs), &|| board.cells_with_two_candidates()),
            mistakes: when(shows_mistakes, &|| self.mistakes()),
            doubtful: self.doubtful_cells()
                | self.heads_of_doubtful_cages()
                | fault.filter(|it| it.len() < MOST_DOUBTED).unwrap_or_default(),
            suspects: self
                .suspects()
                .filter_map(|(it, letter)| Some((it.cells, letter?)))
                .collect(),
            changed: self.passing.repaired,
            celebration: since_finish.map(|it| it / CELEBRATION).filter(|&progress| progress < 1.0),
            ..Scene::new(board.clone(), settings.style()).with_clashes()
        }
    }

    /// The suspects on show, each with its letter while those last. No letter is also a digit.
    pub fn suspects(&self) -> impl Iterator<Item = (&Suspect, Option<char>)> {
        let first = if self.board().size().side() > 9 { 'J' } else { 'A' };
        let letters = (first..='Z').map(Some).chain(std::iter::repeat(None));
        let suspects = self.diagnosis().into_iter().flat_map(|diagnosis| &diagnosis.suspects);
        suspects.take(self.most_suspects()).zip(letters)
    }
}
