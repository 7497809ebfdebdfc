//! What a game gives the handouts. They lay it out, and never ask which game it is.

use super::{Number, PuzzleKind, PuzzleSet, Ranges};
use crate::{error::Result, spec::Text};

/// A game's material for teaching and playing. A seed's result never changes.
pub trait Lessons {
    /// The page of rules, from the top down.
    fn rules(&self) -> Result<Vec<RulesPart>>;

    /// `count` puzzles of this kind. None if this deck has no such puzzles.
    fn puzzles(&self, kind: &PuzzleKind, count: usize, seed: u64) -> Result<Option<PuzzleSet>>;

    /// Rounds for the play page, with their answers.
    fn play(&self, seed: u64) -> Result<Play>;

    /// These cards in the order of a checklist. By default that is by number.
    fn checklist(&self, cards: &Ranges) -> Vec<Section> {
        vec![Section {
            heading: String::new(),
            cards: cards.iter().collect(),
        }]
    }

    /// The names from the spec that handouts may print, and that the font must therefore have.
    fn printed_names(&self) -> Vec<&Text> {
        Vec::new()
    }
}

/// One block of a page of rules.
pub enum RulesPart {
    /// A heading and a paragraph.
    Note(Note),
    /// A paragraph with no heading.
    Paragraph(String),
    /// Hands of cards side by side, each card at most `card_width` millimetres wide.
    Examples {
        /// From left to right.
        examples: Vec<Example>,
        /// The cards shrink from this until they fit.
        card_width: f64,
    },
    /// A long hand of small cards, with its note beside it.
    LongExample(Example),
    /// One large card, with notes beside it.
    Card(Number, Vec<Note>),
    /// The objects that stand on the table, with their names.
    Objects,
}

impl RulesPart {
    /// A heading and a paragraph.
    pub fn note(heading: &str, text: impl Into<String>) -> Self {
        Self::Note(Note::new(heading, text))
    }
}

/// A paragraph under a heading.
pub struct Note {
    /// One line, in bold.
    pub heading: String,
    /// The paragraph.
    pub text: String,
}

impl Note {
    /// `text` under `heading`.
    pub fn new(heading: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            heading: heading.into(),
            text: text.into(),
        }
    }
}

/// Some cards, and what to say of them.
pub struct Example {
    /// From left to right.
    pub cards: Vec<Number>,
    /// The verdict and its reason.
    pub note: Note,
}

/// Cards under one heading of a checklist.
pub struct Section {
    /// Empty for no heading.
    pub heading: String,
    /// In the order in which they are shown.
    pub cards: Vec<Number>,
}

/// A way to play on a screen, with its rounds.
pub enum Play {
    /// One card at a time: pick its object, against the clock.
    Drill(Vec<DrillRound>),
    /// Cards lie on the table: pick every set among them.
    Find {
        /// What a set is.
        definition: &'static str,
        /// How many cards a set has, if all have the same number.
        set_size: Option<usize>,
        /// One for each round.
        deals: Vec<Deal>,
    },
}

/// One card of the drill.
pub struct DrillRound {
    /// The card that is shown.
    pub card: Number,
    /// The position of the right object among the game's objects.
    pub answer: u8,
    /// Why that object is right.
    pub reason: String,
}

/// Cards on the table.
pub struct Deal {
    /// In the order in which they lie.
    pub cards: Vec<Number>,
    /// Every set among them, each in an order that works.
    pub sets: Vec<Vec<Number>>,
}
