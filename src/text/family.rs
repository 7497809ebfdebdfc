//! A regular font and a bold one: ours, or those in a file.

use std::sync::{Arc, LazyLock};

use harfrust::font::Blob;
use skrifa::{
    FontRef, MetadataProvider, Tag,
    attribute::{Stretch, Style},
};

use super::font::Font;
use crate::scene::{BOLD_FILE, REGULAR_FILE};

/// A collection's fonts beyond this many are not looked at.
const MOST_FONTS: u32 = 256;
/// A font of this weight or more counts as bold.
const LEAST_BOLD: f32 = 550.0;
/// Thickening by this many glyph units makes a regular font about bold, and leaves Chinese open.
const TO_BOLD: f64 = 15.0;

/// Where the ids of each kind of face start. Ours come first.
pub mod first_id {
    /// The spec's fonts.
    pub const OWN: u32 = 4;
    /// Those of mathematics.
    pub const MATH: u32 = 50;
    /// The system's, or the browser's.
    pub const SPARE: u32 = 100;
}

/// The family that we carry.
pub static NOTO_SANS: LazyLock<Family> = LazyLock::new(|| Family {
    regular: ours(0, REGULAR_FILE, 0.0),
    bold: ours(1, BOLD_FILE, 0.0),
});

/// The signs that it lacks, from Noto Sans Math. In bold, its minus is as thick as Noto Sans's plus.
pub static SIGNS: LazyLock<Family> = LazyLock::new(|| {
    let file = include_bytes!("../../fonts/Signs.ttf");
    Family {
        regular: ours(2, file, 0.0),
        bold: ours(3, file, 18.0),
    }
});

/// A font that we carry.
pub fn ours(id: u32, file: &'static [u8], thickening: f64) -> Arc<Font> {
    Font::new(id, file.into(), 0, None, thickening).expect("it is valid")
}

/// How heavy a font is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Weight {
    /// For running text.
    Regular,
    /// For titles and headings.
    Bold,
}

impl Weight {
    /// On the scale of fonts.
    pub fn number(self) -> f32 {
        match self {
            Self::Regular => 400.0,
            Self::Bold => 700.0,
        }
    }
}

/// The two weights of a font.
#[derive(Debug, Clone)]
pub struct Family {
    regular: Arc<Font>,
    bold: Arc<Font>,
}

impl Family {
    /// The faces `id` and `id + 1`. None when `data` is no TrueType or OpenType font, nor a collection.
    /// If it `may_thicken`, a file with no bold font is given one.
    pub fn new(id: u32, data: &Blob, may_thicken: bool) -> Option<Self> {
        let face = |weight: Weight| {
            let id = id + weight as u32;
            file_font(id, data, nearest(data, weight)?, weight, may_thicken)
        };
        Some(Self {
            regular: face(Weight::Regular)?,
            bold: face(Weight::Bold)?,
        })
    }

    /// The face of this weight.
    pub fn face(&self, weight: Weight) -> &Arc<Font> {
        match weight {
            Weight::Regular => &self.regular,
            Weight::Bold => &self.bold,
        }
    }
}

/// The font at `index` of a file, as near to `weight` as it goes.
pub fn file_font(
    id: u32,
    data: &Blob,
    index: u32,
    weight: Weight,
    may_thicken: bool,
) -> Option<Arc<Font>> {
    let is_too_light = weight == Weight::Bold
        && reached(&FontRef::from_index(data, index).ok()?, weight) < LEAST_BOLD;
    let thickening = if is_too_light && may_thicken {
        TO_BOLD
    } else {
        0.0
    };
    Font::new(id, data.clone(), index, Some(weight.number()), thickening)
}

/// The weight that a file really has, when it is asked for `weight`.
pub fn real_weight(data: &[u8], weight: Weight) -> Option<Weight> {
    let font = FontRef::from_index(data, nearest(data, weight)?).ok()?;
    let is_bold = reached(&font, weight) >= LEAST_BOLD;
    Some(if is_bold {
        Weight::Bold
    } else {
        Weight::Regular
    })
}

/// The nearest that a font comes to `weight`.
fn reached(font: &FontRef, weight: Weight) -> f32 {
    match font.axes().get_by_tag(Tag::new(b"wght")) {
        Some(axis) => weight.number().max(axis.min_value()).min(axis.max_value()),
        None => font.attributes().weight.value(),
    }
}

/// The index of the file's font that is upright, of normal width, and nearest to `weight`.
/// Of equals the first wins.
fn nearest(data: &[u8], weight: Weight) -> Option<u32> {
    let fonts =
        (0..MOST_FONTS).map_while(|index| Some((index, FontRef::from_index(data, index).ok()?)));
    let best = fonts.min_by_key(|(_, font)| {
        let attributes = font.attributes();
        (
            attributes.style != Style::Normal,
            attributes.stretch != Stretch::NORMAL,
            (reached(font, weight) - weight.number()).abs() as u32,
        )
    });
    best.map(|(index, _)| index)
}
