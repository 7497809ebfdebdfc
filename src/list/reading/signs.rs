//! The signs that people type between two words, as in `dog - Hund`, and between the words of one line.

use std::{cmp::Reverse, ops::Range};

use super::{
    grid::{Cell, Grid, Line, Role, commonest, share},
    known_words::{is_an_exclamation, names_a_part},
    separator,
    sign_places::{DASHES, found},
};
use crate::pictures::picture;

/// Each sign in all its spellings. See [`likeliest`] for their order.
const SIGNS: [&[&str]; 8] = [
    &["|"],
    &["-->", "<->", "->", "=>", "→", "↔", "⇒"],
    &["=", "＝"],
    DASHES,
    &[":", "："],
    &[";", "；"],
    &[",", "，", "،"],
    &["  ", "\u{3000}"],
];
/// The words that `separator` takes in place of a sign.
pub const NAMES: [&str; 5] = ["none", "tab", "space", "comma", "semicolon"];
/// These are as often a phrase's own, so only the user can say.
const DOUBTFUL: [&str; 4] = ["/", ">", "...", "…"];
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
        "" if given.is_empty() => return,
        "" if given != " " => ("  ", usize::MAX),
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
    let unquoted = sample.iter().filter(|(line, _)| !line.is_quoted);
    let best = likeliest(&Vec::from_iter(unquoted.map(|(_, text)| *text)));
    let signs: Vec<&[&str]> = [SIGNS[best]]
        .into_iter()
        .chain(SIGNS[..STRONG].iter().copied().filter(|_| best < STRONG))
        .collect();
    let parted = share(&sample, |line| signs.iter().any(|sign| has(line, sign)));
    let texts = || sample.iter().map(|(_, text)| *text);
    let Some((line, text)) = sample
        .iter()
        .find(|line| has(line, SIGNS[best]))
        .filter(|_| parted >= MANY && sample.len() > 1)
    else {
        if let Some(sign) = doubtful(&Vec::from_iter(texts())) {
            let (text, place) = (sample[0].1.to_owned(), sample[0].0.place.clone());
            separator::ask(grid, sign, &text, &place);
        }
        return;
    };
    let sign = text[found(text, SIGNS[best])[0].clone()].to_owned();
    // `Hund, der` and `alto, a` are how a dictionary has one word.
    let are_endings = share(texts(), |text| {
        let (word, ending) = text.split_once(", ").unwrap_or_default();
        word.contains(char::is_alphabetic)
            && (1..=3).contains(&ending.len())
            && ending.chars().all(char::is_lowercase)
    }) >= 0.9;
    let are_phrases = best >= STRONG
        && (share(texts(), |text| text.ends_with(['.', '!', '?'])) >= 0.3
            || texts()
                .filter(|text| is_an_exclamation(text.split(&sign).next().unwrap_or(text)))
                .count()
                > 1
                && sign == ",");
    if parted < MOST || are_phrases || are_endings && sign == "," {
        let (text, place) = (text.to_string(), line.place.clone());
        return separator::ask(grid, &sign, &text, &place);
    }
    let counts = texts().map(|text| found(text, SIGNS[best]).len());
    let most = commonest(counts.filter(|&count| count > 0)).unwrap_or(1);
    let has_ruled_edges = sign == "|";
    grid.separator = Some(sign);
    for (position, line) in (grid.lines.iter_mut().enumerate())
        .filter(|(_, line)| line.cells.len() == 1 && !line.is_quoted && line.role == Role::Row)
    {
        // Above or below lines such as `dog - Hund`, `Topic: Pets` is a title.
        let is_apart = position == 0 || line.follows_gap;
        let cell = &mut line.cells[0];
        if has_ruled_edges {
            cell.text = cell.text.trim_matches('|').into();
        }
        let mut places = signs
            .iter()
            .filter(|sign| !is_apart || **sign == SIGNS[best] || sign[0] != ":")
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

/// The position in [`SIGNS`] of the one that most of these lines have.
///
/// Of those that tie, it is the earliest. But between `=`, a dash and a colon it is the one that a
/// line has least often, and then first: `go - went = gehen` has `=`, and `speed: v = s/t` a colon.
fn likeliest(lines: &[&str]) -> usize {
    let rank = |&index: &usize| {
        let all = lines.iter().map(|text| found(text, SIGNS[index]));
        let places = Vec::from_iter(all.filter(|places| !places.is_empty()));
        let count = commonest(places.iter().map(Vec::len));
        let start: usize = places.iter().map(|places| places[0].start).sum();
        let order = if (2..STRONG).contains(&index) {
            2
        } else {
            index
        };
        (Reverse(places.len()), order, count, start)
    };
    (0..SIGNS.len()).min_by_key(rank).unwrap_or(0)
}

/// The sign that may part these lines, if they have none of [`SIGNS`].
fn doubtful(lines: &[&str]) -> Option<&'static str> {
    // The name of a picture's file may hold any sign.
    let all_have = |has: &dyn Fn(&str) -> bool| {
        lines.len() > 2 && share(lines, |text| has(text) && !picture::is_picture(text)) >= 0.9
    };
    // `dog-Hund`, but not `T-shirt`.
    let has_hyphen = |text: &str| {
        let is_word = |part: &str| part.chars().filter(|it| it.is_alphabetic()).count() > 1;
        text.split_once('-')
            .is_some_and(|(one, other)| is_word(one) && is_word(other) && !one.ends_with(' '))
    };
    let spaced = DOUBTFUL
        .into_iter()
        .find(|sign| all_have(&|text| !found(text, &[sign]).is_empty()));
    spaced.or(all_have(&has_hyphen).then_some("-"))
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
