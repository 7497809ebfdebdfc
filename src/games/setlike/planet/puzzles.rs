//! Planet's puzzles, and the hands that they are dealt from.

use crate::{
    diagnostic::{Result, error},
    game::{Level, Number, Puzzle, PuzzleKind, Ranges},
    games::setlike::{
        Dealer,
        lessons::puzzles::{
            composer::{Composer, PuzzleMaker},
            panels,
        },
        referee::sets::first_set,
        space::{Space, is_comet, paired, planets_among},
    },
    language::say,
    random::Random,
};

/// Find a planet among nine cards, or see that they are a comet.
pub const PLANET: PuzzleKind = PuzzleKind {
    word: "planet",
    topic: "worksheet-planet-topic",
    usual_count: |cards| cards.min(5),
    is_unordered: true,
    across: |_| 1,
    draw: panels::row,
};

/// Hands to try before giving up on the chosen cards.
const TRIES: usize = 3000;
/// Hands to try for one of the level, before settling for the nearest.
const TRIES_FOR_A_LEVEL: usize = 200;

/// Makes [`PLANET`] puzzles. Every third is a comet, unless they are easy.
pub const MAKER: PuzzleMaker = PuzzleMaker {
    task: "worksheet-planet-task",
    make: puzzle,
};

fn puzzle(composer: &mut Composer, position: usize) -> Result<Puzzle> {
    let deck = composer.dealer.cards;
    let comet = say!(composer.words, "worksheet-planet-comet");
    let prompt = say!(composer.words, "worksheet-planet-prompt");
    let mut cards = Vec::new();
    if position % 3 == 1 && composer.level != Some(Level::Easy) {
        cards = lone_comet(&mut composer.dealer);
    }
    let mut puzzle;
    if cards.is_empty() {
        cards = nine_of_the_level(composer)?;
        // The key writes and shows a planet pair by pair.
        let planets = planets_among(deck, &cards).into_iter();
        let pairs = planets.filter_map(|it| paired(deck, [it[0], it[1], it[2], it[3]]));
        let planets = pairs.map(|(planet, _)| planet.into()).collect();
        puzzle = Puzzle::of_hands(cards, planets, prompt);
        // One planet is enough, so the key explains the simplest.
        puzzle.reasons.sort_by_key(|it| deck.changes(&it.cards));
        puzzle.reasons.truncate(1);
    } else {
        puzzle = Puzzle::of_hands(cards.clone(), vec![cards], prompt);
        puzzle.solution.clone_from(&comet);
        puzzle.reasons[0].label.clone_from(&comet);
    }
    puzzle.boxes = vec![4];
    puzzle.tick = Some(comet);
    Ok(puzzle)
}

/// Nine cards whose simplest planet has two features that change, or three, or four, by the level.
fn nine_of_the_level(composer: &mut Composer) -> Result<Vec<Number>> {
    let dealer = &mut composer.dealer;
    let deck = dealer.cards;
    let mut best = nine_with_planets(dealer)?;
    let Some(level) = composer.level else {
        return Ok(best);
    };
    let distance = |hand: &[Number]| {
        let planets = planets_among(deck, hand);
        let simplest = planets.iter().map(|planet| deck.changes(planet)).min();
        simplest.unwrap_or(0).abs_diff(2 + level as usize)
    };
    let mut least = distance(&best);
    for _ in 0..TRIES_FOR_A_LEVEL {
        if least == 0 {
            break;
        }
        let hand = nine_with_planets(dealer)?;
        if distance(&hand) < least {
            least = distance(&hand);
            best = hand;
        }
    }
    Ok(best)
}

/// Nine cards with neither a set nor a comet, and therefore with a planet.
pub fn nine_with_planets(dealer: &mut Dealer) -> Result<Vec<Number>> {
    for _ in 0..TRIES {
        let hand = dealer.hand(&[], 9);
        if hand.len() < 9 {
            break;
        }
        if first_set(dealer.cards, &hand).is_none() && !is_comet(dealer.cards, &hand) {
            return Ok(hand);
        }
    }
    Err(error!("no-planet-among-chosen"))
}

/// Nine cards with neither a set nor a planet, and therefore a comet.
/// Empty if none is found, which happens only among some of the cards.
pub fn lone_comet(dealer: &mut Dealer) -> Vec<Number> {
    let space = Space::of(dealer.cards).expect("Planet has four dimensions");
    shuffled_comet(&space, dealer.among, &mut dealer.random)
}

/// The same without a dealer.
pub fn shuffled_comet(space: &Space, among: &Ranges, random: &mut Random) -> Vec<Number> {
    let mut deck: Vec<Number> = among.iter().collect();
    for _ in 0..TRIES {
        random.shuffle(&mut deck);
        if let Some(hand) = space.lone_comet(&deck) {
            return hand;
        }
    }
    Vec::new()
}
