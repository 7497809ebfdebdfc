//! Barabashka's puzzles.

use super::Barabashka;
use crate::{
    error::{Error, Message, Result},
    game::{Cards, Edition, Key, Puzzle, PuzzleKind, PuzzleLayout, PuzzleSet, Puzzling},
    report::{counted, record},
};

/// Name the object that a card asks for.
pub const GRAB: PuzzleKind = PuzzleKind {
    word: "grab",
    topic: "what do you grab?",
    usual_count: 15,
    layout: PuzzleLayout::OneCard,
    instead: |other_kind| format!("a Barabashka deck, or {other_kind}"),
};

impl Puzzling for Barabashka {
    fn puzzles(
        &self,
        _edition: Edition,
        kind: &PuzzleKind,
        count: usize,
        seed: u64,
    ) -> Result<Option<PuzzleSet>> {
        if *kind != GRAB {
            return Ok(None);
        }
        if count as u128 > self.count() {
            return Err(Error::input(
                format!("this deck has only {}", counted(self.count(), "card")),
                Message::with_flags("ask for fewer puzzles", "lower --count"),
            ));
        }
        let puzzle = |number| {
            let answer = self.item_name(self.card(number).answer);
            Puzzle {
                cards: vec![number],
                prompt: None,
                key: Key::Text(answer.into()),
                answers: record! { "answers" => vec![answer] },
            }
        };
        let task = "If a card shows one of these objects just as it is, write its name. If not, \
            write the name of the one that the card shows nothing of.";
        let cards = self.shuffled_sample(count as u128, seed);
        Ok(Some(PuzzleSet {
            task: task.into(),
            puzzles: cards.into_iter().map(puzzle).collect(),
        }))
    }
}
