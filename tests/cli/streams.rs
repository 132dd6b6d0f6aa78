use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use super::*;

fn spawn(arguments: &[&str]) -> Child {
    let mut program = program();
    program.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    program.spawn().unwrap()
}

#[test]
fn results_keep_their_order_across_threads_and_files() {
    // Each number turns the digits round by its own amount, so that every place can be checked.
    let turned = |line: &str, by: usize| -> String {
        let turn = |digit: u32| char::from_digit((digit + (by * by / 7 % 9) as u32) % 9 + 1, 10);
        line.chars().map(|cell| cell.to_digit(10).and_then(turn).unwrap_or('0')).collect()
    };
    let list: String = (0..5000).map(|by| turned(PUZZLE, by) + "\r\n").collect();
    let solved: String = (0..5000).map(|by| turned(SOLUTION, by) + "\tunique\n").collect();
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, list).unwrap();
    let name = file.path().to_str().unwrap();
    for threads in ["1", "2", "7"] {
        let output =
            run_with(&["solve", "--threads", threads, name, "-", name], MISTYPED).quietly(1);
        assert!(output == format!("{solved}{MISTYPED}\tnone\n{solved}"));
    }
}

#[test]
fn a_bad_line_ends_the_run_after_the_results_before_it() {
    let mut lines = vec![PUZZLE; 4000];
    lines[2999] = &PUZZLE[1..];
    let message = "The puzzle has 80 cells, not 81 (standard input, line 3000).";
    assert_eq!(run("solve --threads 3", &lines).failing_with(message).lines().count(), 2999);
}

#[test]
fn input_without_a_puzzle_is_status_2_for_every_command() {
    for command in READERS {
        run(command, &[]).failing_with("No puzzle found (standard input)");
        run(&format!("{command} missing.txt"), &[]).failing_with("(missing.txt)");
        run(&format!("{command} {PUZZLE}"), &[]).failing_with("a puzzle, not the name of a file");
    }
    assert_eq!(run("count - tests", &[PUZZLE]).failing_with("(tests)"), "1\n");
}

#[test]
fn a_picture_is_read_by_its_content_and_its_doubts_go_to_standard_error() {
    let file = tempfile::NamedTempFile::with_suffix(".txt").unwrap();
    let name = file.path().to_str().unwrap();
    fs::write(&file, include_bytes!("../fixtures/two-ways.png")).unwrap();
    let ran = run_with(&["convert", "--to", "line", name], "");
    assert_eq!((ran.status, ran.output), (0, format!("{TWO_WAYS}\n")));
    assert!(ran.errors.contains(name) && ran.errors.contains("solution"), "{}", ran.errors);
    fs::write(&file, b"\0\0\0\x18ftypavif\0\0\0\0mif1avif").unwrap();
    run_with(&["solve", name], "").failing_with("AVIF files cannot be read");
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    run_with(&["solve", "\u{1b}[2J"], "").failing_with("(\\u{1b}[2J)");
}

#[test]
fn a_slow_pipe_is_answered_line_by_line() {
    for threads in ["1", "2"] {
        let mut child = spawn(&["solve", "--threads", threads]);
        let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|it| sender.send(it.unwrap()))
        });
        for line_end in ["\n", "\r\n", " # a remark\n", "\n\n", "\n"] {
            write!(input, "{PUZZLE}{line_end}").unwrap();
            assert!(answers.recv_timeout(Duration::from_secs(30)).unwrap().starts_with(SOLUTION));
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = spawn(&["generate", "--level", "easy", "--count", "1000000000"]);
    let mut first = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut first).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((first.len(), ended.status.code(), ended.stderr), (82, Some(0), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = fs::File::create("/dev/full").unwrap();
    let ended =
        program().args(["count", "tests/fixtures/version-1.ron"]).stdout(full).output().unwrap();
    assert_eq!(ended.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&ended.stderr).contains("Cannot write the results"));
}
