//! A game's settings, as the web page's form gets them.

use std::collections::BTreeMap;

use super::data::for_browsers;
use crate::{
    game::{Control, Setting},
    report::Value,
};

for_browsers! {
    /// A key of the game's table. Its value is null when the game chooses for itself.
    pub struct FormSetting {
        pub key: &'static str,
        pub control: Widget,
        #[cfg_attr(feature = "typescript", ts(type = "Value | null"))]
        pub value: Value,
        /// A key that goes when this one gets a new value.
        pub replaces: Option<&'static str>,
    }

    /// How a key's value is entered. The `words` of a text are examples.
    #[serde(rename = "Control", tag = "kind", rename_all_fields = "camelCase")]
    pub enum Widget {
        Switch,
        Count,
        Percent,
        Symbols,
        Features {
            size: usize,
            most: usize,
            layouts: Vec<&'static str>,
            displaces: Vec<&'static str>,
            pictures: BTreeMap<String, &'static str>,
        },
        Length { is_signed: bool },
        Choice { words: Vec<&'static str>, is_optional: bool },
        Size { words: Vec<&'static str> },
        Subset { words: Vec<&'static str> },
        Text { words: Vec<&'static str> },
    }
}

impl Setting {
    /// The setting as data.
    pub fn for_the_form(self) -> FormSetting {
        let choice = |words: &[_], is_optional| Widget::Choice {
            words: words.into(),
            is_optional,
        };
        FormSetting {
            key: self.key,
            control: match self.control {
                Control::Count => Widget::Count,
                Control::Symbols => Widget::Symbols,
                Control::Features {
                    size,
                    most,
                    layouts,
                    displaces,
                    pictures,
                } => Widget::Features {
                    size,
                    most,
                    layouts: layouts.into(),
                    displaces: displaces.into(),
                    pictures,
                },
                Control::OneOf(words) => choice(words, false),
                Control::OneOrNoneOf(words) => choice(words, true),
                Control::SomeOf(all) => Widget::Subset { words: all.into() },
                Control::Text(some) => Widget::Text { words: some.into() },
            },
            value: self.value,
            replaces: self.replaces,
        }
    }
}
