//! Telling a picture from its first bytes.

use super::ScanError;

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
    let has = |at: usize, mark: &[u8]| start.get(at..).is_some_and(|rest| rest.starts_with(mark));
    let brand = |brands: &[&[u8]]| {
        has(4, b"ftyp") && start[8..].chunks(4).any(|brand| brands.contains(&brand))
    };
    let refused = |format, advice| Sniffed::Refused(ScanError::Unsupported { format, advice });

    if has(0, b"\x89PNG") || has(0, b"\xff\xd8\xff") || has(0, b"RIFF") && has(8, b"WEBP") {
        Sniffed::Picture
    } else if has(0, b"%PDF-") {
        refused("PDF", "Take a screenshot of the puzzle, or export its page as PNG or JPEG.")
    } else if brand(&[b"avif", b"avis"]) {
        refused("AVIF", CONVERT)
    } else if brand(&[b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1"]) {
        refused("HEIC", CONVERT)
    } else if has(0, b"GIF87a") || has(0, b"GIF89a") {
        refused("GIF", CONVERT)
    } else if has(0, b"II*\0") || has(0, b"MM\0*") {
        refused("TIFF", CONVERT)
    } else if has(0, b"BM") && has(6, &[0; 4]) {
        refused("BMP", CONVERT)
    } else if has(0, b"\xff\x0a") || has(0, b"\0\0\0\x0cJXL ") {
        refused("JPEG XL", CONVERT)
    } else {
        Sniffed::NotAPicture
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_pictures_are_refused_by_name_with_advice() {
        let starts: [(&[u8], &str); 6] = [
            (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
            (b"\0\0\0\x1cftypmif1\0\0\0\0mif1avif", "AVIF"),
            (b"%PDF-1.7\n", "PDF"),
            (b"GIF89a", "GIF"),
            (b"II*\0\x08\0\0\0", "TIFF"),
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
