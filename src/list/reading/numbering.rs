//! The numbers and the bullets that people put before their rows.

use super::grid::{Line, Role, share};

/// Word's own bullet is the last.
const BULLETS: &str = "•·・▪◦‣●○■□☐✓✔➢►▸*+–—-\u{F0B7}";

/// What stands before a row.
#[derive(Clone, Copy, PartialEq)]
enum Marker {
    /// `3.`, `3)`, `(3)` or `c)`.
    Count(u32),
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
        [Marker::Count(one), Marker::Count(next)] => next == one + 1 || next == 1,
        [one, next] => one == next,
        _ => false,
    };
    if 2 * markers.len() <= lines.len() || share(markers.windows(2), follows) < 0.7 {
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

/// The marker that `text` begins with, and the rest.
fn marker(text: &str) -> Option<(Marker, &str)> {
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
        _ if label.starts_with(|it: char| it.is_ascii_digit()) => {
            label.parse().ok().filter(|count| *count < 100_000)?
        }
        _ => return None,
    };
    // `1.5` is a number.
    (!after.starts_with(|it: char| it.is_ascii_digit() || it == '.'))
        .then(|| (Marker::Count(count), after.trim_start()))
}
