//! A5SET: the 60 rotations of the icosahedron, the group A5.

mod art;
mod icosahedron;
mod moves;

use icosahedron::Icosahedron;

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
    Ok(SetLike::boxed(cards, A5set(Icosahedron::new())))
}

#[derive(Debug)]
struct A5set(Icosahedron);

impl Variant for A5set {
    fn painter<'a>(
        &'a self,
        assets: &mut Assets,
        cards: &'a GroupCards,
    ) -> Result<Box<dyn Painter + 'a>> {
        Ok(Box::new(art::Solids::new(assets, cards, &self.0)?))
    }

    fn how_to_play(&self, cards: &GroupCards, edition: Edition) -> HowToPlay {
        let words = edition.words;
        let shown = [say!(words, "a5set-shown"), say!(words, "set-upright")];
        HowToPlay {
            method: Some(say!(words, "a5set-method")),
            credit: Some(say!(words, "a5set-credit")),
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
        let names = [0, 1]
            .map(|first| moves::name(&self.0, cards, [hand[first], hand[first + 1]], edition));
        explain::two_moves(names, is_set, edition.words)
    }

    fn merit(&self, cards: &GroupCards, set: &[Number]) -> usize {
        moves::merit(&self.0, cards, set)
    }
}
