//! Small pictures of cards and objects, for handouts.

use kurbo::{Affine, Size};

use crate::{
    card::{Art, OBJECT_RADIUS, Trim},
    game::Number,
    paint::FAINT,
    scene::{Item, SMALLEST_TEXT, paths, smallest_text},
    spec::CardShape,
    text::{Align, Block, Typesetter, Weight},
};

/// A small card is a scaled copy of this one, which holds a card's picture with a rim.
pub const CARD: Size = Size::new(63.0, 85.0);
/// The space between the cards of a hand, as a share of a card's width.
pub const HAND_GAP: f64 = 0.07;
/// A card that is full of small things is shown at least this wide.
const LEAST_FILLED_WIDTH: f64 = 30.0;

/// The card that a small one is a scaled copy of.
pub fn model(art: &Art) -> Trim {
    art.filled_card().unwrap_or(Trim {
        size: CARD,
        shape: CardShape::Rectangle,
    })
}

/// The least width of a thumbnail at which any text on these cards can be read.
pub fn legible_width(art: &Art, cards: impl Iterator<Item = Number>) -> f64 {
    let pictures = cards.map(|number| art.picture(number));
    let width = least_legible(model(art).size.width, pictures);
    match art.filled_card() {
        Some(_) => width.max(LEAST_FILLED_WIDTH),
        None => width,
    }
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
pub fn objects(setter: &Typesetter, art: &Art, names: &[String]) -> Block {
    let pictures = (0..names.len() as u8).map(|object| art.painter.unnamed_object(object));
    let legible_side = least_legible(2.0 * OBJECT_RADIUS, pictures);
    let across = across(setter.width - 2.0, legible_side, 2.0, names.len().min(10));
    let side = (setter.width / across as f64 - 2.0).min(legible_side.max(26.0));
    let objects = (0..).zip(names).map(|(object, name)| {
        setter.captioned(
            Block::round_picture(art.painter.unnamed_object(object), OBJECT_RADIUS, side),
            name,
        )
    });
    Block::column(Block::rows(objects, across, 2.0), 1.0)
}

/// The painter's parts in rows, each with its name.
pub fn parts(setter: &Typesetter, art: &Art, names: &[(usize, String)]) -> Block {
    const SIDE: f64 = 9.5;
    const CELL: f64 = 14.0;
    let across = across(setter.width, CELL, 1.0, names.len());
    let width = (setter.width + 1.0) / across as f64 - 1.0;
    let at = Affine::scale(SIDE / 2.0 / OBJECT_RADIUS);
    let at = at.then_translate((width / 2.0, SIDE / 2.0).into());
    let parts = names.iter().map(|(part, name)| {
        let picture = Block {
            size: Size::new(width, SIDE),
            items: vec![Item::group(at, art.painter.part(*part))],
        };
        let name = setter.line(name, Weight::Regular, 2.7, width, Align::Middle);
        Block::column([picture, name], 0.0)
    });
    Block::column(Block::rows(parts, across, 1.0), 1.0)
}

/// Groups of the painter's parts, each over its name.
pub fn part_groups(setter: &Typesetter, art: &Art, groups: &[(String, Vec<usize>)]) -> Block {
    const SIDE: f64 = 10.0;
    const GAP: f64 = 9.0;
    let groups = groups.iter().map(|(name, parts)| {
        let picture =
            |&part: &usize| Block::round_picture(art.painter.part(part), OBJECT_RADIUS, SIDE);
        setter.captioned(Block::row(parts.iter().map(picture), 1.5), name)
    });
    Block::row(groups, GAP).shrunk_to(Size::new(setter.width, f64::INFINITY))
}

/// A card in a frame, or an empty frame.
pub fn thumbnail(art: &Art, card: Option<Number>, width: f64) -> Block {
    framed(art, card.map(|number| art.picture(number)), width)
}

/// A card's picture in a frame, or an empty frame.
pub fn framed(art: &Art, picture: Option<Vec<Item>>, width: f64) -> Block {
    let card = model(art);
    let scale = width / card.size.width;
    let size = card.size * scale;
    let at = Affine::scale(scale).then_translate(size.to_vec2() / 2.0);
    let rounded = |corner| paths::rounded(size.to_rect(), corner * size.min_side());
    let frame = match card.shape {
        CardShape::Rectangle => rounded(0.06),
        CardShape::Circle => rounded(0.5),
        CardShape::Triangle => at * card.outline(0.0),
    };
    let mut items = vec![Item::stroke(frame, art.assets.or_black(FAINT), 0.25)];
    items.extend(picture.map(|picture| Item::group(at, picture)));
    Block { size, items }
}

/// Cards in a row, each `width` wide.
pub fn hand(art: &Art, cards: &[Number], width: f64) -> Block {
    let thumbnails = cards.iter().map(|&card| thumbnail(art, Some(card), width));
    Block::row(thumbnails, HAND_GAP * width)
}

/// Cards in a row, each over its label, if there are any and they can be read in one.
pub fn labelled(art: &Art, setter: &Typesetter, cards: &[(Number, String)]) -> Option<Block> {
    /// A card's width and the space after it, as shares of the page's width.
    const CARD_SHARE: f64 = 0.098;
    const GAP_SHARE: f64 = 0.012;
    /// Wider cards than this would crowd out the text.
    const MOST_CARD_SHARE: f64 = 0.22;
    let size = (0.016 * setter.width).clamp(SMALLEST_TEXT, 3.2);
    let legible = legible_width(art, cards.iter().map(|(card, _)| *card));
    // A few cards may be larger than many.
    let share = CARD_SHARE * if cards.len() <= 4 { 1.25 } else { 1.0 };
    let width = (share * setter.width).max(legible);
    let gap = GAP_SHARE * setter.width;
    let labelled = cards.iter().map(|(card, label)| {
        let label = setter.text(label, Weight::Regular, size, width, Align::Middle);
        Block::column([thumbnail(art, Some(*card), width), label], 0.5)
    });
    let fits = (width + gap) * cards.len() as f64 - gap <= setter.width;
    (fits && !cards.is_empty() && width <= MOST_CARD_SHARE * setter.width)
        .then(|| Block::row(labelled, gap))
}
