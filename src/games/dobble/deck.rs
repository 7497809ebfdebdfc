//! One deck of Dobble, and what its cards have in common.

use std::sync::OnceLock;

use super::deal::Showing;
use crate::{
    diagnostic::Warning,
    game::{Glossary, Number},
    list::{List, Row},
    scene::Rgb,
    spec::choice,
};

choice!(
    /// The outline of the cards.
    Shape { Round = "round", Card = "card" }
);

/// How the symbols are drawn. None of it changes a card's number or code.
#[derive(Debug)]
pub struct Style {
    /// The outline of the cards.
    pub shape: Shape,
    /// The size of a card's smallest symbol, as a percentage of its largest.
    pub smallest_percent: usize,
    /// The most degrees that a symbol turns either way.
    pub max_turn: usize,
    /// The colour of every word, if the spec gives one.
    pub word_color: Option<Rgb>,
}

/// One deck, with its symbols.
#[derive(Debug)]
pub struct Dobble {
    /// The user's rows, and then any built-in pictures. Those on no card come last.
    pub symbols: Vec<Row>,
    /// How many of them are the user's.
    pub own_count: usize,
    /// Where those are from.
    pub list: Option<List>,
    /// What stands in a code for each symbol that is on a card.
    pub code_parts: Vec<String>,
    /// At least two, in number order.
    pub cards: Vec<Vec<Showing>>,
    pub style: Style,
    /// Whether the spec gives `symbols_per_card`.
    pub is_size_given: bool,
    /// What is doubtful in the symbols.
    pub warnings: Vec<Warning>,
    /// The built-in symbols in each language. They are loaded when a code has an unknown name.
    pub glossaries: OnceLock<Vec<Glossary<usize>>>,
}

impl Dobble {
    /// How many symbols each card has.
    pub fn per_card(&self) -> usize {
        self.cards[0].len()
    }

    /// How many symbols the user gave, or else how many built-in ones there are.
    pub fn given(&self) -> usize {
        if self.list.is_some() {
            self.own_count
        } else {
            self.symbols.len()
        }
    }

    /// Whether this symbol is the user's.
    pub fn is_own(&self, symbol: usize) -> bool {
        symbol < self.own_count
    }

    /// The symbols that are on some card.
    pub fn used(&self) -> &[Row] {
        &self.symbols[..self.code_parts.len()]
    }

    /// The names of the others.
    pub fn unused(&self) -> impl ExactSizeIterator<Item = &str> {
        let unused = self.symbols[self.code_parts.len()..].iter();
        unused.map(Row::title)
    }

    /// Every card's number.
    pub fn numbers(&self) -> impl Iterator<Item = Number> + use<> {
        1..=self.cards.len() as Number
    }

    /// What the card with this number shows.
    pub fn card(&self, number: Number) -> &[Showing] {
        &self.cards[number as usize - 1]
    }

    /// Where a symbol is among a card's, if it is on it.
    pub fn position(&self, number: Number, symbol: usize) -> Option<usize> {
        let mut card = self.card(number).iter();
        card.position(|showing| showing.symbol == symbol)
    }

    /// The symbol that two different cards share.
    pub fn shared(&self, [first, second]: [Number; 2]) -> usize {
        let mut symbols = self.card(first).iter().map(|showing| showing.symbol);
        let shared = symbols.find(|&symbol| self.position(second, symbol).is_some());
        shared.expect("any two lines of a plane meet")
    }

    /// Where each of two different cards has their match.
    pub fn positions_of_match(&self, cards: [Number; 2]) -> [usize; 2] {
        let symbol = self.shared(cards);
        cards.map(|card| self.position(card, symbol).expect("both cards have it"))
    }

    /// How each of them shows it.
    pub fn showings_of_match(&self, cards: [Number; 2]) -> [Showing; 2] {
        let positions = self.positions_of_match(cards);
        [0, 1].map(|side| self.card(cards[side])[positions[side]])
    }

    /// Whether both show it in the same form.
    pub fn match_in_one_form(&self, cards: [Number; 2]) -> bool {
        let [left, right] = self.showings_of_match(cards);
        left.form == right.form
    }

    /// Whether some symbol has more than one form.
    pub fn has_several_forms(&self) -> bool {
        self.used().iter().any(|symbol| symbol.forms.len() > 1)
    }
}
