//! How a card's face is shared between its picture, its caption and its number.

use kurbo::{BezPath, Point, Rect, Size};

use super::assets::Assets;
use crate::{
    diagnostic::Result,
    scene::{SMALLEST_TEXT, paths},
    spec::{CardShape, Print, TRIANGLE_HEIGHT},
    text::{Paragraph, Room, Weight},
};

/// Nothing that matters comes nearer to the trim: 1/8 in, and a hair.
pub(super) const SAFE: f64 = 3.25;
/// The size of a card's number, and of a short caption.
pub(super) const LABEL_SIZE: f64 = 2.6;
/// Kept for the label below the picture, and for the caption above it.
const STRIP: f64 = 3.2;
/// A long caption may take this share of the card's height: three lines on a poker card.
const CAPTION_SHARE: f64 = 0.09;
/// The room for a round card's number and its copy's letter, side by side.
const ROUND_LABEL_WIDTH: f64 = 13.0;

/// The part of a card that a picture may fill: a rectangle, or what a circle holds of one.
#[derive(Debug, Clone, Copy)]
pub struct PictureArea {
    /// The rectangle.
    pub rect: Rect,
    /// The radius of the circle, whose centre is the card's.
    pub radius: Option<f64>,
}

/// The edge of an upright card.
#[derive(Debug, Clone, Copy)]
pub struct Trim {
    /// The rectangle round it.
    pub size: Size,
    /// What lies in that rectangle.
    pub shape: CardShape,
}

impl Trim {
    /// The edge of a card as it is printed.
    pub fn printed(print: &Print) -> Self {
        Self {
            size: print.card_size,
            shape: print.shape,
        }
    }

    /// The same as it is drawn.
    fn upright(print: &Print) -> Self {
        let mut trim = Self::printed(print);
        if !print.usual.may_be_wide {
            trim.size = Size::new(trim.size.min_side(), trim.size.max_side());
        }
        trim
    }

    /// Whether it is a circle.
    pub fn is_round(self) -> bool {
        self.shape == CardShape::Circle
    }

    /// The point that is farthest from the edge. A triangle's lies below the origin.
    pub fn middle(self) -> Point {
        match self.shape {
            CardShape::Triangle => Point::new(0.0, self.size.height / 6.0),
            _ => Point::ZERO,
        }
    }

    /// The edge as a path, moved outward by `beyond`.
    pub fn outline(self, beyond: f64) -> BezPath {
        match self.shape {
            CardShape::Rectangle => {
                paths::rect(Rect::from_center_size(Point::ZERO, self.size).inset(beyond))
            }
            CardShape::Circle => paths::circle(Point::ZERO, self.size.width / 2.0 + beyond),
            CardShape::Triangle => paths::polygon(self.corners(beyond)),
        }
    }

    /// A triangle's corners in the same way, clockwise from the top.
    pub fn corners(self, beyond: f64) -> [Point; 3] {
        let to_edge = self.size.height / 3.0 + beyond;
        let half_side = 1.5 * to_edge / TRIANGLE_HEIGHT;
        [
            (0.0, -2.0 * to_edge),
            (half_side, to_edge),
            (-half_side, to_edge),
        ]
        .map(|corner| self.middle() + corner)
    }

    /// The edge as a handout draws it, where a rectangle has round corners.
    pub fn pictured(self) -> BezPath {
        if self.shape != CardShape::Rectangle {
            return self.outline(0.0);
        }
        let area = Rect::from_center_size(Point::ZERO, self.size);
        paths::rounded(area, 0.06 * self.size.min_side())
    }
}

/// The parts of an upright card. A wide card is a tall one, turned.
pub struct Frame {
    /// Its edge.
    pub trim: Trim,
    /// All that the caption and the number leave.
    pub picture_area: PictureArea,
    /// The room for a picture that stays in the middle of the card.
    pub(super) centred_room: Size,
    /// The caption, and how far below the card's centre its middle lies.
    pub(super) caption: Option<(Paragraph, f64)>,
    /// How far below the card's centre the strip for the number ends.
    pub(super) bottom: f64,
}

impl Frame {
    /// The frame of the spec's cards.
    pub fn new(assets: &Assets) -> Result<Self> {
        let print = &assets.spec.print;
        let trim = Trim::upright(print);
        let card = trim.size;
        let safe = card - Size::new(2.0 * SAFE, 2.0 * SAFE);
        let radius = print.is_round().then_some(safe.width / 2.0);
        // How far from the centre a line of text of this width may lie.
        let reach = |width: f64| match radius {
            Some(radius) => (radius * radius - width * width / 4.0).sqrt(),
            None => card.height / 2.0 - SAFE,
        };
        let bottom = reach(ROUND_LABEL_WIDTH.min(0.6 * safe.width));
        let mut top = -safe.height / 2.0;
        let mut centred_room = card - Size::new(2.0 * SAFE, 2.0 * (SAFE + STRIP));
        let mut caption = None;
        // A triangle has no room for one.
        let has_room = trim.shape != CardShape::Triangle;
        if let Some(text) = assets.spec.look.caption.as_ref().filter(|_| has_room) {
            let width = radius.unwrap_or(safe.width);
            let room = Room {
                size: Size::new(width, CAPTION_SHARE * card.height),
                largest: LABEL_SIZE,
                smallest: SMALLEST_TEXT,
                may_cut: true,
            };
            let text = assets.paragraph(text, Weight::Regular, room)?;
            let height = STRIP + text.depth();
            let start = -reach(text.width().min(width));
            top = start + height;
            // A centred picture gives way at both ends.
            centred_room.height -= 2.0 * text.depth();
            caption = Some((text, start + height / 2.0));
        }
        let area = Rect::new(-safe.width / 2.0, top, safe.width / 2.0, bottom - STRIP);
        Ok(Self {
            trim,
            picture_area: PictureArea { rect: area, radius },
            centred_room,
            caption,
            bottom,
        })
    }
}
