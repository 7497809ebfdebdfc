//! The game's mathematics, for a teacher.

use super::Dobble;
use crate::{
    error::Result,
    game::{
        Cards, Edition, Note,
        teacher::{Mathematics, Teaching},
    },
    language::say,
};

impl Teaching for Dobble {
    fn mathematics(&self, edition: Edition) -> Result<Mathematics> {
        let heading = say!(edition.words, "teacher-deck");
        let text = say!(edition.words, "teacher-deck.size", count = self.count());
        let notes = vec![Note::new(heading, text)];
        Ok(Mathematics { notes })
    }
}
