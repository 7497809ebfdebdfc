//! Cards as they lie in a figure, and the figures that a game works out.

use super::{Number, Ranges};
use crate::diagnostic::Result;

/// The most cards that lie in one row, unless more are asked for.
const MOST_IN_ONE_ROW: usize = 5;

/// The figures that show a game's structure, such as a plane of Set.
pub trait Spreads {
    /// The word for each that this deck has.
    fn kinds(&self) -> Vec<&'static str>;

    /// The figure of one of those kinds, made from the `named` cards, or else from the `chosen` ones.
    fn spread(&self, kind: &str, named: &[Number], chosen: &Ranges) -> Result<Spread>;
}

/// Cards in rows.
#[derive(Debug, Default)]
pub struct Spread {
    /// From the top down, and from left to right. A place may be empty.
    pub rows: Vec<Vec<Option<Number>>>,
    /// Whether the cards mean the same however they lie.
    pub is_loose: bool,
    /// A wider gap comes after every so many rows, and as many columns.
    pub block: Option<usize>,
    /// In a table, the cards that stand before its rows and above its columns.
    pub heads: Vec<Number>,
    /// The cards that are ringed.
    pub ringed: Vec<Number>,
}

impl Spread {
    /// These cards in rows of `across`.
    pub fn in_rows(cards: &[Number], across: usize) -> Self {
        let row = |cards: &[Number]| cards.iter().copied().map(Some).collect();
        Self {
            rows: cards.chunks(across).map(row).collect(),
            ..Self::default()
        }
    }

    /// These cards in one short row, or else in rows that are all full if they can be.
    pub fn loose(cards: &[Number]) -> Self {
        let count = cards.len();
        let side = count.saturating_sub(1).isqrt() + 1;
        let across = match count {
            0..=MOST_IN_ONE_ROW => count.max(1),
            _ => (side..2 * side)
                .find(|&across| count.is_multiple_of(across) && across < count)
                .unwrap_or(side + 1),
        };
        Self {
            is_loose: true,
            ..Self::in_rows(cards, across)
        }
    }

    /// The same, with these cards ringed too.
    pub fn ringing(mut self, cards: &[Number]) -> Self {
        self.ringed.extend(cards);
        self
    }

    /// The cards of its rows, in the order of reading.
    pub fn cards(&self) -> Vec<Number> {
        self.rows.iter().flatten().flatten().copied().collect()
    }
}
