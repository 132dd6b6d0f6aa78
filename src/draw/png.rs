//! The back end for pixels.

use std::io::Cursor;

use ab_glyph_rasterizer::{Rasterizer, point};
use image::{ImageFormat, Rgba, RgbaImage};
use itertools::iproduct;
use kurbo::{BezPath, Point, Rect, Shape as _};

use super::export::picture;
use super::palette::{Colour, LIGHT, Palette};
use super::scene::Scene;
use super::shape::Shape;

/// A PNG file of the scene in the light palette, about 1,080 pixels square.
pub fn png(scene: &Scene) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image(scene).write_to(&mut file, ImageFormat::Png).expect("writing to memory cannot fail");
    file.into_inner()
}

pub fn image(scene: &Scene) -> RgbaImage {
    image_in(scene, &LIGHT)
}

pub(super) fn image_in(scene: &Scene, palette: &Palette) -> RgbaImage {
    let (side, shapes) = picture(scene, palette);
    let mut image = RgbaImage::new(side, side);
    for shape in shapes {
        match shape {
            Shape::Fill { area, radius: 0.0, colour: Colour(opaque @ [.., 0xFF]) } => {
                let Rect { x0, y0, x1, y1 } = area.round();
                for (y, x) in iproduct!(y0 as u32..y1 as u32, x0 as u32..x1 as u32) {
                    image.put_pixel(x, y, Rgba(opaque));
                }
            }
            _ => fill(&mut image, &shape.outline(), shape.colour()),
        }
    }
    image
}

fn fill(image: &mut RgbaImage, path: &BezPath, colour: Colour) {
    let bounds = path.bounding_box().expand().inset(1.0);
    let mut rasterizer = Rasterizer::new(bounds.width() as usize, bounds.height() as usize);
    let at = |it: Point| point((it.x - bounds.x0) as f32, (it.y - bounds.y0) as f32);
    for curve in path.segments().map(|segment| segment.to_cubic()) {
        rasterizer.draw_cubic(at(curve.p0), at(curve.p1), at(curve.p2), at(curve.p3));
    }
    let opacity = f64::from(colour.0[3]) / 255.0;
    rasterizer.for_each_pixel_2d(|x, y, cover| {
        let (x, y) = (x + bounds.x0 as u32, y + bounds.y0 as u32);
        if cover > 0.002
            && let Some(Rgba(pixel)) = image.get_pixel_mut_checked(x, y)
        {
            *pixel = Colour(*pixel).mix(colour.faded(1.0), f64::from(cover.min(1.0)) * opacity).0;
        }
    });
}
