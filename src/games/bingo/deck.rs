//! One set of bingo cards.

use std::ops::RangeInclusive;

use super::{
    calls::{self, Calls},
    deal::Card,
};
use crate::{
    game::{Number, Ranges},
    list::Side,
};

/// The squares that a side of the grid may have.
pub const SIZES: RangeInclusive<usize> = 3..=5;
/// The most cards: one for each pupil of the largest class.
pub const MOST_CARDS: usize = 200;

/// Classes of up to this size get the same games, so that a key and a screen agree.
pub const LARGE_CLASS: usize = 40;

/// The answers, and the cards that hold them.
#[derive(Debug)]
pub struct Bingo {
    /// The squares along a side.
    pub size: usize,
    /// Whether the spec says so.
    pub is_size_given: bool,
    /// For each answer, the rows that ask for it. The first of them shows it.
    pub squares: Vec<Vec<usize>>,
    /// How many cards it has.
    pub count: usize,
    /// In number order. There are at least [`LARGE_CLASS`].
    pub cards: Vec<Card>,
    /// Those that win, as positions on a card.
    pub lines: Vec<Vec<usize>>,
}

impl Bingo {
    /// The card with this number.
    pub fn card(&self, number: Number) -> &Card {
        &self.cards[number as usize - 1]
    }

    /// What shows the answer at this position.
    pub fn answer(&self, square: usize) -> Side {
        Side::answer(self.squares[square][0])
    }

    /// The row that asks for it in this game. Rows with one answer take turns.
    pub fn asking(&self, square: usize, game: usize) -> usize {
        let rows = &self.squares[square];
        rows[game % rows.len()]
    }

    /// The games among these cards.
    pub fn games(&self, in_play: &Ranges) -> Vec<Calls> {
        let among = |numbers: &Ranges| {
            let cards = Vec::from_iter(numbers.iter().map(|number| (number, self.card(number))));
            calls::games(&cards, &self.lines, self.squares.len())
        };
        let class = Ranges::new([(1, LARGE_CLASS as Number)]);
        if in_play.without(&class).len() == 0 {
            let usual = among(&class);
            if usual.iter().all(|game| in_play.contains(game.winner)) {
                return usual;
            }
        }
        among(in_play)
    }
}
