//! The names of a user's own features and values, and the codes that they make.

use std::collections::BTreeSet;

use crate::{
    game::vocabulary::words, language::Words, list::codes, locales::LANGUAGES, phrase::joined,
    spec::Text,
};

/// What a feature or a value is called.
#[derive(Debug, Clone)]
pub struct Name {
    /// In codes, fields and errors.
    pub text: Text,
    /// The message that has it in each language, if it is built in.
    pub message: Option<String>,
}

impl Name {
    /// What players call it.
    pub fn in_print(&self, words: &Words) -> String {
        let translated = self.message.as_ref().and_then(|id| words.find(id, &[]));
        translated.unwrap_or_else(|| self.text.value.clone())
    }

    /// The words of each way to type it.
    fn spellings(&self) -> BTreeSet<Vec<String>> {
        let mut spellings = BTreeSet::from([words(&self.text.value)]);
        if self.message.is_some() {
            let languages = (0..LANGUAGES.len()).map(Words::built_in);
            spellings.extend(languages.map(|language| words(&self.in_print(&language))));
        }
        spellings.retain(|words| !words.is_empty());
        spellings
    }
}

/// One feature. Its values' names differ, but another feature may have them too.
#[derive(Debug)]
pub struct Feature {
    /// Its own name.
    pub name: Name,
    /// Those of its values.
    pub values: Vec<Name>,
    /// What stands for each value in a code.
    parts: Vec<String>,
}

impl Feature {
    /// The feature with these values.
    pub fn new(name: Name, values: Vec<Name>) -> Self {
        let parts = codes::distinct_parts(values.iter().map(|it| it.text.value.as_str()));
        Self {
            name,
            values,
            parts,
        }
    }
}

/// The code of the card with these values, such as `cap+round+short`.
pub fn code(features: &[Feature], values: &[u8]) -> String {
    let parts = features.iter().zip(values);
    let code = joined(parts.map(|(it, &value)| &it.parts[usize::from(value)]), "+");
    // It would be read as a card's number, or as a range of them.
    if code.chars().all(|it| it.is_ascii_digit() || it == '-') {
        return format!("={code}");
    }
    code
}

/// The values of the one card that `typed` names: by its code, or by names in any case and order.
pub fn read(features: &[Feature], typed: &str) -> Option<Vec<u8>> {
    let as_a_code = |code: &str| {
        let parts: Vec<&str> = code.split('+').collect();
        let value = |(feature, part): (&Feature, &&str)| {
            Some(feature.parts.iter().position(|known| known == part)? as u8)
        };
        let values = features.iter().zip(&parts).map(value);
        (parts.len() == features.len()).then(|| values.collect::<Option<Vec<u8>>>())?
    };
    let exact = as_a_code(typed).or_else(|| as_a_code(typed.strip_prefix('=')?));
    exact.or_else(|| described(features, typed))
}

/// A feature, and one of its values.
type Choice = (usize, u8);

/// Where the names fit several cards, they are taken in the order of the features.
fn described(features: &[Feature], typed: &str) -> Option<Vec<u8>> {
    let mut names = Vec::new();
    for (position, feature) in features.iter().enumerate() {
        for (value, name) in (0..).zip(&feature.values) {
            let spellings = name.spellings().into_iter();
            names.extend(spellings.map(|words| (words, (position, value))));
        }
    }
    let typed = words(typed);
    // Each reading so far, with the words that are left.
    let mut readings: Vec<(Vec<Choice>, &[String])> = vec![(Vec::new(), &typed)];
    for _ in features {
        let mut longer = Vec::new();
        for (chosen, rest) in &readings {
            for (name, choice) in &names {
                if rest.starts_with(name) && chosen.iter().all(|other| other.0 != choice.0) {
                    longer.push(([&chosen[..], &[*choice]].concat(), &rest[name.len()..]));
                }
            }
        }
        readings = longer;
    }
    readings.retain(|(_, rest)| rest.is_empty());
    if readings.iter().any(|(chosen, _)| chosen.is_sorted()) {
        readings.retain(|(chosen, _)| chosen.is_sorted());
    }
    let card = |(mut chosen, _): (Vec<Choice>, _)| {
        chosen.sort_unstable();
        Vec::from_iter(chosen.into_iter().map(|(_, value)| value))
    };
    let mut cards: BTreeSet<Vec<u8>> = readings.into_iter().map(card).collect();
    cards.pop_first().filter(|_| cards.is_empty())
}
