//! The shape of a spec file, and TOML's complaints in our words.

use std::{collections::BTreeMap, sync::Arc};

use serde::Deserialize;
use toml::Spanned;

use crate::{
    error::{Error, Place, Result, Source},
    report::suggest,
};

pub type Text = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    pub game: Option<Text>,
    pub name: Option<Text>,
    pub title: Option<Text>,
    pub font: Option<Text>,
    pub key_color: Option<Text>,
    pub set: Option<Spanned<Set>>,
    pub group: Option<Spanned<Group>>,
    pub barabashka: Option<Spanned<Barabashka>>,
    #[serde(default)]
    pub colors: BTreeMap<String, Text>,
    #[serde(default)]
    pub shapes: BTreeMap<String, Text>,
    #[serde(default)]
    pub patterns: BTreeMap<String, Text>,
    #[serde(default)]
    pub face: Face,
    #[serde(default)]
    pub back: Back,
    #[serde(default)]
    pub print: BTreeMap<Text, toml::Value>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [set] table")]
pub struct Set {
    pub features: Option<Spanned<toml::Value>>,
    pub colors: Option<Spanned<Vec<Text>>>,
    pub shapes: Option<Spanned<Vec<Text>>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [group] table")]
pub struct Group {
    pub name: Option<Text>,
    pub generators: Option<Spanned<Vec<Text>>>,
    pub rule: Option<Text>,
    pub style: Option<Text>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [barabashka] table")]
pub struct Barabashka {
    pub items_per_card: Option<Spanned<i64>>,
    pub features: Option<Spanned<i64>>,
    pub style: Option<Text>,
    pub items: Option<Spanned<Vec<Spanned<Vec<Text>>>>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [face] table")]
pub struct Face {
    pub background: Option<Text>,
    pub caption: Option<Text>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [back] table")]
pub struct Back {
    pub title: Option<Text>,
    pub color: Option<Text>,
    pub art: Option<Text>,
    pub fit: Option<Text>,
}

pub fn parse(source: &Arc<Source>) -> Result<File> {
    toml::from_str(&source.text).map_err(|error| {
        let place = Place::Span(source.clone(), error.span().unwrap_or_default());
        explain(error.message()).at(&place)
    })
}

fn explain(message: &str) -> Error {
    // serde words it: unknown field `x`, expected one of `a`, `b`
    if let Some((key, known)) = message
        .strip_prefix("unknown field `")
        .and_then(|rest| rest.rsplit_once("`, expected"))
    {
        let remedy = match super::Print::KEYS.contains(&key) {
            true => "move this line under [print]".into(),
            false => suggest(key, known.split('`').skip(1).step_by(2)),
        };
        return Error::input(format!("unknown key `{key}`"), remedy);
    }
    let types = [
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
    for (serde_name, name, remedy) in types {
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
