//! Asking a deck for puzzles, and getting them as data or on paper.

use std::fmt;

use super::{Chosen, Deck, Document};
use crate::{
    error::{Error, Message, Place},
    game::{Puzzle, PuzzleKind, PuzzleSet},
    games,
    handouts::worksheet,
    report::{Record, record},
    scene::Page,
    spec::whole_number,
};

/// The most puzzles on one worksheet.
const MOST_PUZZLES: u32 = 1000;

/// Which puzzles to make. [`Deck::puzzles`] makes them.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Worksheet {
    kind: String,
    count: Option<String>,
    level: Option<String>,
    versions: Option<String>,
    seed: u64,
}

impl Worksheet {
    /// A page or two of this kind of puzzle, such as `find` or `grab`.
    pub fn new(kind: impl Into<String>) -> Self {
        Self {
            kind: kind.into(),
            count: None,
            level: None,
            versions: None,
            seed: 0,
        }
    }

    /// Asks for this many puzzles, up to 1,000: a number, or the text that a user typed for one.
    pub fn count(mut self, count: impl fmt::Display) -> Self {
        self.count = Some(count.to_string());
        self
    }

    /// Asks for `easy`, `medium` or `hard` puzzles, relative to what the chosen cards allow.
    pub fn level(mut self, level: impl Into<String>) -> Self {
        self.level = Some(level.into());
        self
    }

    /// Asks for this many different worksheets, up to 500. Each has as many puzzles as one would.
    pub fn versions(mut self, versions: impl fmt::Display) -> Self {
        self.versions = Some(versions.to_string());
        self
    }

    /// Chooses other puzzles. A seed always gives the same ones, and is 0 by default.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }
}

/// The puzzles of one worksheet, with their answers.
#[derive(Debug)]
pub struct Puzzles<'a> {
    deck: &'a Deck,
    kind: &'static PuzzleKind,
    set: PuzzleSet,
    seed: u64,
}

impl Deck {
    /// Makes the puzzles of a worksheet.
    pub fn puzzles(&self, worksheet: &Worksheet) -> Result<Puzzles<'_>, Error> {
        let kind = games::puzzle_kind(&worksheet.kind);
        let kind = kind.map_err(|error| error.at(&Place::setting("kind")))?;
        let count = match &worksheet.count {
            Some(count) => whole_number(count, 1, MOST_PUZZLES)
                .map_err(|error| error.at(&Place::setting("count")))?,
            None => self.game.count().min(kind.usual_count.into()) as u32,
        };
        let all = self.all_cards();
        let set = self
            .game
            .puzzles(self.edition(&all), kind, count as usize, worksheet.seed)?;
        Ok(Puzzles {
            deck: self,
            kind,
            set: set.ok_or_else(|| self.has_no_puzzles(kind))?,
            seed: worksheet.seed,
        })
    }

    fn has_no_puzzles(&self, kind: &PuzzleKind) -> Error {
        let other = self.family.puzzle_kinds[0].word;
        let other = Message::with_flags(format!("the kind `{other}`"), format!("--kind {other}"));
        let task = format!("a `{}` worksheet", kind.word);
        self.spec.unsuited(task, other.map(kind.instead))
    }
}

impl<'a> Chosen<'a> {
    /// Makes the puzzles of a worksheet from these cards alone.
    pub fn puzzles(&self, worksheet: &Worksheet) -> Result<Puzzles<'a>, Error> {
        self.deck.puzzles(worksheet)
    }

    /// The kinds of worksheet that these cards have, each as its `word` and its `topic`.
    pub(super) fn puzzle_kinds(&self) -> Result<Vec<Record>, Error> {
        let mut kinds = Vec::new();
        for kind in self.deck.family.puzzle_kinds {
            if self
                .deck
                .game
                .puzzles(self.edition(), kind, 1, 0)?
                .is_some()
            {
                kinds.push(record! { "word" => kind.word, "topic" => kind.topic });
            }
        }
        Ok(kinds)
    }
}

impl Puzzles<'_> {
    /// Each puzzle's `cards` and `answers`.
    pub fn records(&self) -> Vec<Record> {
        self.set.puzzles.iter().map(Puzzle::record).collect()
    }

    /// The worksheet as a PDF, with its answer key on pages of its own.
    pub fn worksheet(&self) -> Result<Document, Error> {
        Ok(self
            .deck
            .handout(self.kind.word, "worksheet", &self.pages()?))
    }

    /// The worksheet as a PDF, with no answers.
    pub fn questions(&self) -> Result<Document, Error> {
        Ok(self
            .deck
            .handout(self.kind.word, "worksheet", &self.question_pages()?))
    }

    /// The answer key as a PDF.
    pub fn key(&self) -> Result<Document, Error> {
        let name = format!("{}-key", self.kind.word);
        Ok(self.deck.handout(&name, "answer key", &self.key_pages()?))
    }

    /// The pages of the questions.
    pub(super) fn question_pages(&self) -> Result<Vec<Page>, Error> {
        let mut pages = self.pages()?;
        pages.pop();
        Ok(pages)
    }

    /// The pages of the key.
    pub(super) fn key_pages(&self) -> Result<Vec<Page>, Error> {
        Ok(self.pages()?.pop().into_iter().collect())
    }

    /// The pages of the worksheet.
    pub(super) fn pages(&self) -> Result<Vec<Page>, Error> {
        let deck = self.deck;
        worksheet::pages(&deck.art()?, &*deck.game, self.kind, &self.set, self.seed)
    }
}
