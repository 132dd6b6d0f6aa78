use std::time::SystemTime;

use super::records::Change;
use super::*;
use crate::app::settings::{Settings, Switch, Theme};
use crate::game::{Board, Document, Edit, Layer, ListPlace, Mode, PictureNotes, Record, Workspace};
use crate::game::{Check, Library, Summary, Update};
use crate::grid::{Cell, Digit, Grid, Size, SizedGrid, grid};
use crate::logic::Level;
use crate::rules::{Cage, Puzzle, Rules};
use crate::testing::{CLASSIC, cell, digit};

/// The workspace of the version 1 fixture.
fn first_release() -> Workspace {
    let place = Some(ListPlace {
        file: Some("club.txt".into()),
        index: 2,
        board: Board::new(grid(CLASSIC)).into(),
    });
    let mut workspace = Workspace::default();
    workspace.edit(&Edit::Toggle(Layer::Corner, cell(1, 1).into(), digit(3)));
    (workspace.document_mut().had_help, workspace.document_mut().is_settled) = (true, true);
    let document =
        Document { name: Some("club \"3\"".into()), place, had_help: true, ..Document::default() };
    workspace.begin(&Board::new(grid(CLASSIC)), Mode::Play, document);
    workspace.edit(&Edit::Enter(cell(1, 3).into(), digit(4)));
    workspace.note_save(workspace.state().document, "three.ron".into(), &workspace.board_to_save());
    workspace.edit(&Edit::Toggle(Layer::Colour, cell(9, 1).into(), digit(2)));
    workspace.add_play_time(Duration::from_secs(75));
    workspace.undo();
    workspace
}

/// A workspace that uses every field of the second release's files.
fn busy() -> Workspace {
    let mut workspace = first_release();
    let (size, corner) = (Size::new(16).unwrap(), Cell::at(15, 15));
    let rules = Rules::plain(size).with_cage(Cage { cells: corner.into(), sum: Some(16) });
    let (digits, doubtful) = (grid(CLASSIC).into(), cell(2, 2).into());
    workspace.document_mut().picture = Some(PictureNotes {
        number: 7,
        corners: [[0.25, 0.5]; 4],
        digits,
        doubtful,
        doubtful_cages: Default::default(),
    });
    for edit in [
        Edit::Retitle("“Sunday”\n".into()),
        Edit::Puzzle(Puzzle::new(rules, SizedGrid::empty(size))),
        Edit::Toggle(Layer::Centre, corner.into(), Digit::from_index(15)),
        Edit::Enter(Cell::at(15, 0).into(), Digit::from_index(15)),
        Edit::Reveal(cell(1, 1).into(), SizedGrid::from_fn(size, |_| Some(digit(9)))),
    ] {
        workspace.edit(&edit);
    }
    workspace.document_mut().level = Some(Level::Hard);
    workspace
}

/// A workspace that uses every field of today's files.
fn with_a_note() -> Workspace {
    let mut workspace = busy();
    let note = "Digits rise along a \"thermometer\".\nGood luck!".into();
    let board = Board { note, has_unread_rules: true, ..Board::new(grid(CLASSIC)) };
    workspace.begin(&board, Mode::EnterClues, Document::default());
    let document = workspace.document_mut();
    (document.check, document.is_settled) = (Check::TooSlow, false);
    workspace.take_changes(SystemTime::UNIX_EPOCH);
    workspace
}

fn games(store: &Path) -> Vec<Summary> {
    Library::new(index::load(store, drop).0).games().to_vec()
}

fn put(store: &Path, update: impl Into<Update>) {
    records::apply(store, &Change::Put(update.into().into())).unwrap();
}

/// All of a workspace but its random ids.
fn contents(workspace: &Workspace) -> (Vec<(&Board, Mode, &Document)>, usize) {
    let states = workspace.history().states();
    let states = states.map(|it| (&*it.board, it.mode, &workspace.documents()[&it.document]));
    (states.collect(), workspace.history().past().len())
}

fn record(workspace: &Workspace) -> Record {
    workspace
        .record(workspace.state().document, SystemTime::UNIX_EPOCH + Duration::from_secs(9))
        .unwrap()
}

fn with_clue(value: u8) -> Workspace {
    let mut workspace = Workspace::default();
    workspace.edit(&Edit::Givens(Grid::EMPTY.with(cell(1, 1), Some(digit(value))).into()));
    workspace
}

/// A store that holds a fixture under this name.
fn store_with(fixture: &str, name: &str) -> tempfile::TempDir {
    let store = tempfile::tempdir().unwrap();
    write(&store.path().join(name), &fs::read(Path::new("tests/fixtures").join(fixture)).unwrap())
        .unwrap();
    store
}

/// Saves the workspace, checks that it reads back whole, and gives the file's size.
fn stored_size(workspace: &Workspace) -> u64 {
    let store = tempfile::tempdir().unwrap();
    Slot::claim(store.path()).unwrap().slot.save(workspace).unwrap();
    assert!(contents(&Slot::claim(store.path()).unwrap().workspace) == contents(workspace));
    store.path().join("autosave-1.ron").metadata().unwrap().len()
}

#[test]
fn an_autosave_of_each_version_opens_whole() {
    for (fixture, expected) in [
        ("autosave-v1.ron", first_release()),
        ("autosave-v2.ron", busy()),
        ("autosave-v3.ron", with_a_note()),
    ] {
        let store = store_with(fixture, "autosave-1.ron");
        assert_eq!(contents(&Slot::claim(store.path()).unwrap().workspace), contents(&expected));
        stored_size(&expected);
    }
}

#[test]
fn the_puzzles_of_an_old_autosave_become_records_once() {
    let store = store_with("autosave-v1.ron", "autosave-2.ron");
    (0..2).for_each(|_| migrate_free_slots(store.path()).unwrap());
    let records =
        games(store.path()).into_iter().filter_map(|it| records::latest(store.path(), &it));
    let expected = first_release();
    let shelved = &*expected.history().states().nth(1).unwrap().board;
    assert!(records.map(|it| it.board().clone()).eq([expected.board(), shelved].map(Board::clone)));
    assert_eq!(contents(&Slot::claim(store.path()).unwrap().workspace), contents(&expected));
}

#[test]
fn a_record_of_each_version_opens_whole() {
    for (fixture, expected) in [("record-v1.ron", busy()), ("record-v2.ron", with_a_note())] {
        let store = store_with(fixture, "puzzles/1.ron");
        let [game] = &games(store.path())[..] else { panic!("it has one record") };
        let stored = records::latest(store.path(), game).unwrap();
        let Record { state, document, changed, .. } = record(&expected);
        assert_eq!(
            (stored.state.board, stored.document, stored.changed),
            (state.board, document, changed)
        );
    }
}

#[test]
fn the_game_in_an_autosave_of_the_second_release_goes_on_in_its_own_record() {
    let store = store_with("autosave-v2.ron", "autosave-1.ron");
    let mut workspace = Slot::claim(store.path()).unwrap().workspace;
    let old = format!("puzzles/{:016x}.ron", workspace.state().document.0);
    write(&store.path().join(old), &fs::read("tests/fixtures/record-v1.ron").unwrap()).unwrap();
    workspace.edit(&Edit::HideSolution);
    put(store.path(), workspace.take_changes(SystemTime::now()).unwrap().remove(0));
    let [game] = &games(store.path())[..] else { panic!("it has one record") };
    assert_eq!(records::latest(store.path(), game).unwrap().board(), workspace.board());
}

#[test]
fn the_index_follows_the_records_and_is_made_again_if_it_is_damaged() {
    let (store, mut record) = (tempfile::tempdir().unwrap(), record(&busy()));
    let store = store.path();
    put(store, record.clone());
    (0..2).for_each(|_| assert_eq!(games(store), [Summary::from(&record)]));
    records::apply(store, &Change::Rename(Summary::from(&record).into(), "New".into())).unwrap();
    record.retitle("New".into());
    assert_eq!(games(store), [Summary::from(&record)]);
    fs::write(store.join("puzzles.index"), "{").unwrap();
    assert_eq!(games(store), [Summary::from(&record)]);
    records::apply(store, &Change::Remove(record.id, None)).unwrap();
    assert_eq!(games(store), []);
}

#[test]
fn a_newer_record_is_left_for_the_newer_program() {
    let store = tempfile::tempdir().unwrap();
    let newer = store.path().join("puzzles/1.ron");
    write(&newer, b"(version: 99, tabs: [])").unwrap();
    assert_eq!(index::load(store.path(), drop), (vec![], vec![]));
    assert!(newer.exists());
}

#[test]
fn a_full_history_with_full_marks_and_a_huge_title_stays_under_a_megabyte() {
    let mut workspace = Workspace::default();
    workspace.edit(&Edit::Retitle("x".repeat(100_000)));
    workspace.edit(&Edit::FillCandidates);
    for step in 0..2100 {
        workspace.edit(&Edit::Enter(
            Cell::from_index(step % 5 * 20).into(),
            Digit::from_index(step % 9),
        ));
    }
    assert_eq!(workspace.history().past().len(), 2000);
    assert!(stored_size(&workspace) < 1_000_000);
}

#[test]
fn two_windows_each_get_their_work_back_even_if_the_folder_was_deleted_between_them() {
    let home = tempfile::tempdir().unwrap();
    let claim = || Slot::claim(&home.path().join("store")).unwrap();
    let first = claim();
    fs::remove_dir_all(home.path().join("store")).unwrap();
    for (mut claim, value) in [claim(), first].into_iter().zip([1, 2]).collect::<Vec<_>>() {
        claim.slot.save(&with_clue(value)).unwrap();
    }
    let mut clues = [claim(), claim()].map(|claim| claim.workspace.board().givens[cell(1, 1)]);
    clues.sort();
    assert_eq!(clues, [Some(digit(1)), Some(digit(2))]);
}

#[test]
fn what_a_killed_write_left_is_removed() {
    let store = tempfile::tempdir().unwrap();
    let names = [".autosave-1.ron.a1B2c3", "puzzles/.1.ron.a1B2c3", ".settings.ron.a1B2c3"];
    let [own, old, young] = names.map(|name| store.path().join(name));
    [&own, &old, &young].into_iter().for_each(|path| write(path, b"half").unwrap());
    fs::File::options()
        .write(true)
        .open(&old)
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH)
        .unwrap();
    Slot::claim(store.path()).unwrap();
    remove_abandoned_writes(store.path());
    assert_eq!([own, old, young].map(|path| path.exists()), [false, false, true]);
}

#[test]
fn each_damaged_autosave_is_kept_under_its_own_name() {
    let store = tempfile::tempdir().unwrap();
    for number in [1, 2] {
        fs::write(store.path().join("autosave-1.ron"), "(version: 1, hist").unwrap();
        let kept = format!("autosave-1.unreadable-{number}");
        assert!(Slot::claim(store.path()).unwrap().set_aside.unwrap().path.ends_with(&kept));
        assert_eq!(fs::read(store.path().join(kept)).unwrap(), b"(version: 1, hist");
    }
}

#[test]
fn a_newer_autosave_is_left_for_the_newer_program() {
    let store = tempfile::tempdir().unwrap();
    let newer = store.path().join("autosave-1.ron");
    fs::write(&newer, "(version: 99, tabs: [])").unwrap();
    Slot::claim(store.path()).unwrap().slot.save(&with_clue(1)).unwrap();
    assert_eq!(fs::read(newer).unwrap(), b"(version: 99, tabs: [])");
}

#[test]
fn settings_of_version_1_open_whole_and_changes_from_two_windows_both_last() {
    let store = store_with("settings-v1.ron", "settings.ron");
    let mut expected = Settings::default();
    (expected.theme, expected.letter_paper, expected.recent_files) =
        (Theme::Dark, true, vec!["sunday.ron".into()]);
    expected.set_zoom(1.2);
    expected.set(Switch::Clock, false);
    expected.set(Switch::Mistakes, true);
    assert_eq!(settings::load(store.path()), (expected.clone(), None));
    for switch in [Switch::Pairs, Switch::FixedMarks] {
        settings::amend(store.path(), |settings| settings.set(switch, true)).unwrap();
        expected.set(switch, true);
    }
    assert_eq!(settings::load(store.path()), (expected, None));
}
