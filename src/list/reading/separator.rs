//! Which tab, semicolon or comma a program put between the cells of a text.

use std::{borrow::Cow, path::Path};

use super::{
    grid::{Doubt, Grid, quoted, share},
    sign_places::{self, DASHES, is_between_digits},
};
use crate::{
    diagnostic::{Place, error},
    list::sums,
    table::{Parting, Row, Rows, Table, has_ending, named_separator},
    text::math::dollars,
};

/// The first so many lines decide.
const MOST_LOOKED_AT: usize = 300;

/// The separator of a text whose rows begin at `start`. With none it is a tab, which parts nothing.
pub fn choose(grid: &mut Grid, table: &Table, given: Option<&str>, start: usize) -> u8 {
    let separator = match given.map(|name| (name.trim().to_lowercase(), name)) {
        Some((name, _)) if name == "comma" || name == "," => b',',
        Some((name, _)) if name == "semicolon" || name == ";" => b';',
        Some(_) => b'\t',
        None => named_separator(&table.source.text).unwrap_or_else(|| found(grid, table, start)),
    };
    grid.separator = (separator != b'\t').then(|| char::from(separator).into());
    separator
}

fn found(grid: &mut Grid, table: &Table, start: usize) -> u8 {
    let rows = Rows::new(&table.source.text, Parting::Tabs);
    let is_content = |row: &Row| {
        row.span.start >= start
            && !row.text.starts_with("# ")
            && row
                .text
                .contains(|it: char| !it.is_whitespace() && !",;".contains(it))
    };
    let rows: Vec<Row> = rows.filter(is_content).take(MOST_LOOKED_AT).collect();
    let lines = outside_quotes(&rows);
    let having = |is_so: &dyn Fn(&str) -> bool| share(&lines, |line| is_so(line));
    // A few rows of a CSV file may have a second cell. In other text, a few signs are the words' own.
    let is_csv = has_ending(Path::new(&table.source.name), "csv");
    let is_enough = |share: f64| share >= 0.5 || is_csv && share > 0.0;
    let tabs = having(&|line| line.trim().contains('\t'));
    let semicolons = having(&|line| tight(line, ';').next().is_some());
    let commas = having(&|line| tight(line, ',').next().is_some());
    let sure_commas =
        having(&|line| tight(line, ',').any(|at| !is_between_digits(&line[..at], &line[at + 1..])));
    if tabs >= 0.5 || tabs > 0.0 && !is_csv {
        return b'\t';
    }
    // In `big - groß,dick` the comma is between two meanings.
    let has_dash = |line: &str| {
        let dashes = sign_places::found(line, DASHES);
        dashes
            .iter()
            .any(|dash| line[..dash.start].ends_with(' ') && line[dash.end..].starts_with(' '))
    };
    if !is_csv && lines.len() > 1 && having(&has_dash) >= 0.9 {
        return b'\t';
    }
    let has_commas = sure_commas > 0.0 && is_enough(commas);
    let any_semicolons = having(&|line| line.contains(';'));
    let are_semicolons_more = semicolons >= 0.5 || semicolons >= sure_commas;
    if is_enough(semicolons) && are_semicolons_more
        || any_semicolons >= 0.75 && !has_commas && lines.len() > 1 && is_csv
    {
        return b';';
    }
    if has_commas {
        return b',';
    }
    // All commas stand between digits, as in `3×4,12` and in `2,25`.
    if commas < 0.75 || lines.len() == 1 {
        return b'\t';
    }
    if share(&lines, |line| {
        line.split_once(',')
            .and_then(|(sum, result)| sums::is_true(sum, result))
            == Some(true)
    }) > 0.5
    {
        return b',';
    }
    if is_csv {
        let row = rows
            .iter()
            .find(|row| row.text.contains(','))
            .unwrap_or(&rows[0]);
        ask(grid, ",", row.text, &table.place(row.span.clone()));
    }
    b'\t'
}

/// Asks whether `sign` parts two columns in the line `text`.
pub fn ask(grid: &mut Grid, sign: &str, text: &str, place: &Place) {
    let error = error!(
        "separator-in-doubt",
        sign = sign,
        line = quoted([text].into_iter())
    )
    .at(place);
    grid.doubt.get_or_insert(Doubt {
        key: "separator",
        sign: Some(sign.into()),
        error,
    });
}

/// Each row without its formulas, and with one quote for all that it has in quotes. Rows that quotes join are one.
fn outside_quotes(rows: &[Row]) -> Vec<String> {
    let masked = |row: &Row<'_>| -> String {
        match dollars::formulas(row.text) {
            // In `5$,3$` the dollars are money.
            formulas
                if formulas
                    .iter()
                    .any(|it| it.tex.starts_with([',', ';', '\t'])) =>
            {
                row.text.into()
            }
            formulas => Cow::into_owned(dollars::masked(row.text, &formulas)),
        }
    };
    let text = Vec::from_iter(rows.iter().map(masked)).join("\n");
    if text.matches('"').count() % 2 == 1 {
        return text.lines().map(String::from).collect();
    }
    let outside = Vec::from_iter(text.split('"').step_by(2)).join("\"");
    outside.lines().map(String::from).collect()
}

/// Where `line` has `sign` as a program writes it: with no space after it, or beside a quote.
/// One in brackets, as in `(1,2)`, is the text's own.
fn tight(line: &str, sign: char) -> impl Iterator<Item = usize> {
    line.match_indices(sign)
        .map(|(at, _)| at)
        .filter(move |&at| {
            let (before, after) = (&line[..at], &line[at + 1..]);
            // `&nbsp;` is a space.
            let ends_an_entity = sign == ';'
                && before
                    .trim_end_matches(|it: char| it.is_ascii_alphanumeric() || it == '#')
                    .ends_with('&');
            let is_tight = !after.starts_with(' ') && !after.is_empty();
            !ends_an_entity
                && !is_in_brackets(before, after)
                && (is_tight || before.ends_with('"') || after.starts_with(" \""))
        })
}

/// The parts of a line between those of its commas that have no space after them.
pub fn at_tight_commas(line: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = tight(line, ',').chain([line.len()]);
    ends.map(move |end| &line[std::mem::replace(&mut start, end + 1)..end])
}

/// Whether the nearest bracket before a sign opens, and the nearest after it closes.
fn is_in_brackets(before: &str, after: &str) -> bool {
    // Looking only this far keeps a long line quick.
    const FARTHEST: usize = 30;
    let is_bracket = |it: &char| "()[]".contains(*it);
    let left = before.chars().rev().take(FARTHEST).find(is_bracket);
    let right = after.chars().take(FARTHEST).find(is_bracket);
    // `:(` is a face.
    matches!((left, right), (Some('(' | '['), Some(')' | ']'))) && !before.ends_with(['(', '['])
}
