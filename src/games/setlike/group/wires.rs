//! A permutation as wires from left to right, so that cards laid in a row show their product.
//! Where the points come in pairs, as in S2 wr Sn, a pair is one wire and a bead swaps it.

use kurbo::{Affine, BezPath, Cap, Point};

use crate::{
    assets::Assets,
    card::{BackDesign, Comparison, Painter, STAGE, up_mark, up_mark_alone},
    error::Result,
    game::Number,
    games::setlike::{GroupCards, algebra::Group},
    scene::{Item, Rgb, Stroke, paths},
};

/// The most wires that a card can show clearly.
pub const MOST: usize = 10;
const BEAD_X: f64 = -19.0;
const FIRST_BEND: f64 = -14.0;
const LAST_BEND: f64 = 24.0;

/// Draws a permutation as wires.
pub struct Wires<'a> {
    cards: &'a GroupCards,
    /// Points to a wire: one, or two.
    bundle: usize,
    colors: Vec<Rgb>,
    dark: Rgb,
}

/// How many points make one wire: two if every generator keeps neighbouring pairs together.
fn bundle(group: &Group) -> usize {
    let keeps_pairs = |images: &Vec<u8>| {
        images
            .chunks(2)
            .all(|pair| matches!(pair, [a, b] if a ^ b == 1))
    };
    if group.points() > 2 && group.generators().iter().all(keeps_pairs) {
        2
    } else {
        1
    }
}

/// Whether wires can show this group.
pub fn can_draw(group: &Group) -> bool {
    group.points() / bundle(group) <= MOST
}

impl<'a> Wires<'a> {
    /// Gives each wire its colour.
    pub fn new(assets: &mut Assets, cards: &'a GroupCards) -> Result<Self> {
        let bundle = bundle(&cards.group);
        let colors = assets.group_colors(0..cards.group.points() / bundle)?;
        Ok(Self {
            cards,
            bundle,
            colors,
            dark: assets.dark(),
        })
    }

    fn wires(&self, images: &[u8]) -> Vec<Item> {
        let count = self.colors.len() as f64;
        let pitch = (66.0 / count).min(24.0);
        let level = |wire: usize| (wire as f64 - (count - 1.0) / 2.0) * pitch;
        let width = (0.24 * pitch).min(2.8);
        let edge = STAGE.width / 2.0;
        let mut items = Vec::new();
        for (wire, &color) in self.colors.iter().enumerate() {
            let image = usize::from(images[wire * self.bundle]);
            let from = level(wire);
            let to = level(image / self.bundle);
            // Each wire bends at its own place, so that three seldom cross in one point.
            let bend = FIRST_BEND.midpoint(LAST_BEND) + [-9.0, 9.0, 4.0][wire % 3];
            let mut path = BezPath::new();
            path.move_to((-edge, from));
            path.line_to((FIRST_BEND, from));
            path.curve_to((bend, from), (bend, to), (LAST_BEND, to));
            path.line_to((edge, to));
            for (paint, width) in [
                (Rgb::WHITE, 1.7 * width),
                (self.dark, width),
                (color, 0.72 * width),
            ] {
                items.push(Item::stroked(
                    path.clone(),
                    Stroke {
                        cap: Cap::Butt,
                        ..Stroke::round(paint, width)
                    },
                ));
            }
            if image % self.bundle == 1 {
                items.push(Item::outlined(
                    paths::circle((BEAD_X, from), (0.4 * pitch).min(6.0)),
                    color,
                    self.dark,
                    0.6,
                ));
            }
        }
        items
    }
}

impl Painter for Wires<'_> {
    fn picture(&self, number: Number) -> Vec<Item> {
        let mut items = self.wires(&self.cards.values(number));
        items.push(up_mark(self.dark));
        items
    }

    fn comparisons(&self) -> Vec<Comparison> {
        up_mark_alone(self.dark)
    }

    fn back_design(&self) -> BackDesign {
        let braid = self.wires(&self.cards.values(self.cards.count() * 2 / 3 + 1));
        let strand = paths::drawn("M-1-.7C0-.7 0 .4 1 .4V.7C-.2 .7-.2-.4-1-.4Z");
        BackDesign {
            ground: Rgb::hex(0x7a2a1c),
            motifs: vec![strand, paths::circle(Point::ZERO, 0.5)],
            emblem: vec![Item::group(Affine::scale(0.43), braid)],
        }
    }
}
