//! Drawn lines and arrows, with the bulbs, circles and numbers that belong to them.

use std::ops::Range;

use itertools::Itertools;
use kurbo::Point;

use crate::format::evidence::{Choice, Draft};
use crate::format::programs::drawing::{Colour, Shape, Stroke};
use crate::format::programs::marks;
use crate::format::rules;
use crate::grid::{Cell, CellSet, Size};
use crate::rules::kinds::{
    between, entropic, little_killer, palindrome, region_sum, renban, thermo, whisper,
};
use crate::rules::{Kind, Rule, centre};

/// The kinds that are a line and no more, each with the hues that it is usually drawn in.
const PLAIN: [(&Kind, Range<u16>); 5] = [
    (entropic::ENTROPIC, 10..50),
    (whisper::WHISPER, 80..160),
    (region_sum::REGION_SUM, 180..235),
    (renban::RENBAN, 255..340),
    (palindrome::PALINDROME, 0..0),
];
const LINES: &str = "drawn lines";

type Path = Vec<Cell>;

/// Takes out of `shapes` those that belong to a line.
pub fn take(draft: &mut Draft, strokes: &[Stroke], shapes: &mut Vec<Shape>) {
    let size = draft.board.size();
    let (mut arrows, mut lines, mut diagonals, mut sums) = (vec![], vec![], vec![], vec![]);
    for stroke in strokes {
        if let Some(rule) = little_killer(size, stroke, shapes) {
            sums.push(rule);
        } else if let Some(cells) = long_diagonal(size, stroke) {
            diagonals.push(cells);
        } else {
            match path(size, &stroke.points) {
                Some(path) if stroke.has_head => arrows.push(path),
                Some(path) => lines.push((stroke.colour, path)),
                None => draft.add_drawing(stroke.in_words()),
            }
        }
    }
    let diagonals = rules::of_houses(draft.board.rules(), &diagonals);
    draft.suggest_drawn(LINES, [Choice::usual(diagonals)]);
    draft.suggest_drawn("drawn arrows", [Choice::usual(sums)]);
    take_arrows(draft, arrows, shapes);
    for colour in lines.iter().map(|it| it.0).unique() {
        let paths = lines.iter().filter(|it| it.0 == colour).map(|it| it.1.clone());
        let mut paths = paths.unique().collect_vec();
        let bulb = shapes.iter().find(|shape| shape.is_round && shape.fill.is_like(colour));
        let with_bulbs = format!("{LINES} on {}", bulb.map_or("", |shape| shape.noun));
        draft
            .suggest_drawn(&with_bulbs, [Choice::usual(thermos(size, colour, &mut paths, shapes))]);
        draft.suggest_drawn(LINES, [Choice::usual(between_lines(size, &mut paths, shapes))]);
        take_plain(draft, colour, paths);
    }
}

/// The cells that it passes, if it runs from cell to cell along rows, columns and diagonals.
fn path(size: Size, points: &[Point]) -> Option<Path> {
    let mut cells: Path = Vec::new();
    for &point in points {
        let is_on_a_line = [point.x, point.y].iter().any(|it| (it - it.round()).abs() < 0.03);
        let next = marks::cell_at(size, point).filter(|_| !is_on_a_line)?;
        let last = cells.pop().unwrap_or(next);
        let (down, across) = last.step_to(next);
        let is_straight = down == 0 || across == 0 || down.abs() == across.abs();
        (is_straight && cells.len() < 2 * size.area()).then_some(())?;
        let steps = down.unsigned_abs().max(across.unsigned_abs());
        cells.extend(size.ray(last, (down.signum(), across.signum())).take(steps + 1));
    }
    (cells.len() > 1).then_some(cells)
}

/// The cells of a line from one corner of the board to the opposite one.
fn long_diagonal(size: Size, stroke: &Stroke) -> Option<CellSet> {
    let (&from, &to) = stroke.points.iter().collect_tuple()?;
    let ends = [from, to].map(|end| marks::cells_around(size, end).into_iter().exactly_one().ok());
    let cells = path(size, &[centre(ends[0]?), centre(ends[1]?)])?;
    let length = size.side() as f64 * std::f64::consts::SQRT_2;
    (from.distance(to) > length - 0.1).then(|| cells.into_iter().collect())
}

/// For a small arrow that points into the board from a number outside.
fn little_killer(size: Size, arrow: &Stroke, shapes: &mut Vec<Shape>) -> Option<Rule> {
    let (&tail, &tip) = arrow.points.iter().collect_tuple().filter(|_| arrow.has_head)?;
    let way = tip - tail;
    (marks::cell_at(size, tail).is_none() && way.x != 0.0 && way.y != 0.0).then_some(())?;
    let (down, across) = (way.y.signum(), way.x.signum());
    let clue = tip - (across / 2.0, down / 2.0);
    let cells = marks::ray(size, clue, &[(down as isize, across as isize)])?;
    let numbers = shapes.iter().enumerate().filter_map(|(index, shape)| {
        Some((shape.centre.distance(clue), index, shape.text.parse::<u16>().ok()?))
    });
    let (_, index, sum) = numbers.filter(|it| it.0 < 0.6).min_by(|a, b| a.0.total_cmp(&b.0))?;
    shapes.remove(index);
    Some(Rule { number: Some(sum), ..Rule::new(little_killer::LITTLE_KILLER, cells) })
}

/// The cells inside a circle or a pill that has no text, and is large enough to hold their digits.
fn ringed(size: Size, shape: &Shape) -> CellSet {
    let is_ring =
        shape.is_round && shape.text.is_empty() && shape.extent.x.min(shape.extent.y) > 0.5;
    let is_inside = |&cell: &Cell| {
        let off = centre(cell) - shape.centre;
        off.x.abs() < shape.extent.x / 2.0 - 0.2 && off.y.abs() < shape.extent.y / 2.0 - 0.2
    };
    if is_ring { size.cells().iter().filter(is_inside).collect() } else { CellSet::EMPTY }
}

fn take_arrows(draft: &mut Draft, mut paths: Vec<Path>, shapes: &mut Vec<Shape>) {
    let (size, mut rules) = (draft.board.size(), Vec::new());
    let circles = shapes.iter().map(|shape| ringed(size, shape)).filter(|it| !it.is_empty());
    let mut circles = circles.unique().map(|circle| (circle, Vec::new())).collect_vec();
    for (circle, lines) in &mut circles {
        lines.extend(paths.extract_if(.., |path| circle.contains(path[0])));
    }
    circles.retain(|(_, lines)| !lines.is_empty());
    for (circle, mut lines) in circles {
        let stems: CellSet = lines.iter().flatten().copied().collect();
        lines.extend(paths.extract_if(.., |branch| stems.contains(branch[0])));
        rules.extend(marks::arrows(&circle.in_reading_order().collect_vec(), &lines));
        shapes.retain(|shape| ringed(size, shape) != circle);
    }
    draft.suggest_drawn("drawn arrows", [Choice::usual(rules)]);
    if !paths.is_empty() {
        draft.add_drawing("drawn arrows");
    }
}

/// Takes out the lines that start on a disc of their colour, or on another such line.
fn thermos(
    size: Size,
    colour: Colour,
    paths: &mut Vec<Path>,
    shapes: &mut Vec<Shape>,
) -> Vec<Rule> {
    let bulb = |shape: &Shape| shape.fill.is_like(colour).then(|| ringed(size, shape).single())?;
    let (mut starts, mut rules) = (shapes.iter().filter_map(bulb).collect::<CellSet>(), Vec::new());
    let mut covered = CellSet::EMPTY;
    while !starts.is_empty() {
        let is_reached =
            |path: &mut Path| starts.contains(path[0]) || starts.contains(path[path.len() - 1]);
        let mut reached = CellSet::EMPTY;
        for mut path in paths.extract_if(.., is_reached) {
            if !starts.contains(path[0]) {
                path.reverse();
            }
            let rule = Rule::new(thermo::THERMO, path);
            reached |= rule.area();
            rules.push(rule);
        }
        starts = reached - covered;
        covered |= reached;
    }
    let bases: CellSet = rules.iter().map(|rule| rule.cells[0]).collect();
    shapes.retain(|shape| !bulb(shape).is_some_and(|cell| bases.contains(cell)));
    rules
}

/// Takes out the lines with an empty circle at each end. One with more circles is several.
fn between_lines(size: Size, paths: &mut Vec<Path>, shapes: &mut Vec<Shape>) -> Vec<Rule> {
    let circle = |shape: &Shape| shape.fill.is_white().then(|| ringed(size, shape).single())?;
    let (circles, mut rules) = (shapes.iter().filter_map(circle).collect::<CellSet>(), Vec::new());
    let is_between =
        |path: &mut Path| circles.contains(path[0]) && circles.contains(path[path.len() - 1]);
    for path in paths.extract_if(.., is_between) {
        let stops = path.iter().positions(|&cell| circles.contains(cell)).tuple_windows();
        rules.extend(stops.map(|(from, to)| Rule::new(between::BETWEEN, path[from..=to].to_vec())));
    }
    let used: CellSet = rules.iter().map(Rule::area).collect();
    shapes.retain(|shape| !circle(shape).is_some_and(|cell| used.contains(cell)));
    rules
}

fn take_plain(draft: &mut Draft, colour: Colour, paths: Vec<Path>) {
    let (board, mut choices) = (draft.board.rules(), Vec::new());
    let areas = paths.iter().map(|path| path.iter().copied().collect::<CellSet>()).collect_vec();
    if areas.iter().all(|cells| cells.len() == board.size.side() && cells.is_straight()) {
        choices.push(Choice { rules: rules::of_houses(board, &areas), is_usual: false });
    }
    let ways = [joined(&paths), paths];
    for ((kind, hues), paths) in PLAIN.iter().cartesian_product(ways.iter().dedup()) {
        let is_usual = colour.hue().is_some_and(|hue| hues.contains(&hue));
        let gaps =
            if *kind == whisper::WHISPER { draft.least_differences().to_vec() } else { Vec::new() };
        let usual = gaps.is_empty().then_some((kind.usual_number)(board.size));
        for number in gaps.into_iter().map(Some).chain(usual) {
            let rule = |path: &Path| Rule { number, ..marks::line(kind, path.clone(), board) };
            choices.push(Choice { rules: paths.iter().map(rule).collect(), is_usual });
        }
    }
    draft.suggest_drawn(LINES, choices);
}

/// With strokes that meet end to end as one line.
fn joined(paths: &[Path]) -> Vec<Path> {
    let mut lines: Vec<Path> = Vec::new();
    for mut line in paths.iter().cloned() {
        for _each_end in 0..2 {
            let end = line[line.len() - 1];
            let meets = |other: &Path| (other[0] == end) != (other[other.len() - 1] == end);
            if let Some(index) = lines.iter().position(meets).filter(|_| line[0] != end) {
                let mut other = lines.remove(index);
                if other[0] != end {
                    other.reverse();
                }
                line.extend(&other[1..]);
            }
            line.reverse();
        }
        lines.push(line);
    }
    lines
}
