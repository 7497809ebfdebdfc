//! A spec's `[dobble]` table.

use std::sync::OnceLock;

use serde::Deserialize;
use toml::{Spanned, Value as Toml};

use super::{
    built_in, deal,
    deck::{Dobble, Shape, Style},
    plane::{self, Plane},
    sizes,
};
use crate::{
    diagnostic::{Located, Result, error, message},
    game::{Control, Setting},
    list::{self, List, Row, codes, keys_with_list},
    paint::palette,
    report::Value,
    spec::{Choice, GameTable, RawText, Reader},
};

/// The symbols on a card of the usual deck.
const USUAL_PER_CARD: usize = 8;
/// The least that `smallest_percent` may be.
const LEAST_PERCENT: usize = 25;
/// With no size given, a list has at most the rows of this size. Larger cards are hard to play.
const LARGEST_FOR_A_LIST: usize = 10;
/// The fewest rows of such a list.
const FEWEST_ROWS: usize = 3;

keys_with_list! {
    /// The table as it is written.
    #[derive(Default, Deserialize)]
    #[serde(deny_unknown_fields, expecting = "a [dobble] table")]
    struct Keys {
        /// A form writes its choice in quotes.
        symbols_per_card: Option<Spanned<Toml>>,
        shape: Option<RawText>,
        smallest_percent: Option<Spanned<i64>>,
        max_turn: Option<Spanned<i64>>,
        #[serde(alias = "word_colour")]
        word_color: Option<RawText>,
    }
}

/// The deck that the table asks for.
pub fn read(table: &GameTable) -> Result<Dobble> {
    let keys: Keys = table.keys()?;
    let reader = table.reader;
    let given_size = keys
        .symbols_per_card
        .map(|key| sizes::read(reader.locate(key)))
        .transpose()?;
    let word_color = keys
        .word_color
        .map(|key| palette::parse_css(&reader.text(key)?));
    let shape = reader.choice(keys.shape)?;
    let style = Style {
        shape: shape.map_or(Shape::Round, |shape| shape.value),
        smallest_percent: within(reader, keys.smallest_percent, LEAST_PERCENT, 100)?.unwrap_or(50),
        max_turn: within(reader, keys.max_turn, 0, 180)?.unwrap_or(180),
        word_color: word_color.transpose()?,
    };
    let mut list = List::read(table)?;
    let (per_card, symbols) = match &mut list {
        Some(list) => symbols_of(list, given_size)?,
        None => {
            let per_card = given_size.unwrap_or(USUAL_PER_CARD);
            let symbols = built_in::symbols(plane::size(per_card));
            sizes::require_enough(per_card, symbols.len())
                .map_err(|error| error.at(&table.place))?;
            (per_card, symbols)
        }
    };
    let plane = Plane::new(per_card).expect("every size has a plane");
    let cards = deal::cards(&plane, &symbols);
    let last_used = cards
        .iter()
        .flatten()
        .map(|showing| showing.symbol)
        .max()
        .unwrap_or(0);
    let own_count = list.as_ref().map_or(0, |list| list.rows.len());
    if let Some(list) = &mut list {
        let is_unused = |row: &Row| last_used < own_count && row.number > symbols[last_used].number;
        list.leave_out(|row| {
            is_unused(row).then(|| message!("row-is-past-the-size", per_card = per_card))
        });
    }
    let mut game = Dobble {
        code_parts: codes::parts(&symbols[..=last_used]),
        symbols,
        own_count,
        list,
        cards,
        style,
        is_size_given: given_size.is_some(),
        warnings: Vec::new(),
        glossaries: OnceLock::new(),
    };
    let place = game
        .list
        .as_ref()
        .map_or(&table.place, |list| &list.grid.place);
    game.warnings
        .extend(sizes::unless_whole(&game).map(|note| note.at(place)));
    game.warnings.extend(list::sound_alike(game.used()));
    Ok(game)
}

/// The size of a list's cards, and its symbols. With no size `given`, built-in pictures fill its spare places.
fn symbols_of(list: &mut List, given: Option<usize>) -> Result<(usize, Vec<Row>)> {
    list.leave_out_clashes();
    if let Some(per_card) = given {
        sizes::require_enough(per_card, list.rows.len()).map_err(|error| list.refused(error))?;
        return Ok((per_card, list.rows.clone()));
    }
    list.require_rows(FEWEST_ROWS, plane::size(LARGEST_FOR_A_LIST))?;
    let per_card = sizes::holding(list.rows.len());
    let spare = built_in::beside(&list.rows, plane::size(per_card) - list.rows.len());
    Ok((per_card, [list.rows.clone(), spare].concat()))
}

/// A whole number from `least` to `most`, if the key is there.
fn within(
    reader: Reader,
    key: Option<Spanned<i64>>,
    least: usize,
    most: usize,
) -> Result<Option<usize>> {
    let Some(Located { value, place }) = key.map(|key| reader.locate(key)) else {
        return Ok(None);
    };
    if !(least as i64..=most as i64).contains(&value) {
        let text = value.to_string();
        return Err(error!(
            "whole-number-outside-limits",
            text = text,
            least = least,
            most = most
        )
        .at(&place));
    }
    Ok(Some(value as usize))
}

/// The keys that a form offers, with this game's values.
pub fn for_a_form(game: &Dobble) -> Vec<Setting> {
    let size = game.is_size_given.then(|| game.per_card().to_string());
    vec![
        Setting::new("symbols", Control::Symbols, Value::Null),
        Setting::new("symbols_per_card", Control::OneOrNoneOf(sizes::WORDS), size),
        Setting::new(
            "shape",
            Control::OneOf(Shape::WORDS),
            game.style.shape.word(),
        ),
        Setting::new(
            "smallest_percent",
            Control::Count,
            game.style.smallest_percent,
        ),
        Setting::new("max_turn", Control::Count, game.style.max_turn),
    ]
}
