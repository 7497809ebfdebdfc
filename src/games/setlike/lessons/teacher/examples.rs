//! The cards that the teacher's page shows. All are among the chosen ones.

use crate::{
    game::{
        Number, Spread,
        blocks::{
            Note,
            cards::labelled,
            spread::{self, Labels},
        },
    },
    games::setlike::{Notation, Page, Rule},
    phrase::joined,
    random::Random,
    text::Block,
};

/// Sets to look for at random. A few chosen cards are all tried many times over.
const ATTEMPTS: usize = 3000;
/// The best of this many sets is shown.
const CANDIDATES: usize = 30;
/// The most cards that show one move made again and again.
const LONGEST_WALK: usize = 6;

impl Page<'_> {
    /// A set whose cards differ much, with the note `id`.
    pub fn pictured_set(&self, id: &str) -> Option<(Block, Note)> {
        let variety = |set: &Vec<Number>| {
            let (differences, digits) = (self.cards.changes(&set[..2]), self.digits());
            // One digit that stays the same shows the other half of the rule.
            differences.min(digits.max(3) - 1) * 2 - usize::from(differences == digits)
        };
        let set = self.some_sets().into_iter().max_by_key(variety)?;
        Some((self.labelled(&set)?, self.facts.note(id)))
    }

    /// One move, made again and again.
    pub(super) fn pictured_walk(&mut self) -> Option<(Block, Note)> {
        let walks = self.some_sets().into_iter().map(|set| self.walk(set));
        let walk = walks.max_by_key(|walk| (walk.len(), self.cards.changes(&walk[..2])))?;
        let step = self.cards.move_between(walk[0], walk[1]);
        self.facts.set("order", self.cards.group.order_of(step));
        let note = self.facts.note("teacher-progression-picture");
        Some((self.labelled(&walk)?, note))
    }

    /// `set`, carried on for as long as its move leads to new cards that are chosen.
    fn walk(&self, mut set: Vec<Number>) -> Vec<Number> {
        while set.len() < LONGEST_WALK {
            match self.cards.complete(&set[set.len() - 2..]) {
                Some(next) if next != set[0] && self.edition.cards.contains(next) => set.push(next),
                _ => break,
            }
        }
        set
    }

    /// Some smallest sets, each in an order that works.
    pub(super) fn some_sets(&self) -> Vec<Vec<Number>> {
        let chosen = self.edition.cards;
        let size = self.cards.rule.set_size();
        if chosen.len() < size as u128 {
            return Vec::new();
        }
        let mut random = Random::new(0);
        let attempt = |_| {
            let mut hand = chosen.some(size as u128 - 1, &mut random);
            random.shuffle(&mut hand);
            self.cards.completed(&hand, chosen)
        };
        (0..ATTEMPTS).filter_map(attempt).take(CANDIDATES).collect()
    }

    /// Cards as they lie in a figure, each this `share` of the page's width.
    pub fn spread(&self, spread: &Spread, share: f64) -> Option<Block> {
        let width = share * self.blocks.setter.width;
        spread::thumbnails(self.blocks.art, spread, Labels::None, width)
    }

    /// Each card over its numbers, or over a letter if it is a permutation.
    pub fn labelled(&self, hand: &[Number]) -> Option<Block> {
        let label = |card: Number, letter: char| {
            let values = self.cards.values(card).into_iter();
            match (&self.cards.notation, self.cards.rule) {
                (Notation::Permutation, _) => letter.to_string(),
                (_, Rule::Quads) => joined(values.map(|value| format!("{value:02b}")), " "),
                (_, Rule::Product) => joined(values, " "),
                _ => joined(values, ", "),
            }
        };
        let cards = hand.iter().zip('a'..);
        let cards = Vec::from_iter(cards.map(|(&card, letter)| (card, label(card, letter))));
        labelled(self.blocks.art, self.blocks.setter, &cards)
    }
}
