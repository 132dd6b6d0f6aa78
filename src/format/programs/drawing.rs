//! What a setter has only drawn: lines and shapes, in cell units, before they have any meaning.

use itertools::Itertools;
use kurbo::{Point, Vec2};
use serde_json::Value;

use super::fpuzzles_keys;
use super::values::{is_set, items};
use crate::format::error::{excerpt, quoted};

#[derive(Default)]
pub struct Drawing {
    pub strokes: Vec<Stroke>,
    pub shapes: Vec<Shape>,
}

pub struct Stroke {
    pub points: Vec<Point>,
    pub colour: Colour,
    pub has_head: bool,
}

pub struct Shape {
    pub centre: Point,
    /// Its width and height.
    pub extent: Vec2,
    pub is_round: bool,
    pub fill: Colour,
    pub text: String,
    /// Clockwise, in degrees.
    pub angle: f64,
    /// What a message calls it and its like, if it has no text.
    pub noun: &'static str,
}

/// Red, green and blue as they look on white paper.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Colour([u8; 3]);

impl Colour {
    /// From hexadecimal, as CSS writes it or SudokuPad shortens it. Any other is white.
    pub fn of(value: &Value) -> Self {
        let text = value.as_str().map_or_else(|| value.to_string(), Into::into);
        let digits = text.trim_start_matches('#').chars().map(|it| it.to_digit(16));
        let digits = digits.collect::<Option<Vec<u32>>>().unwrap_or_default();
        let channels = match digits.len() {
            1 => vec![digits[0] * 17; 3],
            3 | 4 => digits.iter().map(|digit| digit * 17).collect(),
            6 | 8 => digits.chunks(2).map(|pair| pair[0] * 16 + pair[1]).collect(),
            _ => vec![255; 3],
        };
        let alpha = channels.get(3).copied().unwrap_or(255);
        Self([0, 1, 2].map(|it| (255 - (255 - channels[it]) * alpha / 255) as u8))
    }

    pub fn is_white(self) -> bool {
        self.0.iter().all(|&channel| channel >= 245)
    }

    pub fn is_dark(self) -> bool {
        self.0.iter().all(|&channel| channel < 100)
    }

    pub fn is_like(self, other: Self) -> bool {
        self.0.iter().zip(other.0).all(|(one, other)| one.abs_diff(other) < 32)
    }

    /// In degrees round the colour wheel from red, unless it is grey.
    pub fn hue(self) -> Option<u16> {
        let [red, green, blue] = self.0.map(f64::from);
        let chroma = Vec2::new(red - (green + blue) / 2.0, (green - blue) * 0.75f64.sqrt());
        (chroma.length() > 16.0).then(|| chroma.atan2().to_degrees().rem_euclid(360.0) as u16)
    }
}

impl Stroke {
    pub fn in_words(&self) -> String {
        if self.has_head { "drawn arrows" } else { "drawn lines" }.into()
    }
}

impl Shape {
    pub fn in_words(&self) -> String {
        match self.text.is_empty() {
            true => self.noun.into(),
            false => {
                format!("clues written on the board, such as {}", quoted(&excerpt(&self.text)))
            }
        }
    }

    /// With what both formats write alike.
    fn new(item: &Value, centre: Option<Point>, text: &Value, noun: &'static str) -> Self {
        let number = |key: &str| item[key].as_f64().unwrap_or(0.0);
        let text: Option<String> =
            text.as_str().map(Into::into).or(text.is_number().then(|| text.to_string()));
        Self {
            centre: centre.unwrap_or(NOWHERE),
            extent: Vec2::new(number("width"), number("height")),
            is_round: is_set(&item["rounded"]),
            fill: colour(item, &["baseC", "backgroundColor", "c2"]),
            // An add-on rings an X-sum with this character.
            text: text.unwrap_or_default().replace('◯', "").trim().into(),
            angle: number("angle"),
            noun,
        }
    }
}

/// For a place that cannot be read. No rule is found there.
const NOWHERE: Point = Point::new(-100.0, -100.0);

fn colour(item: &Value, keys: &[&str]) -> Colour {
    Colour::of(keys.iter().find_map(|key| item.get(key)).unwrap_or(&Value::Null))
}

/// A row and then a column, as SudokuPad writes a point.
pub fn point(place: &Value) -> Option<Point> {
    Some(Point::new(place[1].as_f64()?, place[0].as_f64()?))
}

impl Drawing {
    pub const FPUZZLES_KEYS: [&str; 4] = ["line", "circle", "rectangle", "text"];
    pub const SCL_KEYS: [&str; 4] = ["lines", "arrows", "underlays", "overlays"];

    /// Less the items that only copy a rule which a key states.
    pub fn of_fpuzzles(puzzle: &Value, is_copy: impl Fn(&Value) -> bool) -> Self {
        let points = |names: &Value| {
            items(names).map(|name| fpuzzles_keys::point(name).unwrap_or(NOWHERE)).collect_vec()
        };
        let (mut drawing, own) =
            (Self::default(), |key: &str| items(&puzzle[key]).filter(|it| !is_copy(it)));
        for item in own("line") {
            let colour = Colour::of(&item["outlineC"]);
            let stroke = |line| Stroke { points: points(line), colour, has_head: false };
            drawing.strokes.extend(items(&item["lines"]).map(stroke));
        }
        for (key, noun) in [
            ("circle", "drawn circles"),
            ("rectangle", "drawn rectangles"),
            ("text", "drawn signs"),
        ] {
            for item in own(key).filter(|item| key != "text" || is_set(&item["value"])) {
                let points = points(&item["cells"]);
                let sum: Vec2 = points.iter().map(|point| point.to_vec2()).sum();
                let centre = (!points.is_empty()).then(|| (sum / points.len() as f64).to_point());
                let shape = Shape::new(item, centre, &item["value"], noun);
                drawing.shapes.push(Shape { is_round: key == "circle", ..shape });
            }
        }
        drawing
    }

    /// Of these of its keys.
    pub fn of_scl<'a>(puzzle: &Value, keys: impl Iterator<Item = &'a str>) -> Self {
        let mut drawing = Self::default();
        for (key, item) in keys.flat_map(|key| items(&puzzle[key]).map(move |item| (key, item))) {
            let shape = |noun| Shape::new(item, point(&item["center"]), &item["text"], noun);
            match key {
                "underlays" => drawing.shapes.push(shape("shapes under the digits (underlays)")),
                "overlays" => drawing.shapes.push(shape("shapes over the grid (overlays)")),
                _ => drawing.strokes.push(Stroke {
                    points: items(&item["wayPoints"])
                        .map(|it| point(it).unwrap_or(NOWHERE))
                        .collect(),
                    colour: colour(item, &["color", "c"]),
                    has_head: key == "arrows",
                }),
            }
        }
        drawing
    }
}
