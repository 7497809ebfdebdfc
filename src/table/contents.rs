//! What a table holds: its text, and what more a sheet tells of its cells.

use std::{collections::BTreeMap, ops::Range, path::Path, sync::Arc};

use super::rows::{Parting, Rows};
use crate::{
    diagnostic::{Place, Source},
    phrase::letters,
};

/// A text file, or what shows of one sheet of a workbook.
pub struct Table {
    /// Its text. A sheet has a line for each row, and tabs between the cells.
    pub source: Arc<Source>,
    /// What else there is to know, if it is a sheet.
    pub sheet: Option<Sheet>,
}

/// What a sheet's text does not tell.
#[derive(Default)]
pub struct Sheet {
    /// As its tab has it.
    pub name: String,
    /// Whether its hidden rows and columns hold anything.
    pub hides_cells: bool,
    /// Those that are not empty, row by row.
    pub cells: Vec<SheetCell>,
}

/// A cell of a sheet.
#[derive(Default, Clone)]
pub struct SheetCell {
    /// As it shows, with its line breaks.
    pub text: String,
    /// Its row, from 1.
    pub line: usize,
    /// From 1, as the spreadsheet counts.
    pub column: usize,
    /// Where it is in the sheet's text.
    pub span: Range<usize>,
    /// What could set it apart as a heading.
    pub look: Look,
    /// In what way it is more than its text.
    pub oddity: Option<Oddity>,
}

/// How a cell is styled.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Look {
    /// Whether its font is.
    pub is_bold: bool,
    /// The same number for the same colour behind it. None for white or no colour.
    pub ground: Option<u32>,
}

/// How a cell is more than its text.
#[derive(Clone, Copy, PartialEq)]
pub enum Oddity {
    /// It is a date that each computer spells in its own way, or a number in a format that is not understood.
    Respelt,
    /// It is a formula's error, such as `#N/A`.
    Failed,
    /// It is a formula whose result the file does not hold.
    Uncalculated,
    /// It is struck through.
    Struck,
}

impl SheetCell {
    /// Such as `B7`.
    pub fn address(&self) -> String {
        format!("{}{}", letters(self.column - 1), self.line)
    }
}

/// Whether the file's name ends so, in any letter case.
pub fn has_ending(path: &Path, ending: &str) -> bool {
    let own = path.extension();
    own.is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

impl Table {
    /// Its rows that are not empty, parted as its kind of file has it.
    pub fn rows(&self) -> Rows<'_> {
        let text = &self.source.text;
        let path = Path::new(&self.source.name);
        let parting = if self.sheet.is_some() || has_ending(path, "tsv") {
            Parting::Csv(b'\t')
        } else if has_ending(path, "csv") {
            Parting::of_csv(text)
        } else {
            Parting::Tabs
        };
        Rows::new(text, parting)
    }

    /// These bytes of its text.
    pub fn place(&self, span: Range<usize>) -> Place {
        Place::Span(self.source.clone(), span)
    }

    /// A line among those that are `meant` on which a cell has another colour than the one above it.
    pub fn line_of_another_color(&self, is_meant: impl Fn(usize) -> bool) -> Option<usize> {
        let mut above = BTreeMap::new();
        let mut cells = self.cells().filter(|cell| is_meant(cell.line));
        let differs = |cell: &&SheetCell| {
            let ground = cell.look.ground;
            above
                .insert(cell.column, ground)
                .is_some_and(|above| above != ground)
        };
        Some(cells.find(differs)?.line)
    }

    /// Its cells that are odd in this way.
    pub fn odd_cells(&self, oddity: Oddity) -> impl Iterator<Item = &SheetCell> {
        self.cells().filter(move |cell| cell.oddity == Some(oddity))
    }

    fn cells(&self) -> impl Iterator<Item = &SheetCell> {
        self.sheet.iter().flat_map(|sheet| &sheet.cells)
    }
}
