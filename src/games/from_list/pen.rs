//! What the games from a list draw their cards with.

use kurbo::{Affine, BezPath, Point, Rect, Size};

use crate::{
    card::{Frame, Trim, assets::Assets},
    diagnostic::Result,
    language::Words,
    list::{Row, Side, drawing::Sides},
    scene::{Item, Rgb, paths},
    text::verdict_color,
};

/// The width of a panel's edge, and the radius of its corners.
pub const EDGE: f64 = 0.7;
const CORNER: f64 = 3.5;
/// Pictures are made ready in steps of this size, so that the web page can use one for several games.
const PICTURE_STEP: f64 = 22.0;
/// How much white is in the ground of a panel. It leaves no grey on a photocopy.
const PALENESS: f64 = 0.93;

/// A colour for lines and bands, and a pale one to write on.
#[derive(Clone, Copy)]
pub struct Tone {
    /// Dark enough for white letters.
    pub strong: Rgb,
    /// Nearly white.
    pub pale: Rgb,
}

/// The list's sides, the game's colours and the card's measurements.
pub struct Pen<'a> {
    /// Draws questions and answers.
    pub sides: Sides<'a>,
    /// The edge of a card.
    pub trim: Trim,
    /// What a rectangle's caption and number leave of it.
    pub area: Rect,
    /// The colours of questions.
    pub question: Tone,
    /// The colours of answers.
    pub answer: Tone,
    /// The colour of what shows why cards are right.
    pub right: Rgb,
    /// The deck's title.
    pub title: String,
    /// The deck's language.
    pub words: Words,
    /// Whether cards show their numbers.
    pub has_numbers: bool,
}

impl<'a> Pen<'a> {
    /// For these rows in these two colours. `room` gives the most that a side has of a card.
    pub(super) fn new(
        assets: &mut Assets,
        rows: &'a [Row],
        rows_on: impl Fn(u128) -> Vec<usize>,
        are_own: bool,
        colors: [u32; 2],
        room: impl Fn(Size) -> f64,
    ) -> Result<Self> {
        let (frame, spec) = (Frame::new(assets)?, assets.spec);
        let is_mono = assets.is_mono();
        let [question, answer] = colors.map(|color| Tone {
            strong: assets.or_black(Rgb::hex(color)),
            pale: Rgb::hex(color).mixed(Rgb::WHITE, if is_mono { 1.0 } else { PALENESS }),
        });
        let across = (room(frame.trim.size) / PICTURE_STEP).ceil() * PICTURE_STEP;
        Ok(Self {
            sides: Sides::new(assets, rows, rows_on, across, are_own)?,
            trim: frame.trim,
            area: frame.picture_area.rect.inset(-EDGE),
            question,
            answer,
            right: verdict_color(true, is_mono),
            title: spec.title.value.clone(),
            words: spec.words.clone(),
            has_numbers: !spec.print.no_labels,
        })
    }

    /// The colours of this side.
    pub fn tone(&self, side: Side) -> Tone {
        if side.is_answer {
            self.answer
        } else {
            self.question
        }
    }

    /// The outline of a panel that fills `rect`.
    pub fn outline(&self, rect: Rect) -> BezPath {
        paths::rounded(rect, CORNER.min(rect.size().min_side() / 4.0))
    }

    /// A pale panel with a strong edge.
    pub fn panel(&self, rect: Rect, tone: Tone) -> Item {
        Item::outlined(self.outline(rect), tone.pale, tone.strong, EDGE)
    }

    /// A band of this height along the top of the panel `rect`.
    pub fn band(&self, rect: Rect, height: f64, tone: Tone) -> Item {
        let band = rect.with_size((rect.width(), height));
        Item::clipped(
            self.outline(rect),
            vec![Item::fill(paths::rect(band), tone.strong)],
        )
    }

    /// A side, as large as fits in `rect`, in letters of at most this size.
    pub fn side(&self, side: Side, rect: Rect, largest: f64) -> Item {
        at(
            rect.center(),
            self.sides.draw(side, at_least(rect), largest),
        )
    }

    /// The same for words of our own.
    pub fn words(&self, text: &str, rect: Rect, largest: f64, color: Rgb) -> Item {
        at(
            rect.center(),
            self.sides.words(text, at_least(rect), largest, color),
        )
    }

    /// A line round `rect` that points it out.
    pub fn ring(&self, rect: Rect) -> Item {
        Item::stroke(
            self.outline(rect),
            self.right,
            0.018 * self.trim.size.max_side(),
        )
    }
}

/// The size of `rect`. On a tiny card, margins may leave less than nothing.
fn at_least(rect: Rect) -> Size {
    rect.size().max(Size::new(1.0, 1.0))
}

/// Items that are drawn round the origin, moved to `centre`.
pub fn at(centre: Point, items: Vec<Item>) -> Item {
    Item::group(Affine::translate(centre.to_vec2()), items)
}
