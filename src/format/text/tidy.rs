//! A line with its typography undone, so that the readers see one kind of digit, bar and rule.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use unicode_normalization::UnicodeNormalization;

use crate::format::ascii::AsciiSet;

/// BBCode and HTML tags that only dress the text up.
const DRESSING: &str = "b i u s tt em strong code pre color colour size font quote center span div \
                        p br url table tbody spoiler";

pub fn tidy(line: &str) -> Cow<'_, str> {
    // A full stop ends each row in LaTeX's sudoku package, and a fact in Prolog.
    let has_stop = |cells: &&str| {
        cells.ends_with("])") || (cells.ends_with('|') && cells.matches('|').count() == 10)
    };
    let line = line.trim_end().strip_suffix('.').filter(has_stop).unwrap_or(line);
    const MARKUP: AsciiSet = AsciiSet::of("[<>&\\\x1b%'\"");
    if line.is_ascii() && MARKUP.count_in(line) == 0 {
        return line.into();
    }
    let mut line = Cow::from(line);
    if line.contains('%') && line.split_whitespace().any(is_link) {
        line = percent_decode_str(&line).decode_utf8_lossy().into_owned().into();
    }
    if !line.is_ascii() {
        line = line.nfkc().filter_map(plain_character).collect();
    }
    // Mail and Markdown quote with `>`.
    let quoted = line.len() - line.trim_start_matches(['>', ' ']).len();
    let start = line[..quoted].rfind('>').map_or(0, |last| last + 1);
    let mut tidied = String::with_capacity(line.len());
    let in_list = line.contains(['[', '{', '(']);
    let (declaration, mut rest) = line[start..].split_at(declaration_length(&line[start..]));
    tidied.push_str(&declaration.replace(|c: char| c.is_ascii_digit(), "n"));
    while let Some(character) = rest.chars().next() {
        let (length, stands_for) = match marked_up(rest, tidied.chars().next_back(), in_list) {
            Some(found) => found,
            None => (character.len_utf8(), &rest[..character.len_utf8()]),
        };
        tidied.push_str(stands_for);
        rest = &rest[length..];
    }
    tidied.into()
}

/// Whether a word is an address. Chat programs and people leave off the `https://`.
pub fn is_link(word: &str) -> bool {
    let ends_a_host = |host: &str| {
        let domain = host.rsplit_once('.').filter(|(name, _)| name.ends_with(char::is_alphabetic));
        domain
            .is_some_and(|(_, it)| it.len() > 1 && it.bytes().all(|byte| byte.is_ascii_lowercase()))
    };
    word.split_once('/').is_some_and(|(host, rest)| {
        (host.ends_with(':') && rest.starts_with('/')) || ends_a_host(host)
    })
}

/// How much of the line is code whose numbers are no cells: `int grid[9][9]` or `problem(1`.
fn declaration_length(line: &str) -> usize {
    let typed = line.split_once('=').filter(|(name, _)| name.trim_end().ends_with(']'));
    let numbered = || line.split_once(", [[").filter(|(name, _)| name.contains('('));
    let is_short_name =
        |name: &&str| name.len() < 60 && name.trim_start().starts_with(char::is_alphabetic);
    typed.or_else(numbered).map(|(name, _)| name).filter(is_short_name).map_or(0, str::len)
}

fn plain_character(character: char) -> Option<char> {
    /// The zeros of Arabic, Persian, Devanagari, Bengali and Thai.
    const ZEROS: [u32; 5] = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
    let value = |zero: &u32| char::from_digit(u32::from(character).checked_sub(*zero)?, 10);
    Some(match character {
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => return None,
        // What makes a keycap of a digit.
        '\u{fe0f}' | '\u{20e3}' => return None,
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' | '∣' => {
            '|'
        }
        '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '‾' => '=',
        '\u{2500}'..='\u{257f}' => '+',
        '‐' | '‒' | '–' | '—' | '―' | '−' | 'ー' => '-',
        '·' | '•' | '∙' | '⋅' | '・' | '‧' | '。' | '〇' | '␣' | '☐' | '⬜' | '⬛' => {
            '.'
        }
        // Squares and circles.
        '\u{25a0}'..='\u{25ff}' => '.',
        '×' => 'x',
        '‘' | '’' => '\'',
        '“' | '”' | '„' | '«' | '»' | '「' | '」' => '"',
        '、' | '،' => ',',
        _ => ZEROS.iter().find_map(value).unwrap_or(character),
    })
}

/// The length of the markup that starts `text`, and what it stands for.
fn marked_up(text: &str, before: Option<char>, in_list: bool) -> Option<(usize, &'static str)> {
    let starts =
        |marks: &[&str]| marks.iter().find(|mark| text.starts_with(**mark)).map(|m| m.len());
    let ends_within = |most: usize, end: u8| text.bytes().take(most).position(|byte| byte == end);
    match text.as_bytes()[0] {
        b'[' if text.starts_with("[ ]") => Some((3, "[.]")),
        b'[' => ends_within(40, b']').and_then(|end| Some((end + 1, tag(&text[1..end])?))),
        b'<' => ends_within(200, b'>').and_then(|end| Some((end + 1, tag(&text[1..end])?))),
        b'&' => starts(&["&nbsp;", "&#160;"]).map(|length| (length, " ")),
        b'\\' => starts(&["\\n", "\\r"]).map(|length| (length, "/")),
        // A terminal's colours.
        0x1b => ends_within(24, b'm').map(|end| (end + 1, "")),
        // An empty string: a blank in a list, and an empty field in CSV.
        b'"' | b'\'' if before.is_none_or(|before| "[({,; \t".contains(before)) => {
            let length = starts(&["\"\"", "''", "\" \"", "' '"])?;
            let ends = text[length..].chars().next().is_none_or(|next| "])},; \t".contains(next));
            let is_field = before.is_none_or(|before| ",;\t".contains(before)) && !in_list;
            ends.then_some((length, if is_field { "" } else { "." }))
        }
        _ => None,
    }
}

fn tag(inside: &str) -> Option<&'static str> {
    let closes = inside.starts_with('/');
    let name = inside[usize::from(closes)..].split(['=', ' ', '/']).next()?.to_ascii_lowercase();
    match (name.as_str(), closes) {
        ("tr", false) | ("td" | "th", true) => Some("|"),
        ("tr" | "td" | "th", _) => Some(""),
        _ => DRESSING.split(' ').any(|dressing| dressing == name).then_some(""),
    }
}
