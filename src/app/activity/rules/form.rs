//! The choice of size, boxes and rules, and of what the board takes.

use egui::Ui;

use crate::app::action::ActivityAction;
use crate::app::activity::contract::Turn;
use crate::app::activity::recipe::choose_size;
use crate::app::notice::Tone;
use crate::app::widgets::{
    Controls, card, choice, closing_cross, heading, segments, strip, switches,
};
use crate::rules::kinds::{CAGE, DIAGONALS, WINDOWS};
use crate::rules::{Regions, Rules};

/// What the keys and the pointer enter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    /// Clues, while the card has the choice of size and rules.
    Choosing,
    Cages,
    Regions,
    Clues,
}

impl Brush {
    pub fn fitting(rules: &Rules) -> Self {
        match (rules.is_finished(), rules.has(CAGE)) {
            (false, _) => Self::Regions,
            (_, true) => Self::Cages,
            _ => Self::Choosing,
        }
    }

    /// Those that these rules have a use for, with their names.
    fn all(rules: &Rules) -> Vec<(&'static str, Self)> {
        let cages = if rules.is_jigsaw() { "Cages" } else { "Killer cages" };
        let mut all = vec![("Rules", Self::Choosing), (cages, Self::Cages)];
        all.extend(rules.is_jigsaw().then_some(("Regions", Self::Regions)));
        all.push(("Clues", Self::Clues));
        all
    }

    pub fn next(self, rules: &Rules) -> Self {
        let all = Self::all(rules).into_iter().map(|(_, brush)| brush);
        all.skip_while(|&brush| brush != self).nth(1).unwrap_or(Self::Choosing)
    }
}

pub enum FormAction {
    Use(Brush),
    Set(Rules),
}

impl ActivityAction for FormAction {}

pub fn choose_brush(ui: &mut Ui, brush: Brush, rules: &Rules, controls: &mut Controls) {
    let rect = strip(ui, controls.card_row_height());
    if let Some(chosen) = segments(ui, rect, &Brush::all(rules), brush) {
        controls.send(FormAction::Use(chosen));
        // The arrows that come next are meant for the board.
        ui.memory_mut(|memory| {
            memory.focused().into_iter().for_each(|it| memory.surrender_focus(it))
        });
    }
}

pub fn draw(ui: &mut Ui, rules: &Rules, controls: &mut Controls) {
    let card = card(ui, Tone::Calm, |ui| {
        heading(ui, "Size and rules");
        choose_rules(ui, rules, controls);
    });
    controls.on_click(&closing_cross(ui, card.rect, "Close"), Turn::Close);
}

fn choose_rules(ui: &mut Ui, before: &Rules, controls: &mut Controls) {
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
        rules.regions = shapes.swap_remove(chosen);
    }
    let (mut diagonals, mut windows) = (rules.has(DIAGONALS), rules.has(WINDOWS));
    let can_have_windows = rules.can_have(WINDOWS);
    switches(
        ui,
        [("Diagonals", &mut diagonals, true), ("Windows", &mut windows, can_have_windows)],
    );
    let rules = rules.switched(DIAGONALS, diagonals).switched(WINDOWS, windows);
    if rules != *before {
        controls.send(FormAction::Set(rules));
    }
}
