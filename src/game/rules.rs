//! What a game gives its page of rules, and its box.

use super::{
    Edition, Number,
    blocks::{Blocks, Note},
};
use crate::{diagnostic::Result, text::Block};

/// A game's rules, for the cards that were chosen.
pub trait Rules {
    /// Chooses the examples for the page.
    fn page<'a>(&'a self, edition: Edition<'a>) -> Result<RulesPage<'a>>;

    /// The rules in brief, for the deck's box. The edition has at least one card.
    fn brief(&self, _edition: Edition) -> Brief {
        Brief::default()
    }
}

/// Makes the page's blocks, from the top down. It is tried at several widths, until the page is full.
pub type RulesPage<'a> = Box<dyn Fn(&Blocks) -> Vec<Block> + 'a>;

/// What a box says and shows of a game.
#[derive(Default)]
pub struct Brief {
    /// The rules. A small box leaves out the last ones.
    pub notes: Vec<Note>,
    /// A few cards that show the idea. If there are none, any will do.
    pub cards: Vec<Number>,
}
