//! From a file's bytes, or the clipboard's, to opaque pixels of a bounded size.

use std::fmt;
use std::io::{Cursor, ErrorKind};

use image::metadata::Orientation;
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, Pixel, RgbImage,
    RgbaImage,
};

use super::error::{MAX_MEGAPIXELS, ScanError};
use super::sniff::{CONVERT, Sniffed, sniff};

/// Larger pictures are scaled down on arrival. A 4K screenshot is not.
const KEPT_PIXELS: f64 = 9e6;
const PREVIEW_SIDE: u32 = 1024;
pub(super) const CUT_SHORT: &str = "the file is cut short";

/// A decoded picture, turned as its orientation tag asks.
#[derive(Clone)]
pub struct Picture(pub(super) DynamicImage);

impl Picture {
    /// Decodes a file in any format that [`sniff`] takes for a picture.
    pub fn decode(bytes: &[u8]) -> Result<Self, ScanError> {
        match sniff(bytes) {
            #[cfg(feature = "heic")]
            Sniffed::Picture if super::sniff::is_heic(bytes) => {
                return super::heic::decode(bytes).map(Self::from);
            }
            Sniffed::Picture => {}
            Sniffed::Refused(error) => return Err(error),
            Sniffed::Pdf | Sniffed::NotAPicture => return Err(ScanError::NotAPicture),
        }
        let format = image::guess_format(bytes).map_err(|_| damaged("its header is broken"))?;
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut limits = Limits::default();
        limits.max_alloc = Some(MAX_MEGAPIXELS * 8_000_000);
        reader.limits(limits);
        let mut decoder = reader.into_decoder().map_err(undecodable)?;
        let (width, height) = decoder.dimensions();
        check_size(width.into(), height.into())?;
        if format == ImageFormat::Jpeg && !jpeg_has_its_end(bytes) {
            return Err(damaged(CUT_SHORT));
        }
        // The digits say which way is up, so a broken tag costs nothing.
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut picture = Self::new(DynamicImage::from_decoder(decoder).map_err(undecodable)?);
        picture.0.apply_orientation(orientation);
        Ok(picture)
    }

    /// From four bytes a pixel, row by row, with alpha not premultiplied.
    pub fn from_rgba(width: usize, height: usize, rgba: &[u8]) -> Result<Self, ScanError> {
        check_size(width as u64, height as u64)?;
        let pixels = RgbaImage::from_raw(width as u32, height as u32, rgba.to_vec());
        let pixels = pixels.filter(|_| rgba.len() == width * height * 4);
        Ok(Self::new(pixels.ok_or_else(|| damaged("its pixels do not match its size"))?.into()))
    }

    fn new(mut pixels: DynamicImage) -> Self {
        if pixels.has_alpha() {
            pixels = flatten(pixels.into_rgba8()).into();
        }
        let (width, height) = (pixels.width(), pixels.height());
        // A whole factor keeps every line of a screenshot equally sharp.
        let factor = (f64::from(width) * f64::from(height) / KEPT_PIXELS).sqrt().ceil() as u32;
        if factor > 1 {
            pixels = pixels.thumbnail_exact(width.div_ceil(factor), height.div_ceil(factor));
        }
        Self(pixels.into_rgb8().into())
    }

    /// The whole picture, at most 1024 pixels on its longer side.
    pub fn preview(&self) -> RgbaImage {
        match self.0.width().max(self.0.height()) > PREVIEW_SIDE {
            true => self.0.thumbnail(PREVIEW_SIDE, PREVIEW_SIDE).into_rgba8(),
            false => self.0.to_rgba8(),
        }
    }

    pub(super) fn colours(&self) -> &RgbImage {
        self.0.as_rgb8().expect("a picture is converted on arrival")
    }
}

impl From<RgbImage> for Picture {
    fn from(pixels: RgbImage) -> Self {
        Self::new(pixels.into())
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Picture({} × {})", self.0.width(), self.0.height())
    }
}

pub(super) fn check_size(width: u64, height: u64) -> Result<(), ScanError> {
    match width.saturating_mul(height) {
        0 => Err(damaged("it has no pixels")),
        pixels if pixels > MAX_MEGAPIXELS * 1_000_000 => Err(ScanError::TooLarge { width, height }),
        _ => Ok(()),
    }
}

pub(super) fn damaged(cause: &str) -> ScanError {
    ScanError::Damaged(cause.to_owned())
}

fn undecodable(error: ImageError) -> ScanError {
    match error {
        ImageError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => {
            damaged(CUT_SHORT)
        }
        ImageError::Unsupported(error) if error.format_hint() == ImageFormat::Tiff.into() => {
            ScanError::Unsupported {
                format: "Palette, Group 3 and other rare TIFF",
                advice: CONVERT,
            }
        }
        // A decoder may quote the file's own bytes.
        error => {
            let cause = error.to_string().replace(char::is_control, " ");
            damaged(&format!("it does not decode ({})", cause.trim_end_matches([' ', '.'])))
        }
    }
}

/// The decoder fills a JPEG that is cut short with grey and says nothing, which would lose clues.
fn jpeg_has_its_end(bytes: &[u8]) -> bool {
    // Segments are stepped over by their lengths, since one may hold a thumbnail with its own end.
    let mut rest = &bytes[2..];
    loop {
        rest = match *rest {
            [0xff, 0xda, ..] => return memchr::memmem::find(rest, b"\xff\xd9").is_some(),
            [0xff, 0xc0..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            [_, ..] => &rest[1..],
            [] => return false,
        };
    }
}

/// Lays the picture on white, or on black if what borders its transparent parts is light.
fn flatten(mut pixels: RgbaImage) -> RgbaImage {
    let lightness: i64 = (pixels.pixels().zip(pixels.pixels().skip(1)))
        .filter(|(before, pixel)| pixel[3] > before[3])
        .map(|(_, pixel)| i64::from(pixel.to_luma()[0]) - 160)
        .sum();
    let backdrop = if lightness > 0 { 0 } else { 255 };
    for pixel in pixels.pixels_mut().filter(|pixel| pixel[3] < 255) {
        let alpha = u32::from(pixel[3]);
        pixel
            .apply(|channel| ((u32::from(channel) * alpha + backdrop * (255 - alpha)) / 255) as u8);
    }
    pixels
}

#[cfg(test)]
mod tests {
    use image::codecs::jpeg::JpegEncoder;
    use image::{ImageEncoder, Rgb};

    use super::*;

    fn pattern() -> RgbImage {
        RgbImage::from_fn(96, 64, |x, y| Rgb([(x * y) as u8, (x * 7) as u8, (y * 13) as u8]))
    }

    fn file(format: ImageFormat) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        pattern().write_to(&mut file, format).unwrap();
        file.into_inner()
    }

    #[test]
    fn a_file_cut_short_anywhere_is_damaged() {
        use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
        for format in [Png, Jpeg, WebP, Gif, Bmp, Tiff] {
            let file = file(format);
            assert_eq!(Picture::decode(&file).unwrap().preview().dimensions(), (96, 64));
            for length in (12..file.len() - 20).step_by(file.len() / 23) {
                let result = Picture::decode(&file[..length]);
                assert!(matches!(result, Err(ScanError::Damaged(_))), "{format:?} at {length}");
            }
        }
    }

    #[test]
    fn bytes_after_the_end_of_a_jpeg_do_no_harm() {
        let with_video = [file(ImageFormat::Jpeg), b"ftypmp42".repeat(40)].concat();
        assert_eq!(Picture::decode(&with_video).unwrap().preview().dimensions(), (96, 64));
    }

    #[test]
    fn a_huge_picture_is_refused_from_its_header() {
        let mut file = file(ImageFormat::Jpeg);
        let frame = memchr::memmem::find(&file, b"\xff\xc0").unwrap();
        file[frame + 5..frame + 9]
            .copy_from_slice(&[10_000, 11_001].map(u16::to_be_bytes).concat());
        let too_large = ScanError::TooLarge { width: 11_001, height: 10_000 };
        assert_eq!(Picture::decode(&file).unwrap_err(), too_large);
        assert_eq!(Picture::from_rgba(11_001, 10_000, &[]).unwrap_err(), too_large);
    }

    #[test]
    fn the_orientation_tag_turns_the_picture() {
        let turn_right = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new(&mut file);
        encoder.set_exif_metadata(turn_right.to_vec()).unwrap();
        pattern().write_with_encoder(encoder).unwrap();
        assert_eq!(Picture::decode(&file).unwrap().preview().dimensions(), (64, 96));
    }

    #[test]
    fn ink_on_transparency_gets_a_backdrop_that_shows_it() {
        for (ink, backdrop) in [(0, 255), (255, 0)] {
            let rgba = [[ink, ink, ink, 0], [ink, ink, ink, 255]].concat();
            let preview = Picture::from_rgba(2, 1, &rgba).unwrap().preview();
            assert_eq!((preview[(0, 0)][0], preview[(1, 0)][0]), (backdrop, ink));
        }
    }

    #[test]
    fn pixels_that_do_not_match_the_size_are_damaged() {
        for (width, height) in [(0, 0), (1, 1), (3, 1)] {
            let result = Picture::from_rgba(width, height, &[0; 8]);
            assert!(matches!(result, Err(ScanError::Damaged(_))), "{width} × {height}");
        }
    }
}
