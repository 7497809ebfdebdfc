//! Hands worth playing, dealt at random and judged by the referee.

use super::{GroupCards, Rule};
use crate::{
    error::{Error, Result},
    game::{Deal, Number, Ranges},
    random::Random,
};

/// Deals to try for one with a handful of sets, before taking any.
const ATTEMPTS: usize = 60;

/// Deals from a deck that holds a set.
pub struct Dealer<'a> {
    /// The deck.
    pub cards: &'a GroupCards,
    /// The cards that may be dealt.
    pub among: &'a Ranges,
    /// Every choice comes from here, so that a seed fixes them all.
    pub random: Random,
    /// How many cards lie on the table.
    pub deal_size: usize,
}

impl<'a> Dealer<'a> {
    /// Deals `deal_size` cards at a time, or the whole deck if it is smaller.
    pub fn new(
        cards: &'a GroupCards,
        among: &'a Ranges,
        deal_size: usize,
        seed: u64,
    ) -> Result<Self> {
        if cards.set_count() == 0 {
            let cause = cards
                .lacks_sets()
                .unwrap_or("this deck has no set of three cards");
            return Err(Error::input(cause, "choose another group or rule"));
        }
        Ok(Self {
            cards,
            among,
            random: Random::new(seed),
            deal_size: deal_size.min(among.len() as usize),
        })
    }

    /// The cards of `start`, topped up with others to `size` and shuffled.
    pub fn hand(&mut self, start: &[Number], size: usize) -> Vec<Number> {
        let mut hand = Vec::new();
        let others = std::iter::repeat_with(|| self.among.nth(self.random.below(self.among.len())));
        // This draws one card more than it keeps. A seed's result depends on that.
        for card in start.iter().copied().chain(others) {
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
            let mut hand = self.hand(&[], self.cards.rule.set_size() - 1);
            if let Some(last) = self.cards.complete(&hand) {
                hand.push(last);
                return hand;
            }
        }
    }

    /// A deal with at least one set, and with a handful where the deck allows.
    pub fn deal(&mut self) -> Result<Deal> {
        let fewest = match self.cards.rule {
            // There is no room to plant a second set.
            Rule::Sum(size) if 2 * size > self.deal_size => 1,
            _ => 2,
        };
        let mut attempts = 0;
        loop {
            // In a large group a deal seldom holds a set by chance.
            let planted: Vec<_> = (0..=attempts % 2).flat_map(|_| self.set()).collect();
            let cards = self.hand(&planted, self.deal_size);
            let sets = self.cards.sets_among(&cards)?;
            attempts += 1;
            if (fewest..=6).contains(&sets.len()) || attempts == ATTEMPTS {
                return Ok(Deal { cards, sets });
            }
        }
    }
}
