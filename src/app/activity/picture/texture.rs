//! A picture as the graphics card wants it.

use egui::{ColorImage, TextureHandle, TextureOptions};

use crate::app::jobs::Job;

pub fn texture(image: &image::RgbaImage, job: &Job) -> TextureHandle {
    let size = [image.width() as usize, image.height() as usize];
    job.window.load_texture(
        "picture",
        ColorImage::from_rgba_unmultiplied(size, image),
        TextureOptions::LINEAR,
    )
}
