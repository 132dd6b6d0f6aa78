//! Two windows do things at random in one store, and a model says what must still be there.

use std::fs;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::app::files::store::{index, records};
use crate::app::files::{LibraryAction, Open};
use crate::format::to_ron;
use crate::game::{Edit, Fingerprint, Summary};
use crate::logic::Level;

/// A window with no frames, which writes only when it is told to.
struct Driven {
    app: App,
    desktop: Arc<Scripted>,
    /// The boards that it has been left at since its last write.
    unwritten: Vec<Board>,
}

impl Driven {
    fn start(store: &Path) -> Self {
        let desktop = Arc::new(Scripted::default());
        let app = App::new(&egui::Context::default(), desktop.clone(), Some(store.to_owned()));
        let mut window = Self { app, desktop, unwritten: Vec::new() };
        window.act(Action::Nothing);
        window
    }

    fn act(&mut self, action: impl Into<Action>) {
        act(&mut self.app, action);
    }

    fn write(&mut self) -> Vec<Board> {
        self.app.flush();
        self.act(Action::Nothing);
        std::mem::take(&mut self.unwritten)
    }

    /// One that it has on its page, which may be long out of date.
    fn any_tile(&self, random: &mut ChaCha8Rng) -> Option<Summary> {
        let games = self.app.files.my_puzzles().library().games();
        games.get(random.random_range(0..games.len().max(1))).cloned()
    }
}

/// Digits are only ever added, so a board holds the work of any whose digits it has.
fn holds(later: &Board, work: &Board) -> bool {
    later.givens == work.givens && later.entries.only(work.entries.filled()) == work.entries
}

fn stored(store: &Path) -> Vec<Board> {
    let (games, damaged) = index::load(store, drop);
    assert_eq!(damaged, []);
    games.iter().map(|game| records::latest(store, game).unwrap().board().clone()).collect()
}

fn autosaves(store: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = [1, 2].map(|number| store.join(format!("autosave-{number}.ron")));
    paths.into_iter().filter_map(|path| Some((path.clone(), fs::read(path).ok()?))).collect()
}

fn run(seed: u64, puzzles: &[Grid]) {
    let (mut random, home) = (ChaCha8Rng::seed_from_u64(seed), tempfile::tempdir().unwrap());
    let store = &home.path().join("store");
    let mut windows = vec![Driven::start(store), Driven::start(store)];
    // The model: the work that has reached the disk, and each puzzle's latest name.
    let (mut work, mut names) = (Vec::new(), Vec::<(Fingerprint, String)>::new());
    for step in 0..120 {
        let mut window = windows.swap_remove(random.random_range(0..2));
        let puzzle = puzzles[random.random_range(0..puzzles.len())];
        let file = home.path().join(format!("{}.ron", random.random_range(0..2)));
        let board = window.app.session.board().clone();
        let choice = random.random_range(0..22);
        match choice {
            0..8 => {
                let open: Vec<_> = board.open_cells().iter().collect();
                if !board.givens.is_empty() && !open.is_empty() {
                    let cell = open[random.random_range(0..open.len())];
                    let digit = crate::testing::digit(random.random_range(1..=9));
                    window.act(Edit::Enter(cell.into(), digit));
                    window.unwritten.push(window.app.session.board().clone());
                }
            }
            8 => window.act(Open::Text(puzzle.to_string())),
            9 => window.act(Open::Text(format!("{}\n{puzzle}\n", puzzles[0]))),
            10 => window.act(Open::Files(vec![file])),
            11 => fs::write(file, to_ron(&Board::new(puzzle))).unwrap(),
            12 => {
                window.desktop.answers.lock().unwrap().push_back(Answer::Chosen(file));
                window.act(Command::SaveAs);
            }
            13 => window.act(Edit::Givens(puzzle.into())),
            14 => window.act(LibraryAction::Reload),
            15 | 16 => {
                let tile = window.any_tile(&mut random);
                tile.into_iter().for_each(|tile| window.act(LibraryAction::GoOnWith(tile.id)));
            }
            17 => {
                if let Some(tile) = window.any_tile(&mut random) {
                    let name = format!("Name {step}");
                    window.act(LibraryAction::Rename(tile.id, name.clone()));
                    work.extend(window.write());
                    names.retain(|(puzzle, _)| *puzzle != tile.puzzle);
                    names.push((tile.puzzle, name));
                }
            }
            18 => work.extend(window.write()),
            // It quits, or dies before its write, or dies between its records and its autosave.
            _ => {
                let before = autosaves(store);
                if choice != 19 {
                    work.extend(window.write());
                }
                drop(window);
                for (path, bytes) in before.into_iter().filter(|_| choice == 20) {
                    fs::write(path, bytes).unwrap();
                }
                window = Driven::start(store);
            }
        }
        windows.push(window);
        let stored = stored(store);
        for board in &work {
            let is_kept = stored.iter().any(|it| holds(it, board));
            assert!(is_kept, "seed {seed}, step {step}: {} is gone", board.entries);
        }
        for (_, name) in &names {
            let is_kept = stored.iter().any(|it| *it.title == **name);
            assert!(is_kept, "seed {seed}, step {step}: {name} is gone");
        }
    }
    assert!(!work.is_empty());
}

#[test]
fn the_latest_work_on_each_puzzle_is_always_within_reach() {
    let puzzles = [1, 2, 3].map(|seed| crate::generate(Level::Easy, seed));
    let seeds = std::env::var("NINEFOLD_SEEDS").map_or(8, |it| it.parse().unwrap());
    (0..seeds).for_each(|seed| run(seed, &puzzles));
}
