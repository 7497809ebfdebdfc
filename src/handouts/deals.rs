//! Hands worth playing, dealt at random and judged by the referee.

use crate::{
    error::{Error, Result},
    games::{Number, Rule, SetLike},
    random::Random,
    spec::Kind,
};

const ATTEMPTS: usize = 60;

pub struct Dealer<'a> {
    pub game: &'a SetLike,
    pub random: Random,
}

pub struct Deal {
    pub cards: Vec<Number>,
    pub sets: Vec<Vec<Number>>,
}

impl<'a> Dealer<'a> {
    pub fn new(game: &'a SetLike, seed: u64) -> Result<Self> {
        if game.set_count() == 0 {
            let cause = game
                .lacks_sets()
                .unwrap_or("this deck has no set of three cards");
            return Err(Error::input(cause, "choose another group or rule"));
        }
        Ok(Self {
            game,
            random: Random::new(seed),
        })
    }

    /// `cards`, topped up with others to `size` and shuffled.
    pub fn hand(&mut self, cards: &[Number], size: usize) -> Vec<Number> {
        let mut hand = Vec::new();
        let others = std::iter::repeat_with(|| self.random.below(self.game.count()) + 1);
        for card in cards.iter().copied().chain(others) {
            if hand.len() == size {
                break;
            }
            if !hand.contains(&card) {
                hand.push(card);
            }
        }
        self.random.shuffle(&mut hand);
        hand
    }

    /// A smallest set, in an order that works.
    pub fn set(&mut self) -> Vec<Number> {
        loop {
            let mut cards = self.hand(&[], self.game.set_size() - 1);
            if let Some(last) = self.game.complete(&cards) {
                cards.push(last);
                return cards;
            }
        }
    }

    /// A deal with at least one set, and with a handful where the deck allows.
    pub fn deal(&mut self) -> Result<Deal> {
        let mut attempts = 0;
        loop {
            // In a large group a deal seldom holds a set by chance.
            let planted: Vec<_> = (0..=attempts % 2).flat_map(|_| self.set()).collect();
            let cards = self.hand(&planted, deal_size(self.game));
            let sets = self.game.sets_among(&cards)?;
            attempts += 1;
            if (2..=6).contains(&sets.len()) || attempts == ATTEMPTS {
                return Ok(Deal { cards, sets });
            }
        }
    }
}

pub fn deal_size(game: &SetLike) -> usize {
    let size = match game.rule {
        Rule::Progression => 12,
        Rule::Quads => 8,
        Rule::Product if game.kind == Kind::Proset => 7,
        Rule::Product => 6,
    };
    size.min(game.count() as usize)
}

/// What a set is, in a sentence or two.
pub fn definition(game: &SetLike) -> &'static str {
    match (game.kind, game.rule) {
        (Kind::Set, _) => {
            "Three cards are a set when each feature is the same on all three, or different on all three."
        }
        (Kind::Pentagon, _) => {
            "Three cards, in the right order, are a set when, in each pentagon, the middle card's hand points along \
             the mirror line of the other two."
        }
        (Kind::Squares, _) => {
            "Three cards, in the right order, are a set when, in each square, the hand turns as far from the second \
             card to the third as from the first to the second."
        }
        (Kind::Proset, _) => {
            "Three or more cards are a set when each dot shows an even number of times among them, or not at all."
        }
        (_, Rule::Quads) => {
            "Four cards are a set, or quad, when each feature is the same on all four, different on all \
             four, or split two and two."
        }
        (_, Rule::Progression) => {
            "Three cards, in the right order, are a set when the move that turns the first into the second also \
             turns the second into the third."
        }
        (_, Rule::Product) => {
            "Three or more cards are a set when their moves, made one after the other in some order, \
             bring everything back to where it began."
        }
    }
}
