//! A card's face: its game's picture, with a background, a caption, a number and a copy's letter.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size};

use super::{
    Back, Frame, OBJECT_RADIUS, Painter, STAGE, Trim,
    assets::Assets,
    cut_line,
    frame::{LABEL_SIZE, SAFE},
    proof,
};
use crate::{
    diagnostic::{Result, Warning, warning},
    paint::FAINT,
    phrase::letters,
    render::press::Press,
    scene::{ANTICLOCKWISE, Item, Rgb, Symbol, paths, too_small_text},
    spec::CardShape,
    text::{Align, Line, Weight},
};

/// The size of text is checked on at most this many cards, spread through the deck.
const MOST_CHECKED_FACES: u128 = 64;

/// A deck's drawings, for one card size and palette.
pub struct Art<'a> {
    /// The spec's colours and fonts.
    pub assets: Assets<'a>,
    /// Draws the game's own part.
    pub painter: Box<dyn Painter + 'a>,
    /// The edge of the card when it is upright. A wide card is a tall one, turned.
    trim: Trim,
    /// How far below the card's centre the strip for its number ends.
    bottom: f64,
    /// Takes the upright card to the way that it is printed.
    turn: Affine,
    /// How much the game's picture is scaled to fit this size of card.
    stage_scale: f64,
    /// The background, the line to cut along and the caption, if there are any.
    ground: Option<Arc<Symbol>>,
    /// The colour behind the picture.
    background: Rgb,
    label_color: Rgb,
    /// The letter of each copy that is printed, if they have letters.
    copy_tags: Vec<Arc<Symbol>>,
    /// Whether the caption was too long to be printed whole.
    is_caption_cut: bool,
    /// How many cards the whole deck has.
    count: u128,
}

impl<'a> Art<'a> {
    /// The art of a deck of `count` cards. `painter` must have taken from `assets` all that it draws with.
    pub fn new(assets: Assets<'a>, painter: Box<dyn Painter + 'a>, count: u128) -> Result<Self> {
        let spec = assets.spec;
        let frame = Frame::new(&assets)?;
        let trim = frame.trim;
        let background = assets.optional_color(&spec.look.background)?;
        let label_color = match background {
            Some(color) if color.luma() < 0.5 => Rgb::WHITE,
            _ => assets.or_black(Rgb::hex(0x555555)),
        };
        let mut ground = Vec::new();
        if let Some(color) = background {
            ground.push(Item::fill(trim.outline(spec.print.bleed), color));
        }
        if spec.print.has_marks_on_cards() {
            let curves = match trim.shape {
                CardShape::Rectangle => cut_line::corners(trim.size, spec.print.corner_radius),
                CardShape::Circle => trim.outline(-cut_line::WIDTH / 2.0),
                // Neighbours share the line.
                CardShape::Triangle => trim.outline(0.0),
            };
            let color = background.map_or(assets.or_black(cut_line::COLOR), |_| label_color);
            let curves = Item::stroke(curves, color, cut_line::WIDTH);
            ground.push(Symbol::marks(vec![curves]).here());
        }
        let is_caption_cut = frame.caption.as_ref().is_some_and(|(it, _)| it.is_cut);
        if let Some((caption, middle)) = frame.caption {
            ground.extend(caption.centred((0.0, middle), label_color));
        }
        let room = frame.centred_room;
        let scale = if painter.fills_card() {
            1.0
        } else {
            (room.width / STAGE.width).min(room.height / STAGE.height)
        };
        Ok(Self {
            assets,
            painter,
            trim,
            bottom: frame.bottom,
            turn: if spec.print.card_size == trim.size {
                Affine::IDENTITY
            } else {
                ANTICLOCKWISE
            },
            // Two decimals keep pages short.
            stage_scale: (scale * 100.0 + 1e-9).floor() / 100.0,
            ground: (!ground.is_empty()).then(|| Symbol::new(ground)),
            background: background.unwrap_or(Rgb::WHITE),
            label_color,
            is_caption_cut,
            count,
            copy_tags: spec
                .print
                .decks()
                .filter(|_| spec.print.has_letters())
                .map(|copy| copy_tag(copy, trim, frame.bottom, label_color))
                .collect(),
        })
    }

    /// What the user should hear about the faces.
    pub fn warnings(&self) -> Vec<Warning> {
        let only = self.assets.only_cards.clone();
        if let Some(cards) = only.or_else(|| self.painter.fullest_cards()) {
            return self.warnings_of(cards.into_iter());
        }
        // The last card has the longest number.
        let count = self.count;
        // Where pictures are packed, any one card may have the smallest text.
        let step = if self.painter.fills_card() {
            1
        } else {
            count.div_ceil(MOST_CHECKED_FACES)
        };
        self.warnings_of((0..count.div_ceil(step)).map(|index| count - index * step))
    }

    /// What the user should hear about the deck's look, and about the text on these cards.
    pub fn warnings_of(&self, numbers: impl Iterator<Item = u128>) -> Vec<Warning> {
        let mut warnings = proof::warnings(&self.assets, &*self.painter, self.background);
        let spec = self.assets.spec;
        if let Some(caption) = spec.look.caption.as_ref().filter(|_| self.is_caption_cut) {
            warnings.push(warning!("caption-cut").at(&caption.place));
        }
        if let Some(caption) = spec
            .look
            .caption
            .as_ref()
            .filter(|_| self.trim.shape == CardShape::Triangle)
        {
            warnings.push(warning!("no-caption-on-triangles").at(&caption.place));
        }
        let both_sides = |number| {
            [
                self.face(number, 0),
                self.own_back(number, 0).unwrap_or_default(),
            ]
            .concat()
        };
        let faces: Vec<Item> = numbers.flat_map(both_sides).collect();
        if let Some(points) = too_small_text(&faces) {
            let warning = warning!("card-text-too-small", points = points);
            warnings.push(warning.at(&spec.print.place(&["card_size"])));
        }
        warnings
    }

    /// What the user should hear about the faces on this press.
    pub fn warnings_on(&self, press: &Press) -> Vec<Warning> {
        proof::on_press(&self.assets, press)
    }

    /// The card that the pictures are made to fill. None if they lie within [`STAGE`].
    pub fn filled_card(&self) -> Option<Trim> {
        self.painter.fills_card().then_some(self.trim)
    }

    /// A card's picture alone.
    pub fn picture(&self, number: u128) -> Vec<Item> {
        self.on_own_ground(self.painter.picture(number))
    }

    /// A picture that fills its card is coloured for the background, and so keeps it everywhere.
    fn on_own_ground(&self, mut picture: Vec<Item>) -> Vec<Item> {
        if self.painter.fills_card() && self.background != Rgb::WHITE {
            picture.insert(0, Item::fill(self.trim.outline(0.0), self.background));
        }
        picture
    }

    /// A card's picture as a checklist shows it.
    pub fn sorted_picture(&self, number: u128) -> Vec<Item> {
        self.on_own_ground(self.painter.sorted_picture(number))
    }

    /// A card's whole face. `copy` counts from 0.
    pub fn face(&self, number: u128, copy: usize) -> Vec<Item> {
        let mut picture = self.painter.picture(number);
        if self.stage_scale != 1.0 {
            picture = vec![Item::group(Affine::scale(self.stage_scale), picture)];
        }
        let frame = self.ground.as_ref().map(Symbol::here);
        self.side(frame, picture, number, copy)
    }

    /// A card's whole back, in a game where each has its own.
    pub fn own_back(&self, number: u128, copy: usize) -> Option<Vec<Item>> {
        let picture = self.painter.own_back(number)?;
        let bleed = self.assets.spec.print.bleed;
        let frame = (self.background != Rgb::WHITE)
            .then(|| Item::fill(self.trim.outline(bleed), self.background));
        Some(self.side(frame, picture, number, copy))
    }

    /// One side of a card, with its parts named.
    fn side(
        &self,
        frame: Option<Item>,
        picture: Vec<Item>,
        number: u128,
        copy: usize,
    ) -> Vec<Item> {
        let mut items = Vec::with_capacity(4);
        items.extend(frame.map(|frame| Item::named("frame", vec![frame])));
        items.push(Item::named("picture", picture));
        if !self.assets.spec.print.no_labels && !self.painter.shows_number() {
            items.push(Item::named("number", self.label(number).collect()));
        }
        self.finished(items, copy)
    }

    /// A card's number: in the left corner, or at the foot of a round card.
    fn label(&self, number: u128) -> impl Iterator<Item = Item> {
        let width = self.trim.size.width;
        let label = self.assets.fonts.number(number);
        let size = label.size_within(LABEL_SIZE, width - 2.0 * SAFE - 7.0);
        let (x, align) = if !self.trim.is_round() {
            (SAFE + 0.5 - width / 2.0, Align::Start)
        } else if self.copy_tags.is_empty() {
            (0.0, Align::Middle)
        } else {
            (-0.5, Align::End)
        };
        label.draw((x, self.bottom - 0.2), align, size, self.label_color)
    }

    /// A card to fold across its middle into a tent, which shows an object upright on both sides.
    pub fn token(&self, object: u8, copy: usize) -> Vec<Item> {
        let half = Size::new(
            self.trim.size.width - 2.0 * SAFE,
            self.trim.size.height / 2.0 - SAFE - 1.0,
        );
        let scale = half.min_side() / 2.0 / OBJECT_RADIUS;
        let lower = Affine::scale(scale).then_translate((0.0, 1.0 + half.height / 2.0).into());
        let fold = paths::dashed(
            (-half.width / 2.0, 0.0).into(),
            (half.width / 2.0, 0.0).into(),
        );
        let fold = Item::rule(fold, self.assets.or_black(FAINT), 0.2);
        let picture = vec![
            Item::group(lower, self.painter.object(object)),
            Item::group(Affine::scale(-1.0) * lower, self.painter.object(object)),
        ];
        let items = vec![
            Item::named("fold", vec![fold]),
            Item::named("picture", picture),
        ];
        self.finished(items, copy)
    }

    /// Adds the copy's letter, and turns a wide card.
    fn finished(&self, mut items: Vec<Item>, copy: usize) -> Vec<Item> {
        if let Some(tag) = self.copy_tags.get(copy) {
            items.push(Item::named("letter", vec![tag.here()]));
        }
        if self.turn == Affine::IDENTITY {
            items
        } else {
            vec![Item::group(self.turn, items)]
        }
    }

    /// Whether black would not show on the cards.
    pub fn has_dark_ground(&self) -> bool {
        self.label_color == Rgb::WHITE
    }

    /// The colour of the backs, unless the spec gives another.
    pub fn usual_back_color(&self) -> Rgb {
        self.painter.back_design().ground
    }

    /// The back of the cards. This reads the spec's picture for it.
    pub fn back(&self) -> Result<Back> {
        Back::new(&self.assets, self.painter.back_design(), self.turn)
    }
}

/// A copy's letter, which ends at `bottom`: in the right corner, or beside a round card's number.
/// A triangle has it under its middle.
fn copy_tag(copy: usize, trim: Trim, bottom: f64, color: Rgb) -> Arc<Symbol> {
    let name = Line::plain(&letters(copy), Weight::Bold);
    let width = name.width() * 2.2 + 1.4;
    let corner = match trim.shape {
        CardShape::Rectangle => Point::new(trim.size.width / 2.0 - SAFE - 0.2, bottom - 0.1),
        CardShape::Circle => Point::new(0.5 + width, bottom - 0.1),
        CardShape::Triangle => trim.middle() + (width / 2.0, 0.05 * trim.size.width + 3.3),
    };
    let tag = Rect::from_points(corner, corner - (width, 2.8));
    let mut items = vec![Item::stroke(paths::rounded(tag, 1.0), color, 0.2)];
    items.extend(name.centred(tag.center(), 2.2, width, color));
    Symbol::new(items)
}
