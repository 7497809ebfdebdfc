//! Which cards make a pair, and the rows that could leave two cards with no partner.

use std::collections::{BTreeMap, BTreeSet};

use crate::list::Row;

/// The meanings that the cards so far have, and those that go together.
#[derive(Debug, Default)]
pub struct Pairs {
    /// For each meaning, those that it makes a pair with. `3×4` and `12` have one meaning, which goes with itself.
    partners: BTreeMap<String, BTreeSet<String>>,
    /// How many cards have each, and the number of the first row that does.
    cards: BTreeMap<String, (usize, usize)>,
}

impl Pairs {
    /// Whether cards of these meanings are a pair.
    pub fn go_together(&self, one: &str, other: &str) -> bool {
        self.partners
            .get(one)
            .is_some_and(|partners| partners.contains(other))
    }

    /// Adds a row. If players could then be left with cards that make no pair, it gives the number
    /// of a row that this one clashes with instead.
    pub fn add(&mut self, row: &Row) -> Result<(), usize> {
        let ends = row.meanings();
        if let Some(&(_, earlier)) = ends.iter().find_map(|end| self.cards.get(end))
            && !self.comes_out_with(&ends)
        {
            return Err(earlier);
        }
        for (end, other) in [(0, 1), (1, 0)] {
            self.partners
                .entry(ends[end].clone())
                .or_default()
                .insert(ends[other].clone());
            self.cards
                .entry(ends[end].clone())
                .or_insert((0, row.number))
                .0 += 1;
        }
        Ok(())
    }

    /// Whether every way of taking pairs uses up the cards, once a row has these two meanings.
    ///
    /// By Sumner's theorem, cards that are linked by pairs must either all go together, or else be of
    /// two kinds, where each of one kind goes with each of the other.
    fn comes_out_with(&self, ends: &[String; 2]) -> bool {
        let partners = |meaning: &String| {
            let added = [(0, 1), (1, 0)]
                .into_iter()
                .filter(|&(end, _)| ends[end] == *meaning);
            let known = self.partners.get(meaning).into_iter().flatten();
            BTreeSet::from_iter(known.chain(added.map(|(_, other)| &ends[other])))
        };
        let [of_first, of_second] = [partners(&ends[0]), partners(&ends[1])];
        let linked = BTreeSet::from_iter(of_first.union(&of_second).flat_map(|it| partners(it)));
        let is_on_one_card = |meaning: &String| {
            let known = self.cards.get(meaning).map_or(0, |cards| cards.0);
            known + ends.iter().filter(|end| *end == meaning).count() == 1
        };
        let all_go_together = linked.iter().all(|&one| {
            let own = partners(one);
            linked
                .iter()
                .all(|&other| own.contains(other) || one == other && is_on_one_card(one))
        });
        let are_two_kinds = of_first.is_disjoint(&of_second)
            && of_first.iter().all(|it| partners(it) == of_second)
            && of_second.iter().all(|it| partners(it) == of_first);
        all_go_together || are_two_kinds
    }
}
