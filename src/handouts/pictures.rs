//! Small pictures of cards and objects, for handouts.

use kurbo::{Affine, Point, Rect, Size};

use crate::{
    assets::FAINT,
    card::{Art, OBJECT_RADIUS},
    game::Number,
    scene::{Item, SMALLEST_TEXT, paths, smallest_text},
    wording::{Block, Typesetter},
};

/// A small card is a scaled copy of this one, which holds a card's picture with a rim.
pub const CARD: Size = Size::new(63.0, 85.0);
/// The space between the cards of a hand, as a share of a card's width.
pub const HAND_GAP: f64 = 0.07;

/// The least width of a thumbnail at which any text on these cards can be read.
pub fn legible_width(art: &Art, cards: impl Iterator<Item = Number>) -> f64 {
    least_legible(CARD.width, cards.map(|number| art.picture(number)))
}

/// The least width at which any text in these pictures can be read. As given, they are `width` wide.
fn least_legible(width: f64, pictures: impl Iterator<Item = Vec<Item>>) -> f64 {
    let smallest = pictures.map(|picture| smallest_text(&picture));
    width * SMALLEST_TEXT / smallest.fold(f64::INFINITY, f64::min)
}

/// How many things of this `width` lie in a row of `room`, `gap` apart: from 1 to `most`.
pub fn across(room: f64, width: f64, gap: f64, most: usize) -> usize {
    (((room + gap) / (width + gap)) as usize).min(most).max(1)
}

/// The objects on the table, each with its name.
pub fn objects(setter: &Typesetter, art: &Art, names: &[&str]) -> Block {
    let pictures = (0..names.len() as u8).map(|object| art.object(object));
    let legible_side = least_legible(2.0 * OBJECT_RADIUS, pictures);
    let across = across(setter.width - 2.0, legible_side, 2.0, names.len().min(10));
    let side = (setter.width / across as f64 - 2.0).min(legible_side.max(26.0));
    let objects = (0..)
        .zip(names)
        .map(|(object, name)| setter.captioned(square(art.object(object), side), name));
    Block::column(Block::rows(objects, across, 2.0), 1.0)
}

/// A picture that is drawn within [`OBJECT_RADIUS`], as a square of this `side`.
pub fn square(picture: Vec<Item>, side: f64) -> Block {
    let at = Affine::scale(side / 2.0 / OBJECT_RADIUS);
    let at = at.then_translate((side / 2.0, side / 2.0).into());
    Block {
        size: Size::new(side, side),
        items: vec![Item::group(at, picture)],
    }
}

/// A card in a frame, or an empty frame.
pub fn thumbnail(art: &Art, card: Option<Number>, width: f64) -> Block {
    framed(art, card.map(|number| art.picture(number)), width)
}

/// A card's picture in a frame, or an empty frame.
pub fn framed(art: &Art, picture: Option<Vec<Item>>, width: f64) -> Block {
    let size = CARD * (width / CARD.width);
    let frame = paths::rounded(Rect::from_origin_size(Point::ZERO, size), 0.06 * width);
    let at = Affine::scale(width / CARD.width).then_translate(size.to_vec2() / 2.0);
    let mut items = vec![Item::stroke(frame, art.assets.or_black(FAINT), 0.25)];
    items.extend(picture.map(|picture| Item::group(at, picture)));
    Block { size, items }
}

/// Cards in a row, each `width` wide.
pub fn hand(art: &Art, cards: &[Number], width: f64) -> Block {
    let thumbnails = cards.iter().map(|&card| thumbnail(art, Some(card), width));
    Block::row(thumbnails, HAND_GAP * width)
}
