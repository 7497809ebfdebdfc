//! A spec file: the keys that every game shares, and the table that a game reads for itself.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, de::DeserializeOwned};
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer, ValueDeserializer},
};
use unicode_normalization::UnicodeNormalization;

use super::{
    Choose, Fit, ListOptions, Look, Print, ShapeLook, Spec, Text,
    mistakes::{explain, unknown_key},
    reader::{RawText, Reader},
    shapes::RawShape,
};
use crate::{
    diagnostic::{Place, Result, Source, error},
    input::{self, Input},
    language::{self, Words},
    locales::built_in,
};

/// The keys at the top of a spec. With `TABLES`, they are the fields of `Shared`.
const KEYS: &[&str] = &[
    "game",
    "name",
    "title",
    "font",
    "key_color",
    "language",
    "translations",
];
/// The tables that any game's spec may have.
const TABLES: &[&str] = &[
    "colors", "shapes", "patterns", "face", "back", "choose", "print",
];

/// What every game's spec may hold. serde passes over the games' own tables.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Shared {
    game: Option<RawText>,
    name: Option<RawText>,
    title: Option<RawText>,
    font: Option<Spanned<toml::Value>>,
    #[serde(alias = "key_colour")]
    key_color: Option<RawText>,
    language: Option<RawText>,
    translations: Option<RawText>,
    #[serde(alias = "colours")]
    colors: BTreeMap<String, RawText>,
    shapes: BTreeMap<String, Spanned<RawShape>>,
    patterns: BTreeMap<String, RawText>,
    face: Face,
    back: Back,
    choose: BTreeMap<RawText, toml::Value>,
    print: BTreeMap<RawText, toml::Value>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [face] table")]
struct Face {
    background: Option<RawText>,
    caption: Option<RawText>,
    names: Option<Spanned<bool>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [back] table")]
struct Back {
    title: Option<RawText>,
    #[serde(alias = "colour")]
    color: Option<RawText>,
    art: Option<RawText>,
    fit: Option<RawText>,
    style: Option<RawText>,
}

/// A spec that is valid TOML and has no unknown key outside the games' tables.
pub struct SpecFile<'a> {
    reader: Reader<'a>,
    shared: Shared,
    /// The games' tables that it has, with their names.
    game_tables: Vec<(&'static str, Spanned<DeValue<'a>>)>,
}

/// One game's table of a spec, such as `[set]`. A spec may leave it out.
pub struct GameTable<'a> {
    /// Checks the table's values, and gives them their places.
    pub reader: Reader<'a>,
    /// The table, or else the `game` key.
    pub place: Place,
    /// Where the files that the table names come from.
    pub input: &'a dyn Input,
    /// Where their paths start.
    pub folder: &'a Path,
    /// What the caller says about the game's list.
    pub list_options: &'a ListOptions,
    /// The deck's language, as a position among the built-in ones. Any other counts as English.
    pub language: usize,
    value: Option<Spanned<DeValue<'a>>>,
}

impl GameTable<'_> {
    /// Where a file or a folder that the table names is.
    pub fn path(&self, file: &Text) -> PathBuf {
        self.folder.join(file.value.replace('\\', "/"))
    }

    /// The table's keys, as the game's own type for them. A missing table is its default.
    pub fn keys<T: Default + DeserializeOwned>(&self) -> Result<T> {
        let Some(value) = self.value.clone() else {
            return Ok(T::default());
        };
        T::deserialize(ValueDeserializer::from(value))
            .map_err(|error| explain(self.reader.0, &error))
    }
}

impl<'a> SpecFile<'a> {
    /// `game_tables` are the names of the tables that games may have.
    pub fn parse(source: &'a Arc<Source>, game_tables: &[&'static str]) -> Result<Self> {
        input::require_unicode(source)?;
        let document = DeTable::parse(&source.text).map_err(|error| explain(source, &error))?;
        let known = [KEYS, game_tables, TABLES].concat();
        let mut tables = Vec::new();
        for (key, value) in document.get_ref() {
            let name: &str = key.get_ref();
            if !known.contains(&name.replace("colour", "color").as_str()) {
                return Err(unknown_key(source, key.span(), name, known));
            }
            if let Some(table) = game_tables.iter().find(|table| **table == name) {
                tables.push((*table, value.clone()));
            }
        }
        let shared = Shared::deserialize(Deserializer::from(document));
        let shared = shared.map_err(|error| explain(source, &error))?;
        for key in shared.choose.keys() {
            if !Choose::KEYS.contains(&key.get_ref().as_str()) {
                return Err(unknown_key(source, key.span(), key.get_ref(), Choose::KEYS));
            }
        }
        Ok(Self {
            reader: Reader(source),
            shared,
            game_tables: tables,
        })
    }

    /// The very beginning of the file.
    pub fn start(&self) -> Place {
        self.reader.place(0..0)
    }

    /// The `game` key, as it was typed.
    pub fn game(&self) -> Option<Text> {
        self.shared.game.clone().map(|key| self.reader.locate(key))
    }

    /// The table of this game. Another game's table is an error. The spec is at `path` of `input`.
    pub fn game_table(
        &self,
        game: &str,
        path: &'a Path,
        input: &'a dyn Input,
        list_options: &'a ListOptions,
    ) -> Result<GameTable<'a>> {
        let own_language = self.shared.language.as_ref().map(Spanned::get_ref);
        let language = list_options.language.as_ref().or(own_language);
        let code = language.and_then(|name| language::code_of(name)?.parse().ok());
        let mut table = GameTable {
            reader: self.reader,
            place: self.game().unwrap_or_default().place,
            input,
            folder: path.parent().unwrap_or(Path::new("")),
            list_options,
            language: code.and_then(|code| built_in::position(&code)).unwrap_or(0),
            value: None,
        };
        for (owner, value) in &self.game_tables {
            table.place = self.reader.place(value.span());
            table.value = Some(value.clone());
            if *owner != game {
                return Err(
                    error!("other-games-table", table = *owner, game = game).at(&table.place)
                );
            }
        }
        Ok(table)
    }

    /// The shared keys, checked. `path` gives the default name and the start of relative paths.
    /// `titled_after` gives the built-in deck whose title goes with a `name`, or with none.
    /// `print` has the game's defaults.
    pub fn into_spec(
        self,
        game: &'static str,
        path: &Path,
        mut print: Print,
        titled_after: impl Fn(Option<&str>) -> Option<&'static str>,
    ) -> Result<Spec> {
        let Self { reader, shared, .. } = self;
        let text = |key: Option<RawText>| key.map(|key| reader.text(key)).transpose();
        let file_name = |key: Option<RawText>| key.map(|key| reader.path(key)).transpose();
        let table = |table: BTreeMap<String, RawText>| {
            let entries = table.into_iter();
            let located =
                entries.map(|(name, value)| Ok((name.nfc().collect(), reader.path(value)?)));
            located.collect::<Result<_>>()
        };
        let (name, title) = (text(shared.name)?, text(shared.title)?);
        let titled_after = titled_after(name.as_ref().map(|name| &*name.value));
        for (key, value) in shared.print {
            let value = value.as_str().map_or_else(|| value.to_string(), Into::into);
            print.set(key.get_ref(), &value, reader.place(key.span()))?;
        }
        if let Some(style) = shared.back.style {
            print.set("back_style", style.get_ref(), reader.place(style.span()))?;
        }
        let mut shapes = BTreeMap::new();
        for (name, entry) in shared.shapes {
            shapes.insert(name.nfc().collect(), ShapeLook::read(reader, &name, entry)?);
        }
        let names = shared.face.names.map(|key| reader.locate(key));
        let look = Look {
            folder: path.parent().unwrap_or(Path::new("")).to_owned(),
            fonts: shared
                .font
                .map_or(Ok(Vec::new()), |key| reader.paths(key))?,
            key_color: text(shared.key_color)?,
            colors: table(shared.colors)?,
            shapes,
            patterns: table(shared.patterns)?,
            background: text(shared.face.background)?,
            caption: text(shared.face.caption)?,
            names: names.unwrap_or_default(),
            back_title: text(shared.back.title)?,
            back_color: text(shared.back.color)?,
            back_art: file_name(shared.back.art)?,
            back_fit: reader
                .choice(shared.back.fit)?
                .map_or(Fit::Contain, |fit| fit.value),
        };
        Ok(Spec {
            game,
            titled_after: titled_after.filter(|_| title.is_none()),
            title: title.or(name.clone()).unwrap_or_default(),
            name: name.map_or_else(|| name_of_file(path), |name| name.value),
            look,
            print,
            choose: Choose::read(reader, shared.choose)?,
            language: text(shared.language)?,
            translations: file_name(shared.translations)?,
            words: Words::english(),
        })
    }
}

/// The name of a deck whose spec gives none.
fn name_of_file(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.nfc().filter(|c| !c.is_control()).collect()
}
