//! The key to the colours of a step's drawing: the discs round candidates, and a killer's sums.

use egui::{Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::app::widgets::board::colour;
use crate::app::widgets::palette;
use crate::app::widgets::theme::regular;
use crate::draw::{DARK, Disc, LIGHT};
use crate::logic::{Explanation, GroupKind, Role};

const RADIUS: f32 = 6.0;

#[derive(Clone, Copy, PartialEq)]
enum Swatch {
    Disc(Disc),
    Outline(GroupKind),
}

/// The same while a chain is stepped through, so that the lines under it hold still.
fn entries(explanation: &Explanation) -> Vec<(Swatch, &'static str)> {
    let Explanation { highlights, lines, eliminations, technique, groups, .. } = explanation;
    let has = |role| highlights.iter().any(|it| it.role == role);
    let has_arrow = |makes_true| {
        lines.iter().flat_map(|line| &line.arrows).any(|arrow| arrow.makes_true == makes_true)
    };
    let outline =
        |kind, words| (groups.iter().any(|it| it.kind == kind), Swatch::Outline(kind), words);
    let disc = |is_drawn, role, words| (is_drawn, Swatch::Disc(Disc::Of(role)), words);
    let all = [
        outline(GroupKind::Cages, "cages counted"),
        outline(GroupKind::Placed, "digits counted"),
        outline(GroupKind::Hidden, "innies or outies"),
        disc(has(Role::Pattern), Role::Pattern, "the pattern"),
        disc(
            has(Role::Key),
            Role::Key,
            if technique.is_chain() { "the start" } else { "key digit" },
        ),
        disc(has(Role::True) || has_arrow(true), Role::True, "forced"),
        disc(has(Role::False) || has_arrow(false), Role::False, "blocked"),
        (!eliminations.is_empty(), Swatch::Disc(Disc::CrossedOut), "to cross out"),
    ];
    all.into_iter().filter(|it| it.0).map(|(_, swatch, words)| (swatch, words)).collect()
}

/// A pattern and what it crosses out need no key.
pub fn draw(ui: &mut Ui, explanation: &Explanation) {
    let entries = entries(explanation);
    if entries.len() > 2 || !explanation.groups.is_empty() {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(10.0, 2.0);
            entries.into_iter().for_each(|(swatch, words)| entry(ui, swatch, words));
        });
    }
}

fn entry(ui: &mut Ui, swatch: Swatch, words: &str) {
    let ink = palette(ui).soft_ink;
    let galley = ui.painter().layout_no_wrap(words.into(), regular(12.0), ink);
    let indent = vec2(2.0 * RADIUS + 5.0, 0.0);
    let (rect, response) = ui.allocate_exact_size(galley.size() + indent, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Label, true, words));
    let board = if ui.ctx().theme() == egui::Theme::Dark { &DARK } else { &LIGHT };
    let (painter, centre) = (ui.painter(), rect.left_center() + vec2(RADIUS, 0.0));
    let square = Rect::from_center_size(centre, Vec2::splat(1.8 * RADIUS));
    match swatch {
        Swatch::Disc(disc) => {
            let [fill, ring, _] = disc.colours(board).map(colour);
            let pen = Stroke::new(1.0, ring);
            painter.circle(centre, RADIUS, fill, pen);
            if disc == Disc::CrossedOut {
                painter.line_segment([square.left_bottom(), square.right_top()], pen);
            }
        }
        Swatch::Outline(kind) => {
            let pen = Stroke::new(2.0, colour(board.group_ink(kind)));
            painter.rect_stroke(square, 0.0, pen, StrokeKind::Inside);
        }
    }
    painter.galley(rect.min + indent, galley, ink);
}
