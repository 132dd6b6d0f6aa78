//! The choice of a rule. The kinds are shelved by where they go, so only a few show at once.

use egui::{Align2, FocusDirection, Key, Rect, Response, Ui, vec2};

use super::form::FormAction;
use crate::app::widgets::theme::medium;
use crate::app::widgets::{
    Button, Controls, board, columns, fitted, has_just_appeared, palette, segments, strip,
};
use crate::app::words::{capitalised, variant_label};
use crate::grid::{Cell, Size};
use crate::rules::{Argument, Kind, Place, Rule, Rules, kinds};

const SWATCH_WIDTH: f32 = 44.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Lines,
    Edges,
    Cells,
    Outside,
    Board,
}

impl Shelf {
    const ALL: [(&str, Self); 5] = [
        ("Lines", Self::Lines),
        ("Edges", Self::Edges),
        ("Cells", Self::Cells),
        ("Outside", Self::Outside),
        ("Board", Self::Board),
    ];

    pub fn of(kind: &Kind) -> Self {
        match kind.place {
            Place::Line => Self::Lines,
            Place::Edge | Place::Corner => Self::Edges,
            Place::Cell | Place::Area => Self::Cells,
            Place::Row | Place::Diagonal => Self::Outside,
            Place::Board => Self::Board,
        }
    }
}

/// A kind's name on a button.
pub fn label(kind: &Kind) -> String {
    match (kind.place, kind.argument) {
        (Place::Board, _) => variant_label(kind.variant),
        // Its noun tells only what the swatch shows.
        (Place::Cell, Argument::None) => capitalised(kind.key),
        _ => capitalised(kind.noun.trim_end_matches(" line").trim_end_matches(" sign")),
    }
}

/// A small one, to show and to describe. It need not be well formed.
pub fn sample(kind: &'static Kind, size: Size) -> Rule {
    let pair = vec![Cell::at(0, 0), Cell::at(0, 1)];
    let cells = kind.place.all(size).into_iter().next().unwrap_or(pair);
    let mut rule = Rule::new(kind, cells);
    match kind.argument {
        Argument::Number(_) => rule.number = Some(12),
        Argument::OptionalNumber(_) if kind.place == Place::Area => rule.number = Some(7),
        Argument::Digits => rule.digits = size.digits().iter().take(2).collect(),
        Argument::Cells(_) => rule.others = vec![rule.cells.remove(0)],
        Argument::OptionalNumber(_) | Argument::None => {}
    }
    rule
}

pub fn draw(ui: &mut Ui, shelf: Shelf, rules: &Rules, controls: &mut Controls) {
    let height = controls.card_row_height();
    let tabs = strip(ui, height);
    if let Some(chosen) = segments(ui, tabs, &Shelf::ALL, shelf) {
        controls.send(FormAction::Browse(chosen));
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    let kinds: Vec<_> = kinds::ALL.iter().copied().filter(|&it| Shelf::of(it) == shelf).collect();
    let tile_height = if shelf == Shelf::Board { height - 3.0 } else { height + 4.0 };
    let mut tiles = Vec::new();
    for pair in kinds.chunks(2) {
        for (rect, &kind) in columns(strip(ui, tile_height), 2, 4.0).zip(pair) {
            let rule = sample(kind, rules.size);
            let response = tile(ui, rect, &rule, rules);
            let action = match kind.place {
                Place::Board => FormAction::Set(rules.clone().switched(kind, !rules.has(kind))),
                _ => FormAction::Draw(kind),
            };
            controls.on_click(&response, action);
            let sentence = (kind.sentence)(&rule, rules.size);
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(&*sentence));
            tiles.push(response.on_hover_text(sentence));
        }
    }
    follow_arrows(ui, shelf, &tiles, controls);
}

/// The arrows go from tile to tile, and past either side to the next shelf. egui's own choice of
/// the nearest control would often be a tab.
fn follow_arrows(ui: &Ui, shelf: Shelf, tiles: &[Response], controls: &mut Controls) {
    let shelf_at = |by: usize| Shelf::ALL[(shelf as usize + by) % Shelf::ALL.len()];
    if has_just_appeared(ui, shelf_at(0).0) {
        return tiles.iter().take(1).for_each(Response::request_focus);
    }
    let steps =
        [(Key::ArrowLeft, -1), (Key::ArrowRight, 1), (Key::ArrowUp, -2), (Key::ArrowDown, 2)];
    let step = steps.into_iter().find(|&(key, _)| ui.input(|input| input.key_pressed(key)));
    let (Some(from), Some((_, step))) = (tiles.iter().position(Response::has_focus), step) else {
        return;
    };
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    let onwards = (1..).map_while(|count| tiles.get(from.checked_add_signed(count * step)?));
    match (step, from % 2, { onwards }.find(|tile| tile.sense.is_focusable())) {
        (-1, 0, _) => controls.send(FormAction::Browse(shelf_at(Shelf::ALL.len() - 1).1)),
        (1, 1, _) | (1, _, None) => controls.send(FormAction::Browse(shelf_at(1).1)),
        (.., next) => next.into_iter().for_each(Response::request_focus),
    }
}

/// It is lit if the puzzle has the rule.
fn tile(ui: &Ui, rect: Rect, sample: &Rule, rules: &Rules) -> Response {
    let (kind, name) = (sample.kind, label(sample.kind));
    let (is_used, enabled) = (rules.has(kind), rules.can_have(kind));
    let button = Button::new(&name).chosen(is_used).enabled(enabled);
    if kind.place == Place::Board {
        let text = if is_used { format!("✓ {name}") } else { name.clone() };
        return Button { text: &text, ..button }.at(ui, rect);
    }
    if rect.width() < 2.6 * SWATCH_WIDTH {
        return button.at(ui, rect);
    }
    let response = Button { text: "", ..button }.at(ui, rect);
    let (swatch, words) = rect.split_left_right_at_x(rect.left() + SWATCH_WIDTH);
    board::swatch(ui, swatch.translate(vec2(2.0, 0.0)), sample);
    let (palette, font) =
        (palette(ui), fitted(ui.painter(), &name, medium(13.0), words.width() - 9.0));
    let ink = if is_used { palette.accent } else { palette.ink };
    let ink = ink.gamma_multiply(if enabled { 1.0 } else { 0.45 });
    ui.painter().text(words.left_center() + vec2(5.0, 0.0), Align2::LEFT_CENTER, &name, font, ink);
    response
}
