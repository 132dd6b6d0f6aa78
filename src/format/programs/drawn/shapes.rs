//! Drawn shapes and text that stand alone: in a cell, on an edge, on a corner or beside a row.

use kurbo::{Point, Vec2};

use super::areas;
use crate::format::evidence::{Choice, Draft};
use crate::format::programs::drawing::Shape;
use crate::format::programs::marks;
use crate::grid::{Cell, Size};
use crate::rules::kinds::{dots, greater, parity, quadruple, sandwich, x_sum, xv};
use crate::rules::{Rule, centre};

/// Each sign, and the angle in degrees at which it points to the smaller digit.
const SIGNS: [(&str, f64); 4] = [(">＞›", 0.0), ("v∨˅", 90.0), ("<＜‹", 180.0), ("^∧˄", 270.0)];
/// A square with sides this long shades its cell.
const WHOLE_CELL: f64 = 0.95;

pub fn take(draft: &mut Draft, shapes: Vec<Shape>) {
    let size = draft.board.size();
    let (mut shaded, mut groups) = (Vec::new(), Vec::<(&Shape, Vec<Vec<Rule>>)>::new());
    let shapes = merged(size, shapes);
    for shape in &shapes {
        let cells = marks::cells_around(size, shape.centre);
        let is_shading = !shape.is_round && shape.extent.x.min(shape.extent.y) >= WHOLE_CELL;
        if let ([cell], true, "") = (&cells[..], is_shading, &*shape.text) {
            shaded.push((shape.fill, *cell));
            continue;
        }
        let meanings = meanings(size, shape, cells).unwrap_or_default();
        // Only a number outside has several meanings, and all such numbers share the one.
        let kind = |rules: &[Rule]| rules.first().map(|rule| rule.kind.variant);
        let is_alike = |(first, all): &&mut (&Shape, Vec<Vec<Rule>>)| {
            kind(&all[0]) == kind(&meanings) && first.text.is_empty() == shape.text.is_empty()
        };
        match groups.iter_mut().find(is_alike) {
            Some((_, all)) => all.push(meanings),
            None => groups.push((shape, vec![meanings])),
        }
    }
    for (first, all) in groups {
        let choice = |nth: usize| Choice {
            rules: all.iter().map(|meanings| meanings[nth].clone()).collect(),
            is_usual: all[0].len() == 1,
        };
        match all[0].len() {
            0 => draft.add_drawing(first.in_words()),
            count => draft.suggest_drawn(&first.in_words(), (0..count).map(choice)),
        }
    }
    areas::take_shading(draft, &shaded);
}

/// Each at the nearest centre, edge or corner. Outside the cells, a shape and the texts on it are one.
fn merged(size: Size, shapes: Vec<Shape>) -> Vec<Shape> {
    let mut merged: Vec<Shape> = Vec::new();
    for shape in shapes {
        let centre: Point = ((shape.centre.to_vec2() * 2.0).round() / 2.0).to_point();
        let is_in_a_cell = marks::cells_around(size, centre).len() == 1;
        match merged.iter_mut().find(|it| it.centre == centre && !is_in_a_cell) {
            Some(below) if shape.text.is_empty() => below.fill = shape.fill,
            Some(below) => {
                below.text = format!("{} {}", below.text, shape.text).trim_start().into();
                below.angle = shape.angle;
            }
            None => merged.push(Shape { centre, ..shape }),
        }
    }
    // Setters make room round the board with shapes that cannot be seen.
    let is_margin = |it: &Shape| {
        it.text.is_empty()
            && it.fill.is_white()
            && !it.is_round
            && marks::cells_around(size, it.centre).is_empty()
    };
    merged.retain(|shape| !is_margin(shape));
    merged
}

/// The rules that it may be, by where it is and what it says.
fn meanings(size: Size, shape: &Shape, cells: Vec<Cell>) -> Option<Vec<Rule>> {
    let (text, number) = (&*shape.text, shape.text.parse().ok());
    let rule = |kind| Rule::new(kind, cells.clone());
    Some(vec![match cells[..] {
        [] => {
            let (row, number) = (marks::row(size, shape.centre)?, Some(number?));
            let sum = |kind| Rule { number, ..Rule::new(kind, row.clone()) };
            return Some([sandwich::SANDWICH, x_sum::X_SUM].map(sum).into());
        }
        [_] if text.is_empty() && shape.extent.x > 0.45 && shape.angle % 90.0 == 0.0 => {
            rule(if shape.is_round { parity::ODD } else { parity::EVEN })
        }
        [_, _] if text == xv::X.noun => rule(xv::X),
        [_, _] if text == xv::V.noun => rule(xv::V),
        [_, _] if (text.is_empty() || number.is_some()) && shape.extent.length() < 1.0 => {
            Rule { number, ..rule(if shape.fill.is_dark() { dots::BLACK } else { dots::WHITE }) }
        }
        [one, other] => {
            let (_, angle) =
                SIGNS.iter().find(|it| text.parse().is_ok_and(|sign: char| it.0.contains(sign)))?;
            let way = Vec2::from_angle((angle + shape.angle).to_radians());
            let along = way.dot(centre(other) - centre(one));
            (along.abs() > 0.9).then_some(())?;
            Rule::new(greater::GREATER, if along > 0.0 { [one, other] } else { [other, one] })
        }
        [_, _, _, _] if !text.is_empty() => {
            let characters = text.chars().filter(|it| !it.is_whitespace() && *it != ',');
            let digits = characters.map(|it| size.digit_from_char(it)).collect::<Option<_>>()?;
            Rule { digits, ..rule(quadruple::QUADRUPLE) }
        }
        _ => return None,
    }])
}
