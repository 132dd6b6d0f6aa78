use super::*;
use crate::rules::kinds::{self, by_key};
use crate::testing::cell;

/// Cells as two figures each: "11 12 23".
fn cells(text: &str) -> Vec<Cell> {
    let numbers = text.split_whitespace().map(|it| it.parse::<usize>().unwrap());
    numbers.map(|number| cell(number / 10, number % 10)).collect()
}

struct Desk {
    pen: Pen,
    rules: Rules,
}

impl Desk {
    fn new(key: &str) -> Self {
        Self { pen: Pen::new(by_key(key).unwrap(), cell(1, 1)), rules: Rules::CLASSIC }
    }

    fn make(&mut self, moves: impl IntoIterator<Item = PenMove>) -> &mut Self {
        for action in moves {
            self.rules = self.pen.apply(action, &self.rules).unwrap();
        }
        self
    }

    fn drag(&mut self, path: &str) -> &mut Self {
        let path = cells(path);
        self.make([PenMove::Down { cell: path[0], adds: false }]);
        self.make(path[1..].iter().copied().map(PenMove::Over)).make([PenMove::Up])
    }

    /// `<>^v` move, `LRUD` draw, a space pins, `;` finishes, `b` is Backspace and `x` Delete.
    fn keys(&mut self, keys: &str) -> &mut Self {
        self.make(keys.chars().map(|key| match ("<>^vLRUD".find(key), key) {
            (Some(n), _) => {
                let (rows, columns) = [(0, -1), (0, 1), (-1, 0), (1, 0)][n % 4];
                PenMove::Step { rows, columns, draws: n > 3 }
            }
            (_, ' ') => PenMove::Pin,
            (_, ';') => PenMove::Finish,
            (_, 'b') => PenMove::Back,
            (_, 'x') => PenMove::Erase,
            _ => PenMove::Type(key.to_digit(10).unwrap() as u8),
        }))
    }

    /// Each mark as its key, its cells and its argument.
    fn marks(&self) -> Vec<String> {
        let name = |cell: &Cell| format!("{}{}", cell.row() + 1, cell.column() + 1);
        let words = |mark: &Rule| {
            let argument = (mark.number.iter().map(u16::to_string))
                .chain(mark.digits.iter().map(|digit| digit.to_string()))
                .chain(mark.others.iter().map(name));
            let argument: String = argument.map(|it| format!(" +{it}")).collect();
            format!("{} {}{argument}", mark.kind.key, mark.cells.iter().map(name).join(" "))
        };
        self.rules.marks().map(words).collect()
    }
}

#[test]
fn a_line_shrinks_when_it_is_retraced_and_branches_where_a_stroke_leaves_it() {
    let mut desk = Desk::new("thermo");
    desk.drag("11 12 13 14 13").drag("12 22").drag("13 24").drag("55");
    assert_eq!(desk.marks(), ["thermo 11 12 22", "thermo 11 12 13 24"]);
    assert_eq!(desk.drag("22").keys("x").marks(), ["thermo 11 12 13 24"]);
    let mut desk = Desk::new("renban");
    assert_eq!(desk.drag("11 12").drag("12 13").marks(), ["renban 11 12", "renban 12 13"]);
}

#[test]
fn keys_draw_a_line_straight_or_aslant_and_give_it_a_number() {
    let mut desk = Desk::new("whisper");
    assert_eq!(desk.keys("RRRbvv>> D;").marks(), ["whisper 11 12 13 24 35 45 +5"]);
    assert_eq!(desk.keys("4").marks(), ["whisper 11 12 13 24 35 45 +4"]);
}

#[test]
fn an_arrow_starts_in_its_circle_and_a_digit_makes_that_a_pill() {
    let mut desk = Desk::new("arrow");
    assert_eq!(desk.drag("14 13 12 11").marks(), ["arrow 13 12 11 +14"]);
    assert_eq!(desk.keys("2").marks(), ["arrow 12 11 +13 +14"]);
    assert_eq!(
        desk.keys("12").drag("14 24 34").drag("24 25").marks()[1..],
        ["arrow 24 34 +13 +14", "arrow 24 25 +13 +14"]
    );
}

#[test]
fn an_edge_or_a_cell_steps_through_its_family_and_back_to_none() {
    for (key, press, steps) in [
        ("black_dot", "R", ["black_dot 11 12", "white_dot 11 12"]),
        ("greater", "D", ["greater 11 21", "greater 21 11"]),
        ("even", " ", ["even 11", "odd 11"]),
    ] {
        let mut desk = Desk::new(key);
        let seen = [(); 3].map(|()| desk.keys(press).marks().concat());
        assert_eq!(seen, [steps[0], steps[1], ""]);
    }
}

#[test]
fn one_cell_comes_out_of_a_rule_that_lists_several() {
    let mut desk = Desk::new("odd");
    desk.rules.add(Rule::new(desk.pen.kind, cells("11 55 99")));
    assert_eq!(desk.keys("x").marks(), ["odd 55 99"]);
}

#[test]
fn numbers_are_typed_down_the_side_and_digits_at_a_corner() {
    let mut desk = Desk::new("sandwich");
    desk.keys("12  0 5^v7");
    let clues = desk.rules.marks().map(|mark| (mark.cells[0], mark.number.unwrap()));
    assert_eq!(clues.collect_vec(), [(cell(1, 1), 12), (cell(3, 1), 0), (cell(4, 1), 7)]);
    let mut desk = Desk::new("quadruple");
    assert_eq!(desk.keys(">v1139b").marks(), ["quadruple 22 23 32 33 +1 +1 +3"]);
    assert_eq!(Desk::new("only").keys("1232").marks(), ["only 11 +1 +3"]);
}

#[test]
fn a_twin_is_a_click_or_a_second_shape() {
    let mut desk = Desk::new("clone");
    desk.drag("21 11 12").drag("55").drag("71 72").drag("99 89");
    assert_eq!(desk.marks(), ["clone 11 12 21 +55 +56 +65", "clone 71 72 +99 +89"]);
    assert_eq!(desk.drag("99").keys("x").marks().len(), 1);
    assert_eq!(Desk::new("clone").keys("R;vv;").marks(), ["clone 11 12 +32 +33"]);
}

#[test]
fn a_region_is_added_once_it_is_whole() {
    let mut desk = Desk::new("house");
    assert!(desk.drag("11 12 13 14 15").marks().is_empty());
    let refusal = desk.pen.apply(PenMove::Finish, &desk.rules).unwrap_err();
    assert_eq!(refusal, "That extra region has 5 cells, not 9.");
    assert_eq!(desk.drag("21 22 23 24").marks().len(), 1);
}

#[test]
fn random_moves_draw_every_kind_and_never_a_malformed_one() {
    use rand::{RngExt, SeedableRng};
    let mut dice = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    for &kind in kinds::ALL.iter().filter(|kind| kind.place != Place::Board) {
        let (mut pen, mut rules, mut most) = (Pen::new(kind, cell(5, 5)), Rules::CLASSIC, 0);
        for _ in 0..600 {
            let (rows, columns) = [(0, -1), (0, 1), (-1, 0), (1, 0)][dice.random_range(0..4)];
            let cell = cell(dice.random_range(1..=9), dice.random_range(1..=9));
            let moves = [
                PenMove::Pick(dice.random_range(0..150)),
                PenMove::Down { cell, adds: dice.random() },
                PenMove::Over(cell),
                PenMove::Up,
                PenMove::Step { rows, columns, draws: dice.random() },
                PenMove::Pin,
                PenMove::Finish,
                PenMove::Type(dice.random_range(0..12)),
                PenMove::Back,
            ];
            rules = pen.apply(moves[dice.random_range(0..moves.len())], &rules).unwrap_or(rules);
            assert!(rules.marks().all(|mark| mark.check(&rules).is_ok()), "{rules:?}");
            pen.sketch(&rules).mark.iter().for_each(|it| drop((kind.figures)(it, rules.size)));
            most = most.max(rules.marks().count());
        }
        assert!(most > 0, "no {kind:?} was drawn");
    }
}

#[test]
fn a_region_sum_loop_means_the_same_wherever_it_is_begun() {
    let demands = |path| {
        let rules = Desk::new("region_sum").drag(path).rules.clone();
        format!("{:?}", (rules.list()[0].kind.lower)(&rules.list()[0], &rules))
    };
    assert_eq!(demands("12 13 14 24 23 22 12"), demands("14 24 23 22 12 13"));
}
