//! The questions that the forms share: a size, the rules, a level.

use egui::Ui;

use crate::app::widgets::{choice, segments, strip, switches};
use crate::app::words::level_name;
use crate::generate::{JIGSAW, Recipe};
use crate::grid::Size;
use crate::logic::Level;
use crate::rules::Rules;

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
    let has_boxes = !Rules::plain(recipe.size).is_jigsaw();
    *recipe = recipe.switched(JIGSAW, !has_boxes || (recipe.has(JIGSAW) && had_boxes));
    for row in [
        [("Killer", "killer"), ("Jigsaw", JIGSAW)],
        [("Diagonals", "diagonal"), ("Windows", "windoku")],
    ] {
        let is_free = row.map(|(_, name)| recipe.can_have(name) && (has_boxes || name != JIGSAW));
        let [mut left, mut right] = row.map(|(_, name)| recipe.has(name) && recipe.can_have(name));
        switches(ui, [(row[0].0, &mut left, is_free[0]), (row[1].0, &mut right, is_free[1])]);
        *recipe = recipe.switched(row[0].1, left).switched(row[1].1, right);
    }
}
