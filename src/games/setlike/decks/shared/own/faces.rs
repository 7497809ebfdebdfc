//! The built-in layers of the deck `faces`. A spec writes one as `face:crown`.

use crate::diagnostic::{Result, error, suggest};

/// What a layer's name follows in a spec.
const PREFIX: &str = "face:";

/// One built-in layer.
#[derive(Debug, PartialEq)]
pub struct Layer {
    /// What codes call it. In print it is the message `face-NAME`.
    pub name: &'static str,
    /// The feature that it is a value of, which has such a message too.
    pub feature: &'static str,
    /// Its file.
    pub svg: &'static str,
}

macro_rules! layers {
    ($($feature:literal: $($name:literal),+;)+) => {
        &[$($(Layer {
            name: $name,
            feature: $feature,
            svg: include_str!(concat!("faces/", $name, ".svg")),
        }),+),+]
    };
}

/// Every layer.
pub static LAYERS: &[Layer] = layers! {
    "bear": "bear";
    "hat": "crown", "top-hat", "party-hat";
    "glasses": "round", "stars", "dark";
    "mouth": "smile", "laugh", "moustache";
    "neck": "bow-tie", "scarf", "beads";
};

impl Layer {
    /// The layer that `text` stands for. It is an error if it only looks like one.
    pub fn meant(text: &str) -> Result<Option<&'static Self>> {
        let name = text.strip_prefix(PREFIX);
        let Some(name) = name.filter(|name| !name.starts_with(' ')) else {
            return Ok(None);
        };
        let layer = LAYERS.iter().find(|layer| layer.name == name);
        layer.map(Some).ok_or_else(|| {
            let names = LAYERS.iter().map(|layer| layer.name);
            error!("unknown-layer", text = text).remedy(suggest(name, names))
        })
    }

    /// It as a spec writes it.
    pub fn written(&self) -> String {
        format!("{PREFIX}{}", self.name)
    }
}

/// The message for a built-in layer or feature.
pub fn message(name: &str) -> String {
    format!("face-{name}")
}
