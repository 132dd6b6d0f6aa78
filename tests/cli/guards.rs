//! No slip on the command line costs a file.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Stdio;

use super::*;

struct Folder(tempfile::TempDir);

impl Folder {
    /// Holds `a.txt` and `b.txt`, each with a puzzle, and `link.txt`, another name for `a.txt`.
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for name in ["a.txt", "b.txt"] {
            fs::write(folder.path(name), PUZZLE).unwrap();
        }
        fs::hard_link(folder.path("a.txt"), folder.path("link.txt")).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Runs `arguments < input >> output`.
    fn run(&self, arguments: &str, input: &str, output: &str) -> Run {
        let output = File::options().append(true).create(true).open(self.path(output)).unwrap();
        let mut program = program();
        program.current_dir(&self.0).args(arguments.split(' ')).stderr(Stdio::piped());
        let ran = program.stdin(File::open(self.path(input)).unwrap()).stdout(output).output();
        let ran = ran.unwrap();
        let errors = String::from_utf8_lossy(&ran.stderr).into();
        assert_eq!(fs::read_to_string(self.path("a.txt")).unwrap(), PUZZLE, "{arguments}");
        Run { status: ran.status.code().unwrap(), output: String::new(), errors }
    }
}

#[test]
fn no_command_appends_to_its_own_input() {
    let folder = Folder::new();
    for command in READERS {
        for files in ["a.txt", "b.txt link.txt", "-"] {
            let ran = folder.run(&format!("{command} {files}"), "a.txt", "a.txt");
            ran.failing_with("The output is also an input");
        }
    }
    folder.run("count b.txt", "a.txt", "results.txt").quietly(0);
    assert_eq!(fs::read_to_string(folder.path("results.txt")).unwrap(), "1\n");
}

#[test]
fn print_replaces_only_a_pdf_or_an_empty_file() {
    let folder = Folder::new();
    let print = |arguments: &str| folder.run(&format!("print -o {arguments}"), "a.txt", "log");
    print("a.txt").failing_with("a.txt is an input");
    print("a.txt link.txt").failing_with("a.txt is an input");
    print("a.txt b.txt").failing_with("a.txt is not a PDF");
    fs::write(folder.path("book"), "").unwrap();
    for _ in ["empty", "a PDF"] {
        print("book b.txt").quietly(0);
        assert!(fs::read(folder.path("book")).unwrap().starts_with(b"%PDF-"));
    }
}
