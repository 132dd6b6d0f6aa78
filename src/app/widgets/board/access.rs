//! Each cell as a widget of its own, for the keyboard's focus and for screen readers.

use egui::{Id, Key, Modifiers, Role, Sense, WidgetInfo, accesskit};
use itertools::Itertools;

use super::paint::Canvas;
use super::pointer::Pointer;
use crate::draw::Scene;
use crate::game::COLOURS;
use crate::grid::{Cell, CellSet, DigitSet, MOST_CELLS};
use crate::rules::kinds::CAGE;
use crate::rules::{Place, Rule, Rules};

fn id_of(cell: Cell) -> Id {
    Id::unique(("cell", cell.index()))
}

pub fn is_cell(id: Id) -> bool {
    (0..MOST_CELLS).any(|index| id_of(Cell::from_index(index)) == id)
}

/// Adds the widgets, and returns a screen reader's clicks.
pub fn cells(canvas: &Canvas, scene: &Scene, is_reachable: bool) -> Vec<Pointer> {
    let (ui, clashing) = (canvas.ui, scene.clashing_cells());
    let cursor = scene.cursor.filter(|_| is_reachable);
    let mut events = Vec::new();
    for cell in canvas.metrics.size.in_reading_order() {
        // Only the cursor's cell takes the focus, which makes the board one Tab stop.
        let focusable = if Some(cell) == cursor { Sense::FOCUSABLE } else { Sense::empty() };
        let (id, rect) = (id_of(cell), canvas.rect(canvas.metrics.rect(cell)));
        ui.interact(rect, id, Sense::CLICK | Sense::DRAG | focusable).widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, description(scene, cell, clashing))
        });
        let is_selected = scene.selection.contains(cell);
        ui.ctx().accesskit_node_builder(id, |node| node.set_selected(is_selected));
        if ui.input(|input| input.has_accesskit_action_request(id, accesskit::Action::Click)) {
            events.extend([Pointer::Pressed(cell, Modifiers::NONE), Pointer::Released]);
        }
    }
    if let Some(cursor) = cursor
        && ui.memory(|memory| memory.focused().is_none())
        && !ui.input(|input| input.key_pressed(Key::Tab))
    {
        ui.memory_mut(|memory| memory.request_focus(id_of(cursor)));
    }
    events
}

/// What a screen reader says: "Row 3, column 5, clue 7".
fn description(scene: &Scene, cell: Cell, clashing: CellSet) -> String {
    let (board, name) = (&scene.board, |digit| scene.style.name_of(digit));
    let layers = [board.givens[cell], board.revealed[cell], board.entries[cell]];
    let mut parts = vec![cell.as_heading()];
    parts.push(match layers.map(|digit| digit.map(name)) {
        [Some(digit), ..] => format!("clue {digit}"),
        [_, Some(digit), Some(own)] if own != digit => {
            format!("solver's {digit} in place of your {own}")
        }
        [_, Some(digit), _] => format!("solver's {digit}"),
        [.., Some(digit)] => format!("your {digit}"),
        _ => "empty".into(),
    });
    let list = |what: &str, digits: DigitSet| {
        let is_shown = !digits.is_empty() && layers == [None; 3];
        is_shown.then(|| format!("{what} {}", digits.iter().map(name).join(" ")))
    };
    parts.extend(list("corner marks", board.corner_marks[cell]));
    parts.extend(list("centre marks", board.centre_marks[cell]));
    let colours = board.colours[cell].iter().filter_map(|number| COLOURS.get(number.index()));
    parts.extend(colours.map(|(colour, _)| colour.to_string()));
    parts.extend(rules_in_words(scene, cell));
    let dead_end = scene.dead_end.into_iter().collect();
    let states = [
        (clashing, "clash"),
        (scene.mistakes, "wrong"),
        (dead_end, "dead end"),
        (scene.doubtful, "suspect ?"),
    ];
    parts.extend(states.iter().filter(|(cells, _)| cells.contains(cell)).map(|it| it.1.to_owned()));
    let suspects = scene.suspects.iter().filter(|(cells, _)| cells.contains(cell));
    parts.extend(suspects.map(|(_, letter)| format!("suspect {letter}")));
    let letters = scene.diagram.iter().flat_map(|diagram| &diagram.explanation.letters);
    parts.extend(letters.filter(|(it, _)| *it == cell).map(|(_, letter)| format!("cell {letter}")));
    parts.join(", ")
}

/// What a row and a column do not tell.
fn rules_in_words(scene: &Scene, cell: Cell) -> impl Iterator<Item = String> {
    let geometry = &scene.board.geometry;
    let region = geometry.rules().is_jigsaw().then(|| {
        let regions = geometry.rules().region_cells();
        let region = regions.iter().position(|cells| cells.contains(cell));
        region.map_or("no region".into(), |index| format!("region {}", index + 1))
    });
    let cage = geometry.rules().cage_of(cell).map(|cage| match cage.sum {
        Some(sum) => format!("cage of {} with sum {sum}", cage.cells.len()),
        None => format!("cage of {}", cage.cells.len()),
    });
    let others = geometry.rules().list().iter().filter(|rule| rule.kind != CAGE);
    let others = others.flat_map(move |rule| rule_in_words(rule, cell, geometry.rules()));
    region.into_iter().chain(cage).chain(others)
}

/// "thermometer cell 1 of 4 (the bulb)", "white dot with row 2, column 3".
fn rule_in_words(rule: &Rule, cell: Cell, rules: &Rules) -> Vec<String> {
    let (kind, count) = (rule.kind, rule.cells.len());
    if kind.place == Place::Board && !(kind.figures)(rule, rules.size).is_empty() {
        let houses = (kind.lower)(rule, rules).into_iter().map(|it| it.cells());
        let own = houses.filter(|cells| cells.contains(cell));
        return own.map(|cells| (kind.name)(rule, cells, rules.size)).collect();
    } else if !rule.area().contains(cell) {
        return Vec::new();
    }
    let place = rule.cells.iter().position(|&it| it == cell);
    let mut words = vec![kind.noun.to_owned()];
    words.extend(rule.number.map(|number| format!("with {} {number}", kind.argument.key())));
    words.extend(rule.digits.iter().map(|digit| digit.get().to_string()));
    words.extend(match (kind.place, place) {
        (Place::Edge, Some(place)) => {
            let way = if kind.is_directed { ["to", "from"][place] } else { "with" };
            Some(format!("{way} {}", rule.cells[1 - place].in_words()))
        }
        (Place::Line, Some(place)) => Some(format!("cell {} of {count}", place + 1)),
        (Place::Line, None) => Some(format!("to {}", rule.cells[count - 1].in_words())),
        (Place::Row | Place::Diagonal, _) => {
            let [first, last] = [0, count - 1].map(|end| rule.cells[end].in_words());
            Some(format!("from {first} to {last}"))
        }
        (Place::Corner, Some(_)) => {
            let first = rule.area().in_reading_order().next().unwrap_or(cell);
            let down = if first.row() == cell.row() { "bottom" } else { "top" };
            let across = if first.column() == cell.column() { "right" } else { "left" };
            Some(format!("at the {down} {across}"))
        }
        _ => {
            let pairs = rule.cells.iter().zip(&rule.others).flat_map(|(a, b)| [(a, b), (b, a)]);
            { pairs }.find(|it| *it.0 == cell).map(|it| format!("of {}", it.1.in_words()))
        }
    });
    words.extend((kind.part)(rule, cell).map(|part| format!("({part})")));
    vec![words.join(" ")]
}
