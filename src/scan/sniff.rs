//! Telling a picture from its first bytes.

use super::error::ScanError;

/// How much of a file's start [`sniff`] looks at.
pub const SNIFF_BYTES: usize = 32;
pub(super) const CONVERT: &str = "Export the picture as JPEG or PNG, or take a screenshot of it.";

#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Sniffed {
    Picture,
    Pdf,
    /// A picture that is not read. The error says what to do instead.
    Refused(ScanError),
    NotAPicture,
}

/// What kind of file starts with these bytes.
pub fn sniff(start: &[u8]) -> Sniffed {
    let start = &start[..start.len().min(SNIFF_BYTES)];
    let refused = |format| Sniffed::Refused(ScanError::Unsupported { format, advice: CONVERT });
    match infer::get(start).map(|kind| kind.extension()) {
        _ if has_brand(start, &[b"avif", b"avis"]) => refused("AVIF"),
        _ if is_heic(start) && cfg!(feature = "heic") => Sniffed::Picture,
        _ if is_heic(start) => refused("HEIC"),
        Some("png" | "jpg" | "webp" | "tif") => Sniffed::Picture,
        // Text may start with the same letters as a GIF or a BMP.
        Some("gif") if start.starts_with(b"GIF8") => Sniffed::Picture,
        Some("bmp") if start.contains(&0) => Sniffed::Picture,
        Some("pdf") => Sniffed::Pdf,
        Some("jxl") => refused("JPEG XL"),
        _ => Sniffed::NotAPicture,
    }
}

pub(super) fn is_heic(start: &[u8]) -> bool {
    has_brand(start, &[b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1"])
}

/// Whether it starts with an `ftyp` box that names one of these. `infer` asks for the whole box,
/// and an iPhone's is longer than what is sniffed.
fn has_brand(start: &[u8], brands: &[&[u8; 4]]) -> bool {
    let words = start[..start.len().min(SNIFF_BYTES)].as_chunks::<4>().0;
    matches!(words, [[0, 0, ..], [b'f', b't', b'y', b'p'], rest @ ..]
        if rest.iter().any(|word| brands.contains(&word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_pictures_are_refused_by_name_with_advice() {
        let starts: [(&[u8], &str); 2] =
            [(b"\0\0\0\x18ftypmif1\0\0\0\0mif1avif", "AVIF"), (b"\xff\x0a\xfa\x1f", "JPEG XL")];
        for (start, name) in starts {
            let Sniffed::Refused(error) = sniff(start) else { panic!("{name} was not refused") };
            let message = error.to_string();
            assert!(message.starts_with(name) && message.contains("screenshot"), "{message}");
        }
    }

    #[test]
    fn an_iphones_long_header_is_heic() {
        let start = b"\0\0\0\x28ftypheic\0\0\0\0mif1MiHEMiPrmiafMiHBheic";
        let refusal = Sniffed::Refused(ScanError::Unsupported { format: "HEIC", advice: CONVERT });
        assert_eq!(sniff(start), if cfg!(feature = "heic") { Sniffed::Picture } else { refusal });
    }

    #[test]
    fn text_is_not_a_picture() {
        for text in ["", "53..7....", "BMW club puzzle\n", "RIFF", "GIFT puzzle", "the ftyp"] {
            assert_eq!(sniff(text.as_bytes()), Sniffed::NotAPicture, "{text}");
        }
    }
}
