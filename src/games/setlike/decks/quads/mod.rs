//! Quads: features of four values, and sets of four cards. With three, the group is Z2⁶.

mod art;

use super::shared::{feature_pictures, features, own, own::Own};
use crate::{
    card::{Painter, assets::Assets},
    diagnostic::Result,
    game::{
        Edition, Family, Game, Number, Setting, Template, Vocabulary,
        blocks::Blocks,
        teacher::{Mathematics, power},
    },
    games::setlike::{
        Cards, HowToPlay, Notation, PUZZLE_KINDS, Page, Rule, SetLike, Shown, Variant,
    },
    spec::{GameTable, Spec, Text},
    text::Block,
};

/// The game's entry in the registry.
pub const FAMILY: Family = Family {
    word: "quads",
    has_table: true,
    templates: &[Template {
        name: "quads",
        title: "Quads",
        other_names: &[],
        pitch: "Like Set, but with four cards, which may also split two and two.",
        age: 8,
        rank: 10,
        file: include_str!("../../../../../templates/quads.toml"),
    }],
    puzzle_kinds: PUZZLE_KINDS,
    make,
};

fn make(table: &GameTable) -> Result<Box<dyn Game>> {
    let own = Own::read(table.reader, table.keys()?, 4)?;
    let (count, notation) = match &own {
        Some(own) => (own.count(), own.notation()),
        None => (3, notation()?),
    };
    let cards = Cards::named(&format!("Z2^{}", 2 * count), Rule::Quads, notation)?;
    Ok(SetLike::boxed(cards, Quads(own)))
}

fn notation() -> Result<Notation> {
    let values = Vocabulary::new(vec![
        features::names(&["1", "2", "3", "4"]),
        features::names(&art::COLORS),
        features::names(&art::SHAPES.map(|(name, _)| name)),
    ])?;
    Ok(Notation::Features {
        fields: vec!["count", "color", "shape"],
        values,
        in_mono: "pattern",
    })
}

/// Quads, with the user's own features or else with shapes.
#[derive(Debug)]
struct Quads(Option<Own>);

impl Variant for Quads {
    fn painter<'a>(
        &'a self,
        assets: &mut Assets,
        cards: &'a Cards,
    ) -> Result<Box<dyn Painter + 'a>> {
        Ok(match &self.0 {
            Some(own) => Box::new(own::Pictures::new(assets, own, cards)?),
            None => Box::new(art::Shapes::new(assets, cards)?),
        })
    }

    fn settings(&self, _: &Cards) -> Vec<Setting> {
        vec![own::grid(4, &[])]
    }

    fn shown(&self, cards: &Cards, number: Number, spec: &Spec) -> Vec<Shown> {
        features::shown(cards, number, spec)
    }

    fn how_to_play(&self, cards: &Cards, edition: Edition) -> HowToPlay {
        let upright = self.0.as_ref().is_some_and(Own::needs_up_mark);
        let shown = features::describe(cards, edition, upright);
        HowToPlay {
            example_width: 21.0,
            ..HowToPlay::usual(cards, edition.words, shown)
        }
    }

    fn files(&self) -> Vec<&Text> {
        self.0.iter().flat_map(Own::files).collect()
    }

    fn explain(&self, cards: &Cards, hand: &[Number], _: bool, edition: Edition) -> String {
        features::compare(cards, hand, edition)
    }

    fn merit(&self, cards: &Cards, set: &[Number]) -> usize {
        features::merit(cards, set)
    }

    fn legend(&self, cards: &Cards, edition: Edition, page: &Blocks) -> Block {
        feature_pictures::legend(cards, edition, page)
    }

    /// A quad is four lists of noughts and ones that add up to nothing.
    fn mathematics(&self, mut page: Page) -> Mathematics {
        let cards = page.cards.count();
        let features = page.digits();
        let facts = &mut page.facts;
        facts.set("features", features);
        facts.set("digits", 2 * features);
        facts.set("power", power(4, features));
        facts.set("second", cards - 1);
        facts.set("third", cards - 2);
        facts.set("left", cards - 3);
        facts.set("with_pair", (cards - 2) / 2);
        let with_card = 4 * page.cards.set_count() / cards;
        let row = facts.row("teacher-figures.with-card", with_card);
        page.figures.rows.push(row);
        page.name_features();
        let questions = ["cards", "fourth", "chance", "pair", "sets", "last"];
        page.of_digits("teacher-quads", None, &questions)
    }
}
