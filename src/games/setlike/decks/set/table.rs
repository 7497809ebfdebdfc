//! A spec's `[set]` table.

use serde::Deserialize;
use toml::Spanned;

use crate::{
    diagnostic::{Error, Located, Result, error, message},
    games::setlike::decks::shared::{features, own, own::Own},
    spec::{GameTable, RawText, Reader, Text, position_of_word},
};

/// Set's features, in the order of their digits in a card's number.
pub const FEATURES: [&str; 6] = ["count", "color", "shading", "shape", "border", "tilt"];
/// The values of `shading`.
pub const SHADINGS: [&str; 3] = ["solid", "striped", "open"];
/// The keys that only a deck of shapes has.
pub const KEYS_OF_SHAPES: [&str; 4] = ["features", "colors", "colours", "shapes"];
/// The features, with the easiest to see first.
const EASIEST_FIRST: [&str; 6] = ["color", "shape", "count", "shading", "border", "tilt"];

/// The table as it is written.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [set] table")]
struct Keys {
    features: Option<Spanned<toml::Value>>,
    #[serde(alias = "colours")]
    colors: Option<Spanned<Vec<RawText>>>,
    shapes: Option<Spanned<Vec<RawText>>>,
    values: Option<own::RawValues>,
    layout: Option<RawText>,
    base: Option<Spanned<toml::Value>>,
}

/// What the cards show.
#[derive(Debug)]
pub enum Shows {
    /// Shapes, as the bought game does.
    Shapes(Settings),
    /// The user's own features.
    Own(Box<Own>),
}

/// The keys for shapes, checked and with their defaults.
#[derive(Debug)]
pub struct Settings {
    /// Those in play, in the order of [`FEATURES`].
    pub features: Vec<&'static str>,
    /// The names of the three colours.
    pub colors: Vec<Text>,
    /// The names of the three shapes.
    pub shapes: Vec<Text>,
}

impl Shows {
    /// Checks the table.
    pub fn read(table: &GameTable) -> Result<Self> {
        let keys: Keys = table.keys()?;
        let reader = table.reader;
        let own = own::Keys {
            values: keys.values,
            layout: keys.layout,
            base: keys.base,
        };
        if let Some(own) = Own::read(reader, own, 3)? {
            let of_shapes = [
                keys.features.map(|key| ("features", key.span())),
                keys.colors.map(|key| ("colors", key.span())),
                keys.shapes.map(|key| ("shapes", key.span())),
            ];
            return match of_shapes.into_iter().flatten().next() {
                Some((key, span)) => {
                    Err(error!("key-beside-values", key = key).at(&reader.place(span)))
                }
                None => Ok(Self::Own(Box::new(own))),
            };
        }
        Ok(Self::Shapes(Settings {
            features: match keys.features {
                Some(features) => features_in_play(&reader.locate(features))?,
                None => FEATURES[..4].to_vec(),
            },
            colors: three_names(reader, keys.colors, ["red", "green", "purple"])?,
            shapes: three_names(reader, keys.shapes, ["diamond", "squiggle", "oval"])?,
        }))
    }
}

fn three_names(
    reader: Reader,
    list: Option<Spanned<Vec<RawText>>>,
    default: [&str; 3],
) -> Result<Vec<Text>> {
    let Some(list) = list else {
        return Ok(features::names(&default));
    };
    let list = reader.texts(list)?;
    let count = list.value.len();
    if count != 3 {
        let example = format!("{default:?}");
        let error = error!("not-three-values", count = count, example = example);
        return Err(error.at(&list.place));
    }
    Ok(list.value)
}

/// The `features` key is a list of features, or says how many.
fn features_in_play(key: &Located<toml::Value>) -> Result<Vec<&'static str>> {
    let refuse = |cause| {
        let remedy = message!("choose-set-features", features = format!("{FEATURES:?}"));
        Error::new(cause).remedy(remedy).at(&key.place)
    };
    let wanted: Vec<&str> = match &key.value {
        toml::Value::Integer(count @ 1..=6) => EASIEST_FIRST[..*count as usize].to_vec(),
        toml::Value::Array(names) if !names.is_empty() => names
            .iter()
            .map(|name| {
                let position = position_of_word(name.as_str().unwrap_or_default(), &FEATURES);
                position
                    .map(|position| FEATURES[position])
                    .map_err(|_| refuse(message!("unknown-set-feature", text = name.to_string())))
            })
            .collect::<Result<_>>()?,
        other => {
            return Err(refuse(message!(
                "not-a-choice-of-features",
                text = other.to_string()
            )));
        }
    };
    let in_order = FEATURES.into_iter();
    Ok(in_order.filter(|name| wanted.contains(name)).collect())
}
