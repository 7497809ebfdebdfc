//! Solitaire Set: take the three top cards when they are a set, or discard one.

use rustc_hash::FxHashMap;

use crate::{
    error::Result,
    games::{Number, SetLike, require_distinct},
    report::{Record, Value, record},
};

pub const DEEPEST_PILE: usize = 250;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Move {
    Take([Number; 3]),
    Discard(Number),
}

pub struct Play {
    /// They end with the last set.
    pub moves: Vec<Move>,
}

/// The best play for three piles, each from its top card down and at most [`DEEPEST_PILE`].
pub fn solve(game: &SetLike, piles: [&[Number]; 3]) -> Result<Play> {
    require_distinct(&piles.concat())?;
    let [_, middle, last] = piles.map(|pile| pile.len() + 1);
    let cell = |[i, j, k]: [usize; 3]| (i * middle + j) * last + k;
    let discarding = |mut depths: [usize; 3], pile: usize| {
        depths[pile] += 1;
        depths
    };
    // The most sets still to be had from each three depths.
    let mut best = vec![0_u8; (piles[0].len() + 1) * middle * last];
    let sets = sets_by_pair(game, piles);
    for i in (0..piles[0].len()).rev() {
        for j in (0..piles[1].len()).rev() {
            let thirds = sets.get(&(i, j)).map_or(&[][..], Vec::as_slice);
            for k in (0..piles[2].len()).rev() {
                let take = thirds
                    .contains(&k)
                    .then(|| 1 + best[cell([i + 1, j + 1, k + 1])]);
                let discards = (0..3).map(|pile| best[cell(discarding([i, j, k], pile))]);
                best[cell([i, j, k])] = discards.chain(take).max().unwrap_or(0);
            }
        }
    }
    let (mut depths, mut moves) = ([0; 3], Vec::new());
    while best[cell(depths)] > 0 {
        let tops = [0, 1, 2].map(|pile| piles[pile][depths[pile]]);
        match (0..3).find(|&pile| best[cell(discarding(depths, pile))] == best[cell(depths)]) {
            // Taking a set that is showing never costs more than the one it gains.
            Some(pile) if game.triple(tops[0], tops[1], tops[2]).is_none() => {
                moves.push(Move::Discard(tops[pile]));
                depths = discarding(depths, pile);
            }
            _ => {
                moves.push(Move::Take(tops));
                depths = depths.map(|depth| depth + 1);
            }
        }
    }
    Ok(Play { moves })
}

/// For depths in the first two piles, the depths in the third that make a set.
fn sets_by_pair(game: &SetLike, piles: [&[Number]; 3]) -> FxHashMap<(usize, usize), Vec<usize>> {
    let depths = piles.map(|pile| {
        pile.iter()
            .copied()
            .zip(0..)
            .collect::<FxHashMap<_, usize>>()
    });
    let mut sets = FxHashMap::<_, Vec<_>>::default();
    // The same three orders as `SetLike::triple`.
    for [first, second, third] in [[0, 1, 2], [0, 2, 1], [1, 0, 2]] {
        for (&a, &depth_a) in &depths[first] {
            for (&b, &depth_b) in &depths[second] {
                if let Some(&depth_c) = game.complete(&[a, b]).and_then(|c| depths[third].get(&c)) {
                    let mut at = [0; 3];
                    (at[first], at[second], at[third]) = (depth_a, depth_b, depth_c);
                    sets.entry((at[0], at[1])).or_default().push(at[2]);
                }
            }
        }
    }
    sets
}

impl Play {
    pub fn takes(&self) -> impl Iterator<Item = [Number; 3]> {
        self.moves.iter().filter_map(|step| match step {
            Move::Take(cards) => Some(*cards),
            Move::Discard(_) => None,
        })
    }

    pub fn record(&self) -> Record {
        let moves = self.moves.iter().map(|step| match *step {
            Move::Take(cards) => record! { "take" => Value::list(cards) },
            Move::Discard(card) => record! { "discard" => card },
        });
        record! { "sets" => self.takes().count(), "moves" => Value::list(moves) }
    }
}
