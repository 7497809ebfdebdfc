//! The names of the true items' features. Frozen: they are part of every card's code.

use super::Settings;
use crate::{error::Result, spec::Text};

/// The shape, the colour and the pattern of each of the first ten true items.
pub const BUILT_IN: [[&str; 3]; 10] = [
    ["ghost", "white", "plain"],
    ["chair", "red", "striped"],
    ["book", "blue", "dotted"],
    ["bottle", "green", "checked"],
    ["mouse", "grey", "zigzag"],
    ["duck", "yellow", "starry"],
    ["umbrella", "purple", "ringed"],
    ["fish", "orange", "grid"],
    ["teapot", "pink", "hearts"],
    ["bear", "brown", "crosses"],
];

/// What people call the feature at this position.
pub fn feature_noun(feature: usize) -> &'static str {
    ["shape", "colour", "pattern"]
        .get(feature)
        .unwrap_or(&"feature value")
}

/// Past the ten built-in items come `shape11`, `color11`, `pattern11`; past three features, `f4v1`.
fn built_in(feature: usize, item: usize) -> String {
    match (
        BUILT_IN.get(item),
        ["shape", "color", "pattern"].get(feature),
    ) {
        (Some(names), Some(_)) => names[feature].into(),
        (None, Some(kind)) => format!("{kind}{}", item + 1),
        (_, None) => format!("f{}v{}", feature + 1, item + 1),
    }
}

/// For each feature, the name of each true item's value: the spec's own, or the built-in ones.
pub fn by_feature(settings: &Settings) -> Result<Vec<Vec<Text>>> {
    let n = settings.items_per_card;
    let k = settings.features;
    let count = k * n + 1;
    if let Some(items) = &settings.items {
        if items.value.len() != count {
            return Err(items.place.error(
                format!(
                    "{n} items a card with {k} features need {count} true items, not {}",
                    items.value.len()
                ),
                format!("list {count}, or change `items_per_card` or `features`"),
            ));
        }
        if let Some(item) = items.value.iter().find(|item| item.value.len() != k) {
            return Err(item.place.error(
                format!("this item has {} values, not {k}", item.value.len()),
                "give one value for each feature: shape, colour, pattern, and so on",
            ));
        }
        let mut names = items.value.iter().flat_map(|item| &item.value);
        if let Some(name) = names.find(|name| name.value.parse::<u128>().is_ok()) {
            return Err(name.place.error(
                format!("`{}` could be taken for a card's number", name.value),
                "put a letter in the name",
            ));
        }
    }
    let name = |feature: usize, item: usize| match &settings.items {
        Some(items) => items.value[item].value[feature].clone(),
        None => built_in(feature, item).into(),
    };
    Ok((0..k)
        .map(|feature| (0..count).map(|item| name(feature, item)).collect())
        .collect())
}
