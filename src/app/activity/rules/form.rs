//! The choice of size and boxes, and of what the board takes.

use egui::Ui;

use super::picker::{self, Shelf};
use crate::app::action::ActivityAction;
use crate::app::activity::contract::Turn;
use crate::app::activity::recipe::choose_size;
use crate::app::notice::Tone;
use crate::app::widgets::{
    Button, Controls, Look, card, choice, closing_cross, heading, segments, strip,
};
use crate::rules::kinds::CAGE;
use crate::rules::{Kind, Regions, Rules};

/// What the keys and the pointer enter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    /// Clues, while the card has the choice of size.
    Sizing,
    /// Clues, while it has the choice of rules.
    Picking,
    /// The kind of mark that was picked last.
    Marks,
    Regions,
    Clues,
}

impl Brush {
    pub fn fitting(rules: &Rules) -> Self {
        match (rules.is_finished(), rules.marks().next()) {
            (false, _) => Self::Regions,
            (_, Some(_)) => Self::Marks,
            _ => Self::Sizing,
        }
    }

    /// Those that these rules have a use for.
    fn all(rules: &Rules) -> impl Iterator<Item = Self> {
        let regions = rules.is_jigsaw().then_some(Self::Regions);
        [Self::Sizing, Self::Picking, Self::Marks].into_iter().chain(regions).chain([Self::Clues])
    }

    pub fn next(self, rules: &Rules) -> Self {
        Self::all(rules).skip_while(|&brush| brush != self).nth(1).unwrap_or(Self::Sizing)
    }

    fn label(self, mark: &Kind, rules: &Rules) -> String {
        match self {
            Self::Sizing => "Size".into(),
            Self::Picking => "Rules".into(),
            Self::Marks if mark != CAGE => picker::label(mark),
            Self::Marks => if rules.is_jigsaw() { "Cages" } else { "Killer cages" }.into(),
            Self::Regions => "Regions".into(),
            Self::Clues => "Clues".into(),
        }
    }
}

pub enum FormAction {
    Use(Brush),
    Browse(Shelf),
    Draw(&'static Kind),
    Set(Rules),
}

impl ActivityAction for FormAction {}

pub fn choose_brush(
    ui: &mut Ui,
    brush: Brush,
    mark: &Kind,
    rules: &Rules,
    controls: &mut Controls,
) {
    let rect = strip(ui, controls.card_row_height());
    let all: Vec<_> = Brush::all(rules).map(|it| (it.label(mark, rules), it)).collect();
    if let Some(chosen) = segments(ui, rect, &all, brush) {
        controls.send(FormAction::Use(chosen));
        // The arrows that come next are meant for the board.
        ui.memory_mut(|memory| {
            memory.focused().into_iter().for_each(|it| memory.surrender_focus(it))
        });
    }
}

/// A card of the form, with its heading and its cross.
pub fn page(
    ui: &mut Ui,
    title: &str,
    controls: &mut Controls,
    body: impl FnOnce(&mut Ui, &mut Controls),
) {
    let card = card(ui, Tone::Calm, |ui| {
        heading(ui, title);
        body(ui, controls);
    });
    controls.on_click(&closing_cross(ui, card.rect, "Close"), Turn::Close);
}

pub fn choose_board(ui: &mut Ui, before: &Rules, controls: &mut Controls) {
    let mut size = before.size;
    choose_size(ui, &mut size);
    let mut rules = before.resized(size);
    let mut shapes: Vec<_> = Regions::box_shapes(size).chain([Regions::unpainted(size)]).collect();
    let name = |shape: &Regions| match shape {
        Regions::Boxes { width, height } => format!("{width}×{height}"),
        Regions::Jigsaw(_) => "Jigsaw".into(),
    };
    let current =
        shapes.iter().position(|shape| *shape == rules.regions).unwrap_or(shapes.len() - 1);
    let mut chosen = current;
    choice(ui, "Boxes", &mut chosen, &shapes.iter().map(name).zip(0..).collect::<Vec<_>>());
    if chosen != current {
        rules = rules.with_regions(shapes.swap_remove(chosen)).well_formed();
    }
    if rules != *before {
        controls.send(FormAction::Set(rules));
    }
    let (rect, more) = (strip(ui, 28.0), Button::new("Diagonals, thermometers, dots…"));
    controls.on_click(&more.look(Look::Quiet).at(ui, rect), FormAction::Use(Brush::Picking));
}
