//! The title of a list, and those of its parts.

use super::{
    grid::{Cell, Grid, Line, Role, commonest, share},
    known_words::{names_a_list, names_a_part, names_a_total},
};
use crate::{diagnostic::error, pictures::picture, text::math};

/// What most lines of a list are like.
pub struct Usual<'a> {
    lines: &'a [Line],
    /// How many cells they have.
    pub width: usize,
}

impl<'a> Usual<'a> {
    /// The first so many lines decide.
    const MOST_LINES: usize = 300;

    /// Of these lines.
    pub fn of(lines: &'a [Line]) -> Self {
        let lines = &lines[..lines.len().min(Self::MOST_LINES)];
        let width = commonest(lines.iter().map(|line| line.cells.len())).unwrap_or(1);
        Self { lines, width }
    }

    /// The cells of the other full rows in the column of `cell`.
    pub fn others(&self, cell: &'a Cell) -> impl Iterator<Item = &'a Cell> {
        let full = self
            .lines
            .iter()
            .filter(|line| line.role == Role::Row && line.cells.len() >= self.width);
        full.filter_map(|line| line.cell(cell.column))
            .filter(move |other| !std::ptr::eq(*other, cell))
    }

    /// Whether `cell` begins with a capital, where this share of the others have a small letter.
    pub fn has_odd_capital(&self, cell: &'a Cell, least: f64) -> bool {
        cell.text.starts_with(char::is_uppercase)
            && cell.text.chars().nth(1).is_some_and(char::is_alphabetic)
            && share(self.others(cell), |other| {
                other.text.starts_with(char::is_lowercase)
            }) >= least
    }

    /// Whether all of `line` is bold, coloured or in capitals, and few others are.
    pub fn stands_out(&self, line: &'a Line) -> bool {
        let is_shouted = |cell: &Cell| {
            cell.text.chars().filter(|it| it.is_uppercase()).count() > 3
                && !cell.text.contains(char::is_lowercase)
        };
        let is_odd = |cell: &'a Cell, is_so: &dyn Fn(&Cell) -> bool| {
            is_so(cell) && share(self.others(cell), is_so) < 0.2
        };
        let is_bold = |cell: &Cell| cell.look.is_bold;
        let styled = line.cells.iter().all(|cell| is_odd(cell, &is_shouted))
            && line.cells.len() >= self.width.min(2)
            || line.cells.iter().all(|cell| {
                cell.look.ground.is_some()
                    && is_odd(cell, &|other| other.look.ground == cell.look.ground)
            });
        styled
            || line.cells.iter().all(is_bold)
                && line.cells.iter().any(|cell| is_odd(cell, &is_bold))
    }
}

/// Marks the lines that are titles. If the list is said to have no heading, only those that must be.
pub fn mark(grid: &mut Grid, has_heading: Option<bool>) {
    let usual = Usual::of(&grid.lines);
    let (titles, doubt) = match (usual.width, has_heading) {
        (1, Some(false)) => (Vec::new(), None),
        (1, _) => in_one_column(&grid.lines, &usual),
        _ => (in_several_columns(&grid.lines, &usual, has_heading), None),
    };
    if let Some(line) = doubt.filter(|_| has_heading.is_none()) {
        let error = error!("heading-in-doubt", line = line.quoted()).at(&line.place);
        grid.ask("heading", error);
    }
    for position in titles {
        grid.lines[position].role = Role::Title;
    }
    if let Some(last) = grid.lines.last_mut().filter(|_| has_heading != Some(false))
        && let [name, .., sum] = &last.cells[..]
        && names_a_total(&name.text)
        && sum.text.starts_with(|it: char| it.is_ascii_digit())
    {
        last.role = Role::Title;
    }
}

/// Whether `text` is written as only a title is.
fn reads_as_title(text: &str) -> bool {
    let is_framed = |mark: &str| text.len() > 4 && text.starts_with(mark) && text.ends_with(mark);
    let is_date = |word: &str| {
        let lengths = Vec::from_iter(
            word.split(['.', '/', '-'])
                .map(|part| part.parse::<u16>().map(|_| part.len())),
        );
        matches!(
            lengths[..],
            [Ok(1 | 2), Ok(1 | 2), Ok(4)] | [Ok(4), Ok(2), Ok(2)]
        )
    };
    names_a_part(text)
        || text.starts_with('©') && text.contains(' ')
        || text.split(' ').any(is_date)
        || text.ends_with([':', '：']) && text.len() > 2
        || ["==", "--", "~~"].into_iter().any(is_framed)
}

fn is_words(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && !math::is_arithmetic(text)
        && !math::has_formula(text)
        && !picture::is_picture(text)
}

/// The positions of the titles among single words, and a first line that may be one.
fn in_one_column<'a>(lines: &'a [Line], usual: &Usual<'a>) -> (Vec<usize>, Option<&'a Line>) {
    let text = |line: &'a Line| line.lone_text().unwrap_or_default();
    // `Week 1` to `Week 9` are a list's words.
    let are_titles_rare = share(lines, |line| reads_as_title(text(line))) <= 0.34;
    let are_gaps_rare = share(lines, |line| line.follows_gap) <= 0.34;
    let starts_a_group = |position: usize| position == 0 || lines[position].follows_gap;
    let is_named_group = |position: usize| usual.has_odd_capital(&lines[position].cells[0], 0.7);
    let groups: Vec<usize> = (0..lines.len())
        .filter(|&position| starts_a_group(position))
        .collect();
    let are_groups_named = are_gaps_rare
        && groups.len() > 1
        && groups.iter().all(|&position| is_named_group(position));
    let is_title = |&position: &usize| {
        let line = &lines[position];
        let is_marked = || {
            line.is_underlined
                || starts_a_group(position) && is_words(text(line)) && usual.stands_out(line)
        };
        position + 1 < lines.len()
            && line.role == Role::Row
            && (are_titles_rare && reads_as_title(text(line))
                || (are_gaps_rare || position == 0) && is_marked()
                || are_groups_named && starts_a_group(position))
    };
    let mut titles: Vec<usize> = (0..lines.len()).filter(is_title).collect();
    // Lines at the top may be set apart by a blank line.
    let above_gap = (1..lines.len().min(4))
        .find(|&position| lines[position].follows_gap)
        .filter(|_| are_gaps_rare);
    let Some(first) = lines.first().filter(|first| {
        first.role == Role::Row && titles.first() != Some(&0) && is_words(text(first))
    }) else {
        return (titles, None);
    };
    let word_count = |text: &str| text.split_whitespace().count();
    let is_longest = lines[1..]
        .iter()
        .all(|line| word_count(text(line)) + 1 < word_count(text(first)));
    let are_others_no_words = share(&lines[1..], |line| is_words(text(line))) == 0.0;
    let is_above_title = above_gap.is_some_and(|gap| titles.contains(&(gap - 1)));
    let is_alone = above_gap == Some(1);
    if is_above_title
        || is_alone
            && (is_named_group(0) || is_longest || are_others_no_words || names_a_list(text(first)))
    {
        titles.push(0);
        return (titles, None);
    }
    let is_like_the_others = text(first).starts_with(char::is_lowercase);
    (
        titles,
        Some(first).filter(|_| is_alone && !is_like_the_others),
    )
}

/// The positions of the titles among rows of several cells.
fn in_several_columns<'a>(
    lines: &'a [Line],
    usual: &Usual<'a>,
    has_heading: Option<bool>,
) -> Vec<usize> {
    let first_full = lines
        .iter()
        .position(|line| line.cells.len() > 1)
        .unwrap_or(0);
    let is_sure = |line: &'a Line| {
        line.lone_text().is_some_and(|text| {
            line.is_underlined || reads_as_title(text) || is_words(text) && usual.stands_out(line)
        })
    };
    // A word that is the same in both languages may stand alone.
    let is_plain_word = |line: &'a Line| {
        !is_sure(line)
            && line.lone_text().is_some_and(|text| {
                !is_words(text) || text.starts_with(char::is_lowercase) && !text.contains(' ')
            })
    };
    let has_lone_words = lines[first_full..].iter().any(is_plain_word);
    let are_gaps_rare = share(lines, |line| line.follows_gap) <= 0.34;
    // `Animals - Unit 3` is parted like the rows under it. `page 10 - Seite 10` is a row.
    let names_a_part_once = |line: &'a Line| {
        let is_odd = |cell: &'a Cell| {
            names_a_part(&cell.text)
                && share(usual.others(cell), |other| names_a_part(&other.text)) < 0.3
        };
        let numbers = |cell: &Cell| cell.text.replace(|it: char| !it.is_ascii_digit(), "");
        let is_translated =
            (line.cells.iter()).all(|cell| numbers(cell) == numbers(&line.cells[0]));
        line.cells.iter().any(is_odd) && !is_translated
    };
    let has_parts = lines.iter().take(first_full + 2).any(names_a_part_once);
    let lone_lines = lines.iter().filter(|line| line.cells.len() == 1).count();
    let is_title = |&position: &usize| {
        let (line, next) = (&lines[position], lines.get(position + 1));
        let is_set_apart = next.is_some_and(|next| next.follows_gap) && are_gaps_rare;
        if line.cells.len() > 1 {
            return (has_parts || line.follows_gap)
                && has_heading != Some(false)
                && names_a_part_once(line)
                || position == first_full
                    && is_set_apart
                    && line
                        .cells
                        .iter()
                        .any(|cell| cell.text.contains(": ") || cell.text.ends_with(':'));
        }
        let is_likely = || {
            position < first_full
                && (!has_lone_words
                    || is_set_apart
                    || position + 1 < first_full
                    || line.cells[0].text.contains(' '))
                || line.follows_gap && are_gaps_rare
                // A single one is a name, such as `Paris`.
                || !has_lone_words && lone_lines > 1 && usual.has_odd_capital(&line.cells[0], 0.7)
        };
        let is_footer =
            next.is_none() && line.follows_gap && are_gaps_rare && line.cells[0].text.contains(' ');
        is_sure(line)
            || has_heading != Some(false)
                && (position < first_full && is_set_apart
                    || is_footer
                    || !is_plain_word(line) && next.is_some() && is_likely())
    };
    (0..lines.len())
        .filter(|&position| lines[position].role == Role::Row)
        .filter(is_title)
        .collect()
}
