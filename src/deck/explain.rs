//! Why some cards are right or wrong, as a picture.

use super::{Deck, Document};
use crate::{
    diagnostic::Error,
    game::{Edition, Number, Ranges},
    handouts::why,
    language::Words,
    phrase::joined,
    scene::Page,
    spec::Format,
};

/// The most cards whose numbers are in the name of an explanation's file.
const MOST_NAMED: usize = 5;

impl Deck {
    /// What [`Self::check`] says of these cards, drawn as SVG, PNG, JPEG or PDF in the deck's language.
    pub fn explain(
        &self,
        cards: impl IntoIterator<Item: AsRef<str>>,
        format: Format,
    ) -> Result<Document, Error> {
        let cards = self.hand(cards)?;
        let name = format!("why-{}", joined(cards.iter().take(MOST_NAMED), "-"));
        self.picture(&name, &self.explanation_page(&cards)?, format)
    }

    /// The explanation of these different cards, alone on a page.
    pub(super) fn explanation_page(&self, cards: &[Number]) -> Result<Page, Error> {
        // The referee refuses a hand that is too large to judge.
        let referee = self.require_referee()?;
        referee.check(cards)?;
        let all = self.all_cards();
        let explanation = referee.explain(cards, self.edition(&all))?;
        why::page(&self.art()?, &*self.game, &explanation)
    }

    /// The explanation's sentence in English, for the referee's report.
    pub(super) fn english_reason(&self, cards: &[Number]) -> Result<String, Error> {
        let all = self.all_cards();
        let edition = Edition {
            words: &Words::for_report(),
            ..self.edition(&all)
        };
        Ok(self.require_referee()?.explain(cards, edition)?.reason)
    }

    /// Every card's number.
    pub(super) fn all_cards(&self) -> Ranges {
        Ranges::new([(1, self.game.count())])
    }

    /// The deck as it is printed, if only these cards are.
    pub(super) fn edition<'a>(&'a self, cards: &'a Ranges) -> Edition<'a> {
        Edition {
            spec: &self.spec,
            words: &self.spec.words,
            cards,
            side_game: self.side_game.as_ref().map(|game| game.word()),
        }
    }
}
