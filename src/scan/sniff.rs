//! Telling a picture from its first bytes.

use super::error::ScanError;

/// How much of a file's start [`sniff`] looks at.
pub const SNIFF_BYTES: usize = 32;

#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Sniffed {
    /// PNG, JPEG or WebP.
    Picture,
    /// A picture or a document that is not read. The error says what to do instead.
    Refused(ScanError),
    NotAPicture,
}

/// What kind of file starts with these bytes.
pub fn sniff(start: &[u8]) -> Sniffed {
    const CONVERT: &str = "Export the picture as JPEG or PNG, or take a screenshot of it.";
    let start = &start[..start.len().min(SNIFF_BYTES)];
    let refused = |format, advice| Sniffed::Refused(ScanError::Unsupported { format, advice });
    match infer::get(start).map(|kind| kind.extension()) {
        Some("png" | "jpg" | "webp") => Sniffed::Picture,
        Some("pdf") => {
            refused("PDF", "Take a screenshot of the puzzle, or export its page as PNG or JPEG.")
        }
        Some("jxl") => refused("JPEG XL", CONVERT),
        // Text may start with the same letters as a GIF or a BMP.
        Some("gif") if start.starts_with(b"GIF8") => refused("GIF", CONVERT),
        Some("bmp") if start.contains(&0) => refused("BMP", CONVERT),
        Some("avif") => refused("AVIF", CONVERT),
        Some("heif") => refused("HEIC", CONVERT),
        Some("tif") => refused("TIFF", CONVERT),
        _ => Sniffed::NotAPicture,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_pictures_are_refused_by_name_with_advice() {
        let starts: [(&[u8], &str); 6] = [
            (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
            (b"\0\0\0\x18ftypmif1\0\0\0\0mif1avif", "AVIF"),
            (b"%PDF-1.7\n", "PDF"),
            (b"GIF89a", "GIF"),
            (b"II*\0\x08\0\0\0\x0e\0\0\x01", "TIFF"),
            (b"BM\x36\x10\0\0\0\0\0\0\x36\0", "BMP"),
        ];
        for (start, name) in starts {
            let Sniffed::Refused(error) = sniff(start) else { panic!("{name} was not refused") };
            let message = error.to_string();
            assert!(message.starts_with(name) && message.contains("screenshot"), "{message}");
        }
    }

    #[test]
    fn text_is_not_a_picture() {
        for text in ["", "53..7....", "BMW club puzzle\n", "RIFF", "GIFT puzzle", "the ftyp"] {
            assert_eq!(sniff(text.as_bytes()), Sniffed::NotAPicture, "{text}");
        }
    }
}
