//! HoDoKu's regression cases: can our technique of the same name make the same deduction?

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use ninefold::internal::logic::{
    Candidate, CandidateSet, Candidates, ChainKind, Rung, Step, Technique, alternating_chains,
};
use ninefold::{Cell, Digit, Grid, Rating};

/// The steps of our technique for a HoDoKu code, or `None` if it is not on the ladder.
fn steps(code: &str, board: &Candidates) -> Option<Vec<Step>> {
    let only = |rung: Rung, technique| {
        rung.steps(board).into_iter().filter(|step| step.technique == technique).collect()
    };
    let chains = |kind| alternating_chains(board, kind, true, Rating::from_tenths(u8::MAX));
    Some(match code.split('-').next()? {
        "0000" => Rung::LastCell.steps(board),
        "0002" => Rung::HiddenSingle.steps(board),
        "0003" => Rung::NakedSingle.steps(board),
        "0100" => only(Rung::Locked, Technique::Pointing),
        "0101" => only(Rung::Locked, Technique::Claiming),
        "0110" | "0200" => Rung::NakedSubset(2).steps(board),
        "0111" | "0201" => Rung::NakedSubset(3).steps(board),
        "0202" => Rung::NakedSubset(4).steps(board),
        "0210" => Rung::HiddenSubset(2).steps(board),
        "0211" => Rung::HiddenSubset(3).steps(board),
        "0212" => Rung::HiddenSubset(4).steps(board),
        "0300" => Rung::Fish(2).steps(board),
        "0301" => Rung::Fish(3).steps(board),
        "0302" => Rung::Fish(4).steps(board),
        "0400" => only(Rung::Links(2), Technique::Skyscraper),
        "0401" | "0404" => only(Rung::Links(2), Technique::Kite),
        "0310" | "0320" | "0402" | "0403" | "0405" => Rung::Links(2).steps(board),
        "0600" | "0601" | "0602" | "0603" | "0604" => {
            only(Rung::UniqueLoop, Technique::UniqueRectangle)
        }
        "0610" => Rung::Bug.steps(board),
        "0701" => chains(ChainKind::OneDigit),
        "0702" | "0703" | "0706" | "0707" | "0708" | "0803" => chains(ChainKind::Mixed),
        "0800" => only(Rung::Wing(3), Technique::XyWing),
        "0801" => only(Rung::Wing(3), Technique::XyzWing),
        _ => return None,
    })
}

#[derive(Default)]
struct Count {
    cases: usize,
    /// One step makes exactly the deduction, or a trap gives no step.
    exact: usize,
    /// Several steps make exactly the deduction between them.
    in_parts: usize,
}

/// `436` is digit 4 in row 3, column 6.
fn candidates(text: &str) -> Result<CandidateSet> {
    let parse = |word: &str| {
        let &[digit, row, column] = word.as_bytes() else { return None };
        let cell = Cell::new(row.checked_sub(b'1')?.into(), column.checked_sub(b'1')?.into())?;
        Some(Candidate { cell, digit: Digit::new(digit.checked_sub(b'0')?)? })
    };
    let words = text.split_whitespace();
    words.map(|word| parse(word).with_context(|| format!("{word:?} is no candidate"))).collect()
}

pub fn report(table: &[Vec<String>]) -> Result<()> {
    let mut counts: BTreeMap<(&str, &str), Count> = BTreeMap::new();
    let mut absent: BTreeMap<&str, usize> = BTreeMap::new();
    for row in table {
        let [name, code, _, grid, removed, eliminates, places] = row.as_slice() else {
            bail!("{row:?} does not have seven fields");
        };
        let mut board = Candidates::new(&grid.replace('+', "").parse::<Grid>()?.into());
        candidates(removed)?.iter().for_each(|candidate| board.eliminate(candidate));
        let Some(steps) = steps(code, &board) else {
            *absent.entry(name).or_default() += 1;
            continue;
        };
        let wanted = candidates(eliminates)? | candidates(places)?;
        let effect = |step: &Step| match places.is_empty() {
            true => step.eliminations,
            false => step.placement.into_iter().collect(),
        };
        let parts = steps.iter().map(effect).filter(|&part| part | wanted == wanted).collect_vec();
        let count = counts.entry((code, name)).or_default();
        count.cases += 1;
        if code.ends_with("-x") {
            count.exact += usize::from(steps.is_empty());
        } else if parts.contains(&wanted) {
            count.exact += 1;
        } else if parts.into_iter().reduce(|all, part| all | part) == Some(wanted) {
            count.in_parts += 1;
        }
    }
    println!("{:<42}cases  one step  several  failed", "techniques.tsv");
    let mut failures = 0;
    for ((code, name), Count { cases, exact, in_parts }) in counts {
        let failed = cases - exact - in_parts;
        println!("  {code:<8}{name:<32}{cases:>5}{exact:>10}{in_parts:>9}{failed:>8}");
        failures += failed;
    }
    let names = absent.iter().map(|(name, cases)| format!("{name} ({cases})")).join(", ");
    println!("  not on the ladder, {} cases: {names}", absent.values().sum::<usize>());
    ensure!(failures == 0, "{failures} cases failed");
    Ok(())
}
