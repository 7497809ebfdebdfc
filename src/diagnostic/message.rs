//! A sentence that has no words yet.

use std::{io, path::Path};

use crate::{
    locales::Argument,
    phrase::{decimal, joined, nearest},
};

/// A message of `locales/*/messages` with its variables: `message!("use-one-of", choices = all)`.
///
/// A variable takes whatever becomes a [`Part`]. Give a card's number as text, so that it is not grouped.
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::diagnostic::Message {
            id: $id,
            parts: vec![$((stringify!($name), $crate::diagnostic::Part::from($value))),*],
        }
    };
}
pub(crate) use message;

/// A cause, a remedy, or a phrase in one.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Message {
    /// Its name in the Fluent files.
    pub id: &'static str,
    /// Its variables.
    pub parts: Vec<(&'static str, Part)>,
}

/// The value of a message's variable.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// Text, or a count.
    Plain(Argument),
    /// A number's digits, with a point that the language may replace.
    Decimal(String),
    /// Another message, in the same language.
    Message(Message),
    /// `a, b and c`.
    All(Vec<Part>),
    /// `a, b or c`.
    Any(Vec<Part>),
    /// `a; b; c`.
    Clauses(Vec<Part>),
}

impl Part {
    /// `a, b and c`.
    pub fn all(parts: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::All(parts.into_iter().map(Into::into).collect())
    }

    /// `a, b or c`.
    pub fn any(parts: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::Any(parts.into_iter().map(Into::into).collect())
    }
}

impl<T: Into<Argument>> From<T> for Part {
    fn from(value: T) -> Self {
        Self::Plain(value.into())
    }
}

impl From<f64> for Part {
    fn from(value: f64) -> Self {
        Self::Decimal(decimal(value))
    }
}

impl From<&Path> for Part {
    fn from(path: &Path) -> Self {
        path.display().to_string().into()
    }
}

impl From<&io::Error> for Part {
    /// The system's own words, which English keeps, and a kind by which other languages choose theirs.
    fn from(error: &io::Error) -> Self {
        let kind = format!("{:?}", error.kind());
        message!("system-error", kind = kind, text = error.to_string()).into()
    }
}

impl From<Message> for Part {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl Message {
    /// This message, a semicolon, and `second`.
    pub fn then(self, second: Self) -> Self {
        message!("two-clauses", first = self, second = second)
    }
}

/// The remedy for an unknown word: the nearest known one, and the choices.
pub fn suggest<'a>(unknown: &str, known: impl IntoIterator<Item = &'a str>) -> Message {
    const LISTED: usize = 24;
    let known: Vec<&str> = known.into_iter().collect();
    let more = if known.len() > LISTED { ", …" } else { "" };
    let choices = joined(known.iter().take(LISTED), ", ") + more;
    match nearest(unknown, known) {
        Some(word) => message!("did-you-mean", word = word, choices = choices),
        None => message!("use-one-of", choices = choices),
    }
}
