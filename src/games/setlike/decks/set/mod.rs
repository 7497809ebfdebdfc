//! Set: up to six features of three values each. With four, the group is Z3⁴.

mod arrangement;
mod art;
mod shading;
mod table;
mod teacher;

use table::Settings;

use super::shared::features;
use crate::{
    card::{Painter, assets::Assets},
    diagnostic::Result,
    game::{
        Control, Edition, Family, Game, Number, Setting, Template, Vocabulary, blocks::Blocks,
        teacher::Mathematics,
    },
    games::setlike::{
        Cards, HowToPlay, Notation, Page, Rule, SetLike, Shown, Variant,
        lessons::puzzles::{COMPLETE, FIND, SOLITAIRE},
        planet::puzzles::PLANET,
    },
    language::say,
    spec::{GameTable, Spec},
    text::Block,
};

/// The game's entry in the registry.
pub const FAMILY: Family = Family {
    word: "set",
    has_table: true,
    templates: &[Template {
        name: "set",
        title: "Set",
        other_names: &[],
        pitch: "Find three cards that are all alike or all different, feature by feature.",
        age: 6,
        rank: 0,
        file: include_str!("../../../../../templates/set.toml"),
    }],
    puzzle_kinds: &[FIND, COMPLETE, PLANET, SOLITAIRE],
    make,
};

fn make(table: &GameTable) -> Result<Box<dyn Game>> {
    let settings = Settings::read(table)?;
    let values = settings.features.iter().map(|&feature| match feature {
        "count" => features::names(&["1", "2", "3"]),
        "color" => settings.colors.clone(),
        "shading" => features::names(&table::SHADINGS),
        "shape" => settings.shapes.clone(),
        "border" => features::names(&["unframed", "framed", "dotted"]),
        _ => features::names(&["level", "rising", "falling"]),
    });
    let notation = Notation::Features {
        fields: settings.features.clone(),
        values: Vocabulary::new(values.collect())?,
        in_mono: "mark",
    };
    let group = format!("Z3^{}", settings.features.len());
    let cards = Cards::named(&group, Rule::Progression, notation)?;
    Ok(SetLike::boxed(cards, Set(settings)))
}

#[derive(Debug)]
struct Set(Settings);

impl Variant for Set {
    fn painter<'a>(
        &'a self,
        assets: &mut Assets,
        cards: &'a Cards,
    ) -> Result<Box<dyn Painter + 'a>> {
        Ok(Box::new(art::Shapes::new(assets, &self.0, cards)?))
    }

    fn shown(&self, cards: &Cards, number: Number, spec: &Spec) -> Vec<Shown> {
        features::shown(cards, number, spec)
    }

    fn how_to_play(&self, cards: &Cards, edition: Edition) -> HowToPlay {
        let words = edition.words;
        let shown = features::describe(cards, edition);
        HowToPlay {
            definition: say!(words, "set-definition.features"),
            method: Some(say!(words, "set-features-method")),
            ..HowToPlay::usual(cards, words, shown)
        }
    }

    fn settings(&self, _: &Cards) -> Vec<Setting> {
        vec![Setting::new(
            "features",
            Control::SomeOf(&table::FEATURES),
            self.0.features.clone(),
        )]
    }

    fn explain(&self, cards: &Cards, hand: &[Number], _: bool, edition: Edition) -> String {
        features::compare(cards, hand, edition)
    }

    fn merit(&self, cards: &Cards, set: &[Number]) -> usize {
        features::merit(cards, set)
    }

    fn legend(&self, cards: &Cards, edition: Edition, page: &Blocks) -> Block {
        features::legend(cards, edition, page)
    }

    fn mathematics(&self, page: Page) -> Mathematics {
        teacher::mathematics(page)
    }
}
