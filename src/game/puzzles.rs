//! The puzzles that a game gives a worksheet.

use super::{Edition, Number};
use crate::{
    error::Result,
    report::{Record, joined, letters, record},
};

/// A game's puzzles. A seed's result never changes.
pub trait Puzzling {
    /// `count` puzzles of this kind. None if this deck has no such puzzles.
    fn puzzles(
        &self,
        edition: Edition,
        kind: &PuzzleKind,
        count: usize,
        seed: u64,
    ) -> Result<Option<PuzzleSet>>;
}

/// A kind of worksheet. A game declares its own, and lists them in its family.
#[derive(Debug)]
pub struct PuzzleKind {
    /// What users ask for it by, such as `find`.
    pub word: &'static str,
    /// What follows the deck's title at the top of the page.
    pub topic: &'static str,
    /// How many puzzles fill a page or two.
    pub usual_count: u32,
    /// How a puzzle's cards lie on the page.
    pub layout: PuzzleLayout,
    /// What to use when a deck has no such puzzles, given the words for a kind that it has.
    pub instead: fn(&str) -> String,
}

impl PartialEq for PuzzleKind {
    fn eq(&self, other: &Self) -> bool {
        self.word == other.word
    }
}

/// How a puzzle's cards lie on the page.
#[derive(Debug, Clone, Copy)]
pub enum PuzzleLayout {
    /// Lettered cards in rows of about six, and a line to write on.
    Deal,
    /// Lettered cards in one row, and a line to write on.
    Row,
    /// Lettered cards in three equal columns, and a line to write on.
    Piles,
    /// A few cards, and an empty frame to draw in.
    WithGap,
    /// One card, and a line to write on.
    OneCard,
    /// Two cards side by side, and a line to write on.
    Pair,
}

/// The puzzles of one worksheet.
#[derive(Debug)]
pub struct PuzzleSet {
    /// What the pupil is asked to do.
    pub task: String,
    /// In the order in which they are numbered.
    pub puzzles: Vec<Puzzle>,
}

/// A question and its answer.
#[derive(Debug)]
pub struct Puzzle {
    /// The cards that are shown. They are lettered A, B, C in this order.
    pub cards: Vec<Number>,
    /// What follows the puzzle's number, such as "Find 3 sets".
    pub prompt: Option<String>,
    /// The answer on paper.
    pub key: Key,
    /// The answer as data: `answers`, and any further fields.
    pub answers: Record,
}

/// An entry of the answer key.
#[derive(Debug)]
pub enum Key {
    /// The answer in words.
    Text(String),
    /// The answer is this card.
    Card(Number),
}

impl Puzzle {
    /// The puzzle as data.
    pub fn record(&self) -> Record {
        record! { "cards" => self.cards.clone() }.and(self.answers.clone())
    }

    /// Hands among `cards` by their letters, such as `ABE, CDF`.
    pub fn lettered(cards: &[Number], hands: &[Vec<Number>]) -> String {
        let letter = |card: &Number| cards.iter().position(|other| other == card).map(letters);
        let spelt = |hand: &Vec<Number>| hand.iter().filter_map(letter).collect::<String>();
        joined(hands.iter().map(spelt), ", ")
    }
}
