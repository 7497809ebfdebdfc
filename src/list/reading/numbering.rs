//! The numbers and the bullets that people put before their rows.

use std::collections::BTreeSet;

use super::{
    grid::{Line, Role, share},
    known_words::spells,
};

/// Word's own bullet is the last.
const BULLETS: &str = "•·・▪◦‣●○■□☐✓✔➢►▸*+–—-\u{F0B7}";

/// What stands before a row.
#[derive(Clone, Copy, PartialEq)]
enum Marker {
    /// `3.`, `3)`, `(3)` or `c)`.
    Count(u32),
    /// `3` and a space.
    Bare(u32),
    Bullet(char),
}

/// Takes the markers off, if most lines have one and each follows from the one before.
/// If the list `may_have_titles`, they are the lines with no marker that lie apart from the others.
pub fn remove(lines: &mut Vec<Line>, may_have_titles: bool) {
    let marker_of = |line: &Line| {
        marker(&line.cells[0].text)
            .filter(|(_, rest)| !rest.is_empty() || line.cells.len() > 1)
            .map(|(marker, rest)| (marker, rest.to_owned()))
    };
    let markers: Vec<Marker> = lines
        .iter()
        .filter_map(|line| Some(marker_of(line)?.0))
        .collect();
    let follows = |pair: &[Marker]| match *pair {
        // A teacher takes a few rows out, and does not count again.
        [Marker::Count(one), Marker::Count(next)] => {
            (one + 1..=one + 3).contains(&next) || next == 1
        }
        [Marker::Bare(one), Marker::Bare(next)] => next == one + 1,
        [one, next] => one == next,
        _ => false,
    };
    if 2 * markers.len() <= lines.len() || share(markers.windows(2), follows) < 0.7 {
        return;
    }
    let marked = lines
        .iter()
        .filter_map(|line| Some((line, marker_of(line)?)));
    if are_content(&Vec::from_iter(marked.take(30))) {
        return;
    }
    let first = lines
        .iter()
        .position(|line| marker_of(line).is_some())
        .unwrap_or(0);
    let has_own_column = marker_of(&lines[first]).is_some_and(|(_, rest)| rest.is_empty());
    let (column, width) = (lines[first].cells[0].column, lines[first].cells.len());
    for (position, line) in lines.iter_mut().enumerate() {
        if let Some((_, rest)) = marker_of(line) {
            line.cells[0].text = rest;
            line.cells.retain(|cell| !cell.text.is_empty());
        } else if may_have_titles && position + 1 == first && line.cells.len() == width && width > 1
        {
            line.role = Role::Heading;
            line.cells
                .retain(|cell| !has_own_column || cell.column != column);
        } else if may_have_titles
            && (position < first || line.follows_gap || line.cells.len() < width)
        {
            line.role = Role::Title;
        }
    }
    lines.retain(|line| !line.cells.is_empty());
}

/// Whether the numbers belong on the cards, given each line with its marker and the rest of its first cell.
fn are_content(marked: &[(&Line, (Marker, String))]) -> bool {
    let is_typed_pair = |rest: &str| {
        [" - ", " – ", "=", ": "]
            .iter()
            .any(|sign| rest.contains(sign))
    };
    let is_so = |(line, (marker, rest)): &&(&Line, (Marker, String))| {
        let is_spelt = |number: u32| {
            let others = line.cells[1..].iter().map(|cell| &*cell.text);
            others
                .chain(rest.split(['-', '–', '=', ':']))
                .any(|text| spells(number as usize, text))
        };
        match *marker {
            // `1.` beside `first`.
            Marker::Count(number) => {
                (rest.is_empty() || line.cells[0].text.contains(". - ")) && is_spelt(number)
            }
            // `2 cats` may be a card, so a short list of single phrases keeps its numbers.
            Marker::Bare(number) => {
                let has_digit = |text: &str| text.contains(|it: char| it.is_ascii_digit());
                has_digit(rest)
                    || line.cells[1..].iter().any(|cell| has_digit(&cell.text))
                    || is_spelt(number)
                    || marked.len() < 13 && line.cells.len() == 1 && !is_typed_pair(rest)
            }
            Marker::Bullet(_) => false,
        }
    };
    // `1. Fall` and `2. Fall` differ only in their numbers.
    let starts = marked
        .iter()
        .filter_map(|(_, (_, rest))| rest.split(" - ").next());
    let starts = Vec::from_iter(starts.filter(|start| start.contains(char::is_alphabetic)));
    let are_alike = starts.len() > 2 && 2 * BTreeSet::from_iter(&starts).len() <= starts.len();
    are_alike || share(marked.iter().take(3), |it| is_so(&it)) > 0.5
}

/// The marker that `text` begins with, and the rest.
fn marker(text: &str) -> Option<(Marker, &str)> {
    // Word's bullets of the second and third level.
    if let "o" | "§" = text {
        return Some((Marker::Bullet('o'), ""));
    }
    if let Some((number, rest)) = text.split_once(' ')
        && let Ok(number @ 1..1000) = number.parse()
        && rest.trim_start().starts_with(char::is_alphabetic)
    {
        return Some((Marker::Bare(number), rest.trim_start()));
    }
    if let Some(rest) = ["- [ ]", "- [x]", "[ ]"]
        .iter()
        .find_map(|start| text.strip_prefix(start))
    {
        return Some((Marker::Bullet('☐'), rest.trim_start()));
    }
    let first = text.chars().next()?;
    if BULLETS.contains(first) {
        let after = &text[first.len_utf8()..];
        let is_a_sign = "*+–—-".contains(first);
        // `-ing` is an ending, and `- 5` a number.
        let is_content = is_a_sign
            && !after.is_empty()
            && (!after.starts_with(' ') || after.trim().parse::<f64>().is_ok());
        return (!is_content).then(|| (Marker::Bullet(first), after.trim_start()));
    }
    let inner = text.strip_prefix('(').unwrap_or(text);
    let end = inner.find(['.', ')', '、', '．'])?;
    let (label, mut after) = (&inner[..end], inner[end..].chars());
    let is_bracketed = after.next() == Some(')');
    let after = after.as_str().trim_start_matches(')');
    let count = match label.as_bytes() {
        [letter @ b'a'..=b'z'] if is_bracketed || after.starts_with(' ') => {
            u32::from(letter - b'a') + 1
        }
        [letter @ b'A'..=b'Z'] if is_bracketed => u32::from(letter - b'A') + 1,
        _ if label.starts_with(|it: char| it.is_ascii_digit()) => {
            label.parse().ok().filter(|count| *count < 100_000)?
        }
        _ => return None,
    };
    // `1.5` is a number.
    (!after.starts_with(|it: char| it.is_ascii_digit() || it == '.')).then(|| {
        (
            Marker::Count(count),
            after
                .strip_prefix(" - ")
                .filter(|rest| rest.starts_with(char::is_alphabetic))
                .unwrap_or(after)
                .trim_start(),
        )
    })
}
