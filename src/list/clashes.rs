//! Rows that players could not tell apart.

use std::collections::{BTreeMap, BTreeSet};

use super::{row::Row, sums};
use crate::diagnostic::{Message, Warning, message, warning};

/// What two rows must not share.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    /// A word, or a picture.
    Form(bool, String),
    /// What a sum comes to.
    Value(String),
    /// What messages and codes call the row, or players its picture.
    Name(String),
}

/// What the rows so far have.
#[derive(Default)]
pub struct Taken(BTreeMap<Mark, (usize, String)>);

impl Taken {
    /// Adds a row; or says why it clashes with an earlier one.
    pub fn add(&mut self, row: &Row) -> Result<(), Message> {
        let mut marks = Vec::new();
        for form in &row.forms {
            let ((is_picture, identity), text) = (form.identity(), &*form.text.value);
            marks.push((Mark::Form(is_picture, identity), text));
        }
        marks.extend(
            row.texts()
                .filter_map(|text| Some((Mark::Value(sums::value(text)?), text))),
        );
        let given = row
            .forms
            .iter()
            .filter_map(|form| Some(&*form.name.as_ref()?.value));
        let names = BTreeSet::from_iter(given.chain([row.title(), &row.name]));
        marks.extend(
            names
                .into_iter()
                .map(|name| (Mark::Name(name.into()), name)),
        );
        for (mark, text) in &marks {
            if let Some((number, theirs)) = self.0.get(mark) {
                let (row, text) = (number.to_string(), text.replace('\n', " "));
                return Err(match mark {
                    Mark::Form(..) => message!("row-repeats-form", text = text, row = row),
                    Mark::Value(_) => {
                        message!("row-repeats-value", text = text, theirs = theirs, row = row)
                    }
                    Mark::Name(_) => message!("row-repeats-name", text = text, row = row),
                });
            }
        }
        self.0.extend(
            marks
                .into_iter()
                .map(|(mark, text)| (mark, (row.number, text.into()))),
        );
        Ok(())
    }
}

/// A warning for each row that a player would call the same as an earlier one, such as `Cat` and 🐱.
pub fn sound_alike(rows: &[Row]) -> Vec<Warning> {
    let mut owners = BTreeMap::new();
    let mut warnings = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        for label in row.labels() {
            let owner = *owners.entry(label.value.to_lowercase()).or_insert(index);
            if owner != index {
                let (first, second) = (rows[owner].title(), row.title());
                let warning = warning!(
                    "symbols-sound-alike",
                    first = first,
                    second = second,
                    name = &label.value
                );
                warnings.push(warning.at(&label.place));
                break;
            }
        }
    }
    warnings
}
