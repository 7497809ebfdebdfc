//! The question or the answer of a row.

use super::{Form, Row, sums};
use crate::phrase::joined;

/// A row's first form is its question, and the others are its answer. A row of one form is its own answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Side {
    /// The position of the row among those in the game.
    pub row: usize,
    /// Which of the two it is.
    pub is_answer: bool,
}

impl Row {
    /// The [meanings](Side::meaning) of its question and its answer.
    pub fn meanings(&self) -> [String; 2] {
        [Side::question(0), Side::answer(0)].map(|side| side.meaning(std::slice::from_ref(self)))
    }
}

impl Side {
    /// The question of the row at this position.
    pub fn question(row: usize) -> Self {
        Self {
            row,
            is_answer: false,
        }
    }

    /// Its answer.
    pub fn answer(row: usize) -> Self {
        Self {
            row,
            is_answer: true,
        }
    }

    /// What a painter calls it among its parts.
    pub fn part(self) -> usize {
        2 * self.row + usize::from(self.is_answer)
    }

    /// The side that a painter calls so.
    pub fn of_part(part: usize) -> Self {
        Self {
            row: part / 2,
            is_answer: part % 2 == 1,
        }
    }

    /// What it shows.
    pub fn forms(self, rows: &[Row]) -> &[Form] {
        match &rows[self.row].forms[..] {
            [_, answer @ ..] if self.is_answer && !answer.is_empty() => answer,
            forms => &forms[..1],
        }
    }

    /// The same as text, for data.
    pub fn text(self, rows: &[Row]) -> String {
        joined(self.forms(rows).iter().map(Form::as_text), " / ")
    }

    /// Text that is the same for two sides if they show the same, or come to the same value.
    pub fn meaning(self, rows: &[Row]) -> String {
        let meaning = |form: &Form| match (sums::value(&form.text.value), form.identity()) {
            (Some(value), _) => format!("value {value}"),
            (None, (true, picture)) => format!("picture {picture}"),
            (None, (false, word)) => format!("word {word}"),
        };
        joined(self.forms(rows).iter().map(meaning), "\t")
    }
}
