//! Which pages a teacher gets for a set-like game.

use super::{Page, Rule, SetLike, planet};
use crate::{
    diagnostic::Result,
    game::{
        Edition,
        blocks::Blocks,
        teacher::{Mathematics, Teaching},
    },
};

impl Teaching for SetLike {
    fn mathematics(&self, edition: Edition, blocks: &Blocks) -> Result<Mathematics> {
        let page = Page::new(&self.cards, edition, blocks);
        Ok(self.variant.mathematics(page))
    }

    fn further(&self, edition: Edition, blocks: &Blocks) -> Vec<(&'static str, Mathematics)> {
        let cards = &self.cards;
        let page = || Page::new(cards, edition, blocks);
        let mut pages = Vec::new();
        if cards.have_three_valued_features() {
            if cards.dimensions() >= Some(3) {
                pages.push(("teacher-topic.planes", page().of_planes()));
            }
            if cards.play_planet() {
                pages.push((
                    "teacher-topic.planets",
                    planet::teacher::mathematics(page()),
                ));
            }
        } else if cards.rule == Rule::Progression {
            let names = self.variant.names_of_group();
            pages.push(("teacher-topic.third-card", page().of_third_cards(names)));
        }
        pages
    }
}
