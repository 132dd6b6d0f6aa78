//! Work in proportion to the input, counted in bytes gone over.

use std::io::{self, Read};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::format::work::BYTES;
use crate::testing::seeded;

/// Something to set off each reader.
const STARTS: [&str; 14] = [
    "",
    "/*\n",
    "//\n",
    "[",
    "[\n",
    "{\"a\":[",
    "<html><p>",
    "<table><tr><td>",
    "<?xml ?><sudoku>",
    "<ksudoku>",
    "Puzzle(\n",
    "3x3::k:",
    "SAVEFILE:41:\n",
    "clue(1,1,1).\n",
];
const FRAGMENTS: [&str; 30] = [
    "\n",
    " ",
    "[1,\n",
    "[",
    "]",
    "[1,2],",
    "{\"a\":1},",
    "{\"a\":1}\n",
    "1,",
    "1\n",
    "(\n",
    "/*",
    "*/",
    "<",
    "<td>",
    "<b>x</b>",
    "<table>\n",
    "</p>",
    "&amp;",
    "53..7....\n",
    "1..4..1..1.3....\n",
    "1 . . 6 . 2\n",
    "A.F.14..98.2....\n",
    "| 1.3 1.. 1.3 | ... ... ... | 12. 123 |\n",
    ",,,,,,,,\n",
    "MOVE    :1:M\n",
    "clue(1,2,3).\n",
    "256:",
    "word ",
    PUZZLE,
];
const ENDS: [&str; 4] = ["", "1]", "1]}", "</sudoku>"];

fn work(text: &str) -> usize {
    BYTES.set(0);
    let _ = read(text);
    BYTES.get()
}

/// Eight times the text may take a little more than eight times the work, but not 64 times.
#[track_caller]
fn assert_in_proportion(start: &str, fragment: &str, end: &str) {
    let text = |times| [start, &fragment.repeat(times), end].concat();
    let (short, long) = (work(&text(200)), work(&text(1600)));
    let allowed = 16 * short + 4 * text(1600).len();
    assert!(long <= allowed, "{short} and then {long}, for {start:?} {fragment:?} {end:?}");
}

#[test]
fn blank_lines_in_html_and_unfinished_json_are_read_once() {
    assert_in_proportion("<html><p>", "\n", "a");
    assert_in_proportion("/*\n", "[1,\n", "*/");
    assert_in_proportion("Mine:\n", "{\n \"a\":\n {\n", "");
    assert!(work("<html><p>a\n\n\nb") > 0);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn work_stays_in_proportion_on_repeated_fragments(
        start in select(&STARTS[..]),
        fragments in vec(select(&FRAGMENTS[..]), 1..3),
        end in select(&ENDS[..]),
    ) {
        assert_in_proportion(start, &fragments.concat(), end);
    }
}

/// Cancels the reading as the input ends, which is when work on a document starts.
struct CancelAtEnd(Cancel);

impl Read for CancelAtEnd {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.cancel();
        Ok(0)
    }
}

#[test]
fn a_document_stops_when_it_is_cancelled() {
    let documents =
        [("<html>", "<p>a\n", ""), ("<sudoku>", "<a/>\n", "</sudoku>"), ("[\n", "1,\n", "1]")];
    for (start, fragment, end) in documents {
        let (text, cancel) = ([start, &fragment.repeat(100), end].concat(), Cancel::default());
        let input = text.as_bytes().chain(CancelAtEnd(cancel.clone()));
        let opened = PuzzleReader::new(input, None, Keep::Clues, &cancel).unwrap().open(1, &cancel);
        assert_eq!(opened.unwrap_err().to_string(), "Reading was cancelled.");
    }
}
