//! The puzzles that set-like games share. A seed's puzzles never change.

mod complete;
mod difficulty;
mod find;
mod piles;

use std::{collections::BTreeSet, ops::RangeInclusive};

pub use difficulty::changes;

use super::{Rule, SetLike, dealer::Dealer};
use crate::{
    error::Result,
    game::{Edition, Level, Number, Order, Puzzle, PuzzleKind, PuzzleLayout, PuzzleSet, Puzzling},
    language::{Words, say},
};

/// The kinds of worksheet of any set-like game.
pub const PUZZLE_KINDS: &[PuzzleKind] = &[FIND, COMPLETE, SOLITAIRE];

/// Find every set in a deal.
pub const FIND: PuzzleKind = PuzzleKind {
    word: "find",
    topic: "worksheet-find-topic",
    usual_count: 4,
    layout: PuzzleLayout::Deal,
    instead: str::to_owned,
};

/// Circle the last card of a set.
pub const COMPLETE: PuzzleKind = PuzzleKind {
    word: "complete",
    topic: "worksheet-complete-topic",
    usual_count: 10,
    layout: PuzzleLayout::WithGap,
    instead: str::to_owned,
};

/// Take the most sets from three piles.
pub const SOLITAIRE: PuzzleKind = PuzzleKind {
    word: "solitaire",
    topic: "worksheet-solitaire-topic",
    usual_count: 4,
    layout: PuzzleLayout::Piles,
    instead: |_| "a deck whose sets are three cards, such as `set`".into(),
};

/// A single worksheet settles for repeated puzzles once it has turned down this many.
const MOST_REPEATS: usize = 300;

impl Puzzling for SetLike {
    fn puzzles(&self, edition: Edition, order: &Order) -> Result<Option<PuzzleSet>> {
        let shared = maker(order.kind, self.cards.rule);
        let Some(maker) = shared.or_else(|| self.variant.own_puzzles(order.kind)) else {
            return Ok(None);
        };
        let how = self.variant.how_to_play(&self.cards, edition);
        let dealer = Dealer::new(&self.cards, edition.cards, how.deal_size, order.seed)?;
        let mut composer = Composer {
            dealer,
            words: edition.words,
            level: order.level,
            sets: Vec::new(),
            band: 0..=usize::MAX,
        };
        let mut puzzles = if order.is_plain() {
            maker.one_worksheet(&mut composer, order.count)?
        } else if *order.kind == COMPLETE {
            complete::for_a_class(&mut composer, order)
        } else {
            composer.keep_to_level(order.total());
            maker.for_a_class(&mut composer, order)?
        };
        if *order.kind == COMPLETE {
            complete::add_choices(&composer.dealer, order, &mut puzzles)?;
        }
        let mut task = format!("{} {}", how.definition, say!(edition.words, maker.task));
        if puzzles.iter().any(has_a_card_in_two_sets) && *order.kind == FIND {
            task = format!("{task} {}", say!(edition.words, "worksheet-find-overlap"));
        }
        Ok(Some(PuzzleSet { task, puzzles }))
    }
}

fn has_a_card_in_two_sets(puzzle: &Puzzle) -> bool {
    let mut seen = BTreeSet::new();
    let mut cards = puzzle.reasons.iter().flat_map(|reason| &reason.cards);
    cards.any(|card| !seen.insert(card))
}

/// What puzzles are made with.
pub struct Composer<'a> {
    /// Deals the chosen cards.
    pub dealer: Dealer<'a>,
    /// The language of the prompts.
    pub words: &'a Words,
    /// None for puzzles as they come.
    pub level: Option<Level>,
    /// Sets of that level. Empty if there is no level.
    sets: Vec<Vec<Number>>,
    /// The [`changes`] that a set of that level may have.
    band: RangeInclusive<usize>,
}

impl Composer<'_> {
    /// Finds the sets of the level, if there is one: enough for this many `puzzles`.
    fn keep_to_level(&mut self, puzzles: usize) {
        let Some(level) = self.level else {
            return;
        };
        let cards = self.dealer.cards;
        let mut sets = difficulty::sets_of_every_level(&mut self.dealer, puzzles);
        self.band = level.band(sets.iter().map(|set| changes(cards, set)));
        sets.retain(|set| self.suits(set));
        self.sets = sets;
    }

    /// A smallest set of the level, in an order that works.
    fn set(&mut self) -> Vec<Number> {
        match self.sets.len() {
            0 => self.dealer.set(),
            count => self.sets[self.dealer.random.index(count)].clone(),
        }
    }

    /// Whether a set is of the level.
    fn suits(&self, set: &[Number]) -> bool {
        self.band.contains(&changes(self.dealer.cards, set))
    }
}

/// Makes the puzzles of one kind.
pub struct PuzzleMaker {
    /// The message that says what the pupil is to do.
    pub task: &'static str,
    /// Makes the puzzle at this position on a worksheet, from 0.
    pub make: fn(&mut Composer, usize) -> Result<Puzzle>,
}

impl PuzzleMaker {
    /// `count` puzzles. They all differ, unless a tiny deck runs out of them.
    fn one_worksheet(&self, composer: &mut Composer, count: usize) -> Result<Vec<Puzzle>> {
        let mut puzzles: Vec<Puzzle> = Vec::new();
        let mut repeats = 0;
        while puzzles.len() < count {
            let puzzle = (self.make)(composer, puzzles.len())?;
            let is_repeat = puzzles.iter().any(|earlier| earlier.cards == puzzle.cards);
            if is_repeat && repeats < MOST_REPEATS {
                repeats += 1;
            } else {
                puzzles.push(puzzle);
            }
        }
        Ok(puzzles)
    }

    /// Puzzles with different cards while any are found, and then the same cards in other places.
    fn for_a_class(&self, composer: &mut Composer, order: &Order) -> Result<Vec<Puzzle>> {
        let mut puzzles: Vec<Puzzle> = Vec::new();
        for identity in [sorted, <[Number]>::to_vec] {
            let mut seen: BTreeSet<_> = puzzles.iter().map(|it| identity(&it.cards)).collect();
            let mut misses = 0;
            // If one more is left beside those seen, this many tries all but surely find it.
            while puzzles.len() < order.total() && misses < 50 + 10 * seen.len() {
                let puzzle = (self.make)(composer, puzzles.len() % order.count)?;
                misses += 1;
                if seen.insert(identity(&puzzle.cards)) {
                    puzzles.push(puzzle);
                    misses = 0;
                }
            }
        }
        Ok(puzzles)
    }
}

fn sorted(cards: &[Number]) -> Vec<Number> {
    let mut cards = cards.to_vec();
    cards.sort_unstable();
    cards
}

/// The maker of a shared kind, if the rule allows it.
fn maker(kind: &PuzzleKind, rule: Rule) -> Option<PuzzleMaker> {
    let asking = |task, make| Some(PuzzleMaker { task, make });
    if *kind == FIND {
        asking("worksheet-find-task", find::puzzle)
    } else if *kind == COMPLETE {
        asking("worksheet-complete-task", complete::puzzle)
    } else if *kind == SOLITAIRE && rule.set_size() == 3 {
        asking("worksheet-solitaire-task", piles::puzzle)
    } else {
        None
    }
}
