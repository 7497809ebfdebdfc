//! A card's face: its game's picture, with a background, a caption, a number and a copy's letter.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size};

use super::{Back, OBJECT_RADIUS, Painter, STAGE, proof};
use crate::{
    assets::{Assets, FAINT},
    error::Result,
    report::letters,
    scene::{Align, Item, Line, Rgb, Room, SMALLEST_TEXT, Symbol, Weight, paths, too_small_text},
};

/// Nothing that matters comes nearer to the trim: 1/8 in, and a hair.
pub(super) const SAFE: f64 = 3.25;
/// Kept for the label below the picture, and for the caption above it.
const STRIP: f64 = 3.2;
const LABEL_SIZE: f64 = 2.6;
/// A long caption may take this share of the card's height: three lines on a poker card.
const CAPTION_SHARE: f64 = 0.09;
/// The size of text is checked on at most this many cards, spread through the deck.
const MOST_CHECKED_FACES: u128 = 64;

/// A deck's drawings, for one card size and palette.
pub struct Art<'a> {
    /// The spec's colours and fonts.
    pub assets: Assets<'a>,
    /// Draws the game's own part.
    painter: Box<dyn Painter + 'a>,
    /// The size of the card when it is upright. A wide card is a tall one, turned.
    card: Size,
    /// Takes the upright card to the way that it is printed.
    turn: Affine,
    /// How much the game's picture is scaled to fit this size of card.
    stage_scale: f64,
    /// The background and the caption, if there are any.
    ground: Option<Arc<Symbol>>,
    /// The colour behind the picture.
    background: Rgb,
    label_color: Rgb,
    /// Each copy's letter. None when there is only one copy.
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
        assets.require_all_used()?;
        let trim = spec.print.card_size;
        let card = Size::new(trim.min_side(), trim.max_side());
        let mut room = card - Size::new(2.0 * SAFE, 2.0 * (SAFE + STRIP));
        let background = assets.optional_color(&spec.look.background)?;
        let label_color = match background {
            Some(color) if color.luma() < 0.5 => Rgb::WHITE,
            _ => assets.or_black(Rgb::hex(0x555555)),
        };
        let mut ground = Vec::new();
        if let Some(color) = background {
            let bled = Rect::from_center_size(Point::ZERO, card).inset(spec.print.bleed);
            ground.push(Item::fill(paths::rect(bled), color));
        }
        let mut is_caption_cut = false;
        if let Some(caption) = &spec.look.caption {
            let caption_room = Room {
                size: Size::new(room.width, CAPTION_SHARE * card.height),
                largest: LABEL_SIZE,
                smallest: SMALLEST_TEXT,
                may_cut: true,
            };
            let caption = assets.paragraph(caption, Weight::Regular, caption_room)?;
            is_caption_cut = caption.is_cut;
            // The picture stays in the middle, so it gives way at both ends.
            room.height -= 2.0 * caption.depth();
            let middle = SAFE + (STRIP + caption.depth() - card.height) / 2.0;
            ground.extend(caption.centred((0.0, middle), label_color));
        }
        let scale = (room.width / STAGE.width).min(room.height / STAGE.height);
        Ok(Self {
            assets,
            painter,
            card,
            turn: if trim == card {
                Affine::IDENTITY
            } else {
                Affine::new([0.0, -1.0, 1.0, 0.0, 0.0, 0.0])
            },
            // Two decimals keep pages short.
            stage_scale: (scale * 100.0 + 1e-9).floor() / 100.0,
            ground: (!ground.is_empty()).then(|| Symbol::new(ground)),
            background: background.unwrap_or(Rgb::WHITE),
            label_color,
            is_caption_cut,
            count,
            copy_tags: match spec.print.copies as usize {
                1 => Vec::new(),
                copies => (0..copies)
                    .map(|copy| copy_tag(copy, card, label_color))
                    .collect(),
            },
        })
    }

    /// What the user should hear about the faces.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = proof::warnings(&self.assets, &*self.painter, self.background);
        if self.is_caption_cut {
            warnings.push(
                "the caption is too long for this card, and loses its end; shorten it, or use a larger card"
                    .into(),
            );
        }
        // The last card has the longest number.
        let count = self.count;
        let step = count.div_ceil(MOST_CHECKED_FACES);
        let numbers = (0..count.div_ceil(step)).map(|index| count - index * step);
        let faces: Vec<Item> = numbers.flat_map(|number| self.face(number, 0)).collect();
        if let Some(points) = too_small_text(&faces) {
            warnings.push(format!(
                "some text on the cards is only {points} pt, and under 6 pt is hard to read; use a larger card, or shorter names"
            ));
        }
        warnings
    }

    /// A card's picture alone, within [`STAGE`].
    pub fn picture(&self, number: u128) -> Vec<Item> {
        self.painter.picture(number)
    }

    /// A card's picture as the drill shows it.
    pub fn drill_picture(&self, number: u128) -> Vec<Item> {
        self.painter.drill_picture(number)
    }

    /// A card's picture as a checklist shows it.
    pub fn sorted_picture(&self, number: u128) -> Vec<Item> {
        self.painter.sorted_picture(number)
    }

    /// A part that finds a card on a checklist, within [`OBJECT_RADIUS`].
    pub fn part(&self, part: usize) -> Vec<Item> {
        self.painter.part(part)
    }

    /// Captioned pictures that show why `hand` is a set or is none, within [`OBJECT_RADIUS`].
    pub fn workings(&self, hand: &[u128]) -> Vec<(Vec<Item>, String)> {
        self.painter.workings(hand)
    }

    /// One of the objects on the table, within [`OBJECT_RADIUS`].
    pub fn object(&self, object: u8) -> Vec<Item> {
        self.painter.object(object)
    }

    /// A card's whole face. `copy` counts from 0.
    pub fn face(&self, number: u128, copy: usize) -> Vec<Item> {
        let mut items = self.painter.picture(number);
        if self.stage_scale != 1.0 {
            items = vec![Item::group(Affine::scale(self.stage_scale), items)];
        }
        if let Some(ground) = &self.ground {
            items.insert(0, ground.here());
        }
        if !self.assets.spec.print.no_labels {
            let label = self.assets.fonts.number(number);
            let size = label.size_within(LABEL_SIZE, self.card.width - 2.0 * SAFE - 7.0);
            let start = (
                SAFE + 0.5 - self.card.width / 2.0,
                self.card.height / 2.0 - SAFE - 0.2,
            );
            items.extend(label.draw(start, Align::Start, size, self.label_color));
        }
        self.finished(items, copy)
    }

    /// A card to fold across its middle into a tent, which shows an object upright on both sides.
    pub fn token(&self, object: u8, copy: usize) -> Vec<Item> {
        let half = Size::new(
            self.card.width - 2.0 * SAFE,
            self.card.height / 2.0 - SAFE - 1.0,
        );
        let scale = half.min_side() / 2.0 / OBJECT_RADIUS;
        let lower = Affine::scale(scale).then_translate((0.0, 1.0 + half.height / 2.0).into());
        let fold = paths::dashed(
            (-half.width / 2.0, 0.0).into(),
            (half.width / 2.0, 0.0).into(),
        );
        let items = vec![
            Item::rule(fold, self.assets.or_black(FAINT), 0.2),
            Item::group(lower, self.object(object)),
            Item::group(Affine::scale(-1.0) * lower, self.object(object)),
        ];
        self.finished(items, copy)
    }

    /// Adds the copy's letter, and turns a wide card.
    fn finished(&self, mut items: Vec<Item>, copy: usize) -> Vec<Item> {
        items.extend(self.copy_tags.get(copy).map(Symbol::here));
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

/// A copy's letter, in the bottom right corner.
fn copy_tag(copy: usize, card: Size, color: Rgb) -> Arc<Symbol> {
    let name = Line::plain(&letters(copy), Weight::Bold);
    let width = name.width() * 2.2 + 1.4;
    let corner = Point::new(
        card.width / 2.0 - SAFE - 0.2,
        card.height / 2.0 - SAFE - 0.1,
    );
    let tag = Rect::from_points(corner, corner - (width, 2.8));
    let mut items = vec![Item::stroke(paths::rounded(tag, 1.0), color, 0.2)];
    items.extend(name.centred(tag.center(), 2.2, width, color));
    Symbol::new(items)
}
