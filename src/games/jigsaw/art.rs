//! A piece: a triangle whose sides are read from outside.

use kurbo::{Affine, Rect, Size};

use super::deck::Piece;
use crate::{
    card::Trim,
    game::Number,
    games::from_list::{Pen, at},
    list::Side,
    scene::{self, Item, Rgb, paths, smallest_text},
    spec::TRIANGLE_HEIGHT,
};

/// From the cut to the piece's own edge, and to its text.
const RIM: f64 = 1.4;
const MARGIN: f64 = 2.9;
/// The heights that a side's room may have, as shares of the way to the middle. A higher one is narrower.
const HEIGHTS: [f64; 4] = [0.27, 0.36, 0.46, 0.57];

/// A third of a turn clockwise. `Affine::rotate` would differ between machines.
const THIRD: Affine = Affine::new([-0.5, TRIANGLE_HEIGHT, -TRIANGLE_HEIGHT, -0.5, 0.0, 0.0]);

/// So many thirds of a turn clockwise.
pub fn turned(thirds: usize) -> Affine {
    (0..thirds).fold(Affine::IDENTITY, |turn, _| THIRD * turn)
}

/// Takes what is drawn along the foot, with the piece's middle as its origin, to the side at this position.
fn along(trim: Trim, position: usize) -> Affine {
    turned(position).then_translate(trim.middle().to_vec2())
}

/// A piece's face.
pub fn picture(pen: &Pen, piece: &Piece, number: Number) -> Vec<Item> {
    let (trim, tone) = (pen.trim, pen.question);
    let (corners, middle) = (trim.corners(-RIM), trim.middle());
    let spokes = corners.map(|corner| (middle, corner));
    // Its number can still be read at half the size, in the solution.
    let disc = 0.05 * trim.size.width;
    let mut items = vec![
        Item::outlined(paths::polygon(corners), tone.pale, tone.strong, 0.5),
        Item::rule(paths::lines(spokes), tone.strong, 0.2),
        Item::fill(paths::circle(middle, disc), tone.strong),
    ];
    if pen.has_numbers {
        let room = Rect::from_center_size(middle, Size::new(1.7, 1.7) * disc);
        items.push(pen.words(&number.to_string(), room, disc, Rgb::WHITE));
    }
    for (position, side) in piece.sides.iter().enumerate() {
        items.extend(
            side.map(|side| Item::group(along(trim, position), vec![at_the_foot(pen, side)])),
        );
    }
    items
}

/// A side along the foot, in whichever room lets it be largest.
fn at_the_foot(pen: &Pen, side: Side) -> Item {
    let depth = pen.trim.size.height / 3.0;
    let is_words = side
        .forms(pen.sides.rows)
        .iter()
        .all(|form| !form.is_picture);
    let mut best = (0.0, Item::group(Affine::IDENTITY, Vec::new()));
    for height in HEIGHTS.map(|share| share * depth) {
        // The room's upper corners keep off the lines to the middle.
        let width = 3.0 * (depth - MARGIN - height) / TRIANGLE_HEIGHT - 1.0;
        let items = pen
            .sides
            .draw(side, Size::new(width.max(1.0), height), 0.3 * depth);
        let size = if is_words {
            smallest_text(&items)
        } else {
            scene::bounds(&items).area()
        };
        if size > 1.02 * best.0 {
            best = (size, at((0.0, depth - MARGIN - height / 2.0).into(), items));
        }
    }
    best.1
}

/// A line that points out the side at this position.
pub fn mark(pen: &Pen, position: usize) -> Item {
    let corners = pen.trim.corners(-RIM);
    let ends = [1, 2].map(|step| corners[(position + step) % 3]);
    Item::stroke(
        paths::polygon([ends[0], ends[1], pen.trim.middle()]),
        pen.right,
        0.016 * pen.trim.size.width,
    )
}
