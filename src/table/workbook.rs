//! What shows of a workbook's sheets, gathered as tables, whatever the kind of file.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::Arc,
};

use super::{
    contents::{Look, Oddity, Sheet, SheetCell, Table},
    shown::{Numbers, Shown, Spelling},
    unreadable::{Attempt, Unreadable},
};
use crate::diagnostic::{Source, message};

/// The most bytes of text in its cells, with one for each that is hidden, or empty between others.
const MOST_TEXT: usize = 1 << 20;
/// The last row and the last column of any spreadsheet.
const LAST_ROW: u32 = 1 << 20;
const LAST_COLUMN: u32 = 1 << 14;

/// A row and a column, both from 0.
pub type Position = (u32, u32);

/// How a cell is formatted, apart from its number.
#[derive(Default, Clone, Copy)]
pub struct Style {
    /// What may make it a heading.
    pub look: Look,
    /// Whether its text is struck through.
    pub is_struck: bool,
}

/// The sheets so far, and the one that is being read.
pub struct Workbook {
    /// Spells its numbers.
    pub numbers: Numbers,
    name: String,
    tables: Vec<Table>,
    /// How many more bytes of text it may hold.
    room: usize,
    /// A grid would be too large for a single cell in a far corner.
    cells: BTreeMap<Position, SheetCell>,
    hidden_rows: BTreeSet<u32>,
    is_column_hidden: Vec<bool>,
    hides_cells: bool,
}

impl Workbook {
    /// With no sheet yet.
    pub fn new(path: &Path, spelling: Spelling) -> Self {
        Self {
            numbers: Numbers::new(spelling),
            name: path.display().to_string(),
            tables: Vec::new(),
            room: MOST_TEXT,
            cells: BTreeMap::new(),
            hidden_rows: BTreeSet::new(),
            is_column_hidden: Vec::new(),
            hides_cells: false,
        }
    }

    /// Hides a row of this sheet, before its cells are put.
    pub fn hide_row(&mut self, row: u32) {
        self.hidden_rows.insert(row);
    }

    /// The same for the columns from `first` to `last`.
    pub fn hide_columns(&mut self, first: u32, last: u32) {
        self.is_column_hidden.resize(LAST_COLUMN as usize, false);
        let columns = first as usize..=last.min(LAST_COLUMN - 1) as usize;
        self.is_column_hidden
            .get_mut(columns)
            .unwrap_or_default()
            .fill(true);
    }

    /// Adds a cell to this sheet, unless it is hidden or shows nothing.
    pub fn put(
        &mut self,
        (row, column): Position,
        (text, oddity): Shown,
        style: Style,
    ) -> Attempt<()> {
        if row >= LAST_ROW || column >= LAST_COLUMN {
            return Err(Unreadable(message!("workbook-has-too-many-rows")));
        }
        if text.is_empty() {
            return Ok(());
        }
        if self.hidden_rows.contains(&row)
            || self.is_column_hidden.get(column as usize) == Some(&true)
        {
            self.hides_cells = true;
            return self.take(1);
        }
        self.take(text.len())?;
        let cell = SheetCell {
            text,
            line: row as usize + 1,
            column: column as usize + 1,
            span: 0..0,
            look: style.look,
            oddity: oddity.or(style.is_struck.then_some(Oddity::Struck)),
        };
        self.cells.insert((row, column), cell);
        Ok(())
    }

    /// Merged cells show only their `first`, but LibreOffice can keep what the others held.
    pub fn merge(&mut self, first: Position, last: Position) {
        let inside = self
            .cells
            .range(first..=last.max(first))
            .map(|(&position, _)| position);
        let is_covered =
            |position: &Position| *position != first && (first.1..=last.1).contains(&position.1);
        for position in inside.filter(is_covered).collect::<Vec<_>>() {
            self.cells.remove(&position);
        }
    }

    /// Ends this sheet. Each row is on the line of its own number, for errors to quote.
    pub fn end_sheet(&mut self, name: String) -> Attempt<()> {
        self.hidden_rows.clear();
        self.is_column_hidden.clear();
        let hides_cells = std::mem::take(&mut self.hides_cells);
        let mut cells: Vec<SheetCell> = std::mem::take(&mut self.cells).into_values().collect();
        let columns: BTreeSet<usize> = cells.iter().map(|cell| cell.column).collect();
        let mut text = String::new();
        let mut line = 1;
        for row in cells.chunk_by_mut(|one, other| one.line == other.line) {
            text += &"\n".repeat(row[0].line - line);
            line = row[0].line;
            self.take(columns.len())?;
            let mut row = row.iter_mut().peekable();
            for &column in &columns {
                if let Some(cell) = row.next_if(|cell| cell.column == column) {
                    let start = text.len();
                    text += &on_one_line(&cell.text);
                    cell.span = start..text.len();
                }
                text.push('\t');
            }
            text.pop();
        }
        if !cells.is_empty() {
            self.add(
                text,
                Sheet {
                    name,
                    hides_cells,
                    cells,
                },
            );
        }
        Ok(())
    }

    /// Each sheet that is not empty, in order; or else one empty table.
    pub fn tables(mut self) -> Vec<Table> {
        if self.tables.is_empty() {
            self.add(String::new(), Sheet::default());
        }
        self.tables
    }

    fn add(&mut self, text: String, sheet: Sheet) {
        let name = self.name.clone();
        self.tables.push(Table {
            source: Arc::new(Source { name, text }),
            sheet: Some(sheet),
        });
    }

    /// Counts `length` more bytes of text against the limit.
    fn take(&mut self, length: usize) -> Attempt<()> {
        let limit = || Unreadable(message!("workbook-has-too-much-text", limit = MOST_TEXT));
        self.room = self.room.checked_sub(length).ok_or_else(limit)?;
        Ok(())
    }
}

/// A cell as a row of tabs holds it.
fn on_one_line(cell: &str) -> String {
    let cell = cell.replace(['\t', '\r', '\n'], " ");
    if cell.contains('"') {
        format!("\"{}\"", cell.replace('"', "\"\""))
    } else {
        cell
    }
}
