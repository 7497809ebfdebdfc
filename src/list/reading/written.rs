//! Rows that the spec itself holds, in the key `symbols`.

use toml::{Spanned, Value as Toml};

use super::grid::{Cell, Grid, Line, Role, require_room};
use crate::{
    diagnostic::{Located, Place, Result, error, suggest},
    spec::Reader,
};

/// The key as it is written.
pub type RawRows = Spanned<Vec<Spanned<Toml>>>;

/// A line for each entry, which is a cell or a list of cells. Nothing about them is guessed.
pub fn read(reader: Reader, key: RawRows, has_heading: bool) -> Result<Grid> {
    let list = reader.locate(key);
    require_room(list.value.len().saturating_sub(1), &list.place)?;
    let line = |entry| {
        let Located { value, place } = reader.locate(entry);
        let written = match value {
            Toml::Array(cells) => cells,
            cell => vec![cell],
        };
        let cells = written
            .iter()
            .zip(1..)
            .map(|(written, column)| cell(written, column, &place));
        Ok(Line::new(cells.collect::<Result<Vec<_>>>()?, &place))
    };
    let mut lines: Vec<Line> = list.value.into_iter().map(line).collect::<Result<_>>()?;
    if let Some(first) = lines.first_mut().filter(|_| has_heading) {
        first.role = Role::Heading;
    }
    Ok(Grid {
        lines,
        ..Grid::default()
    })
}

/// One cell: text, or a table of a picture and its name.
pub fn cell(written: &Toml, column: usize, place: &Place) -> Result<Cell> {
    const KEYS: [&str; 2] = ["picture", "name"];
    let Toml::Table(keys) = written else {
        let text = text(written).ok_or_else(|| error!("symbol-not-text").at(place))?;
        return Ok(Cell::new(column, &text, place));
    };
    if let Some(key) = keys.keys().find(|key| !KEYS.contains(&key.as_str())) {
        let remedy = suggest(key, KEYS);
        return Err(error!("unknown-key-of-symbol", key = key)
            .remedy(remedy)
            .at(place));
    }
    let picture = keys.get("picture").and_then(text);
    let name = keys.get("name").map_or(Some(String::new()), text);
    let (Some(picture), name @ Some(_)) = (picture, name) else {
        return Err(error!("symbol-lacks-picture-or-name").at(place));
    };
    Ok(Cell {
        name,
        ..Cell::new(column, &picture, place)
    })
}

/// A value as text, if it is that. A whole number needs no quotes.
fn text(value: &Toml) -> Option<String> {
    match value {
        Toml::String(text) => Some(text.clone()),
        Toml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}
