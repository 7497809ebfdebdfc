//! Asking a deck for puzzles, and getting them as data or on paper.

use std::fmt;

use super::{Chosen, Deck, Document, documents::small_text_warning};
use crate::{
    diagnostic::{Error, Place, Warning, error},
    game::{Level, Order, Ranges},
    games,
    handouts::worksheet::{self, Series},
    report::Record,
    scene::Page,
    select::Selection,
    spec::{Choice, whole_number},
};

/// The most puzzles on one worksheet.
const MOST_PUZZLES: u32 = 1000;
/// The most versions of a worksheet.
const MOST_VERSIONS: u32 = 500;
/// The most puzzles in all its versions.
const MOST_IN_ALL: u128 = 10_000;

/// Which puzzles to make. [`Chosen::puzzles`] makes them.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Worksheet {
    kind: String,
    count: Option<String>,
    level: Option<String>,
    versions: Option<String>,
    seed: Option<u64>,
}

impl Worksheet {
    /// A page or two of this kind of puzzle, such as `find` or `grab`. An empty one is the game's first.
    pub fn new(kind: impl Into<String>) -> Self {
        Self {
            kind: kind.into(),
            count: None,
            level: None,
            versions: None,
            seed: None,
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

    /// Chooses other puzzles. A seed gives the same ones on every machine.
    /// By default it is [the spec's](Deck::seed).
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }
}

/// The puzzles of a worksheet in all its versions, with their answers.
#[derive(Debug)]
pub struct Puzzles<'a> {
    deck: &'a Deck,
    /// The cards that they are made from.
    cards: Ranges,
    /// What is printed.
    pub(super) series: Series,
}

impl Deck {
    /// Makes the puzzles of a worksheet from the whole deck, or from the cards that its spec chooses.
    pub fn puzzles(&self, worksheet: &Worksheet) -> Result<Puzzles<'_>, Error> {
        self.choose(&Selection::default())?.puzzles(worksheet)
    }

    /// The kind of worksheet that a game makes unless another is asked for.
    fn usual_kind(&self) -> Result<&'static str, Error> {
        if let Some(game) = &self.side_game {
            return Ok(game.word());
        }
        let kind = self.family.puzzle_kinds.first();
        Ok(kind.ok_or_else(|| self.lacks("worksheets"))?.word)
    }
}

impl<'a> Chosen<'a> {
    /// Makes the puzzles of a worksheet from these cards alone.
    pub fn puzzles(&self, worksheet: &Worksheet) -> Result<Puzzles<'a>, Error> {
        let has_letters = worksheet.versions.is_some();
        let mut order = self.order(worksheet)?;
        let puzzles = self.fill(order, has_letters)?;
        let different = puzzles.series.different_puzzles();
        if worksheet.count.is_some() || different >= order.count {
            return Ok(puzzles);
        }
        // The worksheet is shorter than usual, so that it has no puzzle twice.
        order.count = different;
        self.fill(order, has_letters)
    }

    /// What `worksheet` asks for, if it is within the limits.
    pub(super) fn order(&self, worksheet: &Worksheet) -> Result<Order, Error> {
        let at = |key| move |error: Error| error.at(&Place::setting(key));
        let word = match worksheet.kind.as_str() {
            "" => self.deck.usual_kind()?,
            word => word,
        };
        let kind = games::puzzle_kind(word).map_err(at("kind"))?;
        let level = worksheet.level.as_deref().map(Level::parse).transpose();
        let level = level.map_err(at("level"))?;
        let usual = self.deck.require_puzzles()?.usual_count(kind, level);
        let by_cards = || (kind.usual_count)(self.selected.cards.len()).max(1) as usize;
        let count = match &worksheet.count {
            Some(count) => whole_number(count, 1, MOST_PUZZLES).map_err(at("count"))?,
            None => usual.unwrap_or_else(by_cards) as u32,
        };
        let versions = worksheet.versions.as_deref().unwrap_or("1");
        let versions = whole_number(versions, 1, MOST_VERSIONS).map_err(at("versions"))?;
        let total = u128::from(count * versions);
        if total > MOST_IN_ALL {
            let error = error!(
                "too-many-puzzles-in-all",
                puzzles = total,
                most = MOST_IN_ALL
            );
            return Err(at("versions")(error));
        }
        Ok(Order {
            kind,
            level,
            count: count as usize,
            versions: versions as usize,
            seed: worksheet.seed.unwrap_or(self.deck.seed()),
        })
    }

    /// The puzzles of an order. `has_letters` marks each version with its letter.
    pub(super) fn fill(&self, order: Order, has_letters: bool) -> Result<Puzzles<'a>, Error> {
        let deck = self.deck;
        let Some(set) = deck.require_puzzles()?.make(self.edition(), &order)? else {
            return Err(error!(
                "deck-lacks-kind",
                game = deck.spec.game,
                kind = order.kind.word,
                other_deck = games::deck_with(order.kind),
                other_kind = deck.usual_kind()?
            ));
        };
        Ok(Puzzles {
            deck,
            cards: self.selected.cards.clone(),
            series: Series {
                order,
                task: set.task,
                named_pictures: set.named_pictures,
                versions: order.share_out(&set.puzzles),
                has_letters,
            },
        })
    }
}

impl Puzzles<'_> {
    /// Each puzzle's `cards` and `answers`, any `choices`, and its `version` if versions were asked for.
    pub fn records(&self) -> Vec<Record> {
        let mut records = Vec::new();
        for (version, puzzles) in (1_usize..).zip(&self.series.versions) {
            for puzzle in puzzles {
                let mut record = puzzle.record();
                if self.series.has_letters {
                    record = record.with("version", version);
                }
                records.push(record);
            }
        }
        records
    }

    /// The worksheet as a PDF, with its answer key on pages of its own.
    pub fn worksheet(&self) -> Result<Document, Error> {
        Ok(self.handout(&self.pages()?))
    }

    /// The worksheet as a PDF, with no answers.
    pub fn questions(&self) -> Result<Document, Error> {
        Ok(self.handout(&self.question_pages()?))
    }

    /// The answer key as a PDF.
    pub fn key(&self) -> Result<Document, Error> {
        let name = format!("{}-key", self.series.order.kind.word);
        Ok(self.deck.handout(&name, "answer-key", &self.key_pages()?))
    }

    fn handout(&self, pages: &[Page]) -> Document {
        let kind = self.series.order.kind;
        let mut document = self.deck.handout(kind.word, "worksheet", pages);
        document.warnings = self.warnings(pages);
        document
    }

    /// What the user should hear about a worksheet of these pages.
    pub(super) fn warnings<'p>(&self, pages: impl IntoIterator<Item = &'p Page>) -> Vec<Warning> {
        let small_text = small_text_warning("worksheet", pages);
        small_text
            .into_iter()
            .chain(self.series.warning())
            .collect()
    }

    /// The pages of the questions, and then those of the key.
    pub(super) fn pages(&self) -> Result<Vec<Page>, Error> {
        let mut pages = self.question_pages()?;
        pages.extend(self.key_pages()?);
        Ok(pages)
    }

    /// The pages of the questions, one version after the other.
    pub(super) fn question_pages(&self) -> Result<Vec<Page>, Error> {
        let versions = worksheet::questions(&self.deck.art()?, &*self.deck.game, &self.series)?;
        Ok(versions.into_iter().flatten().collect())
    }

    /// The pages of the key.
    pub(super) fn key_pages(&self) -> Result<Vec<Page>, Error> {
        let deck = self.deck;
        worksheet::key(
            &deck.art()?,
            &*deck.game,
            deck.require_referee()?,
            deck.edition(&self.cards),
            &self.series,
        )
    }
}
