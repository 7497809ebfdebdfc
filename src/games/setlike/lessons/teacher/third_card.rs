//! A further page for the progression rule: the third card's formula, and why no card is the identity.

use crate::{
    game::{Number, Spread, teacher::Mathematics},
    games::setlike::{Page, spreads::shapes},
};

/// The most rows in the table of third cards.
const MOST_ROWS: usize = 5;

impl Page<'_> {
    /// The page of a whole deck of moves. `names` is a note on what its group is called.
    pub fn of_third_cards(mut self, names: Option<&str>) -> Mathematics {
        let cards = self.cards;
        let moves = cards.group.order();
        let ring = self.small_ring();
        let facts = &mut self.facts;
        facts.set("moves", moves);
        facts.set("half", moves / 2);
        facts.set("others", moves - 1);
        facts.set("twos", cards.group.twos_and_threes()[0]);
        facts.set("ring", ring.len());
        let moved = self.set_and_moved_set();
        let table = (!ring.is_empty()).then(|| shapes::table(cards, &ring));
        let pictures = [
            (
                moved.and_then(|it| self.spread(&it, 0.085)),
                "teacher-torsor",
            ),
            (
                table.and_then(|it| self.spread(&it, 0.062)),
                "teacher-third-table",
            ),
        ];
        let facts = &self.facts;
        let notes = ["teacher-third"].into_iter().chain(names);
        Mathematics {
            notes: notes.map(|id| facts.note(id)).collect(),
            tables: Vec::new(),
            pictures: facts.pictures(pictures),
            questions: facts.questions(&[
                "teacher-third-identity",
                "teacher-third-again",
                "teacher-third-swapped",
                "teacher-third-first",
            ]),
        }
    }

    /// A set, and under it the same with one move put before each card.
    fn set_and_moved_set(&self) -> Option<Spread> {
        let cards = self.cards;
        let set = self
            .some_sets()
            .into_iter()
            .max_by_key(|set| cards.changes(set))?;
        let moved_by = |first: usize| {
            let moved = |&card: &Number| cards.number(cards.group.then(first, cards.element(card)));
            Vec::from_iter(set.iter().filter_map(moved))
        };
        let mut others = (0..cards.group.order()).rev().map(moved_by);
        let moved = others.find(|moved| moved.iter().all(|card| !set.contains(card)))?;
        Some(Spread::in_rows(&[set, moved].concat(), 3))
    }

    /// The cards that one move leads through until it is back, if some move does that in a few steps.
    fn small_ring(&self) -> Vec<Number> {
        let (cards, group) = (self.cards, &self.cards.group);
        let moves = (0..group.order()).filter(|&it| (3..=MOST_ROWS).contains(&group.order_of(it)));
        let merit = |&it: &usize| (group.order_of(it), cards.changes(&[1, it as Number + 1]));
        let Some(step) = moves.max_by_key(merit) else {
            return Vec::new();
        };
        let power = |times| cards.number(group.product(std::iter::repeat_n(step, times)));
        (0..group.order_of(step)).filter_map(power).collect()
    }
}
