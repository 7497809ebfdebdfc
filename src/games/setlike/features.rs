//! Wording for games whose cards have named features, as Set's and Quads' do.

use super::GroupCards;
use crate::{game::Number, report::joined, spec::Text};

/// Built-in names for a feature's values.
pub fn names(values: &[&str]) -> Vec<Text> {
    values.iter().map(|&name| name.to_owned().into()).collect()
}

/// What the rules say that a card shows.
pub fn describe(features: &[&str]) -> String {
    let spoken = features.iter().map(|feature| spoken(feature));
    format!("Their features are: {}.", joined(spoken, ", "))
}

/// How the cards of `hand` compare in each feature, as a sentence.
pub fn compare(cards: &GroupCards, features: &[&str], hand: &[Number]) -> String {
    let phrases = features.iter().enumerate().map(|(index, feature)| {
        let mut values: Vec<_> = hand.iter().map(|&card| cards.values(card)[index]).collect();
        values.sort_unstable();
        let mut counts: Vec<_> = values.chunk_by(|a, b| a == b).map(<[u8]>::len).collect();
        counts.sort_unstable();
        let split = match counts[..] {
            [_] => "all the same",
            [.., 1] => "all different",
            [2, 2] => "two and two",
            [.., 2] => "only two alike",
            _ => "only three alike",
        };
        format!("{} {split}", spoken(feature))
    });
    let sentence = joined(phrases, "; ");
    format!("{}{}.", sentence[..1].to_uppercase(), &sentence[1..])
}

/// A feature's field as players say it.
fn spoken(feature: &str) -> &str {
    match feature {
        "count" => "number",
        "color" => "colour",
        other => other,
    }
}
