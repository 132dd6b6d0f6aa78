//! The rules that a heading, an address or a setter's words may speak of.

use itertools::Itertools;

use super::draft::Claim;
use super::names::{self, Name, Needs};

/// A longer line is prose, and names nothing plainly.
const MOST_HEADING_WORDS: usize = 8;
/// A longer part of an address is a puzzle or a key.
const LONGEST_PAGE: usize = 40;
/// A name beside one of these is the kind of the puzzle.
const KIND_WORDS: [&str; 5] = ["sudoku", "sudokus", "doku", "variant", "type"];
/// After "X", these make it a technique.
const TECHNIQUES: [&str; 3] = ["wing", "chain", "cycle"];
/// All that it takes to state the usual rules. With any other word a text may state more.
const USUAL_WORDS: &str = "a all also an and appear appears apply applies block blocks bold box \
    boxes by cell cells classic column columns contain contains digit digits each empty every \
    exactly fill from grid has have holds in into it just must no normal number numbers of once \
    one or outlined place put region regions regular repeat repeats row rows rule rules s so \
    standard such sudoku that the thickly through to usual with";

/// The words of a text in lower case, with "SudokuX" as two.
fn words(lower: &str) -> impl Iterator<Item = &str> {
    let words = lower.split(|character: char| !character.is_alphanumeric());
    let sudoku_in = |word: &str| word.contains("sudoku").then(|| word.find("sudoku"))?;
    let parts = words.flat_map(move |word| match sudoku_in(word) {
        Some(0) if word != "sudokus" => [&word[..6], &word[6..]],
        Some(start) => [&word[..start], &word[start..]],
        None => [word, ""],
    });
    parts.filter(|word| !word.is_empty())
}

/// The longest name that the words start with, whether it is an everyday word, and its length.
fn name_at(words: &[&str]) -> Option<(&'static Name, bool, usize)> {
    let is_technique = |next: &&str| TECHNIQUES.iter().any(|it| next.starts_with(it));
    if words[0] == "x" && words.get(1).is_some_and(is_technique) {
        return None;
    }
    if !names::may_start_with(words[0]) {
        return None;
    }
    let letters = words.iter().take(3).take_while(|word| word.starts_with(char::is_alphabetic));
    (1..=letters.count()).rev().find_map(|length| {
        let name = match length {
            1 => names::spelt(words[0]),
            _ => names::spelt(&words[..length].concat()),
        };
        name.map(|(name, is_everyday)| (name, is_everyday, length))
    })
}

/// A spreadsheet pads a heading with empty fields.
fn is_margin(character: char) -> bool {
    character.is_whitespace() || ",;\"".contains(character)
}

/// What a line above a puzzle claims. "Daily Sudoku X" and "Killer 12" name a rule plainly, and
/// "This one is a killer!" only mentions one.
pub fn in_heading(heading: &str) -> Vec<Claim> {
    let lower = heading.to_lowercase();
    let words = words(&lower).collect_vec();
    let (mut found, mut is_name, mut next) = (Vec::new(), vec![false; words.len()], 0);
    while next < words.len() {
        let name = name_at(&words[next..]);
        let length = name.map_or(1, |(.., length)| length);
        if let Some((name, is_everyday, _)) = name {
            found.push((name, is_everyday, next));
            is_name[next..next + length].fill(true);
        }
        next += length;
    }
    let spoken = || (0..words.len()).filter(|&it| words[it].starts_with(char::is_alphabetic));
    let is_short = spoken().count() <= MOST_HEADING_WORDS && !words.contains(&"not");
    let is_only_names = spoken().all(|it| is_name[it]) && spoken().any(|it| words[it].len() > 1);
    let is_kind = |start: usize| {
        let before = (0..start).rev().find(|&it| !is_name[it]);
        let after = (start..words.len()).find(|&it| !is_name[it]);
        before.into_iter().chain(after).any(|it| KIND_WORDS.contains(&words[it]))
            || words[start].ends_with("doku")
    };
    let claim = |(name, is_everyday, start): (&'static Name, bool, usize)| match is_short
        && (is_kind(start) || (is_only_names && !is_everyday))
    {
        true => Some(Claim::Named(name, heading.trim_matches(is_margin).into())),
        false => mention(name),
    };
    found.into_iter().filter_map(claim).collect()
}

/// The same for a link, each part of which is a heading: `…/SudokuX.aspx?…`.
pub fn in_address(link: &str) -> Vec<Claim> {
    let parts = link.split(['/', '?', '#', '&', '=', '.', ')', ']']);
    parts.filter(|part| part.len() <= LONGEST_PAGE).flat_map(in_heading).collect()
}

/// The names in any text.
pub(super) fn names_in(text: &str) -> Vec<&'static Name> {
    let lower = text.to_lowercase();
    let words = words(&lower).collect_vec();
    // In prose, X alone is usually a number or a mark.
    let is_lone_x = |start: usize| {
        words[start] == "x" && !words[start.saturating_sub(1)..].iter().take(3).contains(&"sudoku")
    };
    let names = (0..words.len())
        .filter_map(|start| name_at(&words[start..]).filter(|it| it.2 > 1 || !is_lone_x(start)));
    // Alone in a sentence, these are just words: "the digit between them", "the greater".
    let names = names.filter(|(name, is_everyday, _)| !is_everyday || mention(name).is_some());
    names.map(|(name, ..)| name).unique_by(|&name| &name.in_words).collect()
}

/// The rules that any text mentions, of those that need only a name.
pub fn in_prose(text: &str) -> Vec<Claim> {
    names_in(text).into_iter().filter_map(mention).collect()
}

fn mention(name: &'static Name) -> Option<Claim> {
    matches!(name.needs, Needs::Nothing(_)).then_some(Claim::Mentioned(name))
}

/// Whether a setter's words say no more than "Normal rules apply", for a board of this side.
pub fn are_usual(text: &str, side: usize) -> bool {
    let is_number = |word: &str| word.parse::<usize>().is_ok();
    let is_usual = |word: &str| {
        USUAL_WORDS.split_whitespace().contains(word)
            || word.parse().is_ok_and(|number: usize| number == 1 || number == side)
            || word.split_once('x').is_some_and(|(one, other)| is_number(one) && is_number(other))
    };
    words(&text.to_lowercase()).all(is_usual)
}
