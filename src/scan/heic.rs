//! The pictures that phones take: HEVC in a HEIF box.

use std::panic::catch_unwind;

use heic_rs::{DecodeOptions, Error};
use image::RgbImage;

use super::error::ScanError;
use super::picture::{CUT_SHORT, check_size, damaged};
use super::sniff::CONVERT;

/// The main picture, turned as the file asks.
pub fn decode(bytes: &[u8]) -> Result<RgbImage, ScanError> {
    let decode = || -> Result<_, ScanError> {
        let header = heic_rs::probe(bytes).map_err(refusal)?;
        check_size(header.width.into(), header.height.into())?;
        let options = DecodeOptions::default().with_alpha(false);
        let image = heic_rs::decode(bytes, &options).map_err(refusal)?;
        Ok(RgbImage::from_raw(image.width, image.height, image.data))
    };
    catch_unwind(decode).unwrap_or(Ok(None))?.ok_or_else(|| damaged("it does not decode"))
}

fn refusal(error: Error) -> ScanError {
    match error {
        Error::Truncated(_) | Error::BoxTooLarge { .. } => damaged(CUT_SHORT),
        Error::Unsupported(_) => ScanError::Unsupported { format: "Such HEIC", advice: CONVERT },
        error => damaged(&format!("it does not decode ({error})").replace(char::is_control, " ")),
    }
}
