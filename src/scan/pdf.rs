//! A PDF's pages as pictures.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use hayro::hayro_interpret::{InterpreterSettings, InterpreterWarning};
use hayro::hayro_syntax::object::dict::keys::CONTENTS;
use hayro::hayro_syntax::{self, LoadPdfError};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use image::RgbImage;
use memchr::memmem;

use super::error::{MOST_PAGES, ScanError};
use super::picture::Picture;

/// A page of any size is drawn with so many pixels. For A4 that is 235 to the inch, at which the
/// sums of six killers on a page are still legible.
const PAGE_PIXELS: f32 = 5.4e6;
const LONGEST_SIDE: f32 = 16_000.0;

pub struct Pdf(hayro_syntax::Pdf);

pub struct Page {
    pub picture: Picture,
    /// Whether a picture on it could not be decoded, and is left blank.
    pub has_lost_a_picture: bool,
}

impl Pdf {
    pub fn open(bytes: Vec<u8>) -> Result<Self, ScanError> {
        // The parser would take what there is of such a file, and lose pages in silence.
        let end = memmem::rfind(&bytes, b"%%EOF");
        if end.is_none_or(|end| memmem::find(&bytes[end..], b" obj").is_some()) {
            return Err(ScanError::DamagedPdf("the file is cut short".into()));
        }
        let names_a_lock = memmem::find(&bytes, b"/Encrypt").is_some();
        let pdf = match catch_unwind(|| hayro_syntax::Pdf::new(bytes)) {
            Ok(Ok(pdf)) => Self(pdf),
            Ok(Err(LoadPdfError::Decryption(_))) => return Err(ScanError::Encrypted),
            // Where the parser has to rebuild the table of objects, it does not say why it failed.
            _ if names_a_lock => return Err(ScanError::Encrypted),
            _ => return Err(ScanError::DamagedPdf("its pages cannot be found".into())),
        };
        match pdf.pages() {
            0 => Err(ScanError::DamagedPdf("it has no pages".into())),
            1..=MOST_PAGES => Ok(pdf),
            _ => Err(ScanError::TooManyPages),
        }
    }

    pub fn pages(&self) -> usize {
        self.0.pages().len()
    }

    /// Pages count from 0.
    pub fn page(&self, index: usize) -> Result<Page, ScanError> {
        let page = catch_unwind(AssertUnwindSafe(|| draw(&self.0.pages()[index])));
        let damage = || ScanError::DamagedPdf(format!("page {} cannot be drawn", index + 1));
        page.ok().flatten().ok_or_else(damage)
    }
}

/// `None` if the page's contents are lost.
fn draw<'a>(page: &'a hayro_syntax::page::Page<'a>) -> Option<Page> {
    if page.raw().contains_key(CONTENTS) && page.page_stream().is_none() {
        return None;
    }
    let (width, height) = page.render_dimensions();
    let scale = (PAGE_PIXELS / (width * height)).sqrt().min(LONGEST_SIDE / width.max(height));
    let has_lost_a_picture = Arc::new(AtomicBool::new(false));
    let has_lost = has_lost_a_picture.clone();
    let warning_sink = Arc::new(move |warning| {
        let is_lost = matches!(warning, InterpreterWarning::ImageDecodeFailure);
        has_lost.fetch_or(is_lost, Ordering::Relaxed);
    });
    let pixmap = hayro::render(
        page,
        &RenderCache::new(),
        &InterpreterSettings { warning_sink, ..InterpreterSettings::default() },
        // Hinting would move each glyph onto whole pixels, and two 7s would no longer be alike.
        &RenderSettings { hinting: false, ..RenderSettings::default() },
        &PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE },
    );
    let colours: Vec<[u8; 3]> = pixmap.data().iter().map(|it| [it.r, it.g, it.b]).collect();
    let (width, height) = (pixmap.width().into(), pixmap.height().into());
    let pixels = RgbImage::from_raw(width, height, colours.into_flattened())?;
    let has_lost_a_picture = has_lost_a_picture.load(Ordering::Relaxed);
    (!pixels.is_empty()).then(|| Page { picture: pixels.into(), has_lost_a_picture })
}

impl fmt::Debug for Pdf {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Pdf({} pages)", self.pages())
    }
}
