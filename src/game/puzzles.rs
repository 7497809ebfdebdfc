//! The puzzles that a game gives a worksheet.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::{Edition, Level, Number, Puzzle, blocks::panels::Panels};
use crate::{
    diagnostic::{Result, error},
    random::Random,
    text::Block,
};

/// A game's puzzles. A seed gives the same ones on every machine.
pub trait Puzzles {
    /// How many puzzles fill a worksheet, if that does not follow from the number of cards.
    fn usual_count(&self, _kind: &PuzzleKind, _level: Option<Level>) -> Option<usize> {
        None
    }

    /// Different puzzles for every version of the order, or else as many as there are.
    /// None if this deck has no such puzzles.
    fn make(&self, edition: Edition, order: &Order) -> Result<Option<PuzzleSet>>;
}

/// The puzzles that are asked for.
#[derive(Debug, Clone, Copy)]
pub struct Order {
    /// What the pupil is to do.
    pub kind: &'static PuzzleKind,
    /// None for puzzles as they come.
    pub level: Option<Level>,
    /// The puzzles on one worksheet.
    pub count: usize,
    /// How many worksheets there are.
    pub versions: usize,
    /// Fixes every choice.
    pub seed: u64,
}

impl Order {
    /// The puzzles on all the worksheets.
    pub fn total(&self) -> usize {
        self.count * self.versions
    }

    /// Refuses a worksheet of more puzzles than `supply`. `things` is `cards` or `pairs`.
    pub fn require_supply(&self, supply: u128, things: &str) -> Result<()> {
        if self.count as u128 <= supply {
            return Ok(());
        }
        Err(error!(
            "too-few-for-puzzles",
            count = supply,
            things = things
        ))
    }

    /// Shares out `puzzles`, of which there is at least one, in their order. None comes again
    /// until all have come, nor do its cards come twice in a version that could do without.
    pub fn share_out(&self, puzzles: &[Puzzle]) -> Vec<Vec<Puzzle>> {
        let identities: Vec<_> = puzzles.iter().map(|it| self.kind.identity(it)).collect();
        let different = BTreeSet::from_iter(&identities).len();
        let mut random = Random::new(self.seed);
        let mut waiting: VecDeque<usize> = (0..puzzles.len()).collect();
        let mut versions = Vec::new();
        for _ in 0..self.versions {
            let mut version = Vec::new();
            let mut seen = BTreeSet::new();
            while version.len() < self.count {
                if seen.len() == different {
                    seen.clear();
                }
                let is_fresh = |index: &usize| !seen.contains(&identities[*index]);
                if !waiting.iter().any(is_fresh) {
                    waiting = (0..puzzles.len()).collect();
                    random.shuffle(waiting.make_contiguous());
                }
                let fresh = waiting.iter().position(is_fresh);
                let index = fresh
                    .and_then(|at| waiting.remove(at))
                    .expect("fewer are seen than differ");
                seen.insert(&identities[index]);
                version.push(puzzles[index].clone());
            }
            versions.push(version);
        }
        versions
    }
}

/// `things` with the first of each sort in front, then the second of each, and so on.
pub fn in_turns<T, S: Ord>(things: Vec<T>, sort_of: impl Fn(&T) -> S) -> Vec<T> {
    let mut counts: BTreeMap<S, usize> = BTreeMap::new();
    let mut turns = Vec::new();
    for thing in things {
        let count = counts.entry(sort_of(&thing)).or_default();
        *count += 1;
        turns.push((*count, thing));
    }
    turns.sort_by_key(|&(turn, _)| turn);
    turns.into_iter().map(|(_, thing)| thing).collect()
}

/// A kind of worksheet. A game declares its own, and lists them in its family.
#[derive(Debug)]
pub struct PuzzleKind {
    /// What users ask for it by, such as `find`.
    pub word: &'static str,
    /// The message that follows the deck's title at the top of the page.
    pub topic: &'static str,
    /// How many puzzles fill a page or two, from this many cards.
    pub usual_count: fn(u128) -> u128,
    /// Whether a puzzle is the same wherever its cards lie.
    pub is_unordered: bool,
    /// How many puzzles stand side by side.
    pub across: fn(&Panels) -> usize,
    /// A puzzle within this width, with cards at this many times their usual size.
    pub draw: fn(&Panels, &Puzzle, f64, f64) -> Block,
}

impl PuzzleKind {
    /// The cards and parts by which a puzzle differs from others.
    pub fn identity(&self, puzzle: &Puzzle) -> Vec<Number> {
        let mut cards = puzzle.cards.clone();
        if self.is_unordered {
            cards.sort_unstable();
        }
        cards.extend(puzzle.parts.iter().map(|&part| part as Number));
        cards
    }
}

impl PartialEq for PuzzleKind {
    fn eq(&self, other: &Self) -> bool {
        self.word == other.word
    }
}

/// What a game makes of an order.
#[derive(Debug)]
pub struct PuzzleSet {
    /// What the pupil is asked to do.
    pub task: String,
    /// In the order in which they are to be used.
    pub puzzles: Vec<Puzzle>,
    /// The painter's parts that are answers, each with a name that does not say what it looks like.
    pub named_pictures: Vec<(usize, String)>,
}
