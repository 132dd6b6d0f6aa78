//! One board at a time, as the window and the library's `solve` meet them: the usual and the worst.

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use itertools::Itertools;
use ninefold::internal::solve::{shuffled, sparse_board, with_more_givens};
use ninefold::{Cell, Grid, Verdict, count, solve};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::common;
use crate::sets::{Random, Set, work};

const SHUFFLES: usize = 200;
const STALLS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solve/stalls.tsv");

pub fn measure(folder: &Path, sets: &[Set], random: &mut Random) -> anyhow::Result<()> {
    println!("\nµs for one call of `solve`\n\n| Boards | Calls | Mean | Slowest |");
    println!("|---|---:|---:|---:|");
    for set in sets {
        print_row(&set.name, &set.endless(random).take(2000).collect_vec());
    }
    print_row("sparse", &(0..50_000).map(|_| sparse_board(random)).collect_vec());
    for table in [&folder.join("worst-cases.tsv"), Path::new(STALLS)] {
        if table.exists() {
            let name = table.file_stem().unwrap_or_default().display().to_string();
            print_row(&name, &checked_shuffles(table, random)?);
        }
    }
    let (solutions, time) = common::cpu_time(|| count(&Grid::EMPTY, 1_000_000));
    println!("\nCounting {solutions} solutions of the empty grid: {time:.0?}");
    Ok(())
}

fn print_row(name: &str, boards: &[Grid]) {
    let times = boards.iter().map(|board| time_to_solve(board).as_secs_f64() * 1e6).collect_vec();
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let slowest = times.iter().copied().fold(0.0, f64::max);
    println!("| {name} | {} | {mean:.1} | {slowest:.0} |", boards.len());
}

/// The best of three. A call is too short for the clock of CPU time, and seldom interrupted twice.
fn time_to_solve(board: &Grid) -> Duration {
    let once = || {
        let started = Instant::now();
        black_box(solve(black_box(board)));
        started.elapsed()
    };
    once().min(once()).min(once())
}

/// The boards of a table in which each is followed by its verdict.
fn read_boards(table: &Path) -> anyhow::Result<Vec<(Grid, String)>> {
    let board = |row: Vec<String>| {
        let mut fields = row.into_iter();
        Some((fields.find_map(|field| field.parse().ok())?, fields.next()?))
    };
    let boards = common::table(table)?.into_iter().map(board).collect::<Option<_>>();
    boards.with_context(|| format!("a row of {} has no board and verdict", table.display()))
}

fn checked_shuffles(table: &Path, random: &mut Random) -> anyhow::Result<Vec<Grid>> {
    let mut boards = Vec::new();
    for (board, expected) in read_boards(table)? {
        for board in (0..SHUFFLES).map(|_| shuffled(&board, random)).chain([board]) {
            ensure!(verdict(&board) == expected, "{board} is {expected}, not {}", verdict(&board));
            boards.push(board);
        }
    }
    Ok(boards)
}

fn verdict(board: &Grid) -> &'static str {
    match solve(board) {
        Verdict::None => "none",
        Verdict::Unique(_) => "unique",
        Verdict::Multiple(_) => "multiple",
    }
}

/// Changes boards step by step for more dead ends, from sparse boards and from known stalls.
pub fn climb(random: &mut Random) -> anyhow::Result<()> {
    println!("\nHill climbing\n\n| Board | Verdict | Dead ends | Time |\n|---|---|---:|---:|");
    let known = read_boards(Path::new(STALLS))?;
    for attempt in 0..20 {
        let start = known.choose(random).filter(|_| attempt % 2 == 1);
        let mut board = start.map_or_else(|| sparse_board(random), |start| start.0);
        let (mut height, mut summit) = (0, (0, board));
        for _ in 0..20_000 {
            let neighbour = changed(board, random);
            let dead_ends = work(&[neighbour]).dead_ends;
            // A step may go a little downhill, to get off a small peak.
            if dead_ends * 100 >= height * random.random_range(88..100) {
                (board, height) = (neighbour, dead_ends);
                summit = std::cmp::max_by_key(summit, (height, board), |summit| summit.0);
            }
        }
        let (dead_ends, board) = summit;
        println!("| {board} | {} | {dead_ends} | {:.0?} |", verdict(&board), time_to_solve(&board));
    }
    Ok(())
}

/// With up to two givens taken away, and up to two added.
fn changed(mut board: Grid, random: &mut Random) -> Grid {
    let [fewer, more] = [(); 2].map(|()| random.random_range(0..=2));
    let givens = Cell::all().filter(|&cell| board[cell].is_some());
    for cell in givens.sample(random, fewer) {
        board[cell] = None;
    }
    with_more_givens(board, more, random)
}
