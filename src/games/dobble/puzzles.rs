//! Dobble's puzzles. The smaller the match is drawn, the harder it is.

use std::collections::BTreeSet;

use super::deck::Dobble;
use crate::{
    diagnostic::Result,
    game::{
        Edition, Level, Number, Order, Puzzle, PuzzleKind, PuzzleSet, Puzzles,
        blocks::{
            cards::{self, thumbnail},
            panels::{CARD_GAP, Panels},
        },
        counting::{choose, combinations},
    },
    games::from_list::join,
    language::{Words, say},
    random::Random,
    text::Block,
};

/// The usual width of a card on a worksheet.
const CARD: f64 = 48.0;

/// Circle the symbol that two cards share.
pub const MATCH: PuzzleKind = PuzzleKind {
    word: "match",
    topic: "worksheet-match-topic",
    usual_count: |cards| choose(cards, 2).min(cards).min(6),
    is_unordered: false,
    across,
    draw: pair,
};

impl Puzzles for Dobble {
    fn usual_count(&self, kind: &PuzzleKind, level: Option<Level>) -> Option<usize> {
        let list = self.list.as_ref().filter(|_| *kind == join::JOIN)?;
        Some(join::usual_count(&list.rows, level))
    }

    fn make(&self, edition: Edition, order: &Order) -> Result<Option<PuzzleSet>> {
        if *order.kind != MATCH {
            return self
                .list
                .as_ref()
                .map_or(Ok(None), |list| join::make(&list.rows, edition, order));
        }
        let mut pairs = self.pairs(order.seed);
        pairs.retain(|pair| pair.iter().all(|&card| edition.cards.contains(card)));
        let supply = pairs.len() as u128;
        order.require_supply(supply, "pairs")?;
        if let Some(level) = order.level {
            pairs = level.pick(pairs, |&pair| self.larger_than_match(pair), order.count);
        }
        let words = edition.words;
        let puzzle = |cards: [Number; 2]| {
            let solution = self.answer(cards, words);
            let name = &self.symbols[self.shared(cards)].name;
            Puzzle::of_one_thing(cards.into(), solution, name)
        };
        let task = if self.has_several_forms() {
            say!(words, "worksheet-match-task-forms")
        } else {
            say!(words, "worksheet-match-task")
        };
        pairs.truncate(order.total());
        Ok(Some(PuzzleSet {
            task,
            named_pictures: self.own_pictures_among(&pairs, words),
            puzzles: pairs.into_iter().map(puzzle).collect(),
        }))
    }
}

impl Dobble {
    /// The matches of these pairs that are the user's pictures. A name such as IMG_2034 says nothing.
    fn own_pictures_among(&self, pairs: &[[Number; 2]], words: &Words) -> Vec<(usize, String)> {
        let mut symbols: BTreeSet<usize> = pairs.iter().map(|&pair| self.shared(pair)).collect();
        symbols.retain(|&symbol| self.is_own(symbol) && self.symbols[symbol].forms[0].is_picture);
        let named = |symbol| (symbol, self.label(symbol, 0, words));
        symbols.into_iter().map(named).collect()
    }

    /// How many symbols are given more room than the match, on the card where it is smaller.
    fn larger_than_match(&self, cards: [Number; 2]) -> usize {
        let shown = self.showings_of_match(cards);
        let larger = |side: usize| {
            let card = self.card(cards[side]).iter();
            card.filter(|it| it.largeness > shown[side].largeness)
                .count()
        };
        larger(0).max(larger(1))
    }

    /// Every pair of cards once. The symbols take turns as the match, and pairs that show theirs in
    /// two forms come first.
    fn pairs(&self, seed: u64) -> Vec<[Number; 2]> {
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
            pairs.sort_by_cached_key(|&pair| self.match_in_one_form(pair));
            all.extend(pairs.into_iter().enumerate());
        }
        all.sort_by_key(|&(turn, _)| turn);
        all.into_iter().map(|(_, pair)| pair).collect()
    }
}

fn across(panels: &Panels) -> usize {
    if cards::model(panels.art).is_round() {
        panels.across(panels.legible.max(CARD), 3)
    } else {
        panels.across(2.0 * panels.legible.max(36.0) + CARD_GAP, 2)
    }
}

/// Two cards, side by side or one over the other.
fn pair(panels: &Panels, puzzle: &Puzzle, room: f64, scale: f64) -> Block {
    let is_round = cards::model(panels.art).is_round();
    let is_stacked = is_round && across(panels) > 1 || !panels.fit_in_a_row(2, room, 0.0);
    let width = panels.card_width(scale * CARD, if is_stacked { 1 } else { 2 }, room);
    let cards = puzzle.cards.iter();
    let cards = cards.map(|&card| thumbnail(panels.art, Some(card), width));
    if is_stacked {
        Block::column(cards, CARD_GAP)
    } else {
        Block::row(cards, CARD_GAP)
    }
}
