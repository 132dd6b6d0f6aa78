//! The sets of killers, jigsaws, X, windoku and other sizes.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use ninefold::internal::Cancel;
use ninefold::internal::scan::{Picture, Reading, read};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::common::cpu_time;
use crate::material::Random;
use crate::material::camera::{as_jpeg, passed_on};
use crate::material::fonts::{Families, HELD_OUT};
use crate::material::look::{Design, NoteLayout};
use crate::material::variant::Variant;
use crate::material::variant::published::{puzzles, real_pictures};
use crate::material::variant::scenes::{photo, screenshot};
use crate::material::variant::style::{Split, Style};
use crate::tally::{Share, keep};

pub const KILLERS: &[&str] = &[
    "published/killers",
    "published/killers",
    "published/killers",
    "published/killers",
    "sets/killer",
    "sets/killer",
    "sets/killer",
    "sets/killer-6x6",
    "sets/killer-x",
    "sets/killer-jigsaw",
];
pub const OTHERS: &[&str] = &[
    "published/jigsaws",
    "sets/jigsaw",
    "sets/jigsaw-x",
    "sets/diagonal",
    "sets/windoku",
    "sets/4x4",
    "sets/6x6",
    "sets/8x8",
    "sets/12x12",
    "sets/16x16-easy",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    Screen,
    /// A screenshot with thermometers, dots or the like.
    Marked,
    Print,
    Handwriting,
}

#[derive(Default)]
pub struct VariantResults<'a> {
    set: &'a str,
    keep_misread_in: Option<&'a Path>,
    found: Share,
    rules_exact: Share,
    /// In rules, clues and entries.
    exact: Share,
    exact_with_warning: Share,
    wrong_in_silence: Share,
    notes_exact: Share,
    unread_marks_said: Share,
    /// Decoding alone, and with reading.
    times: Vec<[Duration; 2]>,
}

impl<'a> VariantResults<'a> {
    pub fn new(set: &'a str, keep_misread_in: Option<&'a Path>) -> Self {
        Self { set, keep_misread_in, ..Self::default() }
    }

    /// The real pictures that have cages, or those that have none.
    pub fn read_real(&mut self, are_killers: bool) -> Result<()> {
        for (path, truth) in real_pictures("variants")? {
            if truth.cages.is_empty() != are_killers {
                let name = path.file_stem().unwrap_or_default().to_string_lossy();
                self.read(&name, &std::fs::read(&path)?, &truth)?;
            }
        }
        Ok(())
    }

    /// So many puzzles from these files, in designs and typefaces that no model has seen.
    pub fn read_drawn(
        &mut self,
        files: &[&str],
        medium: Medium,
        count: usize,
        seed: u64,
    ) -> Result<()> {
        let fonts = Families::load(HELD_OUT)?;
        let mut files: Vec<_> = files.iter().map(|file| puzzles(file)).try_collect()?;
        // An outline cannot show a cage that is in two parts.
        files.iter_mut().for_each(|file| file.retain(|(puzzle, _)| puzzle.has_whole_cages()));
        for (number, file) in (0..).zip(files.iter().cycle().take(count)) {
            let random = &mut Random::seed_from_u64(seed);
            random.set_stream(number);
            let (puzzle, solution) = file.choose(random).expect("no file is empty");
            let is_on_screen = matches!(medium, Medium::Screen | Medium::Marked);
            let look =
                if is_on_screen { app_with_two_inks(random) } else { Design::of_a_page(random) };
            let style = Style::random(puzzle, look, Split::HeldOut, random);
            let mut game = puzzle.clone();
            // Many apps give a killer some clues.
            if is_on_screen && !game.cages.is_empty() && random.random_bool(0.4) {
                let given =
                    game.played(solution, random.random_range(0.03..0.4), 0, random).entries;
                game.clues.iter_mut().zip(given).for_each(|(clue, given)| *clue += given);
            }
            if medium == Medium::Handwriting || is_on_screen && random.random_bool(0.5) {
                let (share, wrong) = (random.random_range(0.05..0.9), random.random_range(0..3));
                game = game.played(solution, share, wrong, random);
            }
            if medium == Medium::Marked {
                game = game.with_ornaments(random.random_range(5..12), random);
            }
            let fonts = [fonts.pick(random), fonts.pick(random)];
            let file = match is_on_screen {
                true => passed_on(screenshot(&game, &style, fonts, random), random)?,
                false => as_jpeg(&photo(&game, &style, fonts, random).into(), 88),
            };
            if !is_on_screen || style.look.marks == NoteLayout::None {
                game.marks.fill(String::new());
            }
            self.read(&number.to_string(), &file, &game)?;
        }
        Ok(())
    }

    fn read(&mut self, name: &str, file: &[u8], truth: &Variant) -> Result<()> {
        let (picture, decoding) = cpu_time(|| Picture::decode(file));
        let picture = picture?;
        let (reading, time) = cpu_time(|| read(&picture, &Cancel::default()));
        self.times.push([decoding, decoding + time]);
        self.found.count(reading.is_ok());
        let is_silent = reading.as_ref().is_ok_and(|it| it.things_to_check().is_empty());
        let faults = match &reading {
            Ok(reading) if !truth.ornaments.is_empty() => {
                Vec::from_iter((!reading.has_unread_rules).then(|| "marks not seen".to_owned()))
            }
            Ok(reading) => self.compare(truth, reading),
            Err(error) => vec![format!("{error:?}")],
        };
        self.wrong_in_silence.count(!faults.is_empty() && is_silent);
        if truth.ornaments.is_empty() {
            self.exact.count(faults.is_empty());
            self.rules_exact.count(
                reading.as_ref().is_ok_and(|it| truth.has_the_rules_of(&Variant::of_reading(it))),
            );
        } else {
            self.unread_marks_said.count(faults.is_empty());
        }
        if faults.is_empty() {
            self.exact_with_warning.count(!is_silent);
            if !is_silent && truth.ornaments.is_empty() && self.keep_misread_in.is_some() {
                println!(
                    "  {} {name}: right, but says: {}",
                    self.set,
                    reading?.things_to_check().join(" ")
                );
            }
            return Ok(());
        }
        let (some, said) =
            (faults.iter().take(4).join(", "), if is_silent { "in silence" } else { "said" });
        println!("  {} {name}: {some} ({} faults, {said})", self.set, faults.len());
        keep(self.keep_misread_in, &format!("{}-{name}", self.set), file)
    }

    fn compare(&mut self, truth: &Variant, reading: &Reading) -> Vec<String> {
        let read = Variant::of_reading(reading);
        if truth.marks.iter().any(|marks| !marks.is_empty()) {
            let open = read.marks.iter().zip(&truth.marks).enumerate();
            for (_, (read, truth)) in open.filter(|&(cell, _)| truth.shown(cell) == 0) {
                self.notes_exact.count(read == truth);
            }
        }
        truth.faults_of(&read)
    }

    pub fn print(self) {
        let shares = [
            ("grid found", self.found),
            ("rules exact", self.rules_exact),
            ("rules, clues and entries exact", self.exact),
            ("unread marks said", self.unread_marks_said),
            ("right, with a warning", self.exact_with_warning),
            ("wrong in silence", self.wrong_in_silence),
            ("cells' notes exact", self.notes_exact),
        ];
        let [decoding, whole] = [0, 1].map(|n| self.times.iter().map(|it| it[n]).collect());
        crate::tally::print(self.set, &shares, decoding, whole);
    }
}

/// One whose entries differ from its clues in ink, which is all that a drawn variant shows of them.
fn app_with_two_inks(random: &mut Random) -> Design {
    let mut looks = std::iter::repeat_with(|| Design::of_an_app(random));
    looks.find(|look| look.entry_ink != look.ink).expect("the designs never end")
}
