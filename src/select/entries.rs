//! An owned file's entries: its lines, and below a table's header its rows of CSV.

use std::ops::Range;

use csv::{Reader, ReaderBuilder, StringRecord};

const LINE_ENDS: [char; 2] = ['\r', '\n'];

/// A line, or a row of a table.
pub struct Entry<'a> {
    /// As it stands in the file, without its line end.
    pub text: &'a str,
    /// Where that is.
    pub span: Range<usize>,
    /// The line that it starts on, from 1.
    pub line: usize,
    /// Its cells, if it is a row with quotes. These may hide a separator, a `#` or a line end.
    pub quoted_cells: Option<StringRecord>,
}

/// Gives each entry of a text in turn.
pub struct Entries<'a> {
    text: &'a str,
    /// Where the next entry starts, and on which line.
    start: usize,
    line: usize,
    /// Without any, each row of a table is a line, which is quicker to read.
    has_quotes: bool,
    /// The reader of the table, and where in the text its input starts.
    table: Option<(Reader<&'a [u8]>, usize)>,
}

impl<'a> Entries<'a> {
    /// The entries of `text`.
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            start: 0,
            line: 1,
            has_quotes: text.contains('"'),
            table: None,
        }
    }

    /// Reads all that follows as CSV, with this between its cells.
    pub fn begin_table(&mut self, separator: u8) {
        if !self.has_quotes {
            return;
        }
        let mut builder = ReaderBuilder::new();
        builder
            .delimiter(separator)
            .has_headers(false)
            .flexible(true);
        let rest = &self.text.as_bytes()[self.start..];
        self.table = Some((builder.from_reader(rest), self.start));
    }

    /// The table's next row, and where it ends.
    fn row(&mut self) -> Option<(StringRecord, usize)> {
        let (reader, table_start) = self.table.as_mut()?;
        let cells = reader.records().next()?.ok()?;
        let end = *table_start + reader.position().byte() as usize;
        // A typed quote that is never closed must not swallow the lines below it.
        let text = &self.text[self.start..end];
        let is_quoted = |cell: &str| text.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        if cells
            .iter()
            .any(|cell| cell.contains(LINE_ENDS) && !is_quoted(cell))
        {
            self.table = None;
            return None;
        }
        Some((cells, end))
    }

    fn advance_to(&mut self, end: usize) {
        self.line += self.text[self.start..end].matches('\n').count();
        self.start = end;
    }
}

impl<'a> Iterator for Entries<'a> {
    type Item = Entry<'a>;

    fn next(&mut self) -> Option<Entry<'a>> {
        let rest = self.text[self.start..].trim_start_matches(LINE_ENDS);
        if rest.is_empty() {
            return None;
        }
        let start = self.text.len() - rest.len();
        self.advance_to(start);
        let (cells, end) = match self.row() {
            Some((cells, end)) => (Some(cells), end),
            None => (None, start + rest.find(LINE_ENDS).unwrap_or(rest.len())),
        };
        let text = self.text[start..end].trim_end_matches(LINE_ENDS);
        let entry = Entry {
            text,
            span: start..start + text.trim_end().len(),
            line: self.line,
            quoted_cells: cells.filter(|cells| cells.len() > 1 && text.contains('"')),
        };
        self.advance_to(end);
        Some(entry)
    }
}
