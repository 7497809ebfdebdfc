//! The rules and the rounds of a set-like game. Every pictured example is the referee's.

use super::{GroupCards, Rule, SetLike, dealer::Dealer, refill};
use crate::{
    error::Result,
    game::{Edition, Lessons, Number, Play, Referee, Refill, RulesPart, Table},
};

/// Chooses the examples on the page of rules.
const RULES_SEED: u64 = 3;
/// The deals on a play page.
const ROUNDS: usize = 100;

impl Lessons for SetLike {
    fn rules(&self, edition: Edition) -> Result<Vec<RulesPart>> {
        let how = self.variant.how_to_play(&self.cards, edition);
        let mut dealer = Dealer::new(&self.cards, edition.cards, how.deal_size, RULES_SEED)?;
        let count = self.cards.count();
        let mut parts = vec![
            RulesPart::note(
                "The cards",
                format!("There are {count} cards. {}", how.cards),
            ),
            RulesPart::note("What is a set?", how.definition),
        ];
        for _ in 0..how.example_rows {
            let set = dealer.set();
            let miss = near_miss(&self.cards, &set)?;
            let hands = [set].into_iter().chain(miss);
            let explanations = hands.map(|hand| self.explain(&hand, edition));
            parts.push(RulesPart::Explained {
                explanations: explanations.collect::<Result<_>>()?,
                across: if matches!(self.cards.rule, Rule::Sum(_)) {
                    1
                } else {
                    2
                },
                card_width: how.example_width,
            });
        }
        let size = dealer.deal_size;
        let play = format!(
            "Deal {size} cards face up. Everyone looks at once. When you see a set, call out, show \
             it and keep it; then deal up to {size} again. {} When the deck is used up and no set \
             is left, whoever has the most cards wins.",
            how.when_stuck
        );
        parts.push(RulesPart::note("Play", play));
        parts.extend(self.variant.side_games(&mut dealer)?);
        parts.extend(how.credit.map(RulesPart::Paragraph));
        Ok(parts)
    }

    fn play(&self, edition: Edition, seed: u64) -> Result<Play> {
        let rule = self.cards.rule;
        let how = self.variant.how_to_play(&self.cards, edition);
        let mut dealer = Dealer::new(&self.cards, edition.cards, how.deal_size, seed)?;
        Ok(Play::Find {
            definition: how.definition,
            set_size: rule.only_set_size(),
            deals: (0..ROUNDS).map(|_| dealer.deal()).collect::<Result<_>>()?,
        })
    }

    fn refill(&self, edition: Edition, table: &Table) -> Result<Option<Refill>> {
        let how = self.variant.how_to_play(&self.cards, edition);
        refill::refill(&self.cards, edition.cards, &how, table).map(Some)
    }
}

/// `set` with its last card changed as little as it takes to make it no set in any order.
fn near_miss(cards: &GroupCards, set: &[Number]) -> Result<Option<Vec<Number>>> {
    let kept = &set[..set.len() - 1];
    let last = cards.values(set[set.len() - 1]);
    let differences = |&card: &Number| {
        let pairs = cards.values(card).into_iter().zip(&last);
        pairs.filter(|(ours, theirs)| ours != *theirs).count()
    };
    let mut others: Vec<Number> = (1..=cards.count()).collect();
    others.retain(|card| !set.contains(card));
    others.sort_by_cached_key(differences);
    for card in others {
        let hand = [kept, &[card]].concat();
        if cards.order(&hand)?.is_none() {
            return Ok(Some(hand));
        }
    }
    Ok(None)
}
