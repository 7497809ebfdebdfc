//! Dobble's puzzles.

use super::Dobble;
use crate::{
    error::{Error, Message, Result},
    game::{
        Edition, Key, Number, Puzzle, PuzzleKind, PuzzleLayout, PuzzleSet, Puzzling,
        counting::combinations,
    },
    random::Random,
    report::{counted, record},
};

/// Name the symbol that two cards share.
pub const MATCH: PuzzleKind = PuzzleKind {
    word: "match",
    topic: "find the match",
    usual_count: 6,
    layout: PuzzleLayout::Pair,
    instead: |other_kind| format!("a Dobble deck, or {other_kind}"),
};

impl Puzzling for Dobble {
    fn puzzles(
        &self,
        _edition: Edition,
        kind: &PuzzleKind,
        count: usize,
        seed: u64,
    ) -> Result<Option<PuzzleSet>> {
        if *kind != MATCH {
            return Ok(None);
        }
        let pairs = self.pairs(seed);
        if count > pairs.len() {
            return Err(Error::input(
                format!(
                    "this deck has only {} of cards",
                    counted(pairs.len() as u128, "pair")
                ),
                Message::with_flags("ask for fewer puzzles", "lower --count"),
            ));
        }
        let puzzle = |cards: [Number; 2]| {
            let [left, right] = self.shown_match(cards);
            let name = self.symbols[self.shared(cards)].name.as_str();
            Puzzle {
                cards: cards.into(),
                prompt: None,
                key: Key::Text(if left == right {
                    left.into()
                } else {
                    format!("{left} – {right}")
                }),
                answers: record! { "answers" => vec![name] },
            }
        };
        let mut task = String::from(
            "Each pair of cards has exactly one symbol in common. Circle it on both cards, and write its name.",
        );
        if self.has_several_forms() {
            task += " It may have another form on the other card.";
        }
        let puzzles = pairs.into_iter().take(count).map(puzzle).collect();
        Ok(Some(PuzzleSet { task, puzzles }))
    }
}

impl Dobble {
    /// Every pair of cards once. The symbols take turns as the match, and pairs that show theirs in
    /// two forms come first.
    pub(super) fn pairs(&self, seed: u64) -> Vec<[Number; 2]> {
        let mut random = Random::new(seed);
        let mut symbols: Vec<usize> = (0..self.used().len()).collect();
        random.shuffle(&mut symbols);
        let mut all = Vec::new();
        for symbol in symbols {
            let has_it = |&card: &Number| self.position(card, symbol).is_some();
            let mut cards: Vec<Number> = self.numbers().filter(has_it).collect();
            random.shuffle(&mut cards);
            let mut pairs: Vec<_> = combinations(&cards, 2)
                .iter()
                .map(|pair| [pair[0], pair[1]])
                .collect();
            random.shuffle(&mut pairs);
            pairs.sort_by_cached_key(|&pair| {
                let [left, right] = self.forms_of_match(pair);
                left == right
            });
            all.extend(pairs.into_iter().enumerate());
        }
        all.sort_by_key(|&(turn, _)| turn);
        all.into_iter().map(|(_, pair)| pair).collect()
    }
}
