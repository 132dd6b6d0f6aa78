//! The version and the credits.

use egui::Ui;

use crate::app::widgets::{aside, paragraph};

const CREDITS: [&str; 5] = [
    "Set in Inter, by Rasmus Andersson and the Inter Project Authors, under the SIL Open Font License.",
    "Classic puzzles are rated on the scale of Sudoku Explainer, by Nicolas Juillerat.",
    "The picture reader learnt in part from the Sudoku photos of Baptiste Wicht and Jean Hennebert, under CC BY 4.0.",
    "It learnt handwriting from the photos of Alex Kubiesa, under the MIT licence, and from MNIST, by Yann LeCun, Corinna Cortes and Christopher Burges, under CC BY-SA 3.0.",
    "The window is drawn with egui. The notices of every linked crate come with the package.",
];

pub fn draw(ui: &mut Ui) {
    ui.set_max_width(ui.available_width().min(560.0));
    paragraph(ui, concat!("Version ", env!("CARGO_PKG_VERSION")));
    paragraph(ui, concat!(env!("CARGO_PKG_DESCRIPTION"), "."));
    paragraph(
        ui,
        "It is free software, under the MIT or the Apache 2.0 licence, and never uses the network.",
    );
    ui.add_space(10.0);
    CREDITS.into_iter().for_each(|credit| drop(aside(ui, credit)));
}
