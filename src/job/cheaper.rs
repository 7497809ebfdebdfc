//! Changes of one print option that would save paper.

use super::Plan;
use crate::{
    error::Place,
    sheet::Layout,
    spec::{Backs, Print},
};

/// The changes to try, with those that alter the cards least first.
const CHANGES: [(&str, &str); 5] = [
    ("margin", "5mm"),
    ("bleed", "0mm"),
    ("backs", "long-edge"),
    ("card_size", "bridge"),
    ("card_size", "mini"),
];

/// A print option and the value that saves paper.
pub struct Saving {
    /// The option.
    pub key: &'static str,
    /// Its new value.
    pub value: &'static str,
    /// How many sheets the job would then take.
    pub sheets: u128,
}

impl Plan<'_> {
    /// The mildest change that takes fewer sheets, if there is one.
    pub fn saving(&self) -> Option<Saving> {
        // With one card to a page, no change saves a page.
        self.layout.as_ref()?;
        let mut savings = CHANGES.into_iter().filter_map(|(key, value)| {
            let print = changed(&self.spec.print, key, value)?;
            let per_sheet = Layout::new(&print).ok()?.slots() as u128;
            let sheets = self.pieces.div_ceil(per_sheet);
            Some(Saving { key, value, sheets })
        });
        savings.find(|saving| saving.sheets < self.sheets())
    }
}

/// `print` with one option changed. Two-sided backs are offered only in place of folded ones.
fn changed(print: &Print, key: &str, value: &str) -> Option<Print> {
    if key == "backs" && print.backs != Backs::Fold {
        return None;
    }
    let mut changed = print.clone();
    changed.set(key, value, Place::Nowhere).ok()?;
    Some(changed)
}
