//! A5SET: the 60 rotations of the icosahedron, the group A5.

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
    word: "a5set",
    has_table: false,
    templates: &[Template {
        name: "a5set",
        title: "A5SET",
        other_names: &[],
        pitch: "Turn an icosahedron in your head: the hardest of the family.",
        age: 14,
        rank: 4,
        file: include_str!("../../../../templates/a5set.toml"),
    }],
    puzzle_kinds: PUZZLE_KINDS,
    make,
};

fn make(_: &GameTable) -> Result<Box<dyn Game>> {
    let cards = GroupCards::named("A5", Rule::Progression, Notation::Permutation)?;
    Ok(SetLike::boxed(cards, A5set))
}

#[derive(Debug)]
struct A5set;

impl Variant for A5set {
    fn painter<'a>(
        &'a self,
        assets: &mut Assets,
        cards: &'a GroupCards,
    ) -> Result<Box<dyn Painter + 'a>> {
        Ok(Box::new(art::Solids::new(assets, cards)?))
    }

    fn how_to_play(&self, cards: &GroupCards, edition: Edition) -> HowToPlay {
        let shown = format!(
            "Each shows one way to turn a solid, twice: play with either picture. A move carries \
             the colours between the places: five round the icosahedron's tip, six on the \
             dodecahedron. {KEEP_UPRIGHT}"
        );
        HowToPlay {
            credit: Some(
                "A5SET was designed by Andrew Tockman and Della Hendrickson. \
                 These pictures are deckpress's own."
                    .into(),
            ),
            ..HowToPlay::usual(cards, edition.words, shown)
        }
    }
}
