//! Barabashka's puzzles. A present card is easy, and an absent one is hard.

use super::Barabashka;
use crate::{
    error::Result,
    game::{
        Cards, Edition, Number, Order, Puzzle, PuzzleKind, PuzzleLayout, PuzzleSet, Puzzling,
        in_turns,
    },
    language::say,
    report::counted,
};

/// Circle the object that a card asks for.
pub const GRAB: PuzzleKind = PuzzleKind {
    word: "grab",
    topic: "worksheet-grab-topic",
    usual_count: 15,
    layout: PuzzleLayout::OneCard,
    instead: |other_kind| format!("a Barabashka deck, or {other_kind}"),
};

impl Puzzling for Barabashka {
    fn puzzles(&self, edition: Edition, order: &Order) -> Result<Option<PuzzleSet>> {
        if *order.kind != GRAB {
            return Ok(None);
        }
        let supply = edition.cards.len();
        order.require_supply(supply, &counted(supply, "card"))?;
        let cards = if order.is_plain() {
            self.shuffled(edition.cards, order.count as u128, order.seed)
        } else {
            self.cards_for_a_class(edition, order)
        };
        let names = self.objects(edition.words);
        let puzzle = |number| {
            let answer = self.card(number).answer;
            let name = names[usize::from(answer)].clone();
            Puzzle::of_one_thing(vec![number], name, self.item_name(answer))
        };
        let circle = say!(edition.words, "worksheet-grab-task");
        Ok(Some(PuzzleSet {
            task: format!("{} {circle}", self.task(edition)),
            puzzles: cards.into_iter().map(puzzle).collect(),
        }))
    }
}

impl Barabashka {
    /// Different cards of the order's level. In each version the answers are about equally common.
    fn cards_for_a_class(&self, edition: Edition, order: &Order) -> Vec<Number> {
        // A sample is half present and half absent, so this has enough of either.
        let mut cards = self.shuffled(edition.cards, 2 * order.total() as u128, order.seed);
        if let Some(level) = order.level {
            cards = level.pick(cards, |&card| self.card(card).kind as usize, order.count);
        }
        let mut cards = in_turns(cards, |&number| {
            let card = self.card(number);
            (card.answer, card.kind as usize)
        });
        cards.truncate(order.total());
        let mut random = order.side_stream(1);
        for version in cards.chunks_mut(order.count) {
            random.shuffle(version);
        }
        cards
    }
}
