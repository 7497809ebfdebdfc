//! The puzzles that set-like games share. A seed's puzzles never change.

use super::{GroupCards, Rule, SetLike, dealer::Dealer, solitaire};
use crate::{
    error::Result,
    game::{Edition, Key, Number, Puzzle, PuzzleKind, PuzzleLayout, PuzzleSet, Puzzling},
    report::{Value, counted, record},
};

/// The kinds of worksheet of any set-like game.
pub const PUZZLE_KINDS: &[PuzzleKind] = &[FIND, COMPLETE, SOLITAIRE];

/// Find every set in a deal.
pub const FIND: PuzzleKind = PuzzleKind {
    word: "find",
    topic: "find the sets",
    usual_count: 4,
    layout: PuzzleLayout::Deal,
    instead: str::to_owned,
};

/// Draw the last card of a set.
pub const COMPLETE: PuzzleKind = PuzzleKind {
    word: "complete",
    topic: "complete the set",
    usual_count: 10,
    layout: PuzzleLayout::WithGap,
    instead: str::to_owned,
};

/// Take the most sets from three piles.
pub const SOLITAIRE: PuzzleKind = PuzzleKind {
    word: "solitaire",
    topic: "solitaire",
    usual_count: 4,
    layout: PuzzleLayout::Piles,
    instead: |_| "a deck whose sets are three cards, such as `set`".into(),
};

/// The cards in each pile of a Solitaire puzzle.
const PILE: usize = 5;
/// Tries before settling for a repeated or a plainer puzzle.
const ATTEMPTS: usize = 300;

impl Puzzling for SetLike {
    fn puzzles(
        &self,
        edition: Edition,
        kind: &PuzzleKind,
        count: usize,
        seed: u64,
    ) -> Result<Option<PuzzleSet>> {
        let how = self.variant.how_to_play(&self.cards, edition);
        let shared = maker(kind, self.cards.rule, &how.definition);
        let Some(maker) = shared.or_else(|| self.variant.own_puzzles(kind)) else {
            return Ok(None);
        };
        let dealer = Dealer::new(&self.cards, edition.cards, how.deal_size, seed)?;
        maker.make_all(dealer, count).map(Some)
    }
}

/// Makes the puzzles of one kind.
pub struct PuzzleMaker {
    /// What the pupil is asked to do.
    pub task: String,
    /// Makes the puzzle at this position on the worksheet, from 0.
    pub make: fn(&mut Dealer, usize) -> Result<Puzzle>,
}

impl PuzzleMaker {
    /// `count` puzzles. They all differ, unless a tiny deck runs out of them.
    pub fn make_all(self, mut dealer: Dealer, count: usize) -> Result<PuzzleSet> {
        let mut puzzles: Vec<Puzzle> = Vec::new();
        let mut repeats = 0;
        while puzzles.len() < count {
            let puzzle = (self.make)(&mut dealer, puzzles.len())?;
            if repeats < ATTEMPTS && puzzles.iter().any(|earlier| earlier.cards == puzzle.cards) {
                repeats += 1;
            } else {
                puzzles.push(puzzle);
            }
        }
        let task = self.task;
        Ok(PuzzleSet { task, puzzles })
    }
}

/// The maker of a shared kind, if the rule allows it. `definition` says what a set is.
fn maker(kind: &PuzzleKind, rule: Rule, definition: &str) -> Option<PuzzleMaker> {
    let asking = |task: &str, make| {
        let task = format!("{definition} {task}");
        Some(PuzzleMaker { task, make })
    };
    if *kind == FIND {
        let task = "Write the letters of every set. Its cards may lie anywhere, and a card may \
            be in several.";
        asking(task, find)
    } else if *kind == COMPLETE {
        asking("Draw the card that comes last.", complete)
    } else if *kind == SOLITAIRE && rule.set_size() == 3 {
        let task = "Each column is a pile, with its top card first. Take the three top cards if \
            they are a set in any order, or throw one top card away. Which sets do you take, to \
            get the most?";
        asking(task, piles)
    } else {
        None
    }
}

fn find(dealer: &mut Dealer, _position: usize) -> Result<Puzzle> {
    let deal = dealer.deal()?;
    let sets = counted(deal.sets.len() as u128, "set");
    let letters = Puzzle::lettered(&deal.cards, &deal.sets);
    Ok(Puzzle {
        cards: deal.cards,
        prompt: Some(format!("Find {sets}")),
        key: Key::Text(format!("{sets}: {letters}")),
        answers: record! { "answers" => deal.sets },
    })
}

fn complete(dealer: &mut Dealer, _position: usize) -> Result<Puzzle> {
    let mut cards = dealer.set();
    let last = cards.remove(cards.len() - 1);
    Ok(Puzzle {
        cards,
        prompt: None,
        key: Key::Card(last),
        answers: record! { "answers" => vec![last] },
    })
}

/// Piles with exactly one best choice of sets, and where possible a set that is a trap.
fn piles(dealer: &mut Dealer, _position: usize) -> Result<Puzzle> {
    let deepest = PILE.min(dealer.among.len() as usize / 3);
    let mut attempts = 0;
    loop {
        // Shallower piles have fewer ties, and one card a pile has none.
        let depth = deepest.saturating_sub(attempts / (2 * ATTEMPTS)).max(1);
        let cards = deal_piles(dealer, depth);
        let piles = [0, 1, 2].map(|pile| &cards[pile * depth..][..depth]);
        let best = solitaire::solve(dealer.cards, piles);
        let takes: Vec<_> = best.takes().map(Vec::from).collect();
        let sets = sets_across(dealer.cards, piles);
        let has_one_answer = !takes.is_empty() && ways_to_take(&sets, [0; 3], takes.len()) == 1;
        let has_a_trap = takes.len() > 1 && sets.len() > takes.len();
        if has_one_answer && (has_a_trap || attempts >= ATTEMPTS) {
            let key = format!(
                "{}: take {}, and throw away the cards above them.",
                counted(takes.len() as u128, "set"),
                Puzzle::lettered(&cards, &takes)
            );
            let piles = Value::list(piles.map(<[_]>::to_vec));
            return Ok(Puzzle {
                cards,
                prompt: None,
                key: Key::Text(key),
                answers: record! { "answers" => takes, "piles" => piles },
            });
        }
        attempts += 1;
    }
}

/// Three piles of `depth` cards, one after the other, with sets planted across them.
fn deal_piles(dealer: &mut Dealer, depth: usize) -> Vec<Number> {
    let planted: Vec<_> = (0..depth.min(3)).map(|_| dealer.set()).collect();
    let mut cards = dealer.hand(&planted.concat(), 3 * depth);
    // A planted set's cards sort to 0, 2 and 4, and the other cards between them.
    cards.sort_by_cached_key(|card| {
        let position_in = |set: &Vec<Number>| set.iter().position(|member| member == card);
        let rank = match planted.iter().find_map(position_in) {
            Some(pile) => 2 * pile,
            None => 2 * dealer.random.index(2) + 1,
        };
        (rank, dealer.random.index(1000))
    });
    for pile in cards.chunks_mut(depth) {
        dealer.random.shuffle(pile);
    }
    cards
}

/// The sets with one card in each pile, as their three depths.
fn sets_across(cards: &GroupCards, piles: [&[Number]; 3]) -> Vec<[usize; 3]> {
    let mut sets = Vec::new();
    for (i, &a) in piles[0].iter().enumerate() {
        for (j, &b) in piles[1].iter().enumerate() {
            for (k, &c) in piles[2].iter().enumerate() {
                if cards.triple(a, b, c).is_some() {
                    sets.push([i, j, k]);
                }
            }
        }
    }
    sets
}

/// In how many ways `wanted` of the sets can be taken, starting at the depths `from`.
fn ways_to_take(sets: &[[usize; 3]], from: [usize; 3], wanted: usize) -> usize {
    if wanted == 0 {
        return 1;
    }
    sets.iter()
        .filter(|set| (0..3).all(|pile| set[pile] >= from[pile]))
        .map(|set| ways_to_take(sets, set.map(|depth| depth + 1), wanted - 1))
        .sum()
}
