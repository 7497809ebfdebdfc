//! Values from a spec's TOML, checked and given their places.

use std::{ops::Range, sync::Arc};

use toml::{Spanned, Value as Toml};
use unicode_normalization::UnicodeNormalization;

use super::Choice;
use crate::diagnostic::{Located, Place, Result, Source, error};

/// The most characters in a name or a title.
const LONGEST_TEXT: usize = 120;

/// One line of a user's text.
pub type Text = Located<String>;

/// A string as the TOML has it, not yet checked.
pub type RawText = Spanned<String>;

/// Reads the values of one spec.
#[derive(Clone, Copy)]
pub struct Reader<'a>(pub(super) &'a Arc<Source>);

impl Reader<'_> {
    /// These bytes of the spec.
    pub fn place(&self, span: Range<usize>) -> Place {
        Place::Span(self.0.clone(), span)
    }

    /// A value with its place, unchecked.
    pub fn locate<T>(&self, key: Spanned<T>) -> Located<T> {
        self.place(key.span()).holding(key.into_inner())
    }

    /// One printable line, trimmed and in Unicode's composed form.
    pub fn text(&self, key: RawText) -> Result<Text> {
        let Located { value, place } = self.locate(key);
        let unprintable = |c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}');
        if value.chars().count() > LONGEST_TEXT || value.contains(unprintable) {
            return Err(error!("text-not-one-line", most = LONGEST_TEXT).at(&place));
        }
        Ok(place.holding(value.trim().nfc().collect()))
    }

    /// Text that may be a file's path.
    pub fn path(&self, key: RawText) -> Result<Text> {
        let path = self.locate(key);
        require_plain_path(&path.value).map_err(|error| error.at(&path.place))?;
        Ok(path)
    }

    /// One path, or a list of paths.
    pub fn paths(&self, key: Spanned<Toml>) -> Result<Vec<Text>> {
        let (span, value) = (key.span(), key.into_inner());
        let path = |value: &Toml| match value.as_str() {
            Some(path) => self.path(Spanned::new(span.clone(), path.to_owned())),
            None => Err(error!("not-a-path").at(&self.place(span.clone()))),
        };
        match &value {
            Toml::Array(paths) => paths.iter().map(path).collect(),
            one => Ok(vec![path(one)?]),
        }
    }

    /// A list of printable lines.
    pub fn texts(&self, list: Spanned<Vec<RawText>>) -> Result<Located<Vec<Text>>> {
        let Located { value, place } = self.locate(list);
        let texts: Result<_> = value.into_iter().map(|text| self.text(text)).collect();
        Ok(place.holding(texts?))
    }

    /// One of the words of `T`, if the key is there.
    pub fn choice<T: Choice>(&self, key: Option<RawText>) -> Result<Option<Located<T>>> {
        let Some(Located { value, place }) = key.map(|key| self.locate(key)) else {
            return Ok(None);
        };
        let choice = T::parse(&value).map_err(|error| error.at(&place))?;
        Ok(Some(place.holding(choice)))
    }
}

/// Refuses a path in which TOML has made one character of a backslash and a letter.
pub(super) fn require_plain_path(path: &str) -> Result<()> {
    match path.chars().find(|character| character.is_control()) {
        Some('\t') => Err(error!("backslash-in-path", character = "tab")),
        Some(_) => Err(error!("backslash-in-path", character = "other")),
        None => Ok(()),
    }
}
