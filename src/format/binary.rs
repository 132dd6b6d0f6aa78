//! Files that are not text: what they are, and what to do instead.

use super::error::Problem;

const SAVE_AS_TEXT: &str = "Save it as CSV or text, or copy the cells and paste them.";

/// Why a file that starts like this cannot be read as text, if it cannot.
pub fn refusal(start: &[u8]) -> Option<Problem> {
    let is_utf16 = start.starts_with(b"\xff\xfe") || start.starts_with(b"\xfe\xff");
    let (kind, advice) = match infer::get(start).map(|kind| kind.extension()) {
        _ if is_utf16 => return None,
        Some("zip" | "docx" | "xlsx" | "pptx") => {
            ("a zip archive or an office document", SAVE_AS_TEXT)
        }
        Some("doc" | "xls" | "ppt" | "msi" | "odt" | "ods") => ("an office document", SAVE_AS_TEXT),
        Some("rtf") => ("a rich text (RTF) document", SAVE_AS_TEXT),
        Some("gz" | "bz2" | "xz" | "7z" | "zst" | "rar" | "lz4") => {
            ("a compressed archive", "Unpack it first.")
        }
        _ if start.contains(&0) => (
            "binary data or text in an unknown encoding",
            "Bring a picture or a PDF, or save the text as UTF-8.",
        ),
        _ => return None,
    };
    Some(Problem::Unreadable { kind, advice })
}
