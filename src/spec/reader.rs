//! Values from a spec's TOML, checked and given their places; and TOML's errors in our words.

use std::{ops::Range, sync::Arc};

use toml::Spanned;
use unicode_normalization::UnicodeNormalization;

use super::{Choice, Print, Text};
use crate::{
    error::{Error, Located, Place, Result, Source},
    report::suggest,
};

/// The most characters in a name or a title.
const LONGEST_TEXT: usize = 120;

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
            return Err(place.error(
                "this text is too long, or holds a control character",
                format!("keep it to one line of at most {LONGEST_TEXT} characters"),
            ));
        }
        Ok(place.holding(value.trim().nfc().collect()))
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

    /// An error of the TOML parser, with a remedy.
    pub(super) fn explain(&self, error: toml::de::Error) -> Error {
        let place = self.place(error.span().unwrap_or_default());
        reworded(error.message()).at(&place)
    }
}

/// The error for a key that is none of those `known` in its table.
pub(super) fn unknown_key<'a>(key: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
    let remedy = if Print::KEYS.contains(&key) {
        "move this line under [print]".into()
    } else {
        suggest(key, known)
    };
    Error::input(format!("unknown key `{key}`"), remedy)
}

/// For each type that serde may expect: its name there, our name for it, and how to write one.
const TYPES: [(&str, &str, &str); 4] = [
    (
        "i64",
        "a whole number",
        "write digits alone, with no quotes",
    ),
    (
        "a sequence",
        "a list",
        "put the values in brackets, as in [\"a\", \"b\"]",
    ),
    (
        "a string",
        "text in quotes",
        "put the value in straight quotes",
    ),
    (
        "a map",
        "a table",
        "write the name in brackets on a line of its own, with its keys below",
    ),
];

fn reworded(message: &str) -> Error {
    // serde words it: unknown field `x`, expected one of `a`, `b`
    if let Some(rest) = message.strip_prefix("unknown field `")
        && let Some((key, known)) = rest.rsplit_once("`, expected")
    {
        return unknown_key(key, known.split('`').skip(1).step_by(2));
    }
    for (serde_name, name, remedy) in TYPES {
        if let Some(found) = message.strip_suffix(&format!("expected {serde_name}")) {
            return Error::input(format!("{found}expected {name}"), remedy);
        }
    }
    Error::input(
        message,
        "write key = value, each key once, with text in straight quotes (paper = \"a4\") \
         and / in paths; `deckpress new set` writes an example",
    )
}
