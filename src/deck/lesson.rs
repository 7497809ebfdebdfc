//! The rules and the play page, for a whole deck or for some of its cards.

use super::{Chosen, Deck, Document};
use crate::{
    diagnostic::Error,
    game::screens::ScreenData,
    game::{Edition, screens::data},
    handouts::{key, rules, small_page, teacher},
    scene::Page,
    select::Selection,
};

impl Deck {
    /// A page of rules with pictured examples, as a PDF.
    pub fn rules(&self) -> Result<Document, Error> {
        self.choose(&Selection::default())?.rules()
    }

    /// One offline HTML page that plays the deck. A seed fixes the rounds.
    pub fn play_page(&self, seed: u64) -> Result<Document, Error> {
        self.choose(&Selection::default())?.play_page(seed)
    }
}

impl Chosen<'_> {
    /// The rules for a game with these cards alone, as a PDF.
    pub fn rules(&self) -> Result<Document, Error> {
        Ok(self.rules_file(&self.rules_pages()?))
    }

    /// As [`Self::rules`], and then the teacher's pages: the mathematics, or the game's key.
    pub fn rules_for_teacher(&self) -> Result<Document, Error> {
        let mut pages = self.rules_pages()?;
        pages.extend(self.teacher_pages()?);
        Ok(self.rules_file(&pages))
    }

    fn rules_file(&self, pages: &[Page]) -> Document {
        let name = self.deck.of_its_game("rules");
        self.deck.handout(&name, "rules", pages)
    }

    /// One offline HTML page that plays these cards. A seed fixes the rounds.
    pub fn play_page(&self, seed: u64) -> Result<Document, Error> {
        let deck = self.deck;
        let rounds = self.rounds(seed, true)?;
        let html = small_page(
            &self.edition().title(),
            &data::json(&rounds),
            &deck.spec.words,
        );
        Ok(deck.document(&deck.of_its_game("play.html"), html.into_bytes()))
    }

    /// The data of the screen that plays these cards.
    pub(super) fn rounds(&self, seed: u64, with_reasons: bool) -> Result<ScreenData, Error> {
        let deck = self.deck;
        let play = deck.require_play()?;
        play.rounds(&deck.art()?, self.edition(), seed, with_reasons)
    }

    /// Whether the game has a key, such as a solution, which the sheets do not hold.
    #[cfg(feature = "cli")]
    pub(crate) fn has_key(&self) -> bool {
        self.deck.game.key().is_some()
    }

    /// The pages of the rules.
    pub(super) fn rules_pages(&self) -> Result<Vec<Page>, Error> {
        let deck = self.deck;
        rules::pages(
            &deck.art()?,
            &*deck.game,
            deck.require_rules()?,
            self.edition(),
        )
    }

    /// The game's key, or else the pages on the mathematics.
    pub(super) fn teacher_pages(&self) -> Result<Vec<Page>, Error> {
        let deck = self.deck;
        if let Some(own) = deck.game.key() {
            return key::pages(&deck.art()?, &*deck.game, own, self.edition());
        }
        teacher::pages(
            &deck.art()?,
            &*deck.game,
            deck.require_teaching()?,
            self.edition(),
        )
    }

    /// The deck as it is printed.
    pub(super) fn edition(&self) -> Edition<'_> {
        self.deck.edition(&self.selected.cards)
    }
}
