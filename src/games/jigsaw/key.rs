//! The solution.

use kurbo::{Affine, Point, Rect, Size};

use super::{
    art::turned,
    deck::{Jigsaw, Piece},
};
use crate::{
    card::Trim,
    game::{KeyPart, Number, blocks::cards},
    games::from_list::{KeyPage, TableLine},
    language::say,
    scene::{Item, Rgb, SMALLEST_TEXT, smallest_text},
    text::{Block, Line, Weight},
};

/// The height that the figure leaves for the words above it.
const ABOVE: f64 = 35.0;

/// The pieces in their places. If their text would be too small, edges have numbers, which a table explains.
pub fn parts(game: &Jigsaw, page: &KeyPage) -> Vec<KeyPart> {
    let (art, words) = (page.blocks.art, page.scope.words);
    let (topic, trim) = (say!(words, "jigsaw-solution"), cards::model(art));
    let whole = figure(game, page, |number, _, _| art.painter.picture(number));
    if smallest_text(&whole.items) >= SMALLEST_TEXT {
        return vec![page.titled(&topic, &say!(words, "jigsaw-solution.text"), vec![whole])];
    }
    let plan = figure(game, page, |number, piece, turn| {
        outlined(game, trim, number, piece, turn)
    });
    let lines = Vec::from_iter((0..game.rows).map(|row| TableLine::of_row(row + 1, row)));
    let blocks = [vec![plan], page.table(&lines)].concat();
    vec![page.titled(&topic, &say!(words, "jigsaw-solution.numbered"), blocks)]
}

/// The figure, as large as the page allows. `draw` is also given the turn that a piece has there.
fn figure(
    game: &Jigsaw,
    page: &KeyPage,
    draw: impl Fn(Number, &Piece, Affine) -> Vec<Item>,
) -> Block {
    let (setter, trim) = (page.blocks.setter, cards::model(page.blocks.art));
    let mut items = Vec::new();
    let mut bounds = Rect::ZERO;
    for (piece, number) in game.pieces.iter().zip(1..) {
        let turn =
            Affine::scale(if piece.place.points_up() { 1.0 } else { -1.0 }) * turned(piece.turn);
        let at = Affine::translate(piece.place.middle().to_vec2() * trim.size.width)
            * turn
            * Affine::translate(-trim.middle().to_vec2());
        bounds = trim
            .corners(0.0)
            .iter()
            .fold(bounds, |bounds, &corner| bounds.union_pt(at * corner));
        let mut drawn = draw(number, piece, turn);
        drawn.push(Item::stroke(trim.outline(0.0), Rgb::BLACK, 0.4));
        items.push(Item::group(at, drawn));
    }
    let whole = Block {
        size: bounds.size(),
        items: vec![Item::group(
            Affine::translate(-bounds.origin().to_vec2()),
            items,
        )],
    };
    let scale =
        (setter.width / whole.size.width).min(setter.height_below("", ABOVE) / whole.size.height);
    let room = Size::new(setter.width, scale * whole.size.height);
    whole.scaled(scale).centred_in(room)
}

/// A piece with only its number, and those of its rows. They stand upright once it has this `turn`.
fn outlined(game: &Jigsaw, trim: Trim, number: Number, piece: &Piece, turn: Affine) -> Vec<Item> {
    let side = trim.size.width;
    let upright = |text: String, weight, size: f64, at: Point| {
        let items = Line::plain(&text, weight).centred(Point::ZERO, size * side, side, Rgb::BLACK);
        Item::group(
            turn.inverse().then_translate(at.to_vec2()),
            items.into_iter().collect(),
        )
    };
    let mut items = vec![upright(
        number.to_string(),
        Weight::Bold,
        0.17,
        trim.middle(),
    )];
    for (position, edge) in piece.sides.iter().enumerate() {
        if let Some(edge) = edge.filter(|edge| edge.row < game.rows) {
            let at = trim.middle() + (turned(position) * Point::new(0.0, 0.21 * side)).to_vec2();
            items.push(upright(
                (edge.row + 1).to_string(),
                Weight::Regular,
                0.1,
                at,
            ));
        }
    }
    items
}
