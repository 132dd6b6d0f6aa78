//! Unpacking lz-string's Base64. The crate that packs it sets no bound on unpacking, by which a
//! link of 100 KB could grow to gigabytes.

use std::ops::Range;

use percent_encoding::percent_decode_str;

use crate::format::LONGEST_LINE;
use crate::format::error::{Problem, malformed};

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The codes below this announce a new byte, a new UTF-16 unit and the end.
const FIRST_PHRASE: usize = 3;

/// The text that is packed at the start of `code`.
pub fn unpack(code: &str) -> Result<String, Problem> {
    // On its way through a server, a plus may have become a space. Sudoku Maker has a dash for the
    // slash.
    let sextet = |byte| match byte {
        b' ' => Some(62),
        b'-' => Some(63),
        _ => ALPHABET.iter().position(|&it| it == byte),
    };
    let sextets = percent_decode_str(code).map_while(sextet);
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |bit| sextet >> bit & 1));
    let damaged = || malformed!("The link is cut short or damaged");
    let mut read = |count: u32| {
        (0..count).try_fold(0, |value, bit| Some(value | bits.next()? << bit)).ok_or_else(damaged)
    };
    // Every phrase is a stretch of the text so far.
    let (mut text, mut phrases) = (Vec::<u16>::new(), Vec::<Range<usize>>::new());
    let mut last: Option<Range<usize>> = None;
    while text.len() <= LONGEST_LINE {
        let (start, highest) =
            (text.len(), FIRST_PHRASE + phrases.len() - usize::from(last.is_none()));
        match read(highest.ilog2() + 1)? {
            2 => return Ok(String::from_utf16_lossy(&text)),
            code @ (0 | 1) => {
                text.push(read(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            code => match (phrases.get(code - FIRST_PHRASE), &last) {
                (Some(phrase), _) => text.extend_from_within(phrase.clone()),
                (None, Some(last)) if code == highest => {
                    text.extend_from_within(last.clone());
                    text.push(text[last.start]);
                }
                _ => return Err(damaged()),
            },
        }
        phrases.extend(last.replace(start..text.len()).map(|last| last.start..last.end + 1));
    }
    Err(malformed!("The link unpacks to more than the limit of 1 MB"))
}
