//! The questions that the forms share: a size, the rules, a level.

use egui::Ui;

use crate::app::widgets::{choice, segments, strip, switches};
use crate::app::words::level_name;
use crate::generate::Recipe;
use crate::grid::Size;
use crate::logic::Level;
use crate::rules::Rules;
use crate::rules::kinds::WINDOWS;

pub fn choose_size(ui: &mut Ui, size: &mut Size) {
    let sizes: Vec<_> = Size::all().map(|it| (it.side().to_string(), it)).collect();
    let (small, large) = sizes.split_at(sizes.len() / 2);
    choice(ui, "Size", size, small);
    ui.add_space(-3.0);
    let rect = strip(ui, 32.0);
    *size = segments(ui, rect, large, *size).unwrap_or(*size);
}

pub fn choose_level(ui: &mut Ui, question: &str, level: &mut Level) {
    choice(ui, question, level, &Level::ALL.map(|level| (level_name(level), level)));
}

pub fn choose_recipe(ui: &mut Ui, recipe: &mut Recipe) {
    let had_boxes = !Rules::plain(recipe.size).is_jigsaw();
    choose_size(ui, &mut recipe.size);
    let plain = Rules::plain(recipe.size);
    recipe.jigsaw = plain.is_jigsaw() || (recipe.jigsaw && had_boxes);
    recipe.windows &= plain.can_have(WINDOWS);
    switches(
        ui,
        [("Killer", &mut recipe.killer, true), ("Jigsaw", &mut recipe.jigsaw, !plain.is_jigsaw())],
    );
    switches(
        ui,
        [
            ("Diagonals", &mut recipe.diagonals, true),
            ("Windows", &mut recipe.windows, plain.can_have(WINDOWS)),
        ],
    );
}
