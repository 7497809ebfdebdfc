//! A set-like game, as the rest of the program sees it.

use std::{collections::BTreeMap, sync::Arc};

use super::{Cards, Notation, Variant};
use crate::{
    card::{Painter, assets::Assets},
    diagnostic::{Result, Warning},
    game::{
        FieldWords, Game, Number, Puzzles, Referee, Rules, Setting, SideGames, Spreads,
        screens::Play, teacher::Teaching,
    },
    phrase::joined,
    pictures::ShapeName,
    report::Record,
    spec::{Look, Spec, Text},
};

/// A set-like game: its cards, and what sets it apart from the others.
#[derive(Debug, Clone)]
pub struct SetLike {
    /// The deck, and its rule.
    pub cards: Arc<Cards>,
    /// Its painter and its wording.
    pub variant: Arc<dyn Variant>,
    /// The names that the spec's own shapes have in print, by their keys.
    own_names: BTreeMap<String, String>,
}

impl SetLike {
    /// The game of these cards in this variant.
    pub fn boxed(cards: Cards, variant: impl Variant + 'static) -> Box<dyn Game> {
        Box::new(Self {
            cards: Arc::new(cards),
            variant: Arc::new(variant),
            own_names: BTreeMap::new(),
        })
    }
}

impl Game for SetLike {
    fn count(&self) -> u128 {
        self.cards.count()
    }

    fn code(&self, number: Number) -> String {
        self.cards.code(number)
    }

    fn parse_code(&self, code: &str) -> Result<Number> {
        self.cards.parse_code(code, &self.own_names)
    }

    fn features(&self, number: Number) -> Record {
        self.cards.features(number)
    }

    /// A whole card. Features make one phrase, and other things a list.
    fn describe(&self, number: Number, spec: &Spec) -> String {
        let shown = self.variant.shown(&self.cards, number, spec).into_iter();
        let between = match self.cards.notation {
            Notation::Features { .. } => " ",
            _ => ", ",
        };
        joined(shown.filter_map(|thing| thing.caption), between)
    }

    /// The words for a field, each taken from a card that has the value.
    fn field_words(&self, field: &str, values: &[String], spec: &Spec) -> Option<FieldWords> {
        let cards = &self.cards;
        let position = cards.position_of_field(field)?;
        let mut words = FieldWords {
            label: None,
            labels: Vec::new(),
        };
        for value in values {
            let has_it =
                |&card: &Number| cards.value_name(position, cards.values(card)[position]) == *value;
            let shown = self
                .variant
                .shown(cards, (1..=cards.count()).find(has_it)?, spec);
            let thing = shown.into_iter().find(|it| it.position == position)?;
            words.label = thing.heading;
            words.labels.push(thing.label);
        }
        Some(words)
    }

    fn figures(&self) -> Record {
        self.cards.figures()
    }

    fn painter<'a>(&'a self, assets: &mut Assets) -> Result<Box<dyn Painter + 'a>> {
        self.variant.painter(assets, &self.cards)
    }

    fn referee(&self) -> Option<&dyn Referee> {
        Some(self)
    }

    fn rules(&self) -> Option<&dyn Rules> {
        Some(self)
    }

    fn puzzles(&self) -> Option<&dyn Puzzles> {
        Some(self)
    }

    fn teaching(&self) -> Option<&dyn Teaching> {
        Some(self)
    }

    fn play(&self) -> Option<&dyn Play> {
        Some(self)
    }

    fn side_games(&self) -> Option<&dyn SideGames> {
        Some(self)
    }

    fn spreads(&self) -> Option<&dyn Spreads> {
        Some(self)
    }

    fn warnings(&self) -> Vec<Warning> {
        self.variant.warnings(&self.cards)
    }

    fn settings(&self) -> Vec<Setting> {
        self.variant.settings(&self.cards)
    }

    fn nearest_built_in(&self) -> Option<&'static str> {
        self.variant.nearest_built_in()
    }

    fn files(&self) -> Vec<&Text> {
        self.variant.files()
    }

    fn printed_names(&self) -> Vec<&Text> {
        self.cards.own_names()
    }

    fn note_look(&mut self, look: &Look) {
        for key in look.shapes.keys() {
            if let ShapeName::Own(name) = ShapeName::new(look, &key.clone().into()) {
                self.own_names.insert(key.clone(), name.value);
            }
        }
    }
}
