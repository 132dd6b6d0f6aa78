//! One notice for all the stored files that could not be read.

use itertools::Itertools;

use super::incoming::file_name;
use super::store::{SetAside, Stored};
use crate::app::notice::Notice;
use crate::app::outbox::Outbox;
use crate::app::words::grouped;

#[derive(Default)]
pub struct Damage(pub Vec<SetAside>);

impl Damage {
    /// Tells of the earlier files again, since the new notice takes the place of theirs.
    pub fn add(&mut self, Self(more): Self, out: &mut Outbox) {
        if !more.is_empty() {
            self.0.extend(more);
            out.tell(Notice::doubt(self.in_words()).staying());
        }
    }

    fn in_words(&self) -> String {
        const MOST_NAMED: usize = 4;
        let kinds = self.0.iter().map(|file| file.what).sorted().dedup_with_count();
        let what = kinds.map(|kind| match kind {
            (_, Stored::Autosave) => "the autosave".into(),
            (_, Stored::Settings) => "the settings".into(),
            (1, Stored::Record) => "one of your puzzles".into(),
            (count, Stored::Record) => format!("{} of your puzzles", grouped(count as u64)),
        });
        let what = listed(what.collect());
        let [SetAside { cause, folder, path, .. }, rest @ ..] = &self.0[..] else { return what };
        if rest.is_empty() {
            let path = path.display();
            return format!("ninefold could not read {what} ({cause}). It is set aside as {path}.");
        }
        let mut names = self.0.iter().take(MOST_NAMED).map(|it| file_name(&it.path)).collect_vec();
        if self.0.len() > MOST_NAMED {
            names.push(format!("{} more", grouped((self.0.len() - MOST_NAMED) as u64)));
        }
        let (folder, names) = (folder.display(), listed(names));
        format!("ninefold could not read {what}. They are set aside under {folder}, as {names}.")
    }
}

/// "a, b and c".
fn listed(mut things: Vec<String>) -> String {
    let last = things.pop().unwrap_or_default();
    if things.is_empty() { last } else { format!("{} and {last}", things.join(", ")) }
}
