//! Numbering cards so that their numbers give nothing away.

use crate::random::Dice;

/// A few cards cannot all be kept apart, so the search for an order ends.
const MOST_TRIES: usize = 300;

/// `0..count` in an order that the count alone fixes, so that mending a word moves no card.
/// If it can, no two that `belong` together follow each other.
pub fn shuffled_apart(count: usize, belong: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut dice = Dice::new(count as u128);
    let mut order: Vec<usize> = (0..count).collect();
    for _ in 0..MOST_TRIES {
        dice.shuffle(&mut order);
        if !order.windows(2).any(|pair| belong(pair[0], pair[1])) {
            break;
        }
    }
    order
}
