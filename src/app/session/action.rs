//! All that the session can be asked to do, or told by its jobs.

use std::path::PathBuf;
use std::sync::Arc;

use super::analysis::Finding;
use super::input::Gesture;
use super::selection::Selection;
use super::solving::Solved;
use crate::app::action::carried_by;
use crate::diagnose::Repair;
use crate::game::{Board, Document, DocumentId, Edit, Mode, Record};
use crate::grid::{Cell, CellSet, DigitSet};

pub enum SessionAction {
    New,
    Begin(Box<Board>, Mode, Box<Document>),
    GoOnWith(Box<Record>),
    /// This file now holds this board of that document.
    Saved(DocumentId, PathBuf, Arc<Board>),

    Gesture(Gesture),
    Edit(Box<Edit>),
    Undo,
    Redo,
    Select(Selection),
    /// Esc, when nothing else has a use for it.
    LetGo,
    ChooseMode(Mode),
    /// Changes the mode with no questions asked.
    Enter(Mode),
    /// Goes on to Play once the verdict is that there is one solution.
    PlayIfSound,
    PauseClock,
    /// Strikes out this way to make the sum of the cage of these cells, or brings it back.
    Strike(CellSet, DigitSet),

    Found(Finding),
    Repair(Box<Repair>),
    ListAllSuspects,
    /// For the typo, with more effort.
    SearchOn,
    /// The answer for a crowded board: none of its digits is the player's own.
    AllAreClues,
    /// This cell, which was hard to read, is right.
    Vouch(Cell),
    /// These are the cells of the picture's cages that are still to be checked.
    DoubtCages(CellSet),

    Solve,
    Solved(Box<Solved>),
    Reveal,
    Check,
    ShowMistakes,
    Rewind,
}

carried_by! {
    Gesture => SessionAction::Gesture,
    Finding => SessionAction::Found,
    Solved => |solved| SessionAction::Solved(Box::new(solved)),
}
