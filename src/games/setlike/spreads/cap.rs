//! A largest hand with no set, which is called a cap. A hand is given only if none can be larger.

use crate::{
    game::Number,
    games::setlike::{Cards, space::Space},
};

/// Some of the cards, as a bit for each one's position.
type Bits = u128;

/// A search gives up after this many steps, which take about a second.
const MOST_STEPS: u64 = 150_000_000;

/// A largest hand with no set among these different cards, in the order of their numbers.
/// None if the search is too long. Every set must have three cards.
pub fn largest(cards: &Cards, among: &[Number]) -> Option<Vec<Number>> {
    if among.len() > Bits::BITS as usize {
        return None;
    }
    let largest_of_all = Space::of(cards).and_then(|space| space.largest_cap_among(among));
    let mut hand = largest_of_all.or_else(|| searched(cards, among))?;
    hand.sort_unstable();
    Some(hand)
}

fn searched(cards: &Cards, among: &[Number]) -> Option<Vec<Number>> {
    let thirds = thirds(cards, among);
    let mut search = Search {
        thirds: &thirds,
        most_from: vec![0; among.len()],
        hand: Vec::new(),
        steps: 0,
    };
    let mut hand = Vec::new();
    for part in unconnected_parts(&thirds) {
        hand.extend(search.largest(part)?);
    }
    Some(hand.into_iter().map(|position| among[position]).collect())
}

/// For each two cards, those that make a set with them in some order.
fn thirds(cards: &Cards, among: &[Number]) -> Vec<Vec<Bits>> {
    let mut thirds = vec![vec![0; among.len()]; among.len()];
    for (a, &first) in among.iter().enumerate() {
        for (b, &second) in among.iter().enumerate().filter(|&(b, _)| b != a) {
            let third = cards.complete(&[first, second]);
            let Some(c) = among.iter().position(|&card| Some(card) == third) else {
                continue;
            };
            for [one, other, last] in [[a, b, c], [b, c, a], [c, a, b]] {
                thirds[one][other] |= 1 << last;
                thirds[other][one] |= 1 << last;
            }
        }
    }
    thirds
}

fn positions(bits: Bits) -> impl DoubleEndedIterator<Item = usize> {
    (0..Bits::BITS as usize).filter(move |position| bits >> position & 1 == 1)
}

/// The cards in the smallest parts such that no set has cards of two.
fn unconnected_parts(thirds: &[Vec<Bits>]) -> Vec<Bits> {
    let mut parts: Vec<Bits> = Vec::new();
    for (card, row) in thirds.iter().enumerate() {
        let reached = row.iter().fold(1 << card, |all, third| all | third);
        let joined = parts.extract_if(.., |part| *part & reached != 0);
        let part = joined.fold(reached, |all, part| all | part);
        parts.push(part);
    }
    parts
}

/// Solves the last card, then the last two, and so on. Each answer bounds the searches after it.
struct Search<'a> {
    thirds: &'a [Vec<Bits>],
    /// The size of a largest hand among each card and those after it.
    most_from: Vec<usize>,
    hand: Vec<usize>,
    steps: u64,
}

impl Search<'_> {
    fn largest(&mut self, cards: Bits) -> Option<Vec<usize>> {
        let mut best = Vec::new();
        let mut later: Bits = 0;
        for first in positions(cards).rev() {
            self.hand = vec![first];
            if self.grows_to(best.len() + 1, later)? {
                best.clone_from(&self.hand);
            }
            self.most_from[first] = best.len();
            later |= 1 << first;
        }
        Some(best)
    }

    /// Whether the hand grows to this `size` with cards that are `free`. If so, it is left grown.
    fn grows_to(&mut self, size: usize, mut free: Bits) -> Option<bool> {
        let lacking = size - self.hand.len();
        while lacking > 0 && free.count_ones() as usize >= lacking {
            let next = free.trailing_zeros() as usize;
            if self.most_from[next] < lacking {
                break;
            }
            self.steps += self.hand.len() as u64;
            if self.steps > MOST_STEPS {
                return None;
            }
            free &= free - 1;
            let thirds = &self.thirds[next];
            let still_free = self
                .hand
                .iter()
                .fold(free, |free, &card| free & !thirds[card]);
            self.hand.push(next);
            if self.grows_to(size, still_free)? {
                return Some(true);
            }
            self.hand.pop();
        }
        Some(lacking == 0)
    }
}
