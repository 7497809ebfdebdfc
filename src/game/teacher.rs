//! What a game gives the teacher's page.

use super::{Edition, Note};
use crate::error::Result;

/// The mathematics of a game.
pub trait Teaching {
    /// The teacher's page for this deck.
    fn mathematics(&self, edition: Edition) -> Result<Mathematics>;
}

/// What the teacher's page says.
pub struct Mathematics {
    /// From the top down.
    pub notes: Vec<Note>,
}
