//! What the window is built from. None of it knows any part of the window.

pub mod board;
mod button;
mod controls;
mod layout;
mod list;
mod status;
mod text;
pub mod theme;

pub use button::{Button, Look, choice, feedback, segments};
pub use controls::{Controls, is_clicked};
pub use layout::{
    GAP, ROUNDING, card, columns, has_just_appeared, region, rows, scrolling, strip, two_parts,
    with_foot,
};
pub use list::{lines, row};
pub use status::{CORNER_ROOM, closing_cross, status_card};
pub use text::{
    announce, aside, badge, centred, cross_out, fitted, heading, paragraph, paragraph_height,
    title_field,
};
pub use theme::palette;
