//! JSON that is safe to show on a terminal.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::error::steers_a_terminal;

/// JSON itself only requires the characters below a space to be escaped.
struct Escaping;

impl Formatter for Escaping {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        to: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut written = 0;
        for (start, character) in text.char_indices().filter(|&(_, it)| steers_a_terminal(it)) {
            write!(to, "{}\\u{:04x}", &text[written..start], u32::from(character))?;
            written = start + character.len_utf8();
        }
        to.write_all(&text.as_bytes()[written..])
    }
}

/// Appends a value as JSON on one line.
pub fn push_json(text: &mut Vec<u8>, value: &impl Serialize) -> serde_json::Result<()> {
    value.serialize(&mut Serializer::with_formatter(text, Escaping))
}
