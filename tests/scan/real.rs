//! Guards on the search and on telling the kinds apart. The model has seen the photos, so they say
//! nothing of its accuracy.

use ninefold::internal::Cancel;
use ninefold::internal::scan::{Picture, read};

use crate::digits;
use crate::material::game::GridContents;
use crate::material::photos::{Photo, clean_photos, filled_photos, real_screenshots};

fn assert_read_exactly(photo: &Photo) {
    let picture = Picture::decode(&std::fs::read(&photo.path).unwrap()).unwrap();
    let game = GridContents::of_reading(&read(&picture, &Cancel::default()).unwrap());
    assert_eq!(digits(&game), digits(&photo.game), "{}", photo.path.display());
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn clean_photos_have_clues_alone() {
    clean_photos().unwrap().iter().step_by(4).for_each(assert_read_exactly);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn filled_photos_have_clues_and_entries() {
    filled_photos().unwrap().iter().step_by(9).for_each(assert_read_exactly);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn real_apps_have_clues_and_entries() {
    real_screenshots().unwrap().iter().for_each(assert_read_exactly);
}
