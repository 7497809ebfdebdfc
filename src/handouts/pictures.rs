//! Small pictures of cards and objects, for handouts.

use kurbo::{Affine, Point, Rect, Size};

use crate::{
    assets::FAINT,
    card::{Art, ITEM_RADIUS},
    error::Result,
    games::{Barabashka, Game, Number},
    scene::{Item, paths},
    wording::{Block, Typesetter},
};

/// A small card has the shape of this one, which holds the stage with a rim.
pub const CARD: Size = Size::new(63.0, 85.0);

/// The objects on the table, with their names.
pub fn true_items(setter: &Typesetter, art: &Art, game: &Barabashka) -> Block {
    let across = game.item_count().min(10);
    let side = (setter.width / across as f64 - 2.0).min(26.0);
    let items = game.true_items().map(|item| {
        let at =
            Affine::scale(side / 2.0 / ITEM_RADIUS).then_translate((side / 2.0, side / 2.0).into());
        let picture = Block {
            size: Size::new(side, side),
            items: vec![Item::group(at, art.true_item(item))],
        };
        setter.captioned(picture, game.item_name(item))
    });
    Block::column(Block::rows(items, across, 2.0), 1.0)
}

/// A card in a frame, or an empty frame.
pub fn thumbnail(art: &Art, card: Option<Number>, width: f64) -> Block {
    let size = CARD * (width / CARD.width);
    let frame = paths::rounded(Rect::from_origin_size(Point::ZERO, size), 0.06 * width);
    let at = Affine::scale(width / CARD.width).then_translate(size.to_vec2() / 2.0);
    let mut items = vec![Item::stroke(frame, art.assets.or_black(FAINT), 0.25)];
    items.extend(card.map(|number| Item::group(at, art.picture(number))));
    Block { size, items }
}

pub fn thumbnails(art: &Art, cards: &[Number], width: f64) -> Block {
    Block::row(
        cards.iter().map(|&card| thumbnail(art, Some(card), width)),
        0.07 * width,
    )
}

/// Handouts print the names of a Barabashka deck's values, which its cards may not.
pub fn require_glyphs_for_names(art: &Art, game: &Game) -> Result<()> {
    match game {
        Game::Barabashka(game) => game
            .names
            .features()
            .iter()
            .flatten()
            .try_for_each(|name| art.assets.require_glyphs(name)),
        Game::SetLike(_) => Ok(()),
    }
}
