//! What a caller says about the list that a game is made from.

use std::path::PathBuf;

/// A list for a game such as Dobble, and how to read it. Each option outranks the spec's key of the same name.
///
/// ```
/// use std::{collections::BTreeMap, path::PathBuf};
/// use deckpress::{Deck, ListOptions};
///
/// let words = "Word;Translation\ndog;Hund\ncat;Katze\nowl;Eule";
/// let files: BTreeMap<PathBuf, Vec<u8>> = [("words.csv".into(), words.into())].into();
/// let list = ListOptions::default().file("words.csv").columns("2");
/// let deck = Deck::load_from_with("dobble", files, &list)?;
/// assert!(deck.card("1")?.code.starts_with("Hund+"));
/// # Ok::<(), deckpress::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ListOptions {
    /// A file, or a folder of pictures.
    pub(crate) file: Option<PathBuf>,
    /// The other options that are given, by their keys.
    pub(crate) given: Vec<(&'static str, String)>,
    /// The language whose decimals and dates a workbook's numbers take, if not the spec's.
    pub(crate) language: Option<String>,
    /// How many pupils play, as it was typed.
    pub(crate) pupils: Option<String>,
}

impl ListOptions {
    /// Takes the rows from this file, or from the pictures in this folder.
    pub fn file(mut self, path: impl Into<PathBuf>) -> Self {
        self.file = Some(path.into());
        self
    }

    /// Reads the sheet of a workbook that has this name or this number.
    pub fn sheet(self, sheet: &str) -> Self {
        self.with("sheet", sheet)
    }

    /// Says whether the first row is a heading.
    pub fn heading(self, is_there: bool) -> Self {
        self.with("heading", &is_there.to_string())
    }

    /// Keeps these columns, such as `1,5`, by number or by heading. The question comes first.
    pub fn columns(self, columns: &str) -> Self {
        self.with("columns", columns)
    }

    /// Keeps these rows, such as `1-30`. They count from the first under the heading.
    pub fn rows(self, rows: &str) -> Self {
        self.with("rows", rows)
    }

    /// Says what parts the columns of a text, such as `;`, `tab` or `none`.
    pub fn separator(self, separator: &str) -> Self {
        self.with("separator", separator)
    }

    /// Gives a game such as bingo a card for each of this many pupils. Other games pass over it.
    pub fn pupils(mut self, pupils: impl ToString) -> Self {
        self.pupils = Some(pupils.to_string());
        self
    }

    /// Sets the option that has this key in a spec.
    fn with(mut self, key: &'static str, value: &str) -> Self {
        self.given.retain(|(earlier, _)| *earlier != key);
        self.given.push((key, value.to_owned()));
        self
    }

    /// The key of the first option that is given.
    pub(crate) fn first_key(&self) -> Option<&'static str> {
        let file = self.file.as_ref().map(|_| "list");
        file.or(self.given.first().map(|(key, _)| *key))
    }
}
