//! The built-in decks.

use crate::{
    error::{Error, Result},
    report::suggest,
};

pub struct Template {
    pub name: &'static str,
    pub title: &'static str,
    deck_keys: &'static str,
}

macro_rules! templates {
    ($($name:literal => $title:literal),+ $(,)?) => {
        &[$(Template {
            name: $name,
            title: $title,
            deck_keys: include_str!(concat!("../../templates/", $name, ".toml")),
        }),+]
    };
}

pub const TEMPLATES: &[Template] = templates! {
    "set" => "Set",
    "pentagon" => "Pentagon",
    "octa" => "OCTA",
    "a5set" => "A5SET",
    "geistesblitz" => "Geistesblitz",
    "barabashka-3x3" => "Barabashka 3×3",
    "squares" => "Squares",
    "proset" => "ProSet",
    "wreath" => "Wreath",
    "quads" => "Quads",
    "group" => "Group",
};

impl Template {
    pub fn find(name: &str) -> Result<&'static Self> {
        let found = TEMPLATES.iter().find(|t| t.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            Error::input(
                format!("`{name}` is not a built-in deck"),
                suggest(name, TEMPLATES.iter().map(|template| template.name)),
            )
        })
    }

    /// The deck's own keys, then those that every deck shares.
    pub fn text(&self) -> String {
        let shared = include_str!("../../templates/shared-keys.txt");
        format!("{}\n{shared}", self.deck_keys)
    }

    /// The opening comment.
    pub fn summary(&self) -> &'static str {
        let first = self.deck_keys.lines().next().unwrap_or_default();
        first.trim_start_matches("# ")
    }
}
