//! Sets of card numbers as ranges, so that a deck of any size costs a few words.

use super::Number;

/// Some cards of a deck.
#[derive(Debug, Clone, Default)]
pub struct Ranges {
    /// Ascending, and never touching.
    runs: Vec<Run>,
}

/// Cards with consecutive numbers.
#[derive(Debug, Clone, Copy)]
struct Run {
    first: Number,
    last: Number,
    /// The cards in earlier runs.
    before: u128,
}

impl Ranges {
    /// The cards of these ranges, each a first and a last number. They may overlap, in any order.
    pub fn new(ranges: impl IntoIterator<Item = (Number, Number)>) -> Self {
        let mut ranges: Vec<_> = ranges
            .into_iter()
            .map(|(a, b)| (a.min(b), a.max(b)))
            .collect();
        ranges.sort_unstable();
        let mut merged = Self::default();
        for (first, last) in ranges {
            match merged.runs.last_mut() {
                Some(run) if first - 1 <= run.last => run.last = run.last.max(last),
                _ => {
                    let before = merged.len();
                    merged.runs.push(Run {
                        first,
                        last,
                        before,
                    });
                }
            }
        }
        merged
    }

    /// These cards, in any order.
    pub fn of(numbers: impl IntoIterator<Item = Number>) -> Self {
        Self::new(numbers.into_iter().map(|number| (number, number)))
    }

    /// How many cards there are.
    pub fn len(&self) -> u128 {
        self.runs
            .last()
            .map_or(0, |run| run.before + (run.last - run.first + 1))
    }

    /// The card at a position below `len`.
    pub fn nth(&self, position: u128) -> Number {
        let run = self.runs[self.runs.partition_point(|run| run.before <= position) - 1];
        run.first + (position - run.before)
    }

    /// The position of this card, if it is among them.
    pub fn position(&self, number: Number) -> Option<u128> {
        let run = self
            .runs
            .get(self.runs.partition_point(|run| run.last < number))?;
        Some(run.before + number.checked_sub(run.first)?)
    }

    /// Whether this card is among them.
    pub fn contains(&self, number: Number) -> bool {
        self.position(number).is_some()
    }

    /// Their numbers, ascending.
    pub fn iter(&self) -> impl Iterator<Item = Number> + use<> {
        self.runs
            .clone()
            .into_iter()
            .flat_map(|run| run.first..=run.last)
    }

    /// The first and the last number of each run of cards.
    pub fn runs(&self) -> impl Iterator<Item = (Number, Number)> {
        self.runs.iter().map(|run| (run.first, run.last))
    }

    /// The other cards of a deck of `count`.
    pub fn complement(&self, count: u128) -> Self {
        let starts = [1]
            .into_iter()
            .chain(self.runs.iter().map(|run| run.last + 1));
        let ends = self.runs.iter().map(|run| run.first - 1).chain([count]);
        Self::new(starts.zip(ends).filter(|(first, last)| first <= last))
    }

    /// The cards that are in either.
    pub fn union(&self, other: &Self) -> Self {
        Self::new(self.runs().chain(other.runs()))
    }
}
