//! What the symbols are called in each language, and what to say of a match.

use super::{built_in, deck::Dobble};
use crate::{
    game::{Explanation, Glossary, Number},
    language::{Words, say},
    spec::Text,
    text::math,
};

impl Dobble {
    /// What a player calls one form of a symbol, as it was typed. A user's own names are never translated.
    pub(super) fn name(&self, symbol: usize, form: usize, words: &Words) -> Text {
        let row = &self.symbols[symbol];
        if self.is_own(symbol) {
            let Text { value, place } = row.label(form);
            return place.clone().holding(value.replace('\n', " "));
        }
        built_in::name(&row.name, words).into()
    }

    /// The same, to stand in a sentence.
    pub(super) fn label(&self, symbol: usize, form: usize, words: &Words) -> String {
        let name = self.name(symbol, form, words).value;
        if words.is_for_report {
            name
        } else {
            math::as_printed(&name)
        }
    }

    /// What the symbol that codes call `name` is called, unless that is just `name`.
    pub(super) fn other_label(&self, name: &str, words: &Words) -> Option<String> {
        let symbol = self.used().iter().position(|it| it.name == name)?;
        let label = if self.is_own(symbol) {
            self.symbols[symbol].title().to_owned()
        } else {
            self.name(symbol, 0, words).value
        };
        (label != name).then_some(label)
    }

    /// What a player calls each symbol of a card, in the form that it has there.
    pub(super) fn labels(&self, number: Number, words: &Words) -> Vec<String> {
        let card = self.card(number).iter();
        card.map(|showing| self.name(showing.symbol, showing.form, words).value)
            .collect()
    }

    /// What the match is called on each of two cards.
    fn named_match(&self, cards: [Number; 2], words: &Words) -> [String; 2] {
        let showings = self.showings_of_match(cards);
        showings.map(|it| self.label(it.symbol, it.form, words))
    }

    /// The match of two cards, as a key gives it.
    pub(super) fn answer(&self, cards: [Number; 2], words: &Words) -> String {
        match self.named_match(cards, words) {
            [left, right] if left == right => left,
            [left, right] => say!(words, "dobble-both-forms", name = left, other = right),
        }
    }

    /// What two different cards have in common.
    pub(super) fn explanation(&self, cards: [Number; 2], words: &Words) -> Explanation {
        let [left, right] = self.named_match(cards, words);
        let id = if left == right {
            "dobble-match"
        } else {
            "dobble-match-of-forms"
        };
        let filled = |id: &str| say!(words, id, name = &left, other = &right);
        Explanation {
            cards: cards.into(),
            verdict: filled(id),
            reason: filled(&format!("{id}.reason")),
            is_right: None,
        }
    }

    /// The built-in symbol that has this name in some language.
    pub(super) fn translated(&self, typed: &str) -> Option<usize> {
        let names = |language| {
            let words = Words::built_in(language);
            let named = |symbol| (self.name(symbol, 0, &words).value, symbol);
            (self.own_count..self.used().len()).map(named).collect()
        };
        let glossaries = self
            .glossaries
            .get_or_init(|| Glossary::of_every_language(names));
        // A name as its language writes it outranks one that another language could inflect.
        let exact = glossaries.iter().find_map(|it| it.exact_name(typed));
        exact.or_else(|| glossaries.iter().find_map(|it| it.inflected_name(typed)))
    }
}
