//! Which files a run may replace: those that we wrote and no one has edited, or with force any
//! ordinary file. Never one that the run is made from, or a read-only one.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use same_file::is_same_file;

use crate::{
    diagnostic::{Message, Result, error, message},
    render::signature,
};

/// Knows a run's sources by their identity on the disk, and so by any path or link.
///
/// It holds none of them open, as a folder of pictures may have more than a process can.
pub struct Guard {
    /// The sources by their length, so that a file is compared with only a few.
    sources: BTreeMap<u64, Vec<PathBuf>>,
    /// Whether the user allows files that are not ours to be replaced.
    pub is_forced: bool,
}

impl Guard {
    /// Guards the files of a run that is made from `sources`.
    pub fn new(sources: &BTreeSet<PathBuf>, is_forced: bool) -> Self {
        let mut by_length = BTreeMap::<u64, Vec<PathBuf>>::new();
        for path in sources {
            if let Some(length) = length(path) {
                by_length.entry(length).or_default().push(path.clone());
            }
        }
        Self {
            sources: by_length,
            is_forced,
        }
    }

    /// The file at `path`, if it is our own untouched `part` of a build, and may be removed.
    pub fn removable(&self, path: &Path, part: &str) -> Option<Vec<u8>> {
        if self.objection(path).is_some() {
            return None;
        }
        let bytes = fs::read(path).ok()?;
        (signature::signed_part(&bytes) == Some(part)).then_some(bytes)
    }

    /// Refuses a `path` whose file may not be replaced.
    pub fn require_replaceable(&self, path: &Path) -> Result<()> {
        let Ok(entry) = path.symlink_metadata() else {
            return Ok(());
        };
        if let Some(reason) = self.objection(path) {
            let error = error!("cannot-write", file = path, reason = reason)
                .remedy(message!("choose-another-file-name"));
            return Err(error.about(path));
        }
        let holds_no_work = || match fs::read(path) {
            Ok(bytes) => bytes.is_empty() || signature::signed_part(&bytes).is_some(),
            // Another run has just set it aside. A link that leads nowhere is still the user's.
            Err(error) => error.kind() == ErrorKind::NotFound && !entry.is_symlink(),
        };
        if self.is_forced || holds_no_work() {
            return Ok(());
        }
        Err(error!("file-in-the-way", file = path).about(path))
    }

    /// Why not even force may replace the file at `path`.
    fn objection(&self, path: &Path) -> Option<Message> {
        let metadata = fs::metadata(path).ok()?;
        if !metadata.is_file() {
            Some(message!("no-ordinary-file"))
        } else if metadata.permissions().readonly() {
            Some(message!("file-is-read-only"))
        } else if self.is_source(path) {
            Some(message!("file-is-a-source"))
        } else {
            None
        }
    }

    fn is_source(&self, path: &Path) -> bool {
        let alike = length(path).and_then(|length| self.sources.get(&length));
        let mut alike = alike.into_iter().flatten();
        alike.any(|source| is_same_file(source, path).unwrap_or(false))
    }
}

/// The length of an ordinary file. Anything else has none: opening a pipe could wait for ever.
fn length(path: &Path) -> Option<u64> {
    let metadata = fs::metadata(path).ok()?;
    metadata.is_file().then_some(metadata.len())
}
