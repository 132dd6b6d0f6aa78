//! Labelled cells, cut by the reader's own code from drawn boards and from photos.

use anyhow::{Context, Result};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader, RgbImage};
use ninefold::internal::scan::Picture;
use ninefold::internal::scan::training::{
    BLANK, Light, Mesh, NO_SYMBOL, Patch, Pyramid, Quad, cut, point,
};
use ninefold::internal::variants::Size;
use rand::RngExt;

use crate::gradient::Sample;
use crate::material::Random;
use crate::material::game::GridContents;
use crate::material::photos::Photo;

/// A grid in a picture.
pub struct LabelledGrid {
    pub pyramid: Pyramid,
    pub mesh: Mesh,
    pub game: GridContents,
    /// Whether the entries are written by hand.
    pub is_handwritten: bool,
    /// Whether the entries are typeset with a lean.
    pub is_slanted: bool,
}

impl LabelledGrid {
    /// `None` for a photo whose corners are not given. The `shade` is laid over it.
    pub fn photographed(
        photo: &Photo,
        shade: impl FnOnce(RgbImage) -> RgbImage,
    ) -> Result<Option<Self>> {
        let Some(mut corners) = photo.corners else { return Ok(None) };
        let picture = Picture::decode(&std::fs::read(&photo.path)?)?;
        // The corners were marked with the orientation tag applied, which lays some grids on
        // their side: all are stored upright.
        let orientation = ImageReader::open(&photo.path)?.into_decoder()?.orientation()?;
        corners.rotate_left(match orientation {
            Orientation::Rotate90 => 1,
            Orientation::Rotate180 => 2,
            Orientation::Rotate270 => 3,
            _ => 0,
        });
        let pyramid = Pyramid::new(&picture);
        let mesh = Mesh::within(Size::CLASSIC, Quad(corners.map(|[x, y]| point(x, y))))
            .with_context(|| format!("the corners of {} outline no grid", photo.path.display()))?
            .fitted(&pyramid);
        let mut pixels = image::open(&photo.path)?;
        pixels.apply_orientation(orientation);
        let shaded = DynamicImage::from(shade(pixels.into_rgb8())).into_rgba8();
        let [width, height] = [shaded.width(), shaded.height()].map(|side| side as usize);
        let pyramid = Pyramid::new(&Picture::from_rgba(width, height, &shaded)?);
        let game = photo.game.clone();
        Ok(Some(Self { pyramid, mesh, game, is_handwritten: true, is_slanted: false }))
    }

    /// Its cells, cut so many times, each time a little out of true. The reader does not show the
    /// network a cell with no ink, so few of those are kept.
    pub fn samples(&self, cuts: usize, light: Light, random: &mut Random) -> Vec<Sample> {
        let mut samples = Vec::with_capacity(81 * cuts);
        for _ in 0..cuts {
            let patches = cut(&self.pyramid, &self.shaken(random), light, 1.0);
            for (cell, patch) in patches.into_iter().enumerate() {
                if patch.has_ink() || self.game.shown(cell) == b'.' && random.random_bool(0.1) {
                    samples.push(self.labelled(cell, patch, random));
                }
            }
        }
        samples
    }

    fn shaken(&self, random: &mut Random) -> Mesh {
        let reach = random.random_range(0.01..0.11);
        let mut shake = || random.random_range(-reach..reach);
        let (right, down) = (0.8 * shake(), shake());
        Mesh::from_fn(Size::CLASSIC, |x, y| self.mesh.at(x + right + shake(), y + down + shake()))
    }

    /// Some are turned, which is how the reader comes to tell which way is up.
    fn labelled(&self, cell: usize, patch: Patch, random: &mut Random) -> Sample {
        let content = self.game.shown(cell);
        let is_entry = self.game.entries[cell] != b'.';
        let is_handwritten = self.is_handwritten && is_entry;
        let turned = if is_handwritten { 0.04 } else { 0.14 };
        let turns = match (content, random.random_bool(turned).then(|| random.random_range(1..4))) {
            // Upside down, these can still be digits.
            (_, None) | (b'1' | b'6' | b'8' | b'9', Some(2)) => 0,
            (_, Some(turns)) => turns,
        };
        let class = match (content, turns) {
            (b'.', _) => BLANK,
            (b'1'..=b'9', 0) => usize::from(content - b'0'),
            _ => NO_SYMBOL,
        };
        let is_digit = (1..=9).contains(&class);
        let is_slanted = (is_digit && !is_handwritten).then_some(self.is_slanted && is_entry);
        let flags = [is_digit.then_some(is_handwritten), is_slanted].map(|it| it.map(f32::from));
        Sample {
            pixels: (0..turns).fold(patch, |patch, _| patch.turned()).as_ref().to_vec(),
            truths: [Some(class as f32)].into_iter().chain(flags).collect(),
        }
    }
}
