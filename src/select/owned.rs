//! The owned-cards file: a card or a list on each line, as people type it or a spreadsheet saves it.

use std::{collections::BTreeMap, path::Path};

use super::{
    entries::Entries,
    rows::{Reader, Row},
};
use crate::{
    error::{Place, Result},
    game::{Game, Number, Ranges},
    input,
    input::Input,
};

const LIMIT_MB: u64 = 128;
const MOST_WARNINGS: usize = 20;
/// A title above a table's header may take this many lines.
const MOST_TITLE_LINES: usize = 10;

/// The cards that the file lists. Likely slips go to `warnings`.
pub fn read(
    input: &dyn Input,
    path: &Path,
    game: &dyn Game,
    warnings: &mut Vec<String>,
) -> Result<Ranges> {
    let source = input::read_text(input, path, LIMIT_MB)?;
    let mut reader = Reader::new(game);
    // First number to last number and line; the ranges may overlap.
    let mut listed = BTreeMap::<Number, Vec<(Number, usize)>>::new();
    let mut notes = Vec::new();
    let header_start = header_start(&source.text, game);
    let mut entries = Entries::new(&source.text);
    while let Some(entry) = entries.next() {
        match reader.read(&entry) {
            Ok(Row::Header(Some(separator))) => entries.begin_table(separator),
            Ok(Row::Header(None)) => {}
            Ok(Row::Cards(ranges, doubt)) => {
                notes.extend(doubt.map(|doubt| (entry.line, doubt)));
                for (first, last) in ranges {
                    listed.entry(first).or_default().push((last, entry.line));
                }
            }
            // It is a title.
            Err(_) if header_start.is_some_and(|start| entry.span.start < start) => {}
            Err(error) => {
                let error = error.or_else("if the line is only a note, begin it with #");
                return Err(error.at(&Place::Span(source.clone(), entry.span)));
            }
        }
    }
    if listed.is_empty() {
        warnings.push(format!("{} lists no cards", source.name));
    }
    let mut ranges = Vec::new();
    // The highest card so far, and the line that lists it.
    let mut reached = 0;
    let mut reached_on = 0;
    for (first, entries) in listed {
        for (last, line) in entries {
            if first <= reached {
                let earlier = line.min(reached_on);
                let later = line.max(reached_on);
                notes.push((
                    later,
                    format!("card {first} is repeated from line {earlier}"),
                ));
            }
            if (last, line) > (reached, reached_on) {
                reached = last;
                reached_on = line;
            }
            ranges.push((first, last));
        }
    }
    notes.sort();
    let shown = notes.iter().take(MOST_WARNINGS);
    warnings.extend(shown.map(|(line, note)| format!("{}:{line}: {note}", source.name)));
    if notes.len() > MOST_WARNINGS {
        warnings.push(format!(
            "{}: {} more like these",
            source.name,
            notes.len() - MOST_WARNINGS
        ));
    }
    Ok(Ranges::new(ranges))
}

/// Where a table's header starts, if one comes before any card.
fn header_start(text: &str, game: &dyn Game) -> Option<usize> {
    let mut reader = Reader::new(game);
    for entry in Entries::new(text).take(MOST_TITLE_LINES + 1) {
        match reader.read(&entry) {
            Ok(Row::Header(_)) => return Some(entry.span.start),
            Ok(Row::Cards(ranges, _)) if !ranges.is_empty() => return None,
            _ => {}
        }
    }
    None
}
