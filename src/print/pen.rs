//! The drawing's back end for a page of a PDF, in black and grey but for the rules' own colours.

use kurbo::{PathEl, Point, QuadBez};
use pdf_writer::{Content, Str};

use super::fonts::Font;
use super::layout::Place;
use super::note::GAP;
use super::text::fit;
use crate::draw::{self, Colour, DIGIT_HEIGHT, Metrics, PAPER, Scene, Shape, Style, Weight};
use crate::game::Board;

/// The drawing counts in whole pixels. At this many across a grid, its lines suit paper.
const PIXELS: f64 = 1440.0;
const PIXELS_A_POINT: f64 = 3.0;

/// A cage's sum is set at this many points or more, unless that would take more than so much of
/// its cell's side.
const LEAST_SUM: f64 = 7.0;
const LARGEST_SUM: f64 = 0.36;

/// The share of a line's width that lies left of where it is put.
#[derive(Clone, Copy)]
pub struct Align(f64);

impl Align {
    pub const LEFT: Self = Self(0.0);
    pub const CENTRE: Self = Self(0.5);
    pub const RIGHT: Self = Self(1.0);
}

pub struct Pen<'book> {
    page: Content,
    fonts: &'book mut [Font; 3],
}

impl<'book> Pen<'book> {
    /// A PDF measures up from the foot of the page, and the pen down from its head.
    pub fn new(fonts: &'book mut [Font; 3], page_height: f64) -> Self {
        let mut page = Content::new();
        page.transform([1.0, 0.0, 0.0, -1.0, 0.0, page_height as f32]);
        Self { page, fonts }
    }

    pub fn finish(self) -> Vec<u8> {
        self.page.finish().into_vec()
    }

    /// Sets any text as one line, no wider than `room`, and returns its width. Bold is black, and
    /// the rest grey.
    pub fn line(
        &mut self,
        text: &str,
        (weight, size): (Weight, f64),
        align: Align,
        (x, baseline): (f64, f64),
        room: f64,
    ) -> f64 {
        let (text, size) = fit(text, weight, size, room);
        let width = weight.width(&text, size);
        self.use_ink(if weight == Weight::Bold { PAPER.ink } else { PAPER.soft_ink });
        self.text(&text, weight, size, (x - align.0 * width, baseline));
        width
    }

    pub fn board(&mut self, place: Place, board: Board) {
        let size = board.size();
        let unit = (PIXELS / size.side() as f64).floor();
        let scene = Scene::new(board, Style { letters: true, ..Style::default() });
        let margin = (scene.margin() * unit).round();
        let metrics = Metrics::new(size, Point::new(margin, margin), unit, PIXELS_A_POINT);
        let scale = place.side / (metrics.area().width() + 2.0 * margin);
        let least_sum = (LEAST_SUM / scale).min(unit * LARGEST_SUM).ceil();
        let (metrics, scale) = (Metrics { least_sum, ..metrics }, scale as f32);
        self.page.save_state().transform([
            scale,
            0.0,
            0.0,
            scale,
            place.left as f32,
            place.top as f32,
        ]);
        draw::shapes(&scene, &metrics, &PAPER).iter().for_each(|shape| self.shape(shape));
        self.page.restore_state();
    }

    /// Under a grid: the title on the left, and a label on the right.
    pub fn caption(&mut self, place: Place, title: &str, label: &str) {
        let size = place.caption_size();
        let baseline = place.top + place.side + 1.6 * size;
        let label = self.line(
            label,
            (Weight::Regular, size),
            Align::RIGHT,
            (place.left + place.side, baseline),
            place.side * 0.6,
        );
        self.line(
            title,
            (Weight::Bold, size),
            Align::LEFT,
            (place.left, baseline),
            place.side - label - size,
        );
    }

    /// Under a caption.
    pub fn note(&mut self, place: Place, lines: &[String]) {
        let (size, line_height) = place.note_size();
        let mut baseline = place.top + place.side + 1.6 * place.caption_size() + GAP * line_height;
        for line in lines {
            baseline += line_height;
            self.line(
                line,
                (Weight::Regular, size),
                Align::LEFT,
                (place.left, baseline),
                place.side,
            );
        }
    }

    fn shape(&mut self, shape: &Shape) {
        self.use_ink(shape.colour());
        if let Shape::Text { centre, text, size, weight, .. } = shape {
            let start =
                (centre.x - weight.width(text, *size) / 2.0, centre.y + DIGIT_HEIGHT * size / 2.0);
            return self.text(text, *weight, *size, start);
        }
        let (mut last, xy) = (Point::ZERO, |point: Point| (point.x as f32, point.y as f32));
        let outline = shape.outline();
        for element in &outline {
            let mut curve_to = |[a, b, to]: [Point; 3]| {
                let [a, b, to] = [a, b, to].map(xy);
                self.page.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1);
            };
            match element {
                PathEl::MoveTo(to) => _ = self.page.move_to(xy(to).0, xy(to).1),
                PathEl::LineTo(to) => _ = self.page.line_to(xy(to).0, xy(to).1),
                PathEl::QuadTo(a, to) => {
                    let raised = QuadBez::new(last, a, to).raise();
                    curve_to([raised.p1, raised.p2, to]);
                }
                PathEl::CurveTo(a, b, to) => curve_to([a, b, to]),
                PathEl::ClosePath => _ = self.page.close_path(),
            }
            last = element.end_point().unwrap_or(last);
        }
        if !outline.is_empty() {
            self.page.fill_nonzero();
        }
    }

    /// Paper takes no transparency well, so a faint colour is mixed with white.
    fn use_ink(&mut self, colour: Colour) {
        let Colour([red, green, blue, _]) = PAPER.page.mix(colour, f64::from(colour.0[3]) / 255.0);
        // Only colour tells a whisper from a renban. All else takes black ink alone.
        let is_grey = red.abs_diff(green).max(green.abs_diff(blue)) < 8;
        let [red, green, blue] = [red, green, blue].map(|level| f32::from(level) / 255.0);
        match is_grey {
            true => self.page.set_fill_gray(green),
            false => self.page.set_fill_rgb(red, green, blue),
        };
    }

    fn text(&mut self, text: &str, weight: Weight, size: f64, (left, baseline): (f64, f64)) {
        let font = &mut self.fonts[weight as usize];
        if !text.is_empty() {
            (self.page.begin_text().set_font(font.key(), size as f32))
                .set_text_matrix([1.0, 0.0, 0.0, -1.0, left as f32, baseline as f32])
                .show(Str(&font.encode(text)))
                .end_text();
        }
    }
}
