//! What a game's cards are like until a spec says otherwise.

use super::preset::Demand;

/// The height of a triangle with equal sides, as a share of its side.
pub const TRIANGLE_HEIGHT: f64 = 0.866_025_403_784_438_6;

/// The outline of a card. A circle and a triangle just fit into `card_size`.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum CardShape {
    /// It may have round corners.
    #[default]
    Rectangle,
    /// A circle.
    Circle,
    /// With equal sides, and a corner at the top.
    Triangle,
}

/// A game's own defaults.
#[derive(Debug, Clone, Copy, Default)]
pub struct Usual {
    /// The outline of its cards.
    pub shape: CardShape,
    /// Its values of print options. A shop that does not make its `card_size` gets poker cards.
    pub options: &'static [Demand],
    /// Whether a wide card is drawn as it lies. If not, it is a tall one, turned.
    pub may_be_wide: bool,
}
