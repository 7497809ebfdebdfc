//! The keys that every game from a list has, with the caller's options laid over them.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::{Spanned, Value as Toml};

use super::{grid::Grid, written::RawRows};
use crate::{
    diagnostic::{Located, Place, Result, error},
    spec::{GameTable, RawText, Text},
    table::{WORKBOOKS, has_ending},
};

/// Declares the struct of a game's own keys, which also lets the keys of a list pass.
macro_rules! keys_with_list {
    ($(#[$outer:meta])* struct $name:ident { $($own:tt)* }) => {
        $(#[$outer])*
        #[allow(dead_code)]
        struct $name {
            $($own)*
            list: Option<serde::de::IgnoredAny>,
            folder: Option<serde::de::IgnoredAny>,
            symbols: Option<serde::de::IgnoredAny>,
            sheet: Option<serde::de::IgnoredAny>,
            heading: Option<serde::de::IgnoredAny>,
            columns: Option<serde::de::IgnoredAny>,
            rows: Option<serde::de::IgnoredAny>,
            separator: Option<serde::de::IgnoredAny>,
        }
    };
}
pub(crate) use keys_with_list;

/// Those keys as they are written.
#[derive(Default, Deserialize)]
struct Keys {
    folder: Option<RawText>,
    list: Option<RawText>,
    symbols: Option<RawRows>,
    sheet: Option<Spanned<Toml>>,
    heading: Option<Spanned<Toml>>,
    columns: Option<Spanned<Toml>>,
    rows: Option<Spanned<Toml>>,
    separator: Option<Spanned<Toml>>,
}

/// Where the rows come from.
pub enum Origin {
    /// A file, and where the paths in it start if not at the spec's folder.
    File(PathBuf, Option<PathBuf>),
    /// A folder, as seen from the spec's.
    Folder(Text),
    /// The spec.
    Written(RawRows),
}

/// What the user has settled.
pub struct Choices {
    /// A name, or a number from 1.
    pub sheet: Option<Text>,
    /// Whether the first row names the columns.
    pub heading: Option<bool>,
    /// Numbers, letters or headings.
    pub columns: Option<Located<Vec<String>>>,
    /// Such as `1-30`.
    rows: Option<Text>,
    /// What parts the columns of a text.
    pub separator: Option<Text>,
}

impl Choices {
    /// Where a list is, the key that says so, and how to read it. None if there is none.
    pub fn read(table: &GameTable) -> Result<Option<(Origin, Place, Self)>> {
        let keys: Keys = table.keys()?;
        let option = |name: &str, key: Option<Spanned<Toml>>| {
            let given = table
                .list_options
                .given
                .iter()
                .find(|(known, _)| *known == name);
            let given = given.map(|(_, text)| Place::setting(name).holding(Toml::from(&**text)));
            given.or(key.map(|key| table.reader.locate(key)))
        };
        let options = [
            option("sheet", keys.sheet),
            option("heading", keys.heading),
            option("columns", keys.columns),
            option("rows", keys.rows),
            option("separator", keys.separator),
        ];
        let Some((origin, place)) = origin(table, keys.folder, keys.list, keys.symbols)? else {
            return match options.iter().flatten().next() {
                Some(option) => Err(error!("option-needs-a-list").at(&option.place)),
                None => Ok(None),
            };
        };
        let [sheet, heading, columns, rows, separator] = options;
        let text = |option: Located<Toml>| option.place.holding(as_text(&option.value));
        let choices = Self {
            sheet: sheet.map(text),
            heading: heading.map(text).map(switch).transpose()?,
            columns: columns.map(|option| option.place.holding(entries(&option.value))),
            rows: rows.map(text),
            separator: separator.map(text),
        };
        if let Some(option) = choices.sheet.as_ref().or(choices.separator.as_ref())
            && !matches!(origin, Origin::File(..))
        {
            return Err(error!("option-needs-a-file").at(&option.place));
        }
        Ok(Some((origin, place, choices)))
    }

    /// Marks the rows that `rows` names, or else all.
    pub fn choose_rows(&self, grid: &mut Grid) -> Result<()> {
        let count = grid.rows().count();
        let mut is_chosen = vec![self.rows.is_none(); count + 1];
        if let Some(Located { value, place }) = &self.rows {
            let ranges = ranges(value, count)
                .ok_or_else(|| error!("not-a-list-of-rows", text = value).at(place))?;
            for (first, last) in ranges {
                if first > count {
                    return Err(
                        error!("no-such-row", row = first.to_string(), count = count).at(place),
                    );
                }
                is_chosen[first..=last.min(count)].fill(true);
            }
        }
        for line in &mut grid.lines {
            line.is_chosen = line.number > 0 && is_chosen[line.number];
        }
        Ok(())
    }
}

/// The caller's file, or else what one of the spec's three keys gives.
fn origin(
    table: &GameTable,
    folder: Option<RawText>,
    list: Option<RawText>,
    symbols: Option<RawRows>,
) -> Result<Option<(Origin, Place)>> {
    if let Some(path) = &table.list_options.file {
        let origin = if is_folder(table, path) {
            Origin::Folder(
                Place::setting("list").holding(from_the_spec(table, path).to_string_lossy().into()),
            )
        } else {
            Origin::File(
                path.clone(),
                path.parent().map(|folder| from_the_spec(table, folder)),
            )
        };
        return Ok(Some((origin, Place::setting("list"))));
    }
    let reader = table.reader;
    let spans = [
        ("folder", folder.as_ref().map(Spanned::span)),
        ("list", list.as_ref().map(Spanned::span)),
        ("symbols", symbols.as_ref().map(Spanned::span)),
    ];
    let mut given = spans
        .into_iter()
        .filter_map(|(key, at)| Some((key, reader.place(at?))));
    let Some((first, place)) = given.next() else {
        return Ok(None);
    };
    if let Some((second, place)) = given.next() {
        return Err(error!("two-sources-of-symbols", first = first, second = second).at(&place));
    }
    let origin = match (folder, list) {
        (Some(key), _) => Some(Origin::Folder(reader.path(key)?)),
        (_, Some(key)) => Some(reader.path(key)?).map(|file| match table.path(&file) {
            path if is_folder(table, &path) => Origin::Folder(file),
            path => Origin::File(path, None),
        }),
        _ => symbols.map(Origin::Written),
    };
    Ok(origin.map(|origin| (origin, place)))
}

fn is_folder(table: &GameTable, path: &Path) -> bool {
    !has_list_ending(path) && table.input.list(path).is_ok()
}

/// Whether a file's name ends as a list's does.
pub fn has_list_ending(path: &Path) -> bool {
    let mut endings = ["txt", "csv", "tsv", "md"].iter().chain(&WORKBOOKS);
    endings.any(|ending| has_ending(path, ending))
}

/// A path from the working folder, as one that leads to the same place from the spec's folder.
fn from_the_spec(table: &GameTable, path: &Path) -> PathBuf {
    let within = path.strip_prefix(table.folder).map(Path::to_owned);
    within
        .or_else(|_| std::path::absolute(Path::new(".").join(path)))
        .unwrap_or(path.into())
}

fn as_text(value: &Toml) -> String {
    match value {
        Toml::String(text) => text.clone(),
        Toml::Array(_) => entries(value).join(","),
        other => other.to_string(),
    }
}

/// Those of a list, or of a text with commas.
fn entries(value: &Toml) -> Vec<String> {
    match value {
        Toml::Array(entries) => entries.iter().map(as_text).collect(),
        one => as_text(one)
            .split([',', ';'])
            .map(|entry| entry.trim().to_owned())
            .filter(|entry| !entry.is_empty())
            .collect(),
    }
}

fn switch(Located { value, place }: Text) -> Result<bool> {
    match &*value.trim().to_lowercase() {
        "true" | "yes" | "1" => Ok(true),
        "false" | "no" | "0" => Ok(false),
        _ => Err(error!("expected-switch", written = value).at(&place)),
    }
}

/// The first and the last row of each part of a list such as `1-9,14,20-`. An open range ends at `count`.
fn ranges(text: &str, count: usize) -> Option<Vec<(usize, usize)>> {
    let range = |part: &str| {
        let (first, last) = part
            .split_once(['-', '–', '—', '−'])
            .unwrap_or((part, part));
        let first: usize = first.trim().parse().ok()?;
        let last = if last.trim().is_empty() {
            count.max(first)
        } else {
            last.trim().parse().ok()?
        };
        (1..=last).contains(&first).then_some((first, last))
    };
    text.split([',', ';'])
        .filter(|part| !part.trim().is_empty())
        .map(range)
        .collect()
}
