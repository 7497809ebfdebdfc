//! Symbols from a word list: a symbol a row, and a form a column.

use std::{ops::Range, path::Path, sync::Arc};

use super::{
    symbols::{self, MOST_SYMBOLS, Symbol},
    workbook,
};
use crate::{
    error::{Error, Place, Result, Source},
    input::{self, Input},
};

/// The largest list that is text, in megabytes.
const LIMIT_MB: u64 = 1;
/// What may part the cells of a CSV file. Of two that fit as well, the earlier is taken.
const SEPARATORS: [u8; 3] = [b'\t', b';', b','];
/// What people write above a column of words.
const HEADINGS: &str = "word words symbol symbols picture pictures image name term translation \
    question answer front english german french spanish russian wort wörter begriff bild deutsch \
    englisch mot mots français anglais palabra palabras español inglés слово слова русский";

/// A row of a list.
pub struct Row {
    /// Its cells, of which any may be empty.
    pub cells: Vec<String>,
    /// Where it is.
    pub place: Place,
}

/// The symbols in the file. What is doubtful goes to `warnings`.
pub fn read(input: &dyn Input, path: &Path, warnings: &mut Vec<String>) -> Result<Vec<Symbol>> {
    let text = || {
        let source = input::read_text(input, path, LIMIT_MB)?;
        input::require_unicode(&source).map(|()| source)
    };
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    let mut rows = match ending.to_str() {
        Some("txt") => lines(&text()?),
        Some("tsv") => table(&text()?, 0, b'\t')?,
        Some("csv") => csv_rows(&text()?)?,
        Some("xlsx") => workbook::rows(input, path, warnings)?,
        _ => {
            return Err(Error::input(
                format!("{} is not a kind of list that can be read", path.display()),
                "save it as .txt, .csv, .tsv or .xlsx",
            ));
        }
    };
    for row in &mut rows {
        row.cells.retain(|cell| !is_blank(cell));
    }
    rows.retain(|row| row.cells.first().is_some_and(|first| !is_note(first)));
    if let Some(row) = rows.get(MOST_SYMBOLS) {
        symbols::require_room(rows.len(), &row.place)?;
    }
    if starts_with_a_heading(&rows) {
        warnings.push(format!(
            "{}: the first row, `{}`, is printed as a symbol; if it is a heading, remove it, or begin it with # and a space",
            path.display(),
            rows[0].cells.join(", ")
        ));
    }
    if let Some(sign) = sign_in_every_word(&rows) {
        warnings.push(format!(
            "{}: every row has a `{sign}`, which is printed; to part forms instead, put a tab in its place",
            path.display()
        ));
    }
    let symbol = |Row { cells, place }: Row| {
        let forms = cells.into_iter().map(|cell| place.clone().holding(cell));
        Symbol::new(forms.collect(), &place)
    };
    rows.into_iter().map(symbol).collect()
}

fn is_blank(cell: &str) -> bool {
    cell.chars().all(symbols::is_blank)
}

/// Whether a row that starts with this cell is a note. `#1` and `#` alone are words.
fn is_note(cell: &str) -> bool {
    cell.trim().starts_with("# ")
}

/// Whether the first row seems to name the columns, or to be a title above them.
fn starts_with_a_heading(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else {
        return false;
    };
    let is_heading = |cell: &String| {
        let cell = cell.trim().to_lowercase();
        HEADINGS.split(' ').any(|heading| heading == cell)
    };
    let is_title = first.cells.len() == 1 && rest.iter().all(|row| row.cells.len() > 1);
    !rest.is_empty() && (is_title || first.cells.iter().any(is_heading))
}

/// A comma or a semicolon that every row has within its only cell.
fn sign_in_every_word(rows: &[Row]) -> Option<char> {
    let is_in_all = |&sign: &char| {
        let has_it = |row: &Row| matches!(&row.cells[..], [cell] if cell.contains(sign));
        rows.iter().all(has_it)
    };
    [';', ','].into_iter().find(is_in_all)
}

/// The rows of plain text. Only tabs part its forms, so a word may have any punctuation.
fn lines(source: &Arc<Source>) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut start = 0;
    for line in source.text.split(['\r', '\n']) {
        if !is_blank(line) {
            rows.push(Row {
                cells: line.split('\t').map(unquoted).collect(),
                place: Place::Span(source.clone(), start..start + line.len()),
            });
        }
        start += line.len() + 1;
    }
    rows
}

/// A cell without the quotes that a spreadsheet puts round one with punctuation.
fn unquoted(cell: &str) -> String {
    let inside = cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    match inside {
        Some(inside) if !inside.replace("\"\"", "").contains('"') => inside.replace("\"\"", "\""),
        _ => cell.to_owned(),
    }
}

/// The rows of a CSV file, parted by whatever parts the most of them.
fn csv_rows(source: &Arc<Source>) -> Result<Vec<Row>> {
    // Excel may write `sep=;` above the rows.
    if let [b's', b'e', b'p', b'=', separator, b'\r' | b'\n', ..] = source.text.as_bytes() {
        return table(source, "sep=;".len(), *separator);
    }
    // Every other stretch between quotes lies outside them.
    let outside: String = source.text.split('"').step_by(2).collect();
    let rows_parted = |&separator: &u8| {
        let rows = outside.split(['\r', '\n']);
        rows.filter(|row| row.contains(char::from(separator)))
            .count()
    };
    let separator = SEPARATORS.into_iter().rev().max_by_key(rows_parted);
    table(source, 0, separator.unwrap_or(b','))
}

/// The rows of a table that starts at this byte.
fn table(source: &Arc<Source>, start: usize, separator: u8) -> Result<Vec<Row>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(&source.text.as_bytes()[start..]);
    let mut rows = Vec::new();
    let mut cells = csv::StringRecord::new();
    let mut row_start = start;
    // Text that is already Unicode, in rows of any length, gives no error.
    while reader.read_record(&mut cells).unwrap_or(false) {
        let row_end = start + reader.position().byte() as usize;
        let span = without_line_ends(&source.text, row_start..row_end);
        row_start = row_end;
        let text = &source.text[span.clone()];
        let is_quoted = |cell: &str| text.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        if cells
            .iter()
            .any(|cell| cell.contains(['\r', '\n']) && !is_quoted(cell))
        {
            return Err(Place::Span(source.clone(), span.start..span.start).error(
                "a quote in this row is never closed",
                "close it, or remove it",
            ));
        }
        rows.push(Row {
            cells: cells.iter().map(typed_cell).collect(),
            place: Place::Span(source.clone(), span),
        });
    }
    Ok(rows)
}

/// A cell as it was meant. After a typed space, CSV leaves its quotes in.
fn typed_cell(cell: &str) -> String {
    if cell.starts_with(' ') {
        unquoted(cell.trim())
    } else {
        cell.to_owned()
    }
}

fn without_line_ends(text: &str, span: Range<usize>) -> Range<usize> {
    let rest = text[span.clone()].trim_start_matches(['\r', '\n']);
    let start = span.end - rest.len();
    start..start + rest.trim_end_matches(['\r', '\n']).len()
}
