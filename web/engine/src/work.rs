//! The user's work: a spec, its files, and what is laid over it for one job.

use std::{
    collections::BTreeMap,
    ffi::OsString,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use deckpress::{
    Deck, Error, Input, Screens, Selection,
    screens::{KeptDeck, ListTable, SpareFonts},
};
use serde::Deserialize;

use crate::{browser_fonts, spec_text};

/// Files by name.
pub type Files = BTreeMap<String, Vec<u8>>;

/// What the list of owned cards is called, in messages too.
const OWNED: &str = "owned.txt";

/// A spec, and what is laid over it.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct Work {
    /// The name of the spec's file, which names a deck that has no `name`.
    pub path: String,
    /// The spec's text.
    pub spec: String,
    /// The page's language, which is printed unless the spec names its own.
    pub language: Option<String>,
    /// The text of a list of cards to leave out.
    pub owned: Option<String>,
    /// Print options, which outrank the spec's as the command's flags do.
    pub options: BTreeMap<String, String>,
    /// Another game to play with the cards, such as `planet`.
    pub game: Option<String>,
    /// Whether to ignore the spec's choice of cards.
    pub is_whole: bool,
    /// What the cards must show, such as `color=red,green`.
    #[serde(rename = "where")]
    pub filters: Vec<String>,
}

impl Work {
    /// The code of the page's language.
    pub fn page_language(&self) -> &str {
        self.language.as_deref().unwrap_or("en")
    }

    /// The language that is printed, if the spec has these values.
    pub fn printed_language<'a>(&'a self, values: &'a toml::Table) -> &'a str {
        let own = values.get("language").and_then(toml::Value::as_str);
        own.unwrap_or(self.page_language())
    }

    /// The choice of cards.
    pub fn selection(&self) -> Selection {
        let mut selection = Selection::default();
        if self.owned.is_some() {
            selection = selection.owned(OWNED);
        }
        for filter in &self.filters {
            selection = selection.filter(filter);
        }
        selection
    }
}

/// Files that many decks can read without a copy.
#[derive(Clone, Default)]
struct Shared(BTreeMap<PathBuf, Arc<[u8]>>);

impl Input for Shared {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        // As on a disk, `./cat.svg` is `cat.svg`.
        let path = path.strip_prefix(".").unwrap_or(path);
        Ok(Box::new(
            &**self.0.get(path).ok_or(io::ErrorKind::NotFound)?,
        ))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let folder = folder.strip_prefix(".").unwrap_or(folder);
        if !self.0.keys().any(|path| path.starts_with(folder)) {
            return Err(io::ErrorKind::NotFound.into());
        }
        let inside = self.0.keys().filter(|path| path.parent() == Some(folder));
        Ok(inside
            .filter_map(|path| Some(path.file_name()?.into()))
            .collect())
    }

    fn folders(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let names = self.0.keys().map(|path| (path.clone(), Vec::<u8>::new()));
        names.collect::<BTreeMap<_, _>>().folders(folder)
    }

    fn spare_fonts(&self) -> SpareFonts {
        SpareFonts::Browser(browser_fonts::draw)
    }
}

/// The user's files, and the deck that was last made from them.
#[derive(Default)]
pub struct Desk {
    files: Shared,
    /// A large group takes a moment to generate, and most requests are for the same deck.
    last: Option<KeptDeck>,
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

    /// Whether the user has any file.
    pub fn has_files(&self) -> bool {
        !self.files.0.is_empty()
    }

    /// Whether there is a file or a folder at this path.
    pub fn has(&self, path: &str) -> bool {
        self.files.list(Path::new(path)).is_ok()
    }

    /// The user's files, with those that this work holds as text.
    pub fn input(&self, work: &Work) -> impl Input + Clone + use<> {
        let mut files = self.files.clone();
        files
            .0
            .insert(work.path.as_str().into(), work.spec.as_bytes().into());
        if let Some(owned) = &work.owned {
            files.0.insert(OWNED.into(), owned.as_bytes().into());
        }
        files
    }

    /// The list of this work, whether or not that makes a deck.
    pub fn list(&mut self, work: &Work) -> Result<Option<ListTable>, Error> {
        if let Ok(kept) = self.kept(work) {
            return Ok(Screens::list(kept.deck(), work.page_language()));
        }
        let values = spec_text::values(&work.spec).unwrap_or_default();
        let printed = work.printed_language(&values);
        Screens::list_of_spec(&work.path, &self.input(work), printed, work.page_language())
    }

    /// A new deck of this work.
    fn load(&self, work: &Work) -> Result<Deck, Error> {
        let mut deck = Screens::load(&work.path, self.input(work), work.page_language())?;
        for (key, value) in &work.options {
            deck.set_print_option(key, value)?;
        }
        if let Some(game) = &work.game {
            deck.set_game(game)?;
        }
        if work.is_whole {
            Screens::forget_choice(&mut deck);
        }
        if let Some(earlier) = &self.last {
            Screens::inherit_photos(&mut deck, earlier.deck());
        }
        Ok(deck)
    }

    /// The deck of this work, which is kept for the next request.
    pub fn kept(&mut self, work: &Work) -> Result<&KeptDeck, Error> {
        if self.last_work.as_ref() != Some(work) {
            self.last = Some(KeptDeck::new(self.load(work)?));
            self.last_work = Some(work.clone());
        }
        Ok(self.last.as_ref().expect("it was just set"))
    }
}
