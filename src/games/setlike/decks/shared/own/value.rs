//! One value of a user's feature: what it shows, and what it is called.

use toml::Value as Toml;

use super::faces::{self, Layer};
use crate::{
    diagnostic::{Located, Result, error},
    games::setlike::algebra::own_names::Name,
    language::Words,
    list::{Form, printable, reading::written_cell},
    pictures::{emoji, emoji::Emoji, shapes},
    spec::Text,
};

/// What a value that shows nothing is called, unless it has a name.
const NONE: &str = "none";

/// What a value shows.
#[derive(Debug, Clone, PartialEq)]
pub enum Source {
    /// As a face with no hat does.
    Nothing,
    /// A word or a sum.
    Word(String),
    /// An emoji or a built-in shape.
    Sign(String),
    /// The path of a picture's file.
    File(String),
    /// A built-in layer.
    Face(&'static Layer),
}

impl Source {
    /// Whether it has a page of its own, and so a place among layers.
    pub fn has_page(&self) -> bool {
        matches!(self, Self::File(_) | Self::Face(_))
    }

    /// Whether it is any kind of picture.
    pub fn is_picture(&self) -> bool {
        !matches!(self, Self::Nothing | Self::Word(_))
    }
}

/// A value of a feature, or the base.
#[derive(Debug, Clone)]
pub struct Value {
    /// What it shows.
    pub source: Source,
    /// That, as the spec has it.
    pub written: Text,
    /// What it is called.
    pub name: Name,
}

impl Value {
    /// What is printed under its picture. An emoji that has no name of the user's has its usual one.
    pub fn in_words(&self, words: &Words) -> String {
        let name = self.name.in_print(words);
        Emoji::find(&name).map_or(name, |emoji| emoji.plain_name().into())
    }

    /// The values of one feature. Beside another word, `none` and the names of shapes are words too.
    pub fn read_all(written: &[Located<Toml>]) -> Result<Vec<Self>> {
        let read = |takes_words| -> Result<Vec<Self>> {
            let values = written.iter().map(|it| Self::read(it, takes_words));
            values.collect()
        };
        let values = read(false)?;
        let has_word = values.iter().any(|it| matches!(it.source, Source::Word(_)));
        if has_word { read(true) } else { Ok(values) }
    }

    /// One value. If it `takes_words`, only a table's `picture` can name a built-in shape.
    pub fn read(written: &Located<Toml>, takes_words: bool) -> Result<Self> {
        let place = &written.place;
        if !matches!(
            written.value,
            Toml::String(_) | Toml::Integer(_) | Toml::Table(_)
        ) {
            return Err(error!("value-not-text").at(place));
        }
        let mut cell = written_cell(&written.value, 1, place)?;
        let is_table = cell.name.is_some();
        let given = printable(&cell.name.take().unwrap_or_default(), place)?;
        let form = Form::new(&cell, None)?;
        let text = form.text.value.clone();
        let may_be_built_in = is_table || !takes_words;
        let shape = shapes::names().find(|name| may_be_built_in && *name == text);
        let layer = Layer::meant(&text).map_err(|error| error.at(place))?;
        let (source, name, message) = if text.is_empty() || may_be_built_in && text == NONE {
            (Source::Nothing, NONE.into(), Some("no-value".into()))
        } else if let Some(layer) = layer {
            let message = faces::message(layer.name);
            (Source::Face(layer), layer.name.into(), Some(message))
        } else if let Some(shape) = shape {
            (
                Source::Sign(text.clone()),
                text,
                Some(shapes::message(shape)),
            )
        } else if form.file().is_some() {
            (Source::File(text), form.plain_name(), None)
        } else if emoji::name_between_colons(&text).is_some() && form.is_picture {
            (Source::Sign(text), form.plain_name(), None)
        } else if form.is_picture {
            (Source::Sign(text.clone()), text, None)
        } else if is_table {
            return Err(error!("symbol-is-no-picture", text = text).at(place));
        } else {
            (Source::Word(text.clone()), text, None)
        };
        let (name, message) = if given.is_empty() {
            (name, message)
        } else {
            (given, None)
        };
        let text = place.clone().holding(name.replace('\n', " "));
        let name = Name { text, message };
        Ok(Self {
            source,
            written: form.text,
            name,
        })
    }
}
