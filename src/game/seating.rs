//! How a class plays a game.

use crate::language::Words;

/// The most pupils who share a deck at a table.
pub const AT_A_TABLE: usize = 4;

/// For a game whose lesson is not the usual one, with a deck for each table and a page of mathematics.
pub trait Seating {
    /// How many decks this many pupils need, if each deck has so many `cards`.
    fn decks(&self, pupils: usize, cards: usize) -> usize;

    /// Whether the game has as many cards as the caller says there are pupils.
    fn has_a_card_for_each_pupil(&self) -> bool;

    /// The steps of the lesson.
    fn plan(&self, class: Class, words: &Words) -> Vec<String>;
}

/// The figures of a lesson.
#[derive(Clone, Copy)]
pub struct Class {
    /// How many pupils there are.
    pub pupils: usize,
    /// How many decks are printed.
    pub decks: usize,
    /// The cards of each.
    pub cards: usize,
}
