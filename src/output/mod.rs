//! The disk: reading files from it, and putting finished files on it safely.

mod destination;
mod guard;
mod staging;
mod stale;
mod turn;

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

pub use destination::destination;
pub use guard::Guard;
use same_file::is_same_file;
use staging::Staging;

use crate::{
    diagnostic::{Error, Result, error},
    input::{Input, SpareFonts},
    job::{Built, Job, Output},
    progress::{Progress, require_uninterrupted},
};

/// Reads files from the disk. A relative path counts from the working folder.
pub struct Disk;

impl Input for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(File::open(path)?))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        names_in(folder, |path| !path.is_dir())
    }

    fn folders(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        names_in(folder, Path::is_dir)
    }

    fn spare_fonts(&self) -> SpareFonts {
        SpareFonts::Installed
    }
}

/// The names of those entries of `folder` that are wanted.
fn names_in(folder: &Path, is_wanted: fn(&Path) -> bool) -> io::Result<Vec<OsString>> {
    let mut names = Vec::new();
    // An empty path is the working folder.
    for entry in fs::read_dir(Path::new(".").join(folder))? {
        let entry = entry?;
        if is_wanted(&entry.path()) {
            names.push(entry.file_name());
        }
    }
    Ok(names)
}

/// Runs a job. Only when all its files are whole do they replace an earlier build's.
/// `beside` is one more file to write with them.
pub fn build(
    job: &Job,
    beside: Option<(&Path, Vec<u8>)>,
    guard: &Guard,
    progress: &dyn Progress,
) -> Result<Built> {
    let files = &job.files;
    let destination = &files.destination;
    let target = match &destination.name {
        Some(name) => destination.folder.join(name),
        None => destination.folder.clone(),
    };
    let staging = Staging::new(&destination.folder, &target)?;
    let names = (0..files.count()).map(|file| files.name(file));
    let beside = beside.map(|(path, bytes)| Staged::new(path, bytes));
    let beside = beside.transpose()?;
    let neighbour = beside.as_ref().filter(|it| it.staging.is_beside(&staging));
    if let Some(Staged { path, name, .. }) = neighbour
        && names.clone().any(|own| own.eq_ignore_ascii_case(name))
    {
        return Err(error!("file-is-of-the-build", file = *path).about(path));
    }
    let require_replaceable = || {
        let paths = (0..files.count()).map(|file| files.path(file));
        let mut paths = paths.chain(beside.as_ref().map(|it| it.path.to_owned()));
        paths.try_for_each(|path| guard.require_replaceable(&path))
    };
    require_replaceable()?;

    let mut built = job.run(&staging, progress)?;

    let stagings = [Some(&staging), beside.as_ref().map(|it| &it.staging)];
    let _turns = turn::take(stagings.into_iter().flatten().map(Staging::folder))?;
    // A file may have come, or been edited, while the job ran.
    require_replaceable()?;
    let (stale, warning) = stale::find(job, &staging, neighbour.map(|it| &*it.name), guard)?;
    require_uninterrupted(progress)?;
    let publish = || {
        if files.count() == 1 && stale.is_empty() {
            staging.publish_one(&files.name(0))
        } else {
            staging.publish(&stale, names)
        }
    };
    match beside {
        Some(beside) => beside.staging.publish_before(&beside.name, publish)?,
        None => publish()?,
    }
    built.warnings.extend(warning);
    Ok(built)
}

/// Writes one file. If that fails, what was at `path` stays whole.
pub fn write_file(path: &Path, bytes: Vec<u8>, guard: &Guard) -> Result<()> {
    let file = Staged::new(path, bytes)?;
    let _turn = turn::take([file.staging.folder()])?;
    guard.require_replaceable(path)?;
    file.staging.publish_one(&file.name)
}

/// Writes two files. If either fails, both paths keep what they had.
pub fn write_pair(files: [(&Path, Vec<u8>); 2], guard: &Guard) -> Result<()> {
    let [first, second] = files.map(|(path, bytes)| Staged::new(path, bytes));
    let (first, second) = (first?, second?);
    let _turns = turn::take([first.staging.folder(), second.staging.folder()])?;
    guard.require_replaceable(first.path)?;
    guard.require_replaceable(second.path)?;
    first.staging.publish_before(&first.name, || {
        // With the first file in place, the disk itself can tell, whatever its links and letter case.
        if is_same_file(first.path, second.path).unwrap_or(false) {
            return Err(error!("two-files-one-path", file = second.path).about(second.path));
        }
        second.staging.publish_one(&second.name)
    })
}

/// One file, written into a hidden folder beside its place.
///
/// Its guard must come after: only then do the folders exist that `new/../cat.svg` leads through.
struct Staged<'a> {
    /// As the user gave it.
    path: &'a Path,
    staging: Staging,
    name: String,
}

impl<'a> Staged<'a> {
    fn new(path: &'a Path, bytes: Vec<u8>) -> Result<Self> {
        let (folder, name) = destination::split(path)?;
        let staging = Staging::new(&folder, path)?;
        let written = staging.write(&name, bytes);
        written.map_err(|error| Error::writing(&folder.join(&name), error))?;
        Ok(Self {
            path,
            staging,
            name,
        })
    }
}
