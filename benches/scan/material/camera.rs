//! What a camera and a lossy format do to a picture.

use std::io::Cursor;

use anyhow::Result;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, GrayImage, ImageFormat, Luma, Rgb, RgbImage, imageops};
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into_with};
use rand::RngExt;

use super::Random;

pub fn as_jpeg(picture: &DynamicImage, quality: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    let encoder = JpegEncoder::new_with_quality(&mut bytes, quality);
    picture.write_with_encoder(encoder).expect("an opaque picture can be a JPEG");
    bytes
}

/// A PNG, or one time in five a JPEG, as a messaging app would pass it on.
pub fn passed_on(screenshot: RgbImage, random: &mut Random) -> Result<Vec<u8>> {
    if random.random_bool(0.2) {
        return Ok(as_jpeg(&screenshot.into(), random.random_range(60..90)));
    }
    let mut png = Cursor::new(Vec::new());
    screenshot.write_to(&mut png, ImageFormat::Png)?;
    Ok(png.into_inner())
}

/// Shadow, blur of about `blur` pixels, sharpening, a loss of contrast, and up to so much `noise`,
/// where 1 is the worst.
pub fn photograph(page: &GrayImage, blur: f32, noise: f32, random: &mut Random) -> GrayImage {
    let mut photo = imageops::blur(&shaken(page, blur, noise, random), blur.max(0.3));
    if random.random_bool(0.3) {
        photo = imageops::unsharpen(&photo, random.random_range(0.8..2.0), 0);
    }
    let side = page.width() as f32;
    let (sine, cosine) = random.random_range(0.0..std::f32::consts::TAU).sin_cos();
    let edge = random.random_range(0.2..0.8) * side;
    let softness = random.random_range(0.01..0.4) * side;
    let depth = random.random_range(0.0..0.87_f32).powi(2);
    let gain = random.random_range(0.3..1.0);
    let haze = random.random_range(0.0..1.0) * 235.0 * (1.0 - gain);
    let noise = random.random_range(0.0..3.5_f32).powi(2) * gain * noise;
    for (x, y, pixel) in photo.enumerate_pixels_mut() {
        let past_edge = ((x as f32 - edge) * cosine + (y as f32 - edge) * sine) / softness;
        let light = 1.0 - depth * past_edge.clamp(0.0, 1.0);
        let grain = (random.random::<f32>() - 0.5) * 2.0 * noise;
        pixel[0] = ((f32::from(pixel[0]) * gain + haze) * light + grain) as u8;
    }
    photo
}

/// [`photograph`], with the same light and grain in each channel.
pub fn photograph_in_colour(page: &RgbImage, blur: f32, noise: f32, random: &Random) -> RgbImage {
    let (width, height) = page.dimensions();
    let channels = [0, 1, 2].map(|channel| {
        let plane = GrayImage::from_fn(width, height, |x, y| Luma([page[(x, y)][channel]]));
        photograph(&plane, blur, noise, &mut random.clone())
    });
    RgbImage::from_fn(width, height, |x, y| Rgb(channels.each_ref().map(|plane| plane[(x, y)][0])))
}

/// The page with the paper's grain, and at times seen double, as by a hand that moved.
fn shaken(page: &GrayImage, blur: f32, noise: f32, random: &mut Random) -> GrayImage {
    let reach = if random.random_bool(0.3) { 1 + blur as u32 } else { 0 };
    let [dx, dy] = [(); 2].map(|()| random.random_range(0..=reach));
    let grain = random.random_range(0.0..1.0_f32).powi(2) * 60.0 * noise;
    GrayImage::from_fn(page.width(), page.height(), |x, y| {
        let places = [
            (x.saturating_sub(dx / 2), y.saturating_sub(dy / 2)),
            (x + dx.div_ceil(2), y + dy.div_ceil(2)),
        ];
        let [a, b] =
            places.map(|(x, y)| page[(x.min(page.width() - 1), y.min(page.height() - 1))][0]);
        Luma([(f32::from(a.midpoint(b)) + (random.random::<f32>() - 0.5) * grain) as u8])
    })
}

/// The page with the hard shadow of a phone across it.
pub fn under_a_shadow(mut page: RgbImage, random: &mut Random) -> RgbImage {
    let (width, height) = (page.width() as f32, page.height() as f32);
    let (sine, cosine) = random.random_range(0.0..std::f32::consts::TAU).sin_cos();
    let [left, top] = [width, height].map(|side| random.random_range(0.3..0.7) * side);
    let softness = random.random_range(0.002..0.01) * width;
    let depth = random.random_range(0.4..0.7);
    for (x, y, pixel) in page.enumerate_pixels_mut() {
        let (x, y) = (x as f32 - left, y as f32 - top);
        let inside = (x * cosine + y * sine).min(y * cosine - x * sine) / softness;
        let light = 1.0 - depth * inside.clamp(0.0, 1.0);
        pixel.0 = pixel.0.map(|channel| (f32::from(channel) * light) as u8);
    }
    page
}

/// The page bent a little, seen from one side and turned by any angle, on a table.
pub fn from_an_angle(page: &RgbImage, random: &mut Random) -> RgbImage {
    let (width, height) = (page.width() as f32, page.height() as f32);
    let side = 1.15 * width.hypot(height);
    let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
    let turned = Projection::translate(side / 2.0, side / 2.0)
        * Projection::rotate(random.random_range(0.0..std::f32::consts::TAU))
        * Projection::translate(-width / 2.0, -height / 2.0);
    let mut slip = || random.random_range(-0.12..0.12) * width.min(height);
    let seen = corners.map(|(x, y)| turned * (x + slip(), y + slip()));
    let to_page = Projection::from_control_points(seen, corners).expect("no corners are in line");
    let bend = 0.25 * slip();
    let source = |x, y| {
        let (x, y) = to_page * (x, y);
        (x, y + bend * (4.0 * x / width).sin())
    };
    let mut photo = RgbImage::new(side as u32, side as u32);
    let table = Border::Constant(Rgb([90, 70, 50]));
    warp_into_with(page, source, Interpolation::Bilinear, table, &mut photo);
    photo
}
