use std::fs;

use serde_json::{Value, json};

use super::*;

fn objects(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn solve_gives_each_verdict_with_every_solver() {
    for solver in ["fast", "portable", "backtrack"] {
        let command = format!("solve --solver {solver}");
        assert_eq!(run(&command, &[PUZZLE]).quietly(0), format!("{SOLUTION}\tunique\n"));
        assert_eq!(run(&command, &[MISTYPED]).quietly(1), format!("{MISTYPED}\tnone\n"));
        let several = run(&command, &[TWO_WAYS]).quietly(1);
        assert!(several.ends_with("\tmultiple\n") && !several.contains('.'));
    }
}

#[test]
fn solve_first_asks_only_whether_there_is_a_solution() {
    assert!(run("solve --first", &[TWO_WAYS]).quietly(0).ends_with("\tsolved\n"));
    assert!(run("solve --first", &[MISTYPED]).quietly(1).ends_with("\tnone\n"));
}

#[test]
fn count_stops_at_its_limit_and_never_judges() {
    assert_eq!(run("count", &[PUZZLE, MISTYPED, TWO_WAYS]).quietly(0), "1\n0\n2\n");
    assert!(run("count --help", &[]).quietly(0).contains("[default: 1000000]"));
    assert_eq!(run("count --limit 2", &[PUZZLE, TWO_WAYS]).quietly(0), "1\n2+\n");
}

#[test]
fn what_convert_writes_reads_back() {
    let grids = run("convert --to grid", &[PUZZLE, MISTYPED]).quietly(0);
    assert!(grids.starts_with("5 3 . | . 7 . | . . .\n"));
    assert_eq!(run("convert --to line", &[&grids]).quietly(0), format!("{PUZZLE}\n{MISTYPED}\n"));
    let file = run("convert --to ron", &["Sunday", PUZZLE]).quietly(0);
    assert!(file.contains("title: \"Sunday\""));
    assert_eq!(run("convert --to line", &[&file]).quietly(0), format!("{PUZZLE}\n"));
    assert_eq!(run("convert --to ron", &[PUZZLE, MISTYPED]).failing_with("exactly one puzzle"), "");
}

#[test]
fn check_lists_clashes_and_repairs_that_work() {
    let clashing = PUZZLE.replacen('7', "5", 1);
    let reports = objects(&run("check --json", &[PUZZLE, &clashing, TWO_WAYS]).quietly(1));
    assert_eq!(
        reports[0],
        json!({"puzzle": PUZZLE, "verdict": "unique", "clashes": [], "repairs": []})
    );
    assert_eq!(
        (&reports[1]["verdict"], &reports[2]["verdict"]),
        (&json!("none"), &json!("multiple"))
    );
    assert_eq!(reports[1]["clashes"][0], json!(["r1c1", "r1c5"]));
    let repairs = reports[1]["repairs"].as_array().unwrap();
    assert!(repairs.contains(&json!({"puzzle": PUZZLE, "text": "Row 1, column 5: change 5 to 7"})));
    let repaired: Vec<&str> =
        repairs.iter().map(|repair| repair["puzzle"].as_str().unwrap()).collect();
    run("solve", &repaired).quietly(0);

    assert_eq!(run("check", &[PUZZLE]).quietly(0), format!("{PUZZLE}\nOne solution.\n"));
    let text = run("check", &[&clashing]).quietly(1);
    assert!(text.contains("Two 5s in row 1") && text.contains("Row 1, column 5"), "{text}");
}

#[test]
fn the_steps_of_explain_lead_to_the_solution() {
    let puzzle = run("generate --level hard --seed 1", &[]).quietly(0);
    let solution = run("solve", &[&puzzle]).quietly(0)[..81].to_owned();
    let reports = objects(&run("explain --json", &[&puzzle, MISTYPED]).quietly(1));
    let (mut cells, mut hardest, mut eliminations) = (puzzle.trim().as_bytes().to_vec(), 0.0, 0);
    for step in reports[0]["steps"].as_array().unwrap() {
        assert!(step["technique"].is_string() && step["text"].is_string());
        hardest = step["rating"].as_f64().unwrap().max(hardest);
        eliminations += step["eliminate"].as_array().unwrap().len();
        for placed in step["place"].as_array().unwrap() {
            let [b'r', row, b'c', column] = *placed[0].as_str().unwrap().as_bytes() else {
                panic!()
            };
            cells[usize::from((row - b'1') * 9 + (column - b'1'))] =
                b'0' + placed[1].as_u64().unwrap() as u8;
        }
    }
    assert_eq!(cells, solution.as_bytes());
    assert!(eliminations > 0 && reports[0]["rating"] == hardest);
    assert_eq!(
        reports[1],
        json!({"puzzle": MISTYPED, "verdict": "none", "rating": null, "steps": []})
    );

    assert!(run("explain", &[PUZZLE]).quietly(0).ends_with(&format!("Solved: {SOLUTION}\n")));
    assert!(run("explain", &[TWO_WAYS]).quietly(1).contains("Several solutions."));
}

#[test]
fn rate_gives_a_level_or_the_verdict() {
    assert_eq!(run("rate", &[PUZZLE]).quietly(0), format!("{PUZZLE}\t1.2\teasy\n"));
    let broken = run("rate --threads 2", &[MISTYPED, TWO_WAYS]).quietly(1);
    assert_eq!(broken, format!("{MISTYPED}\t-\tnone\n{TWO_WAYS}\t-\tmultiple\n"));
}

#[test]
fn a_seed_generates_the_same_puzzles_on_any_number_of_threads() {
    let generate =
        |options: &str| run(&format!("generate --level medium {options}"), &[]).quietly(0);
    let puzzles = generate("--count 12 --seed 7 --threads 1");
    assert_eq!(puzzles, generate("--count 12 --seed 7 --threads 3"));
    assert_eq!(run("rate", &[&puzzles]).quietly(0).matches("\tmedium\n").count(), 12);
    assert_ne!(generate(""), generate(""));
}

#[test]
fn print_writes_a_pdf_and_never_over_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.pdf");
    let (name, list) = (path.to_str().unwrap(), format!("{PUZZLE}\n{TWO_WAYS}\n"));
    let print = ["print", "-o", name, "--per-page", "2", "--paper", "letter", "--answers"];
    assert_eq!(run_with(&print, &list).quietly(0), "");
    let pdf = fs::read(&path).unwrap();
    assert!(pdf.starts_with(b"%PDF"));
    run_with(&print, "no puzzle").failing_with("No puzzle found");
    run_with(&["print", "-o", name, name], "").failing_with("is an input");
    assert_eq!(fs::read(&path).unwrap(), pdf);
    run_with(&["print", "-o", &format!("{name}/x.pdf")], PUZZLE).failing_with("Cannot write");
}

#[test]
fn bad_usage_is_status_2() {
    let usages = [
        "",
        "fly",
        "solve --threads 0",
        "count --limit 0",
        "convert",
        "generate",
        "generate --level silly",
        "generate --technique guessing",
        "generate --technique x-wing --level easy",
        "hint --cell 53",
        "print -o a.pdf --per-page 3",
    ];
    for usage in usages {
        assert_eq!(run(usage, &[PUZZLE]).failing_with("help"), "");
    }
}

#[test]
fn every_command_has_examples_completions_and_a_man_page() {
    let folder = tempfile::tempdir().unwrap();
    run_with(&["manual", folder.path().to_str().unwrap()], "").quietly(0);
    let completions = run("completions bash", &[]).quietly(0);
    for command in "solve count convert check hint explain rate generate print".split(' ') {
        assert!(
            run(&format!("{command} --help"), &[]).quietly(0).contains("Examples:\n  ninefold-cli")
        );
        assert!(completions.contains(command));
        assert!(folder.path().join(format!("ninefold-cli-{command}.1")).is_file());
    }
}
