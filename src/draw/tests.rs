//! The board in its main states, pinned as SVG files in `snapshots`. After a change to the look,
//! renew them with `NINEFOLD_RENEW=1 cargo test --lib draw`, and look at what changed.

use std::path::Path;
use std::sync::Arc;

use itertools::{Itertools, iproduct};

use super::*;
use crate::cancel::Cancel;
use crate::game::Board;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Size, SizedGrid, grid};
use crate::logic::{Candidate, Ladder, Wording};
use crate::rules::kinds::{self, DIAGONALS, WINDOWS};
use crate::rules::{Cage, Puzzle, Regions, Rule, Rules};
use crate::testing::{CLASSIC, cell, digit, digits};

const STYLE: Style = Style { labels: true, fixed_marks: false, letters: true };
const HARD: &str =
    ".6912.....47..51...2.....6...297...6.9.....1.6...419...8.....2...47..69.....1285.";

fn at(board: Board, cursor: Cell) -> Scene {
    Scene { selection: cursor.into(), cursor: Some(cursor), ..Scene::new(board, STYLE) }
        .with_clashes()
}

fn classic() -> Board {
    Board::new(grid(CLASSIC))
}

fn playing() -> Scene {
    let mut board = classic();
    board.entries[cell(1, 3)] = Some(digit(4));
    board.entries[cell(5, 5)] = Some(digit(5));
    board.entries[cell(7, 1)] = Some(digit(1));
    board.entries[cell(9, 2)] = Some(digit(9));
    board.corner_marks[cell(2, 8)] = digits("234");
    board.corner_marks[cell(3, 7)] = digits("13457");
    board.centre_marks[cell(3, 7)] = digits("1345");
    board.centre_marks[cell(4, 7)] = digits("4579");
    board.centre_marks[cell(4, 2)] = digits("125");
    board.centre_marks[cell(6, 8)] = digits("123456789");
    board.centre_marks[cell(8, 7)] = digits("36");
    board.colours[cell(8, 1)] = digits("4");
    board.colours[cell(8, 4)] = digits("17");
    Scene { mistakes: cell(7, 1).into(), lit_cells: cell(8, 7).into(), ..at(board, cell(5, 5)) }
}

fn solved() -> Scene {
    let mut board = classic();
    let solution = SizedGrid::from(crate::solve(&grid(CLASSIC)).solution().unwrap());
    board.revealed = solution.without(board.givens.filled());
    board.entries[cell(1, 3)] = Some(digit(2));
    at(board, cell(5, 5))
}

fn mistyped() -> Scene {
    Scene {
        suspects: vec![(cell(1, 2).into(), 'A'), (cell(6, 5).into(), 'B')],
        doubtful: cell(8, 6).into(),
        changed: cell(3, 8).into(),
        dead_end: Some(cell(9, 1)),
        ..at(classic(), cell(4, 1))
    }
}

/// The first step of a hard puzzle that is of this kind.
fn hint(is_wanted: impl Fn(&crate::logic::Explanation) -> bool) -> Scene {
    let cancel = Cancel::default();
    let mut ladder = Ladder::through(&grid(HARD).into());
    loop {
        let lesson = ladder.next_lesson(&cancel).unwrap().unwrap();
        let (position, explanation) = (lesson.position(), lesson.explain(Wording::Letters));
        if is_wanted(&explanation) {
            let mut board = Board::new(grid(HARD));
            board.entries = position.grid().without(board.givens.filled());
            let diagram = Diagram { position, explanation: Arc::new(explanation), line: None };
            return Scene { diagram: Some(diagram), ..Scene::new(board, STYLE) };
        }
    }
}

/// The cells that have each letter, of a board written a letter a cell.
fn groups(letters: &str) -> Vec<CellSet> {
    let letters = letters.split_whitespace().collect::<String>();
    let cells = Size::with_area(letters.len()).unwrap().in_reading_order();
    let groups = letters.chars().zip(cells).filter(|&(letter, _)| letter != '.').into_group_map();
    groups.into_iter().sorted().map(|(_, cells)| cells.into_iter().collect()).collect()
}

fn variant(rules: Rules, givens: &str) -> Board {
    let area = rules.size.area();
    Puzzle::new(rules, SizedGrid::from_line(&format!("{givens:.<area$}")).unwrap()).into()
}

fn killer() -> Scene {
    let cages = groups(
        "aabbbcdde fgghhcdde ffihcc... jjiik.... llllk.... ......... ......... ......... .........",
    );
    let sums = [3, 15, 22, 21, 15, 17, 9, 20, 12, 6, 8, 27].map(Some);
    let cages =
        cages.into_iter().zip(sums).map(|(cells, sum)| Cage { cells, sum }).collect::<Vec<_>>();
    let mut board = variant(Rules::CLASSIC.with_cages(cages).with(DIAGONALS).with(WINDOWS), "..4");
    board.entries[cell(1, 1)] = Some(digit(5));
    board.entries[cell(2, 6)] = Some(digit(8));
    board.centre_marks[cell(1, 7)] = digits("123456789");
    board.centre_marks[cell(2, 2)] = digits("1278");
    board.corner_marks[cell(2, 1)] = digits("679");
    board.centre_marks[cell(2, 1)] = digits("38");
    let cells = CellSet::from(cell(3, 7)) | cell(3, 8) | cell(4, 8);
    Scene { new_cage: Some(Cage { cells, sum: None }), ..at(board, cell(4, 8)) }
}

fn half_painted() -> Scene {
    let mut regions = groups("aaabbb aacbbb accc.. dcc... dd.... eeeeee");
    regions.resize(6, CellSet::EMPTY);
    regions[4] |= cell(5, 6);
    let rules = Rules::plain(Size::new(6).unwrap()).with_regions(Regions::Jigsaw(regions));
    at(variant(rules, "..3....1...6...4.....2"), cell(4, 1))
}

fn largest(style: Style) -> Scene {
    let size = Size::new(16).unwrap();
    let pair = |column| CellSet::from(Cell::at(2, column)) | Cell::at(3, column);
    let cages = (0..4)
        .map(|column| Cage { cells: pair(column), sum: Some(28 - column as u16) })
        .collect::<Vec<_>>();
    let mut board = variant(Rules::plain(size).with_cages(cages), "1.G.A..9..C...5..F..2..B.");
    board.entries[Cell::at(2, 0)] = size.digit(13);
    board.centre_marks[Cell::at(2, 1)] = size.digits();
    board.centre_marks[Cell::at(3, 2)] = DigitSet::from_bits(0xE640);
    board.corner_marks[Cell::at(2, 5)] = DigitSet::from_bits(0x9204);
    Scene { style, ..at(board, Cell::at(0, 2)) }
}

/// One of each mark, under digits, pencil marks and the selection.
fn many_kinds() -> Scene {
    let cells = |text: &str| {
        let numbers = text.split_whitespace().map(|it| it.parse::<usize>().unwrap());
        numbers.map(|number| cell(number / 10, number % 10)).collect_vec()
    };
    let mark = |key, text| Rule::new(kinds::by_key(key).unwrap(), cells(text));
    let sum = |key, text, sum| Rule { number: Some(sum), ..mark(key, text) };
    let listing = |key, text, all| Rule { digits: digits(all).iter().collect(), ..mark(key, text) };
    let marks = [
        mark("thermo", "11 12 13 24"),
        Rule { others: cells("21"), ..mark("arrow", "22 23 34") },
        Rule { others: cells("31 32"), ..mark("arrow", "42 43 44") },
        mark("whisper", "15 16 27 17"),
        mark("renban", "18 19 29"),
        mark("palindrome", "25 26 37"),
        mark("between", "39 49 59"),
        mark("region_sum", "35 45 46"),
        mark("entropic", "38 48 58"),
        mark("white_dot", "51 52"),
        mark("black_dot", "52 53"),
        sum("black_dot", "53 63", 3),
        mark("x", "52 62"),
        mark("v", "61 62"),
        mark("greater", "62 63"),
        listing("quadruple", "55 56 65 66", "1279"),
        mark("even", "71"),
        mark("odd", "72"),
        listing("only", "73", "258"),
        Rule { others: cells("88 89"), ..mark("clone", "85 86") },
        sum("cage", "82 83 93", 12),
        sum("sandwich", "41 42 43 44 45 46 47 48 49", 15),
        sum("x_sum", "16 26 36 46 56 66 76 86 96", 27),
        sum("little_killer", "79 88 97", 14),
    ];
    let mut board = variant(Rules::CLASSIC.with_all(marks), "2....9.5.7");
    board.entries[cell(1, 2)] = Some(digit(3));
    board.entries[cell(7, 1)] = Some(digit(4));
    for cell in cells("13 22 27 32 52 55 73") {
        board.centre_marks[cell] = digits("12456789");
    }
    for cell in cells("19 39 62 66 72") {
        board.corner_marks[cell] = digits("1368");
    }
    at(board, cell(2, 1))
}

pub fn main_states() -> Vec<(&'static str, Scene)> {
    let fixed = Style { fixed_marks: true, ..STYLE };
    vec![
        ("playing", playing()),
        ("fixed-marks", Scene { style: fixed, ..playing() }),
        ("solved", solved()),
        ("mistyped", mistyped()),
        ("single", hint(|it| it.blockers.len() > 2)),
        ("pattern", hint(|it| it.highlights.len() > 3)),
        ("killer", killer()),
        ("many-kinds", many_kinds()),
        ("half-painted", half_painted()),
        ("largest", largest(STYLE)),
        ("largest-numbers", largest(Style { letters: false, ..fixed })),
    ]
}

#[test]
fn the_main_states_look_as_their_snapshots_do() {
    let light = main_states().into_iter().map(|(name, scene)| (name, svg(&scene)));
    let others =
        [("dark", svg::svg_in(&playing(), &DARK)), ("paper", svg::svg_in(&killer(), &PAPER))];
    for (name, drawn) in light.chain(others) {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/draw/snapshots/{name}.svg"));
        if std::env::var_os("NINEFOLD_RENEW").is_some() {
            std::fs::write(&path, &drawn).unwrap();
        }
        let pinned = std::fs::read_to_string(path).unwrap();
        for lines in drawn.lines().zip_longest(pinned.lines()) {
            let (now, before) = lines.left_and_right();
            assert_eq!(now, before, "{name}.svg has changed; NINEFOLD_RENEW=1 renews it");
        }
    }
}

/// The colour of a cell's ground, near its bottom left.
fn ground(scene: &Scene, palette: &Palette, cell: Cell) -> Colour {
    let metrics = Metrics::new(scene.board.size(), kurbo::Point::ZERO, 100.0, 1.0);
    let covers = |shape: &&Shape| matches!(shape, Shape::Fill { area, .. } if area.contains(metrics.at(cell, -0.42, 0.42)));
    shapes(scene, &metrics, palette).iter().rfind(covers).unwrap().colour()
}

#[test]
fn a_clue_stays_warm_under_every_wash() {
    // The clue itself, a peer, and the same digit elsewhere.
    for (palette, cursor) in iproduct!([&LIGHT, &DARK], [cell(1, 1), cell(1, 3), cell(2, 6)]) {
        let Colour([red, green, blue, _]) = ground(&at(classic(), cursor), palette, cell(1, 1));
        assert!(red > green && green > blue && red - blue >= 15, "{red} {green} {blue}");
    }
}

#[test]
fn a_window_shades_its_clues_too() {
    let puzzle = Puzzle::new(Rules::CLASSIC.with(WINDOWS), grid(CLASSIC).into());
    let scene = Scene::new(puzzle.into(), STYLE);
    let [outside, inside, blank] = [cell(1, 1), cell(3, 2), cell(2, 2)];
    assert_ne!(ground(&scene, &LIGHT, inside), ground(&scene, &LIGHT, outside));
    assert_eq!(ground(&scene, &PAPER, inside), ground(&scene, &PAPER, blank));
}

#[test]
fn a_solved_board_has_two_grounds() {
    let scene = solved();
    let grounds = Cell::all().map(|cell| ground(&scene, &LIGHT, cell).0).unique().collect_vec();
    assert_eq!(grounds, [LIGHT.given_cell[0].0, LIGHT.cell.0]);
}

#[test]
fn marks_stay_where_they_are_when_a_hint_opens() {
    for fixed_marks in [false, true] {
        let mut scene = hint(|it| it.highlights.len() > 3);
        scene.style.fixed_marks = fixed_marks;
        let position = scene.diagram.as_ref().unwrap().position.clone();
        Cell::all().for_each(|cell| scene.board.centre_marks[cell] = position.digits(cell));
        let metrics = Metrics::new(Size::CLASSIC, kurbo::Point::ZERO, 70.0, 1.0);
        let places = |scene: &Scene| {
            let marks = marks::place(scene, &metrics).into_iter();
            marks.map(|it| (Candidate::new(it.cell, it.digit), it.centre)).collect_vec()
        };
        assert_eq!(places(&scene), places(&Scene { diagram: None, ..scene.clone() }));
    }
}

#[test]
fn a_full_set_of_marks_keeps_inside_its_cell_and_clear_of_the_sum() {
    for (size, fixed_marks, letters) in iproduct!(Size::all(), [false, true], [false, true]) {
        let first = Cell::at(0, 0);
        let cages = vec![Cage { cells: first.into(), sum: Some(4) }];
        let mut board = variant(Rules::plain(size).with_cages(cages), "");
        board.centre_marks[first] = size.digits();
        let scene = Scene::new(board, Style { labels: false, fixed_marks, letters });
        let metrics = Metrics::new(size, kurbo::Point::ZERO, (800 / size.side()) as f64, 1.0);
        let bounds = |shape: &Shape| kurbo::Shape::bounding_box(&shape.outline());
        let shapes = shapes(&scene, &metrics, &LIGHT);
        let texts =
            shapes.iter().filter(|it| matches!(it, Shape::Text { .. })).map(bounds).collect_vec();
        assert_eq!(texts.len(), size.side() + 1);
        assert!(texts.iter().all(|&text| metrics.rect(first).contains_rect(text)));
        assert!(texts.iter().array_combinations().all(|[a, b]| !a.overlaps(*b)), "{size}");
    }
}

#[test]
fn the_picture_shows_each_kind_of_digit_in_its_own_ink() {
    let mut scene = playing();
    scene.board.revealed[cell(1, 4)] = Digit::new(6);
    let picture = image::load_from_memory(&png(&scene)).unwrap().into_rgba8();
    assert_eq!(picture.dimensions(), (1080, 1080));
    let inks_in = |cell: Cell| {
        let [left, top] = [cell.column(), cell.row()].map(|line| 46 + 112 * line as u32);
        let found =
            iproduct!(left..left + 92, top..top + 92).map(|at| Colour(picture[at].0)).collect_vec();
        [LIGHT.ink, LIGHT.player_ink, LIGHT.accent]
            .into_iter()
            .filter(|ink| found.contains(ink))
            .collect_vec()
    };
    assert_eq!(inks_in(cell(1, 2)), [LIGHT.ink]);
    assert_eq!(inks_in(cell(1, 3)), [LIGHT.player_ink]);
    assert_eq!(inks_in(cell(1, 4)), [LIGHT.accent]);
    assert_eq!(inks_in(cell(2, 8)), [LIGHT.player_ink]);
    assert_eq!(inks_in(cell(1, 9)), []);
}

#[test]
fn a_title_stays_text_in_an_svg() {
    let board = Board { title: "</title> & 数独\0".into(), ..classic() };
    assert!(svg(&Scene::new(board, STYLE)).contains("<title>&lt;/title&gt; &amp; 数独 </title>"));
}

#[test]
fn digits_stand_out_from_every_ground() {
    let luminance = |Colour(parts): Colour| {
        let linear = |part: u8| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(parts[0]) + 0.7152 * linear(parts[1]) + 0.0722 * linear(parts[2]) + 0.05
    };
    for palette in [&LIGHT, &DARK] {
        let colours = Digit::all().map(|number| palette.cell_colour(number));
        let regions = (0..16).map(|region| palette.region_colour(region));
        let inks = [palette.ink, palette.player_ink, palette.accent, palette.bad];
        for (ground, ink) in iproduct!(colours.chain(regions).chain(palette.given_cell), inks) {
            let (a, b) = (luminance(ground), luminance(ink));
            assert!(a.max(b) / a.min(b) >= 3.0, "{ink:?} on {ground:?}");
        }
    }
}
