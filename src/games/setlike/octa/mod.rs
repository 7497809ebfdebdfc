//! OCTA: the 48 symmetries of the cube, the group S4 × S2.

mod art;
mod cube;
mod moves;

use super::{GroupCards, HowToPlay, Notation, PUZZLE_KINDS, Rule, SetLike, Variant, explain};
use crate::{
    assets::Assets,
    card::Painter,
    error::Result,
    game::{Edition, Family, Game, Number, Template},
    language::say,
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
        let words = edition.words;
        let shown = [say!(words, "octa-shown"), say!(words, "set-upright")];
        HowToPlay {
            method: Some(say!(words, "octa-method")),
            credit: Some(say!(words, "octa-credit")),
            ..HowToPlay::usual(cards, words, shown.join(" "))
        }
    }

    fn explain(
        &self,
        cards: &GroupCards,
        hand: &[Number],
        is_set: bool,
        edition: Edition,
    ) -> String {
        let names = [0, 1].map(|first| moves::name(cards, hand[first], hand[first + 1], edition));
        explain::two_moves(names, is_set, edition.words)
    }

    fn merit(&self, cards: &GroupCards, set: &[Number]) -> usize {
        moves::merit(cards, set)
    }
}
