//! Labelled cells, cut by the reader's own code from drawn boards and from photos.

use anyhow::{Context, Result};
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageReader};
use ninefold::internal::scan::Picture;
use ninefold::internal::scan::training::{
    BLANK, Light, Mesh, OTHER, Patch, Pyramid, Quad, cut, point,
};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::material::Random;
use crate::material::board::{Board, Look, TWO_DIGITS};
use crate::material::camera::{as_jpeg, photograph};
use crate::material::canvas::{Canvas, Pen, mix};
use crate::material::fonts::Families;
use crate::material::photos::Photo;

/// A cell and its class.
pub type Sample = (Patch, usize);

/// Those that no font draws like a digit.
const LETTERS: &[u8] = b"ACDEFHKMNPRUVWXYacdefhkmnpruvwxy#%+=";

/// A grid in a picture, with a character for each cell.
pub struct Source {
    pyramid: Pyramid,
    mesh: Mesh,
    cells: Vec<u8>,
}

impl Source {
    /// `None` for a photo whose corners are not given.
    pub fn photographed(photo: &Photo) -> Result<Option<Self>> {
        let Some(mut corners) = photo.corners else { return Ok(None) };
        let picture = Picture::decode(&std::fs::read(&photo.path)?)?;
        // The corners were marked with the orientation tag applied, which lays some grids on
        // their side: all are stored upright.
        corners.rotate_left(
            match ImageReader::open(&photo.path)?.into_decoder()?.orientation()? {
                Orientation::Rotate90 => 1,
                Orientation::Rotate180 => 2,
                Orientation::Rotate270 => 3,
                _ => 0,
            },
        );
        let pyramid = Pyramid::new(&picture);
        let mesh = Mesh::within(Quad(corners.map(|[x, y]| point(x, y))))
            .with_context(|| format!("the corners of {} outline no grid", photo.path.display()))?;
        Ok(Some(Self { mesh: mesh.fitted(&pyramid), pyramid, cells: photo.puzzle.clone().into() }))
    }

    /// A board of random digits, on a screen or on a page.
    pub fn drawn(families: &Families, random: &mut Random) -> Self {
        let on_paper = random.random_bool(0.5);
        let look = if on_paper { Look::of_a_page(random) } else { Look::of_an_app(random) };
        let cell_size: f32 = random.random_range(if on_paper { 24.0..50.0 } else { 18.0..54.0 });
        let cells: Vec<u8> = (0..81)
            .map(|_| match random.random_range(0..100) {
                0..34 => b'.',
                34 => TWO_DIGITS,
                35..38 => *LETTERS.choose(random).expect("there are letters"),
                _ => random.random_range(b'1'..=b'9'),
            })
            .collect();

        let (margin, side) = (0.3 * cell_size, 9.6 * cell_size);
        let mut canvas = Canvas::new(side, side, look.paper);
        if on_paper {
            blemish(&mut canvas, &look, cell_size, families, random);
        }
        let font = families.pick(random);
        let board = Board { look: &look, font, cells: &cells, corner: [margin; 2], cell_size };
        board.draw(&mut canvas, random);

        let mut grey = DynamicImage::from(canvas.0).into_luma8();
        if on_paper || random.random_bool(0.15) {
            let worst = if on_paper { 0.14 } else { 0.06 };
            let blur = random.random_range(0.0..worst) * look.digit_height.min(0.55) * cell_size;
            grey = photograph(&grey, blur, random);
        }
        if random.random_bool(0.3) {
            grey = compressed(grey, random.random_range(25..85));
        }
        let mesh = Mesh::from_fn(|x, y| point(margin + x * cell_size, margin + y * cell_size));
        Self { pyramid: Pyramid::from_grey(grey), mesh, cells }
    }

    /// Its cells, cut so many times, each time a little out of true.
    pub fn samples(&self, cuts: usize, random: &mut Random) -> Vec<Sample> {
        let mut samples = Vec::new();
        for _ in 0..cuts {
            let patches = cut(&self.pyramid, &self.shaken(random), Light::AsShot);
            let cells = patches.into_iter().zip(&self.cells);
            samples.extend(cells.map(|(patch, &content)| labelled(patch, content, random)));
        }
        samples
    }

    fn shaken(&self, random: &mut Random) -> Mesh {
        let reach = random.random_range(0.02..0.12);
        let mut shake = || random.random_range(-reach..reach);
        let (right, down) = (0.8 * shake(), shake());
        Mesh::from_fn(|x, y| self.mesh.at(x + right + shake(), y + down + shake()))
    }
}

/// Some are turned, which is how the reader comes to tell which way is up.
fn labelled(patch: Patch, content: u8, random: &mut Random) -> Sample {
    let turns = if random.random_bool(0.15) { random.random_range(1..4) } else { 0 };
    let class = match (content, turns) {
        (b'.', _) => BLANK,
        (b'1'..=b'9', 0) => usize::from(content - b'0'),
        // Upside down, these can still be digits.
        (b'1' | b'6' | b'8' | b'9', 2) => return (patch, usize::from(content - b'0')),
        _ => OTHER,
    };
    ((0..turns).fold(patch, |patch, _| patch.turned()), class)
}

/// Print that shows through from the back of the page, specks and creases.
fn blemish(canvas: &mut Canvas, look: &Look, cell: f32, families: &Families, random: &mut Random) {
    let place = |random: &mut Random| [(); 2].map(|()| random.random_range(0.0..9.6) * cell);
    if random.random_bool(0.4) {
        let colour = mix(look.paper, look.ink, random.random_range(0.02..0.13));
        let height = random.random_range(0.2..0.8) * cell;
        let pen = Pen { font: families.pick(random).clone(), height, stretch: 1.0, colour };
        for _ in 0..10 {
            canvas.text(&pen, place(random), "Sport 25 am 8.3, page 1 of 749 und 6");
        }
        image::imageops::flip_horizontal_in_place(&mut canvas.0);
    }
    for _ in 0..random.random_range(0..16) {
        let size = random.random_range(0.03..0.14) * cell;
        let colour = mix(look.paper, look.ink, random.random_range(0.1..0.9));
        canvas.rectangle(place(random), [size; 2], size / 2.0, colour);
    }
    for _ in 0..random.random_range(0..3) {
        let mut size = [20.0 * cell, random.random_range(0.03..0.3) * cell];
        size.rotate_left(random.random_range(0..2));
        let colour = mix(look.paper, look.ink, random.random_range(-0.1..0.3));
        canvas.rectangle(place(random), size, 0.0, colour);
    }
}

fn compressed(grey: GrayImage, quality: u8) -> GrayImage {
    let jpeg = as_jpeg(&grey.into(), quality);
    image::load_from_memory(&jpeg).expect("what was just encoded decodes").into_luma8()
}
