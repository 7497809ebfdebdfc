//! The keys `values`, `layout` and `base` of `[set]` and `[quads]`.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::{Spanned, Value as Toml};

use super::{
    faces::{self, LAYERS},
    value::{Source, Value},
};
use crate::{
    diagnostic::{Located, Result, error},
    game::{Control, Setting},
    games::setlike::{
        Notation,
        algebra::own_names::{Feature, Name},
    },
    report,
    spec::{Choice, RawText, Reader, Text, choice},
};

/// The most features.
const MOST_FEATURES: usize = 6;
/// The fields that every card has already.
const TAKEN_FIELDS: [&str; 2] = ["number", "code"];
/// In a choice of cards, this ends a feature's name.
const EQUALS: char = '=';

choice!(
    /// How a card shows its values.
    Layout { Apart = "apart", Layers = "layers" }
);

/// Each feature's values as they are written, by its name.
pub type RawValues = Spanned<BTreeMap<RawText, Spanned<Vec<Spanned<Toml>>>>>;

/// The keys as they are written.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [quads] table")]
pub struct Keys {
    /// The features.
    pub values: Option<RawValues>,
    /// A word of [`Layout`].
    pub layout: Option<RawText>,
    /// A picture that is on every card.
    pub base: Option<Spanned<Toml>>,
}

/// A user's features, checked.
#[derive(Debug)]
pub struct Own {
    /// Each one's name and values, in the order in which they are written.
    pub(super) features: Vec<(Name, Vec<Value>)>,
    pub(super) layout: Layout,
    pub(super) base: Option<Value>,
}

impl Own {
    /// Whether they are the built-in layers, each once and in their order.
    pub(super) fn are_our_faces(&self) -> bool {
        let values = self.features.iter().flat_map(|(_, values)| values);
        let layers = self
            .base
            .iter()
            .chain(values)
            .map(|value| match value.source {
                Source::Face(layer) => Some(layer.name),
                _ => None,
            });
        self.layout == Layout::Layers && layers.eq(LAYERS.iter().map(|layer| Some(layer.name)))
    }

    /// The features, if the table has any. Each must have `size` values.
    pub fn read(reader: Reader, keys: Keys, size: usize) -> Result<Option<Self>> {
        let layout = reader.choice::<Layout>(keys.layout)?;
        let base = keys.base.map(|key| reader.locate(key));
        let Some(values) = keys.values else {
            let base = base.map(|it| ("base", it.place));
            return match base.or(layout.map(|it| ("layout", it.place))) {
                Some((key, place)) => Err(error!("key-needs-values", key = key).at(&place)),
                None => Ok(None),
            };
        };
        let Located { value, place } = reader.locate(values);
        let mut written = Vec::from_iter(value);
        written.sort_by_key(|(name, _)| name.span().start);
        let count = written.len();
        if !(1..=MOST_FEATURES).contains(&count) {
            let extra = written.get(MOST_FEATURES);
            let place = extra.map_or(place, |(name, _)| reader.place(name.span()));
            let error = error!("feature-count-wrong", count = count, most = MOST_FEATURES);
            return Err(error.at(&place));
        }
        let mut features: Vec<(Name, Vec<Value>)> = Vec::new();
        for (name, list) in written {
            let name = reader.text(name)?;
            require_fit_name(&name, features.iter().map(|(name, _)| &name.text))?;
            let values = read_values(reader, &name.value, list, size)?;
            let is_built_in = |it: &Value| match it.source {
                Source::Face(layer) => layer.feature == name.value,
                _ => false,
            };
            let message = values.iter().any(is_built_in);
            let message = message.then(|| faces::message(&name.value));
            features.push((
                Name {
                    text: name,
                    message,
                },
                values,
            ));
        }
        Ok(Some(Self {
            features,
            layout: layout.map_or(Layout::Apart, |it| it.value),
            base: base.as_ref().map(read_base).transpose()?.flatten(),
        }))
    }

    /// How many features there are.
    pub fn count(&self) -> usize {
        self.features.len()
    }

    /// How its cards are written.
    pub fn notation(&self) -> Notation {
        let feature = |(name, values): &(Name, Vec<Value>)| {
            let values = values.iter().map(|value| value.name.clone());
            Feature::new(name.clone(), values.collect())
        };
        Notation::Own(self.features.iter().map(feature).collect())
    }

    /// Whether two features show the same picture. Only its place then tells them apart,
    /// so a card means something else upside down.
    pub fn needs_up_mark(&self) -> bool {
        let features = self.features.iter().map(|(_, values)| values);
        let mut pictures = Vec::from_iter(features.flatten().map(|value| &value.source));
        pictures.retain(|source| source.is_picture());
        (0..pictures.len()).any(|at| pictures[..at].contains(&pictures[at]))
    }

    /// The paths of its files.
    pub fn files(&self) -> Vec<&Text> {
        let values = self.features.iter().flat_map(|(_, values)| values);
        let values = values.chain(&self.base);
        let files = values.filter(|it| matches!(it.source, Source::File(_)));
        files.map(|it| &it.written).collect()
    }
}

/// The setting for features of `size` values. The keys that it `displaces` go when it is first given.
pub fn grid(size: usize, displaces: &'static [&'static str]) -> Setting {
    let control = Control::Features {
        size,
        most: MOST_FEATURES,
        layouts: Layout::WORDS,
        displaces,
        pictures: LAYERS.iter().map(|it| (it.written(), it.svg)).collect(),
    };
    Setting::new("values", control, report::Value::Null)
}

/// Refuses a feature's name that cannot be a field of a card, beside the `earlier` ones.
fn require_fit_name<'a>(name: &Text, mut earlier: impl Iterator<Item = &'a Text>) -> Result<()> {
    let lower = name.value.to_lowercase();
    let error = if lower.is_empty() {
        error!("feature-has-no-name")
    } else if TAKEN_FIELDS.contains(&lower.as_str()) {
        error!("feature-name-taken", name = &name.value)
    } else if lower.contains(EQUALS) {
        error!("feature-name-has-sign", name = &name.value)
    } else if earlier.any(|other| other.value.to_lowercase() == lower) {
        error!("feature-repeated", name = &name.value)
    } else {
        return Ok(());
    };
    Err(error.at(&name.place))
}

/// The `size` values of one `feature`, each with a name of its own.
fn read_values(
    reader: Reader,
    feature: &str,
    list: Spanned<Vec<Spanned<Toml>>>,
    size: usize,
) -> Result<Vec<Value>> {
    let Located { value, place } = reader.locate(list);
    let count = value.len();
    if count != size {
        let error = error!(
            "value-count-wrong",
            feature = feature,
            count = count,
            size = size
        );
        return Err(error.at(&place));
    }
    let written = Vec::from_iter(value.into_iter().map(|it| reader.locate(it)));
    let values = Value::read_all(&written)?;
    for (position, value) in values.iter().enumerate() {
        let (name, earlier) = (&value.name.text, &values[..position]);
        let is_nothing = |it: &Value| it.source == Source::Nothing;
        if is_nothing(value) && earlier.iter().any(is_nothing) {
            return Err(error!("values-empty", feature = feature).at(&name.place));
        }
        if earlier.iter().any(|it| it.name.text.value == name.value) {
            let error = error!("value-repeated", feature = feature, name = &name.value);
            return Err(error.at(&name.place));
        }
    }
    Ok(values)
}

fn read_base(written: &Located<Toml>) -> Result<Option<Value>> {
    let base = Value::read(written, false)?;
    match &base.source {
        Source::Nothing => Ok(None),
        Source::Word(text) => Err(error!("base-is-no-picture", text = text).at(&written.place)),
        _ => Ok(Some(base)),
    }
}
