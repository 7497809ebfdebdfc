//! Which columns are on the cards.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::{
    choices::Choices,
    grid::{Grid, MOST_COLUMNS, quoted, require_columns, share},
    known_words::{Kind, as_heading, spells},
};
use crate::{
    diagnostic::{Located, Part, Result, error, message},
    phrase::{joined, letters},
    pictures::picture,
    text::math,
};

/// The most that a message names.
const MOST_NAMED: usize = 8;

/// The texts of each column, by its number.
type Columns<'a> = BTreeMap<usize, Vec<&'a str>>;

/// Sets the grid's columns: those that the user names, or else all that are plainly content.
pub fn choose(grid: &mut Grid, choices: &Choices) -> Result<()> {
    let mut columns = grid.by_column();
    require_columns(columns.len(), &grid.place)?;
    if let Some(names) = &choices.columns {
        grid.columns = named(grid, &columns, names)?;
        return Ok(());
    }
    let counter = if grid.is_from_file {
        counter(grid, &columns)
    } else {
        None
    };
    if let Some((column, true)) = counter {
        columns.remove(&column);
    }
    let found = described(grid, &columns);
    let mut chosen: Vec<usize> = columns.keys().copied().collect();
    let place = grid
        .rows()
        .next()
        .map(|line| line.place.clone())
        .unwrap_or_default();
    if let Some((column, false)) = counter {
        let (others, all) = (joined(&chosen[1..], ","), joined(&chosen, ","));
        let error = error!(
            "counter-in-doubt",
            column = column.to_string(),
            found = found,
            others = others,
            all = all
        );
        grid.ask("columns", error.at(&place));
    } else if grid.is_from_file && !are_all_content(grid, &columns) {
        // The fullest are the likeliest.
        let kept = if chosen.len() > 2 { 2 } else { 1 };
        chosen.sort_by_key(|column| Reverse(2 * columns[column].len() > grid.rows().count()));
        chosen.truncate(kept);
        chosen.sort_unstable();
        let error = error!(
            "columns-in-doubt",
            found = found,
            example = joined(&chosen, ",")
        );
        grid.ask("columns", error.at(&place));
    }
    grid.columns = chosen;
    Ok(())
}

/// The numbers of the columns that have these numbers, headings or letters.
fn named(grid: &Grid, columns: &Columns, names: &Located<Vec<String>>) -> Result<Vec<usize>> {
    let heading = grid.heading().map_or(&[][..], |line| &line.cells);
    let find = |name: &String| {
        let name = name.trim();
        let headed = || {
            Some(
                heading
                    .iter()
                    .find(|cell| cell.text.to_lowercase() == name.to_lowercase())?
                    .column,
            )
        };
        let lettered = || {
            columns
                .keys()
                .copied()
                .find(|column| letters(column - 1).eq_ignore_ascii_case(name))
        };
        let column = name.parse().ok().or_else(headed).or_else(lettered);
        // The page's table may have a column that is still empty.
        let is_there = |column: &usize| {
            columns.contains_key(column)
                || grid.name.is_none() && (1..=MOST_COLUMNS).contains(column)
        };
        column.filter(is_there).ok_or_else(|| {
            error!(
                "no-such-column",
                name = name,
                found = described(grid, columns)
            )
            .at(&names.place)
        })
    };
    let mut chosen = Vec::new();
    for name in names.value.iter().flat_map(|name| spelt_out(name)) {
        let column = find(&name)?;
        chosen.extend((!chosen.contains(&column)).then_some(column));
    }
    Ok(chosen)
}

/// The numbers of a range such as `1-3`, or else just `name`.
fn spelt_out(name: &str) -> Vec<String> {
    let number = |text: &str| text.trim().parse::<u8>().ok();
    let range = name.split_once(['-', '–']);
    match range.and_then(|(first, last)| number(first).zip(number(last))) {
        Some((first, last)) if first < last => (first..=last).map(|it| it.to_string()).collect(),
        _ => vec![name.into()],
    }
}

/// The columns for a message, each with its heading or its first cell.
fn described(grid: &Grid, columns: &Columns) -> Part {
    let describe = |(&column, texts): (&usize, &Vec<&str>)| {
        let heading = grid.heading().and_then(|line| line.cell(column));
        let text = heading.map_or(texts[0], |cell| &cell.text);
        message!(
            "column-with-text",
            column = column.to_string(),
            text = quoted([text].into_iter())
        )
    };
    Part::all(columns.iter().take(MOST_NAMED).map(describe))
}

fn kind_of_heading(grid: &Grid, column: usize) -> Option<Kind> {
    Some(as_heading(&grid.heading()?.cell(column)?.text)?.0)
}

/// The first column, if it may only number the rows, and whether it surely does.
fn counter(grid: &Grid, columns: &Columns) -> Option<(usize, bool)> {
    let (&column, texts) = columns.first_key_value().filter(|_| columns.len() > 1)?;
    let numbers: Vec<u32> = texts.iter().filter_map(|text| text.parse().ok()).collect();
    if kind_of_heading(grid, column) == Some(Kind::Counter) {
        return Some((column, true));
    }
    let counts_up = share(numbers.windows(2), |pair| {
        pair[1].checked_sub(pair[0]) == Some(1) || pair[1] == 1
    }) >= 0.7;
    // Years are content.
    if numbers.len() < 3 || numbers.len() < texts.len() * 9 / 10 || !counts_up || numbers[0] > 1000
    {
        return None;
    }
    let spelt = grid.rows().take(4).filter(|line| {
        let number = line
            .cell(column)
            .and_then(|cell| cell.text.parse().ok())
            .unwrap_or(0);
        line.cells.iter().any(|cell| spells(number, &cell.text))
    });
    let others = || columns.values().skip(1);
    let are_others_numbers =
        others().all(|texts| share(texts, |text| math::value(text).is_some()) > 0.8);
    let is_named = grid
        .heading()
        .and_then(|line| line.cell(column))
        .is_some_and(|cell| {
            !matches!(&*cell.text.to_lowercase(), "no" | "n" | "number" | "nummer")
        });
    match columns.len() {
        _ if spelt.count() > 1 => None,
        2 if is_named || are_others_numbers => None,
        2 => Some((column, false)),
        _ => Some((
            column,
            !is_named
                && !others().all(|texts| texts.iter().all(|text| text.parse::<f64>().is_ok())),
        )),
    }
}

/// Whether nothing hints that some column is notes, kinds of word, or a second list beside the first.
fn are_all_content(grid: &Grid, columns: &Columns) -> bool {
    let is_pictures = |texts: &[&str]| share(texts, |text| picture::is_picture(text)) > 0.8;
    let worded: Vec<(&usize, &Vec<&str>)> = columns
        .iter()
        .filter(|(_, texts)| !is_pictures(texts))
        .collect();
    if columns.len() < 2 {
        return true;
    }
    let rows = grid.rows().count();
    let is_numbers = |texts: &[&str]| share(texts, math_or_formula) > 0.8;
    let repeats = |texts: &[&str]| texts.len() - BTreeSet::from_iter(texts).len();
    let length = |texts: &[&str]| {
        texts
            .iter()
            .map(|text| text.split_whitespace().count())
            .sum::<usize>() as f64
            / texts.len() as f64
    };
    let shortest = worded
        .iter()
        .map(|(_, texts)| length(texts))
        .fold(f64::INFINITY, f64::min);
    let is_long = |texts: &[&str]| length(texts) > 2.0 * shortest;
    if worded
        .iter()
        .any(|(column, _)| kind_of_heading(grid, **column) == Some(Kind::Notes))
    {
        return false;
    }
    if worded.len() <= 2 {
        // The answers to sums repeat, and a definition is long.
        let is_kinds = |texts: &[&str]| {
            texts.len() >= 6 && 2 * repeats(texts) >= texts.len() && !is_numbers(texts)
        };
        let is_notes = |texts: &[&str]| 2 * texts.len() <= rows && is_long(texts);
        return !worded
            .iter()
            .any(|(_, texts)| is_kinds(texts) || is_notes(texts));
    }
    let are_adjacent = columns
        .keys()
        .zip(columns.keys().skip(1))
        .all(|(left, right)| left + 1 == *right);
    let are_of_one_kind = worded
        .iter()
        .all(|(_, texts)| is_numbers(texts) == is_numbers(worded[0].1));
    let is_like_the_others = |texts: &[&str]| {
        5 * texts.len() >= 4 * rows && 5 * repeats(texts) <= texts.len() && !is_long(texts)
    };
    let is_counted = |texts: &[&str]| {
        texts
            .iter()
            .take(2)
            .enumerate()
            .all(|(index, text)| spells(index + 1, text))
    };
    let are_alike = are_of_one_kind || worded.iter().any(|(_, texts)| is_counted(texts));
    worded.len() == 3
        && are_adjacent
        && are_alike
        && worded.iter().all(|(_, texts)| is_like_the_others(texts))
}

fn math_or_formula(text: &&str) -> bool {
    math::is_arithmetic(text) || math::has_formula(text)
}
