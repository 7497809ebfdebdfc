//! A few of the deck's cards, fanned out.

use kurbo::{Affine, Point, Rect, Shape as _};

use super::colors::Colors;
use crate::{
    card::{Art, Trim},
    game::{Number, blocks::cards},
    scene::{Item, Rgb, paths, too_small_text},
};

/// From one card to the next, in widths of a card.
const STEP: f64 = 0.72;
/// Round cards lie apart, so that what they share is not hidden.
const ROUND_STEP: f64 = 1.03;
/// How far each card is turned from the one before, in radians.
const TURN: f64 = 0.2;
/// The radius of the disc that holds an emblem.
const MEDALLION: f64 = 18.0;

/// `cards`, as large as fits in `room`. Where their text would be too small, fewer are shown, or else
/// the emblem of the backs.
pub fn within(art: &Art, colors: Colors, cards: &[Number], room: Rect) -> Vec<Item> {
    let counts = (1..=cards.len()).rev();
    let mut fans = counts.map(|count| spread(art, colors, &cards[..count], room));
    fans.find(|fan| too_small_text(fan).is_none())
        .unwrap_or_else(|| {
            let mut emblem = vec![Item::outlined(
                paths::circle(Point::ZERO, MEDALLION),
                Rgb::WHITE,
                colors.words,
                0.6,
            )];
            emblem.extend(art.painter.back_design().emblem);
            let at = Affine::scale(room.size().min_side() / 2.0 / MEDALLION);
            vec![Item::group(
                at.then_translate(room.center().to_vec2()),
                emblem,
            )]
        })
}

fn spread(art: &Art, colors: Colors, cards: &[Number], room: Rect) -> Vec<Item> {
    let model = cards::model(art);
    let outline = model.pictured();
    let places: Vec<Affine> = (0..cards.len())
        .map(|position| place(model, position, cards.len()))
        .collect();
    let each = places.iter().map(|&at| (at * &outline).bounding_box());
    let bounds = each.reduce(|a, b| a.union(b)).unwrap_or_default();
    let scale = (room.width() / bounds.width()).min(room.height() / bounds.height());
    let into_room = Affine::translate(-bounds.center().to_vec2())
        .then_scale(scale)
        .then_translate(room.center().to_vec2());
    let mut items = Vec::new();
    for (&card, at) in cards.iter().zip(places) {
        let at = into_room * at;
        if let Some(shadow) = colors.shadow {
            let fallen = at.then_translate((0.5, 0.7).into());
            items.insert(0, Item::fill(fallen * &outline, shadow));
        }
        items.push(Item::fill(at * &outline, colors.card));
        items.push(Item::group(at, art.picture(card)));
        items.push(Item::stroke(at * &outline, colors.words, 0.3));
    }
    items
}

/// Where the card at this `position` lies, in an arc of `count` at their full size.
fn place(model: Trim, position: usize, count: usize) -> Affine {
    let from_middle = position as f64 - (count - 1) as f64 / 2.0;
    let step = if model.is_round() { ROUND_STEP } else { STEP };
    let pivot = Point::new(0.0, step * model.size.width / TURN);
    Affine::rotate_about(from_middle * TURN, pivot)
}
