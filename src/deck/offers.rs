//! The parts that a game may lack.

use super::Deck;
use crate::{
    diagnostic::{Error, Result, error},
    game::{Puzzles, Referee, Rules, screens::Play, teacher::Teaching},
};

impl Deck {
    /// The game's referee, or else an error that says it has none.
    pub(super) fn require_referee(&self) -> Result<&dyn Referee> {
        self.game.referee().ok_or_else(|| self.lacks("referee"))
    }

    /// The same for its rules.
    pub(super) fn require_rules(&self) -> Result<&dyn Rules> {
        self.game.rules().ok_or_else(|| self.lacks("rules"))
    }

    /// The same for its worksheets.
    pub(super) fn require_puzzles(&self) -> Result<&dyn Puzzles> {
        self.game.puzzles().ok_or_else(|| self.lacks("worksheets"))
    }

    /// The same for its teacher's page.
    pub(super) fn require_teaching(&self) -> Result<&dyn Teaching> {
        self.game.teaching().ok_or_else(|| self.lacks("teacher"))
    }

    /// The same for its game on a screen.
    pub(super) fn require_play(&self) -> Result<&dyn Play> {
        self.game.play().ok_or_else(|| self.lacks("play"))
    }

    /// Whether it has a teacher's page or a key.
    pub(super) fn has_teacher_pages(&self) -> bool {
        self.game.teaching().is_some() || self.game.key().is_some()
    }

    /// The error for a `part` that this deck does not have.
    pub(super) fn lacks(&self, part: &str) -> Error {
        error!("deck-lacks", game = self.spec.game, part = part)
    }
}
