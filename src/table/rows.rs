//! The rows of a table's text, one at a time.

use std::{borrow::Cow, io::Cursor, ops::Range};

use csv::{Position, Reader, ReaderBuilder};

const LINE_ENDS: [char; 2] = ['\r', '\n'];
/// What may part the cells of a CSV file. Of two that fit as well, the earlier is taken.
pub const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// How a row is parted into cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Parting {
    /// Each line is a row, and only tabs part it. So a cell may have any punctuation.
    Tabs,
    /// As CSV with this separator. Quotes may hide a separator or a line end.
    Csv(u8),
}

impl Parting {
    /// By the separator that the text names, or else by whatever parts the most of its rows.
    pub fn of_csv(text: &str) -> Self {
        if let Some(separator) = named_separator(text) {
            return Self::Csv(separator);
        }
        // Every other stretch between quotes lies outside them.
        let outside: String = text.split('"').step_by(2).collect();
        let rows_parted = |&separator: &char| {
            let rows = outside.split(LINE_ENDS);
            rows.filter(|row| row.contains(separator)).count()
        };
        let separator = SEPARATORS.into_iter().rev().max_by_key(rows_parted);
        Self::Csv(separator.unwrap_or(',') as u8)
    }
}

/// Excel may write `sep=;` above the rows.
pub fn named_separator(text: &str) -> Option<u8> {
    match text.as_bytes() {
        [b's', b'e', b'p', b'=', separator, b'\r' | b'\n', ..] => Some(*separator),
        _ => None,
    }
}

/// A row that is not empty.
pub struct Row<'a> {
    /// As it stands in the file, without its line end.
    pub text: &'a str,
    /// Where that is.
    pub span: Range<usize>,
    /// The line that it starts on, from 1.
    pub line: usize,
    /// Its cells, of which any may be empty.
    pub cells: Vec<Cow<'a, str>>,
    /// Whether a quote in it is never closed. The row then ends with its line.
    pub has_open_quote: bool,
}

/// Gives each row of a text in turn.
pub struct Rows<'a> {
    text: &'a str,
    /// Where the next row starts, and on which line.
    start: usize,
    line: usize,
    parting: Parting,
    /// It reads the rows that have quotes. The others are quicker to split.
    reader: Option<Reader<Cursor<&'a str>>>,
}

impl<'a> Rows<'a> {
    /// The rows of `text`.
    pub fn new(text: &'a str, parting: Parting) -> Self {
        Self {
            text,
            start: named_separator(text).map_or(0, |_| "sep=;".len()),
            line: 1,
            parting,
            reader: None,
        }
    }

    /// Parts the rows that follow in another way.
    pub fn part_by(&mut self, parting: Parting) {
        self.parting = parting;
        self.reader = None;
    }

    /// The cells of the next row as CSV, and where it ends. None if a quote is never closed.
    fn quoted_row(&mut self, separator: u8) -> Option<(Vec<Cow<'a, str>>, usize)> {
        let reader = self.reader.get_or_insert_with(|| {
            let mut builder = ReaderBuilder::new();
            builder
                .delimiter(separator)
                .has_headers(false)
                .flexible(true);
            builder.from_reader(Cursor::new(self.text))
        });
        let mut start = Position::new();
        start.set_byte(self.start as u64);
        reader.seek(start).ok()?;
        let cells = reader.records().next()?.ok()?;
        let end = reader.position().byte() as usize;
        let text = &self.text[self.start..end];
        let is_quoted = |cell: &str| text.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        if cells
            .iter()
            .any(|cell| cell.contains(LINE_ENDS) && !is_quoted(cell))
        {
            return None;
        }
        // In `"Hello," she said` the quotes are the cell's own.
        if separator == b'\t' && !text.trim_end().contains(LINE_ENDS) {
            return Some((
                text.trim_end_matches(LINE_ENDS)
                    .split('\t')
                    .map(unquoted)
                    .collect(),
                end,
            ));
        }
        Some((
            cells.iter().map(|cell| as_meant(cell).into()).collect(),
            end,
        ))
    }

    fn advance_to(&mut self, end: usize) {
        // A line ends in LF, in CR, or in both.
        let bytes = self.text.as_bytes();
        let ends_a_line = |&at: &usize| {
            bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n')
        };
        self.line += (self.start..end).filter(ends_a_line).count();
        self.start = end;
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let rest = self.text[self.start..].trim_start_matches(LINE_ENDS);
        if rest.is_empty() {
            return None;
        }
        let start = self.text.len() - rest.len();
        self.advance_to(start);
        let line = &rest[..rest.find(LINE_ENDS).unwrap_or(rest.len())];
        let mut end = start + line.len();
        let mut has_open_quote = false;
        let cells = match self.parting {
            Parting::Tabs => line.split('\t').map(unquoted).collect(),
            Parting::Csv(separator) => {
                let quoted = line.contains('"').then(|| self.quoted_row(separator));
                has_open_quote = matches!(quoted, Some(None));
                if let Some((cells, row_end)) = quoted.flatten() {
                    end = row_end;
                    cells
                } else {
                    line.split(char::from(separator)).map(Cow::from).collect()
                }
            }
        };
        let text = self.text[start..end].trim_end_matches(LINE_ENDS);
        let row = Row {
            text,
            span: start..start + text.trim_end().len(),
            line: self.line,
            cells,
            has_open_quote,
        };
        self.advance_to(end);
        Some(row)
    }
}

/// A cell without the quotes that a spreadsheet puts round one with punctuation.
fn unquoted(cell: &str) -> Cow<'_, str> {
    let inside = cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    match inside {
        Some(inside) if !inside.replace("\"\"", "").contains('"') => {
            inside.replace("\"\"", "\"").into()
        }
        _ => cell.into(),
    }
}

/// After a typed space, CSV leaves a cell's quotes in.
fn as_meant(cell: &str) -> String {
    if cell.starts_with(' ') {
        unquoted(cell.trim()).into_owned()
    } else {
        cell.to_owned()
    }
}
