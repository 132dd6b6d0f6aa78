//! The pictures that puzzles were read from: each whole, and its grid straightened.

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use image::{ImageFormat, RgbaImage};

pub(super) fn folder(store: &Path) -> PathBuf {
    store.join("pictures")
}

fn paths(store: &Path, number: u64) -> [PathBuf; 2] {
    ["", "-grid"].map(|part| folder(store).join(format!("{number:016x}{part}.png")))
}

pub fn save(store: &Path, number: u64, images: [&RgbaImage; 2]) -> io::Result<()> {
    paths(store, number).iter().zip(images).try_for_each(|(path, image)| {
        let mut file = Cursor::new(Vec::new());
        image.write_to(&mut file, ImageFormat::Png).map_err(io::Error::other)?;
        super::write(path, file.get_ref())
    })
}

pub fn load(store: &Path, number: u64) -> Option<[RgbaImage; 2]> {
    let [whole, grid] = paths(store, number).map(image::open);
    Some([whole.ok()?.into_rgba8(), grid.ok()?.into_rgba8()])
}

pub fn remove(store: &Path, number: u64) -> io::Result<()> {
    paths(store, number).iter().filter(|path| path.exists()).try_for_each(std::fs::remove_file)
}
