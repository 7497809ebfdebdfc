//! ProSet: six dots that must pair up, the group Z2⁶ under the product rule.

mod art;

use super::{GroupCards, HowToPlay, KEEP_UPRIGHT, Notation, PUZZLE_KINDS, Rule, SetLike, Variant};
use crate::{
    assets::Assets,
    card::Painter,
    error::Result,
    game::{Edition, Family, Game, Number, Template},
    spec::GameTable,
};

/// The game's entry in the registry.
pub const FAMILY: Family = Family {
    word: "proset",
    has_table: false,
    templates: &[Template {
        name: "proset",
        title: "ProSet",
        other_names: &[],
        pitch: "Find cards on which every dot pairs up with another.",
        age: 8,
        rank: 8,
        file: include_str!("../../../../templates/proset.toml"),
    }],
    puzzle_kinds: PUZZLE_KINDS,
    make,
};

fn make(_: &GameTable) -> Result<Box<dyn Game>> {
    let notation = Notation::Digits {
        prefix: "d",
        field: "dots",
        base: 2,
        len: 6,
    };
    let cards = GroupCards::named("Z2^6", Rule::Product, notation)?;
    Ok(SetLike::boxed(cards, Proset))
}

#[derive(Debug)]
struct Proset;

impl Variant for Proset {
    fn painter<'a>(
        &'a self,
        assets: &mut Assets,
        cards: &'a GroupCards,
    ) -> Result<Box<dyn Painter + 'a>> {
        Ok(Box::new(art::Dots::new(assets, cards)?))
    }

    fn how_to_play(&self, cards: &GroupCards, edition: Edition) -> HowToPlay {
        let shown =
            format!("Each shows some of six dots, every dot in its own place. {KEEP_UPRIGHT}");
        HowToPlay {
            definition: "Three or more cards are a set when each dot shows an even number of \
                times among them, or not at all."
                .into(),
            deal_size: 7,
            when_stuck: "Any seven cards hold a set, so keep looking.".into(),
            ..HowToPlay::usual(cards, edition.words, shown)
        }
    }

    fn explain(&self, _: &GroupCards, _: &[Number], is_set: bool, _: Edition) -> String {
        if is_set {
            "Every dot that shows, shows twice.".into()
        } else {
            "One dot shows an odd number of times.".into()
        }
    }
}
