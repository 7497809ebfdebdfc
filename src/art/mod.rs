//! Cards as scenes. A card's origin is its centre.

mod a5set;
mod back;
mod barabashka;
mod beads;
mod dials;
mod dots;
mod figure;
mod group;
mod layers;
mod lettering;
mod octa;
mod palette;
mod pattern;
mod photo;
mod quads;
mod set;
mod shapes;
mod solid;
mod spots;
mod studio;
mod svg_check;
mod svg_import;
mod wires;

use std::sync::Arc;

pub use back::Back;
use kurbo::{Affine, BezPath, Point, Rect, Size};
pub use palette::{DARK, FAINT};
pub use studio::Studio;

use crate::{
    error::Result,
    games::{Game, Number},
    report::letters,
    scene::{Align, Item, Line, Rgb, Symbol, Weight, paths},
    spec::{GameSpec, Kind, Spec},
};

/// Every picture is drawn within this box, which a poker card holds at full size.
pub const STAGE: Size = Size::new(56.0, 76.0);
/// A true item on its own is drawn within this radius.
pub const ITEM_RADIUS: f64 = 20.0;
/// Nothing that matters comes nearer to the trim: 1/8 in, and a hair.
const SAFE: f64 = 3.25;
/// Kept for the label below the picture, and for the caption above it.
const STRIP: f64 = 3.2;
const LABEL_SIZE: f64 = 2.6;

/// One game's way of drawing its cards.
trait Painter: Sync {
    /// Within [`STAGE`].
    fn picture(&self, number: Number) -> Vec<Item>;

    fn crest(&self) -> Crest;

    /// The picture for the drill, where it differs from the printed one.
    fn drill_picture(&self, number: Number) -> Vec<Item> {
        self.picture(number)
    }

    /// One of the objects on the table, in a game that has them.
    fn true_item(&self, _item: u8) -> Vec<Item> {
        Vec::new()
    }
}

/// What a game puts on its backs.
struct Crest {
    ground: Rgb,
    /// Outlines of radius 1 for the wallpaper.
    motifs: Vec<BezPath>,
    /// Within a radius of 16 mm.
    emblem: Vec<Item>,
}

/// A deck's drawings, for one card size and palette.
pub struct Art<'a> {
    pub studio: Studio<'a>,
    painter: Box<dyn Painter + 'a>,
    /// The card upright: a wide card is a tall one, turned.
    card: Size,
    turn: Affine,
    stage_scale: f64,
    /// The background and the caption, if there are any.
    ground: Option<Arc<Symbol>>,
    label_color: Rgb,
    /// By copy; none when there is only one.
    copy_tags: Vec<Arc<Symbol>>,
}

impl<'a> Art<'a> {
    pub fn new(spec: &'a Spec, game: &'a Game) -> Result<Self> {
        let mut studio = Studio::new(spec)?;
        let painter = painter(&mut studio, game)?;
        studio.require_all_used()?;
        let trim = spec.print.card;
        let card = Size::new(trim.min_side(), trim.max_side());
        let room = card - Size::new(2.0 * SAFE, 2.0 * (SAFE + STRIP));
        let scale = (room.width / STAGE.width).min(room.height / STAGE.height);
        let background = studio.optional_color(&spec.look.background)?;
        let label_color = match background {
            Some(color) if color.luma() < 0.5 => Rgb::WHITE,
            _ => studio.or_black(Rgb::hex(0x555555)),
        };
        let mut ground = Vec::new();
        if let Some(color) = background {
            let bled = Rect::from_center_size(Point::ZERO, card).inset(spec.print.bleed);
            ground.push(Item::fill(paths::rect(bled), color));
        }
        if let Some(caption) = &spec.look.caption {
            let centre = (0.0, SAFE + STRIP / 2.0 - card.height / 2.0);
            ground.extend(studio.line(caption, Weight::Regular)?.centred(
                centre,
                LABEL_SIZE,
                room.width,
                label_color,
            ));
        }
        Ok(Self {
            studio,
            painter,
            card,
            turn: match trim == card {
                true => Affine::IDENTITY,
                false => Affine::new([0.0, -1.0, 1.0, 0.0, 0.0, 0.0]),
            },
            // Two decimals keep pages short.
            stage_scale: (scale * 100.0 + 1e-9).floor() / 100.0,
            ground: (!ground.is_empty()).then(|| Symbol::new(ground)),
            label_color,
            copy_tags: match spec.print.copies as usize {
                1 => Vec::new(),
                copies => (0..copies)
                    .map(|copy| copy_tag(copy, card, label_color))
                    .collect(),
            },
        })
    }

    /// A card's picture alone, within [`STAGE`].
    pub fn picture(&self, number: Number) -> Vec<Item> {
        self.painter.picture(number)
    }

    pub fn drill_picture(&self, number: Number) -> Vec<Item> {
        self.painter.drill_picture(number)
    }

    /// Within [`ITEM_RADIUS`].
    pub fn true_item(&self, item: u8) -> Vec<Item> {
        self.painter.true_item(item)
    }

    /// `copy` counts from 0.
    pub fn face(&self, number: Number, copy: usize) -> Vec<Item> {
        let mut items = self.painter.picture(number);
        if self.stage_scale != 1.0 {
            items = vec![Item::group(Affine::scale(self.stage_scale), items)];
        }
        if let Some(ground) = &self.ground {
            items.insert(0, ground.here());
        }
        if self.studio.spec.print.labels {
            let label = self.studio.fonts.number(number);
            let size = label.size_within(LABEL_SIZE, self.card.width - 2.0 * SAFE - 7.0);
            let start = (
                SAFE + 0.5 - self.card.width / 2.0,
                self.card.height / 2.0 - SAFE - 0.2,
            );
            items.extend(label.draw(start, Align::Start, size, self.label_color));
        }
        self.finished(items, copy)
    }

    /// A tent: folded across its middle, it shows the true item upright on both sides.
    pub fn token(&self, item: u8, copy: usize) -> Vec<Item> {
        let half = Size::new(
            self.card.width - 2.0 * SAFE,
            self.card.height / 2.0 - SAFE - 1.0,
        );
        let scale = half.min_side() / 2.0 / ITEM_RADIUS;
        let lower = Affine::scale(scale).then_translate((0.0, 1.0 + half.height / 2.0).into());
        let fold = paths::dashed(
            (-half.width / 2.0, 0.0).into(),
            (half.width / 2.0, 0.0).into(),
        );
        let items = vec![
            Item::rule(fold, self.studio.or_black(FAINT), 0.2),
            Item::group(lower, self.true_item(item)),
            Item::group(Affine::scale(-1.0) * lower, self.true_item(item)),
        ];
        self.finished(items, copy)
    }

    fn finished(&self, mut items: Vec<Item>, copy: usize) -> Vec<Item> {
        items.extend(self.copy_tags.get(copy).map(Symbol::here));
        match self.turn == Affine::IDENTITY {
            true => items,
            false => vec![Item::group(self.turn, items)],
        }
    }

    pub fn back(&self) -> Result<Back> {
        Back::new(self)
    }
}

fn painter<'a>(studio: &mut Studio<'a>, game: &'a Game) -> Result<Box<dyn Painter + 'a>> {
    Ok(match (&studio.spec.game, game) {
        (GameSpec::Barabashka(spec), Game::Barabashka(game)) => {
            barabashka::painter(studio, spec, game)?
        }
        (GameSpec::Set(spec), Game::SetLike(game)) => Box::new(set::Set::new(studio, spec, game)?),
        (GameSpec::Group(spec), Game::SetLike(game)) => group::painter(studio, spec, game)?,
        (GameSpec::Fixed(kind), Game::SetLike(game)) => match kind {
            Kind::Octa => Box::new(octa::Octa::new(studio, game)?),
            Kind::A5set => Box::new(a5set::A5set::new(studio, game)?),
            Kind::Proset => Box::new(dots::Dots::new(studio, game)?),
            Kind::Quads => Box::new(quads::Quads::new(studio, game)?),
            _ => Box::new(dials::Dials::new(studio, game)?),
        },
        _ => unreachable!("a game is made from its spec"),
    })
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

/// For cards whose meaning would change upside down.
fn up_mark(color: Rgb) -> Item {
    let top = -STAGE.height / 2.0;
    let left = -STAGE.width / 2.0;
    Item::fill(
        paths::polygon([
            (left + 2.0, top),
            (left + 4.0, top + 3.2),
            (left, top + 3.2),
        ]),
        color,
    )
}
