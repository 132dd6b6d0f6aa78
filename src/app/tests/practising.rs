use super::*;
use crate::app::course::RUN;
use crate::logic::{Candidate, Technique};

impl Window {
    fn answer(&mut self, Candidate { cell, digit }: Candidate) {
        self.click_cell(cell.row() + 1, cell.column() + 1);
        self.type_keys(&digit.to_string());
    }

    fn solution_on_show(&self) -> crate::grid::SizedGrid {
        let (puzzle, cancel) = (self.app().scene().board.puzzle(), Default::default());
        crate::solve::judge(&puzzle, &cancel).unwrap().unique().unwrap()
    }

    /// The digit of a cell that is the last in its row, column or box.
    fn last_cell(&self) -> Candidate {
        let board = self.app().scene().board;
        let mut houses = board.geometry.houses().iter().map(|it| board.geometry.cells(it));
        let cell = houses.find_map(|cells| (cells & board.open_cells()).single()).unwrap();
        Candidate::new(cell, self.solution_on_show()[cell].unwrap())
    }
}

#[test]
fn three_right_answers_master_a_technique_and_the_course_remembers() {
    let mut window = Window::new();
    window.run(Command::Techniques);
    window.expect("Up next  ·  First steps: 0 of 3 mastered");
    window.click("Practise this");
    window.expect("Find the last cell");
    for run in 0..RUN {
        window.expect(&format!("Drill {}  ·  {run} of 3 in a row", run + 1));
        let answer = window.last_cell();
        window.answer(answer);
        window.expect("Right");
        assert_eq!(window.step().unwrap().placement, Some(answer));
        assert_eq!(window.shows("Go on to: Hidden single"), run + 1 == RUN);
        window.key(Key::Enter);
    }
    let mut window = window.restart();
    window.run(Command::Techniques);
    window.expect("Up next  ·  First steps: 1 of 3 mastered");
    assert_eq!(window.step().unwrap().technique, Technique::HiddenSingle);
}

#[test]
fn a_wrong_answer_is_told_at_once_and_ends_the_run() {
    let mut window = Window::new();
    window.run(Command::Practise(Technique::LastCell));
    window.answer(window.last_cell());
    window.click("Next");
    window.expect("1 of 3 in a row");
    let right = window.last_cell();
    let digit = crate::grid::Digit::all().find(|&digit| digit != right.digit).unwrap();
    window.answer(Candidate { digit, ..right });
    window.expect(&format!("is not {digit}. Try again."));
    window.answer(right);
    window.expect("Right");
    window.expect("0 of 3 in a row");
}

#[test]
fn a_drill_shows_its_candidates_and_leaves_the_game_behind_it_alone() {
    let mut window = Window::playing();
    window.click_cell(1, 3);
    window.type_keys("4");
    let before = window.board();
    window.run(Command::Practise(Technique::Pointing));
    let scene = window.app().scene();
    assert_eq!(scene.candidates.len(), scene.board.open_cells().len());
    let cell = scene.candidates[0].0;
    let next_button = window.harness.get_by_label("Next").rect();
    window.answer(Candidate::new(cell, window.solution_on_show()[cell].unwrap()));
    window.expect("Try again");
    window.press(CTRL, Key::Z);
    window.key(Key::H);
    assert!(!window.app().scene().look_at.is_empty());
    window.key(Key::H);
    assert_eq!(window.step().unwrap().technique, Technique::Pointing);
    assert_eq!(window.harness.get_by_label("Next").rect(), next_button);
    window.click("Close");
    assert_eq!(window.board().entries, before.entries);
    assert!(!window.app().session.workspace().document().had_help);
}

#[test]
fn a_finished_game_offers_to_practise_its_hardest_hint() {
    let mut window = Window::new();
    let last_two =
        crate::grid::CellSet::from(crate::testing::cell(1, 3)) | crate::testing::cell(9, 1);
    window.paste(&crate::grid::SizedGrid::from(solution()).without(last_two).to_string());
    window.type_keys("hhh");
    assert!(!window.shows("Practise"));
    window.type_keys("hhh");
    window.click("Practise: last cell");
    window.expect("Find the last cell");
}
