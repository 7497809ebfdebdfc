//! The keys of a game's own table, described for a form.

use crate::report::{Record, Value, record};

/// One key of a game's table, with the value that the game has for it.
pub struct Setting {
    /// The key in the spec.
    pub key: &'static str,
    /// What a form calls it.
    pub label: &'static str,
    /// What it may be.
    pub control: Control,
    /// Null when the game chooses for itself.
    pub value: Value,
}

/// What a setting may be.
pub enum Control {
    /// A whole number, from 1 up to this.
    Count(usize),
    /// A whole number, from the first of these to the second.
    Between(usize, usize),
    /// One of these words.
    OneOf(&'static [&'static str]),
    /// One of these words. A new choice takes out this other key, which suits only some of them.
    OneOfReplacing(&'static [&'static str], &'static str),
    /// One of these words, or none, so that the game chooses.
    OneOrNoneOf(&'static [&'static str]),
    /// A list of some of these words.
    SomeOf(&'static [&'static str]),
    /// A line of text.
    Text {
        /// Some values that work.
        examples: &'static [&'static str],
        /// The key that a spec may not have beside this one.
        replaces: &'static str,
    },
    /// A list of symbols, each a form or a list of forms.
    Symbols,
}

impl Setting {
    /// The setting as data.
    pub fn record(self) -> Record {
        let control = match self.control {
            Control::Count(most) => record! { "kind" => "count", "least" => 1_u8, "most" => most },
            Control::Between(least, most) => {
                record! { "kind" => "count", "least" => least, "most" => most }
            }
            Control::Symbols => record! { "kind" => "symbols" },
            Control::OneOf(words) => record! { "kind" => "choice", "words" => words.to_vec() },
            Control::OneOfReplacing(words, replaces) => {
                record! { "kind" => "choice", "words" => words.to_vec(), "replaces" => replaces }
            }
            Control::OneOrNoneOf(words) => {
                record! { "kind" => "choice", "words" => words.to_vec(), "isOptional" => true }
            }
            Control::SomeOf(words) => record! { "kind" => "subset", "words" => words.to_vec() },
            Control::Text { examples, replaces } => {
                record! { "kind" => "text", "words" => examples.to_vec(), "replaces" => replaces }
            }
        };
        record! { "key" => self.key, "label" => self.label, "value" => self.value }.and(control)
    }
}
