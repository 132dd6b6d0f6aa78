//! Guards on the search and on telling the kinds apart. The model has seen the photos, so they say
//! nothing of its accuracy.

use ninefold::internal::Cancel;
use ninefold::internal::scan::{Pdf, Picture, Reading, read, read_page};

use crate::digits;
use crate::material::game::GridContents;
use crate::material::photos::{Photo, clean_photos, filled_photos, real_screenshots};
use crate::material::real::{classic_pictures, pdfs};
use crate::material::variant::Variant;
use crate::material::variant::published::real_pictures;

fn reading(photo: &Photo) -> Reading {
    let picture = Picture::decode(&std::fs::read(&photo.path).unwrap()).unwrap();
    read(&picture, &Cancel::default()).unwrap()
}

fn assert_read_exactly(photo: &Photo) {
    let game = GridContents::of_reading(&reading(photo));
    assert_eq!(digits(&game), digits(&photo.game), "{}", photo.path.display());
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn clean_photos_have_clues_alone() {
    clean_photos().unwrap().iter().step_by(8).for_each(assert_read_exactly);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn filled_photos_have_exact_clues_and_no_entry_wrong_in_silence() {
    for photo in filled_photos().unwrap().iter().step_by(16) {
        let (reading, name) = (reading(photo), photo.path.display());
        let mut game = GridContents::of_reading(&reading);
        assert!(reading.doubtful.len() <= 3, "{name}");
        for cell in reading.doubtful.iter().map(|cell| 9 * cell.row() + cell.column()) {
            game.entries[cell] = photo.game.entries[cell];
        }
        assert_eq!(digits(&game), digits(&photo.game), "{name}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn real_apps_have_clues_and_entries() {
    real_screenshots().unwrap().iter().for_each(assert_read_exactly);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn pictures_from_many_sources_are_never_wrong_in_silence() {
    for photo in classic_pictures().unwrap().iter().step_by(3) {
        let reading = reading(photo);
        let is_exact = digits(&GridContents::of_reading(&reading)) == digits(&photo.game);
        assert!(is_exact || !reading.things_to_check().is_empty(), "{}", photo.path.display());
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn real_pdfs_give_every_puzzle_and_nothing_else() {
    for (path, puzzles) in pdfs().unwrap() {
        let pdf = Pdf::open(std::fs::read(&path).unwrap()).unwrap();
        let on_page = |index| read_page(&pdf.page(index).unwrap().picture, &Cancel::default());
        let found = (0..pdf.pages()).map(|index| on_page(index).unwrap());
        let found = found.inspect(|it| assert!(!it.has_lost_a_variant)).flat_map(|it| it.all);
        assert_eq!(found.count(), puzzles, "{}", path.display());
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn real_variants_have_their_rules_and_are_never_wrong_in_silence() {
    for (path, truth) in real_pictures("variants").unwrap() {
        let picture = Picture::decode(&std::fs::read(&path).unwrap()).unwrap();
        let reading = read(&picture, &Cancel::default()).unwrap();
        let (read, name) = (Variant::of_reading(&reading), path.display());
        assert!(truth.has_the_rules_of(&read), "{name}: {:?}", truth.faults_of(&read));
        // A clue that the truth leaves out, and that leaves the solution as it is, does no harm.
        let is_right = |cell: usize| {
            (read.clues[cell], read.entries[cell]) == (truth.clues[cell], truth.entries[cell])
                || truth.shown(cell) == 0 && read.entries[cell] == 0
        };
        assert!((0..truth.area()).all(is_right) || !reading.things_to_check().is_empty(), "{name}");
    }
}
