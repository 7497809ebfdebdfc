//! The puzzles that set-like games share.

mod complete;
pub mod composer;
mod difficulty;
mod find;
pub mod panels;
pub mod piles;

use std::collections::BTreeSet;

use composer::PuzzleMaker;

use crate::{
    diagnostic::Result,
    game::{Edition, Order, Puzzle, PuzzleKind, PuzzleSet, Puzzles},
    games::setlike::{Cards, Dealer, SetLike, planet},
    language::say,
};

/// The kinds of worksheet of any set-like game.
pub const PUZZLE_KINDS: &[PuzzleKind] = &[FIND, COMPLETE, SOLITAIRE];

/// Find every set in a deal.
pub const FIND: PuzzleKind = PuzzleKind {
    word: "find",
    topic: "worksheet-find-topic",
    usual_count: |cards| cards.min(4),
    is_unordered: true,
    across: |_| 1,
    draw: panels::deal,
};

/// Circle the last card of a set.
pub const COMPLETE: PuzzleKind = PuzzleKind {
    word: "complete",
    topic: "worksheet-complete-topic",
    usual_count: |cards| cards.min(10),
    is_unordered: false,
    across: |_| 1,
    draw: panels::with_gap,
};

/// Take the most sets from three piles.
pub const SOLITAIRE: PuzzleKind = PuzzleKind {
    word: "solitaire",
    topic: "worksheet-solitaire-topic",
    usual_count: |cards| cards.min(4),
    is_unordered: false,
    across: |_| 1,
    draw: panels::piles,
};

impl Puzzles for SetLike {
    fn make(&self, edition: Edition, order: &Order) -> Result<Option<PuzzleSet>> {
        let maker = maker(order.kind, &self.cards);
        if maker.is_none() && *order.kind != COMPLETE {
            return Ok(None);
        }
        let how = self.variant.how_to_play(&self.cards, edition);
        let mut dealer = Dealer::new(&self.cards, edition.cards, &how, order.seed)?;

        let (task, puzzles) = match maker {
            Some(maker) => (maker.task, maker.puzzles(dealer, edition.words, order)?),
            None => (
                "worksheet-complete-task",
                complete::puzzles(&mut dealer, order)?,
            ),
        };
        let mut task = format!("{} {}", how.definition, say!(edition.words, task));
        if puzzles.iter().any(has_a_card_in_two_sets) && *order.kind == FIND {
            task = format!("{task} {}", say!(edition.words, "worksheet-find-overlap"));
        }
        Ok(Some(PuzzleSet {
            task,
            puzzles,
            named_pictures: Vec::new(),
        }))
    }
}

fn has_a_card_in_two_sets(puzzle: &Puzzle) -> bool {
    let mut seen = BTreeSet::new();
    let mut cards = puzzle.reasons.iter().flat_map(|reason| &reason.cards);
    cards.any(|card| !seen.insert(card))
}

/// The maker of a kind, if the cards allow it. [`COMPLETE`] has none: its sets are chosen together.
fn maker(kind: &PuzzleKind, cards: &Cards) -> Option<PuzzleMaker> {
    let asking = |task, make| Some(PuzzleMaker { task, make });
    if *kind == FIND {
        asking("worksheet-find-task", find::puzzle)
    } else if *kind == SOLITAIRE && cards.rule.set_size() == 3 {
        asking("worksheet-solitaire-task", piles::puzzle)
    } else if *kind == planet::puzzles::PLANET && cards.play_planet() {
        Some(planet::puzzles::MAKER)
    } else {
        None
    }
}
