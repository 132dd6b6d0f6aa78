//! Planting mistakes in a real hand, by copying one written digit over another.

use anyhow::{Context, Result};
use image::RgbImage;
use itertools::{Itertools, iproduct};
use ninefold::internal::scan::Picture;
use ninefold::internal::scan::training::{Mesh, Pyramid, Quad, point};
use ninefold::internal::variants::Size;
use rand::seq::IndexedRandom;

use super::Random;
use super::game::GridContents;
use super::photos::Photo;

/// A cell is copied in so many steps each way, which is finer than any photo's pixels.
const STEPS: u8 = 150;

/// The photo with up to two of its entries made wrong, and what it then shows.
pub fn with_mistakes(photo: &Photo, random: &mut Random) -> Result<(RgbImage, GridContents)> {
    let file = std::fs::read(&photo.path)?;
    let outline = Quad(photo.corners.context("a photo has no corners")?.map(|[x, y]| point(x, y)));
    let mesh = Mesh::within(Size::CLASSIC, outline).context("a photo's corners outline no grid")?;
    let mesh = mesh.fitted(&Pyramid::new(&Picture::decode(&file)?));
    let original = image::load_from_memory(&file)?.into_rgb8();
    let pixels_of = |cell: usize| {
        let steps = (0..STEPS).map(|step| 0.06 + 0.88 * f32::from(step) / f32::from(STEPS));
        let places = iproduct!(steps.clone(), steps)
            .map(|(x, y)| mesh.at((cell % 9) as f32 + x, (cell / 9) as f32 + y));
        let (right, bottom) = (original.width() - 1, original.height() - 1);
        places.map(|at| ((at.x as u32).min(right), (at.y as u32).min(bottom))).collect_vec()
    };
    let paper = |pixels: &[(u32, u32)]| {
        [0, 1, 2].map(|channel| {
            let mut levels = pixels.iter().map(|&pixel| original[pixel][channel]).collect_vec();
            f32::from(*levels.select_nth_unstable(pixels.len() / 2).1).max(1.0)
        })
    };

    let (mut forged, mut game) = (original.clone(), photo.game.clone());
    let entries = photo.game.entries;
    let written = (0..81).filter(|&cell| entries[cell] != b'.').collect_vec();
    for &target in written.sample(random, 2).collect_vec() {
        let others = written.iter().filter(|&&cell| entries[cell] != entries[target]).collect_vec();
        let Some(&&source) = others.choose(random) else { continue };
        let [from, to] = [source, target].map(pixels_of);
        let [paper_from, paper_to] = [&from, &to].map(|pixels| paper(pixels));
        for (from, to) in from.into_iter().zip(to) {
            let relit = |n: usize| f32::from(original[from][n]) * paper_to[n] / paper_from[n];
            forged[to].0 = std::array::from_fn(|channel| relit(channel) as u8);
        }
        game.entries[target] = entries[source];
        game.mistakes.push(target);
    }
    Ok((forged, game))
}
