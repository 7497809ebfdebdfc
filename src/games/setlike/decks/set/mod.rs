//! Set: up to six features of three values each. With four, the group is Z3⁴.

mod arrangement;
mod art;
mod shading;
mod table;
mod teacher;

use table::{Settings, Shows};

use super::shared::{feature_pictures, features, own};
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
    spec::{GameTable, Spec, Text},
    text::Block,
};

/// The game's entry in the registry.
pub const FAMILY: Family = Family {
    word: "set",
    has_table: true,
    templates: &[
        Template {
            name: "set",
            title: "Set",
            other_names: &[],
            pitch: "Find three cards that are all alike or all different, feature by feature.",
            age: 6,
            rank: 0,
            file: include_str!("../../../../../templates/set.toml"),
        },
        Template {
            name: "faces",
            title: "Faces",
            other_names: &[],
            pitch: "Set with bears in hats and glasses. Or drop in pictures of your own.",
            age: 5,
            rank: 40,
            file: include_str!("../../../../../templates/faces.toml"),
        },
    ],
    puzzle_kinds: &[FIND, COMPLETE, PLANET, SOLITAIRE],
    make,
};

fn make(table: &GameTable) -> Result<Box<dyn Game>> {
    let shows = Shows::read(table)?;
    let (count, notation) = match &shows {
        Shows::Shapes(settings) => (settings.features.len(), notation(settings)?),
        Shows::Own(own) => (own.count(), own.notation()),
    };
    let cards = Cards::named(&format!("Z3^{count}"), Rule::Progression, notation)?;
    Ok(SetLike::boxed(cards, Set(shows)))
}

fn notation(settings: &Settings) -> Result<Notation> {
    let values = settings.features.iter().map(|&feature| match feature {
        "count" => features::names(&["1", "2", "3"]),
        "color" => settings.colors.clone(),
        "shading" => features::names(&table::SHADINGS),
        "shape" => settings.shapes.clone(),
        "border" => features::names(&["unframed", "framed", "dotted"]),
        _ => features::names(&["level", "rising", "falling"]),
    });
    Ok(Notation::Features {
        fields: settings.features.clone(),
        values: Vocabulary::new(values.collect())?,
        in_mono: "mark",
    })
}

#[derive(Debug)]
struct Set(Shows);

impl Variant for Set {
    fn painter<'a>(
        &'a self,
        assets: &mut Assets,
        cards: &'a Cards,
    ) -> Result<Box<dyn Painter + 'a>> {
        Ok(match &self.0 {
            Shows::Shapes(settings) => Box::new(art::Shapes::new(assets, settings, cards)?),
            Shows::Own(own) => Box::new(own::Pictures::new(assets, own, cards)?),
        })
    }

    fn shown(&self, cards: &Cards, number: Number, spec: &Spec) -> Vec<Shown> {
        features::shown(cards, number, spec)
    }

    fn how_to_play(&self, cards: &Cards, edition: Edition) -> HowToPlay {
        let words = edition.words;
        let upright = matches!(&self.0, Shows::Own(own) if own.needs_up_mark());
        let shown = features::describe(cards, edition, upright);
        HowToPlay {
            definition: say!(words, "set-definition.features"),
            method: Some(say!(words, "set-features-method")),
            ..HowToPlay::usual(cards, words, shown)
        }
    }

    fn settings(&self, _: &Cards) -> Vec<Setting> {
        let mut all = vec![own::grid(3, &table::KEYS_OF_SHAPES)];
        if let Shows::Shapes(settings) = &self.0 {
            let features = Control::SomeOf(&table::FEATURES);
            all.insert(
                0,
                Setting::new("features", features, settings.features.clone()),
            );
        }
        all
    }

    fn files(&self) -> Vec<&Text> {
        match &self.0 {
            Shows::Shapes(_) => Vec::new(),
            Shows::Own(own) => own.files(),
        }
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

    fn mathematics(&self, page: Page) -> Mathematics {
        teacher::mathematics(page)
    }
}
