//! Where things lie on a card: the layers at the top, and the rest in rows under them.

use kurbo::{Rect, Size};

use crate::card::STAGE;

/// The space between neighbours.
const GAP: f64 = 3.0;
/// The height of a word's row, if there is room.
const WORD: f64 = 15.0;
/// The same for a row of pictures under layers.
const UNDER_LAYERS: f64 = 20.0;

/// What a place is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Layers, which together have these proportions.
    Layers(Size),
    /// A picture.
    Picture,
    /// A word, which gets a row to itself.
    Word,
}

/// The place of each thing, in reading order, within `width` and the height of [`STAGE`].
pub fn places(things: &[Kind], width: f64) -> Vec<Rect> {
    let has_layers = matches!(things.first(), Some(Kind::Layers(_)));
    let across = match things.len() {
        _ if has_layers => 3,
        0..=2 => 1,
        _ => 2,
    };
    let share = |count: usize| (width + GAP) / count as f64 - GAP;
    let runs = things.chunk_by(|&a, &b| a == Kind::Picture && b == Kind::Picture);
    let rows: Vec<&[Kind]> = runs.flat_map(|run| run.chunks(across)).collect();
    let wanted = |row: &&[Kind]| match row[0] {
        Kind::Layers(size) => (width * size.height / size.width).min(STAGE.height),
        Kind::Picture if has_layers => UNDER_LAYERS,
        Kind::Picture => share(across),
        Kind::Word => WORD,
    };
    let gaps = GAP * rows.len().saturating_sub(1) as f64;
    let total: f64 = rows.iter().map(wanted).sum();
    let scale = ((STAGE.height - gaps) / total).min(1.0);
    let mut top = -(scale * total + gaps) / 2.0;
    let mut places = Vec::new();
    for row in &rows {
        let size = Size::new(share(row.len()), scale * wanted(row));
        let left = |column: usize| column as f64 * (size.width + GAP) - width / 2.0;
        places.extend((0..row.len()).map(|it| Rect::from_origin_size((left(it), top), size)));
        top += size.height + GAP;
    }
    places
}
