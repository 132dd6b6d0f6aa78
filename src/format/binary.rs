//! Files that are not text: what they are, and what to do instead.

use super::error::Problem;

const SAVE_AS_TEXT: &str = "Save it as CSV or text, or copy the cells and paste them.";
const UNPACK: &str = "Unpack it first.";

const SIGNATURES: [(&[u8], &str, &str); 8] = [
    (b"PK\x03\x04", "a zip archive or an office document", SAVE_AS_TEXT),
    (b"\xd0\xcf\x11\xe0", "an office document", SAVE_AS_TEXT),
    (b"{\\rtf", "a rich text (RTF) document", SAVE_AS_TEXT),
    (b"\x1f\x8b", "a gzip archive", UNPACK),
    (b"BZh91AY", "a bzip2 archive", UNPACK),
    (b"\xfd7zXZ", "an xz archive", UNPACK),
    (b"7z\xbc\xaf", "a 7-Zip archive", UNPACK),
    (b"\x28\xb5\x2f\xfd", "a Zstandard archive", UNPACK),
];

/// Why a file that starts like this cannot be read as text, if it cannot.
pub fn refusal(start: &[u8]) -> Option<Problem> {
    let known = SIGNATURES.iter().find(|(signature, ..)| start.starts_with(signature));
    let is_utf16 = start.starts_with(b"\xff\xfe") || start.starts_with(b"\xfe\xff");
    match known {
        Some(&(_, kind, advice)) => Some(Problem::Unreadable { kind, advice }),
        None => (start.contains(&0) && !is_utf16).then_some(Problem::Unreadable {
            kind: "binary data or text in an unknown encoding",
            advice: "Bring a PNG, JPEG or WebP picture, or save the text as UTF-8.",
        }),
    }
}
