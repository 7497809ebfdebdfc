//! Where in a line a sign stands between two things, and is not part of one.

use std::ops::Range;

use crate::{
    list::sums,
    text::math::{self, dollars},
};

/// A dash as people type it.
pub const DASHES: &[&str] = &["--", "-", "–", "—", "−"];

/// Where `text` has one of these spellings of a sign: not in a formula, a sum, a word or brackets.
pub fn found(text: &str, spellings: &[&str]) -> Vec<Range<usize>> {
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
        let start = places.last().map_or(0, |last| last.end);
        let Some(sign) = spellings
            .iter()
            .find(|sign| depth == 0 && start <= at && masked[at..].starts_with(**sign))
        else {
            continue;
        };
        // A run of spaces or dots is one sign.
        let end = match *sign {
            "  " | "..." | "…" => text.len() - text[at..].trim_start_matches(character).len(),
            _ => at + sign.len(),
        };
        let (before, after) = (&text[start..at], &text[end..]);
        if !before.trim().is_empty()
            && !after.trim().is_empty()
            && is_meant(sign, before, after, text, is_sum)
        {
            places.push(at..end);
        }
    }
    places
}

/// Whether `sign` parts `before` from `after` in the line `text`.
fn is_meant(sign: &str, before: &str, after: &str, text: &str, is_sum: bool) -> bool {
    let is_spaced = before.ends_with(' ') || after.starts_with(' ');
    let is_free = || !is_sum && !is_between_numbers(before, after) || is_answered(before, after);
    match sign {
        // `3×4 = 12` is a question and its answer, and `2x = 6` is one question.
        "=" if is_sum => !sums::is_to_be_solved(text),
        // `2x = 6; x = 3` is two equations.
        "=" => {
            let clauses = text.split(';').flat_map(|part| part.split(", "));
            !before.ends_with(['<', '>', '!']) && clauses.filter(|it| it.contains('=')).count() < 2
        }
        // In `der Lehrer, - - teacher` the first is the ending of the plural.
        "-" | "−" if before.ends_with(' ') && after.starts_with(' ') => {
            is_free() && !after.starts_with(" - ")
        }
        "-" | "−" => {
            is_spaced && is_free() && text.starts_with(before) && is_a_slip(before, after)
        }
        // `a–e` is a sound.
        "–" | "—" | "--" => is_free() && (is_spaced || before.len() > 1 || after.len() > 1),
        ":" => {
            is_free()
                && !text.starts_with(':')
                && !after.starts_with(['/', '\\'])
                && !before.trim_end().ends_with(" :")
        }
        // In `der Hund, -e` the ending belongs to its word.
        "," => {
            !is_between_digits(before, after)
                && !after.trim_start().starts_with(['-', '–', '¨', '"'])
        }
        // `|x|` is a size.
        "|" => {
            is_spaced && !text.starts_with("|-") && before.ends_with(' ') == after.starts_with(' ')
        }
        "/" | ">" => before.ends_with(' ') && after.starts_with(' ') && is_free(),
        _ => true,
    }
}

/// Whether a sign has a digit on either side.
pub fn is_between_digits(before: &str, after: &str) -> bool {
    let is_digit = |it: char| it.is_ascii_digit();
    before.ends_with(is_digit) && after.starts_with(is_digit)
}

/// The same, or a number, as in `What is 9 - 4?` but not in `CO2 - 44`.
fn is_between_numbers(before: &str, after: &str) -> bool {
    let is_number = |word: Option<&str>| {
        word.is_some_and(|word| math::is_arithmetic(word.trim_matches(['?', '.', ',', '(', ')'])))
    };
    is_between_digits(before, after)
        || is_number(before.split_whitespace().last()) && is_number(after.split_whitespace().next())
}

/// Whether `after` is what the sum `before` comes to, as in `3 × 4 - 12`.
fn is_answered(before: &str, after: &str) -> bool {
    after.starts_with(' ')
        && before.trim() != after.trim()
        && (sums::is_true(before, after) == Some(true) || sums::is_converted(before, after))
}

/// Whether a hyphen with a space on one side is a dash, as in `dog- Hund`. In `Hund, -e` it begins an ending.
fn is_a_slip(before: &str, after: &str) -> bool {
    let ending = after.split([' ', ',', ')']).next().unwrap_or_default();
    let is_ending = !after.starts_with(' ')
        && (before.trim_end().ends_with(',') || ending.chars().count() <= 3);
    !is_ending && !after.contains(" - ") && after.trim_start().starts_with(char::is_alphabetic)
}
