//! Reading a set of pictures, and counting how it went.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use ninefold::internal::Cancel;
use ninefold::internal::scan::training::Network;
use ninefold::internal::scan::{Picture, read_with};

use crate::common::cpu_time;

#[derive(Default)]
pub struct Tally<'a> {
    set: &'a str,
    keep_misread_in: Option<&'a Path>,
    exact: usize,
    /// Of the exact readings, those that a person is asked to check all the same.
    exact_with_warning: usize,
    wrong_with_warning: usize,
    wrong_in_silence: usize,
    not_found: usize,
    /// Decoding alone, which is the baseline.
    decoding: Vec<Duration>,
    whole: Vec<Duration>,
}

impl<'a> Tally<'a> {
    pub fn new(set: &'a str, keep_misread_in: Option<&'a Path>) -> Self {
        Self { set, keep_misread_in, ..Self::default() }
    }

    pub fn read(&mut self, name: &str, file: &[u8], truth: &str, network: &Network) -> Result<()> {
        let (picture, decoding) = cpu_time(|| Picture::decode(file));
        let picture = picture?;
        let (reading, time) = cpu_time(|| read_with(network, &picture, &Cancel::default()));
        self.decoding.push(decoding);
        self.whole.push(decoding + time);
        let fault = match reading {
            Ok(reading) if reading.givens.to_string() == truth => {
                self.exact += 1;
                self.exact_with_warning += usize::from(!reading.things_to_check().is_empty());
                return Ok(());
            }
            Ok(reading) => {
                let (givens, warnings) = (reading.givens.to_string(), reading.things_to_check());
                self.wrong_in_silence += usize::from(warnings.is_empty());
                self.wrong_with_warning += usize::from(!warnings.is_empty());
                let pairs = truth.chars().zip(givens.chars()).filter(|(truth, read)| truth != read);
                let wrong: Vec<_> =
                    pairs.map(|(truth, read)| format!("{truth} as {read}")).collect();
                format!("{} ({} warnings)", wrong.join(", "), warnings.len())
            }
            Err(_) => {
                self.not_found += 1;
                "no grid".to_owned()
            }
        };
        println!("  {} {name}: {fault}", self.set);
        if let Some(folder) = self.keep_misread_in {
            std::fs::create_dir_all(folder)?;
            picture.preview().save(folder.join(format!("{}-{name}.png", self.set)))?;
        }
        Ok(())
    }

    pub fn print(mut self) {
        self.decoding.sort();
        self.whole.sort();
        let Some(slowest) = self.whole.last() else { return };
        let Self { set, exact, exact_with_warning, wrong_with_warning, wrong_in_silence, .. } =
            self;
        let (total, not_found) = (self.whole.len(), self.not_found);
        let (median, decoding) = (self.whole[total / 2], self.decoding[total / 2]);
        println!(
            "{set}: {exact} of {total} exact ({:.1}%), {exact_with_warning} of them with a warning; \
             {wrong_with_warning} wrong with a warning, {wrong_in_silence} wrong in silence, \
             {not_found} not found",
            100.0 * exact as f64 / total as f64
        );
        println!(
            "{set}: CPU time median {median:.0?} ({:.1} times decoding alone), slowest {slowest:.0?}",
            median.div_duration_f64(decoding)
        );
    }
}
