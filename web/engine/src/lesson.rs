//! What the lesson tab asks for. Its texts are as they were typed, and empty for what is usual.

use deckpress::{Chosen, Document, Error, Pack, Puzzles, Worksheet};
use serde::Deserialize;

use crate::work::Work;

/// The fields of the worksheet's form.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct WorksheetForm {
    kind: String,
    count: String,
    level: String,
    versions: String,
    /// How often other puzzles were asked for.
    seed: u64,
    /// Whether the key goes in a file of its own.
    is_key_apart: bool,
}

impl WorksheetForm {
    /// The puzzles that the form asks for.
    pub fn puzzles<'a>(&self, chosen: &Chosen<'a>, work: &Work) -> Result<Puzzles<'a>, Error> {
        let mut worksheet = Worksheet::new(&self.kind).seed(work.seed().wrapping_add(self.seed));
        if !self.count.is_empty() {
            worksheet = worksheet.count(&self.count);
        }
        if !self.level.is_empty() {
            worksheet = worksheet.level(&self.level);
        }
        if !self.versions.is_empty() {
            worksheet = worksheet.versions(&self.versions);
        }
        chosen.puzzles(&worksheet)
    }

    /// The worksheet, with its key unless that is apart.
    pub fn file(&self, chosen: &Chosen, work: &Work) -> Result<Document, Error> {
        let puzzles = self.puzzles(chosen, work)?;
        if self.is_key_apart {
            puzzles.questions()
        } else {
            puzzles.worksheet()
        }
    }
}

/// The whole lesson for this many pupils.
pub fn pack(chosen: &Chosen, work: &Work, pupils: &str) -> Result<Document, Error> {
    let mut pack = Pack::default().seed(work.seed());
    if !pupils.is_empty() {
        pack = pack.pupils(pupils);
    }
    chosen.pack(&pack)
}
