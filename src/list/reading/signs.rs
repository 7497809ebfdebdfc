//! The signs that people type between two words, as in `dog - Hund`, and between the words of one line.

use std::ops::Range;

use super::{
    grid::{Cell, Grid, Line, Role, commonest, share},
    known_words::{is_an_exclamation, names_a_part},
    separator::{self, is_between_digits},
};
use crate::text::math::{self, dollars};

/// Each sign in all its spellings. Of two that as many lines have, the earlier parts them.
const SIGNS: [&[&str]; 8] = [
    &["|"],
    &["-->", "<->", "->", "=>", "→", "↔", "⇒"],
    &["=", "＝"],
    &["--", "-", "–", "—", "−"],
    &[":", "："],
    &[";", "；"],
    &[",", "，", "،"],
    &["   ", "\u{3000}"],
];
/// The first so many are rare in a phrase, so one list may mix them.
const STRONG: usize = 5;
/// A sign parts a list if this share of its lines have it.
const MOST: f64 = 0.75;
/// With this share it may.
const MANY: f64 = 0.5;

/// Makes a row of each word, if a list is one line that may have a title above it.
pub fn spread_one_line(lines: &mut Vec<Line>) {
    let words = |line: &Line| match &line.cells[..] {
        [cell] => {
            let by =
                |sign| Some(parts(cell, &found(&cell.text, sign))).filter(|parts| parts.len() > 2);
            [SIGNS[5], SIGNS[6], &["、"]].into_iter().find_map(by)
        }
        cells => (cells.len() > 2).then(|| cells.to_vec()),
    };
    let is_one_line = lines.len() == 1
        || lines.len() == 2 && lines[0].cells.len() == 1 && words(&lines[0]).is_none();
    let Some(words) = lines.last().filter(|_| is_one_line).and_then(words) else {
        return;
    };
    lines.pop();
    lines
        .iter_mut()
        .for_each(|title| title.is_underlined = true);
    lines.extend(words.into_iter().map(|word| {
        let place = word.place.clone();
        Line::new([Cell { column: 1, ..word }], &place)
    }));
    lines.retain(|line| !line.cells.is_empty());
}

/// Parts the lines of a list of one column, at the sign that is `given` or that most of them have.
pub fn part(grid: &mut Grid, given: Option<&str>) {
    if commonest(grid.lines.iter().map(|line| line.cells.len())) != Some(1) {
        return;
    }
    let Some(given) = given else {
        return part_at_their_sign(grid);
    };
    let (sign, most) = match &*given.trim().to_lowercase() {
        "none" | "tab" => return,
        "" if given != " " => return,
        "" | "space" => (" ", 1),
        "comma" => (",", usize::MAX),
        "semicolon" => (";", usize::MAX),
        _ => (given.trim(), usize::MAX),
    };
    grid.separator = Some(sign.into());
    for line in grid
        .lines
        .iter_mut()
        .filter(|line| line.cells.len() == 1 && !line.is_quoted && line.role == Role::Row)
    {
        let text = &line.cells[0].text;
        let mut places = found(text, &[sign]);
        if places.is_empty() || sign == " " {
            places = text
                .match_indices(sign)
                .map(|(at, _)| at..at + sign.len())
                .take(most)
                .collect();
        }
        line.cells = Line::new(parts(&line.cells[0], &places), &line.place).cells;
    }
    grid.lines.retain(|line| !line.cells.is_empty());
}

fn part_at_their_sign(grid: &mut Grid) {
    let all: Vec<(&Line, &str)> = grid
        .lines
        .iter()
        .filter_map(|line| Some((line, line.lone_text()?)))
        .collect();
    let is_title = |(line, text): &(&Line, &str)| {
        line.role != Role::Row || line.is_underlined || text.ends_with(':') || names_a_part(text)
    };
    let sample: Vec<_> = all.iter().filter(|it| !is_title(it)).take(300).collect();
    let has = |(line, text): &(&Line, &str), sign| !line.is_quoted && !found(text, sign).is_empty();
    let shares = SIGNS.map(|sign| share(&sample, |line| has(line, sign)));
    let best = (0..SIGNS.len())
        .rev()
        .max_by(|&a, &b| shares[a].total_cmp(&shares[b]))
        .unwrap_or(0);
    let signs: Vec<&[&str]> = [SIGNS[best]]
        .into_iter()
        .chain(SIGNS[..STRONG].iter().copied().filter(|_| best < STRONG))
        .collect();
    let parted = share(&sample, |line| signs.iter().any(|sign| has(line, sign)));
    let Some((line, text)) = sample
        .iter()
        .find(|line| has(line, SIGNS[best]))
        .filter(|_| parted >= MANY && sample.len() > 1)
    else {
        return;
    };
    let sign = text[found(text, SIGNS[best])[0].clone()].to_owned();
    let texts = || sample.iter().map(|(_, text)| *text);
    let are_phrases = best >= STRONG
        && (share(texts(), |text| text.ends_with(['.', '!', '?'])) >= 0.3
            || texts()
                .filter(|text| is_an_exclamation(text.split(&sign).next().unwrap_or(text)))
                .count()
                > 1
                && sign == ",");
    if parted < MOST || are_phrases {
        let (text, place) = (text.to_string(), line.place.clone());
        return separator::ask(grid, &sign, &text, &place);
    }
    let counts = texts().map(|text| found(text, SIGNS[best]).len());
    let most = commonest(counts.filter(|&count| count > 0)).unwrap_or(1);
    let has_ruled_edges = sign == "|";
    grid.separator = Some(sign);
    for line in grid
        .lines
        .iter_mut()
        .filter(|line| line.cells.len() == 1 && !line.is_quoted && line.role == Role::Row)
    {
        let cell = &mut line.cells[0];
        if has_ruled_edges {
            cell.text = cell.text.trim_matches('|').into();
        }
        let mut places = signs
            .iter()
            .map(|sign| found(&cell.text, sign))
            .find(|places| !places.is_empty());
        // Among lines such as `dog - Hund`, `cat-Katze` is a slip.
        if let (None, [(at, _)]) = (&places, &Vec::from_iter(cell.text.match_indices('-'))[..])
            && SIGNS[best].contains(&"-")
            && cell.text[..*at].ends_with(char::is_alphabetic)
        {
            places = Some(Vec::from_iter(Some(*at..at + 1)));
        }
        let places = places.unwrap_or_default();
        line.cells = Line::new(parts(cell, &places[..most.min(places.len())]), &line.place).cells;
    }
    grid.lines.retain(|line| !line.cells.is_empty());
}

/// The cells that `cell` has between these places.
fn parts(cell: &Cell, places: &[Range<usize>]) -> Vec<Cell> {
    let starts = [0].into_iter().chain(places.iter().map(|place| place.end));
    let ends = places
        .iter()
        .map(|place| place.start)
        .chain([cell.text.len()]);
    let part = |((start, end), column)| Cell {
        look: cell.look,
        fault: cell.fault.clone(),
        ..Cell::new(column, &cell.text[start..end], &cell.place)
    };
    starts.zip(ends).zip(cell.column..).map(part).collect()
}

/// Where a sign stands between two things in `text`: not in a formula, a sum, a word or brackets.
fn found(text: &str, spellings: &[&str]) -> Vec<Range<usize>> {
    if !spellings.iter().any(|spelling| text.contains(spelling)) {
        return Vec::new();
    }
    let masked = dollars::masked(text, &dollars::formulas(text));
    let is_sum = math::is_arithmetic(text);
    let mut places: Vec<Range<usize>> = Vec::new();
    let mut depth = 0_usize;
    for (at, character) in masked.char_indices() {
        depth = (depth + usize::from("([".contains(character)))
            .saturating_sub(usize::from(")]".contains(character)));
        let is_free = depth == 0 && places.last().is_none_or(|last| last.end <= at);
        let Some(sign) = spellings
            .iter()
            .find(|sign| is_free && masked[at..].starts_with(**sign))
        else {
            continue;
        };
        let end = if sign.trim().is_empty() {
            text.len() - text[at..].trim_start().len()
        } else {
            at + sign.len()
        };
        let (before, after) = (&text[..at], &text[end..]);
        let is_spaced = before.ends_with(' ') || after.starts_with(' ');
        let is_number = |it: char| it.is_ascii_digit() || "()".contains(it);
        let is_in_a_sum = is_sum
            || before.trim_end().ends_with(is_number) && after.trim_start().starts_with(is_number);
        let is_meant = match *sign {
            // `3×4 = 12` is a question and its answer, and `2x = 6` is one question.
            "=" if is_sum => {
                math::value(before.trim()).is_some()
                    && after.contains(|it: char| it.is_ascii_digit())
            }
            "=" => !before.ends_with(['<', '>', '!']),
            "-" | "−" => {
                before.ends_with(' ') && after.starts_with(' ') && !is_in_a_sum
                    || is_spaced && !is_in_a_sum && places.is_empty() && is_a_slip(before, after)
            }
            "–" | "—" | "--" => !is_in_a_sum,
            ":" => {
                !is_in_a_sum
                    && !text.starts_with(':')
                    && !after.starts_with(['/', '\\'])
                    && !before.trim_end().ends_with(" :")
            }
            // In `der Hund, -e` the ending belongs to its word.
            "," => {
                !is_between_digits(text, at)
                    && !after.trim_start().starts_with(['-', '–', '¨', '"'])
            }
            // `|x|` is a size.
            "|" => {
                is_spaced
                    && !text.starts_with("|-")
                    && (before.ends_with(' ') == after.starts_with(' '))
            }
            _ => true,
        };
        if is_meant && !before.trim().is_empty() && !after.trim().is_empty() {
            places.push(at..end);
        }
    }
    places
}

/// Whether a hyphen with a space on one side is a dash, as in `dog- Hund`. In `Hund, -e` it begins an ending.
fn is_a_slip(before: &str, after: &str) -> bool {
    let ending = after.split([' ', ',', ')']).next().unwrap_or_default();
    let is_ending = !after.starts_with(' ')
        && (before.trim_end().ends_with(',') || ending.chars().count() <= 3);
    !is_ending && !after.contains(" - ") && after.trim_start().starts_with(char::is_alphabetic)
}
