use std::io::{self, Read};

use super::*;

fn nested(puzzle: &str, blank: &str) -> String {
    format!("[{}]", rows(puzzle, "[$,$,$,$,$,$,$,$,$]", blank).join(","))
}

fn pretty(json: &str) -> String {
    serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(json).unwrap()).unwrap()
}

#[test]
fn json_holds_a_puzzle_in_any_shape_under_any_key() {
    let (grid, solution) = (nested(PUZZLE, "0"), nested(SOLUTION, "0"));
    let objects = PUZZLE.chars().map(|cell| {
        cell.to_digit(10).map_or("{}".into(), |d| format!("{{\"value\":{d},\"given\":true}}"))
    });
    let documents = [
        grid.clone(),
        format!(
            "[{}]",
            PUZZLE
                .chars()
                .zip(SOLUTION.chars())
                .map(|(clue, digit)| {
                    format!(r#"{{"value": {digit}, "hidden": {}}}"#, clue == '.')
                })
                .join(",")
        ),
        nested(PUZZLE, "null"),
        nested(PUZZLE, "\"\""),
        nested(PUZZLE, "-1"),
        format!("[{}]", PUZZLE.replace('.', "0").chars().join(",")),
        format!("{:?}", rows(PUZZLE, "$$$$$$$$$", ".")),
        format!(
            r#"{{"id": 123456789, "answer": "{SOLUTION}", "mission": "{PUZZLE}", "win_rate": 51.2}}"#
        ),
        format!(
            r#"{{"board": {{"grids": [{{"solution": {solution}, "value": {grid}, "difficulty": "Hard"}}]}}}}"#
        ),
        format!(
            r#"{{"text": {:?}, "cages": [], "x": 3}}"#,
            drawn(PUZZLE, "$ $ $ $ $ $ $ $ $", ".")
        ),
        format!(
            r#"{{"size": 9, "grid": [{}]}}"#,
            objects.chunks(9).into_iter().map(|mut row| format!("[{}]", row.join(","))).join(",")
        ),
        format!("[{grid},{solution}]"),
    ];
    assert_each_gives(&[PUZZLE], documents.iter().flat_map(|json| [json.clone(), pretty(json)]));
    let lists = [
        format!("[\"{PUZZLE}\",\"{OTHER}\"]"),
        format!("[{grid},{}]", nested(OTHER, "0")),
        format!(r#"[{{"p":"{PUZZLE}"}},{{"p":"{OTHER}"}}]"#),
    ];
    assert_each_gives(&[PUZZLE, OTHER], lists.iter().flat_map(|json| [json.clone(), pretty(json)]));
    assert_each_gives(&[PUZZLE, PUZZLE], [format!("{{\"p\":\"{PUZZLE}\"}}\n").repeat(2)]);
    assert_eq!(
        only_board(&format!(r#"{{"title": "Sunday", "grid": {grid}}}"#)).title,
        "Sunday".into()
    );
}

#[test]
fn spoilt_json_names_the_cause() {
    let grid = nested(PUZZLE, "0");
    assert_refused([
        (pretty(&grid.replacen("5,3,0", "5,3", 1)), "Row 1 has 8 cells"),
        (grid.replacen("[5,3,0,0,7,0,0,0,0],", "", 1), "only 8 rows"),
        (grid.replacen('7', "17", 1), "Row 1, column 5 is \"17\""),
        (format!("[\"{PUZZLE}\",\n\"{}\"]", &PUZZLE[1..]), "80 cells, not 81 (line 2"),
        (format!("{{\"puzzle\": {}}}", PUZZLE.replace('.', "0")), "between quotes"),
        (format!("{{\"grid\": {}", &grid[..100]), "ends before the puzzle does"),
        (
            format!(r#"{{"grid": {grid}, "killercage": [{{"cells": ["R1C1"]}}]}}"#),
            "cages (killercage) in this notation",
        ),
        (format!(r#"{{"grid": {grid}, "diagonal+": true}}"#), "(diagonal+) in this notation"),
    ]);
}

#[test]
fn xml_and_html_hold_puzzles_in_attributes_text_and_tables() {
    for puzzle in [PUZZLE, OTHER] {
        let zeros = puzzle.replace('.', "0");
        let table = |cell: &str, blank| {
            rows(puzzle, &format!("<tr>{}</tr>", cell.repeat(9)), blank).join("\n")
        };
        let grid = drawn(puzzle, "$ $ $ | $ $ $ | $ $ $", ".");
        assert_each_gives(
            &[puzzle],
            [
                format!(
                    "<?xml version='1.0'?><opensudoku><created>2009-09-16</created><game data='{zeros}' /></opensudoku>"
                ),
                format!("<sudoku>\n{}\n</sudoku>", drawn(puzzle, "<row>$$$$$$$$$</row>", "0")),
                format!(
                    "<sudoku>{}</sudoku>",
                    drawn(puzzle, &format!("<row>{}</row>", "<cell>$</cell>".repeat(9)), "")
                ),
                format!("<table>{}</table>", table("<td>$</td>", "")),
                format!(
                    "Sunday\n<table border=1>{}</table>",
                    table("\n  <td class=a>\n <p><b>$</b></p></td>", "&nbsp;")
                ),
                format!(
                    "<!DOCTYPE html><html><script>if (a < b) x = '<tr>';</script><body>1 < 2 & 3<table>{}</table>",
                    table("<td><input value=\"$\">", "")
                ),
                format!(
                    "<div>{}</div><p>Check</p>",
                    drawn(puzzle, &"<div class='sudoku-cell'>$</div>".repeat(9), "")
                ),
                format!("<table><tr><td>ann</td><td>Stuck!<pre>{grid}</pre></td></tr></table>"),
                format!("<p>{}</p>", grid.replace('\n', "<br>\n").replace(' ', "&nbsp;")),
                format!("<a href=\"https://example.org/?bd={zeros}\">this one</a>"),
            ],
        );
    }
    assert_each_gives(
        &[PUZZLE],
        [format!("<sudoku><puzzle>{PUZZLE}</puzzle><solution>{SOLUTION}</solution></sudoku>")],
    );
    assert_refused([
        (
            format!(
                "<opensudoku>\n<game data='{PUZZLE}'/>\n<game data='{}'/>\n</opensudoku>",
                &PUZZLE[1..]
            ),
            "80 cells, not 81 (line 3)",
        ),
        (
            format!("<opensudoku>\n<game data='{PUZZLE}'/>\n<game data='53.."),
            "ends before the puzzle does (line 3)",
        ),
        (
            format!("<opensudoku>\n<game data='{PUZZLE}'/>\n"),
            "ends before the puzzle does (line 2)",
        ),
        (format!("<opensudoku>\n<game data='{PUZZLE}'>\n</opensudoku>"), "The XML is damaged"),
    ]);
}

#[test]
fn documents_may_be_32_deep_and_no_deeper() {
    let json = |depth| format!("{}\"{PUZZLE}\"{}", "[".repeat(depth), "]".repeat(depth));
    let xml = |depth| {
        format!("<?xml version='1.0'?>{}{PUZZLE}{}", "<a>".repeat(depth), "</a>".repeat(depth))
    };
    let ron = |depth| format!("Puzzle(version: 1, x: {}", "[".repeat(depth));
    assert_each_gives(&[PUZZLE], [json(32), xml(32)]);
    assert_refused(
        [json(33), json(200_000), xml(33), xml(200_000), ron(200_000)]
            .map(|text| (text, "limit of 32")),
    );
}

#[test]
fn endless_input_is_refused_at_the_limit() {
    let starts = [
        ("", b'7', "limit of 1 MB"),
        ("[\n", b' ', "limit of 64 MB"),
        ("Puzzle(\n", b'\n', "limit of 64 MB"),
        ("<?xml ", b'a', "limit of 64 MB"),
    ];
    for (start, filler, message) in starts {
        let reader = PuzzleReader::new(
            start.as_bytes().chain(io::repeat(filler)),
            None,
            Keep::Clues,
            &Cancel::default(),
        );
        let error = reader.unwrap().open(1, &Cancel::default()).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
    assert_each_gives(&[PUZZLE], [format!("[{}\"{PUZZLE}\"]", " ".repeat(2 * LONGEST_LINE))]);
}

#[test]
fn utf_16_is_text_and_an_archive_is_named() {
    let open = |bytes: &[u8]| {
        PuzzleReader::new(bytes, None, Keep::Clues, &Cancel::default())?.open(1, &Cancel::default())
    };
    let wide = format!("\u{feff}{PUZZLE}").encode_utf16().flat_map(u16::to_be_bytes).collect_vec();
    assert_eq!(open(&wide).unwrap().puzzles.givens(), [grid(PUZZLE)]);
    assert!(open(&wide[2..]).unwrap_err().to_string().contains("save the text as UTF-8"));
    assert!(open(b"PK\x03\x04\x14\0").unwrap_err().to_string().contains("Save it as CSV"));
}

#[test]
fn a_picture_gives_its_reading_or_else_itself() {
    let open = |bytes: &[u8]| {
        PuzzleReader::new(bytes, Some("a.txt".into()), Keep::Clues, &Cancel::default())?
            .open(1, &Cancel::default())
    };
    let opened = open(&crate::draw::png(&crate::draw::Scene::new(
        Board::new(grid(PUZZLE)),
        Default::default(),
    )))
    .unwrap();
    assert_eq!(opened.puzzles.givens(), [grid(PUZZLE)]);
    assert!(matches!(opened.source, Source::Picture(..)));

    let mut black = io::Cursor::new(Vec::new());
    image::GrayImage::new(200, 200).write_to(&mut black, image::ImageFormat::Png).unwrap();
    let error = open(black.get_ref()).unwrap_err();
    assert!(
        error.picture().is_some() && error.to_string().contains("picture (a.txt). Try"),
        "{error}"
    );
    let error = open(&black.get_ref()[..40]).unwrap_err();
    assert!(error.picture().is_none() && error.to_string().contains("damaged"), "{error}");
}

#[test]
fn a_cancelled_read_stops() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(read_text(PUZZLE, &cancel).unwrap_err().to_string(), "Reading was cancelled.");
}
