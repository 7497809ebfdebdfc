//! Dobble's rules and rounds.

use std::collections::BTreeMap;

use super::{Dobble, symbols::Form};
use crate::{
    error::Result,
    game::{Edition, Lessons, MatchRound, Note, Number, Play, RulesPart},
    random::Random,
    spec::Text,
};

/// A screen gets at least this many rounds.
const ROUNDS: usize = 400;
/// The rules show every picture with its name, in a deck of up to this many.
const MOST_LISTED: usize = 60;

impl Lessons for Dobble {
    fn rules(&self, _edition: Edition) -> Result<Vec<RulesPart>> {
        let mut idea = format!(
            "Each card shows {} symbols, and any two cards have exactly one in common. It may be \
             larger, smaller or turned. Be the first to find it, and call out its name.",
            self.per_card()
        );
        if self.has_several_forms() {
            idea += " A symbol has more than one form here, so look for two that mean the same.";
        }
        let round = self.round(self.pairs(0)[0]);
        let mut parts = vec![
            RulesPart::note("The idea", idea),
            RulesPart::Match(round, Note::new("A match", self.reason(round.cards))),
            RulesPart::note(
                "Collect",
                "Give each player one card, face up, and stack the rest face up in the middle. All \
                 play at once. Name the match between your card and the top of the stack, and take \
                 that card: it is your card now. When the stack is gone, the most cards wins.",
            ),
            RulesPart::note(
                "Get rid of them",
                "Lay one card face up in the middle, and share out the rest. Name the match between \
                 the top card of your pile and the one in the middle, and lay yours on it. The \
                 first with no cards wins.",
            ),
            RulesPart::note(
                "Take turns",
                "With young players, or alone, turn over two cards and take as long as you need. \
                 Keep one of the two when you have named the match, and turn over the next.",
            ),
        ];
        if self.lists_its_pictures() {
            let names = self.used().iter().map(|symbol| symbol.spoken.value.clone());
            parts.push(RulesPart::note(
                "The names",
                "Agree on these before you start.",
            ));
            parts.push(RulesPart::Parts(names.enumerate().collect()));
        }
        Ok(parts)
    }

    fn play(&self, _edition: Edition, seed: u64) -> Result<Play> {
        let mut random = Random::new(seed);
        let mut order: Vec<Number> = self.numbers().collect();
        let mut rounds = Vec::new();
        while rounds.len() < ROUNDS {
            random.shuffle(&mut order);
            rounds.extend(order.windows(2).map(|pair| self.round([pair[0], pair[1]])));
        }
        let labels = |number| (number, self.labels(number).map(str::to_owned).collect());
        let labels: BTreeMap<_, _> = self.numbers().map(labels).collect();
        Ok(Play::Match { labels, rounds })
    }

    fn printed_names(&self) -> Vec<&Text> {
        self.used().iter().map(|symbol| &symbol.spoken).collect()
    }
}

impl Dobble {
    /// Whether some symbol has more than one form.
    pub(super) fn has_several_forms(&self) -> bool {
        self.used().iter().any(|symbol| symbol.forms.len() > 1)
    }

    /// Whether the rules have room to name every symbol, and each is first of all a picture.
    fn lists_its_pictures(&self) -> bool {
        let mut first_forms = self.used().iter().map(|symbol| &symbol.forms[0]);
        self.used().len() <= MOST_LISTED && first_forms.all(|form| matches!(form, Form::Picture(_)))
    }

    fn round(&self, cards: [Number; 2]) -> MatchRound {
        let symbol = self.shared(cards);
        let position = |card| self.position(card, symbol).expect("both cards have it");
        MatchRound {
            cards,
            answers: cards.map(position),
        }
    }

    /// The form in which each of two cards shows their match.
    pub(super) fn forms_of_match(&self, cards: [Number; 2]) -> [usize; 2] {
        let answers = self.round(cards).answers;
        [0, 1].map(|side| self.card(cards[side])[answers[side]].form)
    }

    /// What the match is called on each of two cards.
    pub(super) fn shown_match(&self, cards: [Number; 2]) -> [&str; 2] {
        let symbol = &self.symbols[self.shared(cards)];
        self.forms_of_match(cards).map(|form| symbol.label(form))
    }

    /// What two cards have in common, as a sentence.
    pub(super) fn reason(&self, cards: [Number; 2]) -> String {
        match self.shown_match(cards) {
            [left, right] if left == right => format!("Both cards show “{left}”."),
            [left, right] => format!("“{left}” on one card goes with “{right}” on the other."),
        }
    }
}
