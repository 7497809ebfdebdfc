//! Games whose cards have named features, as Set's and Quads' do: what is said of them.

use std::collections::BTreeSet;

use super::naming;
use crate::{
    game::{Edition, Number},
    games::setlike::{Cards, Shown},
    language::{Words, capitalised, say},
    phrase::joined,
    pictures::ShapeName,
    spec::{Choice, Spec, Text, choice},
};

/// The most values of a feature. A painter's part is `MOST_VALUES * feature + value`.
pub const MOST_VALUES: usize = 4;
/// What stands for each of Set's colours in `mono`.
const MARKS: [&str; 3] = ["cross", "moon", "lightning"];

choice!(
    /// How some cards compare in one feature. Only four can be two pairs. Each word is the message
    /// for a row of the table, and its attribute `reason` is a sentence.
    Split {
        Same = "split-same",
        Different = "split-different",
        Pairs = "split-pairs",
        TwoAlike = "split-two-alike",
        ThreeAlike = "split-three-alike",
    }
);

impl Split {
    /// The ways in which a feature passes, and those in which it fails.
    const ALLOWED: [Self; 3] = [Self::Same, Self::Different, Self::Pairs];
    const FORBIDDEN: [Self; 2] = [Self::TwoAlike, Self::ThreeAlike];

    /// How `hand` compares in the feature at this position.
    pub(super) fn of(cards: &Cards, hand: &[Number], feature: usize) -> Self {
        let mut counts = [0; MOST_VALUES];
        for &card in hand {
            counts[usize::from(cards.values(card)[feature])] += 1;
        }
        counts.sort_unstable();
        match counts {
            [.., 0, _] => Self::Same,
            [.., 1] => Self::Different,
            [.., 2, 2] => Self::Pairs,
            [.., 2] => Self::TwoAlike,
            _ => Self::ThreeAlike,
        }
    }

    /// How `hand` compares in every feature.
    fn of_each(cards: &Cards, hand: &[Number]) -> Vec<Self> {
        let features = 0..cards.values(hand[0]).len();
        Vec::from_iter(features.map(|feature| Self::of(cards, hand, feature)))
    }

    pub(super) fn is_allowed(self) -> bool {
        Self::ALLOWED.contains(&self)
    }
}

/// Built-in names for a feature's values.
pub fn names(values: &[&str]) -> Vec<Text> {
    values.iter().map(|&name| name.to_owned().into()).collect()
}

/// A card's value of each of the user's own features.
fn own_shown(cards: &Cards, number: Number, words: &Words) -> Vec<Shown> {
    let features = cards.own_features().iter().zip(cards.values(number));
    let mut shown = Vec::new();
    for (position, (feature, value)) in features.enumerate() {
        let name = feature.name.in_print(words);
        let label = feature.values[usize::from(value)].in_print(words);
        shown.push(Shown::new(position, capitalised(&name), label).at(&name, words));
    }
    shown
}

/// A card's value of each feature, as it is printed.
pub fn shown(cards: &Cards, number: Number, spec: &Spec) -> Vec<Shown> {
    if !cards.own_features().is_empty() {
        return own_shown(cards, number, &spec.words);
    }
    let features = cards.printed_features(spec.print.palette);
    let words = &spec.words;
    let names = cards.feature_names(spec.print.palette, words);
    let feature = |(position, value): (usize, u8)| {
        let feature = features[position];
        let name = cards.value_name(position, value);
        let label = match feature {
            "mark" => Some(say!(
                words,
                &format!("feature-mark.{}", MARKS[usize::from(value)])
            )),
            "pattern" => Some(naming::color(value, MOST_VALUES, spec)),
            "shape" => match ShapeName::new(&spec.look, &name.clone().into()) {
                ShapeName::BuiltIn(shape) if shape == name => None,
                other => Some(other.text(words).value),
            },
            _ => None,
        };
        let usual = match feature {
            "shape" => ShapeName::new(&spec.look, &name.into()).text(words).value,
            _ => words.find(&format!("value-{name}"), &[]).unwrap_or(name),
        };
        let stands_for_color = matches!(feature, "mark" | "pattern");
        Shown {
            position,
            heading: stands_for_color.then(|| capitalised(&names[position])),
            caption: Some(label.clone().unwrap_or(usual)),
            label,
        }
    };
    let values = cards.values(number).into_iter();
    values.enumerate().map(feature).collect()
}

/// Each feature in which the edition's cards differ, with the parts that show its values.
pub(super) fn in_play(cards: &Cards, edition: Edition) -> Vec<(String, Vec<usize>)> {
    let names = cards.feature_names(edition.spec.print.palette, edition.words);
    let mut in_play = Vec::new();
    for (index, name) in names.into_iter().enumerate() {
        let part = |card| MOST_VALUES * index + usize::from(cards.values(card)[index]);
        let parts: BTreeSet<usize> = edition.cards.iter().map(part).collect();
        if parts.len() > 1 {
            in_play.push((name, Vec::from_iter(parts)));
        }
    }
    in_play
}

/// What the rules say that a card shows, and any need to lay it `upright`.
pub fn describe(cards: &Cards, edition: Edition, upright: bool) -> String {
    let count = in_play(cards, edition).len();
    let features = say!(edition.words, "feature-count", count = count);
    let first = upright.then(|| say!(edition.words, "set-upright"));
    // The sentence on the features comes last, as the legend follows it.
    joined(first.into_iter().chain([features]), " ")
}

/// A set teaches most if it shows each way in which a feature can pass, and its first features,
/// which are the easiest to see, differ.
pub fn merit(cards: &Cards, set: &[Number]) -> usize {
    let splits = Split::of_each(cards, set);
    let ways = Split::ALLOWED;
    let shown = ways.iter().filter(|way| splits.contains(way)).count();
    let same = splits.iter().filter(|&&split| split == Split::Same).count();
    let is_even = same == splits.len() / 2;
    let leading = splits
        .iter()
        .take_while(|&&split| split == Split::Different);
    100 * shown + 10 * usize::from(is_even) + leading.count()
}

/// How each feature of a set passes, or which features of another hand fail.
pub fn compare(cards: &Cards, hand: &[Number], edition: Edition) -> String {
    let words = edition.words;
    let features = cards.feature_names(edition.spec.print.palette, words);
    let splits = Split::of_each(cards, hand);
    let told: &[Split] = if splits.iter().all(|split| split.is_allowed()) {
        &Split::ALLOWED
    } else {
        &Split::FORBIDDEN
    };
    let mut sentences = Vec::new();
    for split in told.iter().filter(|split| splits.contains(split)) {
        let with_split = (0..splits.len()).filter(|&feature| splits[feature] == *split);
        sentences.push(if cards.own_features().is_empty() {
            let names = Vec::from_iter(with_split.map(|feature| features[feature].clone()));
            let id = format!("{}.reason", split.word());
            say!(
                words,
                &id,
                count = names.len(),
                features = words.list(names)
            )
        } else {
            let named = with_split.map(|feature| with_values(cards, hand, feature, words));
            let finding = capitalised(&say!(words, split.word()));
            say!(
                words,
                "own-split",
                finding = finding,
                features = words.list(named)
            )
        });
    }
    sentences.join(" ")
}

/// One of the user's own features with its value on each card, or with the one that all have.
fn with_values(cards: &Cards, hand: &[Number], position: usize, words: &Words) -> String {
    let feature = &cards.own_features()[position];
    let is_same = Split::of(cards, hand, position) == Split::Same;
    let hand = if is_same { &hand[..1] } else { hand };
    let value = |&card: &Number| &feature.values[usize::from(cards.values(card)[position])];
    let values = joined(hand.iter().map(|card| value(card).in_print(words)), ", ");
    let name = feature.name.in_print(words);
    say!(words, "own-split.feature", name = name, values = values)
}
