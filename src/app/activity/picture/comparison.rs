//! The straightened picture beside the board, to check what was read.

use std::sync::Arc;

use egui::{TextureHandle, Ui, vec2};

use super::texture::texture;
use super::{cage_doubts, corners, doubts};
use crate::app::action::{Action, ActivityAction};
use crate::app::activity::contract::{Activity, Context, PadUse, Room, Turn};
use crate::app::activity::rules::CageEntry;
use crate::app::command::Command;
use crate::app::jobs::Kind;
use crate::app::notice::Notice;
use crate::app::outbox::Outbox;
use crate::app::session::SessionAction;
use crate::app::widgets::board::{self, Pointer};
use crate::app::widgets::{Button, Controls, GAP, Look, columns, strip};
use crate::draw::Scene;
use crate::game::{Mode, PictureNotes};
use crate::scan::Picture;

struct Comparison {
    notes: PictureNotes,
    loaded: Option<(Arc<Picture>, TextureHandle)>,
    cages: CageEntry,
}

enum ComparisonAction {
    Loaded(Option<(Arc<Picture>, TextureHandle)>),
    MoveCorners,
}

impl ActivityAction for ComparisonAction {}

pub fn begin(
    _: Command,
    Context { session, files }: Context,
    out: &mut Outbox,
) -> Option<Box<dyn Activity>> {
    let (notes, pictures) = (session.workspace().document().picture?, files.pictures().clone());
    out.start(Kind::Activity, move |job| {
        let images = pictures.get(notes.number);
        Ok(ComparisonAction::Loaded(images.map(|it| (it.picture, texture(&it.straightened, job)))))
    });
    doubts::begin(session, out);
    Some(Box::new(Comparison { notes, loaded: None, cages: CageEntry::default() }))
}

impl Activity for Comparison {
    fn command(&self) -> Command {
        Command::ShowPicture
    }

    fn room(&self) -> Room {
        Room::BesideBoard
    }

    fn lets_edit(&self) -> bool {
        true
    }

    fn holds(&self, Context { session, .. }: Context) -> bool {
        session.workspace().document().picture.is_some_and(|it| it.number == self.notes.number)
            && session.board().size() == self.notes.digits.size()
    }

    fn receive(&mut self, action: Action, context: Context, out: &mut Outbox) -> Option<Action> {
        let action = match context.session.doubtful_cages().is_empty() {
            true => doubts::receive(action, context.session, out),
            false => cage_doubts::receive(&mut self.cages, action, context.session, out),
        };
        action?.offer(|own| match (own, &self.loaded) {
            (ComparisonAction::Loaded(None), _) => {
                out.send(Turn::Close);
                out.tell(Notice::doubt("The picture that this was read from is no longer stored."));
            }
            (ComparisonAction::Loaded(loaded), _) => self.loaded = loaded,
            (ComparisonAction::MoveCorners, Some((picture, _))) => {
                corners::show(picture.clone(), None, self.notes.corners, out)
            }
            (ComparisonAction::MoveCorners, None) => {}
        })
    }

    fn draw_stage(&self, ui: &mut Ui, scene: &Scene, controls: &mut Controls) {
        let room = ui.max_rect();
        let (photo, own) = match room.width() > room.height() {
            true => {
                let spare = (room.width() - 2.0 * (room.height() + 12.0)).max(0.0);
                room.shrink2(vec2(spare / 2.0, 0.0)).split_left_right_at_fraction(0.5)
            }
            false => room.split_top_bottom_at_fraction(0.5),
        };
        if let Some((_, straightened)) = &self.loaded {
            let events = board::photo(
                ui,
                photo.shrink2(vec2(3.0, 0.0)),
                scene,
                straightened.id(),
                !ui.ctx().any_popup_open(),
            );
            // A click on the picture is the start of a correction.
            if events.iter().any(|event| matches!(event, Pointer::Pressed(..))) {
                controls.send(SessionAction::Enter(Mode::EnterClues));
            }
            events.into_iter().for_each(|event| controls.send(event));
        }
        controls.board(ui, own.shrink2(vec2(3.0, 0.0)), scene);
    }

    fn has_message(&self, Context { session, .. }: Context) -> bool {
        !session.doubtful_cages().is_empty()
            || !session.doubtful_cells().is_empty() && !session.blames_a_rule()
    }

    fn scene(&self, own: Scene) -> Scene {
        Scene { new_cage: self.cages.on_show(&own).filter(|_| self.cages.has_begun()), ..own }
    }

    fn pad_use(&self, Context { session, .. }: Context) -> PadUse {
        let takes_sums =
            !session.doubtful_cages().is_empty() && session.workspace().mode() == Mode::EnterClues;
        if takes_sums { PadUse::Figures("Set the sum") } else { PadUse::Digits }
    }

    fn draw(&self, ui: &mut Ui, Context { session, .. }: Context, controls: &mut Controls) {
        let picture = self.loaded.as_ref().map(|(_, texture)| texture.id());
        match session.doubtful_cages().is_empty() {
            true => doubts::draw(ui, picture, session, controls),
            false => cage_doubts::draw(ui, picture, session, controls),
        }
    }

    fn draw_toolbar(&self, ui: &mut Ui, _: Context, controls: &mut Controls) {
        let links: [(_, Action); 2] = [
            ("Move the corners", ComparisonAction::MoveCorners.into()),
            ("Hide the picture", Turn::Close.into()),
        ];
        let row = strip(ui, controls.card_row_height());
        for (rect, (text, action)) in columns(row, 2, GAP).zip(links) {
            controls.on_click(&Button::new(text).look(Look::Quiet).at(ui, rect), action);
        }
    }
}
