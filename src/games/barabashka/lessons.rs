//! Barabashka's rules, puzzles and drill.

use super::{Barabashka, Card, Kind, checklist};
use crate::{
    error::{Error, Message, Result},
    game::{
        Cards, DrillRound, Filing, Finder, Key, Lessons, Note, Number, Play, Puzzle, PuzzleKind,
        PuzzleLayout, PuzzleSet, Ranges, RetailBox, RulesPart, Section,
    },
    random::Random,
    report::{counted, record},
    spec::Text,
};

/// Name the object that a card asks for.
pub const GRAB: PuzzleKind = PuzzleKind {
    word: "grab",
    topic: "what do you grab?",
    usual_count: 15,
    layout: PuzzleLayout::OneCard,
    instead: |other_kind| format!("a Barabashka deck, or {other_kind}"),
};

/// The rules take their examples from a sample of this many cards.
const EXAMPLE_CARDS: u128 = 20;
/// The cards of a drill.
const DRILL_CARDS: u128 = 600;

impl Lessons for Barabashka {
    fn rules(&self) -> Result<Vec<RulesPart>> {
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

    fn puzzles(&self, kind: &PuzzleKind, count: usize, seed: u64) -> Result<Option<PuzzleSet>> {
        if *kind != GRAB {
            return Ok(None);
        }
        if count as u128 > self.count() {
            return Err(Error::input(
                format!("this deck has only {}", counted(self.count(), "card")),
                Message::with_flags("ask for fewer puzzles", "lower --count"),
            ));
        }
        let puzzle = |number| {
            let answer = self.item_name(self.card(number).answer);
            Puzzle {
                cards: vec![number],
                prompt: None,
                key: Key::Text(answer.into()),
                answers: record! { "answers" => vec![answer] },
            }
        };
        let task = "If a card shows one of these objects just as it is, write its name. If not, \
            write the name of the one that the card shows nothing of.";
        let cards = self.shuffled_sample(count as u128, seed);
        Ok(Some(PuzzleSet {
            task: task.into(),
            puzzles: cards.into_iter().map(puzzle).collect(),
        }))
    }

    fn play(&self, seed: u64) -> Result<Play> {
        let round = |number| {
            let card = self.card(number);
            DrillRound {
                card: number,
                answer: card.answer,
                reason: self.reason(&card),
            }
        };
        let cards = self.shuffled_sample(DRILL_CARDS, seed);
        Ok(Play::Drill(cards.into_iter().map(round).collect()))
    }

    fn checklist(&self, cards: &Ranges) -> Vec<Section> {
        checklist::sections(self, cards)
    }

    fn finder(&self) -> Option<Finder> {
        checklist::finder(self)
    }

    fn retail_box(&self) -> Option<RetailBox> {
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
    fn shuffled_sample(&self, most: u128, seed: u64) -> Vec<Number> {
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
