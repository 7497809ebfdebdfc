//! A spec's `[jigsaw]` table.

use serde::Deserialize;
use toml::{Spanned, Value as Toml};

use super::deck::{self, Jigsaw};
use crate::{
    diagnostic::{Located, Result, error, warning},
    game::Game,
    games::from_list,
    list::{Form, List, Row, Side, Taken, keys_with_list, reading::Cell},
    phrase::{first_few, joined},
    random::Dice,
    spec::GameTable,
};

/// The built-in list.
const ROWS: &str = "2^2|4;2^3|8;3^2|9;2^4|16;5^2|25;3^3|27;2^5|32;6^2|36;7^2|49;4^3|64;9^2|81;10^2|100;\
    11^2|121;5^3|125;12^2|144;√25|5;√49|7;√144|12";
const FEWEST_ROWS: usize = 5;
const MOST_ROWS: usize = 60;

keys_with_list! {
    /// The table as it is written.
    #[derive(Default, Deserialize)]
    #[serde(deny_unknown_fields, expecting = "a [jigsaw] table")]
    struct Keys {
        /// A list; or as a form writes it, one text with semicolons.
        decoys: Option<Spanned<Toml>>,
    }
}

/// The game that the table asks for.
pub fn make(table: &GameTable) -> Result<Box<dyn Game>> {
    let keys: Keys = table.keys()?;
    let mut list = List::read_or(table, ROWS)?;
    list.leave_out_clashes();
    list.require_rows(FEWEST_ROWS, MOST_ROWS)?;
    let mut game = Jigsaw {
        pieces: deck::pieces(list.rows.len()),
        rows: list.rows.len(),
        decoys: String::new(),
        warnings: Vec::new(),
    };
    let decoys = keys
        .decoys
        .map(|key| add_decoys(&mut game, &list, table.reader.locate(key)));
    let decoys = decoys.transpose()?.unwrap_or_default();
    Ok(from_list::deck(game, list, decoys))
}

/// Puts decoys on outer sides, and gives those that have one. The others are named in warnings.
fn add_decoys(
    game: &mut Jigsaw,
    list: &List,
    Located { value, place }: Located<Toml>,
) -> Result<Vec<Row>> {
    let text = |value: &Toml| match value {
        Toml::String(text) => Ok(text.trim().to_owned()),
        Toml::Integer(_) | Toml::Float(_) => Ok(value.to_string()),
        _ => Err(error!("expected-list", written = value.to_string()).at(&place)),
    };
    let mut texts: Vec<String> = match &value {
        Toml::Array(values) => values.iter().map(text).collect::<Result<_>>()?,
        one => text(one)?.split(';').map(|it| it.trim().into()).collect(),
    };
    texts.retain(|text| !text.is_empty());
    game.decoys = joined(&texts, "; ");
    let sides = game.pieces.iter_mut().flat_map(|piece| &mut piece.sides);
    let mut blanks = Vec::from_iter(sides.filter(|side| side.is_none()));
    Dice::new(0).shuffle(&mut blanks);
    let mut taken = Taken::default();
    for row in &list.rows {
        taken.add(row).expect("no two rows clash");
    }
    let (mut decoys, mut matching, mut spare) = (Vec::new(), Vec::new(), Vec::new());
    for text in texts {
        let row = Row::new(
            0,
            vec![Form::new(&Cell::new(1, &text, &place), None)?],
            &place,
        )?;
        if taken.add(&row).is_err() {
            matching.push(text);
        } else if let Some(blank) = blanks.pop() {
            *blank = Some(Side::question(list.rows.len() + decoys.len()));
            decoys.push(row);
        } else {
            spare.push(text);
        }
    }
    if !matching.is_empty() {
        game.warnings
            .push(warning!("decoys-match", decoys = first_few(matching.iter())).at(&place));
    }
    if !spare.is_empty() {
        let warning = warning!(
            "decoys-are-spare",
            sides = decoys.len(),
            decoys = first_few(spare.iter())
        );
        game.warnings.push(warning.at(&place));
    }
    Ok(decoys)
}
