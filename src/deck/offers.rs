//! The parts that a game may lack.

use std::sync::Arc;

use super::Deck;
use crate::{
    diagnostic::{Error, Place, Result, error, suggest},
    game::{Puzzles, Referee, Rules, SideGame, screens::Play, teacher::Teaching},
    spec::position_of_word,
};

impl Deck {
    /// Makes its rules, its lesson and its play page those of another game with the same cards:
    /// `planet` or `solitaire`. The spec's own `game` brings the usual ones back.
    pub fn set_game(&mut self, game: &str) -> Result<(), Error> {
        let mut others = self.side_games();
        let mut words = Vec::from_iter(others.iter().map(|other| other.word()));
        words.push(self.spec.game);
        let position = position_of_word(game, &words).map_err(|_| {
            error!("deck-lacks-game", deck = self.name(), game = game)
                .remedy(suggest(game, words.iter().copied()))
                .at(&Place::setting("game"))
        })?;
        self.side_game = (position < others.len()).then(|| others.remove(position));
        Ok(())
    }

    /// The other games that its cards can play.
    pub(super) fn side_games(&self) -> Vec<Arc<dyn SideGame>> {
        let games = self.game.side_games();
        games.map(|games| games.all()).unwrap_or_default()
    }

    /// What a file is called: `name`, after that of any other game.
    pub(super) fn of_its_game(&self, name: &str) -> String {
        match &self.side_game {
            Some(game) => format!("{}-{name}", game.word()),
            None => name.into(),
        }
    }

    /// The game's referee, or else an error that says it has none.
    pub(super) fn require_referee(&self) -> Result<&dyn Referee> {
        self.game.referee().ok_or_else(|| self.lacks("referee"))
    }

    /// The same for its rules.
    pub(super) fn require_rules(&self) -> Result<&dyn Rules> {
        match &self.side_game {
            Some(game) => Ok(&**game),
            None => self.game.rules().ok_or_else(|| self.lacks("rules")),
        }
    }

    /// The same for its worksheets.
    pub(super) fn require_puzzles(&self) -> Result<&dyn Puzzles> {
        self.game.puzzles().ok_or_else(|| self.lacks("worksheets"))
    }

    /// The same for its teacher's page.
    pub(super) fn require_teaching(&self) -> Result<&dyn Teaching> {
        match &self.side_game {
            Some(game) => Ok(&**game),
            None => self.game.teaching().ok_or_else(|| self.lacks("teacher")),
        }
    }

    /// The same for its game on a screen.
    pub(super) fn require_play(&self) -> Result<&dyn Play> {
        match &self.side_game {
            Some(game) => Ok(&**game),
            None => self.game.play().ok_or_else(|| self.lacks("play")),
        }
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
