//! Boards of every size and rule to learn from, and the samples that each model takes from one.

use image::DynamicImage;
use itertools::{Itertools, iproduct};
use ninefold::internal::scan::training::{
    Light, Mesh, NO_SYMBOL, Pyramid, SYMBOL_CLASSES, cut, cut_edges, cut_sums, pairs, point,
};
use ninefold::internal::variants::Size;
use rand::RngExt;

use crate::drawn::{Studio, compressed};
use crate::gradient::Sample;
use crate::material::Random;
use crate::material::camera::photograph;
use crate::material::canvas::Raster;
use crate::material::game::GridContents;
use crate::material::hand::DigitStrokes;
use crate::material::look::{Design, pick};
use crate::material::variant::Variant;
use crate::material::variant::board::DrawnVariant;
use crate::material::variant::contents::Figure;
use crate::material::variant::style::{Outline, Split, Style};

/// Symbols that pass for no other when they are turned.
const LOPSIDED: [&str; 12] = ["2", "3", "4", "5", "7", "A", "F", "K", "k", "12", "14", "15"];

/// What each of the models of variants is to learn from a board, if it is still learning.
pub type Lessons = [Vec<Sample>; 3];

/// A drawn board, and its picture as the reader would get it.
struct Exhibit<'a> {
    board: DrawnVariant<'a>,
    pyramid: Pyramid,
    size: Size,
    is_by_hand: bool,
}

impl Studio {
    /// Samples for the edges, the sums and the symbols, of those that are `wanted`.
    pub fn variant(&self, wanted: [bool; 3], random: &mut Random) -> Lessons {
        let on_paper = random.random_bool(0.42);
        let variant = any_variant(wanted, random);
        let is_by_hand = on_paper && variant.side <= 9 && random.random_bool(0.55);
        let look = if on_paper { Design::of_a_page(random) } else { Design::of_an_app(random) };
        let mut style = Style::random(&variant, look, Split::Training, random);
        style.look.digit_height = style.look.digit_height.max(0.28);
        let cell_size = match variant.side {
            10.. => random.random_range(25.0..44.0),
            _ => 31.0 + 55.0 * random.random_range(0.0..1.0_f32).powi(2),
        };
        let cell_size = if variant.cages.is_empty() {
            cell_size
        } else {
            f32::max(cell_size, 6.5 / style.sum_height)
        };
        // A program puts its lines on whole pixels, unless the picture has been scaled.
        let (cell_size, margin) = match !on_paper && random.random_bool(0.5) {
            true => (cell_size.round(), pick(&[(10.0, 1), (10.5, 3), (0.0, 1)], random)),
            false => (cell_size, 0.25 * cell_size),
        };
        let side = variant.side as f32 * cell_size + 2.0 * margin;
        let mut canvas = Raster::new(side, side, style.look.paper);
        if on_paper && random.random_bool(0.5) {
            self.blemish(&mut canvas, &style.look, cell_size, random);
        }
        let fonts = [self.print.pick(random), self.print.pick(random)];
        let board = DrawnVariant {
            variant: &variant,
            style: &style,
            fonts,
            corner: [margin; 2],
            cell_size,
        };
        let shapes: DigitStrokes = &|digit, random| self.strokes(digit, random);
        board.draw(&mut canvas, is_by_hand.then_some(shapes), random);

        let mut grey = DynamicImage::from(canvas.0).into_luma8();
        if on_paper {
            let worst = if variant.cages.is_empty() { 0.035 } else { 0.11 * style.sum_height };
            grey = photograph(&grey, random.random_range(0.0..worst) * cell_size, 0.4, random);
        } else if random.random_bool(0.25) {
            grey = image::imageops::blur(&grey, random.random_range(0.4..0.75));
        }
        if random.random_bool(0.2) {
            grey = compressed(grey, random.random_range(45..90));
        }
        let size = Size::new(variant.side).expect("it is a board's size");
        let exhibit = Exhibit { board, pyramid: Pyramid::from_grey(grey), size, is_by_hand };
        let lessons = [Exhibit::edges, Exhibit::sums, Exhibit::symbols];
        [0, 1, 2].map(|n| if wanted[n] { lessons[n](&exhibit, random) } else { Vec::new() })
    }
}

/// Rules and digits that need have no solution.
fn any_variant([edges, _, symbols]: [bool; 3], random: &mut Random) -> Variant {
    let (plain, large) = (u32::from(edges), u32::from(symbols));
    let kinds = [((true, 3), 16), ((false, 3), 7 * plain), ((false, 4), 2 * large)];
    let (is_killer, width) = pick(&kinds, random);
    let height = if width == 4 { 4 } else { pick(&[(3, 5), (2, 1)], random) };
    let mut variant = Variant::boxed(width, height);
    if random.random_bool(if is_killer { 0.15 } else { 0.4 }) {
        variant = variant.with_any_regions(random);
    }
    if is_killer {
        let share = pick(&[(1.0, 7), (random.random_range(0.3..0.9), 1)], random);
        variant = variant.with_any_cages(pick(&[(3, 4), (5, 2), (9, 1)], random), share, random);
    }
    let rarity = if is_killer { 0.25 } else { 1.0 };
    variant.diagonals = random.random_bool(0.3 * rarity);
    variant.windows = variant.side == 9 && random.random_bool(0.1 * rarity);
    if width == 3 && random.random_bool(0.4 * rarity) {
        variant = variant.with_ornaments(random.random_range(4..16), random);
    }
    let is_bare = is_killer && random.random_bool(0.25);
    let [clues, entries, notes] = [0.35, 0.45, 0.3].map(|most| random.random_range(0.0..most));
    let clues = clues + if is_killer { 0.0 } else { 0.2 };
    for cell in (0..variant.area()).filter(|_| !is_bare) {
        let digit = random.random_range(1..=variant.side as u8);
        match random.random_range(0.0..1.0) {
            share if share < clues => variant.clues[cell] = digit,
            share if share < clues + entries => variant.entries[cell] = digit,
            share if share < clues + entries + notes => {
                variant.marks[cell] = GridContents::random_marks(random);
            }
            _ => {}
        }
    }
    variant
}

fn flag(holds: bool) -> Option<f32> {
    Some(f32::from(holds))
}

impl Exhibit<'_> {
    /// Its mesh, a little out of true, and turned by so many quarters.
    fn mesh(&self, turns: usize, random: &mut Random) -> Mesh {
        let reach = 0.004 + 0.05 * random.random_range(0.0..1.0_f32).powi(2);
        let mut shake = || random.random_range(-reach..reach);
        let (right, down, side) = (shake(), shake(), self.size.side() as f32);
        Mesh::from_fn(self.size, |x, y| {
            let (x, y) = (0..turns).fold((x, y), |(x, y), _| (y, side - x));
            let [x, y] = self.board.at([x + right + shake(), y + down + shake()]);
            point(x, y)
        })
    }

    fn edges(&self, random: &mut Random) -> Vec<Sample> {
        let DrawnVariant { variant, style, .. } = self.board;
        let (side, cages) = (variant.side, variant.cage_numbers());
        let turns = pick(&[(0, 9), (1, 1), (2, 1), (3, 1)], random);
        let drawn_at = |row: usize, column: usize| {
            let (y, x) = (0..turns).fold((row, column), |(y, x), _| (side - 1 - x, y));
            y * side + x
        };
        let joins = |a, b, is_ring: bool| {
            (variant.ornaments.iter())
                .any(|it| it.joins(a, b) && is_ring == (it.figure == Figure::Ring))
        };
        let edges = pairs(self.size).map(|cells| {
            let [a, b] = cells.map(|cell| drawn_at(cell.row(), cell.column()));
            let outlined = [(a, b), (b, a)].map(|(a, b)| self.board.is_outlined(&cages, a, b));
            let inset = outlined.contains(&true).then_some(style.inset);
            // A ring round the selected cell hides the line, and so may an outline that lies on it.
            let is_hidden = [Some(a), Some(b)].contains(&self.board.selected())
                || style.outline == Outline::OnTheLines && outlined[0];
            let heavy = flag(self.board.is_heavy(a, b)).filter(|_| !is_hidden);
            let [first, second] = outlined.map(flag);
            vec![first, second, inset, heavy, flag(joins(a, b, false)), None, None]
        });
        let crossings = iproduct!(1..side, 1..side).map(|(row, column)| {
            let ends =
                [[(row - 1, column - 1), (row, column)], [(row, column - 1), (row - 1, column)]];
            let ends = ends.map(|ends| ends.map(|(row, column)| drawn_at(row, column)));
            let is_ringed = ends.iter().any(|&[a, b]| joins(a, b, true));
            let [falling, rising] =
                [(0, row == column), (1, row + column == side)].map(|(n, is_long)| {
                    let is_diagonal = is_long && self.board.has_diagonal_lines();
                    flag(is_diagonal || joins(ends[n][0], ends[n][1], false)).filter(|_| !is_ringed)
                });
            vec![None, None, None, None, flag(is_ringed), falling, rising]
        });
        let windows = cut_edges(&self.pyramid, &self.mesh(turns, random));
        let samples = windows.into_iter().zip(edges.chain(crossings));
        let share = |truths: &[Option<f32>]| match truths[4..].contains(&Some(1.0)) {
            true => 1.0,
            false if truths[0].is_none() => 0.25,
            false => 0.7 * (9.0 / side as f64).powi(2).min(1.0),
        };
        (samples.filter(|(_, truths)| random.random_bool(share(truths))))
            .map(|(pixels, truths)| Sample { pixels, truths })
            .collect()
    }

    /// Some are from the wrong corner or on their side, which is how the reader tells both.
    fn sums(&self, random: &mut Random) -> Vec<Sample> {
        let (sums, corner) = (self.board.sums(), self.board.style.sum_corner);
        let (mut samples, all) = (Vec::new(), self.size.in_reading_order().collect_vec());
        if sums.is_empty() {
            return samples;
        }
        let none = || vec![flag(false), None, None, None, None];
        let sum_in = |cell| sums.iter().find(|sum| sum.cell == self.size.place_of(cell));
        for _ in 0..2 {
            let cells =
                all.iter().copied().filter(|&it| sum_in(it).is_some() || random.random_bool(0.2));
            let cells = cells.collect_vec();
            let windows = cut_sums(&self.pyramid, &self.mesh(0, random), &cells, corner);
            samples.extend(windows.into_iter().zip(cells).map(|(pixels, cell)| {
                let truths = sum_in(cell).map_or_else(none, |sum| {
                    let [across, down] =
                        [0, 1].map(|n| 0.5 - sum.centre[n].abs() + sum.size[n] / 2.0);
                    [1.0, (sum.sum / 10).into(), (sum.sum % 10).into(), across, down]
                        .map(Some)
                        .into()
                });
                Sample { pixels, truths }
            }));
        }
        let (turns, looked_at) = (random.random_range(0..4), [(); 2].map(|()| random.random()));
        if turns > 0 || looked_at[1] != corner[1] {
            let windows = cut_sums(&self.pyramid, &self.mesh(turns, random), &all[..12], looked_at);
            samples.extend(windows.into_iter().map(|pixels| Sample { pixels, truths: none() }));
        }
        samples
    }

    fn symbols(&self, random: &mut Random) -> Vec<Sample> {
        let DrawnVariant { variant, style, .. } = self.board;
        let mut samples = Vec::new();
        for _ in 0..if variant.side > 9 { 2 } else { 1 } {
            let mesh = self.mesh(0, random);
            // Some programs set their symbols well off centre.
            let reach = if variant.side > 9 { 0.14 } else { 0.04 };
            let [right, down] =
                [reach, 0.6 * reach].map(|reach| random.random_range(-reach..reach));
            let mesh = Mesh::from_fn(self.size, |x, y| mesh.at(x + right, y + down));
            let patches = cut(&self.pyramid, &mesh, Light::AsShot, 1.0);
            for (cell, mut patch) in patches.into_iter().enumerate() {
                let digit = variant.shown(cell);
                if !patch.has_ink() || digit == 0 && random.random_bool(0.35) {
                    continue;
                }
                let symbol = if digit == 0 { String::new() } else { style.symbol(digit) };
                let class = SYMBOL_CLASSES.iter().position(|it| it.eq_ignore_ascii_case(&symbol));
                let mut class = class.expect("every symbol has a class");
                if digit > 0 && LOPSIDED.contains(&&*symbol) && random.random_bool(0.1) {
                    let turns = random.random_range(1..4);
                    (patch, class) = ((0..turns).fold(patch, |it, _| it.turned()), NO_SYMBOL);
                } else if digit == 0 && random.random_bool(0.1) {
                    patch = (0..random.random_range(1..4)).fold(patch, |it, _| it.turned());
                }
                let is_written = self.is_by_hand && variant.clues[cell] == 0;
                let is_digit = digit > 0 && class != NO_SYMBOL;
                let truths = vec![Some(class as f32), flag(is_written).filter(|_| is_digit), None];
                samples.push(Sample { pixels: patch.as_ref().to_vec(), truths });
            }
        }
        samples
    }
}
