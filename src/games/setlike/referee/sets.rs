//! Judging, completing and finding sets.

use std::collections::BTreeSet;

use super::sum;
use crate::{
    diagnostic::Result,
    game::{Number, Ranges, counting::combinations},
    games::setlike::{Cards, Rule, algebra::product},
};

impl Cards {
    /// The card that makes a set when it follows these, which are one short of a smallest set.
    pub fn complete(&self, cards: &[Number]) -> Option<Number> {
        self.next(cards).filter(|last| !cards.contains(last))
    }

    /// As [`Self::complete`], even if that card is one of them.
    pub fn next(&self, cards: &[Number]) -> Option<Number> {
        if cards.len() + 1 != self.rule.set_size() {
            return None;
        }
        let group = &self.group;
        let elements: Vec<_> = cards.iter().map(|&card| self.element(card)).collect();
        let last = match self.rule {
            Rule::Progression => {
                group.product([elements[1], group.inverse(elements[0]), elements[1]])
            }
            Rule::Product | Rule::Quads | Rule::Sum(_) => group.inverse(group.product(elements)),
        };
        self.number(last)
    }

    /// `hand` and the card that completes it, if that is one of `among`.
    pub fn completed(&self, hand: &[Number], among: &Ranges) -> Option<Vec<Number>> {
        let last = self.complete(hand)?;
        among.contains(last).then(|| [hand, &[last]].concat())
    }

    /// An order in which these different cards are a set, if there is one.
    pub fn order(&self, cards: &[Number]) -> Result<Option<Vec<Number>>> {
        let elements = cards.iter().map(|&card| self.element(card));
        Ok(match (self.rule, cards) {
            (Rule::Progression | Rule::Product, &[a, b, c]) => self.triple(a, b, c).map(Vec::from),
            (Rule::Product, [_, _, _, ..]) => {
                let elements: Vec<_> = elements.collect();
                let order = product::order_to_identity(&self.group, &elements)?;
                order.map(|order| order.iter().map(|&index| cards[index]).collect())
            }
            (Rule::Quads | Rule::Sum(_), _) if cards.len() == self.rule.set_size() => {
                self.group.cancel_out(elements).then(|| cards.to_vec())
            }
            _ => None,
        })
    }

    /// An order in which three cards are a set, if there is one.
    pub fn triple(&self, a: Number, b: Number, c: Number) -> Option<[Number; 3]> {
        // These try each card in the middle, and both ways round.
        let mut orders = [[a, b, c], [a, c, b], [b, a, c]].into_iter();
        orders.find(|order| self.complete(&order[..2]) == Some(order[2]))
    }

    /// Every set in a small deal, each in an order that works.
    pub fn sets_among(&self, deal: &[Number]) -> Result<Vec<Vec<Number>>> {
        let mut sets = Vec::new();
        for size in self.rule.sizes_among(deal.len()) {
            for cards in combinations(deal, size) {
                sets.extend(self.order(&cards)?);
            }
        }
        Ok(sets)
    }
}

/// A smallest set from as near the start of `among` as can be, if there is one.
pub fn first_set(cards: &Cards, among: &[Number]) -> Option<Vec<Number>> {
    match cards.rule {
        // Trying every hand of a large set would take too long.
        Rule::Sum(_) => sum::first_set(cards, among),
        _ => set_from(cards, &[], among, &among.iter().copied().collect()),
    }
}

/// A smallest set of cards that are left, which is `start` and then cards of `others`.
fn set_from(
    cards: &Cards,
    start: &[Number],
    others: &[Number],
    is_left: &BTreeSet<Number>,
) -> Option<Vec<Number>> {
    if start.len() + 1 == cards.rule.set_size() {
        let last = cards
            .complete(start)
            .filter(|last| is_left.contains(last))?;
        return Some([start, &[last]].concat());
    }
    let mut unused = others.iter().filter(|card| !start.contains(card));
    unused.find_map(|&card| set_from(cards, &[start, &[card]].concat(), others, is_left))
}
