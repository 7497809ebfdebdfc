//! What one set-like game has of its own.

use std::fmt::Debug;

use super::{Cards, HowToPlay, Introduction, Page};
use crate::{
    card::{Painter, assets::Assets},
    diagnostic::{Result, Warning},
    game::{Edition, Number, Setting, blocks::Blocks, teacher::Mathematics},
    language::{Words, say},
    spec::{Spec, Text},
    text::Block,
};

/// A set-like game's painter and wording, and anything that it adds to the shared game.
pub trait Variant: Debug + Send + Sync {
    /// Draws these cards.
    fn painter<'a>(
        &'a self,
        assets: &mut Assets,
        cards: &'a Cards,
    ) -> Result<Box<dyn Painter + 'a>>;

    /// What players are told.
    fn how_to_play(&self, cards: &Cards, edition: Edition) -> HowToPlay;

    /// The things that a card shows, as the spec prints them. Together they tell it from any other.
    fn shown(&self, cards: &Cards, number: Number, spec: &Spec) -> Vec<Shown>;

    /// The teacher's page. By default it speaks of any group.
    fn mathematics(&self, page: Page) -> Mathematics {
        page.of_group(&Introduction::ANY_GROUP)
    }

    /// What the user should hear about the deck itself.
    fn warnings(&self, _cards: &Cards) -> Vec<Warning> {
        Vec::new()
    }

    /// The keys of the game's table that a form should offer, if it has a table.
    fn settings(&self, _cards: &Cards) -> Vec<Setting> {
        Vec::new()
    }

    /// The files that the game's table names.
    fn files(&self) -> Vec<&Text> {
        Vec::new()
    }

    /// The built-in deck that this game is most like, if that is not the one named as its family.
    fn nearest_built_in(&self) -> Option<&'static str> {
        None
    }

    /// Why `hand` is a set from left to right, or why it is none. It is as large as a set.
    fn explain(&self, cards: &Cards, hand: &[Number], is_set: bool, edition: Edition) -> String;

    /// How much a set would teach as the example in the rules. More is better.
    fn merit(&self, _cards: &Cards, _set: &[Number]) -> usize {
        0
    }

    /// What the rules show under their words on the cards. By default it is the painter's legend.
    fn legend(&self, _cards: &Cards, _edition: Edition, page: &Blocks) -> Block {
        page.legend()
    }

    /// The teacher's note on what its group is called, if it has several names.
    fn names_of_group(&self) -> Option<&'static str> {
        None
    }
}

/// One thing on a card, such as a dial's hand or a face of a solid.
pub struct Shown {
    /// Which of the card's [values](Cards::values) decides it.
    pub position: usize,
    /// What the thing is called, unless its field's name says that.
    pub heading: Option<String>,
    /// How it looks on this card, unless the value's name says that.
    pub label: Option<String>,
    /// Its part of the card's caption, if it has one.
    pub caption: Option<String>,
}

impl Shown {
    /// A thing under this `heading`, whose `label` will do in a caption.
    pub fn new(position: usize, heading: String, label: String) -> Self {
        Self {
            position,
            heading: Some(heading),
            caption: Some(label.clone()),
            label: Some(label),
        }
    }

    /// The same, with a caption that says at which `place` it is.
    pub fn at(self, place: &str, words: &Words) -> Self {
        let located = |shows| say!(words, "shown-at", place = place, shows = shows);
        Self {
            caption: self.caption.map(located),
            ..self
        }
    }
}
