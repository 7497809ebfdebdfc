//! One thing of a list, in each of its forms. Users know it as a symbol.

use super::form::Form;
use crate::{
    diagnostic::{Place, Result, error},
    spec::Text,
};

/// The most forms in a row.
const MOST_FORMS: usize = 20;

/// Forms that mean the same, such as a word and its picture.
#[derive(Debug, Clone)]
pub struct Row {
    /// Its place among the rows of its list, from 1.
    pub number: usize,
    /// What codes call it: its first form as written; for a file, without its folder and its extension.
    pub name: String,
    /// What its pictures with no name are called: its first word, or else its first picture's name.
    pub spoken: Text,
    /// At least one, and no two alike.
    pub forms: Vec<Form>,
}

impl Row {
    /// The row of these forms, which are written at `place`.
    pub fn new(number: usize, written: Vec<Form>, place: &Place) -> Result<Self> {
        let count = written.len();
        if !(1..=MOST_FORMS).contains(&count) {
            return Err(
                error!("wrong-number-of-forms", count = count, most = MOST_FORMS).at(place),
            );
        }
        let mut forms: Vec<Form> = Vec::new();
        for form in written {
            // A word may be the same in two languages.
            if forms.iter().all(|it| it.identity() != form.identity()) {
                forms.push(form);
            }
        }
        let first = &forms[0];
        let spoken = forms.iter().find(|form| !form.is_picture).unwrap_or(first);
        let plain = || place.clone().holding(spoken.plain_name());
        Ok(Self {
            number,
            name: match first.file() {
                Some(_) => first.plain_name(),
                None => first.text.value.replace('\n', " "),
            },
            spoken: spoken.name.clone().unwrap_or_else(plain),
            forms,
        })
    }

    /// What a player calls this one of its forms.
    pub fn label(&self, form: usize) -> &Text {
        let form = &self.forms[form];
        if !form.is_picture {
            return &form.text;
        }
        form.name.as_ref().unwrap_or(&self.spoken)
    }

    /// What a player calls each of its forms.
    pub fn labels(&self) -> impl Iterator<Item = &Text> {
        (0..self.forms.len()).map(|form| self.label(form))
    }

    /// What messages call it: the name that the spec gives its first form, or else that in codes.
    pub fn title(&self) -> &str {
        let given = self.forms[0].name.as_ref();
        given.map_or(&self.name, |name| &name.value)
    }

    /// Its forms as text.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.forms.iter().map(Form::as_text)
    }
}
