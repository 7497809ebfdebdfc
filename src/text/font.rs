//! One font: its outlines, and text shaped into its glyphs.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use harfrust::{Direction, Script, ShapePlan, font::Blob};
use kurbo::{BezPath, PathEl, Point};
use rustc_hash::FxHashMap;
use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    instance::{Location, Size},
    outline::pen::PathElement,
};

use super::thicken::thickened;
use crate::scene::{Face, GLYPH_UNITS, Glyph, Run};

/// One font at one weight, ready to shape text and to give outlines.
pub struct Font {
    /// Tells the faces of one document apart.
    id: u32,
    data: Blob,
    /// Which font of the file it is. Only a collection has several.
    index: u32,
    /// Where it lies on the axes of a variable font.
    location: Location,
    /// How far each edge of a glyph is moved outward, in glyph units.
    thickening: f64,
    shaper: harfrust::Font,
    /// Glyph units per font unit.
    scale: f32,
    /// The glyph of each ASCII character, by its code.
    ascii: Vec<Glyph>,
    /// Each answer of [`Self::has`] so far. Finding one means drawing the glyph.
    known: Mutex<HashMap<char, bool>>,
    /// The plans made so far. Making one takes longer than shaping a word.
    plans: Mutex<HashMap<Writing, Arc<ShapePlan>>>,
    /// The glyphs drawn so far.
    outlines: Mutex<FxHashMap<u16, BezPath>>,
    /// The latest texts. Each is measured several times before it is set, and again after each change in the page.
    shaped: Mutex<HashMap<(String, Direction), Shaped>>,
}

/// A run's glyphs, its spelling and its width.
type Shaped = (Vec<Glyph>, Option<String>, i32);
/// How many of those a font remembers.
const MOST_SHAPED: usize = 2000;

/// What a plan for shaping depends on.
type Writing = (Direction, Option<Script>);

impl std::fmt::Debug for Font {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "Font({})", self.id)
    }
}

impl Face for Font {
    fn id(&self) -> u32 {
        self.id
    }

    fn outline(&self, glyph: u16) -> BezPath {
        let mut outlines = self.outlines.lock().unwrap_or_else(PoisonError::into_inner);
        outlines
            .entry(glyph)
            .or_insert_with(|| self.drawn(glyph))
            .clone()
    }
}

impl Font {
    fn drawn(&self, glyph: u16) -> BezPath {
        let mut drawn: Vec<PathElement> = Vec::new();
        let outline = self.font().outline_glyphs().get(GlyphId::from(glyph));
        let settings = (Size::new(GLYPH_UNITS as f32), &self.location);
        if outline.is_none_or(|outline| outline.draw(settings, &mut drawn).is_err()) {
            return BezPath::new();
        }
        let at = |x: f32, y: f32| Point::new(x.into(), y.into()).round();
        let elements = drawn.into_iter().map(|element| match element {
            PathElement::MoveTo { x, y } => PathEl::MoveTo(at(x, y)),
            PathElement::LineTo { x, y } => PathEl::LineTo(at(x, y)),
            PathElement::QuadTo { cx0, cy0, x, y } => PathEl::QuadTo(at(cx0, cy0), at(x, y)),
            PathElement::CurveTo {
                cx0,
                cy0,
                cx1,
                cy1,
                x,
                y,
            } => PathEl::CurveTo(at(cx0, cy0), at(cx1, cy1), at(x, y)),
            PathElement::Close => PathEl::ClosePath,
        });
        thickened(elements.collect(), self.thickening)
    }

    /// The font at `index` of the file, or None if there is none.
    /// A variable font is set to `weight`, on the scale where regular is 400.
    pub fn new(
        id: u32,
        data: Blob,
        index: u32,
        weight: Option<f32>,
        thickening: f64,
    ) -> Option<Arc<Self>> {
        let font = FontRef::from_index(&data, index).ok()?;
        let location = font.axes().location(weight.map(|weight| ("wght", weight)));
        let shaper = harfrust::Font::new(data.clone(), index)?.instance_builder();
        let shaper = shaper.normalized_coords(location.coords().iter().copied());
        let units = font.metrics(Size::unscaled(), &location).units_per_em;
        let scale = (units > 0).then(|| GLYPH_UNITS as f32 / f32::from(units))?;
        let charmap = font.charmap();
        let metrics = font.glyph_metrics(Size::new(GLYPH_UNITS as f32), &location);
        let glyph = |character| {
            let id = charmap.map(character).unwrap_or_default();
            Glyph {
                id: id.to_u32() as u16,
                character,
                x: 0,
                y: 0,
                advance: metrics.advance_width(id).unwrap_or(0.0).round() as i32,
            }
        };
        let ascii = ('\0'..='~').map(glyph).collect();
        Some(Arc::new(Self {
            id,
            index,
            location,
            thickening,
            shaper: shaper.build(),
            scale,
            ascii,
            data,
            known: Mutex::default(),
            plans: Mutex::default(),
            outlines: Mutex::default(),
            shaped: Mutex::default(),
        }))
    }

    fn font(&self) -> FontRef<'_> {
        FontRef::from_index(&self.data, self.index).expect("it was read when the face was made")
    }

    /// Whether the face can draw all of `letters` that shows.
    pub fn has_all(&self, letters: &str) -> bool {
        letters.chars().all(|it| is_invisible(it) || self.has(it))
    }

    /// Whether the face can draw this character.
    pub fn has(&self, character: char) -> bool {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        *known
            .entry(character)
            .or_insert_with(|| self.draws(character))
    }

    fn draws(&self, character: char) -> bool {
        let glyph = self
            .font()
            .charmap()
            .map(character)
            .filter(|glyph| glyph.to_u32() > 0);
        // A colour emoji font maps its characters, but has no outlines for them.
        let is_drawn = |glyph: GlyphId| !self.outline(glyph.to_u32() as u16).is_empty();
        glyph.is_some_and(|glyph| character.is_whitespace() || is_drawn(glyph))
    }

    fn plan(&self, writing: Writing, features: &[harfrust::Feature]) -> Arc<ShapePlan> {
        let (direction, script) = writing;
        let make = || ShapePlan::new(&self.shaper, direction, script, None, features).into();
        let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        plans.entry(writing).or_insert_with(make).clone()
    }

    /// `text` as glyphs, with the font's kerning and its script's rules.
    pub fn shape(self: &Arc<Self>, text: &str, direction: Direction) -> Run {
        // They have set the direction, and must not be copied out of a PDF.
        let key = (text.replace(is_mark_of_direction, ""), direction);
        let mut shaped = self.shaped.lock().unwrap_or_else(PoisonError::into_inner);
        if shaped.len() == MOST_SHAPED {
            shaped.clear();
        }
        let entry = shaped
            .entry(key)
            .or_insert_with_key(|(text, _)| self.shaped_anew(text, direction));
        let (glyphs, spelling, advance) = entry.clone();
        Run {
            face: self.clone(),
            glyphs,
            spelling,
            advance,
            is_script: false,
        }
    }

    fn shaped_anew(&self, text: &str, direction: Direction) -> Shaped {
        let mut buffer = harfrust::Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.set_flags(harfrust::BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.guess_segment_properties();
        // A ligature would stand for two characters, and searching would miss it.
        let features = [harfrust::Feature::new(harfrust::Tag::new(b"liga"), 0, ..)];
        let plan = self.plan((direction, buffer.script()), &features);
        let options = harfrust::ShapeOptions::new()
            .features(&features)
            .plan(Some(&plan));
        let shaper = harfrust::ShaperFont::new(&self.shaper);
        if harfrust::shape(&shaper, &mut buffer, options).is_err() {
            // One notdef box, which `Fonts::check` reports.
            return (vec![self.ascii[0]], None, self.ascii[0].advance);
        }
        let font = self.font();
        let metrics = font.glyph_metrics(Size::new(GLYPH_UNITS as f32), &self.location);
        let charmap = font.charmap();
        // A cluster's glyphs all point at its first character, so each looks for its own.
        let character_of = |info: &harfrust::GlyphInfo| {
            let mut rest = text[info.cluster as usize..].chars();
            let first = rest.clone().next().unwrap_or(' ');
            let is_own = |&c: &char| charmap.map(c).unwrap_or_default().to_u32() == info.glyph_id;
            rest.find(is_own).unwrap_or(first)
        };
        let scaled = |units: i32| (units as f32 * self.scale).round() as i32;
        let mut pen = 0;
        let placed = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        let glyphs = placed.map(|(info, position)| {
            let x = pen + scaled(position.x_offset);
            pen += scaled(position.x_advance);
            Glyph {
                id: info.glyph_id as u16,
                character: character_of(info),
                x,
                y: scaled(position.y_offset),
                advance: metrics
                    .advance_width(info.glyph_id.into())
                    .unwrap_or(0.0)
                    .round() as i32,
            }
        });
        let glyphs: Vec<Glyph> = glyphs.collect();
        let is_spelt = glyphs.iter().map(|glyph| glyph.character).eq(text.chars());
        // Readers put right-to-left glyphs in order themselves, and would reverse a spelling too.
        let needs_spelling = !is_spelt && direction == Direction::LeftToRight;
        (glyphs, needs_spelling.then(|| text.to_owned()), pen)
    }

    /// ASCII text as glyphs, one after the other. Much quicker than [`Self::shape`].
    pub fn plain(self: &Arc<Self>, ascii: &str) -> Run {
        let mut pen = 0;
        let glyphs = ascii.bytes().map(|byte| {
            let glyph = Glyph {
                x: pen,
                ..self.ascii[usize::from(byte)]
            };
            pen += glyph.advance;
            glyph
        });
        Run {
            face: self.clone(),
            glyphs: glyphs.collect(),
            spelling: None,
            advance: pen,
            is_script: false,
        }
    }
}

/// Whether a character only steers its neighbours, and so needs no glyph: a soft hyphen, a joiner,
/// a mark of direction or a variation selector.
pub fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{AD}'
            | '\u{34F}'
            | '\u{61C}'
            | '\u{180B}'..='\u{180E}'
            | '\u{200B}'..='\u{200F}'
            | '\u{202A}'..='\u{202E}'
            | '\u{2060}'..='\u{206F}'
            | '\u{FE00}'..='\u{FE0F}'
            | '\u{FEFF}'
            | '\u{E0000}'..='\u{E0FFF}'
    )
}

/// Whether a character is one of those that only say which way text runs.
pub fn is_mark_of_direction(character: char) -> bool {
    matches!(character, '\u{200E}' | '\u{200F}' | '\u{2066}'..='\u{2069}')
}
