//! OCTA: the 48 symmetries of the cube, the group S4 × S2.

mod art;

use super::{GroupCards, HowToPlay, KEEP_UPRIGHT, Notation, PUZZLE_KINDS, Rule, SetLike, Variant};
use crate::{
    assets::Assets,
    card::Painter,
    error::Result,
    game::{Edition, Family, Game, Template},
    spec::GameTable,
};

/// The game's entry in the registry.
pub const FAMILY: Family = Family {
    word: "octa",
    has_table: false,
    templates: &[Template {
        name: "octa",
        title: "OCTA",
        other_names: &[],
        pitch: "Find three cards that show a solid making the same move twice.",
        age: 12,
        rank: 3,
        file: include_str!("../../../../templates/octa.toml"),
    }],
    puzzle_kinds: PUZZLE_KINDS,
    make,
};

fn make(_: &GameTable) -> Result<Box<dyn Game>> {
    let cards = GroupCards::named("S4 x S2", Rule::Progression, Notation::Permutation)?;
    Ok(SetLike::boxed(cards, Octa))
}

#[derive(Debug)]
struct Octa;

impl Variant for Octa {
    fn painter<'a>(
        &'a self,
        assets: &mut Assets,
        cards: &'a GroupCards,
    ) -> Result<Box<dyn Painter + 'a>> {
        Ok(Box::new(art::Solids::new(assets, cards)?))
    }

    fn how_to_play(&self, cards: &GroupCards, edition: Edition) -> HowToPlay {
        let shown = format!(
            "Each shows one way to turn or mirror a cube, twice: play with either picture. Above, \
             a move carries the four colours between the places, and may change the swirl. Below, \
             it carries the three colours, and may make some faces hollow or solid. {KEEP_UPRIGHT}"
        );
        HowToPlay {
            credit: Some(
                "OCTA was devised by members of ET, for the tsetse site. \
                 These pictures are deckpress's own."
                    .into(),
            ),
            ..HowToPlay::usual(cards, edition.words, shown)
        }
    }
}
