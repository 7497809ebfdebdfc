//! One line of text that is shaped, and can be drawn at any size.

use std::sync::Arc;

use kurbo::{Affine, Point};

use super::family::{NOTO_SANS, Weight};
use crate::scene::{Item, Rgb, Run, Symbol};

/// The height of Noto Sans's capitals, in ems.
pub const CAP_HEIGHT: f64 = 0.714;
/// The room that an emoji takes in a line, in ems. It is itself one em wide.
const EMOJI_WIDTH: f64 = 1.12;
/// Every line has room for this many ems above its baseline, and this many below.
const USUAL_REACH: [f64; 2] = [0.86, 0.24];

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

/// One line of text, from left to right, at no size yet.
#[derive(Debug, Clone, Default)]
pub struct Line {
    /// From left to right.
    pub(super) pieces: Vec<Piece>,
    /// Whether it is read from the right.
    pub(super) is_right_to_left: bool,
}

/// A stretch of a line.
#[derive(Debug, Clone)]
pub enum Piece {
    /// Glyphs of one face.
    Letters(Run),
    /// It lies in a square of side 1 round the origin.
    Emoji(Arc<Symbol>),
    /// A glyph or a rule of the formula whose room follows. It is drawn at one unit to the em.
    Mark(Box<Item>),
    /// The room of a formula: its width, and how far it reaches above and below the baseline.
    Formula(f64, [f64; 2]),
}

impl Piece {
    /// The width in ems.
    fn width(&self) -> f64 {
        match self {
            Self::Letters(run) => run.width(),
            Self::Emoji(_) => EMOJI_WIDTH,
            Self::Mark(_) => 0.0,
            Self::Formula(width, _) => *width,
        }
    }
}

impl From<Run> for Line {
    fn from(run: Run) -> Self {
        Self {
            pieces: vec![Piece::Letters(run)],
            is_right_to_left: false,
        }
    }
}

impl Line {
    /// Our own printable ASCII without shaping, for text that differs on every card.
    pub fn plain(ascii: &str, weight: Weight) -> Self {
        NOTO_SANS.face(weight).plain(ascii).into()
    }

    /// The width in ems.
    pub fn width(&self) -> f64 {
        self.pieces.iter().map(Piece::width).sum()
    }

    /// By how many ems its formulas reach past the usual room of a line: above it, and below.
    pub fn overhang(&self) -> [f64; 2] {
        [0, 1].map(|side| {
            let past = self.pieces.iter().map(|piece| match piece {
                Piece::Formula(_, reach) => reach[side] - USUAL_REACH[side],
                _ => 0.0,
            });
            past.fold(0.0, f64::max)
        })
    }

    /// `align` as the line's readers mean it: its start is on the right if they read from there.
    pub fn as_read(&self, align: Align) -> Align {
        match align {
            Align::Start if self.is_right_to_left => Align::End,
            _ => align,
        }
    }

    /// The first character that no font had a glyph for.
    pub(super) fn lacking(&self) -> Option<char> {
        let runs = self.pieces.iter().filter_map(|piece| match piece {
            Piece::Letters(run) => Some(run),
            Piece::Mark(item) => match &**item {
                Item::Text { run, .. } => Some(run),
                _ => None,
            },
            _ => None,
        });
        let mut glyphs = runs.flat_map(|run| &run.glyphs);
        Some(glyphs.find(|glyph| glyph.id == 0)?.character)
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
        self.pieces.into_iter().filter_map(move |piece| {
            let at = pen;
            pen.x += piece.width() * size;
            Some(match piece {
                Piece::Letters(run) => Item::Text {
                    run,
                    at,
                    size,
                    color,
                },
                Piece::Emoji(emoji) => {
                    let middle = at + (size * EMOJI_WIDTH / 2.0, -size * CAP_HEIGHT / 2.0);
                    emoji.place(Affine::scale(size).then_translate(middle.to_vec2()), None)
                }
                Piece::Mark(mark) => placed(*mark, at, size, color),
                Piece::Formula(..) => return None,
            })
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

/// A mark of a formula that starts at `start`, with an em of this length.
fn placed(mut mark: Item, start: Point, em: f64, color: Rgb) -> Item {
    let to_page = Affine::scale(em).then_translate(start.to_vec2());
    match &mut mark {
        Item::Text { at, size, .. } => (*at, *size) = (to_page * *at, *size * em),
        Item::Shape {
            outline, stroke, ..
        } => {
            outline.path.apply_affine(to_page);
            stroke.iter_mut().for_each(|stroke| stroke.width *= em);
        }
        _ => return Item::group(to_page, vec![mark]),
    }
    in_color(mark, color)
}

/// An item of a line in another colour. An emoji keeps its own.
pub fn in_color(mut item: Item, wanted: Rgb) -> Item {
    match &mut item {
        Item::Text { color, .. } => *color = wanted,
        Item::Shape { fill, stroke, .. } => {
            *fill = fill.and(Some(wanted.into()));
            stroke
                .iter_mut()
                .for_each(|stroke| stroke.paint = wanted.into());
        }
        _ => {}
    }
    item
}
