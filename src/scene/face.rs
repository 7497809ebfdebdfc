//! Glyphs on a line, and the face that has their outlines.

use std::{fmt::Debug, sync::Arc};

use kurbo::BezPath;

/// Glyph units in an em, as in PDF.
pub const GLYPH_UNITS: f64 = 1000.0;

/// The file of Noto Sans.
pub static REGULAR_FILE: &[u8] = include_bytes!("../../fonts/NotoSans-Regular.ttf");
/// The file of Noto Sans Bold.
pub static BOLD_FILE: &[u8] = include_bytes!("../../fonts/NotoSans-Bold.ttf");

/// One font at one weight.
pub trait Face: Debug + Send + Sync {
    /// Tells the faces of one document apart.
    fn id(&self) -> u32;

    /// A glyph's outline in glyph units, with y up.
    fn outline(&self, glyph: u16) -> BezPath;
}

/// One glyph at its place in a run. Lengths are in glyph units, and `y` is up.
#[derive(Debug, Clone, Copy)]
pub struct Glyph {
    /// Its index in the face.
    pub id: u16,
    /// The character that it stands for, so that a PDF can be searched.
    pub character: char,
    /// How far it lies from the start of the run.
    pub x: i32,
    /// How far it lies above the baseline.
    pub y: i32,
    /// Its own width, before kerning.
    pub advance: i32,
}

/// Glyphs of one face on one line.
#[derive(Debug, Clone)]
pub struct Run {
    /// The face that has them.
    pub face: Arc<dyn Face>,
    /// From left to right.
    pub glyphs: Vec<Glyph>,
    /// Its text, where its glyphs do not spell that one for one, as in Devanagari and Thai.
    pub spelling: Option<String>,
    /// Its width, in glyph units.
    pub advance: i32,
    /// Whether it is a power, an index or the like, which may be smaller than any other text.
    pub is_script: bool,
}

impl Run {
    /// The width in ems.
    pub fn width(&self) -> f64 {
        f64::from(self.advance) / GLYPH_UNITS
    }
}
