//! What a painter puts forward to be proved: values that a player must see and tell apart.

use crate::scene::Item;

/// Two shapes must differ over this share of the larger one. A disc and a twelve-sided figure do not.
const LEAST_SHAPE_SHARE: f64 = 0.06;
/// Two colours, shadings or patterns must differ over this share of their shape.
const LEAST_FILL_SHARE: f64 = 0.15;

/// A value's name, and a drawing of it at the size that it has on a card.
pub type Specimen<'a> = (&'a str, Vec<Item>);

/// Drawings that differ in one feature alone.
pub struct Comparison {
    /// What a warning calls each value, and its drawing.
    pub(super) values: Vec<(String, Vec<Item>)>,
    /// What all are drawn on, as words to follow a name. It may be empty.
    pub(super) place: String,
    /// The share of a drawing that must differ from each other one.
    pub(super) least_share: f64,
    /// What to do if two look alike.
    pub(super) remedy: &'static str,
}

impl Comparison {
    /// The shapes of a game, all in one colour and fill.
    pub fn shapes<'a>(shapes: impl IntoIterator<Item = Specimen<'a>>) -> Self {
        Self {
            values: quoted(shapes),
            place: String::new(),
            least_share: LEAST_SHAPE_SHARE,
            remedy: "give one a different picture under [shapes]",
        }
    }

    /// The pictures of a game's symbols, each in its own colours.
    pub fn symbols<'a>(symbols: impl IntoIterator<Item = Specimen<'a>>) -> Self {
        Self {
            remedy: "players would see two matches, so leave one out",
            ..Self::shapes(symbols)
        }
    }

    /// The colours, shadings or patterns of a game, all on the shape of this name.
    pub fn fills<'a>(shape: &str, fills: impl IntoIterator<Item = Specimen<'a>>) -> Self {
        Self {
            values: quoted(fills),
            place: format!(" on `{shape}`"),
            least_share: LEAST_FILL_SHARE,
            remedy: "use a picture with a larger, wider part in the card's colour",
        }
    }

    /// Something that only has to show against the ground. `name` is what a warning calls it.
    pub fn alone(name: &str, items: Vec<Item>) -> Self {
        Self {
            values: vec![(name.to_owned(), items)],
            ..Self::shapes([])
        }
    }
}

fn quoted<'a>(specimens: impl IntoIterator<Item = Specimen<'a>>) -> Vec<(String, Vec<Item>)> {
    let named = |(name, items)| (format!("`{name}`"), items);
    specimens.into_iter().map(named).collect()
}
