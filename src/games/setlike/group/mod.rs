//! Any finite group, by name or by generators.

mod art;
mod beads;
mod table;
mod wires;

use art::Style;

use super::{GroupCards, HowToPlay, KEEP_UPRIGHT, PUZZLE_KINDS, Rule, SetLike, Variant};
use crate::{
    assets::Assets,
    card::Painter,
    error::{Located, Result},
    game::{Edition, Family, Game, Setting, Template},
    spec::GameTable,
};

/// The game's entry in the registry.
pub const FAMILY: Family = Family {
    word: "group",
    has_table: true,
    templates: &[
        Template {
            name: "wreath",
            title: "Wreath",
            other_names: &[],
            pitch: "Follow three wires and their beads from one card to the next.",
            age: 12,
            rank: 9,
            file: include_str!("../../../../templates/wreath.toml"),
        },
        Template {
            name: "group",
            title: "Group",
            other_names: &[],
            pitch: "Name any finite group, and get a game of Set made from it.",
            age: 14,
            rank: 12,
            file: include_str!("../../../../templates/group.toml"),
        },
    ],
    puzzle_kinds: PUZZLE_KINDS,
    make,
};

fn make(table: &GameTable) -> Result<Box<dyn Game>> {
    let table::Settings { cards, name, style } = table::Settings::read(table)?;
    Ok(SetLike::boxed(cards, AnyGroup { name, style }))
}

#[derive(Debug)]
struct AnyGroup {
    /// The group's name, unless the spec gives generators.
    name: Option<String>,
    /// How the spec asks for the cards to be drawn, if it does.
    style: Option<Located<Style>>,
}

impl Variant for AnyGroup {
    fn painter<'a>(
        &'a self,
        assets: &mut Assets,
        cards: &'a GroupCards,
    ) -> Result<Box<dyn Painter + 'a>> {
        art::painter(assets, self.style.as_ref(), cards)
    }

    fn settings(&self, cards: &GroupCards) -> Vec<Setting> {
        let style = self.style.as_ref().map(|style| style.value);
        table::for_a_form(self.name.as_deref(), cards.rule, style)
    }

    fn how_to_play(&self, cards: &GroupCards, edition: Edition) -> HowToPlay {
        let shown = if matches!(cards.rule, Rule::Product | Rule::Sum(_)) {
            "Each is a move. Wires carry each place on the left to one on the right, and two beads \
             on a wire cancel; a hand turns by its angle from the top; a numbered bead says where \
             its place goes."
        } else {
            "Each shows one arrangement. A move is what happens to each bead, wire or hand from \
             one card to the next."
        };
        HowToPlay::usual(cards, edition.words, format!("{shown} {KEEP_UPRIGHT}"))
    }
}
