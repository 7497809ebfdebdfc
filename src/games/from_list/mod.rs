//! What the games of questions and answers share. Each implements [`ListGame`], and [`deck`] makes that a whole game.

mod deck;
pub mod join;
mod key;
mod lesson;
mod order;
mod painter;
mod pen;
mod scope;

use std::fmt::Debug;

pub use deck::{deck, read_list};
pub use key::{KeyPage, TableLine};
use kurbo::Size;
pub use order::shuffled_apart;
pub use pen::{EDGE, Pen, Tone, at};
pub use scope::{Judgement, Scope, exactly};

use crate::{
    card::Art,
    diagnostic::{Result, Warning},
    game::{
        KeyPart, Number, Ranges, Setting,
        screens::{Pictures, ScreenData},
        seating::{AT_A_TABLE, Class},
    },
    language::{Words, say},
    list::{Row, Side},
    report::{Record, Value},
    scene::Item,
    spec::Usual,
};

/// A game whose cards show the questions and the answers of a list.
///
/// Its printed words are the messages `WORD-rules`, with `.set-up`, `.turn`, `.end` and `.play`, and
/// `WORD-variant` and `WORD-tip`, each with `.text`.
pub trait ListGame: Debug + Send + Sync + 'static {
    /// The value of `game`.
    const WORD: &str;
    /// The colours of its questions and of its answers. Each is dark enough for white letters.
    const COLORS: [u32; 2];
    /// Whether it can be played only with all its cards.
    const NEEDS_EVERY_CARD: bool = true;
    /// Whether each card has an [`Self::own_back`].
    const HAS_OWN_BACKS: bool = false;
    /// Whether its picture has the card's number.
    const SHOWS_NUMBER: bool = false;
    /// Whether it has as many cards as there are pupils.
    const HAS_A_CARD_FOR_EACH_PUPIL: bool = false;
    /// The screen that [`Self::screen`] gives the data of, if any.
    const SCREEN: Option<&str> = None;

    /// How many cards it has.
    fn count(&self) -> usize;

    /// The shape and the size of its cards.
    fn usual(&self) -> Usual;

    /// What a card shows, in a fixed order. None is a blank.
    fn sides(&self, number: Number) -> Vec<Option<Side>>;

    /// A card's fields, given those sides as text.
    fn features(&self, sides: Vec<Value>) -> Record;

    /// The most room that one side gets on a card of this size.
    fn room(&self, card: Size) -> f64 {
        card.min_side()
    }

    /// A card's face.
    fn picture(&self, pen: &Pen, number: Number) -> Vec<Item>;

    /// Its back, if that is its own.
    fn own_back(&self, _pen: &Pen, _number: Number) -> Option<Vec<Item>> {
        None
    }

    /// What these different cards are.
    fn judge(&self, scope: Scope, cards: &[Number]) -> Result<Judgement>;

    /// What to draw over each of some cards that were judged, to show why.
    fn marks(&self, _pen: &Pen, _cards: &[Number]) -> Vec<Vec<Item>> {
        Vec::new()
    }

    /// The teacher's key.
    fn key(&self, page: &KeyPage) -> Vec<KeyPart>;

    /// Cards that show the idea, from among those `in_play` if it can. By default it is the first alone.
    fn example(&self, in_play: &Ranges) -> Vec<Number> {
        vec![in_play.iter().next().unwrap_or(1)]
    }

    /// Its own fields of `info`.
    fn figures(&self, _rows: &[Row], _in_play: &Ranges) -> Record {
        Record::default()
    }

    /// The keys of its table that a form offers, beside the list.
    fn settings(&self) -> Vec<Setting> {
        Vec::new()
    }

    /// What is doubtful in those keys.
    fn warnings(&self) -> Vec<Warning> {
        Vec::new()
    }

    /// How many decks a class needs, if each has so many `cards`.
    fn decks(&self, pupils: usize, _cards: usize) -> usize {
        pupils.div_ceil(AT_A_TABLE)
    }

    /// The first step of a lesson: who gets what.
    fn handing_out(&self, _class: Class, words: &Words) -> String {
        say!(words, "pack-plan-rules")
    }

    /// The data of its screen.
    fn screen(&self, _scope: Scope, _art: &Art, _pictures: Pictures) -> Option<ScreenData> {
        None
    }
}
