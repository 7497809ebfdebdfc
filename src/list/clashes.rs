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

/// The rows that must go, by their numbers, so that no question among `rows` has a further answer among
/// them. Each of the `links` is the number of a row that is left out, and what its sides mean.
pub fn crossed<'a>(
    rows: &[Row],
    links: impl Iterator<Item = (usize, &'a [String; 2])>,
) -> BTreeMap<usize, Message> {
    let meanings = Vec::from_iter(rows.iter().map(Row::meanings));
    let kept = BTreeSet::from_iter(&meanings);
    // For questions and for answers: the numbers of the rows that have each meaning.
    let mut having = [BTreeMap::new(), BTreeMap::new()];
    for (row, meanings) in rows.iter().zip(&meanings) {
        for (having, meaning) in having.iter_mut().zip(meanings) {
            having
                .entry(meaning)
                .or_insert_with(Vec::new)
                .push(row.number);
        }
    }
    let mut reasons = BTreeMap::new();
    for (link, meanings) in links.filter(|(_, meanings)| !kept.contains(meanings)) {
        let mut ends = [0, 1].map(|side| {
            let numbers = having[side].get(&meanings[side]).into_iter().flatten();
            Vec::from_iter(
                numbers
                    .copied()
                    .filter(|number| !reasons.contains_key(number)),
            )
        });
        ends.sort();
        if let [Some(earlier), Some(_)] = [ends[0].first(), ends[1].first()] {
            let why = message!(
                "row-is-crossed",
                row = earlier.to_string(),
                link = link.to_string()
            );
            reasons.extend(ends[1].iter().map(|&number| (number, why.clone())));
        }
    }
    reasons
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
