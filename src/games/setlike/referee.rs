//! What the referee says of some cards in a set-like game.

use super::{GroupCards, Rule, SetLike, solitaire};
use crate::{
    error::{Error, Result},
    game::{Number, Referee, Verdict},
    report::{Record, joined, record},
};

/// The most cards in which `check` lists every set.
const LARGEST_DEAL: usize = 100;

impl Referee for SetLike {
    fn check(&self, hand: &[Number]) -> Result<Verdict> {
        let cards = &self.cards;
        let mut verdict = Verdict::default();
        if hand.len() == 2 || hand.len() + 1 == cards.rule.set_size() {
            add_completion(cards, hand, &mut verdict);
        }
        if hand.len() == 3 || cards.rule != Rule::Progression {
            add_whether_set(cards, hand, &mut verdict)?;
        } else if hand.len() > 3 {
            add_sets_among(cards, hand, &mut verdict)?;
        }
        self.variant.check_further(cards, hand, &mut verdict);
        Ok(verdict)
    }

    fn flaw(&self) -> Option<&'static str> {
        self.cards.lacks_sets()
    }

    fn solitaire(&self, piles: [&[Number]; 3]) -> Option<Verdict> {
        let has_sets_of_three = self.cards.rule.set_size() == 3;
        has_sets_of_three.then(|| solitaire::solve(&self.cards, piles).verdict())
    }

    fn geometry(&self) -> Option<Record> {
        self.variant.geometry(&self.cards)
    }
}

fn add_completion(cards: &GroupCards, hand: &[Number], verdict: &mut Verdict) {
    let last = cards.complete(hand);
    let line = match last {
        Some(last) => format!("Card {last}, {}, completes them.", cards.code(last)),
        None => "No single card completes them in this order.".into(),
    };
    let field = if hand.len() == 2 { "third" } else { "fourth" };
    verdict.add(record! { field => last }, line);
}

fn add_whether_set(cards: &GroupCards, hand: &[Number], verdict: &mut Verdict) -> Result<()> {
    let order = cards.order(hand)?;
    let line = match &order {
        Some(order) => format!("They are a set, in the order {}.", joined(order, ", ")),
        None => "They are not a set.".into(),
    };
    verdict.add(record! { "set" => order.is_some(), "order" => order }, line);
    Ok(())
}

fn add_sets_among(cards: &GroupCards, hand: &[Number], verdict: &mut Verdict) -> Result<()> {
    if hand.len() > LARGEST_DEAL {
        return Err(Error::input(
            format!("{} cards are too many to list the sets of", hand.len()),
            format!("name at most {LARGEST_DEAL}; `deckpress info` counts the whole deck's sets"),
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
