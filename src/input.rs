//! The one way in for users' files, each read up to a stated size.

use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsString,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use crate::diagnostic::{Place, Result, Source, error};

/// Gives a deck its files: the spec, its pictures and font, and a list of owned cards.
///
/// A map from paths to bytes is an `Input`, for a program that has no disk.
pub trait Input: Send + Sync {
    /// The contents of the file at `path`. A path from a spec starts with the spec's folder.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>>;

    /// The names of the files that lie directly in `folder`, in any order.
    ///
    /// Only a spec that names a folder needs it. By default it fails as unsupported.
    fn list(&self, _folder: &Path) -> io::Result<Vec<OsString>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// The names of the folders that lie directly in `folder`, in any order. By default there are none.
    ///
    /// A warning names those whose pictures a deck passes over.
    fn folders(&self, _folder: &Path) -> io::Result<Vec<OsString>> {
        Ok(Vec::new())
    }

    /// What draws the letters that no font of ours or of the spec has. By default nothing does.
    #[doc(hidden)]
    fn spare_fonts(&self) -> SpareFonts {
        SpareFonts::None
    }
}

/// The fonts of the machine that a deck is made on.
#[doc(hidden)]
#[derive(Debug, Clone, Copy, Default)]
pub enum SpareFonts {
    #[default]
    None,
    /// Those that the system has.
    #[cfg(feature = "fs")]
    Installed,
    /// A browser's. It draws a word, bold or not, in a language such as `ja`, or finds that it cannot.
    Browser(fn(&str, bool, &str) -> Option<DrawnWord>),
}

/// A word as a browser draws it. Lengths are in pixels.
#[doc(hidden)]
#[derive(Debug)]
pub struct DrawnWord {
    /// How much of each pixel is covered, in rows of `width`. Those on the rim are clear.
    pub ink: Vec<u8>,
    pub width: usize,
    pub em: f64,
    /// Where its baseline starts.
    pub origin: (f64, f64),
    pub advance: f64,
}

impl Input for BTreeMap<PathBuf, Vec<u8>> {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        // As on a disk, `./cat.svg` is `cat.svg`.
        let path = path.strip_prefix(".").unwrap_or(path);
        let bytes = self.get(path).ok_or(io::ErrorKind::NotFound)?;
        Ok(Box::new(bytes.as_slice()))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let folder = folder.strip_prefix(".").unwrap_or(folder);
        if !self.keys().any(|path| path.starts_with(folder)) {
            return Err(io::ErrorKind::NotFound.into());
        }
        let inside = self.keys().filter(|path| path.parent() == Some(folder));
        Ok(inside
            .filter_map(|path| Some(path.file_name()?.into()))
            .collect())
    }

    fn folders(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let folder = folder.strip_prefix(".").unwrap_or(folder);
        let inner = |path: &PathBuf| {
            let below = path.parent()?.strip_prefix(folder).ok()?;
            below.iter().next().map(OsString::from)
        };
        let names: BTreeSet<OsString> = self.keys().filter_map(inner).collect();
        Ok(names.into_iter().collect())
    }
}

/// An input that remembers the paths that were opened, so that no output takes their place.
#[derive(Clone)]
pub struct Remembering {
    input: Arc<dyn Input>,
    opened: Arc<Mutex<BTreeSet<PathBuf>>>,
}

impl Remembering {
    /// `input`, with nothing opened yet.
    pub fn new(input: impl Input + 'static) -> Self {
        Self {
            input: Arc::new(input),
            opened: Arc::default(),
        }
    }

    /// Every path that was opened so far.
    pub fn opened(&self) -> BTreeSet<PathBuf> {
        self.opened
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }
}

impl Input for Remembering {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        let file = self.input.open(path)?;
        let mut opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        opened.insert(path.to_owned());
        Ok(file)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        self.input.list(folder)
    }

    fn folders(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        self.input.folders(folder)
    }

    fn spare_fonts(&self) -> SpareFonts {
        self.input.spare_fonts()
    }
}

/// A whole file of at most `limit_mb` megabytes.
pub fn read_bytes(input: &dyn Input, path: &Path, limit_mb: u64) -> Result<Vec<u8>> {
    let limit = limit_mb << 20;
    let mut bytes = Vec::new();
    let read = input
        .open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    let fault = match read {
        Err(error) => error!("cannot-read", file = path, reason = &error),
        Ok(length) if length as u64 > limit => {
            error!("file-over-limit", file = path, limit = limit_mb)
        }
        Ok(_) => return Ok(bytes),
    };
    Err(fault.about(path))
}

/// A text file in UTF-8, or in UTF-16 with a byte-order mark. Other bytes become U+FFFD.
pub fn read_text(input: &dyn Input, path: &Path, limit_mb: u64) -> Result<Arc<Source>> {
    Ok(as_text(&read_bytes(input, path, limit_mb)?, path))
}

/// The contents of the file at `path`, as [`read_text`] gives them.
pub fn as_text(bytes: &[u8], path: &Path) -> Arc<Source> {
    Arc::new(Source {
        name: path.display().to_string(),
        text: encoding_rs::UTF_8.decode(bytes).0.into_owned(),
    })
}

/// Refuses text that lost a character in [`read_text`].
pub fn require_unicode(source: &Arc<Source>) -> Result<()> {
    match source.text.find(['\u{FFFD}', '\0']) {
        Some(at) => Err(error!("not-utf-8").at(&Place::Span(source.clone(), at..at))),
        None => Ok(()),
    }
}
