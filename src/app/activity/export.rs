//! The board as a picture: a PNG or SVG file, or on the clipboard.

use egui::{ColorImage, Ui};

use super::contract::{Activity, Context, Turn};
use crate::app::action::{Action, ActivityAction};
use crate::app::command::Command;
use crate::app::files::{Contents, SaveAction};
use crate::app::jobs::Kind;
use crate::app::notice::Notice;
use crate::app::outbox::Outbox;
use crate::app::widgets::{Button, Controls, choice, heading};
use crate::draw::{self, Scene, Style};

#[derive(Clone, Copy, PartialEq)]
struct Export {
    shows_work: bool,
}

enum ExportAction {
    FillIn(Export),
    Png,
    Svg,
    Copy,
}

impl ActivityAction for ExportAction {}

pub fn begin(_: Command, _: Context, _: &mut Outbox) -> Option<Box<dyn Activity>> {
    Some(Box::new(Export { shows_work: true }))
}

impl Activity for Export {
    fn command(&self) -> Command {
        Command::Export
    }

    fn receive(
        &mut self,
        action: Action,
        Context { session, files }: Context,
        out: &mut Outbox,
    ) -> Option<Action> {
        action.offer(|own| {
            if let ExportAction::FillIn(form) = own {
                return *self = form;
            }
            let mut scene = self.scene(session.scene(files.settings()));
            scene.style = Style { labels: false, ..scene.style };
            let save = |extension, bytes: Vec<u8>| {
                SaveAction::AskWhere(Contents::Bytes(extension, bytes.into())).into()
            };
            out.send(Turn::Close);
            out.start::<Action>(Kind::Render, move |job| {
                Ok(match own {
                    ExportAction::Png => save("png", draw::png(&scene)),
                    ExportAction::Svg => save("svg", draw::svg(&scene).into()),
                    _ => {
                        let image = draw::image(&scene);
                        let size = [image.width() as usize, image.height() as usize];
                        job.window.copy_image(ColorImage::from_rgba_unmultiplied(size, &image));
                        Notice::calm("Copied as a picture.").into()
                    }
                })
            });
        })
    }

    fn scene(&self, Scene { mut board, style, .. }: Scene) -> Scene {
        if !self.shows_work {
            board = board.edited(&crate::game::Edit::ClearAllButGivens);
        }
        Scene::new(board, style)
    }

    fn draw(&self, ui: &mut Ui, context: Context, controls: &mut Controls) {
        heading(ui, "Export a picture");
        let mut form = *self;
        choice(
            ui,
            "Of",
            &mut form.shows_work,
            &[("The board as shown", true), ("The clues alone", false)],
        );
        if form != *self {
            controls.send(ExportAction::FillIn(form));
        }
        ui.add_space(6.0);
        controls.row(
            ui,
            [
                (Button::new("Save PNG…"), ExportAction::Png.into()),
                (Button::new("Save SVG…"), ExportAction::Svg.into()),
            ],
        );
        controls.row(
            ui,
            [
                (
                    Button::new("Copy it").enabled(context.files.abilities().pastes_pictures),
                    ExportAction::Copy.into(),
                ),
                (Button::new("Cancel"), Turn::Close.into()),
            ],
        );
    }
}
