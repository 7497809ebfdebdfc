//! The cards that one entry of an owned file names.

use super::{
    entries::Entry,
    list::{looks_like_list, parse_rising, thousands_doubt},
};
use crate::{
    error::{Error, Message, Result},
    game::{Game, Number, parse_number},
};

const LONGEST_LINE: usize = 1 << 20;
/// A spreadsheet rounds a number with more digits, so such a number cannot contradict a code.
const SPREADSHEET_DIGITS: usize = 15;
/// How many `#` on a line may be tried as the start of a comment: more than a row has cells.
const MOST_HASHES: usize = 64;
const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// A line with one of these as a cell is a table's header.
const HEADINGS: [&str; 4] = ["number", "code", "card", "cards"];
/// The same in the other built-in languages, for a column of numbers and for one of cards.
/// These may be names in a user's deck, so they count only above the first card, on a line that is none.
const OTHER_NUMBER_HEADINGS: [&str; 7] = ["nummer", "nr.", "numéro", "n°", "número", "номер", "№"];
const OTHER_CARD_HEADINGS: [&str; 10] = [
    "karte",
    "karten",
    "carte",
    "cartes",
    "carta",
    "cartas",
    "código",
    "карта",
    "карты",
    "код",
];

/// What an entry is.
pub enum Row {
    /// A table's header, with what separates its cells if it has several.
    Header(Option<u8>),
    /// The first and last numbers of the cards that it lists, and what is doubtful about it.
    Cards(Vec<(Number, Number)>, Option<String>),
}

/// Reads entries in turn, and remembers a table's header.
pub struct Reader<'a> {
    game: &'a dyn Game,
    has_header: bool,
    has_cards: bool,
    number_column: Option<usize>,
}

impl<'a> Reader<'a> {
    /// A reader of this game's cards.
    pub fn new(game: &'a dyn Game) -> Self {
        Self {
            game,
            has_header: false,
            has_cards: false,
            number_column: None,
        }
    }

    /// What the next entry is.
    pub fn read(&mut self, entry: &Entry) -> Result<Row> {
        let (line, comment) = split_comment(entry.text);
        if line.len() > LONGEST_LINE {
            return Err(Error::input(
                "this line is over 1 MB long",
                "put one card on each line",
            ));
        }
        if line.trim().is_empty() {
            let is_card = !comment.starts_with(' ') && self.game.find(comment).is_ok();
            let doubt =
                is_card.then(|| format!("`{}` is a comment, not a card", entry.text.trim()));
            return Ok(Row::Cards(Vec::new(), doubt));
        }
        // A `#` starts a comment only outside quotes.
        let has_comment = line != entry.text && line.matches('"').count().is_multiple_of(2);
        match &entry.quoted_cells {
            Some(cells) if !has_comment => {
                self.cells(&cells.iter().map(bare).collect::<Vec<_>>(), entry.text)
            }
            // People separate what they type with any of these, even within a line.
            _ => self.cells(&line.split(SEPARATORS).map(bare).collect::<Vec<_>>(), line),
        }
    }

    /// What these cells of `line` are.
    fn cells(&mut self, cells: &[&str], line: &str) -> Result<Row> {
        let filled: Vec<&str> = cells
            .iter()
            .copied()
            .filter(|cell| !cell.is_empty())
            .collect();
        // Excel may write `sep=;` above the header.
        if filled.is_empty() || filled[0].starts_with("sep=") {
            return Ok(Row::Cards(Vec::new(), None));
        }
        let is_heading = |cell: &&str| HEADINGS.iter().any(|name| cell.eq_ignore_ascii_case(name));
        if cells.iter().any(is_heading) {
            return Ok(self.header(cells, line, &["number"]));
        }
        if self.is_header_in_another_language(cells, line) {
            return Ok(self.header(cells, line, &OTHER_NUMBER_HEADINGS));
        }
        let text = filled.join(",");
        if looks_like_list(&text) && (self.number_column.is_none() || filled.len() == 1) {
            self.require_no_thousands(&text)?;
            self.has_cards = true;
            let count = self.game.count();
            return Ok(Row::Cards(
                parse_rising(&text, count)?,
                thousands_doubt(line, count),
            ));
        }
        let card = self.row(cells, line);
        let card = card.map_err(|error| self.garbled_names(cells).unwrap_or(error))?;
        self.has_cards = true;
        Ok(Row::Cards(vec![(card, card)], None))
    }

    /// Whether `line` is a header with no English heading.
    fn is_header_in_another_language(&self, cells: &[&str], line: &str) -> bool {
        let is_heading = |cell: &&str| {
            let name = cell.to_lowercase();
            OTHER_NUMBER_HEADINGS.contains(&&*name) || OTHER_CARD_HEADINGS.contains(&&*name)
        };
        !self.has_cards && cells.iter().any(is_heading) && self.row(cells, line).is_err()
    }

    /// Takes these cells of `line` as a table's header. Numbers are under one of `number_headings`.
    fn header(&mut self, cells: &[&str], line: &str, number_headings: &[&str]) -> Row {
        self.has_header = true;
        self.number_column = cells
            .iter()
            .position(|cell| number_headings.contains(&&*cell.to_lowercase()));
        let separators = SEPARATORS
            .into_iter()
            .filter(|&separator| line.contains(separator));
        let commonest = separators.max_by_key(|&separator| line.matches(separator).count());
        Row::Header(commonest.map(|separator| separator as u8))
    }

    /// The error for a row whose code is that of its number, but for the letters beyond ASCII.
    fn garbled_names(&self, cells: &[&str]) -> Option<Error> {
        let number = cells.get(self.number_column.unwrap_or(0))?;
        let card = parse_number(number, self.game.count()).ok()?;
        let code = self.game.code(card);
        let garbled = cells.iter().find(|cell| is_garbled(cell, &code))?;
        Some(Error::input(
            format!("card {card} is {code}, but a program has garbled its letters to {garbled}"),
            Message::with_flags(
                "keep only the column of numbers; or list the cards again with a byte-order mark, and save them as CSV UTF-8",
                "keep only the column of numbers; or list the cards again with --bom, and save them as CSV UTF-8",
            ),
        ))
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

/// Whether `cell` is `code` after a wrong encoding, which turns each letter beyond ASCII into
/// several others, or into a sign for an unknown one.
fn is_garbled(cell: &str, code: &str) -> bool {
    let ascii = |text: &str| text.replace(|c: char| !c.is_ascii() || c == '?', "");
    let has_grown = cell.chars().count() > code.chars().count();
    let is_damaged = has_grown || cell.contains(['?', '\u{FFFD}']);
    !code.is_ascii() && is_damaged && ascii(cell) == ascii(code)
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
