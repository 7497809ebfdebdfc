//! The lines such as `#separator:tab` at the top of what Anki exports.

use super::grid::{Cell, Grid, Line, Role};
use crate::{diagnostic::Place, table::Table};

/// Anki's names for separators.
const SEPARATORS: [(&str, &str); 6] = [
    ("tab", "\t"),
    ("comma", ","),
    ("semicolon", ";"),
    ("space", " "),
    ("pipe", "|"),
    ("colon", ":"),
];

/// What those lines say. A text that has none says nothing.
#[derive(Default)]
pub struct Anki<'a> {
    /// Whether it has any.
    pub is_export: bool,
    /// Where the text after them starts.
    pub start: usize,
    /// What parts its fields.
    pub separator: Option<&'static str>,
    /// Whether its fields are HTML.
    pub has_html: Option<bool>,
    /// The columns of tags, decks and the like.
    apart: Vec<usize>,
    /// The names of the columns.
    names: Option<(&'a str, Place)>,
}

impl<'a> Anki<'a> {
    /// Reads the top of a text.
    pub fn read(table: &'a Table) -> Self {
        let mut anki = Self::default();
        for line in table.source.text.split_inclusive(['\r', '\n']) {
            let setting = line.strip_prefix('#').and_then(|line| line.split_once(':'));
            match setting.map(|(key, value)| (key, value.trim_matches(['\r', '\n']))) {
                Some(("separator", value)) => {
                    let is_meant = |(name, sign): &&(&str, &str)| {
                        name.eq_ignore_ascii_case(value.trim()) || *sign == value
                    };
                    anki.separator = SEPARATORS.iter().find(is_meant).map(|(_, sign)| *sign);
                }
                Some(("html", value)) => anki.has_html = Some(value.trim() == "true"),
                Some((
                    "tags column" | "deck column" | "notetype column" | "guid column",
                    value,
                )) => {
                    anki.apart.extend(value.trim().parse::<usize>());
                }
                Some(("columns", names)) => {
                    anki.names = Some((
                        names,
                        table.place(anki.start..anki.start + line.trim_end().len()),
                    ));
                }
                Some(("tags" | "deck" | "notetype" | "if matches", _)) => {}
                _ if line.trim().is_empty() => {}
                _ => break,
            }
            anki.is_export |= setting.is_some();
            anki.start += line.len();
        }
        // The first row may begin with an empty cell.
        anki.start = table.source.text[..anki.start]
            .rfind(['\r', '\n'])
            .map_or(0, |end| end + 1);
        anki
    }

    /// Whether this column is Anki's own, and no field.
    pub fn is_apart(&self, column: usize) -> bool {
        self.apart.contains(&column)
    }

    /// Puts the names of the columns above the rows, if it has them.
    pub fn add_heading(&self, grid: &mut Grid) {
        if let Some((names, place)) = &self.names {
            let names = names.split(self.separator.unwrap_or("\t")).zip(1..);
            let cells = names
                .filter(|(_, column)| !self.is_apart(*column))
                .map(|(name, column)| Cell::new(column, name, place));
            grid.lines.insert(
                0,
                Line {
                    role: Role::Heading,
                    ..Line::new(cells, place)
                },
            );
        }
    }
}
