//! The rows of an Excel workbook, with numbers and dates as text.

use std::{collections::BTreeMap, io::Cursor, path::Path, sync::Arc};

use calamine::{DataRef, ExcelDateTime, Reader, SheetVisible, Xlsx, XlsxError};

use super::word_list::Row;
use crate::{
    error::{Error, Place, Result, Source},
    input::{self, Input},
    report::grouped,
};

/// The largest workbook, in megabytes.
const LIMIT_MB: u64 = 10;
/// The most bytes of text in its cells: as much as a list in a text file may have.
const MOST_TEXT: usize = 1 << 20;
/// The last row of any spreadsheet.
const LAST_ROW: u32 = 1 << 20;

/// A shorter sheet gives no deck, and is taken for a cover or a note.
const FEWEST_ROWS: usize = 5;

/// A visible sheet that is not empty.
struct Sheet {
    name: String,
    /// The cells of each row, by its position from 0.
    rows: BTreeMap<u32, Vec<Cell>>,
}

/// A cell that is not empty.
struct Cell {
    text: String,
    reading: Reading,
}

/// How far a cell's text is what the spreadsheet shows.
#[derive(PartialEq)]
enum Reading {
    /// It is the same.
    Exact,
    /// It is a date, or a number in a format of its own, and may be spelt otherwise there.
    Respelt,
    /// It is a formula's error, such as `#N/A`.
    Failed,
}

/// The rows of the first visible sheet that is long enough for a deck. Other sheets, and cells that
/// may print otherwise than they show, go to `warnings`.
pub fn rows(input: &dyn Input, path: &Path, warnings: &mut Vec<String>) -> Result<Vec<Row>> {
    let bytes = input::read_bytes(input, path, LIMIT_MB)?;
    let mut sheets = sheets(bytes).map_err(|error| {
        Error::input(
            format!(
                "cannot read {} as an Excel workbook: {error}",
                path.display()
            ),
            "save it again as .xlsx with no password, or as CSV UTF-8",
        )
    })?;
    let is_long_enough = |sheet: &Sheet| sheet.rows.len() >= FEWEST_ROWS;
    let position = sheets.iter().position(is_long_enough).unwrap_or(0);
    if sheets.len() > 1 {
        warnings.push(format!(
            "{}: only the sheet `{}` is read; to use another, move it to the front",
            path.display(),
            sheets[position].name
        ));
    }
    let Some(sheet) = sheets.drain(position..).next().map(|sheet| sheet.rows) else {
        return Ok(Vec::new());
    };
    // Errors quote the sheet as text, in which each row has its own number.
    let mut text = String::new();
    let mut spans = Vec::new();
    let mut line = 0;
    for (&row, cells) in &sheet {
        text += &"\n".repeat((row - line) as usize);
        line = row;
        let start = text.len();
        let shown: Vec<_> = cells
            .iter()
            .map(|cell| cell.text.replace(['\r', '\n'], " "))
            .collect();
        text += &shown.join(" | ");
        spans.push(start..text.len());
    }
    let name = path.display().to_string();
    let source = Arc::new(Source { name, text });
    let mut rows = Vec::new();
    let mut respelt = Vec::new();
    for ((row, cells), span) in sheet.into_iter().zip(spans) {
        let place = Place::Span(source.clone(), span);
        for cell in &cells {
            match cell.reading {
                Reading::Exact => {}
                Reading::Respelt => respelt.push(format!("`{}` in row {}", cell.text, row + 1)),
                Reading::Failed => {
                    let cause = format!("a formula in this row gives the error {}", cell.text);
                    return Err(place.error(cause, "mend the formula, or empty its cell"));
                }
            }
        }
        let cells = cells.into_iter().map(|cell| cell.text).collect();
        rows.push(Row { cells, place });
    }
    if !respelt.is_empty() {
        warnings.push(format!(
            "{}: dates and formatted numbers may print otherwise than the spreadsheet shows them: {}; to keep a spelling, type ' before it in its cell",
            source.name,
            super::first_few(respelt.iter())
        ));
    }
    Ok(rows)
}

/// The workbook's sheets, in order. Cells are read one by one, as a single one in a far
/// corner would make a whole grid too large.
fn sheets(bytes: Vec<u8>) -> Result<Vec<Sheet>, XlsxError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let mut sheets = Vec::new();
    let mut length = 0;
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible != SheetVisible::Visible {
            continue;
        }
        let mut reader = match workbook.worksheet_cells_reader(&sheet.name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            reader => reader?,
        };
        let mut rows = BTreeMap::<u32, Vec<Cell>>::new();
        while let Some((found, style)) = reader.next_cell_with_style_id()? {
            let format = reader
                .styles()
                .get(style)
                .and_then(|style| style.number_format.as_ref());
            let format = format.map_or("General", |format| &format.format_code);
            let Some(cell) = cell(found.get_value(), format) else {
                continue;
            };
            let (row, _) = found.get_position();
            length += cell.text.len() + 1;
            if length > MOST_TEXT || row >= LAST_ROW {
                let cause = format!(
                    "its text is over the limit of {} bytes",
                    grouped(MOST_TEXT as u128)
                );
                return Err(std::io::Error::other(cause).into());
            }
            rows.entry(row).or_default().push(cell);
        }
        if !rows.is_empty() {
            let name = sheet.name;
            sheets.push(Sheet { name, rows });
        }
    }
    Ok(sheets)
}

/// A value as text, given the code of its number format. None if it is empty.
fn cell(value: &DataRef, format: &str) -> Option<Cell> {
    let (text, reading) = match value {
        DataRef::Empty => return None,
        DataRef::String(text) => (text.clone(), Reading::Exact),
        DataRef::SharedString(text) => ((*text).to_owned(), Reading::Exact),
        DataRef::Int(whole) => number(*whole as f64, format),
        DataRef::Float(real) => number(*real, format),
        DataRef::Bool(truth) => (truth.to_string().to_uppercase(), Reading::Exact),
        DataRef::DateTime(moment) => (date(moment), Reading::Respelt),
        DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => (text.clone(), Reading::Respelt),
        DataRef::Error(error) => (error.to_string(), Reading::Failed),
    };
    (!text.is_empty()).then_some(Cell { text, reading })
}

/// A number as the usual formats show it: in general, with fixed decimals, or as a percentage.
fn number(value: f64, format: &str) -> (String, Reading) {
    // A spreadsheet shows 15 digits, which hides the error in 0.1 + 0.2.
    let general = |value: f64| format!("{value:.14e}").parse().unwrap_or(value).to_string();
    let (digits, value, sign) = match format.strip_suffix('%') {
        Some(digits) => (digits, 100.0 * value, "%"),
        None => (format, value, ""),
    };
    let decimals = digits.strip_prefix("0.").or((digits == "0").then_some(""));
    match decimals.filter(|zeros| zeros.len() < 15 && zeros.bytes().all(|byte| byte == b'0')) {
        Some(zeros) => {
            // A spreadsheet rounds a half away from zero.
            let unit = 10_u64.pow(zeros.len() as u32) as f64;
            let rounded = (value * unit).round() / unit;
            (format!("{rounded:.*}{sign}", zeros.len()), Reading::Exact)
        }
        None if format.eq_ignore_ascii_case("general") || format == "@" => {
            (general(value), Reading::Exact)
        }
        None => (general(value) + sign, Reading::Respelt),
    }
}

/// A date as `2025-03-04`, a time as `9:30`, or both.
fn date(moment: &ExcelDateTime) -> String {
    let days = moment.as_f64();
    // Beyond the year 9999 it is no date.
    if !(0.0..2_958_466.0).contains(&days) {
        return days.to_string();
    }
    let clock = |days: f64| {
        let seconds = (days * 86_400.0).round() as u64;
        let time = format!("{}:{:02}", seconds / 3600, seconds / 60 % 60);
        match seconds % 60 {
            0 => time,
            seconds => format!("{time}:{seconds:02}"),
        }
    };
    if moment.is_duration() || days < 1.0 {
        return clock(days);
    }
    let (year, month, day, ..) = moment.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    if days.fract() == 0.0 {
        date
    } else {
        format!("{date} {}", clock(days.fract()))
    }
}
