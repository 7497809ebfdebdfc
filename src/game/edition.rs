//! A deck as it is printed, which is what its handouts speak of.

use super::Ranges;
use crate::{language::Words, spec::Spec};

/// The look, the language and the cards that the players have in front of them.
#[derive(Clone, Copy)]
pub struct Edition<'a> {
    /// Its palette, and any pictures and colours of its own.
    pub spec: &'a Spec,
    /// The language to speak in.
    pub words: &'a Words,
    /// The cards that were chosen. Examples, puzzles and rounds use no others.
    pub cards: &'a Ranges,
}
