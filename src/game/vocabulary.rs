//! The names of a game's feature values, and reading them from codes and from what people type.

use std::{collections::BTreeMap, sync::OnceLock};

use rustc_hash::FxHashMap;

use super::Glossary;
pub use super::glossary::words;
use crate::{
    diagnostic::{Result, error, suggest},
    language::Words,
    spec::Text,
};

/// Words that a description may have besides names.
const FILLERS: [&str; 5] = ["and", "a", "an", "the", "with"];
/// When the first word of a text is unknown, this many words tell its language.
const WORDS_TO_TELL_A_LANGUAGE: usize = 4;

/// The name of every value of every feature.
#[derive(Debug)]
pub struct Vocabulary {
    /// By feature, then by value.
    names: Vec<Vec<Text>>,
    /// Each value, by the words of its name.
    meanings: FxHashMap<Vec<String>, FeatureValue>,
    /// The words in the longest name.
    most_words: usize,
    /// The values in each language. They are loaded when the names alone fail to read a text.
    glossaries: OnceLock<Vec<Glossary<FeatureValue>>>,
}

/// One value of one feature.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FeatureValue {
    /// Which feature.
    pub feature: usize,
    /// Which of its values.
    pub index: u8,
}

impl Vocabulary {
    /// Takes the names by feature. Refuses those that would make a code unreadable.
    pub fn new(names: Vec<Vec<Text>>) -> Result<Self> {
        let mut meanings = FxHashMap::default();
        for (feature, values) in names.iter().enumerate() {
            for (index, name) in (0..).zip(values) {
                let key = words(&name.value);
                if key.is_empty() || name.value.contains([',', ';', '#']) {
                    return Err(error!("name-unfit-for-code", name = &name.value).at(&name.place));
                }
                let earlier = meanings.insert(key, FeatureValue { feature, index });
                if earlier.is_some() {
                    return Err(error!("value-name-repeated", name = &name.value).at(&name.place));
                }
            }
        }
        let most_words = meanings.keys().map(Vec::len).max().unwrap_or(1);
        let vocabulary = Self {
            names,
            meanings,
            most_words,
            glossaries: OnceLock::new(),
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
                return Err(error!("name-has-two-readings", name = &name.value).at(&name.place));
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

    /// The values that `text` names, in its order. It may be in any built-in language that has
    /// a message `value-NAME` for them, or use the `own_names` that are printed for them.
    pub fn read(
        &self,
        text: &str,
        own_names: &BTreeMap<String, String>,
    ) -> Result<Vec<FeatureValue>> {
        self.read_with(text, |value, language| {
            let name = self.name(value.feature, value.index);
            let translated = language.find(&format!("value-{name}"), &[]);
            translated
                .into_iter()
                .chain(own_names.get(name).cloned())
                .collect()
        })
    }

    /// As [`Self::read`], for a game that has its own `spellings` of a value in each language.
    pub fn read_with(
        &self,
        text: &str,
        spellings: impl Fn(FeatureValue, &Words) -> Vec<String> + Sync,
    ) -> Result<Vec<FeatureValue>> {
        let words = words(text);
        let mut furthest = match self.read_words(&words, None) {
            Ok(values) => return Ok(values),
            Err(unknown) => unknown,
        };
        let mut likeliest = None;
        for glossary in self.glossaries.get_or_init(|| self.translated(spellings)) {
            match self.read_words(&words, Some(glossary)) {
                Ok(values) => return Ok(values),
                Err(unknown) if unknown > furthest => {
                    furthest = unknown;
                    likeliest = Some(glossary);
                }
                Err(_) => {}
            }
        }
        if furthest == 0 {
            likeliest = self.language_of(&words);
        }
        let word = &words[furthest];
        let remedy = match likeliest {
            Some(glossary) => suggest(word, glossary.names()),
            None => suggest(word, self.names.iter().flatten().map(|name| &*name.value)),
        };
        Err(error!("value-on-no-card", word = word).remedy(remedy))
    }

    /// The glossary that knows the most of the first few `words`, if it knows more than the deck does.
    fn language_of(&self, words: &[String]) -> Option<&Glossary<FeatureValue>> {
        let known = |glossary| {
            let first_few = words.chunks(1).take(WORDS_TO_TELL_A_LANGUAGE);
            let names = first_few.filter_map(|word| self.read_words(word, glossary).ok());
            names.flatten().count()
        };
        let glossaries = self.glossaries.get()?.iter().rev();
        let best = glossaries.max_by_key(|&glossary| known(Some(glossary)));
        best.filter(|_| known(best) > known(None))
    }

    /// The values that `words` name, or else the position of the first word that is unknown.
    /// The deck's own names outrank those of the `glossary`.
    fn read_words(
        &self,
        words: &[String],
        glossary: Option<&Glossary<FeatureValue>>,
    ) -> Result<Vec<FeatureValue>, usize> {
        let mut values = Vec::new();
        let mut position = 0;
        while let Some(word) = words.get(position) {
            let rest = &words[position..];
            let own = (1..=self.most_words.min(rest.len()))
                .rev()
                .find_map(|len| Some((*self.meanings.get(&rest[..len])?, len)));
            let is_filler = || {
                FILLERS.contains(&word.as_str()) || glossary.is_some_and(|it| it.is_filler(word))
            };
            if own.is_none() && is_filler() {
                position += 1;
                continue;
            }
            let (value, len) = own.or_else(|| glossary?.first_name(rest)).ok_or(position)?;
            values.push(value);
            position += len;
        }
        Ok(values)
    }

    /// Every value's `spellings`, in a glossary for each language.
    fn translated(
        &self,
        spellings: impl Fn(FeatureValue, &Words) -> Vec<String> + Sync,
    ) -> Vec<Glossary<FeatureValue>> {
        Glossary::of_every_language(|position| {
            let language = &Words::built_in(position);
            let mut names = Vec::new();
            for (feature, values) in self.names.iter().enumerate() {
                for index in 0..values.len() as u8 {
                    let value = FeatureValue { feature, index };
                    let mut all = spellings(value, language);
                    all.dedup();
                    names.extend(all.into_iter().map(|name| (name, value)));
                }
            }
            names
        })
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
