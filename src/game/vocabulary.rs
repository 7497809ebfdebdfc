//! The names of a game's feature values, and reading them from codes and from what people type.

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use crate::{
    error::{Error, Result},
    report::suggest,
    spec::Text,
};

/// Words that a description may have besides names.
const FILLERS: [&str; 5] = ["and", "a", "an", "the", "with"];

/// The name of every value of every feature.
#[derive(Debug)]
pub struct Vocabulary {
    /// By feature, then by value.
    names: Vec<Vec<Text>>,
    /// Each value, by the words of its name.
    meanings: FxHashMap<Vec<String>, FeatureValue>,
    /// The words in the longest name.
    most_words: usize,
}

/// One value of one feature.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FeatureValue {
    /// Which feature.
    pub feature: usize,
    /// Which of its values.
    pub index: u8,
}

/// The words of `text`, in lower case. Any punctuation parts them.
pub fn words(text: &str) -> Vec<String> {
    let separates =
        |c: char| c.is_whitespace() || c.is_ascii_punctuation() || "“”„‘’«»–—\u{FEFF}".contains(c);
    let lower: String = text.to_lowercase().nfc().collect();
    let words = lower.split(separates).filter(|word| !word.is_empty());
    words
        .map(|word| if word == "gray" { "grey" } else { word }.to_owned())
        .collect()
}

impl Vocabulary {
    /// Takes the names by feature. Refuses those that would make a code unreadable.
    pub fn new(names: Vec<Vec<Text>>) -> Result<Self> {
        let mut meanings = FxHashMap::default();
        for (feature, values) in names.iter().enumerate() {
            for (index, name) in (0..).zip(values) {
                let key = words(&name.value);
                if key.is_empty() || name.value.contains([',', ';', '#']) {
                    return Err(name.place.error(
                        format!("`{}` cannot be part of a card's code", name.value),
                        "use a name with a letter in it, and no comma, semicolon or #",
                    ));
                }
                if meanings
                    .insert(key, FeatureValue { feature, index })
                    .is_some()
                {
                    return Err(name.place.error(
                        format!("`{}` is used twice", name.value),
                        "give every value a name of its own; case and punctuation do not count",
                    ));
                }
            }
        }
        let most_words = meanings.keys().map(Vec::len).max().unwrap_or(1);
        let vocabulary = Self {
            names,
            meanings,
            most_words,
        };
        vocabulary.require_one_reading()?;
        Ok(vocabulary)
    }

    /// Refuses names such as `light`, `blue` and `light blue`, which give a code two readings.
    fn require_one_reading(&self) -> Result<()> {
        for name in self.names.iter().flatten() {
            let key = words(&name.value);
            let starts_a_name = |word| self.meanings.keys().any(|other| other[0] == word);
            if (1..key.len())
                .any(|cut| self.meanings.contains_key(&key[..cut]) && starts_a_name(&*key[cut]))
            {
                return Err(name.place.error(
                    format!("`{}` could be read as two other names", name.value),
                    "rename it, or write it as one word",
                ));
            }
        }
        Ok(())
    }

    /// The names by feature, and then by value.
    pub fn features(&self) -> &[Vec<Text>] {
        &self.names
    }

    /// The name of one value.
    pub fn name(&self, feature: usize, index: u8) -> &str {
        &self.names[feature][usize::from(index)].value
    }

    /// The values that `text` names, in its order.
    pub fn read(&self, text: &str) -> Result<Vec<FeatureValue>> {
        let words = words(text);
        let mut rest = &words[..];
        let mut values = Vec::new();
        while let Some(word) = rest.first() {
            let longest = (1..=self.most_words.min(rest.len()))
                .rev()
                .find_map(|len| Some((len, *self.meanings.get(&rest[..len])?)));
            let taken = match longest {
                Some((len, value)) => {
                    values.push(value);
                    len
                }
                None if FILLERS.contains(&word.as_str()) => 1,
                None => {
                    let known = self.names.iter().flatten().map(|name| &*name.value);
                    let cause = format!("`{word}` is on no card of this deck");
                    return Err(Error::input(cause, suggest(word, known)));
                }
            };
            rest = &rest[taken..];
        }
        Ok(values)
    }

    /// The value of each feature, when `values` holds exactly one of each.
    pub fn one_of_each(&self, values: &[FeatureValue]) -> Option<Vec<u8>> {
        if values.len() != self.names.len() {
            return None;
        }
        (0..self.names.len())
            .map(|feature| Some(values.iter().find(|v| v.feature == feature)?.index))
            .collect()
    }
}
