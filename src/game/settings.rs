//! The keys of a game's own table, described for a form.

use std::collections::BTreeMap;

use crate::report::Value;

/// One key of a game's table, with the value that the game has for it.
/// A form calls it by the message `setting-GAME-KEY` of `fields.ftl`.
pub struct Setting {
    /// The key in the spec.
    pub key: &'static str,
    /// What it may be.
    pub control: Control,
    /// Null when the game chooses for itself.
    pub value: Value,
    /// A key that goes when this one gets a new value, as it may no longer suit.
    pub replaces: Option<&'static str>,
}

/// What a setting may be.
pub enum Control {
    /// A whole number.
    Count,
    /// One of these words.
    OneOf(&'static [&'static str]),
    /// One of these words, or none, so that the game chooses.
    OneOrNoneOf(&'static [&'static str]),
    /// A list of some of these words.
    SomeOf(&'static [&'static str]),
    /// A line of text, such as one of these.
    Text(&'static [&'static str]),
    /// A list of symbols, each a form or a list of forms.
    Symbols,
    /// A table of features, each a list of forms. The keys `base` and `layout` go with it.
    Features {
        /// How many forms each has.
        size: usize,
        /// The most features.
        most: usize,
        /// The words for `layout`. The first is the usual one.
        layouts: &'static [&'static str],
        /// The keys that cannot stay beside it.
        displaces: &'static [&'static str],
        /// The built-in pictures as SVG files, by what a spec writes for them.
        pictures: BTreeMap<String, &'static str>,
    },
}

impl Setting {
    /// The key under which a game lists its [objects](super::Game::objects_as_written), if it has any.
    pub const OBJECTS: &str = "items";

    /// The setting `key`, which has this `value`.
    pub fn new(key: &'static str, control: Control, value: impl Into<Value>) -> Self {
        Self {
            key,
            control,
            value: value.into(),
            replaces: None,
        }
    }

    /// The same setting, whose new value takes out this other key.
    pub fn replacing(mut self, key: &'static str) -> Self {
        self.replaces = Some(key);
        self
    }
}
