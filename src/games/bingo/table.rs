//! A spec's `[bingo]` table.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::{Spanned, Value as Toml};

use super::{
    deal,
    deck::{Bingo, LARGE_CLASS, MOST_CARDS, SIZES},
};
use crate::{
    diagnostic::{Located, Place, Result, error, message},
    game::Game,
    games::from_list,
    list::{List, Side, keys_with_list},
    spec::{GameTable, whole_number},
};

/// The built-in list.
const ROWS: &str = "4 − 3|1;9 − 7|2;8 − 5|3;10 − 6|4;12 − 7|5;3 + 3|6;15 − 8|7;5 + 3|8;13 − 4|9;6 + 4|10;\
    8 + 3|11;7 + 5|12;9 + 4|13;7 + 7|14;20 − 5|15;9 + 7|16;8 + 9|17;12 + 6|18;20 − 1|19;13 + 7|20;\
    15 + 6|21;11 + 11|22;30 − 7|23;16 + 8|24";
const USUAL_CARDS: usize = 30;
const MOST_ROWS: usize = 200;

keys_with_list! {
    /// The table as it is written. A form writes numbers in quotes.
    #[derive(Default, Deserialize)]
    #[serde(deny_unknown_fields, expecting = "a [bingo] table")]
    struct Keys {
        size: Option<Spanned<Toml>>,
        cards: Option<Spanned<Toml>>,
    }
}

/// The game that the table asks for.
pub fn make(table: &GameTable) -> Result<Box<dyn Game>> {
    let keys: Keys = table.keys()?;
    let as_text = |key| {
        let Located { value, place } = table.reader.locate::<Toml>(key);
        place.holding(value.as_str().map_or_else(|| value.to_string(), Into::into))
    };
    let pupils = table.list_options.pupils.clone();
    let count = pupils
        .map(|text| Place::setting("pupils").holding(text))
        .or(keys.cards.map(as_text));
    let count = count.map_or(Ok(USUAL_CARDS), |count| within(&count, 1, MOST_CARDS))?;
    let mut list = List::read_or(table, ROWS)?;
    let squares = squares(&mut list);
    let (smallest, largest) = (*SIZES.start(), *SIZES.end());
    list.require_rows(smallest * smallest, MOST_ROWS)?;
    let given = keys.size.map(as_text);
    let usual = SIZES
        .rev()
        .find(|size| 5 * size * size <= 4 * squares.len());
    let size = given
        .as_ref()
        .map_or(Ok(usual.unwrap_or(smallest)), |size| {
            within(size, smallest, largest)
        })?;
    if size * size > squares.len() {
        let error = error!(
            "too-few-answers-for-bingo",
            size = size,
            squares = size * size,
            answers = squares.len()
        );
        return Err(match &given {
            Some(given) => error.at(&given.place),
            None => list.refused(error),
        });
    }
    let game = Bingo {
        cards: deal::cards(squares.len(), size, count.max(LARGE_CLASS)),
        count,
        lines: deal::lines(size),
        is_size_given: given.is_some(),
        size,
        squares,
    };
    Ok(from_list::deck(game, list, Vec::new()))
}

fn within(text: &Located<String>, least: usize, most: usize) -> Result<usize> {
    let number = whole_number(&text.value, least as u32, most as u32);
    Ok(number.map_err(|error| error.at(&text.place))? as usize)
}

/// For each answer, the rows that ask for it. A row is left out if its question has another answer.
fn squares(list: &mut List) -> Vec<Vec<usize>> {
    let mut answers_of = BTreeMap::new();
    list.leave_out(|row| {
        let [question, answer] = row.meanings();
        let (first, number) = answers_of
            .entry(question)
            .or_insert((answer.clone(), row.number));
        (*first != answer).then(|| message!("row-gives-another-answer", row = number.to_string()))
    });
    list.leave_out_crossed();
    let mut positions = BTreeMap::new();
    let mut squares: Vec<Vec<usize>> = Vec::new();
    for row in 0..list.rows.len() {
        let position = *positions
            .entry(Side::answer(row).meaning(&list.rows))
            .or_insert(squares.len());
        squares.resize(positions.len(), Vec::new());
        squares[position].push(row);
    }
    squares
}
