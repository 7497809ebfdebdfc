//! A deck as it is printed, which is what its handouts speak of.

use super::Ranges;
use crate::{
    language::{Words, say},
    spec::Spec,
};

/// The look, the language and the cards that the players have in front of them.
#[derive(Clone, Copy)]
pub struct Edition<'a> {
    /// Its palette, and any pictures and colours of its own.
    pub spec: &'a Spec,
    /// The language to speak in.
    pub words: &'a Words,
    /// The cards that were chosen. Examples, puzzles and rounds use no others.
    pub cards: &'a Ranges,
    /// The word of the [other game](super::SideGame) that is played with them, if one is.
    pub side_game: Option<&'static str>,
}

impl Edition<'_> {
    /// What the game is called. Another game keeps a title that the user gave the deck.
    pub fn title(&self) -> String {
        let title = &self.spec.title.value;
        let Some(word) = self.side_game else {
            return title.clone();
        };
        let game = say!(self.words, &format!("title-{word}"));
        match self.spec.titled_after {
            Some(_) => game,
            None => say!(self.words, "side-game-title", title = title, game = game),
        }
    }
}
