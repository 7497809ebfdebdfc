//! Writing files safely: all of a job's files are finished in a hidden folder beside their
//! place, and only then renamed into it. A run that fails or is killed leaves the old whole.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use crate::{
    error::{Error, Result},
    job::Output,
};

/// A hidden folder's name starts with this.
const PREFIX: &str = ".deckpress-";
/// The file in a hidden folder that a running job keeps locked.
const LOCK: &str = ".lock";

/// A hidden folder that takes finished files. Dropping it removes them.
pub struct Staging {
    folder: PathBuf,
    /// Held while the job runs. It closes before the folder goes, as Windows needs.
    _lock: File,
    hidden: TempDir,
}

impl Staging {
    /// Makes a hidden folder in `folder`. `target` is the path that errors name.
    pub fn new(folder: &Path, target: &Path) -> Result<Self> {
        let start = || {
            fs::create_dir_all(listable(folder))?;
            sweep(folder);
            let hidden = tempfile::Builder::new()
                .prefix(PREFIX)
                .tempdir_in(listable(folder))?;
            // It gets its name once it is held, so that no other run takes this one for dead.
            let unnamed = hidden.path().join(".unlocked");
            let lock = File::create(&unnamed)?;
            if lock.try_lock().is_ok() {
                fs::rename(unnamed, hidden.path().join(LOCK))?;
            }
            Ok(Self {
                folder: folder.to_owned(),
                _lock: lock,
                hidden,
            })
        };
        // tempfile's message names the hidden folder, which would only puzzle.
        start().map_err(|error: io::Error| match error.kind() {
            io::ErrorKind::AlreadyExists => {
                Error::writing(target, io::ErrorKind::NotADirectory.into())
            }
            kind => Error::writing(target, kind.into()),
        })
    }

    /// Whether a file of this name has been written.
    pub fn holds(&self, name: &str) -> bool {
        self.hidden.path().join(name).exists()
    }

    /// Removes `stale` from the folder, and moves `names` into it.
    pub fn publish(self, stale: &[String], names: impl Iterator<Item = String>) -> Result<()> {
        for path in stale.iter().map(|name| self.folder.join(name)) {
            fs::remove_file(&path).map_err(|error| Error::writing(&path, error))?;
        }
        for name in names {
            let path = self.folder.join(&name);
            fs::rename(self.hidden.path().join(name), &path)
                .map_err(|e| Error::writing(&path, e))?;
        }
        Ok(())
    }
}

impl Output for Staging {
    fn write(&self, name: &str, bytes: Vec<u8>) -> io::Result<()> {
        fs::write(self.hidden.path().join(name), bytes)
    }
}

/// The parent of a bare file name is the empty path, which cannot be opened.
fn listable(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() {
        Path::new(".")
    } else {
        folder
    }
}

/// The names in a folder, or none if it cannot be listed.
pub fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(listable(folder))
        .into_iter()
        .flatten()
        .flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}

/// Clears away what killed runs left: hidden folders whose lock no one holds.
fn sweep(folder: &Path) {
    for hidden in names_in(folder)
        .filter(|name| name.starts_with(PREFIX))
        .map(|name| folder.join(name))
    {
        if File::open(hidden.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok()) {
            // Leftovers do no harm, so failing to clear them is no reason to stop.
            let _ = fs::remove_dir_all(hidden);
        }
    }
}
