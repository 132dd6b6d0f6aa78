//! The depth-first search, with a puzzle in each lane.

use super::board::{Board, Boards, WORDS};
use super::guess;
use super::lanes::Lanes;
use super::propagate::propagate;
use super::{Found, bits, matching};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Grid;

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub puzzles: &'a [Grid],
    pub limit: u64,
    pub cancel: &'a Cancel,
}

#[derive(Default, Debug)]
pub struct Work {
    pub rounds: u64,
    pub guesses: u64,
}

pub type Outcome = Result<(Vec<Found>, Work), Cancelled>;

#[derive(Clone, Copy)]
struct Task {
    puzzle: usize,
    board: Board,
}

struct Lane {
    task: Task,
    untried: Vec<Board>,
    spent: usize,
    restarts: u32,
    blame: [u32; 81],
    last: usize,
}

impl Job<'_> {
    #[inline(always)]
    pub fn run<L: Lanes>(self) -> Outcome {
        let mut found = vec![Found::default(); self.puzzles.len()];
        let mut work = Work::default();
        let mut boards = Boards::<L>::new();
        let mut lanes: Vec<Lane> = (0..L::COUNT)
            .map(|_| Lane {
                task: Task { puzzle: 0, board: Board::EMPTY },
                untried: Vec::new(),
                spent: 0,
                restarts: 0,
                blame: [0; 81],
                last: 0,
            })
            .collect();
        let mut tasks: Vec<Task> = Vec::new();
        let mut fresh = self.puzzles.iter().enumerate();
        let mut busy = 0;
        loop {
            self.cancel.check()?;
            'fill: for index in bits(!busy & ((1 << L::COUNT) - 1)) {
                let task = loop {
                    let task = match tasks.pop() {
                        Some(task) => task,
                        None => match fresh.next() {
                            Some((puzzle, grid)) => Task { puzzle, board: Board::new(grid) },
                            None => break 'fill,
                        },
                    };
                    if found[task.puzzle].count < self.limit {
                        break task;
                    }
                };
                boards.set(index, &task.board);
                let lane = &mut lanes[index];
                if lane.restarts > 0 {
                    lane.blame = [0; 81];
                }
                (lane.task, lane.spent, lane.restarts) = (task, 0, 0);
                lane.untried.clear();
                busy |= 1 << index;
            }
            if busy == 0 {
                return Ok((found, work));
            }
            work.rounds += u64::from(busy.count_ones());
            let progress = propagate(&mut boards);
            let mut dead = progress.dead;
            let stuck = progress.stuck & !progress.dead & busy;
            if stuck != 0 {
                let best = guess::best_cells(&boards);
                for index in bits(stuck) {
                    let lane = &mut lanes[index];
                    let found = &mut found[lane.task.puzzle];
                    if found.count >= self.limit {
                        busy ^= 1 << index;
                        continue;
                    }
                    if lane.restarts > 0 {
                        work.rounds += 8;
                        let board = boards.get(index);
                        match matching::narrow(&board) {
                            None => {
                                dead |= 1 << index;
                                continue;
                            }
                            Some(narrowed) if narrowed != board => {
                                boards.set(index, &narrowed);
                                continue;
                            }
                            _ => {}
                        }
                    }
                    let place = match guess::decode(best.words()[index]) {
                        Some(place) if lane.restarts == 0 => Some(place),
                        _ => guess::most_blamed(&boards.get(index), &lane.blame),
                    };
                    if let Some(place) = place {
                        work.guesses += 1;
                        lane.last = place.band as usize * WORDS + place.word;
                        boards.split(index, place, &mut lane.untried);
                        continue;
                    }
                    found.count += 1;
                    if found.first.is_none() {
                        found.first = Some(boards.get(index).solution());
                    }
                    if found.count < self.limit {
                        tasks.extend(lane.untried.iter().map(|&board| Task { board, ..lane.task }));
                    }
                    busy ^= 1 << index;
                }
            }
            for index in bits(dead & busy) {
                let lane = &mut lanes[index];
                lane.spent += 1 + lane.untried.len().saturating_sub(6) * 4;
                if lane.restarts > 0 {
                    lane.blame[lane.last] += 1;
                }
                if lane.spent
                    > if lane.restarts == 0 { 3000 } else { 50 * (lane.restarts as usize).pow(2) }
                    && !lane.untried.is_empty()
                {
                    lane.restarts += 1;
                    lane.spent = 0;
                    lane.untried.clear();
                    boards.set(index, &lane.task.board);
                } else if let Some(board) = lane.untried.last() {
                    boards.set(index, board);
                    lane.untried.pop();
                } else {
                    busy ^= 1 << index;
                }
            }
        }
    }
}
