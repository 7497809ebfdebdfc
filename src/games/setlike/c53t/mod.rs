//! C53T: the pentagon cards, of which five that sum to zero are a set.

mod art;
mod tally;

use tally::Tally;

use super::{
    GroupCards, HowToPlay, Rule, SetLike, Variant, dials, pentagon,
    puzzles::{COMPLETE, FIND},
};
use crate::{
    assets::Assets,
    card::Painter,
    error::Result,
    game::{Edition, Family, Game, Number, Template},
    spec::GameTable,
};

/// The game's entry in the registry.
pub const FAMILY: Family = Family {
    word: "c53t",
    has_table: false,
    templates: &[Template {
        name: "c53t",
        title: "C53T",
        other_names: &[],
        pitch: "Find five cards whose clock hands, laid over each other, have a mirror line.",
        age: 12,
        rank: 11,
        file: include_str!("../../../../templates/c53t.toml"),
    }],
    puzzle_kinds: &[FIND, COMPLETE],
    make,
};

/// What players call a card's pentagons, in the order of its digits.
const PENTAGONS: [&str; 3] = ["top", "middle", "bottom"];

fn make(_: &GameTable) -> Result<Box<dyn Game>> {
    Ok(SetLike::boxed(pentagon::cards(Rule::Sum(5))?, C53t))
}

#[derive(Debug)]
struct C53t;

impl Variant for C53t {
    fn painter<'a>(
        &'a self,
        assets: &mut Assets,
        cards: &'a GroupCards,
    ) -> Result<Box<dyn Painter + 'a>> {
        Ok(Box::new(art::Pentagons::new(assets, cards)?))
    }

    fn how_to_play(&self, cards: &GroupCards, edition: Edition) -> HowToPlay {
        HowToPlay {
            definition: "Five cards are a set when the hands of their top pentagons, laid over \
                each other, have a mirror line, and so do the middle ones and the bottom ones. \
                Every hand counts: two on one side need two on the other."
                .into(),
            credit: Some(
                "C53T comes from the tsetse site. These pictures are deckpress's own.".into(),
            ),
            ..HowToPlay::usual(cards, edition.words, dials::describe_three())
        }
    }

    fn explain(&self, cards: &GroupCards, hand: &[Number], _: bool, _: Edition) -> String {
        let mut tallies = Tally::of_each_pentagon(cards, hand).zip(PENTAGONS);
        match tallies.find(|(tally, _)| tally.mirror_line().is_none()) {
            None => "Each dot stands for one card's hand. Fold a pentagon along its dashed line, \
                and every dot is on the line or meets another. Colours do not matter, and each \
                pentagon may have its own line."
                .into(),
            Some((_, name)) => format!(
                "Only the last card is changed. Now the {name} pentagon has no mirror line: \
                 however you fold it, a dot is left with no partner. Two pentagons out of three \
                 are not enough."
            ),
        }
    }
}
