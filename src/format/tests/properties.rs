use std::io::{self, Read};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::grid::Size;
use crate::testing::seeded;

const FORMS: [Form; 4] = [Form::Line, Form::Grid, Form::PencilMarks, Form::Spreadsheet];

/// From empty to full, with clashes.
fn any_grid() -> impl Strategy<Value = Grid> {
    let values = (0..16_u8).prop_flat_map(|blanks| vec(1..=9 + blanks * blanks, 81));
    values.prop_map(|values| Grid::from_fn(|cell| Digit::new(values[cell.index()])))
}

/// Any number of a solution's digits, renamed.
fn any_puzzle() -> impl Strategy<Value = String> {
    let names = Just(('1'..='9').collect_vec()).prop_shuffle();
    let kept = (0.2..0.7).prop_flat_map(|share| vec(proptest::bool::weighted(share), 81));
    (names, kept)
        .prop_map(|(names, kept)| {
            let renamed = SOLUTION.bytes().map(|digit| names[usize::from(digit - b'1')]);
            renamed.zip(kept).map(|(digit, kept)| if kept { digit } else { '.' }).collect()
        })
        .no_shrink()
}

/// A pattern for rows, a blank, and a rule between the bands.
fn any_style() -> impl Strategy<Value = (&'static str, &'static str, &'static str)> {
    let rules = || select(vec!["", "+---+---+---+", "-----------"]);
    prop_oneof![
        3 => (select(ROWS), select(vec![".", "0", "_", "-", "*", "x"]), rules()),
        1 => (select(ALIGNED), Just(" "), rules()),
        2 => (select(FIELDS), Just(""), Just("")),
    ]
}

fn any_board() -> impl Strategy<Value = Board> {
    let marks = || {
        vec(0..2048_u16, 81).prop_map(|bits| {
            std::array::from_fn(|index| {
                DigitSet::from_bits(bits.get(index).map_or(0, |bits| bits.saturating_sub(1536)))
                    & Size::CLASSIC.digits()
            })
        })
    };
    let parts = (
        [any_grid(), any_grid(), any_grid()],
        [marks(), marks(), marks()],
        vec(any::<char>(), 0..9),
        any::<u64>(),
    );
    parts.prop_map(
        |([givens, entries, revealed], [corner_marks, centre_marks, colours], title, seconds)| {
            let [entries, revealed] =
                [entries, revealed].map(|digits| digits.sized().only(givens.sized().blanks()));
            let title = title.into_iter().collect::<String>().into();
            Board {
                title,
                givens: givens.into(),
                entries,
                revealed,
                corner_marks,
                centre_marks,
                colours,
                seconds,
                ..Board::default()
            }
        },
    )
}

/// A good text of some kind, with pieces cut out of it and put into it.
fn any_spoilt_text() -> impl Strategy<Value = Vec<u8>> {
    let board = Board::new(grid(PUZZLE));
    let mut texts = FORMS.map(|form| write(&board, form)).to_vec();
    texts.extend([
        to_ron(&board),
        format!("{PUZZLE},{SOLUTION}\r\n{OTHER} # a\n").repeat(3),
        format!("{OTHER}\n7a {PUZZLE} 1.2\n{SOLUTION}\n").repeat(3),
        format!("{{\"a\":\n[{}]}}", rows(PUZZLE, "[$,$,$,$,$,$,$,$,$]", "0").join(",")),
        format!("<table>{}</table>", drawn(PUZZLE, &format!("<tr>{}", "<td>$".repeat(9)), "")),
        format!("<?xml version='1.0'?><a><b data='{PUZZLE}'/>&amp;</a>"),
        format!(
            "3x3:5_3b7zzw\nhttps://sudokuwiki.org/?bd=S9B{}\n:0:x:+{PUZZLE}:214:",
            "0a".repeat(81)
        ),
        ruled(PUZZLE, "N | $ $ $ | $ $ $ | $ $ $ |", " ", "+---+"),
        drawn(OTHER, ",$,$,$,$,$,$,$,$,$,", ""),
        drawn(PUZZLE, "$$$$$$$$$", " "),
        PUZZLE.chars().join("\n"),
    ]);
    let pieces = [
        "",
        "\n",
        "\r",
        "\n\n",
        " ",
        "|",
        ",",
        "\t",
        ".",
        "0",
        "5",
        "+",
        "-",
        "[",
        "]",
        "<",
        ">",
        "\"",
        "#",
        ":",
        "é",
        "│",
        "…",
        "\\",
        "123456789\n",
        "<script>",
    ];
    let piece =
        prop_oneof![4 => select(pieces.to_vec()).prop_map(Vec::from), 1 => vec(any::<u8>(), 0..4)];
    let edits = vec((any::<Index>(), select(vec![0, 0, 1, 1, 2, 9, 90]), piece), 0..6);
    (vec(select(texts), 1..3), edits).prop_map(|(texts, edits)| {
        let mut text = texts.join("\n").into_bytes();
        for (place, cut, piece) in edits {
            let start = place.index(text.len() + 1);
            text.splice(start..text.len().min(start + cut), piece);
        }
        text
    })
}

/// Hands its bytes over one at a time.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

/// The puzzles as a command gets them, and the message that follows them.
fn streamed(input: impl Read + Send, most: usize) -> (Vec<Grid>, Result<(), String>) {
    let (mut all, mut batch) = (Vec::new(), Puzzles::default());
    let end =
        PuzzleReader::new(input, None, Keep::Clues, &Cancel::default()).and_then(|mut reader| {
            loop {
                reader.read(&mut batch, most, &Cancel::default())?;
                if batch.is_empty() {
                    return Ok(());
                }
                all.extend(batch.givens());
            }
        });
    (all, end.map_err(|error| error.to_string()))
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_board_survives_its_file(board in any_board()) {
        prop_assert_eq!(only_board(&to_ron(&board)), board);
    }

    #[test]
    fn every_copied_form_reads_back(board in any_board()) {
        for form in FORMS {
            prop_assert_eq!(only_board(&write(&board, form)).givens, board.givens);
            prop_assert_eq!(only_board(&write(&Board::default(), form)).givens, Grid::EMPTY.into());
        }
        let read = only_board(&write(&board, Form::PencilMarks));
        prop_assert_eq!(read.shown(), board.shown());
        for cell in board.open_cells().iter().filter(|&cell| !board.centre_marks[cell].is_empty()) {
            prop_assert_eq!(read.centre_marks[cell], board.centre_marks[cell]);
        }
    }

    #[test]
    fn any_bytes_get_an_answer_that_is_safe_to_print(bytes in vec(any::<u8>(), 0..400)) {
        let (puzzles, end) = streamed(&bytes[..], 9);
        prop_assert!(puzzles.is_empty() && !end.unwrap_err().contains(char::is_control));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_puzzle_reads_in_any_style(puzzle in any_puzzle(), (pattern, blank, rule) in any_style()) {
        let text = ruled(&puzzle, pattern, blank, rule);
        match outcome(&text) {
            Ok(puzzles) => prop_assert_eq!(puzzles, [puzzle], "{}", text),
            Err(message) => prop_assert!(message.starts_with("Empty"), "{}\n{}", text, message),
        }
    }

    #[test]
    fn a_row_more_or_less_is_never_overlooked(
        puzzle in any_puzzle(),
        (pattern, blank, _) in any_style(),
        (row, doubled) in (0..9_usize, any::<bool>()),
    ) {
        let mut rows = rows(&puzzle, pattern, blank);
        // An empty row at a grid's edge is a margin.
        prop_assume!([0, 8].iter().all(|edge| puzzle[edge * 9..][..9].contains(char::is_numeric)));
        match doubled {
            true => rows.insert(row, rows[row].clone()),
            false => _ = rows.remove(row),
        }
        let text = format!("{OTHER}\nNext\n{}", rows.join("\n"));
        prop_assert!(read(&text).is_err(), "{}", text);
    }

    #[test]
    fn a_cell_more_or_less_is_never_overlooked(
        puzzle in any_puzzle(),
        (pattern, blank, _) in any_style(),
        (row, column, doubled) in (0..9_usize, 0..8_usize, any::<bool>()),
    ) {
        let places = pattern.match_indices('$').map(|(place, _)| place).collect_vec();
        let one = places[column]..places[column + 1];
        let mut spoilt = pattern.to_owned();
        spoilt.replace_range(one.clone(), &pattern[one].repeat(if doubled { 2 } else { 0 }));
        let mut texts = rows(&puzzle, pattern, blank);
        texts[row] = rows(&puzzle.repeat(2), &spoilt, blank).swap_remove(row);
        // Nothing shows how many spaces end a line.
        prop_assume!(blank != " " || pattern.ends_with('|'));
        let text = format!("{OTHER}\nNext\n{}", texts.join("\n"));
        prop_assert!(read(&text).is_err(), "{}", text);
    }

    #[test]
    fn the_fast_path_reads_a_line_as_the_general_reader_does(text in any_spoilt_text()) {
        for line in text.split_inclusive(|&byte| byte == b'\n') {
            if let Some((givens, length)) = plain::first_line(line, true) {
                let alone = format!("Title\n{}", String::from_utf8_lossy(&line[..length]));
                prop_assert_eq!(outcome(&alone), Ok(vec![givens.to_string()]), "{}", alone);
            }
        }
    }

    #[test]
    fn a_spoilt_text_reads_the_same_however_it_arrives(text in any_spoilt_text()) {
        let (puzzles, end) = streamed(&text[..], 1000);
        prop_assert!(!puzzles.is_empty() || end.is_err());
        prop_assert_eq!(streamed(Trickle(&text), 1), (puzzles, end), "{}", String::from_utf8_lossy(&text));
    }
}
