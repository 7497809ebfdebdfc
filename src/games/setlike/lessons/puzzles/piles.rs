//! Solitaire puzzles. A harder one has deeper piles, harder sets, and a set that is a trap.

use super::composer::Composer;
use crate::{
    diagnostic::Result,
    game::{Level, Number, Puzzle},
    games::setlike::{Dealer, referee::solitaire},
    language::say,
    report::Value,
};

/// Tries before settling for a plainer puzzle.
const ATTEMPTS: usize = 300;

/// Piles with exactly one best choice of sets, and where possible a set that is a trap.
/// An easy puzzle has no trap.
pub fn puzzle(composer: &mut Composer, _position: usize) -> Result<Puzzle> {
    let (usual_depth, planted) = match composer.level {
        Some(Level::Easy) => (3, 2),
        Some(Level::Medium) => (4, 3),
        _ => (5, 3),
    };
    let deck = composer.dealer.cards;
    let deepest = usual_depth.min(composer.dealer.among.len() as usize / 3);
    let mut attempts = 0;
    loop {
        // Shallower piles have fewer ties, and one card a pile has none.
        let depth = deepest.saturating_sub(attempts / (2 * ATTEMPTS)).max(1);
        let planted = Vec::from_iter((0..depth.min(planted)).map(|_| composer.set()));
        let cards = deal_piles(&mut composer.dealer, depth, &planted);
        let piles = [0, 1, 2].map(|pile| &cards[pile * depth..][..depth]);
        let best = solitaire::solve(deck, piles);
        let takes: Vec<_> = best.takes().map(Vec::from).collect();
        let sets = Vec::from_iter(solitaire::sets_across(deck, piles));
        let is_fair = !takes.is_empty()
            && ways_to_take(&sets, [0; 3], takes.len()) == 1
            && takes.iter().all(|set| composer.suits(set));
        let wants_a_trap = composer.level != Some(Level::Easy);
        let is_ideal = takes.len() > 1 && (sets.len() > takes.len()) == wants_a_trap;
        if is_fair && (is_ideal || attempts >= ATTEMPTS) {
            let piles = Value::list(piles.map(<[_]>::to_vec));
            let prompt = say!(
                composer.words,
                "worksheet-solitaire-prompt",
                count = takes.len()
            );
            let mut puzzle = Puzzle::of_hands(cards, takes, prompt);
            puzzle.answers = puzzle.answers.with("piles", piles);
            return Ok(puzzle);
        }
        attempts += 1;
    }
}

/// Three piles of `depth` cards, one after the other, with the `planted` sets across them as far as they fit.
pub fn deal_piles(dealer: &mut Dealer, depth: usize, planted: &[Vec<Number>]) -> Vec<Number> {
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
