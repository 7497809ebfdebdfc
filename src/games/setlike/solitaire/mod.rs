//! Solitaire: take as many sets as can be from three piles that lie spread out.

mod paper;
mod play;

use super::SetLike;
use crate::{
    card::Art,
    diagnostic::Result,
    game::{
        Edition, Rules, RulesPage, SideGame,
        blocks::Blocks,
        screens::{Play, ScreenData},
        teacher::{Mathematics, Teaching},
    },
};

/// The game's word, which its screen has too.
const WORD: &str = "solitaire";

/// Solitaire with the cards of this deck, whose smallest sets have three.
#[derive(Debug)]
pub struct Solitaire(pub SetLike);

impl SideGame for Solitaire {
    fn word(&self) -> &'static str {
        WORD
    }
}

impl Rules for Solitaire {
    fn page<'a>(&'a self, edition: Edition<'a>) -> Result<RulesPage<'a>> {
        paper::rules(&self.0, edition)
    }
}

impl Teaching for Solitaire {
    fn mathematics(&self, edition: Edition, blocks: &Blocks) -> Result<Mathematics> {
        paper::mathematics(&self.0, edition, blocks)
    }
}

impl Play for Solitaire {
    fn screen(&self) -> &'static str {
        WORD
    }

    fn rounds(&self, art: &Art, edition: Edition, seed: u64, _: bool) -> Result<ScreenData> {
        play::screen(&self.0, art, edition, seed)
    }
}
