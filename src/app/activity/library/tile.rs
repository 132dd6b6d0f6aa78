//! One puzzle on the page: its picture, name, level, date, progress and time.

use egui::{Label, Rect, RichText, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::app::action::{Action, ActivityAction};
use crate::app::files::naming;
use crate::app::widgets::theme::medium;
use crate::app::widgets::{
    Button, Controls, Look, ROUNDING, board, columns, feedback, has_just_appeared, palette,
    title_field,
};
use crate::game::{Board, RecordId, Summary};

pub const WORDS_HEIGHT: f32 = 84.0;
const MARGIN: f32 = 10.0;

#[derive(Clone)]
pub enum Asking {
    Name(RecordId, String),
    Forget(RecordId),
}

pub enum TileAction {
    GoOnWith(RecordId),
    Ask(Option<Asking>),
    Confirm,
}

impl ActivityAction for TileAction {}

pub fn draw(
    ui: &mut Ui,
    rect: Rect,
    (game, board): (&Summary, Option<&Board>),
    has_cursor: bool,
    asking: Option<&Asking>,
    controls: &mut Controls,
) {
    let (palette, id) = (palette(ui), &game.id);
    let inside = rect.shrink(MARGIN);
    let (picture, words) = inside.split_top_bottom_at_y(inside.top() + inside.width());
    let ui = &mut ui.new_child(
        egui::UiBuilder::new().id_salt(id).max_rect(words.with_min_y(words.top() + 6.0)),
    );
    let (name, kind, day) = (naming::name(game), naming::kind_and_level(game), naming::day(game));
    // A tile is too narrow for a name with the day in it, so that goes on the next line.
    let (first, second) = match naming::has_a_name(game) {
        true => (name, format!("{kind}  ·  {day}")),
        false => (kind, day[..1].to_uppercase() + &day[1..]),
    };
    let details = [second, naming::progress(game)];
    let tile = ui.interact(rect, ui.scope_id().with("tile"), Sense::CLICK);
    tile.widget_info(|| {
        WidgetInfo::selected(
            Role::Button,
            true,
            has_cursor,
            format!("{first}, {}", details.join(", ")),
        )
    });
    let edge = if has_cursor {
        Stroke::new(1.5, palette.accent)
    } else {
        Stroke::new(1.0, palette.control_edge)
    };
    ui.painter().rect(rect, ROUNDING, palette.control, edge, StrokeKind::Inside);
    feedback(ui, &tile, palette.accent);
    controls.on_click(&tile, TileAction::GoOnWith(id.clone()));
    board.into_iter().for_each(|board| board::thumbnail(ui, picture, board));

    ui.spacing_mut().item_spacing.y = 1.0;
    let ask = |question| Action::from(TileAction::Ask(question));
    let buttons = match asking {
        Some(Asking::Name(own, draft)) if own == id => {
            name_field(ui, id, draft.clone(), controls);
            [("Set the name", TileAction::Confirm.into()), ("Cancel", ask(None))]
        }
        Some(Asking::Forget(own)) if own == id => {
            ui.label(RichText::new("Forget it for good?").font(medium(13.5)).color(palette.bad));
            ui.label(RichText::new("No file of yours is touched.").size(12.5).weak());
            [("Forget it", TileAction::Confirm.into()), ("Keep", ask(None))]
        }
        _ => {
            ui.add(Label::new(RichText::new(first).font(medium(13.5))).truncate());
            details.into_iter().for_each(|line| {
                drop(ui.add(Label::new(RichText::new(line).size(12.5).weak()).truncate()))
            });
            if !has_cursor && !ui.rect_contains_pointer(rect) {
                return;
            }
            let title = game.title.to_string();
            [
                ("Rename", ask(Some(Asking::Name(id.clone(), title)))),
                ("Forget", ask(Some(Asking::Forget(id.clone())))),
            ]
        }
    };
    let foot = rect.shrink2(vec2(4.0, 4.0)).with_min_y(rect.bottom() - 30.0);
    for (place, (text, action)) in columns(foot, 2, 0.0).zip(buttons) {
        controls.on_click(
            &Button { size: 12.5, ..Button::new(text) }.look(Look::Quiet).at(ui, place),
            action,
        );
    }
}

fn name_field(ui: &mut Ui, id: &RecordId, mut draft: String, controls: &mut Controls) {
    let field = ui.add(title_field(&mut draft).hint_text("A name"));
    if has_just_appeared(ui, &format!("name of {id}")) {
        field.request_focus();
    }
    if field.changed() {
        controls.send(TileAction::Ask(Some(Asking::Name(id.clone(), draft))));
    }
    if field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
        controls.send(TileAction::Confirm);
    }
}
