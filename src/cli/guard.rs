//! Refusing, before anything is written, an output that would spoil a person's file.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use same_file::Handle;

/// A command that appends to its own input would read its results for ever.
pub fn check_standard_output(inputs: &[PathBuf]) -> anyhow::Result<()> {
    ensure!(
        !Handle::stdout().is_ok_and(|output| is_among(&output, inputs)),
        "The output is also an input. Send the results to another file."
    );
    Ok(())
}

/// Only a PDF is ever replaced, so that forgetting the output's name costs no list of puzzles.
pub fn check_pdf(output: &Path, inputs: &[PathBuf]) -> anyhow::Result<()> {
    let Some(old) = regular_file(output).filter(|_| output != "-") else { return Ok(()) };
    let name = output.display();
    ensure!(!is_among(&old, inputs), "{name} is an input, so the PDF would destroy it.");
    let mut start = Vec::new();
    old.as_file().take(5).read_to_end(&mut start)?;
    ensure!(
        start.is_empty() || start == b"%PDF-",
        "{name} is not a PDF, so it is not replaced. Put the name of the PDF after -o."
    );
    Ok(())
}

/// Whether `output` is one of the files, by whatever name.
fn is_among(output: &Handle, inputs: &[PathBuf]) -> bool {
    // A terminal is rightly both input and output, and Windows cannot tell two pipes apart.
    let holds_data = output.as_file().metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
    inputs.iter().any(|path| match path == "-" {
        true => holds_data && Handle::stdin().is_ok_and(|input| input == *output),
        false => regular_file(path).is_some_and(|input| input == *output),
    })
}

/// Opening a named pipe would wait for its other end.
fn regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| File::open(path).and_then(Handle::from_file).ok())?
}
