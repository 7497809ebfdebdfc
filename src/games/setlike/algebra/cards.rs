//! A group's elements as cards: their numbers, values and codes.

use std::collections::BTreeMap;

use super::{Element, Group, names, own_names};
use crate::{
    diagnostic::{Result, error},
    game::{Number, Vocabulary, vocabulary::words},
    games::setlike::Rule,
    language::{Words, say},
    phrase::joined,
    report::{Record, record},
    spec::{Palette, Text},
};

/// How cards are written. In a power of a cyclic group an element's index spells its digits.
#[derive(Debug)]
pub enum Notation {
    /// A name for each digit, as in `2-red-striped-oval`.
    Features {
        /// The field of each digit.
        fields: Vec<&'static str>,
        /// The names of each digit's values.
        values: Vocabulary,
        /// The feature that stands for the colour in `mono`.
        in_mono: &'static str,
    },
    /// A user's own feature for each digit, as in `cap+round+short`.
    Own(Vec<own_names::Feature>),
    /// A letter and the digits, as in `p-0-3-4`.
    Digits {
        /// The letter.
        prefix: &'static str,
        /// The one field, which lists the digits.
        field: &'static str,
        /// Each digit is below this.
        base: usize,
        /// How many digits there are.
        len: usize,
    },
    /// `g` and the images of the points, as in `g-1-0-2`.
    Permutation,
}

/// The cards of a set-like game.
#[derive(Debug)]
pub struct Cards {
    /// The cards are its elements, in its order.
    pub group: Group,
    /// What makes a set.
    pub rule: Rule,
    /// How a card is written.
    pub notation: Notation,
}

impl Cards {
    /// The cards of the group with this name, such as `Z5^3`.
    pub fn named(group: &str, rule: Rule, notation: Notation) -> Result<Self> {
        Ok(Self {
            group: Group::generate(names::from_name(group)?)?,
            rule,
            notation,
        })
    }

    /// Under the product rule the identity is no card.
    fn first_element(&self) -> Element {
        usize::from(self.rule == Rule::Product)
    }

    /// How many cards there are.
    pub fn count(&self) -> u128 {
        (self.group.order() - self.first_element()) as u128
    }

    /// The element that a card is.
    pub fn element(&self, number: Number) -> Element {
        number as usize - 1 + self.first_element()
    }

    /// The card that an element is, if it is one.
    pub fn number(&self, element: Element) -> Option<Number> {
        Some(element.checked_sub(self.first_element())? as u128 + 1)
    }

    /// The element that does the moves of these cards in turn.
    pub fn product(&self, hand: &[Number]) -> Element {
        self.group
            .product(hand.iter().map(|&card| self.element(card)))
    }

    /// The move that leads `from` one card `to` another, when it is made after the first.
    pub fn move_between(&self, from: Number, to: Number) -> Element {
        let back = self.group.inverse(self.element(from));
        self.group.then(back, self.element(to))
    }

    /// For each place, where the move `from` one card `to` another carries what lies in it.
    pub fn destinations(&self, from: Number, to: Number) -> &[u8] {
        let group = &self.group;
        group.permutation(group.then(self.element(from), group.inverse(self.element(to))))
    }

    /// The user's own features, if the cards have any.
    pub fn own_features(&self) -> &[own_names::Feature] {
        match &self.notation {
            Notation::Own(features) => features,
            _ => &[],
        }
    }

    /// The names of those, and of their values.
    pub fn own_names(&self) -> Vec<&Text> {
        let features = self.own_features().iter();
        let names = features.flat_map(|it| it.values.iter().chain([&it.name]));
        names.map(|name| &name.text).collect()
    }

    /// The built-in features as a player sees them in this palette, if the cards have any.
    pub fn printed_features(&self, palette: Palette) -> Vec<&'static str> {
        let Notation::Features {
            fields, in_mono, ..
        } = &self.notation
        else {
            return Vec::new();
        };
        let printed = |&field: &&'static str| match (field, palette) {
            ("color", Palette::Mono) => *in_mono,
            _ => field,
        };
        fields.iter().map(printed).collect()
    }

    /// What players call each feature in this palette, in the order of a card's digits.
    pub fn feature_names(&self, palette: Palette, words: &Words) -> Vec<String> {
        let built_in = self.printed_features(palette).into_iter();
        let built_in = built_in.map(|feature| say!(words, &format!("feature.{feature}")));
        let own = self.own_features().iter().map(|it| it.name.in_print(words));
        built_in.chain(own).collect()
    }

    /// The base and the number of digits, unless cards are written as permutations.
    fn radix(&self) -> Option<(usize, usize)> {
        match &self.notation {
            Notation::Features { fields, values, .. } => {
                Some((values.features()[0].len(), fields.len()))
            }
            Notation::Own(features) => Some((features[0].values.len(), features.len())),
            Notation::Digits { base, len, .. } => Some((*base, *len)),
            Notation::Permutation => None,
        }
    }

    /// The card's feature values, digits or permutation, whichever the deck is written in.
    pub fn values(&self, number: Number) -> Vec<u8> {
        let element = self.element(number);
        match self.radix() {
            Some((base, len)) => (0..len as u32)
                .rev()
                .map(|place| (element / base.pow(place) % base) as u8)
                .collect(),
            None => self.group.permutation(element).to_vec(),
        }
    }

    /// How many features, dials, dots or places are not the same on all these cards.
    pub fn changes(&self, hand: &[Number]) -> usize {
        let values: Vec<Vec<u8>> = hand.iter().map(|&card| self.values(card)).collect();
        let varies = |&place: &usize| values.iter().any(|card| card[place] != values[0][place]);
        (0..values[0].len()).filter(varies).count()
    }

    /// The card that has these values, if there is one.
    fn with_values(&self, values: &[u8]) -> Option<Number> {
        let Some((base, len)) = self.radix() else {
            return self.number(self.group.find(values)?);
        };
        let digits = || values.iter().map(|&digit| usize::from(digit));
        if values.len() != len || digits().any(|digit| digit >= base) {
            return None;
        }
        self.number(digits().fold(0, |high, digit| high * base + digit))
    }

    /// A card's code.
    pub fn code(&self, number: Number) -> String {
        let digits = self.values(number);
        match &self.notation {
            Notation::Features { values, .. } => {
                let features = digits.into_iter().enumerate();
                let names = features.map(|(feature, digit)| values.name(feature, digit));
                joined(names, "-")
            }
            Notation::Own(features) => own_names::code(features, &digits),
            _ => format!("{}-{}", self.prefix(), joined(digits, "-")),
        }
    }

    /// What a code calls this value at this position.
    pub fn value_name(&self, position: usize, value: u8) -> String {
        match &self.notation {
            Notation::Features { values, .. } => values.name(position, value).to_owned(),
            Notation::Own(features) => {
                let name = &features[position].values[usize::from(value)];
                name.text.value.clone()
            }
            _ => value.to_string(),
        }
    }

    /// Which of a card's values a field such as `color` or `dots.2` holds.
    pub fn position_of_field(&self, field: &str) -> Option<usize> {
        match &self.notation {
            Notation::Features { fields, .. } => fields.iter().position(|known| *known == field),
            Notation::Own(features) => features.iter().position(|it| it.name.text.value == field),
            _ => field
                .split_once('.')?
                .1
                .parse::<usize>()
                .ok()?
                .checked_sub(1),
        }
    }

    fn prefix(&self) -> &'static str {
        match self.notation {
            Notation::Digits { prefix, .. } => prefix,
            _ => "g",
        }
    }

    /// The card that a code names. A shape may go by its name in `own_names`, which has them by key.
    pub fn parse_code(&self, code: &str, own_names: &BTreeMap<String, String>) -> Result<Number> {
        let digits = match &self.notation {
            Notation::Features { values, .. } => values.one_of_each(&values.read(code, own_names)?),
            Notation::Own(features) => own_names::read(features, code),
            _ => match words(code).split_first() {
                Some((prefix, digits)) if prefix == self.prefix() => digits
                    .iter()
                    .map(|digit| digit.parse::<u8>().ok())
                    .collect(),
                _ => None,
            },
        };
        let card = digits.and_then(|digits| self.with_values(&digits));
        let last = self.count();
        card.ok_or_else(|| {
            error!(
                "code-names-no-card",
                code = code,
                last = last.to_string(),
                example = self.code(last)
            )
        })
    }

    /// A card's values as fields.
    pub fn features(&self, number: Number) -> Record {
        let digits = self.values(number);
        match &self.notation {
            Notation::Features { fields, values, .. } => {
                let mut features = Record::default();
                for (feature, (&field, digit)) in fields.iter().zip(digits).enumerate() {
                    features = if field == "count" {
                        features.with(field, digit + 1)
                    } else {
                        features.with(field, values.name(feature, digit))
                    };
                }
                features
            }
            Notation::Own(features) => {
                let mut fields = Record::default();
                for (position, (feature, digit)) in features.iter().zip(digits).enumerate() {
                    let field = feature.name.text.value.clone();
                    fields = fields.with(field, self.value_name(position, digit));
                }
                fields
            }
            Notation::Digits { field, .. } => record! { *field => digits },
            Notation::Permutation => record! { "permutation" => digits },
        }
    }
}
