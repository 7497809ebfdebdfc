//! The names of rows in cards' codes.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;

use super::row::Row;

/// Where codes would call two rows the same, they call each by its title.
pub(super) fn tell_apart(rows: &mut [Row]) {
    let mut counts = BTreeMap::new();
    for row in rows.iter() {
        *counts.entry(row.name.clone()).or_insert(0) += 1;
    }
    for row in rows.iter_mut().filter(|it| counts[&it.name] > 1) {
        row.name = row.title().to_owned();
    }
}

/// What stands for each row in a code. If that of an earlier one is the same, `~` follows.
pub fn parts(rows: &[Row]) -> Vec<String> {
    distinct_parts(rows.iter().map(|row| row.name.as_str()))
}

/// The same for any names.
pub fn distinct_parts<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = BTreeSet::new();
    let unique = |name| {
        let mut part = part(name);
        while !taken.insert(part.clone()) {
            part.push('~');
        }
        part
    };
    names.map(unique).collect()
}

/// The row that was typed: as one of its [`parts`], or else as a player calls it, in any letter case.
pub fn find(rows: &[Row], parts: &[String], typed: &str) -> Option<usize> {
    let wanted = part(typed);
    let is_meant = |row: &Row| {
        let mut names = row.labels().map(|label| &label.value).chain([&row.name]);
        names.any(|name| part(name).to_lowercase() == wanted.to_lowercase())
    };
    let exact = parts.iter().position(|known| *known == wanted);
    exact.or_else(|| rows.iter().position(is_meant))
}

/// A name with `-` for each space, and `_` for each sign that would part a code or a list of cards.
pub fn part(name: &str) -> String {
    let safe = name.nfc().map(|character| match character {
        '+' | ',' | ';' | '#' | '"' => '_',
        _ if character.is_whitespace() => '-',
        _ => character,
    });
    safe.collect()
}
