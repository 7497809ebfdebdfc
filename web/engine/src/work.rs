//! The user's work: a spec, its files and a choice of cards.

use std::{
    collections::BTreeMap,
    ffi::OsString,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use deckpress::{Deck, Error, Input, Screens, Selection};
use serde::Deserialize;

/// Files by name.
pub type Files = BTreeMap<String, Vec<u8>>;

/// What the list of owned cards is called, in messages too.
const OWNED: &str = "owned.txt";

/// A spec, and which of its cards to use.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
pub struct Work {
    /// The name of the spec's file, which names a deck that has no `name`.
    pub path: String,
    /// The spec's text.
    pub spec: String,
    /// The page's language, which is printed unless the spec names its own.
    pub language: Option<String>,
    /// The text of a list of cards to leave out.
    pub owned: Option<String>,
    /// A list of the numbers to keep.
    pub cards: Option<String>,
    /// What the cards must show, such as `color=red,green`.
    #[serde(default, rename = "where")]
    pub filters: Vec<String>,
    /// The size and the seed of a sample.
    pub sample: Option<(u64, u64)>,
}

impl Work {
    /// The choice of cards.
    pub fn selection(&self) -> Selection {
        let mut selection = Selection::default();
        if self.owned.is_some() {
            selection = selection.owned(OWNED);
        }
        if let Some(cards) = &self.cards {
            selection = selection.cards(cards);
        }
        for filter in &self.filters {
            selection = selection.filter(filter);
        }
        if let Some((size, seed)) = self.sample {
            selection = selection.sample(size, seed);
        }
        selection
    }

    /// The seed of the sample, or else 0. As in the command, puzzles and rounds start from it too.
    pub fn seed(&self) -> u64 {
        self.sample.map_or(0, |(_, seed)| seed)
    }
}

/// Files that many decks can read without a copy.
#[derive(Clone, Default)]
struct Shared(BTreeMap<PathBuf, Arc<[u8]>>);

impl Input for Shared {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        // As on a disk, `./cat.svg` is `cat.svg`.
        let path = path.strip_prefix(".").unwrap_or(path);
        let missing = || io::Error::new(io::ErrorKind::NotFound, "the page has no such file");
        Ok(Box::new(&**self.0.get(path).ok_or_else(missing)?))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let folder = folder.strip_prefix(".").unwrap_or(folder);
        if !self.0.keys().any(|path| path.starts_with(folder)) {
            let cause = "the page has no such folder";
            return Err(io::Error::new(io::ErrorKind::NotFound, cause));
        }
        let inside = self.0.keys().filter(|path| path.parent() == Some(folder));
        Ok(inside
            .filter_map(|path| Some(path.file_name()?.into()))
            .collect())
    }
}

/// The user's files, and the deck that was last made from them.
#[derive(Default)]
pub struct Desk {
    files: Shared,
    /// A large group takes a moment to generate, and most requests are for the same deck.
    last: Option<Deck>,
    /// What that deck was made from. None once the files have changed.
    last_work: Option<Work>,
}

impl Desk {
    /// Forgets every file. The last deck stays, so that the next need not decode its photos again.
    pub fn clear_files(&mut self) {
        self.files = Shared::default();
        self.last_work = None;
    }

    /// Makes a file readable at this path.
    pub fn add_file(&mut self, path: String, bytes: Vec<u8>) {
        self.files.0.insert(path.into(), bytes.into());
        self.last_work = None;
    }

    /// The file at this path.
    pub fn file(&self, path: &str) -> Option<&[u8]> {
        self.files.0.get(Path::new(path)).map(|bytes| &**bytes)
    }

    /// A new deck of this work.
    pub fn load(&self, work: &Work) -> Result<Deck, Error> {
        let mut files = self.files.clone();
        files
            .0
            .insert(work.path.as_str().into(), work.spec.as_bytes().into());
        if let Some(owned) = &work.owned {
            files.0.insert(OWNED.into(), owned.as_bytes().into());
        }
        let mut deck = Deck::load_from(&work.path, files)?;
        if let Some(language) = &work.language {
            Screens::prefer_language(&mut deck, language)?;
        }
        if let Some(earlier) = &self.last {
            Screens::inherit_photos(&mut deck, earlier);
        }
        Ok(deck)
    }

    /// The deck of this work, which is kept for the next request.
    pub fn deck(&mut self, work: &Work) -> Result<&Deck, Error> {
        if self.last_work.as_ref() != Some(work) {
            self.last = Some(self.load(work)?);
            self.last_work = Some(work.clone());
        }
        Ok(self.last.as_ref().expect("it was just set"))
    }
}
