//! The summaries of all records in one file, so that a start reads only the records that are new.
//! It holds nothing that cannot be made again, and so has no versions to keep.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs::{self, DirEntry};
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::{LoadError, SetAside, Stored, records, set_aside};
use crate::game::{Board, Fingerprint, RecordId, Summary};

const FILE_NAME: &str = "puzzles.index";
/// More than a screenful.
const GLIMPSE: usize = 100;

/// When a record's file was written, and its length.
type Stamp = (SystemTime, u64);

#[derive(Serialize, Deserialize)]
struct Index {
    /// Of the program that made it, since another's fingerprints may differ.
    maker: Fingerprint,
    entries: Vec<(Stamp, Summary)>,
}

fn maker() -> Fingerprint {
    Fingerprint::of((env!("CARGO_PKG_VERSION"), Fingerprint::of_board(&Board::default())))
}

/// Every game, and the files that were damaged. A newer program's are left for it. If many must be
/// read, `glimpse` gets the newest first.
pub fn load(store: &Path, glimpse: impl Fn(Vec<Summary>)) -> (Vec<Summary>, Vec<SetAside>) {
    let stored = fs::read(store.join(FILE_NAME)).ok();
    let stored = stored.and_then(|bytes| serde_json::from_slice::<Index>(&bytes).ok());
    let mut entries = stored.filter(|it| it.maker == maker()).map_or(Vec::new(), |it| it.entries);
    let (mut damaged, mut has_changed, mut is_behind) = (Vec::new(), false, true);
    while std::mem::take(&mut is_behind) {
        let (mut unread, count) = (listing(store), entries.len());
        entries.retain(|(stamp, game)| {
            unread.get(&game.id) == Some(stamp) && unread.remove(&game.id).is_some()
        });
        has_changed |= entries.len() < count;
        let mut unread = Vec::from_iter(unread);
        unread.sort_by_key(|&(_, stamp)| Reverse(stamp));
        for (place, (id, stamp)) in unread.into_iter().enumerate() {
            if place == GLIMPSE {
                glimpse(entries.iter().map(|(_, game)| game.clone()).collect());
            }
            match records::load(store, &id) {
                Ok(Some(record)) => {
                    entries.push((stamp, Summary::from(&record)));
                    has_changed = true;
                }
                // A window has gone on from it since the listing.
                Ok(None) => is_behind = true,
                Err(LoadError::Newer) => {}
                Err(error) => {
                    let path = records::path(store, &id);
                    damaged.extend(set_aside(store, &path, Stored::Record, &error));
                }
            }
        }
    }
    let index = Index { maker: maker(), entries };
    if has_changed && let Ok(bytes) = serde_json::to_vec(&index) {
        // Without it, the next start is only slower.
        let _ = super::write(&store.join(FILE_NAME), &bytes);
    }
    (index.entries.into_iter().map(|(_, game)| game).collect(), damaged)
}

fn listing(store: &Path) -> HashMap<RecordId, Stamp> {
    let stamped = |entry: DirEntry| {
        let id = records::id_of(entry.file_name().to_str()?)?;
        let data = fs::metadata(entry.path()).ok()?;
        Some((id, (data.modified().ok()?, data.len())))
    };
    let _lock = records::lock(store);
    fs::read_dir(records::folder(store))
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(stamped)
        .collect()
}
