//! A list as lines of cells, with all that has been found out about it.

use std::{collections::BTreeMap, path::PathBuf};

use crate::{
    diagnostic::{Error, Place, Result, Warning, error},
    table::Look,
};

/// The most rows in a list or a folder.
pub const MOST_ROWS: usize = 5000;
/// The most columns that may hold anything.
pub const MOST_COLUMNS: usize = 100;

/// A list's cells.
#[derive(Debug, Default)]
pub struct Grid {
    /// In their order. Notes and blank lines are not among them.
    pub lines: Vec<Line>,
    /// The numbers of the columns that are on the cards, the question first.
    pub columns: Vec<usize>,
    /// The name of its file or its folder. None if the spec holds it.
    pub name: Option<String>,
    /// Whether it is a file, and so may have titles, notes and row numbers.
    pub is_from_file: bool,
    /// The sheet that was read, and all that show, if it is a workbook.
    pub sheet: Option<String>,
    /// The names of the sheets.
    pub sheets: Vec<String>,
    /// What parts its columns, if it is text and anything does.
    pub separator: Option<String>,
    /// Where the paths of its pictures start, if not at the spec's folder.
    pub pictures: Option<PathBuf>,
    /// The first thing that only the user can settle.
    pub doubt: Option<Doubt>,
    /// What was passed over, or may be wrong.
    pub warnings: Vec<Warning>,
    /// The key that gives it.
    pub place: Place,
}

/// A question about a list.
#[derive(Debug)]
pub struct Doubt {
    /// The key that settles it.
    pub key: &'static str,
    /// For `separator`, the sign in question.
    pub sign: Option<String>,
    /// What was found, and what to write.
    pub error: Error,
}

/// A line of a text, or a row of a sheet.
#[derive(Debug, Default)]
pub struct Line {
    /// Those that are not empty, from the left.
    pub cells: Vec<Cell>,
    /// Where it is.
    pub place: Place,
    /// What it is.
    pub role: Role,
    /// Its place among the rows, from 1. Other lines have 0.
    pub number: usize,
    /// Whether `rows` leaves it in.
    pub is_chosen: bool,
    /// Whether a blank line is above it.
    pub follows_gap: bool,
    /// Whether a line of dashes is under it.
    pub is_underlined: bool,
    /// Whether it is one cell in quotes, and so not to be parted.
    pub is_quoted: bool,
}

/// What a line is.
#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub enum Role {
    /// Content.
    #[default]
    Row,
    /// The names of the columns.
    Heading,
    /// The title of the list or of a part, or the heading again.
    Title,
}

/// A cell that is not empty.
#[derive(Debug, Default, Clone)]
pub struct Cell {
    /// From 1.
    pub column: usize,
    /// As it shows.
    pub text: String,
    /// A picture's name, if the spec gives one.
    pub name: Option<String>,
    /// Where it is.
    pub place: Place,
    /// How a sheet styles it.
    pub look: Look,
    /// Why it cannot be on a card.
    pub fault: Option<Error>,
}

impl Cell {
    /// With no style and no fault.
    pub fn new(column: usize, text: &str, place: &Place) -> Self {
        Self {
            column,
            text: text.trim_matches(is_blank).into(),
            place: place.clone(),
            ..Self::default()
        }
    }
}

impl Line {
    /// A row of those of these cells that are not empty.
    pub fn new(cells: impl IntoIterator<Item = Cell>, place: &Place) -> Self {
        Self {
            cells: cells
                .into_iter()
                .filter(|cell| !cell.text.is_empty())
                .collect(),
            place: place.clone(),
            ..Self::default()
        }
    }

    /// Its cell in this column.
    pub fn cell(&self, column: usize) -> Option<&Cell> {
        self.cells.iter().find(|cell| cell.column == column)
    }

    /// The text of its only cell, if it has just one.
    pub fn lone_text(&self) -> Option<&str> {
        match &self.cells[..] {
            [cell] => Some(&cell.text),
            _ => None,
        }
    }

    /// Its cells for a message.
    pub fn quoted(&self) -> String {
        quoted(self.cells.iter().map(|cell| &*cell.text))
    }
}

impl Grid {
    /// The lines that are content.
    pub fn rows(&self) -> impl Iterator<Item = &Line> + Clone {
        self.lines.iter().filter(|line| line.role == Role::Row)
    }

    /// The line that names the columns.
    pub fn heading(&self) -> Option<&Line> {
        self.lines.iter().find(|line| line.role == Role::Heading)
    }

    /// The texts of each column that has any, from the top.
    pub fn by_column(&self) -> BTreeMap<usize, Vec<&str>> {
        let mut columns: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
        for cell in self.rows().flat_map(|line| &line.cells) {
            columns.entry(cell.column).or_default().push(&cell.text);
        }
        columns
    }

    /// Notes a question that this `key` settles, unless there is an earlier one.
    pub(super) fn ask(&mut self, key: &'static str, error: Error) {
        self.doubt.get_or_insert(Doubt {
            key,
            sign: None,
            error,
        });
    }

    /// Gives each row its number.
    pub(super) fn number_rows(&mut self) -> Result<()> {
        let rows = self.lines.iter_mut().filter(|line| line.role == Role::Row);
        for (index, line) in rows.enumerate() {
            line.number = index + 1;
            require_room(line.number, &line.place)?;
        }
        Ok(())
    }
}

/// Refuses a list that has passed [`MOST_ROWS`] at `place`.
pub fn require_room(count: usize, place: &Place) -> Result<()> {
    if count > MOST_ROWS {
        return Err(error!("too-many-symbols", most = MOST_ROWS).at(place));
    }
    Ok(())
}

/// The same for [`MOST_COLUMNS`].
pub fn require_columns(count: usize, place: &Place) -> Result<()> {
    if count > MOST_COLUMNS {
        return Err(error!("list-too-wide", most = MOST_COLUMNS).at(place));
    }
    Ok(())
}

/// Whether a character shows nothing at the end of a word.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200B}' | '\u{FEFF}' | '\u{200E}' | '\u{200F}')
}

/// The cells of a row for a message, each on one line and not too long.
pub fn quoted<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    const LONGEST: usize = 60;
    const MOST_CELLS: usize = 6;
    let short = |text: &str| {
        let start: String = text.chars().take(LONGEST).collect();
        let more = if start.len() < text.len() { "…" } else { "" };
        format!("`{}{more}`", start.replace(char::is_control, " "))
    };
    Vec::from_iter(cells.take(MOST_CELLS).map(short)).join(" | ")
}

/// The share of `all` for which `is_so` holds. It is 0 if there are none.
pub fn share<T>(all: impl IntoIterator<Item = T>, is_so: impl Fn(T) -> bool) -> f64 {
    let (mut count, mut so) = (0, 0);
    for one in all {
        count += 1;
        so += u32::from(is_so(one));
    }
    f64::from(so) / f64::from(count.max(1))
}

/// The value that occurs most. Of equals it is the greatest.
pub fn commonest<T: Ord>(all: impl IntoIterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    for one in all {
        *counts.entry(one).or_insert(0) += 1;
    }
    Some(counts.into_iter().max_by_key(|(_, count)| *count)?.0)
}
