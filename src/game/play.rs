//! What a game gives a screen that plays it.

use std::collections::BTreeMap;

use super::Number;

/// A way to play on a screen, with its rounds.
pub enum Play {
    /// One card at a time: pick its object, against the clock.
    Drill(Vec<DrillRound>),
    /// Cards lie on the table: pick every set among them.
    Find {
        /// What a set is.
        definition: String,
        /// How many cards a set has, if all have the same number.
        set_size: Option<usize>,
        /// One for each round.
        deals: Vec<Deal>,
    },
    /// Two cards at a time: pick the symbol that is on both.
    Match {
        /// What each card's symbols are called, by card. They are in the order of its outlines.
        labels: BTreeMap<Number, Vec<String>>,
        /// The first ones go through the deck once, each keeping a card of the one before.
        rounds: Vec<MatchRound>,
    },
}

/// Two cards, and the symbol that they share.
#[derive(Clone, Copy)]
pub struct MatchRound {
    /// From left to right.
    pub cards: [Number; 2],
    /// The position of that symbol among each card's outlines.
    pub answers: [usize; 2],
}

/// One card of the drill.
pub struct DrillRound {
    /// The card that is shown.
    pub card: Number,
    /// The position of the right object among the game's objects.
    pub answer: u8,
    /// Why that object is right.
    pub reason: String,
    /// For each object, why it is wrong. The right one's is empty.
    pub why_not: Vec<String>,
}

/// Cards on the table.
pub struct Deal {
    /// In the order in which they lie.
    pub cards: Vec<Number>,
    /// Every set among them, each in an order that works.
    pub sets: Vec<Vec<Number>>,
}

/// A whole game of sets, at the moment before the table is filled again.
pub struct Table {
    /// The cards that lie there. A taken card leaves a gap, and a new game has no places.
    pub places: Vec<Option<Number>>,
    /// Every card that players have taken.
    pub taken: Vec<Number>,
    /// Chooses the cards that come next.
    pub seed: u64,
}

/// The table once it is filled. It holds a set unless the game is over.
pub struct Refill {
    /// What a set is.
    pub definition: String,
    /// How many cards a set has, if all have the same number.
    pub set_size: Option<usize>,
    /// The cards on the table, and their sets.
    pub deal: Deal,
    /// Whether the usual cards held no set, so that the referee dealt others.
    pub was_stuck: bool,
    /// How many cards are still face down.
    pub left: usize,
}
