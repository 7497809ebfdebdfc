//! What a game draws: a picture for each card, and a design for the backs.

use kurbo::{Affine, BezPath, Point, Size};

use super::Comparison;
use crate::{
    diagnostic::message,
    scene::{Item, Rgb, paths},
    text::{Block, Typesetter},
};

/// A card's picture is usually drawn within this box, which a poker card holds at full size.
pub const STAGE: Size = Size::new(56.0, 76.0);
/// One of the objects on the table is drawn within this radius.
pub const OBJECT_RADIUS: f64 = 20.0;

/// One game's way of drawing its cards. Only [`Self::picture`] is needed.
pub trait Painter: Sync {
    /// A card's picture, within [`STAGE`] unless it [fills the card](Self::fills_card).
    fn picture(&self, number: u128) -> Vec<Item>;

    /// Whether the pictures are made for the [area](super::Frame::picture_area) of the spec's own card,
    /// at its real size. A round card needs that.
    fn fills_card(&self) -> bool {
        false
    }

    /// Does in advance, on all cores, whatever is slow about drawing every card.
    fn prepare(&self) {}

    /// Whether the picture has the card's number, which its corner then lacks. A triangle needs that.
    fn shows_number(&self) -> bool {
        false
    }

    /// The picture on the back of this card, in a game where each has its own. It fills the card.
    fn own_back(&self, _number: u128) -> Option<Vec<Item>> {
        None
    }

    /// The few cards whose text may be the smallest, if that is known without drawing them all.
    fn fullest_cards(&self) -> Option<Vec<u128>> {
        None
    }

    /// The outline of each symbol in a card's picture, in a game whose players point at one.
    fn symbol_outlines(&self, _number: u128) -> Vec<Vec<Point>> {
        Vec::new()
    }

    /// What the game puts on its backs. By default that is stars.
    fn back_design(&self) -> BackDesign {
        BackDesign {
            ground: Rgb::hex(0x24407a),
            motifs: vec![paths::star(1.0)],
            emblem: vec![Item::fill(paths::star(13.0), Rgb::hex(0x24407a))],
        }
    }

    /// What a player must see and tell apart. It is checked when a spec has a look of its own.
    fn comparisons(&self) -> Vec<Comparison> {
        Vec::new()
    }

    /// The picture for the drill, where it differs from the printed one.
    fn drill_picture(&self, number: u128) -> Vec<Item> {
        self.picture(number)
    }

    /// The picture for a checklist, where things that are alike keep to one place.
    fn sorted_picture(&self, number: u128) -> Vec<Item> {
        self.picture(number)
    }

    /// The picture of one of the things that cards show, for a checklist or the rules, within [`OBJECT_RADIUS`].
    fn part(&self, _part: usize) -> Vec<Item> {
        Vec::new()
    }

    /// A question or an answer of a list, within `room` round the origin, in letters of at most this size.
    fn part_within(&self, _part: usize, _room: Size, _largest: f64) -> Vec<Item> {
        Vec::new()
    }

    /// What shows why these cards are right or wrong. They are an explanation's cards, in its order.
    fn workings(&self, _cards: &[u128], _setter: &Typesetter) -> Workings {
        Workings::default()
    }

    /// For the rules: what the patterns or marks on the cards are called, if that needs saying.
    /// It is at most as wide as the page.
    fn legend(&self, _setter: &Typesetter) -> Option<Block> {
        None
    }

    /// The picture of one of the objects on the table, in a game that has them.
    fn object(&self, _object: u8) -> Vec<Item> {
        Vec::new()
    }

    /// The same without a name under it, for a handout that gives the name itself.
    fn unnamed_object(&self, object: u8) -> Vec<Item> {
        self.object(object)
    }
}

/// What a painter adds to some cards, to show why they are right or wrong.
///
/// Blocks have their size on paper, in millimetres. They may be shrunk a little, so their text
/// should be at least 2.8 mm to the em.
#[derive(Default)]
pub struct Workings {
    /// For each card, what is drawn over its picture. Empty if nothing is.
    pub marks: Vec<Vec<Item>>,
    /// What stands between each card and the next. Empty if nothing does.
    pub steps: Vec<Block>,
    /// What stands beside the cards, or under them.
    pub figure: Option<Block>,
}

impl Workings {
    /// Workings that have at most a figure.
    pub fn beside(figure: Option<Block>) -> Self {
        Self {
            figure,
            ..Self::default()
        }
    }
}

/// What a game puts on its backs.
pub struct BackDesign {
    /// The colour behind the wallpaper.
    pub ground: Rgb,
    /// Outlines of radius 1 for the wallpaper.
    pub motifs: Vec<BezPath>,
    /// The picture in the middle, within a radius of 16 mm.
    pub emblem: Vec<Item>,
}

/// A small triangle in the top left corner, for cards that mean something else upside down.
pub fn up_mark(color: Rgb) -> Item {
    let top = -STAGE.height / 2.0;
    let left = -STAGE.width / 2.0;
    let triangle = paths::polygon([
        (left + 2.0, top),
        (left + 4.0, top + 3.2),
        (left, top + 3.2),
    ]);
    // The white rim shows it on a dark background.
    let rim = Item::stroke(triangle.clone(), Rgb::WHITE, 1.0);
    Item::group(Affine::IDENTITY, vec![rim, Item::fill(triangle, color)])
}

/// The comparisons of a game whose figures have outlines and grounds of their own, so that only
/// its [`up_mark`] can get lost on a background.
pub fn up_mark_alone(color: Rgb) -> Vec<Comparison> {
    vec![Comparison::alone(
        message!("the-up-mark"),
        vec![up_mark(color)],
    )]
}
