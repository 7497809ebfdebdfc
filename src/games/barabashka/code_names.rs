//! What codes call the true items' features. These names never change.

use super::card::{COLOR, SHAPE};
use crate::{
    diagnostic::{Located, Result, error},
    spec::Text,
};

/// The true items that a spec lists, each with a name for each feature.
pub type Items = Located<Vec<Located<Vec<Text>>>>;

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

/// The shapes of the first five in the second box. They have the same colours and patterns.
const SECOND_BOX: [&str; 5] = ["ghost", "towel", "brush", "frog", "bathtub"];

/// The box of Geistesblitz whose objects are the first five true items.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum GameBox {
    First,
    Second,
}

/// Our shades that no built-in item has.
const SPARE_COLORS: [&str; 2] = ["black", "teal"];

/// Every name of this feature that each language has words for.
pub fn all_known(feature: usize) -> impl Iterator<Item = &'static str> {
    let of_items = BUILT_IN.iter().filter_map(move |item| item.get(feature));
    let spare = SPARE_COLORS.iter().filter(move |_| feature == COLOR);
    let second_box = SECOND_BOX[1..].iter().filter(move |_| feature == SHAPE);
    of_items.chain(spare).chain(second_box).copied()
}

/// The one of those that `name` is, if it is one.
pub fn known(feature: usize, name: &str) -> Option<&'static str> {
    all_known(feature).find(|known| *known == name)
}

/// Whether the spec's items are more than the first built-in shapes in other built-in colours and patterns.
pub fn are_own(items: &Items, game_box: GameBox) -> bool {
    let width = items.value.first().map_or(0, |item| item.value.len());
    let is_ours = |item: usize, feature: usize, name: &Text| match feature {
        SHAPE => item < BUILT_IN.len() && built_in(game_box, SHAPE, item) == name.value,
        _ => known(feature, &name.value).is_some(),
    };
    let are_ours = items.value.iter().enumerate().all(|(item, names)| {
        let mut cells = names.value.iter().enumerate();
        names.value.len() == width && cells.all(|(feature, name)| is_ours(item, feature, name))
    });
    width == 0 || !are_ours
}

/// Past the ten built-in items come `shape11`, `color11`, `pattern11`; past three features, `f4v1`.
fn built_in(game_box: GameBox, feature: usize, item: usize) -> String {
    if game_box == GameBox::Second && feature == SHAPE && item < SECOND_BOX.len() {
        return SECOND_BOX[item].into();
    }
    match (
        BUILT_IN.get(item),
        ["shape", "color", "pattern"].get(feature),
    ) {
        (Some(names), Some(_)) => names[feature].into(),
        (None, Some(kind)) => format!("{kind}{}", item + 1),
        (_, None) => format!("f{}v{}", feature + 1, item + 1),
    }
}

/// Refuses own items that do not suit `n` items a card with `k` features.
pub fn check(items: &Items, n: usize, k: usize) -> Result<()> {
    let (needed, count) = (k * n + 1, items.value.len());
    if count != needed {
        let error = error!(
            "wrong-number-of-true-items",
            shown = n,
            features = k,
            needed = needed,
            count = count
        );
        return Err(error.at(&items.place));
    }
    if let Some(item) = items.value.iter().find(|item| item.value.len() != k) {
        let count = item.value.len();
        return Err(
            error!("wrong-number-of-item-values", count = count, needed = k).at(&item.place),
        );
    }
    let mut names = items.value.iter().flat_map(|item| &item.value);
    match names.find(|name| name.value.parse::<u128>().is_ok()) {
        Some(name) => Err(error!("items-name-is-a-number", name = &name.value).at(&name.place)),
        None => Ok(()),
    }
}

/// For each feature, the name of each true item's value: the spec's own, or the built-in ones.
pub fn by_feature(items: Option<&Items>, game_box: GameBox, n: usize, k: usize) -> Vec<Vec<Text>> {
    let count = k * n + 1;
    let of_feature = |feature: usize| {
        let listed = items.iter().flat_map(|items| &items.value);
        let given = listed.filter_map(|item| item.value.get(feature));
        filled(
            given.take(count).cloned().collect(),
            game_box,
            feature,
            count,
        )
    };
    (0..k).map(of_feature).collect()
}

/// `count` names of a feature. An item that has none gets its built-in one, or else the first that is free.
fn filled(mut names: Vec<Text>, game_box: GameBox, feature: usize, count: usize) -> Vec<Text> {
    for item in names.len()..count {
        let mut choices = [item]
            .into_iter()
            .chain(0..)
            .map(|it| built_in(game_box, feature, it));
        let free = choices.find(|choice| names.iter().all(|name| name.value != *choice));
        names.push(free.expect("built-in names never run out").into());
    }
    names
}
