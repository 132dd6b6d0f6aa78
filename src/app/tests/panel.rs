//! The panel holds still, and an empty board has a front door.

use std::collections::BTreeMap;

use egui::accesskit::Role;
use egui::{Pos2, Rect, vec2};
use egui_kittest::kittest::NodeT;

use super::*;

/// The names that one button goes by, as it steps in place.
const STAGES: [&[&str]; 4] = [
    &["Hint", "Show why", "Place it", "Cross out", "Show where", "Next step", "Take it out"],
    &["Fill in candidates", "Fill in single marks"],
    &["Clue", "Mine", "Digit", "Corner", "Centre", "Colour"],
    &["Enter clues", "Play"],
];

fn control_of(name: &str) -> &str {
    STAGES.iter().find(|names| names.contains(&name)).map_or(name, |names| names[0])
}

/// A window that is used by mouse, and checked after every click.
struct Watched {
    window: Window,
    /// Where each button from Hint onwards was first seen.
    places: BTreeMap<String, Rect>,
}

impl Watched {
    fn new(size: [f32; 2]) -> Self {
        let mut window = Window::new();
        window.harness.set_size(size.into());
        window.settle();
        let mut watched = Self { window, places: BTreeMap::new() };
        watched.check_places();
        watched
    }

    fn buttons(&self) -> Vec<(String, Rect)> {
        let roles = [Role::Button, Role::RadioButton, Role::Link];
        let nodes = roles.into_iter().flat_map(|role| self.window.harness.query_all_by_role(role));
        let named = nodes.filter_map(|node| Some((node.accesskit_node().label()?, node.rect())));
        named.filter(|(name, _)| !name.starts_with("Row ")).collect()
    }

    /// No button outside the card has moved, and none lies where another has been.
    fn check_places(&mut self) {
        let buttons = self.buttons();
        let solve = buttons.iter().find(|(name, _)| name == "Solve").expect("Solve is on show").1;
        let keys =
            Rect::from_min_max(solve.min - vec2(solve.width() + 7.0, 1.0), Pos2::new(1e4, 1e4));
        for (name, rect) in buttons {
            let control = control_of(&name);
            if keys.contains(rect.center()) || control == "Enter clues" {
                let key = if control == "Hint" { control } else { &name };
                assert_eq!(*self.places.entry(key.into()).or_insert(rect), rect, "{name} moved");
            }
            for (other, place) in &self.places {
                let is_taken = control_of(other) != control && place.shrink(1.0).intersects(rect);
                assert!(!is_taken, "{name} is where {other} was");
            }
        }
    }

    /// Clicks, and sees that a second click there would be on the same control or on none.
    fn click(&mut self, label: &str) {
        let place = self.window.harness.get_by_label(label).rect().center();
        self.window.click(label);
        self.check_places();
        for (name, _) in self.buttons().iter().filter(|(_, rect)| rect.contains(place)) {
            assert_eq!(control_of(name), control_of(label), "under the pointer after {label}");
        }
    }
}

#[test]
fn no_button_takes_anothers_place_from_an_empty_board_to_a_finished_game() {
    for size in [[1060.0, 760.0], [480.0, 600.0]] {
        let mut watched = Watched::new(size);
        ["New game", "Easy"].into_iter().for_each(|label| watched.click(label));
        let solution = watched.window.app().session.solution().unwrap();
        let cell = watched.window.board().open_cells().first().unwrap();
        watched.window.click_cell(cell.row() + 1, cell.column() + 1);
        watched.click(&(solution[cell].unwrap().get() % 9 + 1).to_string());
        let clicks = [
            "Check my work",
            "Show where",
            "Rewind",
            "Reveal cell",
            "Enter clues",
            "Play",
            "Hint",
            "Show why",
            "Place it",
            "Fill in candidates",
            "Corner",
            "Digit",
            "Solve",
            "Hide solution",
        ];
        clicks.into_iter().for_each(|label| watched.click(label));
        let app = watched.window.harness.state_mut().as_mut().unwrap();
        let last_two = app.session.board().open_cells().iter().take(2).collect();
        app.outbox.send(crate::game::Edit::Adopt(solution.without(last_two), Vec::new()));
        watched.window.settle();
        while !watched.window.board().is_complete() {
            let activity = watched.window.app().activities.current();
            watched.click(activity.and_then(|it| it.hint_label()).unwrap_or("Hint"));
        }
        ["Another like it", "Undo"].into_iter().for_each(|label| watched.click(label));
        assert!(watched.window.board().is_finished_by_player());
    }
}

#[test]
fn the_first_screen_has_few_controls_and_names_killer() {
    let watched = Watched::new([1060.0, 760.0]);
    let in_panel = watched.buttons().into_iter().filter(|(_, rect)| rect.top() > 34.0);
    assert_eq!(in_panel.count(), 22);
    watched.window.expect("Killer");
}

#[test]
fn a_nudge_leaves_the_pad_to_act_on_it() {
    let mut window = Window::playing();
    window.click("Hint");
    window.click_cell(1, 3);
    window.click("4");
    window.expect("Row 1, column 3, your 4");
}

#[test]
fn a_wrong_digit_has_the_card_to_itself() {
    let mut window = Window::playing();
    window.click_cell(1, 3);
    window.type_keys("1c");
    assert!(window.shows("One of your digits is wrong") && !window.shows("One solution"));
}

#[test]
fn play_on_an_empty_board_leads_to_the_levels_and_todays_puzzle_is_the_same_for_all() {
    let day = || chrono::Local::now().date_naive();
    let (began, [one, other]) = (
        day(),
        [(); 2].map(|()| {
            let mut window = Window::new();
            ["Play", "Today's puzzle"].into_iter().for_each(|label| window.click(label));
            window.expect("Medium");
            window.board()
        }),
    );
    assert!(one == other || day() != began);
}

#[test]
fn the_example_has_a_typo_to_find() {
    let mut window = Window::new();
    window.run(Command::Example);
    window.expect("Check these against the paper");
}

#[test]
fn a_long_note_is_shown_and_moves_no_button() {
    let mut watched = Watched::new([480.0, 600.0]);
    let note = "Normal rules apply.\\n".to_owned() + &"Have fun. ".repeat(300);
    watched.window.paste(&format!(r#"{{"givens": "{}", "note": "{note}"}}"#, classic()));
    watched.window.expect("Normal rules apply.");
    watched.check_places();
}

#[test]
fn an_empty_board_offers_the_game_to_continue() {
    let mut window = Window::playing();
    window.click_cell(1, 3);
    window.type_keys("4");
    window.press(CTRL, Key::N);
    let mut window = window.restart();
    window.harness.get_by_label_contains("Continue ").click();
    window.settle();
    window.expect("Row 1, column 3, your 4");
}
