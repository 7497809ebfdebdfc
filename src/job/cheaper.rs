//! Changes of one print option that would save paper or ink.

use super::Plan;
use crate::{
    diagnostic::{Message, Place, message},
    sheet::Layout,
    spec::{BackStyle, Backs, Palette, Print, Side},
};

/// A build of more sheets than this hears of a cheaper choice.
const MANY_SHEETS: u128 = 20;
/// The changes to try, with those that alter the cards least first.
const CHANGES: [(&str, &str); 6] = [
    ("gap", "0mm"),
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
    /// Whether it takes so many sheets that saving paper or ink is worth a word.
    pub fn is_long(&self) -> bool {
        self.layout.is_some() && self.sheets() > MANY_SHEETS
    }

    /// For a long build: how it could take less paper, and less ink.
    pub(super) fn saving_hint(&self) -> Option<Message> {
        if !self.is_long() {
            return None;
        }
        let change = |key, value| message!("print-option-set-to", key = key, value = value);
        let paper = self.saving().map(|Saving { key, value, sheets }| {
            message!(
                "saves-sheets",
                change = change(key, value),
                fewer = sheets,
                sheets = self.sheets()
            )
        });
        let ink = message!("saves-ink", change = change("back_style", "light"));
        match (paper, self.has_solid_backs().then_some(ink)) {
            (Some(paper), Some(ink)) => Some(message!("two-savings", paper = paper, ink = ink)),
            (paper, ink) => Some(message!("one-saving", saving = paper.or(ink)?)),
        }
    }

    /// Whether the job prints backs that the light style would save ink on.
    pub fn has_solid_backs(&self) -> bool {
        let print = &self.spec.print;
        print.backs != Backs::None
            && !self.has_own_backs
            && print.side != Side::Front
            && print.back_style == BackStyle::Solid
            && print.palette != Palette::Mono
            && self.spec.look.back_art.is_none()
    }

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

/// `print` with one option changed, if that is worth offering.
fn changed(print: &Print, key: &str, value: &str) -> Option<Print> {
    let is_worth_offering = match key {
        "backs" => print.backs == Backs::Fold,
        // Whoever gives a size has a reason, and so has a game with a size of its own.
        "card_size" => !print.is_set(key) && print.usual.options.is_empty(),
        _ => true,
    };
    if !is_worth_offering {
        return None;
    }
    let mut changed = print.clone();
    changed.set(key, value, Place::Nowhere).ok()?;
    Some(changed)
}
