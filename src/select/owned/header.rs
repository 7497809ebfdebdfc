//! The row of headings above a table of owned cards.

use std::{collections::BTreeSet, ops::Range};

use super::{
    cells::{self, LONGEST_LINE},
    naming,
    words::{Heading, is_digits},
};
use crate::{
    diagnostic::{Error, Result, error},
    game::Game,
    table::{Parting, Row, Rows, SEPARATORS, Table},
};

/// A title above a table's header may take this many lines.
pub const MOST_TITLE_LINES: usize = 10;
/// Each of these makes a header of any line. Other headings may be names in a user's deck.
const SURE_HEADINGS: [&str; 4] = ["number", "code", "card", "cards"];

/// A table's header.
pub struct Header<'a> {
    /// Its cells, as they are written.
    pub written: Vec<String>,
    /// What each means.
    pub headings: Vec<Heading>,
    /// How the rows under it are parted. None if it has one heading, and so says nothing of that.
    pub parting: Option<Parting>,
    /// The whole row.
    pub text: &'a str,
    /// Where that is.
    pub span: Range<usize>,
    /// Its line, from 1.
    pub line: usize,
}

impl<'a> Header<'a> {
    /// The row as a header, if it has a heading for numbers or for cards.
    pub fn of(row: &Row<'a>, game: &dyn Game) -> Option<Self> {
        // A spreadsheet's column of numbers may be headed `#`.
        let starts_with_hash = cells::split(row.text).first() == Some(&"#");
        let line = if starts_with_hash {
            row.text
        } else {
            cells::split_comment(row.text).0
        };
        // A tab is never part of a heading.
        let uses = |&separator: &char| {
            (
                separator == '\t' && line.contains(separator),
                line.matches(separator).count(),
            )
        };
        let separator = SEPARATORS.into_iter().max_by_key(uses)?;
        let parting = Parting::Csv(separator as u8);
        let cells = Rows::new(line, parting).next()?.cells;
        let written: Vec<_> = cells
            .iter()
            .map(|cell| cells::bare(cell).to_owned())
            .collect();
        if written.iter().any(|cell| is_digits(cell)) || line.trim() == "#" {
            return None;
        }
        let features = game.features(1);
        let heading = |cell: &String| match Heading::of(cell) {
            Heading::Unknown if features.get(&cell.to_lowercase()).is_some() => Heading::Ignored,
            heading => heading,
        };
        let mut headings: Vec<_> = written.iter().map(heading).collect();
        // In our own table of cards, a feature may be called `count`, `card` or `owned`.
        let record = game.record(1);
        let fields = Vec::from_iter(record.iter().map(|(field, _)| field.to_owned()));
        if written.starts_with(&fields) {
            let first_feature = fields.len() - features.iter().count();
            headings[first_feature..fields.len()].fill(Heading::Ignored);
        }
        let names_cards = headings
            .iter()
            .any(|it| matches!(it, Heading::Number | Heading::Card));
        // A title such as `Owned` may stand above a plain list. A lone `x` is a tick with no card.
        let is_alone = headings.iter().filter(|&&it| it != Heading::Blank).count() == 1
            && line.chars().filter(|c| c.is_alphabetic()).count() > 1
            && headings
                .iter()
                .any(|it| matches!(it, Heading::Owned | Heading::Missing));
        (names_cards || is_alone).then(|| Self {
            parting: (names_cards && written.len() > 1).then_some(parting),
            written,
            headings,
            text: row.text,
            span: row.span.clone(),
            line: row.line,
        })
    }

    /// How many of its cells are not empty.
    pub fn heading_count(&self) -> usize {
        self.written.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Whether it is a header even below the first card.
    pub fn is_sure(&self) -> bool {
        let is_sure = |cell: &String| SURE_HEADINGS.iter().any(|it| cell.eq_ignore_ascii_case(it));
        self.written.iter().any(is_sure)
    }

    /// Refuses tables that stand side by side.
    pub fn require_one_table(&self) -> Result<()> {
        let mut seen = BTreeSet::new();
        for (written, heading) in self.written.iter().zip(&self.headings) {
            if matches!(heading, Heading::Number | Heading::Card)
                && !seen.insert(written.to_lowercase())
            {
                return Err(error!("heading-repeated", heading = written));
            }
        }
        Ok(())
    }
}

/// The header of the first cards, if they have one. All above it is a title.
pub fn first<'a>(table: &'a Table, game: &dyn Game) -> Option<Header<'a>> {
    let rows = Rows::new(&table.source.text, Parting::Tabs).take(MOST_TITLE_LINES + 1);
    let mut found = None;
    for row in rows.take_while(|row| !names_a_card(row, game)) {
        match Header::of(&row, game) {
            // What follows a whole header is its rows, even those with a mistake.
            Some(header) if header.heading_count() > 1 => return Some(header),
            Some(header) => found = Some(header),
            None => {}
        }
    }
    found
}

/// Whether the row names a card, with no header to go by.
pub fn names_a_card(row: &Row, game: &dyn Game) -> bool {
    let cells = cells::split_with_marks(cells::split_comment(row.text).0);
    row.text.len() <= LONGEST_LINE && naming::on_line(game, &cells, false).is_ok()
}

/// The error for a sheet's name, or else a line down to `header_line`, that speaks of missing cards.
pub fn lacking_title(table: &Table, header_line: usize) -> Option<Error> {
    let sheet = table.sheet.as_ref().map(|sheet| &sheet.name);
    if let Some(sheet) = sheet.filter(|name| Heading::of(name) == Heading::Missing) {
        let file = &table.source.name;
        return Some(error!("sheet-name-says-lacking", file = file, sheet = sheet).about(file));
    }
    let mut rows = table.rows().take_while(|row| row.line <= header_line);
    let row = rows.find(|row| {
        let cells = cells::split(cells::split_comment(row.text).0);
        cells
            .iter()
            .any(|cell| Heading::of(cell) == Heading::Missing)
    })?;
    Some(error!("words-say-lacking").at(&table.place(row.span)))
}
