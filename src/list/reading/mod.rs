//! From a file, a folder or a spec's own rows to cells, of which each is content or is known not to be.
//!
//! A text goes through `anki`, `separator`, `markup`, `numbering` and `signs`, which find its cells.
//! Then `titles` and `heading` find the lines that are no rows, and `columns` those that are on cards.
//! What only the user can know becomes the grid's doubt.

mod anki;
mod choices;
mod columns;
mod file;
mod folder;
mod grid;
mod heading;
mod known_words;
mod markup;
mod numbering;
mod separator;
mod sign_places;
mod signs;
mod titles;
mod written;

pub(crate) use choices::keys_with_list;
use choices::{Choices, Origin};
pub use grid::{Cell, Grid, Line, Role, quoted};
pub use written::cell as written_cell;

use crate::{diagnostic::Result, spec::GameTable};

/// The list that a game's table or its caller gives, if either does.
pub fn read(table: &GameTable) -> Result<Option<Grid>> {
    let Some((origin, place, choices)) = Choices::read(table)? else {
        return Ok(None);
    };
    let grid = match origin {
        Origin::File(path, pictures) => {
            file::read(table, &path, &choices).map(|grid| Grid { pictures, ..grid })
        }
        Origin::Folder(folder) => folder::read(table, &folder),
        Origin::Written(rows) => written::read(table.reader, rows, choices.heading == Some(true)),
    };
    let mut grid = grid.map_err(|error| error.at(&place))?;
    grid.warnings = grid.warnings.into_iter().map(|it| it.at(&place)).collect();
    grid.place = place;
    grid.number_rows()?;
    columns::choose(&mut grid, &choices)?;
    choices.choose_rows(&mut grid)?;
    Ok(Some(grid))
}
