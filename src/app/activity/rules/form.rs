//! The panel of Size and rules.

use egui::Ui;

use crate::app::action::PartAction;
use crate::app::activity::contract::Turn;
use crate::app::activity::recipe::choose_size;
use crate::app::command::Command;
use crate::app::keys::BoardKey;
use crate::app::session::Session;
use crate::app::widgets::{
    Button, Controls, GAP, Look, announce, aside, choice, columns, heading, paragraph, scrolling,
    status_card, strip, switches, with_foot,
};
use crate::app::words::counted;
use crate::rules::kinds::{CAGE, DIAGONALS, WINDOWS};
use crate::rules::{Regions, Rules};

const FIGURE_HEIGHT: f32 = 30.0;

/// What the keys and the pointer enter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Clues,
    Cages,
    Regions,
}

impl Brush {
    pub fn fitting(rules: &Rules) -> Self {
        match (rules.is_finished(), !rules.has(CAGE)) {
            (false, _) => Self::Regions,
            (_, false) => Self::Cages,
            _ => Self::Clues,
        }
    }
}

pub enum FormAction {
    Use(Brush),
    Set(Rules),
}

impl PartAction for FormAction {}

pub fn draw(ui: &mut Ui, brush: Brush, session: &Session, controls: &mut Controls) {
    // The figures stand at the foot, where no message moves them.
    let has_figures = brush == Brush::Cages;
    let (mut body, mut foot) = with_foot(
        ui,
        controls.row_height() + if has_figures { 2.0 * (FIGURE_HEIGHT + GAP) } else { 0.0 },
    );
    if has_figures {
        figures(&mut foot, controls);
    }
    scrolling(&mut body, (), |ui| {
        let choose = |ui: &mut Ui, controls: &mut Controls| {
            choose_rules(ui, session.board().rules(), controls)
        };
        let enter = |ui: &mut Ui, controls: &mut Controls| {
            choose_brush(ui, brush, session.board().rules(), controls);
            if !session.board().is_empty() {
                status_card(ui, &session.status(), |_| {}, |_| {});
            }
        };
        if controls.is_compact {
            ui.columns_const(|[left, right]| (choose(left, controls), enter(right, controls)));
        } else {
            heading(ui, "Size and rules");
            choose(ui, controls);
            enter(ui, controls);
        }
    });
    let undo = (controls.button_for(Command::Undo), Command::Undo.into());
    controls.row(&mut foot, [undo, (Button::new("Done").look(Look::Chosen), Turn::Close.into())]);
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

fn choose_brush(ui: &mut Ui, brush: Brush, rules: &Rules, controls: &mut Controls) {
    let mut brushes = vec![("Clues", Brush::Clues), ("Killer cages", Brush::Cages)];
    brushes.extend(rules.is_jigsaw().then_some(("Regions", Brush::Regions)));
    let mut chosen = brush;
    choice(ui, "On the board, enter", &mut chosen, &brushes);
    if chosen != brush {
        controls.send(FormAction::Use(chosen));
    }
    match brush {
        Brush::Clues => {}
        Brush::Regions => {
            aside(
                ui,
                "Drag over each region, or type each cell's region as a number. A drag from a painted cell adds to its region.",
            );
            controls.button(ui, Button::new("Unpaint the cell"), BoardKey::Delete);
        }
        Brush::Cages => {
            aside(
                ui,
                "Drag over a cage, or hold Shift with the arrows. Then type its sum, or 0 if it has none.",
            );
            announce(&paragraph(ui, totals(rules)));
        }
    }
}

fn figures(ui: &mut Ui, controls: &mut Controls) {
    let figure = |value: u8| (value.to_string(), BoardKey::Digit { value, layer: None });
    let top: Vec<_> = (1..=5).map(figure).chain([("Set".into(), BoardKey::Enter)]).collect();
    let bottom = (6..=9)
        .map(figure)
        .chain([("0".into(), BoardKey::Zero), ("Erase".into(), BoardKey::Delete)])
        .collect();
    for keys in [top, bottom] {
        for (rect, (text, key)) in columns(strip(ui, FIGURE_HEIGHT), keys.len(), 4.0).zip(keys) {
            controls.on_click(&Button::new(&text).at(ui, rect), key);
        }
    }
}

fn totals(rules: &Rules) -> String {
    let total: u32 = rules.cages().filter_map(|cage| cage.sum).map(u32::from).sum();
    let whole = rules.size.side() as u32 * u32::from(rules.size.house_total());
    match (rules.size.cells() - rules.caged_cells()).len() {
        0 if total == whole => format!("The sums total {total}, as they should."),
        0 if rules.cages().all(|cage| cage.sum.is_some()) => {
            format!("The sums total {total}, but should total {whole}.")
        }
        left => format!("The sums total {total} of {whole}, with {} to go.", counted(left, "cell")),
    }
}
