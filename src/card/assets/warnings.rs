//! What the user should hear about the pictures, names and colours that a painter took.

use super::Assets;
use crate::{
    diagnostic::{Warning, message, suggest, warning},
    phrase::joined,
    spec::Text,
};

/// A shape or a symbol with fewer dots to the inch, at its largest, gets a warning.
const COARSE_DPI: f64 = 100.0;

impl Assets<'_> {
    /// What the user should hear about their pictures and colours.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::from_iter(self.coarse_pictures());
        warnings.extend(self.found.iter().cloned());
        warnings.extend(self.unused_key_color());
        let look = &self.spec.look;
        for (name, color) in &look.colors {
            warnings.extend(self.unused_entry("colors", name, color));
        }
        for (name, shape) in &look.shapes {
            warnings.extend(self.unused_entry("shapes", name, &shape.picture));
        }
        for (name, pattern) in &look.patterns {
            warnings.extend(self.unused_entry("patterns", name, pattern));
        }
        for name in &self.cut_names {
            warnings.push(warning!("shape-name-cut", name = &name.value).at(&name.place));
        }
        warnings
    }

    /// Notes what a painter found for itself.
    pub fn warn(&mut self, warning: Warning) {
        self.found.push(warning);
    }

    /// Notes a shape or a symbol that has too few pixels.
    pub fn note_resolution(&mut self, source: &Text, dpi: Option<f64>) {
        if dpi.is_some_and(|dpi| dpi < COARSE_DPI) {
            self.coarse.push(source.clone());
        }
    }

    /// The warning for shapes and symbols that have too few pixels.
    fn coarse_pictures(&self) -> Option<Warning> {
        const MOST_NAMED: usize = 5;
        let first = self.coarse.first()?;
        let count = self.coarse.len();
        let named = self.coarse.iter().take(MOST_NAMED).map(|file| &file.value);
        let files = joined(named, ", ") + if count > MOST_NAMED { ", …" } else { "" };
        let warning = warning!(
            "pictures-coarse",
            count = count,
            dpi = COARSE_DPI,
            files = files
        );
        Some(warning.at(&first.place))
    }

    /// The warning for a deck's `key_color` that none of its pictures has.
    fn unused_key_color(&self) -> Option<Warning> {
        let key = self.spec.look.key_color.as_ref()?;
        let is_unused = !self.has_deck_key.is_empty() && !self.has_deck_key.contains(&true);
        is_unused.then(|| warning!("key-color-unused", color = &key.value).at(&key.place))
    }

    /// The warning for an entry of a table such as `[colors]`, if the game has no use for it.
    /// It is a slip that would otherwise show only on paper.
    fn unused_entry(&self, table: &'static str, name: &str, value: &Text) -> Option<Warning> {
        let entry = (table, name.to_owned());
        if self.asked.contains(&entry) || self.undrawn.contains(&entry) {
            return None;
        }
        let remedy = match self.names_used(table).next() {
            Some(_) => suggest(name, self.names_used(table)),
            None => message!("remove-unused-entry"),
        };
        let table = format!("[{table}]");
        let warning = warning!(
            "entry-on-no-card",
            name = name,
            table = table,
            remedy = remedy
        );
        Some(warning.at(&value.place))
    }
}
