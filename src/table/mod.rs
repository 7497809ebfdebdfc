//! The one reader of tables: a text file or a workbook, as rows of cells.

mod contents;
mod ods;
pub mod raised;
mod records;
mod rows;
mod shown;
mod unreadable;
mod workbook;
mod xls;
mod xlsx;
mod zipped;

use std::path::Path;

pub use contents::{Look, Oddity, SheetCell, Table, has_ending};
pub use rows::{Parting, Row, Rows, SEPARATORS, named_separator};
pub use shown::Spelling;
use unreadable::Unreadable;

use crate::{
    diagnostic::{Result, error},
    input::{self, Input},
};

/// The largest workbook, in megabytes.
const WORKBOOK_LIMIT_MB: u64 = 10;
/// The endings of workbooks. Their first bytes say which kind each really is.
pub const WORKBOOKS: [&str; 4] = ["xlsx", "xlsm", "xls", "ods"];
const ZIP: &[u8] = b"PK\x03\x04";
/// Microsoft's older container.
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";
/// How the files of office programs begin.
const DOCUMENT_STARTS: [&[u8]; 4] = [ZIP, COMPOUND_FILE, b"{\\rtf", b"%PDF-"];

/// A text file of at most `text_limit_mb` as one table, or each visible sheet of a workbook
/// that is not empty. There is always at least one.
pub fn read(
    input: &dyn Input,
    path: &Path,
    text_limit_mb: u64,
    spelling: Spelling,
) -> Result<Vec<Table>> {
    if WORKBOOKS.iter().any(|ending| has_ending(path, ending)) {
        let bytes = input::read_bytes(input, path, WORKBOOK_LIMIT_MB)?;
        let mut workbook = workbook::Workbook::new(path, spelling);
        let read = if bytes.starts_with(COMPOUND_FILE) {
            xls::read(&bytes, &mut workbook)
        } else {
            zipped::Zip::new(&bytes).and_then(|mut zip| {
                let read = if zip.has(ods::CONTENT) {
                    ods::read
                } else {
                    xlsx::read
                };
                read(&mut zip, &mut workbook)
            })
        };
        return read
            .map(|()| workbook.tables())
            .map_err(|Unreadable(reason)| {
                error!("workbook-unreadable", file = path, reason = reason).about(path)
            });
    }
    let bytes = input::read_bytes(input, path, text_limit_mb)?;
    if DOCUMENT_STARTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(error!("document-is-no-table", file = path).about(path));
    }
    Ok(vec![Table {
        source: input::as_text(&bytes, path),
        sheet: None,
    }])
}
