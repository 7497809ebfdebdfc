//! The owned-cards file: a card or a list on each line, as people type it or a spreadsheet saves it.

use std::{collections::BTreeMap, path::Path};

use super::list::{looks_like_list, parse_rising};
use crate::{
    error::{Error, Place, Result},
    game::{Game, Number, Ranges, parse_number},
    input,
    input::Input,
};

const LIMIT_MB: u64 = 128;
const LONGEST_LINE: usize = 1 << 20;
/// A spreadsheet rounds a number with more digits, so such a number cannot contradict a code.
const SPREADSHEET_DIGITS: usize = 15;
/// How many `#` on a line may be tried as the start of a comment: more than a row has cells.
const MOST_HASHES: usize = 64;
const MOST_WARNINGS: usize = 20;
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The cards that the file lists. Likely slips go to `warnings`.
pub fn read(
    input: &dyn Input,
    path: &Path,
    game: &dyn Game,
    warnings: &mut Vec<String>,
) -> Result<Ranges> {
    let source = input::read_text(input, path, LIMIT_MB)?;
    let mut reader = Reader {
        game,
        has_header: false,
        number_column: None,
    };
    // First number to last number and line; the ranges may overlap.
    let mut listed = BTreeMap::<Number, Vec<(Number, usize)>>::new();
    let mut notes = Vec::new();
    let mut start = 0;
    for (line_number, whole_line) in (1..).zip(source.text.split_inclusive('\n')) {
        for line in whole_line.split_inclusive('\r') {
            let span = start..start + line.trim_end().len();
            start += line.len();
            let (content, comment) = split_comment(line);
            if content.trim().is_empty() && game.find(comment).is_ok() && !comment.starts_with(' ')
            {
                notes.push((
                    line_number,
                    format!("`{}` is a comment, not a card", line.trim()),
                ));
            }
            let cards = reader.line(content);
            for (first, last) in cards.map_err(|e| {
                e.or_else("if the line is only a note, begin it with #")
                    .at(&Place::Span(source.clone(), span))
            })? {
                listed.entry(first).or_default().push((last, line_number));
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

/// Reads lines in turn, and remembers a table's header.
struct Reader<'a> {
    game: &'a dyn Game,
    has_header: bool,
    number_column: Option<usize>,
}

impl Reader<'_> {
    /// The ranges of cards on a line that has no comment.
    fn line(&mut self, line: &str) -> Result<Vec<(Number, Number)>> {
        if line.len() > LONGEST_LINE {
            return Err(Error::input(
                "this line is over 1 MB long",
                "put one card on each line",
            ));
        }
        let cells: Vec<&str> = line.split(SEPARATORS).map(bare).collect();
        let filled: Vec<&str> = cells
            .iter()
            .copied()
            .filter(|cell| !cell.is_empty())
            .collect();
        // Excel may write `sep=;` above the header.
        if filled.is_empty() || filled[0].starts_with("sep=") {
            return Ok(Vec::new());
        }
        let heading = |name: &str| {
            cells
                .iter()
                .position(|cell| cell.eq_ignore_ascii_case(name))
        };
        if ["number", "code", "card", "cards"]
            .into_iter()
            .any(|name| heading(name).is_some())
        {
            self.has_header = true;
            self.number_column = heading("number");
            return Ok(Vec::new());
        }
        let text = filled.join(",");
        if looks_like_list(&text) && (self.number_column.is_none() || filled.len() == 1) {
            self.require_no_thousands(&text)?;
            return parse_rising(&text, self.game.count());
        }
        let card = self.row(&cells, line)?;
        Ok(vec![(card, card)])
    }

    /// Refuses a list such as `1,234`, which in a big deck could be one card or two.
    fn require_no_thousands(&self, list: &str) -> Result<()> {
        let groups: Vec<_> = list.split([',', ' ', '\u{A0}', '\u{202F}']).collect();
        let grouped =
            groups.len() > 1 && groups[0].len() <= 3 && groups[1..].iter().all(|g| g.len() == 3);
        if grouped && self.game.find(&groups.concat()).is_ok() {
            Err(Error::input(
                format!("`{list}` could be one card or several"),
                "write a number as digits alone, and put each card on its own line",
            ))
        } else {
            Ok(())
        }
    }

    /// The one card on a line: a description, perhaps after its number, or a row of a table.
    fn row(&self, cells: &[&str], line: &str) -> Result<Number> {
        // A row as we wrote it needs no search, and a big deck's table has a million.
        if let [number, code, ..] = cells
            && let Ok(card) = parse_number(number, self.game.count())
            && self.game.code(card) == *code
        {
            return Ok(card);
        }
        let whole = self.game.parse_code(line.trim());
        let is_number = |cell: &&str| !cell.is_empty() && cell.bytes().all(|b| b.is_ascii_digit());
        let mut filled = cells.iter().copied().filter(|cell| !cell.is_empty());
        let number = match self.number_column {
            Some(column) => cells.get(column).copied(),
            None if whole.is_ok() => return whole,
            None => filled
                .next()
                .and_then(|cell| cell.split([' ', '.', ':', ')']).next()),
        };
        let number = number.filter(is_number);
        let after_number = number.and_then(|number| Some(line.split_once(number)?.1));
        let described = after_number.map(|rest| self.game.parse_code(rest.trim()));
        let card_cells = cells
            .iter()
            .take_while(|cell| !self.game.ends_card_cells(cell));
        let coded = card_cells.filter_map(|cell| self.game.parse_code(cell).ok());
        let mut named: Vec<Number> = coded.chain(whole.clone()).collect();
        named.extend(described.clone().and_then(Result::ok));
        named.dedup();
        let in_table = number.is_some() || self.has_header;
        let contradicts = |number: &str, card| {
            number.len() <= SPREADSHEET_DIGITS && self.game.find(number).ok() != Some(card)
        };
        let has_code = cells.iter().any(|cell| cell.contains(['+', '-']));
        match (&named[..], number) {
            (&[card], Some(number)) if contradicts(number, card) => Err(Error::input(
                format!("{} is card {card}, not card {number}", self.game.code(card)),
                "correct the number or the card, or leave the number out",
            )),
            (&[card], _) if in_table => Ok(card),
            ([_, _, ..], _) => Err(Error::input(
                "this line names more than one card",
                "put one card on each line",
            )),
            ([], Some(number)) if self.number_column.is_some() && !has_code => {
                self.game.find(number)
            }
            _ => match cells.iter().find(|cell| cell.contains('+') && in_table) {
                Some(code) => self.game.parse_code(code),
                None => described.unwrap_or(whole),
            },
        }
    }
}

/// The line before its `#`, and the comment after it.
/// A spreadsheet's `#N/A` or `#REF!` is a cell: as a comment it would hide the rest of its row.
fn split_comment(line: &str) -> (&str, &str) {
    let is_error_value = |rest: &str| {
        let cell = bare(rest.split(SEPARATORS).next().unwrap_or(rest));
        cell == "N/A"
            || cell.ends_with(['!', '?'])
                && cell
                    .bytes()
                    .all(|b| b.is_ascii_uppercase() || b"/0!?".contains(&b))
    };
    let mut splits = line
        .match_indices('#')
        .take(MOST_HASHES)
        .map(|(at, _)| (&line[..at], &line[at + 1..]));
    splits
        .find(|(_, rest)| !is_error_value(rest))
        .unwrap_or((line, ""))
}

/// A cell without its quotes, or the `.0` that a spreadsheet gives a whole number.
fn bare(cell: &str) -> &str {
    let cell = cell.trim_matches(|c: char| c.is_whitespace() || "\"'“”„‘’\u{FEFF}".contains(c));
    match cell.split_once('.') {
        Some((whole, "0" | "00")) => whole,
        _ => cell,
    }
}
