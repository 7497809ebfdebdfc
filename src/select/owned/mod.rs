//! The owned-cards file, as people type it or keep it in a spreadsheet.
//!
//! A row names a card, and what stands beside it may say whether one has it. Where a file could be
//! read in two ways, it is refused with that doubt.

mod cells;
mod columns;
mod header;
mod naming;
mod notes;
mod numbers;
mod section;
mod words;

use std::{collections::BTreeMap, path::Path};

use cells::LONGEST_LINE;
use header::{Header, MOST_TITLE_LINES};
use notes::Notes;
use section::{Listed, Section};

use super::list::{looks_like_list, thousands_doubt};
use crate::{
    diagnostic::{Error, Place, Result, Warning, error, message, warning},
    game::{Game, Ranges},
    input::{self, Input},
    phrase::joined,
    table::{self, Oddity, Parting, Row, Rows, Spelling, Table},
};

const LIMIT_MB: u64 = 128;
/// A file within that size holds fewer, unless it repeats cards.
const MOST_ENTRIES: usize = 16_000_000;

/// The cards that the file says one has. Likely slips go to `warnings`.
pub fn read(
    input: &dyn Input,
    path: &Path,
    game: &dyn Game,
    warnings: &mut Vec<Warning>,
) -> Result<Ranges> {
    let tables = table::read(input, path, LIMIT_MB, Spelling::Plain)?;
    let table = the_table_of_cards(&tables, game)?;
    let file = &table.source.name;
    let place = Place::File(file.clone());
    let mut notes = Notes::default();
    // A note may be in any encoding. Where a card or a tick is garbled, that is the cause.
    let mut listed = owned_in(table, game, &mut notes)
        .or_else(|error| input::require_unicode(&table.source).and(Err(error)))?;
    if table.sheet.as_ref().is_some_and(|sheet| sheet.hides_cells) {
        warnings.push(warning!("owned-cells-hidden", file = file).at(&place));
    }
    if listed.is_empty() {
        warnings.push(warning!("owned-list-empty", file = file).at(&place));
    }
    listed.sort_unstable();
    notes::note_repeats(&listed, &mut notes);
    warnings.extend(notes.into_warnings(file));
    Ok(Ranges::new(
        listed.into_iter().map(|(first, _, last)| (first, last)),
    ))
}

/// The one sheet of a workbook that names cards, or else its first.
fn the_table_of_cards<'a>(tables: &'a [Table], game: &dyn Game) -> Result<&'a Table> {
    if let [table] = tables {
        return Ok(table);
    }
    let lists_cards = |table: &&Table| {
        let mut first_rows = table.rows().take(MOST_TITLE_LINES + 1);
        first_rows.any(|row| {
            header::names_a_card(&row, game)
                || Header::of(&row, game).is_some_and(|it| it.parting.is_some())
        })
    };
    let lists: Vec<_> = tables.iter().filter(lists_cards).collect();
    if lists.len() < 2 {
        return Ok(lists.first().copied().unwrap_or(&tables[0]));
    }
    let sheets = lists.iter().flat_map(|table| &table.sheet);
    let names = joined(sheets.map(|sheet| format!("`{}`", sheet.name)), ", ");
    let place = Place::File(tables[0].source.name.clone());
    Err(error!("several-sheets-list-cards", sheets = names).at(&place))
}

/// The owned cards of one table, as they stand in it.
fn owned_in(table: &Table, game: &dyn Game, notes: &mut Notes) -> Result<Vec<Listed>> {
    let first_header = header::first(table, game);
    let header_line = first_header.as_ref().map_or(0, |header| header.line);
    if first_header.is_none_or(|header| header.heading_count() == 1) {
        numbers::require_only_cards(table, header_line)?;
    }
    let mut lacking = header::lacking_title(table, header_line);
    let mut listed = Vec::new();
    let mut section = Section::new(table, game, None);
    let mut hashed_number = None;
    let mut lacking_note = None;
    let mut rows = Rows::new(&table.source.text, Parting::Tabs);
    while let Some(row) = rows.next() {
        let here = |error: Error| error.at(&table.place(row.span.clone()));
        let start = table.place(row.span.start..row.span.start);
        require_room(&row, listed.len() + section.listed.len())
            .map_err(|error| error.at(&start))?;
        let (line, comment) = cells::split_comment(row.text);
        if words::says_missing(comment) {
            lacking_note = Some(error!("words-say-lacking").at(&start));
        }
        let is_above_the_cards = row.line <= header_line;
        let is_total = || words::is_total(line) && !header::names_a_card(&row, game);
        if let Some(header) = header_in(&row, game, is_above_the_cards, &section) {
            header.require_one_table().map_err(here)?;
            rows.part_by(header.parting.unwrap_or(Parting::Tabs));
            let ended = std::mem::replace(&mut section, Section::new(table, game, Some(header)));
            listed.extend(ended.owned(lacking.as_ref())?);
        } else if line.trim().is_empty() {
            if comment.starts_with(|c: char| c.is_ascii_digit()) {
                hashed_number.get_or_insert(start);
                let text = row.text.trim();
                notes.add(row.line, || message!("comment-is-no-card", text = text));
            }
        } else if !is_above_the_cards && !is_total() {
            lacking = lacking.or(lacking_note.take());
            let added = section.add(&row, line);
            added.map_err(|error| here(error.or_else(message!("begin-note-with-hash"))))?;
            if !section.has_columns()
                && looks_like_list(line)
                && let Some(doubt) = thousands_doubt(line, game.count())
            {
                notes.add(row.line, || doubt);
            }
        }
    }
    let mut all = section.owned(lacking.as_ref())?;
    all.append(&mut listed);
    if let Some(place) = hashed_number.filter(|_| all.is_empty()) {
        return Err(error!("only-hashed-numbers").at(&place));
    }
    require_none_struck(table, &all)?;
    Ok(all)
}

/// Refuses a row that is too long, or that follows too many `entries`.
fn require_room(row: &Row, entries: usize) -> Result<()> {
    if row.text.len() > LONGEST_LINE {
        return Err(error!(
            "owned-line-too-long",
            megabytes = LONGEST_LINE >> 20
        ));
    }
    if entries > MOST_ENTRIES {
        return Err(error!("owned-list-too-long", limit = MOST_ENTRIES));
    }
    Ok(())
}

/// The row as a header, if it is one where it stands.
fn header_in<'a>(
    row: &Row<'a>,
    game: &dyn Game,
    is_above_the_cards: bool,
    section: &Section,
) -> Option<Header<'a>> {
    // This spares most rows of a long list the work.
    if !is_above_the_cards && row.text.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let is_repeated = section
        .header
        .as_ref()
        .is_some_and(|header| header.text == row.text);
    Header::of(row, game).filter(|header| is_above_the_cards || is_repeated || header.is_sure())
}

/// Refuses an owned card whose row has a cell that is struck through.
fn require_none_struck(table: &Table, owned: &[Listed]) -> Result<()> {
    let lines: BTreeMap<_, _> = table
        .odd_cells(Oddity::Struck)
        .map(|cell| (cell.line, cell))
        .collect();
    match owned.iter().find_map(|(_, line, _)| lines.get(line)) {
        Some(cell) => Err(error!("cell-struck-through").at(&table.place(cell.span.clone()))),
        None => Ok(()),
    }
}
