//! Drawings of any proportions, packed onto a card as large as they go, and never touching.
//!
//! A search like this one magnifies any difference in a last bit. So it only adds, multiplies,
//! divides and takes square roots, which give the same bits on every machine and in WebAssembly.

mod crowd;
mod hull;
#[cfg(test)]
mod tests;

use std::{
    collections::BTreeMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::{Mutex, PoisonError},
};

use crowd::{Crowd, Phase, Walls};
pub use crowd::{Piece, Rules};
pub use hull::{DIRECTIONS, Hull, UNIT};
use kurbo::{Affine, Rect};

use super::PictureArea;
use crate::random::Dice;

/// The pieces are thrown in again until they cover this share of the picture area.
const GOOD_COVER: f64 = 0.64;
/// After this many throws the best one is taken.
const MOST_THROWS: usize = 8;
/// The cosine of half a step between directions: a polygon of them this large lies within a circle.
const WITHIN_CIRCLE: f64 = 0.997_858;
/// How many cards' results are remembered.
const MOST_KEPT: usize = 2000;

/// Where each piece's drawing goes in `picture_area`. `seed` makes every choice.
///
/// Results are remembered by all that they depend on. So when a word of a list changes in the web page,
/// only the cards that show it are packed again.
pub fn pack(pieces: &[Piece], picture_area: PictureArea, rules: Rules, seed: u128) -> Vec<Affine> {
    static KNOWN: Mutex<BTreeMap<u64, Vec<Affine>>> = Mutex::new(BTreeMap::new());
    let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let Rect { x0, y0, x1, y1 } = picture_area.rect;
    let room = [
        x0,
        y0,
        x1,
        y1,
        picture_area.radius.unwrap_or(0.0),
        rules.gap,
    ];
    let of_pieces = pieces
        .iter()
        .flat_map(|it| it.hull.figures().chain([it.size, it.largest, it.legible]));
    let bits: Vec<u64> = of_pieces.chain(room).map(f64::to_bits).collect();
    let key = BuildHasherDefault::<DefaultHasher>::new().hash_one((bits, rules.most_turn, seed));
    if let Some(placements) = known().get(&key) {
        return placements.clone();
    }
    let placements = searched(pieces, picture_area, rules, &mut Dice::new(seed));
    let mut known = known();
    if known.len() == MOST_KEPT {
        known.clear();
    }
    known.insert(key, placements.clone());
    placements
}

fn searched(
    pieces: &[Piece],
    picture_area: PictureArea,
    rules: Rules,
    dice: &mut Dice,
) -> Vec<Affine> {
    let walls = walls(picture_area);
    let mut throw = || {
        let mut crowd = Crowd::new(pieces, &walls, rules, dice);
        crowd.jostle(Phase::Turn, 26, [0.22, 0.01]);
        crowd.jostle(Phase::Grow, 8, [0.01, 0.004]);
        crowd
    };
    let mut crowd = throw();
    for _ in 1..MOST_THROWS {
        if crowd.cover() >= GOOD_COVER {
            break;
        }
        let other = throw();
        if other.cover() > crowd.cover() {
            crowd = other;
        }
    }
    crowd.jostle(Phase::Grow, 15, [0.004, 0.0005]);
    crowd.jostle(Phase::Swell, 35, [0.01, 0.0]);
    let to_area = Affine::translate(picture_area.rect.center().to_vec2());
    let placements = crowd.placements(crowd.fit());
    placements.into_iter().map(|at| to_area * at).collect()
}

/// The edge of the picture area, as seen from the middle of its rectangle.
fn walls(picture_area: PictureArea) -> Walls {
    let half = picture_area.rect.size() / 2.0;
    let middle = picture_area.rect.center().to_vec2();
    UNIT.map(|unit| {
        let rectangle = half.width * unit.x.abs() + half.height * unit.y.abs();
        match picture_area.radius {
            Some(radius) => rectangle.min(WITHIN_CIRCLE * radius - middle.dot(unit)),
            None => rectangle,
        }
    })
}
