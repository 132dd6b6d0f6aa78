//! The questions that the forms share: a size, the rules, a level.

use egui::Ui;

use crate::app::widgets::{Button, Look, choice, columns, segments, strip};
use crate::app::words::{level_name, variant_label};
use crate::generate::{JIGSAW, Recipe, VARIANTS};
use crate::grid::Size;
use crate::logic::Level;
use crate::rules::Rules;

/// So many variants are always on show. The others unfold.
const COMMON: usize = 4;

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
    let (common, more) = VARIANTS.split_at(COMMON);
    let uses_more = more.iter().any(|variant| recipe.has(variant));
    let mut switches = |ui: &mut Ui, row: &[&str], across: usize| {
        for (rect, &variant) in columns(strip(ui, 30.0), across, 4.0).zip(row) {
            let is_on = recipe.has(variant) && recipe.can_have(variant);
            let is_free = recipe.can_have(variant) && (has_boxes || variant != JIGSAW);
            let name = variant_label(variant);
            let text = if is_on { format!("✓ {name}") } else { name.clone() };
            let button =
                Button { name: &name, ..Button::new(&text) }.chosen(is_on).enabled(is_free);
            *recipe = recipe.switched(variant, is_on ^ button.at(ui, rect).clicked());
        }
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        common.chunks(2).rev().for_each(|row| switches(ui, row, 2));
        let id = ui.scope_id().with("unfolded");
        if uses_more || ui.data(|data| data.get_temp(id)).unwrap_or(false) {
            ui.data_mut(|data| data.insert_temp(id, true));
            more.chunks(3).for_each(|row| switches(ui, row, 3));
        } else {
            let rect = strip(ui, 28.0);
            let unfolds =
                Button::new("Thermo, kropki and more…").look(Look::Quiet).at(ui, rect).clicked();
            ui.data_mut(|data| data.insert_temp(id, unfolds));
        }
    });
}
