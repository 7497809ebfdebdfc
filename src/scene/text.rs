//! Text as positioned glyphs of fonts that we carry, so that output needs none from the machine.

use std::sync::Arc;

use harfrust::Script;
use kurbo::Point;

use super::{
    Item, Rgb,
    face::{BOLD, Face, REGULAR, Run},
    own_font::OwnFont,
};

/// The height of Noto Sans's capitals, in ems.
const CAP_HEIGHT: f64 = 0.714;

/// How heavy a font is.
#[derive(Debug, Clone, Copy)]
pub enum Weight {
    /// For running text.
    Regular,
    /// For titles and headings.
    Bold,
}

/// Which part of a line lies at the point that it is drawn at.
#[derive(Debug, Clone, Copy)]
pub enum Align {
    /// Its left end.
    Start,
    /// Its middle.
    Middle,
    /// Its right end.
    End,
}

impl Align {
    /// How far along the line that part is, from 0 to 1.
    pub fn share(self) -> f64 {
        match self {
            Self::Start => 0.0,
            Self::Middle => 0.5,
            Self::End => 1.0,
        }
    }
}

/// The spec's font, if it names one, with Noto Sans behind it.
#[derive(Debug, Clone, Default)]
pub struct Fonts {
    own: Option<OwnFont>,
    own_has_digits: bool,
}

impl Fonts {
    /// The user's font in front of ours. None when `data` is no TrueType or OpenType font.
    pub fn with_own(data: Vec<u8>) -> Option<Self> {
        let own = OwnFont::new(data)?;
        Some(Self {
            own_has_digits: ('0'..='9').all(|digit| own.face(Weight::Regular).has(digit)),
            own: Some(own),
        })
    }

    /// A card's number, without the cost of shaping.
    pub fn number(&self, number: u128) -> Line {
        let own = self.own.as_ref().filter(|_| self.own_has_digits);
        let face = own.map_or(&*REGULAR, |own| own.face(Weight::Regular));
        Line(vec![face.plain(itoa::Buffer::new().format(number))])
    }

    fn face(&self, character: char, weight: Weight) -> &Arc<Face> {
        match (&self.own, weight) {
            (Some(own), _) if own.face(weight).has(character) => own.face(weight),
            (_, Weight::Regular) => &REGULAR,
            (_, Weight::Bold) => &BOLD,
        }
    }

    /// The first character of `text` that no font can draw.
    pub fn missing(&self, text: &str) -> Option<char> {
        if self.own.is_none() && text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            return None;
        }
        let lacking = text
            .chars()
            .find(|&c| !is_invisible(c) && !self.face(c, Weight::Regular).has(c));
        lacking.or_else(|| {
            let line = self.line(text, Weight::Regular);
            let mut glyphs = line.0.iter().flat_map(|run| &run.glyphs);
            glyphs
                .find(|glyph| glyph.id == 0)
                .map(|glyph| glyph.character)
        })
    }

    /// `text` shaped as one line. Right-to-left parts are put in their order.
    pub fn line(&self, text: &str, weight: Weight) -> Line {
        let mut runs = Vec::new();
        if text.is_empty() {
            return Line(runs);
        }
        let bidi = unicode_bidi::ParagraphBidiInfo::new(text, None);
        let (levels, spans) = bidi.visual_runs(0..text.len());
        for span in spans {
            let first = runs.len();
            let backwards = levels[span.start].is_rtl();
            let direction = if backwards {
                harfrust::Direction::RightToLeft
            } else {
                harfrust::Direction::LeftToRight
            };
            for part in self.parts(&text[span], weight) {
                runs.push(part.face.shape(&part.text, direction));
            }
            if backwards {
                runs[first..].reverse();
            }
        }
        Line(runs)
    }

    /// `text`, cut wherever its face or its script changes. Each script has its own rules of shaping.
    fn parts(&self, text: &str, weight: Weight) -> Vec<Part<'_>> {
        let mut parts: Vec<Part> = Vec::new();
        for character in text.chars() {
            let face = self.face(character, weight);
            let script = harfrust::unicode::script(character.into());
            let is_shared = matches!(script, Script::COMMON | Script::INHERITED | Script::UNKNOWN);
            let script = (!is_shared).then_some(script);
            let goes_on = |part: &Part| {
                let is_same_script =
                    script.is_none() || part.script.is_none_or(|s| Some(s) == script);
                is_invisible(character) || (part.face.id == face.id && is_same_script)
            };
            match parts.last_mut() {
                Some(part) if goes_on(part) => {
                    part.text.push(character);
                    part.script = part.script.or(script);
                }
                _ => parts.push(Part {
                    face,
                    script,
                    text: character.into(),
                }),
            }
        }
        parts
    }
}

/// Text that is shaped in one go.
struct Part<'a> {
    face: &'a Arc<Face>,
    /// None while it has only characters that all scripts share, such as spaces and digits.
    script: Option<Script>,
    text: String,
}

/// Whether a character only steers its neighbours, and so needs no glyph: a soft hyphen, a joiner,
/// a mark of direction or a variation selector.
fn is_invisible(character: char) -> bool {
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

/// One line of text, from left to right, at no size yet.
#[derive(Debug, Clone)]
pub struct Line(Vec<Run>);

impl Line {
    /// Our own printable ASCII without shaping, for text that differs on every card.
    pub fn plain(ascii: &str, weight: Weight) -> Self {
        Self(vec![match weight {
            Weight::Regular => REGULAR.plain(ascii),
            Weight::Bold => BOLD.plain(ascii),
        }])
    }

    /// The width in ems.
    pub fn width(&self) -> f64 {
        self.0.iter().map(Run::width).sum()
    }

    /// `size`, or less if the line would be wider than `room`.
    pub fn size_within(&self, size: f64, room: f64) -> f64 {
        size.min(room / self.width())
    }

    /// The line as items, `size` to the em. `at` is on the baseline.
    pub fn draw(
        self,
        at: impl Into<Point>,
        align: Align,
        size: f64,
        color: Rgb,
    ) -> impl Iterator<Item = Item> {
        let mut pen: Point = at.into();
        pen.x -= self.width() * size * align.share();
        self.0.into_iter().map(move |run| {
            let at = pen;
            pen.x += run.width() * size;
            Item::Text {
                run,
                at,
                size,
                color,
            }
        })
    }

    /// The line with the middle of its capitals at `centre`, shrunk if it is wider than `room`.
    pub fn centred(
        self,
        centre: impl Into<Point>,
        size: f64,
        room: f64,
        color: Rgb,
    ) -> impl Iterator<Item = Item> {
        let centre: Point = centre.into();
        let size = self.size_within(size, room);
        self.draw(
            (centre.x, centre.y + size * CAP_HEIGHT / 2.0),
            Align::Middle,
            size,
            color,
        )
    }
}
