//! One puzzle on the page: its picture, name, level, date, progress and time.

use std::time::SystemTime;

use chrono::{DateTime, Datelike, Local};
use egui::{Label, Rect, RichText, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use itertools::Itertools;

use crate::app::action::{Action, PartAction};
use crate::app::widgets::theme::medium;
use crate::app::widgets::{
    Button, Controls, Look, ROUNDING, board, columns, feedback, has_just_appeared, palette,
    title_field,
};
use crate::app::words::{clock_face, counted, level_name, one_line, variant_name};
use crate::game::{DocumentId, Mode, Record};

pub const WORDS_HEIGHT: f32 = 84.0;
const MARGIN: f32 = 10.0;

#[derive(Clone)]
pub enum Asking {
    Name(DocumentId, String),
    Forget(DocumentId),
}

pub enum TileAction {
    GoOnWith(DocumentId),
    Ask(Option<Asking>),
    Confirm,
}

impl PartAction for TileAction {}

pub fn draw(
    ui: &mut Ui,
    rect: Rect,
    record: &Record,
    has_cursor: bool,
    asking: Option<&Asking>,
    controls: &mut Controls,
) {
    let (palette, id) = (palette(ui), record.id());
    let inside = rect.shrink(MARGIN);
    let (picture, words) = inside.split_top_bottom_at_y(inside.top() + inside.width());
    let ui = &mut ui.new_child(
        egui::UiBuilder::new().id_salt(id.0).max_rect(words.with_min_y(words.top() + 6.0)),
    );
    let (name, details) = (name(record), details(record));
    let tile = ui.interact(rect, ui.scope_id().with("tile"), Sense::CLICK);
    tile.widget_info(|| {
        WidgetInfo::selected(
            Role::Button,
            true,
            has_cursor,
            format!("{name}, {}", details.join(", ")),
        )
    });
    let edge = if has_cursor {
        Stroke::new(1.5, palette.accent)
    } else {
        Stroke::new(1.0, palette.control_edge)
    };
    ui.painter().rect(rect, ROUNDING, palette.control, edge, StrokeKind::Inside);
    feedback(ui, &tile, palette.accent);
    controls.on_click(&tile, TileAction::GoOnWith(id));
    board::thumbnail(ui, picture, record.board());

    ui.spacing_mut().item_spacing.y = 1.0;
    let ask = |question| Action::from(TileAction::Ask(question));
    let buttons = match asking {
        Some(Asking::Name(own, draft)) if *own == id => {
            name_field(ui, id, draft.clone(), controls);
            [("Set the name", TileAction::Confirm.into()), ("Cancel", ask(None))]
        }
        Some(Asking::Forget(own)) if *own == id => {
            ui.label(RichText::new("Forget it for good?").font(medium(13.5)).color(palette.bad));
            ui.label(RichText::new("No file of yours is touched.").size(12.5).weak());
            [("Forget it", TileAction::Confirm.into()), ("Keep", ask(None))]
        }
        _ => {
            ui.add(Label::new(RichText::new(name).font(medium(13.5))).truncate());
            details.into_iter().for_each(|line| {
                drop(ui.add(Label::new(RichText::new(line).size(12.5).weak()).truncate()))
            });
            if !has_cursor && !ui.rect_contains_pointer(rect) {
                return;
            }
            let title = record.board().title.to_string();
            [
                ("Rename", ask(Some(Asking::Name(id, title)))),
                ("Forget", ask(Some(Asking::Forget(id)))),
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

fn name_field(ui: &mut Ui, id: DocumentId, mut draft: String, controls: &mut Controls) {
    let field = ui.add(title_field(&mut draft).hint_text("A name"));
    if has_just_appeared(ui, &format!("name of {}", id.0)) {
        field.request_focus();
    }
    if field.changed() {
        controls.send(TileAction::Ask(Some(Asking::Name(id, draft))));
    }
    if field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
        controls.send(TileAction::Confirm);
    }
}

fn name(record: &Record) -> String {
    let variant = variant_name(record.board().rules());
    let kind = if variant.is_empty() { "Sudoku".into() } else { format!("Sudoku, {variant}") };
    one_line(&record.name().unwrap_or(kind))
}

/// "Hard · 26 Dec" and "40% done · 4:07".
fn details(record: &Record) -> [String; 2] {
    let (board, document) = (record.board(), &record.document);
    let (to_fill, open) = (board.givens.blanks().len(), board.open_cells().len());
    let progress = match to_fill - open {
        _ if board.is_finished_by_player() => "Finished".into(),
        _ if board.is_complete() => "Solved".into(),
        0 if record.state.mode == Mode::EnterClues && !board.givens.is_empty() => {
            counted(board.givens.filled().len(), "clue")
        }
        0 if board.has_work() => "Begun".into(),
        0 => "Not begun".into(),
        filled => format!("{}% done", (100 * filled / to_fill).clamp(1, 99)),
    };
    let level = document.level.map(|level| level_name(level).to_owned());
    let time = (document.played.as_secs() > 0).then(|| clock_face(document.played));
    [[level, Some(date(record.changed))], [Some(progress), time]]
        .map(|parts| parts.iter().flatten().join("  ·  "))
}

fn date(time: SystemTime) -> String {
    let seconds = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
    let time =
        DateTime::from_timestamp(seconds as i64, 0).unwrap_or_default().with_timezone(&Local);
    let today = Local::now().date_naive();
    match (today - time.date_naive()).num_days() {
        0 => "Today".into(),
        1 => "Yesterday".into(),
        _ if time.year() == today.year() => time.format("%-d %b").to_string(),
        _ => time.format("%-d %b %Y").to_string(),
    }
}
