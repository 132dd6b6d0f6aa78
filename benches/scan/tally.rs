//! Reading a set of pictures, and counting how it went.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use ninefold::internal::Cancel;
use ninefold::internal::scan::training::Network;
use ninefold::internal::scan::{Picture, Reading, read_with};

use crate::common::{child_cpu_time, cpu_time};
use crate::material::game::GridContents;

/// How often something held.
#[derive(Default)]
pub struct Share {
    held: usize,
    total: usize,
}

impl Share {
    pub fn count(&mut self, holds: bool) {
        self.held += usize::from(holds);
        self.total += 1;
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { held, total } = *self;
        write!(f, "{held} of {total} ({:.2}%)", 100.0 * held as f64 / total as f64)
    }
}

#[derive(Default)]
pub struct Results<'a> {
    set: &'a str,
    keep_misread_in: Option<&'a Path>,
    found: Share,
    clues_exact: Share,
    /// In both clues and entries.
    exact: Share,
    exact_with_warning: Share,
    wrong_in_silence: Share,
    entries_right: Share,
    /// With no help from the solution, which a wrong digit would not have.
    entries_right_untipped: Share,
    /// Right entries that were read as another digit, and not marked as doubtful.
    false_mistakes: Share,
    mistakes_kept: Share,
    /// Among the cells with no digit, in the pictures whose notes are known.
    notes_exact: Share,
    /// Decoding alone, which is the baseline.
    decoding: Vec<Duration>,
    whole: Vec<Duration>,
    baseline: Option<&'a Path>,
    /// Of our command line, and of the baseline.
    commands: [Vec<Duration>; 2],
}

impl<'a> Results<'a> {
    pub fn new(
        set: &'a str,
        keep_misread_in: Option<&'a Path>,
        baseline: Option<&'a Path>,
    ) -> Self {
        Self { set, keep_misread_in, baseline, ..Self::default() }
    }

    pub fn read(
        &mut self,
        name: &str,
        file: &[u8],
        truth: &GridContents,
        network: &Network,
    ) -> Result<()> {
        let (picture, decoding) = cpu_time(|| Picture::decode(file));
        let picture = picture?;
        let (reading, time) = cpu_time(|| read_with(network, &picture, &Cancel::default()));
        self.decoding.push(decoding);
        self.whole.push(decoding + time);
        if let Some(baseline) = self.baseline {
            let programs = [Path::new(env!("CARGO_BIN_EXE_ninefold-cli")), baseline];
            for (program, times) in programs.into_iter().zip(&mut self.commands) {
                let mut command = assert_cmd::Command::new(program);
                command.args(["convert", "--to", "line"]).write_stdin(file);
                let (output, time) = child_cpu_time(|| command.output());
                times.push(output.map(|_| time)?);
            }
        }

        let read = reading.as_ref().map_or(GridContents::of_clues(""), GridContents::of_reading);
        let is_exact = self.compare(truth, &read);
        if let Ok(reading) = &reading {
            self.count_doubts(truth, &read, reading);
        }
        let things = reading.as_ref().map(Reading::things_to_check);
        let is_silent = things.as_ref().is_ok_and(Vec::is_empty);
        self.found.count(reading.is_ok());
        self.wrong_in_silence.count(!is_exact && is_silent);
        if is_exact {
            self.exact_with_warning.count(!is_silent);
        }
        let fault = match things {
            Ok(things) => match faults(truth, &read) {
                faults if faults.is_empty() => return Ok(()),
                faults => format!("{faults} ({} warnings)", things.len()),
            },
            Err(error) => format!("{error:?}"),
        };
        println!("  {} {name}: {fault}", self.set);
        keep(self.keep_misread_in, &format!("{}-{name}", self.set), file)
    }

    /// It returns whether the clues and entries are exact.
    fn compare(&mut self, truth: &GridContents, read: &GridContents) -> bool {
        let is_exact = (read.clues, read.entries) == (truth.clues, truth.entries);
        self.clues_exact.count(read.clues == truth.clues);
        self.exact.count(is_exact);
        for cell in 0..81 {
            let is_right = read.entries[cell] == truth.entries[cell];
            if truth.entries[cell] != b'.' {
                self.entries_right.count(is_right);
            }
            if truth.mistakes.contains(&cell) {
                self.mistakes_kept.count(is_right);
            }
            if truth.has_notes() && truth.shown(cell) == b'.' {
                self.notes_exact.count(read.marks[cell] == truth.marks[cell]);
            }
        }
        is_exact
    }

    fn count_doubts(&mut self, truth: &GridContents, read: &GridContents, reading: &Reading) {
        let [doubtful, tipped] = [reading.doubtful, reading.corrected]
            .map(|cells| cells.iter().map(|cell| 9 * cell.row() + cell.column()).collect_vec());
        for cell in (0..81).filter(|&cell| truth.entries[cell] != b'.') {
            let is_right = read.entries[cell] == truth.entries[cell];
            self.entries_right_untipped.count(is_right && !tipped.contains(&cell));
            let is_another = !is_right && read.entries[cell] != b'.';
            self.false_mistakes.count(is_another && !doubtful.contains(&cell));
        }
    }

    pub fn print(self) {
        let shares = [
            ("grid found", self.found),
            ("clues exact", self.clues_exact),
            ("clues and entries exact", self.exact),
            ("exact, but with a warning", self.exact_with_warning),
            ("wrong in silence", self.wrong_in_silence),
            ("entries right", self.entries_right),
            ("entries right, and not tipped by the solution", self.entries_right_untipped),
            ("entries misread as another digit, with no doubt", self.false_mistakes),
            ("mistakes kept", self.mistakes_kept),
            ("cells' notes exact", self.notes_exact),
        ];
        print(self.set, &shares, self.decoding, self.whole);
        for (whose, mut times) in ["our", "the baseline's"].into_iter().zip(self.commands) {
            times.sort();
            if let [Some(median), Some(most)] = [50, 95].map(|it| times.get(times.len() * it / 100))
            {
                println!(
                    "{}: {whose} command: median {median:.0?}, 95% within {most:.0?}",
                    self.set
                );
            }
        }
    }
}

/// Saves a picture's file in the folder, if there is one.
pub fn keep(folder: Option<&Path>, name: &str, file: &[u8]) -> Result<()> {
    let Some(folder) = folder else { return Ok(()) };
    std::fs::create_dir_all(folder)?;
    let extension = image::guess_format(file)?.extensions_str()[0];
    Ok(std::fs::write(folder.join(format!("{name}.{extension}")), file)?)
}

/// The shares that were counted, and the times of `decoding` alone and of the `whole`.
pub fn print(
    set: &str,
    shares: &[(&str, Share)],
    mut decoding: Vec<Duration>,
    mut whole: Vec<Duration>,
) {
    decoding.sort();
    whole.sort();
    let Some(slowest) = whole.last() else { return };
    for (what, share) in shares.iter().filter(|(_, share)| share.total > 0) {
        println!("{set}: {what}: {share}");
    }
    let total = whole.len();
    let (median, most) = (whole[total / 2], whole[total * 95 / 100]);
    println!(
        "{set}: CPU time median {median:.0?} ({:.1} times decoding alone), 95% within {most:.0?}, \
         slowest {slowest:.0?}",
        median.div_duration_f64(decoding[total / 2])
    );
}

/// The first few cells that differ, such as `r1c2 clue 3 as entry 8`.
fn faults(truth: &GridContents, read: &GridContents) -> String {
    let describe = |game: &GridContents, cell: usize| match (game.clues[cell], game.entries[cell]) {
        (b'.', b'.') if truth.has_notes() => format!("notes [{}]", game.marks[cell]),
        (b'.', b'.') => "blank".to_owned(),
        (b'.', digit) if game.mistakes.contains(&cell) => format!("mistake {}", char::from(digit)),
        (b'.', digit) => format!("entry {}", char::from(digit)),
        (digit, _) => format!("clue {}", char::from(digit)),
    };
    let differs = |&cell: &usize| {
        (truth.clues[cell], truth.entries[cell]) != (read.clues[cell], read.entries[cell])
    };
    let (digits, others): (Vec<_>, Vec<_>) = (0..81).partition(differs);
    let notes = others.into_iter().filter(|&cell| describe(truth, cell) != describe(read, cell));
    let cells = digits.into_iter().chain(notes.filter(|&cell| truth.shown(cell) == b'.'));
    let cells = cells.collect_vec();
    let named = cells.iter().take(4).map(|&cell| {
        let (row, column) = (cell / 9 + 1, cell % 9 + 1);
        format!("r{row}c{column} {} as {}", describe(truth, cell), describe(read, cell))
    });
    named.chain((cells.len() > 4).then(|| format!("{} more", cells.len() - 4))).join(", ")
}
