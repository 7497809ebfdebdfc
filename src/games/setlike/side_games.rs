//! The other games that set-like cards play.

use std::sync::Arc;

use super::{SetLike, planet::Planet, solitaire::Solitaire};
use crate::game::{SideGame, SideGames};

impl SideGames for SetLike {
    fn all(&self) -> Vec<Arc<dyn SideGame>> {
        let mut games: Vec<Arc<dyn SideGame>> = Vec::new();
        if self.cards.play_planet() {
            games.push(Arc::new(Planet(self.clone())));
        }
        if self.cards.rule.set_size() == 3 {
            games.push(Arc::new(Solitaire(self.clone())));
        }
        games
    }
}
