//! The controls that move through Watch and through a walkthrough.

use egui::{ScrollArea, Ui, vec2};

use super::widgets::{Button, GAP, Look, aside, card, centred, line, scroll_to_row, strip};
use super::{View, theme};
use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::hint::Lesson;
use crate::app::jobs::Kind;
use crate::app::notice::{Tone, counted, grouped};
use crate::app::walkthrough::{WalkAction, Walkthrough};
use crate::app::watch::{SPEEDS, Watch, WatchAction};

impl View<'_> {
    pub(super) fn watch_controls(&mut self, ui: &mut Ui, watch: &Watch) {
        ui.add_space((ui.available_height() - 4.0 * self.row_height() - 3.0 * GAP).max(0.0));
        let is_skipping = self.app.jobs.any_running(&[Kind::Watch]);
        let control = |text, enabled: bool, action| {
            (Button::new(text).enabled(enabled && !watch.is_over()), Action::Watch(action))
        };
        let speed = format!("{} moves a second", grouped(SPEEDS[watch.speed].into()));
        let speed = if is_skipping { "Skipping to the end…".into() } else { speed };
        let rect = strip(ui, self.row_height());
        centred(
            ui.painter(),
            rect.center() + vec2(0.0, 4.0),
            speed,
            theme::regular(13.0),
            self.palette.soft_ink,
        );
        self.button_row(
            ui,
            [
                control("Slower", watch.speed > 0, WatchAction::Faster(-1)),
                control("Faster", watch.speed + 1 < SPEEDS.len(), WatchAction::Faster(1)),
            ],
        );
        self.button_row(
            ui,
            [
                control(
                    if watch.is_paused() && !is_skipping { "Go on" } else { "Pause" },
                    true,
                    WatchAction::TogglePause,
                ),
                control("One step", true, WatchAction::Step),
            ],
        );
        self.button_row(
            ui,
            [
                control("Skip to the end", !is_skipping, WatchAction::SkipToEnd),
                (Button::new("Stop"), Action::EndActivity),
            ],
        );
    }

    pub(super) fn walkthrough_step(&mut self, ui: &mut Ui, walkthrough: &Walkthrough) {
        let is_growing = self.app.jobs.any_running(&[Kind::Walkthrough]);
        let (number, count) = (walkthrough.current + 1, walkthrough.lessons.len());
        ui.horizontal(|ui| {
            aside(
                ui,
                match (count, walkthrough.is_whole, is_growing) {
                    (0, true, _) => "The clues fill the board, so there are no steps.".into(),
                    (0, ..) => "Looking for the first step…".into(),
                    (_, true, _) => format!("Step {number} of {count}"),
                    (_, _, true) => format!("Step {number} of {count} so far…"),
                    _ => format!("Step {number}. Stopped after {}.", counted(count, "step")),
                },
            );
            if is_growing {
                self.button(
                    ui,
                    self.button_for(Command::Cancel).look(Look::Quiet),
                    Command::Cancel,
                );
            }
        });
        if let Some(lesson) = walkthrough.lesson() {
            card(ui, Tone::Calm, |ui| self.reason(ui, lesson));
            self.chain(ui, lesson);
        }
    }

    pub(super) fn walkthrough_controls(&mut self, ui: &mut Ui, walkthrough: &Walkthrough) {
        const LINE: f32 = 26.0;
        let Walkthrough { lessons, current, .. } = walkthrough;
        if !self.is_compact {
            ui.separator();
            aside(ui, "All the steps, and how hard each is:");
        }
        let buttons = 2.0 * (self.row_height() + GAP);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let list = ScrollArea::vertical()
                .auto_shrink(false)
                .max_height(ui.available_height() - buttons);
            scroll_to_row(ui, list, *current, LINE).show_rows(
                ui,
                LINE,
                lessons.len(),
                |ui, rows| {
                    for index in rows {
                        let lesson = &lessons[index];
                        let response = line(
                            ui,
                            LINE,
                            &summary(index, lesson),
                            &lesson.rating.to_string(),
                            index == *current,
                        );
                        self.on_click(&response, Action::Walk(WalkAction::To(index)));
                    }
                },
            );
        });
        self.button_row(
            ui,
            [
                (Button::new("Previous").enabled(*current > 0), Action::Walk(WalkAction::By(-1))),
                (
                    Button::new("Next").enabled(current + 1 < lessons.len()),
                    Action::Walk(WalkAction::By(1)),
                ),
            ],
        );
        self.button_row(
            ui,
            [
                (
                    Button::new("Play from here").enabled(!lessons.is_empty()),
                    Action::Walk(WalkAction::GoOnFromHere),
                ),
                (Button::new("Close"), Action::EndActivity),
            ],
        );
    }
}

fn summary(index: usize, lesson: &Lesson) -> String {
    let explanation = &lesson.explanation;
    match explanation.placement {
        Some(placed) => format!("{})  {} in {}", index + 1, placed.digit, placed.cell.in_words()),
        None => format!("{})  {}", index + 1, explanation.technique.name()),
    }
}
