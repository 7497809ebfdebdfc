//! Planet: nine cards of Set always hold a set, a planet or a comet. From Baker et al., "Sets, Planets, and Comets".

pub mod puzzles;
pub mod referee;
mod rules;
pub mod teacher;
pub mod workings;

use super::{Page, SetLike, decks::shared::features};
use crate::{
    card::Art,
    diagnostic::{Result, error},
    game::{
        Edition, Rules, RulesPage, SideGame,
        blocks::Blocks,
        screens::{
            Pictures, Play, ScreenData,
            data::{PlanetData, PlanetFeature},
        },
        teacher::{Mathematics, Teaching},
    },
    language::capitalised,
};

/// The game's word, which its screen has too.
const WORD: &str = "planet";

/// Planet with the cards of this deck.
#[derive(Debug)]
pub struct Planet(pub SetLike);

impl Planet {
    /// Refuses a deck that lacks a card.
    fn require_every_card(&self, edition: Edition) -> Result<()> {
        let (chosen, count) = (edition.cards.len(), self.0.cards.count());
        if chosen < count {
            return Err(error!(
                "planet-needs-every-card",
                chosen = chosen,
                count = count
            ));
        }
        Ok(())
    }
}

impl SideGame for Planet {
    fn word(&self) -> &'static str {
        WORD
    }
}

impl Rules for Planet {
    fn page<'a>(&'a self, edition: Edition<'a>) -> Result<RulesPage<'a>> {
        self.require_every_card(edition)?;
        rules::page(&self.0, edition)
    }
}

impl Teaching for Planet {
    fn mathematics(&self, edition: Edition, blocks: &Blocks) -> Result<Mathematics> {
        self.require_every_card(edition)?;
        Ok(teacher::mathematics(Page::new(
            &self.0.cards,
            edition,
            blocks,
        )))
    }
}

impl Play for Planet {
    fn screen(&self) -> &'static str {
        WORD
    }

    /// The whole deck, with each card's values. What is dealt depends on what the players take.
    fn rounds(&self, art: &Art, edition: Edition, _: u64, _: bool) -> Result<ScreenData> {
        self.require_every_card(edition)?;
        let cards = &self.0.cards;
        let mut pictures = Pictures::new(art, &self.0);
        let numbers = || 1..=cards.count();
        let faces = numbers().map(|number| pictures.face(number, art.picture(number)));
        let faces = faces.collect();
        let names = cards.feature_names(edition.spec.print.palette, edition.words);
        let feature = |(position, name): (usize, &String)| {
            let value = |value: u8| {
                let card = numbers().find(|&card| cards.values(card)[position] == value);
                let shown = self.0.variant.shown(cards, card.unwrap_or(1), edition.spec);
                let shown = shown.into_iter().find(|it| it.position == position);
                let part = features::MOST_VALUES * position + usize::from(value);
                let label = shown.and_then(|it| it.caption).unwrap_or_default();
                pictures.object(label, art.painter.part(part))
            };
            PlanetFeature {
                name: capitalised(name),
                values: (0..3).map(value).collect(),
            }
        };
        Ok(ScreenData::Planet(PlanetData {
            faces,
            values: numbers().map(|number| cards.values(number)).collect(),
            features: names.iter().enumerate().map(feature).collect(),
            art: pictures.finish(),
            title: edition.title(),
        }))
    }
}
