//! Easy, medium and hard, for any measure of difficulty.

use std::{collections::BTreeSet, ops::RangeInclusive};

use crate::spec::choice;

choice!(
    /// How hard puzzles are, among those that the chosen cards allow.
    Level { Easy = "easy", Medium = "medium", Hard = "hard" }
);

impl Level {
    /// The measures that belong to this level, given all that occur.
    ///
    /// Easy has the lowest third of the different values, hard the highest, and medium those
    /// between. Of two values medium has both, and one value belongs to every level.
    pub fn band(self, measures: impl Iterator<Item = usize>) -> RangeInclusive<usize> {
        let values = Vec::from_iter(measures.collect::<BTreeSet<usize>>());
        let third = (values.len() + 1) / 3;
        match self {
            Self::Easy if third > 0 => 0..=values[third - 1],
            Self::Hard if third > 0 => values[values.len() - third]..=usize::MAX,
            Self::Medium if values.len() > 2 => values[third]..=values[values.len() - third - 1],
            _ => 0..=usize::MAX,
        }
    }

    /// The `things` of this level, in their order. If they are fewer than `least`, the nearest
    /// of the others follow them.
    pub fn pick<T>(self, things: Vec<T>, measure: impl Fn(&T) -> usize, least: usize) -> Vec<T> {
        let measures: Vec<usize> = things.iter().map(measure).collect();
        let band = self.band(measures.iter().copied());
        let distance = |measure: usize| measure.abs_diff(measure.clamp(*band.start(), *band.end()));
        let mut ranked: Vec<_> = measures.into_iter().map(distance).zip(things).collect();
        ranked.sort_by_key(|&(distance, _)| distance);
        let within = ranked.partition_point(|&(distance, _)| distance == 0);
        ranked.truncate(within.max(least));
        ranked.into_iter().map(|(_, thing)| thing).collect()
    }
}
