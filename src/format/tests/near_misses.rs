use super::*;

#[test]
fn what_is_nearly_a_grid_is_an_error_that_names_the_place() {
    let forms = [
        (COMPACT, "."),
        (COMPACT, "0"),
        (SPACED, "."),
        (CSV, ""),
        (TABLE, " "),
        ("[$, $, $, $, $, $, $, $, $],", "0"),
        ("N | $ $ $ $ $ $ $ $ $", "."),
        (BOXED, " "),
    ];
    for (pattern, blank) in forms {
        let good = rows(PUZZLE, pattern, blank);
        let with_row = |row: usize, text: &str| {
            good.iter()
                .enumerate()
                .map(|(nth, good)| if nth + 1 == row { text } else { good })
                .join("\n")
        };
        let (first, second) =
            (pattern.find('$').unwrap(), pattern.match_indices('$').nth(1).unwrap().0);
        let spoilt = |row: usize, start: &str| {
            let cells = format!("{}{}", &PUZZLE[row * 9 - 9..row * 9], "1".repeat(200));
            let pattern = format!("{}{start}{}", &pattern[..first], &pattern[second..])
                .replace('N', &row.to_string());
            with_row(row, &rows(&cells, &pattern, blank)[0])
        };
        let (one, two) = ("", pattern[first..second].repeat(2));
        let cases = [
            (spoilt(1, one), "Row 1 has 8 cells, not 9"),
            (spoilt(5, one), "Row 5 has 8 cells, not 9"),
            (spoilt(9, &two), "Row 9 has 10 cells, not 9"),
            (with_row(2, &good[1].replace('9', "l")), "Row 2, column 5 is the letter l"),
            (with_row(6, &good[5].replace('7', "O")), "Row 6, column 1 is the letter O"),
            (good[..8].join("\n"), "only 8 rows"),
            (format!("{}\n{}", good.join("\n"), good[3].replacen("4 |", "10 |", 1)), "10 rows"),
        ];
        let after_a_good_one =
            cases.clone().map(|(text, message)| (format!("{OTHER}\n\n{text}\n\n{OTHER}"), message));
        assert_refused(cases.into_iter().chain(after_a_good_one));
    }
    let good = rows(PUZZLE, SPACED, ".");
    assert_refused([
        (
            format!("Sunday\n\n{}", good.join("\n").replace("8 . 3", "8 3")),
            "Row 5 has 8 cells, not 9 (line 7).",
        ),
        (format!("{}\n\n{}\n{}", good[..8].join("\n"), good[0], good.join("\n")), "only 8 rows"),
        (format!("  1 2 3 4 5 6 7 8 9\n{}", good[..8].join("\n")), "only 8 rows"),
        (format!("{}\n\n{}", good.join("\n\n"), good[0]), "10 rows"),
        (good[..3].join("\n"), "only 3 rows"),
        (good.join("\n").replace("2 8", "28 8"), "Row 7, column 7 is \"28\""),
        (drawn(SOLUTION, COMPACT, ".").replace("672", "67"), "Row 2 has 8 cells"),
        (rows(PUZZLE, "$$$$$$$$", ".").join("\n"), "Row 1 has 8 cells"),
    ]);
}
