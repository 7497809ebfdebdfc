//! Text as positioned glyphs of fonts that we carry, so that output needs none from the machine.

use std::sync::Arc;

use kurbo::Point;

use super::{
    Item, Rgb,
    face::{BOLD, Face, REGULAR, Run},
};

/// The height of Noto Sans's capitals, in ems.
const CAP_HEIGHT: f64 = 0.714;

/// How heavy the built-in font is. A user's font has one weight.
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
    own: Option<Arc<Face>>,
    own_has_digits: bool,
}

impl Fonts {
    /// The user's font in front of ours. None when `data` is no TrueType or OpenType font.
    pub fn with_own(data: Vec<u8>) -> Option<Self> {
        let shaper = harfrust::Font::new(data.clone(), 0);
        let own = Face::new(2, data.into(), shaper)?;
        Some(Self {
            own_has_digits: ('0'..='9').all(|digit| own.has(digit)),
            own: Some(own),
        })
    }

    /// A card's number, without the cost of shaping.
    pub fn number(&self, number: u128) -> Line {
        let face = self
            .own
            .as_ref()
            .filter(|_| self.own_has_digits)
            .unwrap_or(&REGULAR);
        Line(vec![face.plain(itoa::Buffer::new().format(number))])
    }

    fn face(&self, character: char, weight: Weight) -> &Arc<Face> {
        match (&self.own, weight) {
            (Some(own), _) if own.has(character) => own,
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
            .find(|&c| !self.face(c, Weight::Regular).has(c));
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
            let characters: Vec<_> = text[span]
                .chars()
                .map(|c| (c, self.face(c, weight)))
                .collect();
            for same_face in characters.chunk_by(|a, b| a.1.id == b.1.id) {
                let part: String = same_face.iter().map(|(character, _)| character).collect();
                runs.push(same_face[0].1.shape(&part, direction));
            }
            if backwards {
                runs[first..].reverse();
            }
        }
        Line(runs)
    }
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
