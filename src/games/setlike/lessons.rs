//! The rules and the rounds of a set-like game. Every pictured example is the referee's.

use super::{GroupCards, Rule, SetLike, dealer::Dealer, puzzles, refill};
use crate::{
    error::Result,
    game::{Example, Lessons, Note, Number, Play, PuzzleKind, PuzzleSet, Refill, RulesPart, Table},
};

/// Chooses the examples on the page of rules.
const RULES_SEED: u64 = 3;
/// The deals on a play page.
const ROUNDS: usize = 100;

impl Lessons for SetLike {
    fn rules(&self) -> Result<Vec<RulesPart>> {
        let how = self.variant.how_to_play(&self.cards);
        let mut dealer = Dealer::new(&self.cards, how.deal_size, RULES_SEED)?;
        let count = self.cards.count();
        let mut parts = vec![
            RulesPart::note(
                "The cards",
                format!("There are {count} cards. {}", how.cards),
            ),
            RulesPart::note("What is a set?", how.definition),
        ];
        for _ in 0..how.example_rows {
            let examples = self.set_and_near_miss(dealer.set())?;
            match self.cards.rule {
                // Two such hands may be too long to lie side by side.
                Rule::Sum(_) => parts.extend(examples.into_iter().map(RulesPart::WorkedExample)),
                _ => parts.push(RulesPart::Examples {
                    examples,
                    card_width: how.example_width,
                }),
            }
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
        parts.extend(how.credit.map(|credit| RulesPart::Paragraph(credit.into())));
        Ok(parts)
    }

    fn puzzles(&self, kind: &PuzzleKind, count: usize, seed: u64) -> Result<Option<PuzzleSet>> {
        let how = self.variant.how_to_play(&self.cards);
        let shared = puzzles::maker(kind, self.cards.rule, how.definition);
        let Some(maker) = shared.or_else(|| self.variant.own_puzzles(kind)) else {
            return Ok(None);
        };
        let dealer = Dealer::new(&self.cards, how.deal_size, seed)?;
        maker.make_all(dealer, count).map(Some)
    }

    fn play(&self, seed: u64) -> Result<Play> {
        let rule = self.cards.rule;
        let how = self.variant.how_to_play(&self.cards);
        let mut dealer = Dealer::new(&self.cards, how.deal_size, seed)?;
        Ok(Play::Find {
            definition: how.definition,
            set_size: rule.only_set_size(),
            deals: (0..ROUNDS).map(|_| dealer.deal()).collect::<Result<_>>()?,
        })
    }

    fn refill(&self, table: &Table) -> Result<Option<Refill>> {
        let how = self.variant.how_to_play(&self.cards);
        refill::refill(&self.cards, &how, table).map(Some)
    }
}

impl SetLike {
    /// `set` as an example, and beside it a near miss if the deck has one.
    fn set_and_near_miss(&self, set: Vec<Number>) -> Result<Vec<Example>> {
        let explained = |cards: Vec<Number>, is_set: bool| {
            let verdict = if is_set { "A set" } else { "Not a set" };
            let note = Note::new(verdict, self.variant.explain(&self.cards, &cards, is_set));
            Example { cards, note }
        };
        let miss = near_miss(&self.cards, &set)?;
        let mut examples = vec![explained(set, true)];
        examples.extend(miss.map(|cards| explained(cards, false)));
        Ok(examples)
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
