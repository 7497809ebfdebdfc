//! Set: up to six features of three values each. With four, the group is Z3⁴.

mod arrangement;
mod art;
mod geometry;
mod planet;
mod shading;
mod side_games;
mod table;

use table::Settings;

use super::{
    GroupCards, HowToPlay, Notation, Rule, SetLike, Variant,
    dealer::Dealer,
    features,
    puzzles::{COMPLETE, FIND, PuzzleMaker, SOLITAIRE},
};
use crate::{
    assets::Assets,
    card::Painter,
    error::Result,
    game::{
        Control, Edition, Family, Game, Number, PuzzleKind, RulesPart, Setting, Template, Verdict,
        Vocabulary,
    },
    report::Record,
    spec::GameTable,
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
        file: include_str!("../../../../templates/set.toml"),
    }],
    puzzle_kinds: &[FIND, COMPLETE, planet::PLANET, SOLITAIRE],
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
    };
    let group = format!("Z3^{}", settings.features.len());
    let cards = GroupCards::named(&group, Rule::Progression, notation)?;
    Ok(SetLike::boxed(cards, Set(settings)))
}

#[derive(Debug)]
struct Set(Settings);

impl Set {
    /// Planet and its figures need the 81 cards of four features.
    fn has_81_cards(&self) -> bool {
        self.0.features.len() == 4
    }
}

impl Variant for Set {
    fn painter<'a>(
        &'a self,
        assets: &mut Assets,
        cards: &'a GroupCards,
    ) -> Result<Box<dyn Painter + 'a>> {
        Ok(Box::new(art::Shapes::new(assets, &self.0, cards)?))
    }

    fn how_to_play(&self, cards: &GroupCards, edition: Edition) -> HowToPlay {
        let mut how = HowToPlay::usual(cards, edition.words, features::describe(&self.0.features));
        how.definition = "Three cards are a set when each feature is the same on all three, or \
            different on all three."
            .into();
        if self.has_81_cards() {
            // The side games need their room on the page.
            how.example_rows = 1;
            how.example_width = 24.0;
            how.credit = Some(side_games::CREDIT.into());
        }
        how
    }

    fn settings(&self, _: &GroupCards) -> Vec<Setting> {
        vec![Setting {
            key: "features",
            label: "What varies",
            control: Control::SomeOf(&table::FEATURES),
            value: self.0.features.clone().into(),
        }]
    }

    fn explain(&self, cards: &GroupCards, hand: &[Number], _: bool, _: Edition) -> String {
        features::compare(cards, &self.0.features, hand)
    }

    fn check_further(&self, cards: &GroupCards, hand: &[Number], verdict: &mut Verdict) {
        side_games::check(cards, hand, verdict);
    }

    fn geometry(&self, cards: &GroupCards) -> Option<Record> {
        self.has_81_cards()
            .then(|| geometry::Space::new(cards).figures())
    }

    fn side_games(&self, dealer: &mut Dealer) -> Result<Vec<RulesPart>> {
        if !self.has_81_cards() {
            return Ok(Vec::new());
        }
        let mut parts = side_games::rules(dealer)?;
        parts.push(RulesPart::note(
            "Solitaire",
            "Deal three face-up piles, spread so that you see every card. Take the three top cards \
             if they are a set, or throw one top card away. Plan ahead: how many sets can you take?",
        ));
        Ok(parts)
    }

    fn own_puzzles(&self, kind: &PuzzleKind) -> Option<PuzzleMaker> {
        (*kind == planet::PLANET && self.has_81_cards()).then(planet::puzzle_maker)
    }
}
