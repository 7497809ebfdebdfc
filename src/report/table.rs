//! Many records, streamed as JSON lines or as CSV.

use std::io::{self, Write};

use super::{Record, Value};
use crate::phrase::joined;

/// Writes each record as one line of JSON.
pub fn write_json_lines(
    records: impl Iterator<Item = Record>,
    mut out: impl Write,
) -> io::Result<()> {
    for record in records {
        serde_json::to_writer(&mut out, &record)?;
        writeln!(out)?;
    }
    out.flush()
}

/// Writes the keys of `header` as the first row, and then a row for each record.
pub fn write_csv(
    header: &Record,
    records: impl Iterator<Item = Record>,
    out: impl Write,
) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    let keys = header.iter().map(|(key, _)| no_formula(key.into()));
    table.write_record(keys).map_err(io_error)?;
    for record in records {
        let cells = record.iter().map(|(_, value)| no_formula(as_cell(value)));
        table.write_record(cells).map_err(io_error)?;
    }
    table.flush()
}

/// The error beneath csv's, so that a closed pipe is still known for one.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

/// A value in one cell. Spaces part a list, and ` + ` a list of lists.
pub fn as_cell(value: &Value) -> String {
    match value {
        Value::Text(text) => text.clone(),
        Value::List(values) => {
            let is_nested = matches!(values.first(), Some(Value::List(_)));
            joined(
                values.iter().map(as_cell),
                if is_nested { " + " } else { " " },
            )
        }
        other => other.to_json(),
    }
}

/// A spreadsheet would run a cell that begins like a formula, unless a quote comes first.
fn no_formula(cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@']) {
        format!("'{cell}")
    } else {
        cell
    }
}
