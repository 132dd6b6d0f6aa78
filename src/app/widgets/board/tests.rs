use egui::epaint::{self, ClippedShape};
use egui::{Event, Modifiers, PointerButton, pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use itertools::Itertools;

use super::*;
use crate::draw::Shape;
use crate::draw::tests::main_states;
use crate::grid::Cell;
use crate::testing::cell;

/// Room for nine cells of 50 points, the first at (1, 1).
const ROOM: Rect = Rect::from_min_max(Pos2::ZERO, pos2(452.0, 452.0));

/// A window with nothing but the board. Its state is the scene, and what the pointer has done.
fn window() -> Harness<'static, (Scene, Vec<Pointer>)> {
    let builder = Harness::builder().with_theme(egui::Theme::Light).with_step_dt(0.01);
    let board = |ui: &mut Ui, (scene, events): &mut (Scene, Vec<Pointer>)| {
        if ui.fonts(|fonts| fonts.families().len()) > 2 {
            events.extend(show(ui, ROOM, scene, true));
        }
    };
    let mut window = builder.build_ui_state(board, Default::default());
    crate::app::widgets::theme::install(&window.ctx);
    window.run();
    window
}

fn centre(cell: Cell) -> Pos2 {
    pos2(cell.column() as f32, cell.row() as f32) * 50.0 + Vec2::splat(26.0)
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

/// The cells of a drag that takes a single frame.
fn dragged(from: Pos2, to: Pos2) -> Vec<Cell> {
    let mut window = window();
    window.input_mut().events =
        vec![button(from, true), Event::PointerMoved(to), button(to, false)];
    window.step();
    let [Pointer::Pressed(first, _), ref rest @ .., Pointer::Released] = window.state().1[..]
    else {
        panic!("{:?}", window.state().1);
    };
    let cell_of =
        |event: &Pointer| if let Pointer::Dragged(cell) = *event { cell } else { panic!() };
    [first].into_iter().chain(rest.iter().map(cell_of)).collect()
}

#[test]
fn the_window_paints_every_shape_of_the_main_states() {
    let mut window = window();
    for (name, scene) in main_states() {
        let metrics = draw::Metrics::fit(&scene, kurbo::Rect::new(0.0, 0.0, 452.0, 452.0), 1.0);
        let shapes = draw::shapes(&scene, &metrics, &draw::LIGHT);
        window.state_mut().0 = scene;
        window.run();
        let painted = window.output().shapes.iter().tail(shapes.len());
        for (shape, ClippedShape { shape: painted, .. }) in shapes.iter().zip_eq(painted) {
            let wanted = kurbo::Shape::bounding_box(&shape.outline()).center();
            let centre = painted.visual_bounding_rect().center();
            let miss = centre.distance(pos2(wanted.x as f32, wanted.y as f32));
            assert!(miss < 3.5, "{name}: {shape:?} is at {centre}");
            match (shape, painted) {
                (Shape::Text { text, .. }, epaint::Shape::Text(painted)) => {
                    assert_eq!(painted.galley.text(), text);
                    assert_eq!(painted.fallback_color, colour(shape.colour()));
                }
                (Shape::Text { .. }, _) => panic!("{name}: {shape:?} is no text"),
                (_, epaint::Shape::Mesh(mesh)) => {
                    assert_eq!(mesh.vertices[0].color, colour(shape.colour()))
                }
                _ => {}
            }
        }
    }
}

#[test]
fn a_fast_drag_leaves_no_gaps() {
    let row = (1..=9).map(|column| cell(2, column)).collect_vec();
    assert_eq!(dragged(centre(cell(2, 1)), centre(cell(2, 9))), row);
    let near_the_line = Vec2::new(0.0, 23.0);
    assert_eq!(
        dragged(centre(cell(2, 1)) + near_the_line, centre(cell(2, 9)) + near_the_line),
        row
    );
}

#[test]
fn a_diagonal_drag_slips_between_corners() {
    let (from, to) = (centre(cell(1, 1)) + Vec2::new(4.0, 0.0), centre(cell(4, 4)));
    assert_eq!(dragged(from, to), [1, 2, 3, 4].map(|line| cell(line, line)));
}

#[test]
fn two_quick_clicks_on_one_cell_are_a_double_click() {
    let mut window = window();
    for pressed in [true, false, true, false] {
        window.input_mut().events.push(button(centre(cell(3, 5)), pressed));
        window.step();
    }
    let pressed = Pointer::Pressed(cell(3, 5), Modifiers::NONE);
    let double = Pointer::DoubleClicked(cell(3, 5));
    assert_eq!(window.state().1, [pressed, Pointer::Released, pressed, Pointer::Released, double]);
}

#[test]
fn a_screen_reader_hears_cages_and_regions() {
    let mut window = window();
    for (state, label) in [
        ("killer", "Row 1, column 1, your 5, cage of 2 with sum 3, the falling diagonal, clash"),
        ("half-painted", "Row 2, column 2, clue 1, region 1"),
        ("largest-numbers", "Row 1, column 3, clue 16"),
    ] {
        window.state_mut().0 = main_states().into_iter().find(|it| it.0 == state).unwrap().1;
        window.run();
        window.get_by_label(label);
    }
}
