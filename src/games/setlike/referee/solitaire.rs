//! Solitaire: take the top cards of three piles when they are a set, or discard one.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::{
    game::{Number, Verdict},
    games::setlike::Cards,
    phrase::{counted, joined},
    report::{Value, record},
};

/// The cards in a pile of the whole game.
pub const FULL_DEPTH: usize = 27;
/// The cards in a pile, from the shortest game to that one.
pub const DEPTHS: [usize; 3] = [6, 12, FULL_DEPTH];

/// One turn.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Move {
    /// The three top cards are won.
    Take([Number; 3]),
    /// This top card is thrown away.
    Discard(Number),
}

/// The moves that take the most sets. They end with the last set.
pub struct BestPlay(pub Vec<Move>);

/// The best play for three piles of different cards, each from its top card down.
pub fn solve(cards: &Cards, piles: [&[Number]; 3]) -> BestPlay {
    let sides = piles.map(|pile| pile.len() + 1);
    let cell = |[i, j, k]: [usize; 3]| (i * sides[1] + j) * sides[2] + k;
    let discarding = |mut depths: [usize; 3], pile: usize| {
        depths[pile] += 1;
        depths
    };
    // The most sets still to be had from each three depths. No pile is too deep for a byte.
    let mut best = vec![0_u8; sides.iter().product()];
    let sets = sets_across(cards, piles);
    for i in (0..piles[0].len()).rev() {
        for j in (0..piles[1].len()).rev() {
            let thirds = Vec::from_iter(sets.range([i, j, 0]..[i, j + 1, 0]).map(|set| set[2]));
            for k in (0..piles[2].len()).rev() {
                let take = thirds
                    .contains(&k)
                    .then(|| 1 + best[cell([i + 1, j + 1, k + 1])]);
                let discards = (0..3).map(|pile| best[cell(discarding([i, j, k], pile))]);
                best[cell([i, j, k])] = discards.chain(take).max().unwrap_or(0);
            }
        }
    }
    let mut depths = [0; 3];
    let mut moves = Vec::new();
    while best[cell(depths)] > 0 {
        let tops = [0, 1, 2].map(|pile| piles[pile][depths[pile]]);
        match (0..3).find(|&pile| best[cell(discarding(depths, pile))] == best[cell(depths)]) {
            // Taking a set that is showing never costs more than the one it gains.
            Some(pile) if cards.triple(tops[0], tops[1], tops[2]).is_none() => {
                moves.push(Move::Discard(tops[pile]));
                depths = discarding(depths, pile);
            }
            _ => {
                moves.push(Move::Take(tops));
                depths = depths.map(|depth| depth + 1);
            }
        }
    }
    BestPlay(moves)
}

/// The sets with one card in each pile, as their three depths.
pub fn sets_across(cards: &Cards, piles: [&[Number]; 3]) -> BTreeSet<[usize; 3]> {
    let depths: [FxHashMap<Number, usize>; 3] =
        piles.map(|pile| pile.iter().copied().zip(0..).collect());
    let mut sets = BTreeSet::new();
    // The same three orders as `Cards::triple`.
    for [first, second, third] in [[0, 1, 2], [0, 2, 1], [1, 0, 2]] {
        for (&a, &depth_a) in &depths[first] {
            for (&b, &depth_b) in &depths[second] {
                let completion = cards.complete(&[a, b]);
                if let Some(&depth_c) = completion.and_then(|c| depths[third].get(&c)) {
                    let mut at = [0; 3];
                    at[first] = depth_a;
                    at[second] = depth_b;
                    at[third] = depth_c;
                    sets.insert(at);
                }
            }
        }
    }
    sets
}

impl BestPlay {
    /// The sets that are taken, in turn.
    pub fn takes(&self) -> impl Iterator<Item = [Number; 3]> {
        self.0.iter().filter_map(|step| match step {
            Move::Take(cards) => Some(*cards),
            Move::Discard(_) => None,
        })
    }

    /// The number of sets, and every move.
    pub fn verdict(&self) -> Verdict {
        let sets = self.takes().count() as u128;
        let mut lines = vec![format!("Best play takes {}.", counted(sets, "set"))];
        let mut moves = Vec::new();
        for step in &self.0 {
            match *step {
                Move::Take(cards) => {
                    lines.push(format!("take {}", joined(cards, ", ")));
                    moves.push(record! { "take" => Value::list(cards) });
                }
                Move::Discard(card) => {
                    lines.push(format!("discard {card}"));
                    moves.push(record! { "discard" => card });
                }
            }
        }
        let fields = record! { "sets" => sets, "moves" => moves };
        Verdict { fields, lines }
    }
}
