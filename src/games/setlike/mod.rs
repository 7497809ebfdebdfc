//! Games whose cards are the elements of a group.
//!
//! They share one numbering, one referee and one way of teaching. Each differs in its
//! [`Variant`]: its painter and its wording.

pub mod a5set;
pub mod c53t;
pub mod group;
pub mod octa;
pub mod pentagon;
pub mod proset;
pub mod quads;
pub mod set;
pub mod squares;

mod algebra;
mod arrows;
mod cards;
mod dealer;
mod dials;
mod explain;
mod features;
mod figures;
mod lessons;
mod puzzles;
mod referee;
mod refill;
mod rule;
mod rules;
mod solid;
mod solid_moves;
mod solitaire;
mod sum;
mod teacher;
mod turns;
mod variant;

use cards::{GroupCards, Notation};
use puzzles::PUZZLE_KINDS;
use rule::Rule;
use variant::{HowToPlay, Variant};

use crate::{
    assets::Assets,
    card::Painter,
    error::Result,
    game::{Cards, Drawing, Game, Number, Setting},
    language::Words,
    report::{Record, joined},
};

/// A set-like game: its cards, and what sets it apart from the others.
#[derive(Debug)]
struct SetLike {
    cards: GroupCards,
    variant: Box<dyn Variant>,
}

impl SetLike {
    /// The game of these cards in this variant.
    fn boxed(cards: GroupCards, variant: impl Variant + 'static) -> Box<dyn Game> {
        let variant = Box::new(variant);
        Box::new(Self { cards, variant })
    }
}

impl Game for SetLike {
    fn settings(&self) -> Vec<Setting> {
        self.variant.settings(&self.cards)
    }
}

impl Cards for SetLike {
    fn count(&self) -> u128 {
        self.cards.count()
    }

    fn code(&self, number: Number) -> String {
        self.cards.code(number)
    }

    fn parse_code(&self, code: &str) -> Result<Number> {
        self.cards.parse_code(code)
    }

    fn features(&self, number: Number) -> Record {
        self.cards.features(number)
    }

    fn describe(&self, number: Number, words: &Words) -> String {
        let code = self.code(number);
        let translated = |name| words.find(&format!("value-{name}"), &[]).unwrap_or(name);
        joined(code.split('-').map(str::to_owned).map(translated), " ")
    }

    fn figures(&self) -> Record {
        self.cards.figures()
    }
}

impl Drawing for SetLike {
    fn painter<'a>(&'a self, assets: &mut Assets) -> Result<Box<dyn Painter + 'a>> {
        self.variant.painter(assets, &self.cards)
    }
}
