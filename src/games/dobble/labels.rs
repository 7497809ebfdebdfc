//! What the symbols are called in each language, and what to say of a match.

use super::{Dobble, symbols::Form};
use crate::{
    game::{Explanation, Glossary, Number},
    language::{Words, say},
    spec::Text,
};

impl Dobble {
    /// What a symbol's pictures are called aloud. A user's own names are never translated.
    pub(super) fn spoken(&self, symbol: usize, words: &Words) -> Text {
        let symbol = &self.symbols[symbol];
        if self.has_own_symbols {
            return symbol.spoken.clone();
        }
        say!(words, &format!("dobble-name-{}", symbol.name)).into()
    }

    /// What a player calls one form of a symbol.
    fn label(&self, symbol: usize, form: usize, words: &Words) -> String {
        match &self.symbols[symbol].forms[form] {
            Form::Picture(_) => self.spoken(symbol, words).value,
            Form::Word(word) => word.value.clone(),
        }
    }

    /// What a player calls each symbol of a card, in the form that it has there.
    pub(super) fn labels(&self, number: Number, words: &Words) -> Vec<String> {
        let card = self.card(number).iter();
        card.map(|showing| self.label(showing.symbol, showing.form, words))
            .collect()
    }

    /// What the match is called on each of two cards.
    pub(super) fn named_match(&self, cards: [Number; 2], words: &Words) -> [String; 2] {
        let symbol = self.shared(cards);
        self.forms_of_match(cards)
            .map(|form| self.label(symbol, form, words))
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
        if self.has_own_symbols {
            return None;
        }
        let names = |words: &Words| {
            let named = |symbol| (self.spoken(symbol, words).value, symbol);
            (0..self.used().len()).map(named).collect()
        };
        let glossaries = self
            .glossaries
            .get_or_init(|| Glossary::of_every_language(names));
        // A name as its language writes it outranks one that another language could inflect.
        let exact = glossaries.iter().find_map(|it| it.exact_name(typed));
        exact.or_else(|| glossaries.iter().find_map(|it| it.inflected_name(typed)))
    }
}
