//! What the referee says of some cards in a set-like game.

mod counts;
mod explain;
pub mod sets;
pub mod solitaire;
pub mod sum;

use super::{Cards, Rule, SetLike, planet, space::Space};
use crate::{
    diagnostic::{Result, error},
    game::{Edition, Explanation, Number, Referee, Verdict, counting::choose},
    phrase::joined,
    report::{Record, record},
};

/// The most hands that `check` judges to list every set: the triples of 100 cards.
const MOST_HANDS: u128 = 161_700;
/// The field of the card that completes two cards, three cards and so on.
const LAST_CARD: [&str; 7] = [
    "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
];

impl Referee for SetLike {
    fn check(&self, hand: &[Number]) -> Result<Verdict> {
        let cards = &self.cards;
        let mut verdict = Verdict::default();
        let (rule, count) = (cards.rule, hand.len());
        if count + 1 == rule.set_size() || (count == 2 && rule == Rule::Quads) {
            add_completion(cards, hand, &mut verdict);
        }
        if count == 3 || rule != Rule::Progression {
            add_whether_set(cards, hand, &mut verdict)?;
        }
        if count > rule.set_size() && matches!(rule, Rule::Progression | Rule::Sum(_)) {
            add_sets_among(cards, hand, &mut verdict)?;
        }
        if cards.have_three_valued_features() {
            planet::referee::check(cards, hand, &mut verdict);
        }
        Ok(verdict)
    }

    fn explain(&self, hand: &[Number], edition: Edition) -> Result<Explanation> {
        explain::explain(self, hand, edition)
    }

    fn solitaire(&self, piles: [&[Number]; 3]) -> Option<Verdict> {
        let has_sets_of_three = self.cards.rule.set_size() == 3;
        has_sets_of_three.then(|| solitaire::solve(&self.cards, piles).verdict())
    }

    fn geometry(&self) -> Option<Record> {
        Space::of(&self.cards).map(|space| space.figures())
    }
}

fn add_completion(cards: &Cards, hand: &[Number], verdict: &mut Verdict) {
    let last = cards.complete(hand);
    let line = match last {
        Some(last) => format!("Card {last}, {}, completes them.", cards.code(last)),
        None if matches!(cards.rule, Rule::Sum(_)) => {
            "No card completes them: one of them would be needed twice.".into()
        }
        None => "No single card completes them in this order.".into(),
    };
    let field = LAST_CARD[hand.len() - 2];
    verdict.add(record! { field => last }, line);
}

fn add_whether_set(cards: &Cards, hand: &[Number], verdict: &mut Verdict) -> Result<()> {
    let order = cards.order(hand)?;
    let line = match (&order, cards.rule) {
        (Some(_), Rule::Sum(_)) => "They are a set.".into(),
        (Some(order), _) => format!("They are a set, in the order {}.", joined(order, ", ")),
        (None, Rule::Sum(size)) if hand.len() != size => format!("A set has {size} cards."),
        (None, _) => "They are not a set.".into(),
    };
    verdict.add(record! { "set" => order.is_some(), "order" => order }, line);
    Ok(())
}

fn add_sets_among(cards: &Cards, hand: &[Number], verdict: &mut Verdict) -> Result<()> {
    let size = cards.rule.set_size() as u128;
    let mut most = size;
    while choose(most + 1, size) <= MOST_HANDS {
        most += 1;
    }
    if hand.len() as u128 > most {
        return Err(error!(
            "too-many-cards-to-list-sets",
            count = hand.len(),
            most = most
        ));
    }
    let sets = cards.sets_among(hand)?;
    let line = if sets.is_empty() {
        "They hold no set.".into()
    } else {
        let listed = sets.iter().map(|set| joined(set, " "));
        format!("Their sets: {}.", joined(listed, "; "))
    };
    verdict.add(record! { "sets" => sets }, line);
    Ok(())
}
