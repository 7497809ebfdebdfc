//! Writing files safely: all of a job's files are finished in a hidden folder beside their
//! place, and only then renamed into it. A run that fails or is killed leaves the old whole.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use crate::error::{Error, Message, Result};

const PREFIX: &str = ".deckpress-";
const LOCK: &str = ".lock";

pub struct Staging {
    folder: PathBuf,
    /// Held while the job runs. It closes before the folder goes, as Windows needs.
    _lock: File,
    hidden: TempDir,
}

impl Staging {
    /// `target` is the path that errors name.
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

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        fs::write(self.hidden.path().join(name), bytes)
            .map_err(|e| Error::writing(&self.folder.join(name), e))
    }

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

/// The folder and the name of the file that `path` leads to, through any link.
pub fn split(path: &Path) -> Result<(PathBuf, String)> {
    let target = match path.is_symlink() {
        true => fs::canonicalize(path).unwrap_or(path.to_owned()),
        false => path.to_owned(),
    };
    // Renaming over a device such as /dev/null would replace it.
    let is_special = fs::metadata(path).is_ok_and(|found| !found.is_file());
    match (
        target.parent(),
        target.file_name().and_then(|name| name.to_str()),
    ) {
        (Some(folder), Some(name)) if !is_special => Ok((folder.to_owned(), name.to_owned())),
        _ => Err(Error::input(
            format!(
                "cannot write {}: it is a folder, or no ordinary file",
                path.display()
            ),
            Message::about_output("name a file"),
        )),
    }
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let (folder, name) = split(path)?;
    let staging = Staging::new(&folder, path)?;
    staging.write(&name, bytes)?;
    staging.publish(&[], [name].into_iter())
}
