//! Sets of card numbers as ranges, so that a deck of any size costs a few words.

use std::sync::Arc;

use super::Number;

/// Some cards of a deck. A copy costs nothing.
#[derive(Debug, Clone, Default)]
pub struct Ranges {
    /// Ascending, and never touching.
    runs: Arc<Vec<Run>>,
}

/// Cards with consecutive numbers.
#[derive(Debug, Clone, Copy)]
struct Run {
    first: Number,
    last: Number,
    /// The cards in earlier runs.
    before: u128,
}

impl Run {
    /// The cards in this run and the earlier ones.
    fn end(&self) -> u128 {
        self.before + (self.last - self.first + 1)
    }
}

impl Ranges {
    /// The cards of these ranges, each a first and a last number. They may overlap, in any order.
    pub fn new(ranges: impl IntoIterator<Item = (Number, Number)>) -> Self {
        let mut ranges: Vec<_> = ranges
            .into_iter()
            .map(|(a, b)| (a.min(b), a.max(b)))
            .collect();
        ranges.sort_unstable();
        Self::merged(ranges)
    }

    /// These cards, which come in ascending order. They are never all held at once.
    pub fn ascending(numbers: impl IntoIterator<Item = Number>) -> Self {
        Self::merged(numbers.into_iter().map(|number| (number, number)))
    }

    /// The cards of ranges that are in the order of their first numbers.
    fn merged(ranges: impl IntoIterator<Item = (Number, Number)>) -> Self {
        let mut runs: Vec<Run> = Vec::new();
        for (first, last) in ranges {
            match runs.last_mut() {
                Some(run) if first - 1 <= run.last => run.last = run.last.max(last),
                earlier => {
                    let before = earlier.map_or(0, |run| run.end());
                    runs.push(Run {
                        first,
                        last,
                        before,
                    });
                }
            }
        }
        Self {
            runs: Arc::new(runs),
        }
    }

    /// These cards, in any order.
    pub fn of(numbers: impl IntoIterator<Item = Number>) -> Self {
        Self::new(numbers.into_iter().map(|number| (number, number)))
    }

    /// How many cards there are.
    pub fn len(&self) -> u128 {
        self.runs.last().map_or(0, Run::end)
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
        let runs = Arc::clone(&self.runs);
        (0..runs.len()).flat_map(move |index| runs[index].first..=runs[index].last)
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
