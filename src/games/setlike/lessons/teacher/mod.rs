//! The mathematics of a set-like game, for a teacher.

mod examples;
pub mod groups;
mod planes;
mod third_card;

use crate::{
    game::{
        Edition,
        blocks::Blocks,
        counting::choose,
        teacher::{Facts, Figures, Mathematics},
    },
    games::setlike::Cards,
    phrase::joined,
};

/// What every set-like game's page starts from.
pub struct Page<'a> {
    /// The whole deck.
    pub cards: &'a Cards,
    /// The variables that all these pages have.
    pub facts: Facts<'a>,
    /// The table that all these pages have.
    pub figures: Figures,
    edition: Edition<'a>,
    blocks: &'a Blocks<'a>,
}

impl<'a> Page<'a> {
    /// Counts the cards, the hands and the sets.
    pub fn new(cards: &'a Cards, edition: Edition<'a>, blocks: &'a Blocks<'a>) -> Self {
        let size = cards.rule.set_size();
        let sets = cards.set_count();
        let hands = choose(cards.count(), size as u128);
        let mut facts = Facts::new(edition.words);
        facts.set("cards", cards.count());
        facts.set("size", size);
        facts.set("sets", sets);
        facts.set("hands", hands);
        facts.set("chance", facts.chance(sets, hands));
        let rows = vec![
            facts.row("teacher-figures.cards", cards.count()),
            facts.row("teacher-figures.hands", hands),
            facts.row("teacher-figures.sets", sets),
            facts.row("teacher-figures.chance", facts.chance(sets, hands)),
        ];
        let figures = facts.table("teacher-figures", rows);
        Self {
            cards,
            facts,
            figures,
            edition,
            blocks,
        }
    }

    /// How many digits a card has, in a deck whose cards are written so.
    pub fn digits(&self) -> usize {
        self.cards.values(1).len()
    }

    /// Sets the variable that lists the features, in the order of a card's digits.
    pub fn name_features(&mut self) {
        let Edition { spec, words, .. } = self.edition;
        let names = joined(self.cards.feature_names(spec.print.palette, words), ", ");
        self.facts.set("names", names);
    }

    /// The table `id`, with a `figure` for each count of digits from one.
    pub fn kinds(&mut self, id: &str, figure: impl Fn(usize) -> u128) -> Figures {
        let counts = 1..=self.digits();
        let rows = Vec::from_iter(counts.map(|count| {
            self.facts.set("count", count);
            self.facts.row(&format!("{id}.row"), figure(count))
        }));
        self.facts.table(id, rows)
    }

    /// The page of a deck whose cards are lists of numbers to add.
    /// `id` is its first note, and the start of the ids of the others and of the `questions`.
    pub fn of_digits(self, id: &str, kinds: Option<Figures>, questions: &[&str]) -> Mathematics {
        let picture = self.pictured_set(&format!("{id}-picture"));
        let facts = self.facts;
        let question = |name| facts.questions(&[&format!("{id}-{name}")]);
        Mathematics {
            notes: vec![facts.note(id), facts.note(&format!("{id}-why"))],
            tables: [self.figures].into_iter().chain(kinds).collect(),
            pictures: Vec::from_iter(picture),
            questions: questions.iter().flat_map(question).collect(),
        }
    }
}
