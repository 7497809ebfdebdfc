//! Barabashka's rules and drill.

use super::{Barabashka, Card, Kind, checklist};
use crate::{
    error::Result,
    game::{
        Cards, DrillRound, Edition, Filing, Finder, Lessons, Note, Number, Play, Ranges, RetailBox,
        RulesPart, Section,
    },
    language::Words,
    random::Random,
    spec::Text,
};

/// The rules take their examples from a sample of this many cards.
const EXAMPLE_CARDS: u128 = 20;
/// The cards of a drill.
const DRILL_CARDS: u128 = 600;

impl Lessons for Barabashka {
    fn rules(&self, _edition: Edition) -> Result<Vec<RulesPart>> {
        let mut parts = vec![
            RulesPart::note(
                "The table",
                "Stand these objects where everyone can reach them. Shuffle the cards and put them \
                 face down.",
            ),
            RulesPart::Objects,
            RulesPart::note(
                "What to grab",
                "Turn over a card. If it shows one of the objects just as it is, grab that one. If \
                 not, exactly one object has nothing in common with anything on the card: grab \
                 that one.",
            ),
        ];
        let sample = self.shuffled_sample(EXAMPLE_CARDS, 0);
        for kind in Kind::BOTH {
            if let Some(&number) = sample.iter().find(|&&card| self.card(card).kind == kind) {
                parts.push(RulesPart::Card(number, self.notes_on(&self.card(number))));
            }
        }
        parts.push(RulesPart::note(
            "Play",
            "Everyone grabs at once, one object each. Whoever has the right one keeps the card; a \
             wrong grab costs a card. When the cards run out, the most cards wins. Alone, take 100 \
             seconds: a point for each right answer, a point off for each wrong one, and never \
             below 0.",
        ));
        Ok(parts)
    }

    fn play(&self, _edition: Edition, seed: u64) -> Result<Play> {
        let round = |number| {
            let card = self.card(number);
            DrillRound {
                card: number,
                answer: card.answer,
                reason: self.reason(&card),
                why_not: Vec::new(),
            }
        };
        let cards = self.shuffled_sample(DRILL_CARDS, seed);
        Ok(Play::Drill(cards.into_iter().map(round).collect()))
    }

    fn checklist(&self, cards: &Ranges, _words: &Words) -> Vec<Section> {
        checklist::sections(self, cards)
    }

    fn finder(&self, _words: &Words) -> Option<Finder> {
        checklist::finder(self)
    }

    fn retail_box(&self, _words: &Words) -> Option<RetailBox> {
        checklist::retail_box(self)
    }

    fn filing(&self, number: Number) -> Filing {
        checklist::filing(self, &self.card(number))
    }

    fn printed_names(&self) -> Vec<&Text> {
        self.names.features().iter().flatten().collect()
    }
}

impl Barabashka {
    /// Up to `most` cards, balanced as a sample is, but in no order.
    pub(super) fn shuffled_sample(&self, most: u128, seed: u64) -> Vec<Number> {
        let mut random = Random::new(seed);
        let deck = Ranges::new([(1, self.count())]);
        let sample = self.sample(&deck, most.min(self.count()), &mut random);
        let mut cards: Vec<_> = sample.cards.iter().collect();
        random.shuffle(&mut cards);
        cards
    }

    /// Why the card's answer is right, and why another object is wrong.
    fn notes_on(&self, card: &Card) -> Vec<Note> {
        let mut notes = vec![Note::new(
            format!("Grab the {}", self.item_name(card.answer)),
            format!("Here {}.", self.reason(card)),
        )];
        if let Some(item) = card.items().find(|item| item[0] != card.answer) {
            let shown = self.describe_item(item);
            let wrong = self.describe_true_item(item[0]);
            let reason = if self.features == 1 {
                "It is on the card.".into()
            } else {
                format!("The {shown} is not the {wrong}, but it does show its shape.")
            };
            let heading = format!("Not the {}", self.item_name(item[0]));
            notes.push(Note::new(heading, reason));
        }
        notes
    }
}
