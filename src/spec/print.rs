//! Print options. Spec keys, flags and the library all set them through [`Print::set`].

use kurbo::{Affine, Size, Vec2};

use super::length::{self, CARDS, PAPERS};
use crate::{
    error::{Error, Place, Result},
    report::{grouped, suggest},
};

/// An enum whose values users name by a word.
macro_rules! choice {
    ($(#[$meta:meta])* $name:ident { $($variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum $name { $($variant),+ }

        impl $crate::spec::Choice for $name {
            const ALL: &[(&str, Self)] = &[$(($word, Self::$variant)),+];
        }
    };
}
pub(crate) use choice;

pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &[(&str, Self)];

    fn words() -> impl Iterator<Item = &'static str> {
        Self::ALL.iter().map(|(word, _)| *word)
    }

    fn word(self) -> &'static str {
        let found = Self::ALL.iter().find(|(_, value)| *value == self);
        found.expect("ALL lists every value").0
    }

    fn parse(text: &str) -> Result<Self> {
        let typed = text.trim().to_lowercase().replace("colour", "color");
        let typed = typed.replace(['_', ' '], "-");
        match Self::ALL.iter().find(|(word, _)| *word == typed) {
            Some((_, value)) => Ok(*value),
            None => Err(Error::input(
                format!("`{text}` is not a known value"),
                suggest(text, Self::words()),
            )),
        }
    }
}

choice!(Format { Pdf = "pdf", Svg = "svg", Png = "png" });
choice!(Marks { Cross = "cross", Edge = "edge", Lines = "lines", None = "none" });
choice!(Backs { None = "none", LongEdge = "long-edge", ShortEdge = "short-edge", Fold = "fold" });
choice!(Side { Both = "both", Front = "front", Back = "back" });
choice!(Palette { Classic = "classic", Colorblind = "colorblind", Mono = "mono" });

/// How far a back runs past its card and its bleed, in millimetres.
pub const BACK_OVERRUN: f64 = 3.0;

impl Backs {
    /// The edge that a two-sided sheet is turned over.
    pub fn edge(self) -> &'static str {
        if self == Self::ShortEdge {
            "short"
        } else {
            "long"
        }
    }

    pub fn is_duplex(self) -> bool {
        matches!(self, Self::LongEdge | Self::ShortEdge)
    }
}

pub const KEYS: [&str; 20] = [
    "format",
    "per_card",
    "dpi",
    "paper",
    "card_size",
    "margin",
    "bleed",
    "marks",
    "backs",
    "side",
    "reverse",
    "back_offset_x",
    "back_offset_y",
    "scale_x",
    "scale_y",
    "copies",
    "palette",
    "no_labels",
    "tokens",
    "sheets_per_file",
];

/// Lengths are in millimetres, and every value is within its limits.
#[derive(Debug, Clone)]
pub struct Print {
    pub format: Format,
    pub per_card: bool,
    pub dpi: u32,
    pub paper: Size,
    pub card: Size,
    pub margin: f64,
    pub bleed: f64,
    pub marks: Marks,
    pub backs: Backs,
    pub side: Side,
    pub reverse: bool,
    pub back_offset: Vec2,
    pub scale: Vec2,
    pub copies: u32,
    pub palette: Palette,
    pub labels: bool,
    pub tokens: bool,
    pub sheets_per_file: u32,
    places: Vec<(&'static str, Place)>,
}

impl Default for Print {
    fn default() -> Self {
        Self {
            format: Format::Pdf,
            per_card: false,
            dpi: 300,
            paper: PAPERS[0].1,
            card: CARDS[0].1,
            margin: 5.0,
            bleed: 0.0,
            marks: Marks::Cross,
            backs: Backs::None,
            side: Side::Both,
            reverse: false,
            back_offset: Vec2::ZERO,
            scale: Vec2::new(1.0, 1.0),
            copies: 1,
            palette: Palette::Classic,
            labels: true,
            tokens: false,
            sheets_per_file: 1000,
            places: Vec::new(),
        }
    }
}

impl Print {
    pub fn set(&mut self, key: &str, text: &str, place: Place) -> Result<()> {
        let Some(key) = KEYS.into_iter().find(|known| *known == key) else {
            return Err(place.error(format!("unknown key `{key}`"), suggest(key, KEYS)));
        };
        self.assign(key, text).map_err(|error| error.at(&place))?;
        self.places.push((key, place));
        Ok(())
    }

    fn assign(&mut self, key: &str, text: &str) -> Result<()> {
        const OFFSET: (f64, f64) = (-20.0, 20.0);
        match key {
            "format" => self.format = Format::parse(text)?,
            "per_card" => self.per_card = switch(text)?,
            "dpi" => self.dpi = whole(text, 10, 2400)?,
            "paper" => self.paper = length::size(text, &PAPERS, (20.0, 2000.0))?,
            "card_size" => self.card = length::size(text, &CARDS, (20.0, 1000.0))?,
            "margin" => self.margin = length::length(text, (0.0, 500.0))?,
            "bleed" => self.bleed = length::length(text, (0.0, 25.0))?,
            "marks" => self.marks = Marks::parse(text)?,
            "backs" => self.backs = Backs::parse(text)?,
            "side" => self.side = Side::parse(text)?,
            "reverse" => self.reverse = switch(text)?,
            "back_offset_x" => self.back_offset.x = length::length(text, OFFSET)?,
            "back_offset_y" => self.back_offset.y = length::length(text, OFFSET)?,
            "scale_x" => self.scale.x = scale(text)?,
            "scale_y" => self.scale.y = scale(text)?,
            "copies" => self.copies = whole(text, 1, 1000)?,
            "palette" => self.palette = Palette::parse(text)?,
            "no_labels" => self.labels = !switch(text)?,
            "tokens" => self.tokens = switch(text)?,
            "sheets_per_file" => self.sheets_per_file = whole(text, 1, 100_000)?,
            _ => unreachable!("`{key}` is in KEYS but has no field"),
        }
        Ok(())
    }

    /// Undoes the printer's drift, and its scale about the middle of the paper.
    /// `offset` was measured on paper, after the printer had its way with the scale.
    pub fn correction(&self, offset: Vec2) -> Affine {
        let middle = self.paper.to_vec2() / 2.0;
        Affine::translate(offset - middle)
            .then_scale_non_uniform(self.scale.x, self.scale.y)
            .then_translate(middle)
    }

    /// Where the first of these keys that anyone set got its value.
    pub fn place(&self, keys: &[&str]) -> Place {
        keys.iter()
            .find_map(|key| self.places.iter().rfind(|(set, _)| set == key))
            .map_or(Place::Nowhere, |(_, place)| place.clone())
    }
}

fn switch(text: &str) -> Result<bool> {
    text.parse().map_err(|_| {
        Error::input(
            format!("`{text}` is neither true nor false"),
            "write true or false",
        )
    })
}

pub fn whole(text: &str, least: u32, most: u32) -> Result<u32> {
    let value = text.trim().parse().ok();
    value.filter(|n| (least..=most).contains(n)).ok_or_else(|| {
        Error::input(
            format!("`{text}` is not a whole number within the limits"),
            format!(
                "use a whole number from {least} to {}",
                grouped(most.into())
            ),
        )
    })
}

/// `101.5%` or `1.015`. The limits keep the two readings of a bare number apart.
fn scale(text: &str) -> Result<f64> {
    let percent = text.trim().strip_suffix('%');
    match length::number(percent.unwrap_or(text)) {
        Some(value) if (90.0..=110.0).contains(&value) => Ok(value / 100.0),
        Some(value) if percent.is_none() && (0.9..=1.1).contains(&value) => Ok(value),
        _ => Err(Error::input(
            format!("`{text}` is not a scale within the limits"),
            "use a percentage from 90% to 110%; `deckpress calibrate` measures it",
        )),
    }
}
