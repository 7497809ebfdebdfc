//! Whether the first row names the columns.

use std::collections::BTreeSet;

use super::{
    grid::{Cell, Grid, Line, Role, share},
    known_words::{
        Kind, as_heading, is_a_language_code, is_a_subject, names_a_group, names_a_list,
    },
    titles::Usual,
};
use crate::{diagnostic::error, pictures::picture, text::math};

/// What the first row is.
#[derive(PartialEq)]
enum Verdict {
    Heading,
    Row,
    Unsure,
}

/// Marks the heading, if the list is said to have one or is found to, and each line that repeats it.
pub fn mark(grid: &mut Grid, is_there: Option<bool>) {
    let Some(mut first) = grid.lines.iter().position(|line| line.role != Role::Title) else {
        return;
    };
    if let Some(later) = below_a_preamble(&grid.lines[first..]).filter(|_| is_there != Some(false))
    {
        for line in &mut grid.lines[first..first + later] {
            line.role = Role::Title;
        }
        first += later;
    }
    let (line, usual) = (&grid.lines[first], Usual::of(&grid.lines[first..]));
    let is_typed = !matches!(grid.separator.as_deref(), None | Some("," | ";" | "|"));
    let verdict = match is_there {
        _ if line.role == Role::Heading => Verdict::Heading,
        // Above one column, a title is the heading.
        Some(true) if usual.width > 1 || first == 0 => Verdict::Heading,
        Some(_) => Verdict::Row,
        None if grid.lines.len() < first + 3 => Verdict::Row,
        None if usual.width == 1 => above_one_column(line, &usual),
        None => match above_several(line, &usual) {
            // Typed with a dash, `front - back` may well be two opposites.
            Verdict::Heading if is_typed && is_plain_pair(line) => Verdict::Unsure,
            verdict => verdict,
        },
    };
    if verdict == Verdict::Unsure {
        let error = error!("heading-in-doubt", line = line.quoted()).at(&line.place);
        grid.ask("heading", error);
    } else if verdict == Verdict::Heading {
        let texts =
            |line: &Line| Vec::from_iter(line.cells.iter().map(|cell| cell.text.to_lowercase()));
        let heading = texts(line);
        for later in grid.lines[first + 1..]
            .iter_mut()
            .filter(|later| later.cells.len() == heading.len() && texts(later) == heading)
        {
            later.role = Role::Title;
        }
        grid.lines[first].role = Role::Heading;
    }
}

/// Whether all its cells are everyday words, with no capital.
fn is_plain_pair(line: &Line) -> bool {
    line.cells.iter().all(|cell| {
        cell.text.starts_with(char::is_lowercase)
            && matches!(as_heading(&cell.text), Some((Kind::Topic, _)))
    })
}

/// Whether its cells only count the columns, as `Side 1` and `Side 2` or `A` and `B` do.
fn counts_columns(line: &Line) -> bool {
    ["123456", "ABCDEF"].into_iter().any(|marks| {
        let stems: Option<BTreeSet<&str>> = (line.cells.iter().zip(marks.chars()))
            .map(|(cell, mark)| cell.text.strip_suffix(mark))
            .collect();
        line.cells.len() > 1 && stems.is_some_and(|stems| stems.len() == 1)
    })
}

/// The position of a heading that has a few lines of another shape above it, such as a name and a date.
fn below_a_preamble(lines: &[Line]) -> Option<usize> {
    const MOST_ABOVE: usize = 4;
    (1..=MOST_ABOVE)
        .take_while(|position| position + 3 < lines.len())
        .find(|&position| {
            let (line, usual) = (&lines[position], Usual::of(&lines[position..]));
            let is_apart = line.follows_gap
                || lines[..position]
                    .iter()
                    .all(|above| above.cells.len() < line.cells.len());
            let is_free = lines[..=position]
                .iter()
                .all(|line| line.role != Role::Heading);
            is_free
                && is_apart
                && line.cells.len() >= usual.width.max(2)
                && above_several(line, &usual) == Verdict::Heading
        })
}

/// Whether `cell` is words above numbers and sums, or with `pictures`, above pictures.
fn differs_in_kind<'a>(cell: &'a Cell, usual: &Usual<'a>, pictures: bool) -> bool {
    let is_so = |text: &str| {
        if pictures {
            return picture::is_picture(text);
        }
        math::is_arithmetic(text)
            || math::has_formula(text)
            || !text.contains(char::is_alphabetic) && text.contains(|it: char| it.is_ascii_digit())
    };
    // `55 BC` is like `1066`.
    let is_words = cell.text.contains(char::is_alphabetic)
        && !cell.text.starts_with(|it: char| it.is_ascii_digit())
        && !is_so(&cell.text);
    is_words && share(usual.others(cell), |other| is_so(&other.text)) >= 0.9
}

/// Whether other cells of its column are of this kind too, as in a list of languages.
fn is_common<'a>(kind: Kind, cell: &'a Cell, usual: &Usual<'a>) -> bool {
    let is_same_kind = |other: &&Cell| {
        other.text != cell.text && as_heading(&other.text).is_some_and(|(its, _)| its == kind)
            || kind == Kind::Language && is_a_subject(&other.text)
    };
    kind != Kind::Topic
        && usual
            .others(cell)
            .take(30)
            .any(|other| is_same_kind(&other))
}

fn above_one_column<'a>(line: &'a Line, usual: &Usual<'a>) -> Verdict {
    let cell = &line.cells[0];
    let is_other_kind = differs_in_kind(cell, usual, false) || differs_in_kind(cell, usual, true);
    let stands_out = is_other_kind || usual.has_odd_capital(cell, 0.8);
    match as_heading(&cell.text) {
        _ if names_a_list(&cell.text) => Verdict::Heading,
        Some((kind, _)) if is_common(kind, cell, usual) => Verdict::Row,
        // `French fries` has its capital anyway.
        Some((Kind::Language, _)) if cell.text.contains(' ') => Verdict::Unsure,
        Some(_) if stands_out => Verdict::Heading,
        Some((Kind::Listing | Kind::Language, _)) => Verdict::Unsure,
        _ if cell.text.starts_with(char::is_uppercase) && names_a_group(&cell.text) => {
            Verdict::Unsure
        }
        None if is_other_kind => Verdict::Unsure,
        _ => Verdict::Row,
    }
}

fn above_several<'a>(line: &'a Line, usual: &Usual<'a>) -> Verdict {
    let cells = || line.cells.iter();
    let is_content =
        |cell: &Cell| math::value(&cell.text).is_some() || picture::is_picture(&cell.text);
    // Where other rows are bold too, they are hard words and no headings.
    let is_styled_alone = usual.stands_out(line)
        && usual.others(&line.cells[0]).all(|other| {
            other.look != line.cells[0].look
                || other.text == line.cells[0].text
                || other.look == Default::default()
        });
    if line.is_underlined || is_styled_alone && !cells().all(is_content) {
        return Verdict::Heading;
    }
    if cells().any(is_content) {
        return Verdict::Row;
    }
    let texts = Vec::from_iter(cells().map(|cell| &*cell.text));
    if let ["Q", "A"] | ["Q:", "A:"] = texts[..] {
        return Verdict::Heading;
    }
    let are_codes = cells().all(|cell| is_a_language_code(&cell.text));
    if (are_codes || counts_columns(line)) && line.cells.len() > 1 {
        // `es` and `it` are words too, and `A` and `B` letters.
        let is_a_word = |cell: &Cell| {
            cell.text.len() == 1 || cell.text.chars().all(|it| it.is_ascii_lowercase())
        };
        return if cells().any(is_a_word) {
            Verdict::Unsure
        } else {
            Verdict::Heading
        };
    }
    let known: Vec<(Kind, usize)> = cells()
        .filter_map(|cell| {
            as_heading(&cell.text).filter(|(kind, _)| !is_common(*kind, cell, usual))
        })
        .collect();
    let meanings = BTreeSet::from_iter(known.iter().map(|(_, meaning)| meaning)).len();
    let has = |kinds: &[Kind]| known.iter().any(|(kind, _)| kinds.contains(kind));
    let is_language =
        |cell: &Cell| as_heading(&cell.text).is_some_and(|(kind, _)| kind == Kind::Language);
    // English writes every language with a capital.
    let has_odd_capital =
        cells().any(|cell| usual.has_odd_capital(cell, 0.8) && !is_language(cell));
    let is_translation = known.len() == line.cells.len() && meanings == 1;
    let is_numbered = has(&[Kind::Counter])
        && usual
            .others(&line.cells[0])
            .all(|it| math::value(&it.text).is_some());
    if meanings > 1 || is_numbered || cells().any(|cell| differs_in_kind(cell, usual, false)) {
        return Verdict::Heading;
    }
    let is_above_pictures = cells().any(|cell| differs_in_kind(cell, usual, true));
    // `term` beside its definition is a row.
    let has_phrase = cells().any(|cell| cell.text.split_whitespace().count() > 3);
    let is_strong = has(&[Kind::Listing, Kind::Language]) && !has_phrase;
    // Above names, as `Capital` is above `Austin`, a capital letter shows nothing.
    let is_like_names = cells().all(|cell| cell.text.starts_with(char::is_uppercase));
    let is_one_heading_twice = is_translation && cells().any(|cell| cell.text.contains(' '));
    match (known.is_empty(), has_odd_capital || is_above_pictures) {
        (false, true) if is_strong || is_translation || is_above_pictures => Verdict::Heading,
        (false, true) => Verdict::Unsure,
        (false, false) if is_strong && !is_translation => Verdict::Unsure,
        (false, false) if is_like_names && (!is_translation || is_one_heading_twice) => {
            Verdict::Unsure
        }
        _ if is_above_pictures || cells().all(|cell| usual.has_odd_capital(cell, 1.0)) => {
            Verdict::Unsure
        }
        _ => Verdict::Row,
    }
}
