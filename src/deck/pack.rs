//! A whole lesson in one PDF.

use std::fmt;

use super::{Chosen, Document, Worksheet};
use crate::error::Error;

/// A class, and what it is to get. [`Chosen::pack`] makes its lesson.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Pack {
    pupils: Option<String>,
    kind: Option<String>,
    level: Option<String>,
    seed: u64,
}

impl Pack {
    /// How many pupils there are until [`Self::pupils`] says otherwise.
    pub(crate) const USUAL_PUPILS: u32 = 24;

    /// How many pupils there are, up to 200: a number, or the text that a user typed for one.
    /// There are 24 by default.
    pub fn pupils(mut self, pupils: impl fmt::Display) -> Self {
        self.pupils = Some(pupils.to_string());
        self
    }

    /// The kind of worksheet. By default it is the game's first: `find`, `grab` or `match`.
    pub fn kind(mut self, kind: impl Into<String>) -> Self {
        self.kind = Some(kind.into());
        self
    }

    /// The worksheets' level: `easy`, which is the default, `medium` or `hard`.
    pub fn level(mut self, level: impl Into<String>) -> Self {
        self.level = Some(level.into());
        self
    }

    /// Chooses other puzzles. A seed always gives the same ones, and is 0 by default.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }
}

impl Chosen<'_> {
    /// One PDF for a lesson with these cards.
    pub fn pack(&self, pack: &Pack) -> Result<Document, Error> {
        let kind = pack
            .kind
            .as_deref()
            .unwrap_or(self.deck.family.puzzle_kinds[0].word);
        let worksheet = Worksheet::new(kind)
            .level(pack.level.as_deref().unwrap_or("easy"))
            .versions(pack.pupils.as_deref().unwrap_or("24"))
            .seed(pack.seed);
        let mut pages = self.rules_pages()?;
        pages.extend(self.teacher_pages()?);
        pages.extend(self.puzzles(&worksheet)?.pages()?);
        Ok(self.deck.handout("pack", "lesson", &pages))
    }
}
