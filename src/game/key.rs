//! What a teacher needs to run a game, such as its solution or its calls.

use super::{Edition, blocks::Blocks};
use crate::text::Block;

/// The teacher's key.
pub trait Key {
    /// Its parts, for the cards that were chosen.
    fn parts(&self, edition: Edition, page: &Blocks) -> Vec<KeyPart>;
}

/// What starts on a page of its own.
pub struct KeyPart {
    /// At the top of each of its pages.
    pub title: String,
    /// From the top down.
    pub blocks: Vec<Block>,
}
