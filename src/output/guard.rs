//! The files that a run must leave alone: those that it is made from, and read-only ones.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use same_file::Handle;

use crate::error::{Error, Message, Result};

/// Knows a run's sources by their identity on the disk, and so by any path or link.
pub struct Guard(Vec<Handle>);

impl Guard {
    /// Guards these files.
    pub fn new(sources: &BTreeSet<PathBuf>) -> Self {
        Self(sources.iter().filter_map(|path| identity(path)).collect())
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
        } else if self.0.contains(&identity(path)?) {
            Some("this deck is made from that file")
        } else {
            None
        }
    }
}

/// What tells an ordinary file from any other. Opening a pipe could wait for ever.
fn identity(path: &Path) -> Option<Handle> {
    if path.is_file() {
        Handle::from_path(path).ok()
    } else {
        None
    }
}
