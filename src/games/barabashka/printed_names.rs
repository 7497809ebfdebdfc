//! What the items are called in print, in each language, with their words in agreement.

use super::{
    card::{COLOR, PATTERN, SHAPE},
    code_names::{self, known},
    deck::{Barabashka, PrintedName, Style},
};
use crate::{
    game::vocabulary::FeatureValue,
    language::{Words, say},
    paint::{palette, pattern::Pattern},
    phrase::joined,
    pictures::ShapeName,
    spec::{Choice, Look, Text},
};

/// The genders of a noun.
const GENDERS: [&str; 3] = ["masculine", "feminine", "neuter"];

fn known_or_own(feature: usize, name: &Text) -> PrintedName {
    known(feature, &name.value).map_or_else(|| PrintedName::Own(name.clone()), PrintedName::Known)
}

fn shape(name: ShapeName) -> PrintedName {
    match name {
        ShapeName::BuiltIn(shape) if known(SHAPE, shape).is_some() => PrintedName::Known(shape),
        ShapeName::BuiltIn(shape) => PrintedName::PlainShape(shape),
        ShapeName::Own(text) => PrintedName::Own(text),
    }
}

/// Another shade of red is still red.
fn color(look: &Look, name: &Text, index: usize) -> PrintedName {
    let (Some(usual), Some(ink)) = (known(COLOR, &name.value), look.colors.get(&name.value)) else {
        return known_or_own(COLOR, name);
    };
    match known(COLOR, &ink.value) {
        Some(other) => PrintedName::Known(other),
        None if nearest_color(ink) == Some(usual) => PrintedName::Known(usual),
        None => PrintedName::Recolored(index),
    }
}

/// The name of the one of our shades that is most like `ink`.
fn nearest_color(ink: &Text) -> Option<&'static str> {
    let ink = palette::parse(ink).ok()?;
    code_names::all_known(COLOR).min_by_key(|&name| {
        let shade = palette::parse(&name.to_owned().into());
        shade.map_or(u32::MAX, |shade| shade.distance(ink))
    })
}

fn pattern(look: &Look, name: &Text) -> PrintedName {
    let drawn = look.patterns.get(&name.value);
    match drawn.map(|drawn| Pattern::parse(&drawn.value)) {
        Some(Ok(drawn)) if known(PATTERN, &name.value).is_some() => {
            PrintedName::Known(drawn.word())
        }
        _ => known_or_own(PATTERN, name),
    }
}

/// An item whose words are all built in.
#[derive(Clone, Copy)]
pub struct Phrase {
    /// Its noun.
    pub shape: &'static str,
    /// Its colour, if that is spoken of.
    pub color: Option<&'static str>,
    /// Its pattern, if that is spoken of.
    pub pattern: Option<&'static str>,
}

impl Phrase {
    /// With no article: `roter Sessel`.
    pub fn bare(self, words: &Words) -> String {
        self.filled(words, "barabashka-item", "bare")
    }

    /// As the subject of a sentence: `der rote Sessel`.
    pub fn subject(self, words: &Words) -> String {
        self.filled(words, "barabashka-item.the", "the")
    }

    /// The noun alone, as the object of a verb: `den Sessel`.
    pub fn object(self, words: &Words) -> String {
        word(words, self.shape, ".object")
    }

    fn filled(self, words: &Words, id: &str, form: &str) -> String {
        let gender = word(words, self.shape, ".gender");
        let color = self.color.map(|it| adjective(words, it, &gender, form));
        let pattern = self.pattern.map(|it| word(words, it, ".with"));
        let text = say!(
            words,
            id,
            shape = word(words, self.shape, ""),
            object = self.object(words),
            gender = gender,
            color = color.unwrap_or_default(),
            pattern = pattern.unwrap_or_default(),
        );
        joined(text.split_ascii_whitespace(), " ")
    }
}

/// The message of a built-in name, or an `attribute` of it.
fn word(words: &Words, name: &str, attribute: &str) -> String {
    say!(words, &format!("barabashka-{name}{attribute}"))
}

fn adjective(words: &Words, color: &str, gender: &str, form: &str) -> String {
    let id = format!("barabashka-{color}");
    say!(words, &id, gender = gender, form = form)
}

impl Barabashka {
    /// Gives each value its printed name. With a `look`, that is true to the spec's own pictures and inks.
    pub fn name_values(&mut self, look: Option<&Look>) {
        // In pictures a built-in name asks for our drawing. In words it is the user's own word.
        let drawn = look.filter(|_| self.style() == Style::Pictures && self.has_pictures());
        let label = |feature: usize, index: usize, name: &Text| {
            let given = look.and_then(|look| ShapeName::given(look, name));
            if let (SHAPE, Some(given)) = (feature, given) {
                return PrintedName::Own(given.clone());
            }
            match (drawn, feature) {
                (Some(look), SHAPE) if self.has_own_items => shape(ShapeName::new(look, name)),
                (Some(look), SHAPE) => shape(ShapeName::of_games_shape(look, name)),
                (Some(look), COLOR) => color(look, name, index),
                (Some(look), _) => pattern(look, name),
                (None, _) if self.has_own_items => PrintedName::Own(name.clone()),
                (None, _) => known_or_own(feature, name),
            }
        };
        let features = self.names.features().iter().enumerate();
        let labels = features.map(|(feature, names)| {
            let names = names.iter().enumerate();
            names
                .map(|(index, name)| label(feature, index, name))
                .collect()
        });
        self.printed = labels.collect();
    }

    /// What a true item is called.
    pub fn object_name(&self, item: u8, words: &Words) -> String {
        self.printed_name(SHAPE, item, words).value
    }

    /// What one value is called when it stands alone.
    pub fn printed_name(&self, feature: usize, value: u8, words: &Words) -> Text {
        match &self.printed[feature][usize::from(value)] {
            PrintedName::Known(name) if feature == COLOR => {
                adjective(words, name, GENDERS[0], "alone").into()
            }
            PrintedName::Known(name) => word(words, name, "").into(),
            PrintedName::PlainShape(shape) => ShapeName::BuiltIn(shape).text(words),
            PrintedName::Recolored(index) => {
                say!(words, "barabashka-recolored", number = index + 1).into()
            }
            PrintedName::Own(text) => text.clone(),
        }
    }

    /// What the value that codes call `name` is called, unless that is the usual word for `name`.
    pub fn other_printed_name(&self, name: &str, words: &Words) -> Option<String> {
        let mut features = self.names.features().iter().enumerate();
        let (feature, value) = features.find_map(|(feature, names)| {
            Some((feature, names.iter().position(|it| it.value == name)?))
        })?;
        match self.printed[feature][value] {
            PrintedName::Known(usual) | PrintedName::PlainShape(usual) if usual == name => None,
            _ => Some(self.printed_name(feature, value as u8, words).value),
        }
    }

    /// What a colour is called when it is written under a shape's name.
    pub fn color_under(&self, shape: u8, color: u8, words: &Words) -> Text {
        match (self.known(SHAPE, shape), self.known(COLOR, color)) {
            (Some(shape), Some(color)) => {
                adjective(words, color, &word(words, shape, ".gender"), "alone").into()
            }
            _ => self.printed_name(COLOR, color, words),
        }
    }

    /// The built-in name of what a value looks like, if it has one.
    fn known(&self, feature: usize, value: u8) -> Option<&'static str> {
        match self.printed[feature][usize::from(value)] {
            PrintedName::Known(name) => Some(name),
            _ => None,
        }
    }

    /// An item as words that can stand in a sentence. None if any of the deck's names cannot.
    pub fn phrase(&self, item: &[u8]) -> Option<Phrase> {
        let is_known = |label: &PrintedName| matches!(label, PrintedName::Known(_));
        if self.has_own_items || !self.printed.iter().flatten().all(is_known) {
            return None;
        }
        let known = |feature: usize| self.known(feature, *item.get(feature)?);
        Some(Phrase {
            shape: known(SHAPE)?,
            color: known(COLOR),
            pattern: known(PATTERN),
        })
    }

    /// An item on a card: `roter Sessel`, or with a user's names `Schwein (rot)`.
    pub fn item_in_words(&self, item: &[u8], words: &Words) -> String {
        if let Some(phrase) = self.phrase(item) {
            return phrase.bare(words);
        }
        let label = |feature: usize| self.printed_name(feature, item[feature], words).value;
        match item.len() {
            1 => label(SHAPE),
            len => format!("{} ({})", label(SHAPE), joined((1..len).map(label), ", ")),
        }
    }

    /// Everything that someone may type for a value in this language.
    pub fn spellings(&self, value: FeatureValue, words: &Words) -> Vec<String> {
        let mut spellings = vec![self.printed_name(value.feature, value.index, words).value];
        let Some(name) = self.known(value.feature, value.index) else {
            return spellings;
        };
        match value.feature {
            COLOR => spellings.extend(GENDERS.map(|gender| adjective(words, name, gender, "bare"))),
            PATTERN => spellings.push(word(words, name, ".with")),
            _ => {}
        }
        let others = words.find(&format!("barabashka-typed.{name}"), &[]);
        spellings.extend(
            others
                .iter()
                .flat_map(|list| list.split(", "))
                .map(String::from),
        );
        spellings
    }
}
