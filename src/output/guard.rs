//! The files that a run must leave alone: those that it is made from, and read-only ones.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use same_file::is_same_file;

use crate::error::{Error, Message, Result};

/// Knows a run's sources by their identity on the disk, and so by any path or link.
///
/// It holds none of them open, as a folder of pictures may have more than a process can.
pub struct Guard {
    /// The sources by their length, so that a file is compared with only a few.
    sources: BTreeMap<u64, Vec<PathBuf>>,
}

impl Guard {
    /// Guards these files.
    pub fn new(sources: &BTreeSet<PathBuf>) -> Self {
        let mut by_length = BTreeMap::<u64, Vec<PathBuf>>::new();
        for path in sources {
            if let Some(length) = length(path) {
                by_length.entry(length).or_default().push(path.clone());
            }
        }
        Self { sources: by_length }
    }

    /// Whether the file at `path` may be replaced or removed.
    pub fn allows(&self, path: &Path) -> bool {
        self.objection(path).is_none()
    }

    /// Refuses a `path` whose file may not be replaced.
    pub fn require_replaceable(&self, path: &Path) -> Result<()> {
        let Some(objection) = self.objection(path) else {
            return Ok(());
        };
        let cause = format!("cannot write {}: {objection}", path.display());
        Err(Error::input(cause, Message::about_output("choose another name")).about(path))
    }

    fn objection(&self, path: &Path) -> Option<&'static str> {
        if fs::metadata(path).ok()?.permissions().readonly() {
            Some("it is read-only")
        } else if self.is_source(path) {
            Some("this deck is made from that file")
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
