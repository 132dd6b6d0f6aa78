//! The pictures that puzzles were read from: the last few in memory, and all of them on the disk.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use image::RgbaImage;

use super::store::pictures;
use crate::app::jobs::Kind;
use crate::app::notice::Notice;
use crate::app::outbox::Outbox;
use crate::format::cause;
use crate::scan::Picture;

const MOST_IN_MEMORY: usize = 3;

#[derive(Clone)]
pub struct Images {
    pub picture: Arc<Picture>,
    pub straightened: Arc<RgbaImage>,
}

/// A picture whose corners the person will have to show, and its file.
pub struct GridNotFound(pub Arc<Picture>, pub Option<PathBuf>);

#[derive(Clone)]
pub struct Pictures {
    folder: Option<PathBuf>,
    recent: VecDeque<(u64, Images)>,
}

impl Pictures {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, recent: VecDeque::new() }
    }

    pub(super) fn keep(&mut self, number: u64, images: Images, out: &mut Outbox) {
        self.recent.push_front((number, images.clone()));
        self.recent.truncate(MOST_IN_MEMORY);
        if let Some(folder) = self.folder.clone() {
            out.start(Kind::Picture, move |_| {
                let error = pictures::save(
                    &folder,
                    number,
                    [&images.picture.preview(), &images.straightened],
                )
                .err();
                Ok(error.map(|it| {
                    Notice::doubt(format!(
                        "The picture could not be kept for next time: {}.",
                        cause(&it)
                    ))
                }))
            });
        }
    }

    /// It may wait for the disk.
    pub fn get(&self, number: u64) -> Option<Images> {
        let recent = self.recent.iter().find(|(own, _)| *own == number);
        recent.map(|(_, images)| images.clone()).or_else(|| {
            let [whole, grid] = pictures::load(self.folder.as_ref()?, number)?;
            let picture =
                Picture::from_rgba(whole.width() as usize, whole.height() as usize, &whole).ok()?;
            Some(Images { picture: picture.into(), straightened: grid.into() })
        })
    }
}
