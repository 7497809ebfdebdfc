//! Planet, a second game with Set's cards: its puzzles.

use super::geometry::{Space, is_comet, planets_among};
use crate::{
    error::{Error, Result},
    game::{Key, Number, Puzzle, PuzzleKind, PuzzleLayout},
    games::setlike::{
        dealer::{Dealer, first_set},
        puzzles::PuzzleMaker,
    },
    report::{counted, record},
};

/// Find the planets among nine cards, or see that they are a comet.
pub const PLANET: PuzzleKind = PuzzleKind {
    word: "planet",
    topic: "planets and comets",
    usual_count: 5,
    layout: PuzzleLayout::Row,
    instead: |_| "the `set` deck, with four features".into(),
};

/// Hands to try before giving up on the chosen cards.
const TRIES: usize = 3000;

/// Makes [`PLANET`] puzzles. Every third is a comet.
pub fn puzzle_maker() -> PuzzleMaker {
    let task = "No row holds a set. Four cards are a planet when they make two pairs that the \
        same card would complete to a set. Write the letters of every planet; if there is none, \
        the nine cards are a comet.";
    PuzzleMaker {
        task: task.into(),
        make: puzzle,
    }
}

fn puzzle(dealer: &mut Dealer, position: usize) -> Result<Puzzle> {
    if position % 3 == 1 {
        let cards = lone_comet(dealer);
        return Ok(Puzzle {
            answers: record! { "answers" => vec![cards.clone()] },
            cards,
            prompt: None,
            key: Key::Text("No planet: the nine cards are a comet.".into()),
        });
    }
    let cards = nine_with_planets(dealer)?;
    let planets = planets_among(dealer.cards, &cards);
    let count = counted(planets.len() as u128, "planet");
    let letters = Puzzle::lettered(&cards, &planets);
    Ok(Puzzle {
        cards,
        prompt: None,
        key: Key::Text(format!("{count}: {letters}")),
        answers: record! { "answers" => planets },
    })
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
    Err(Error::input(
        "no nine of the chosen cards were found with a planet and no set",
        "choose more cards: Planet needs every feature to vary",
    ))
}

/// Nine cards with neither a set nor a planet, and therefore a comet.
/// Empty if none is found, which happens only among some of the cards.
pub fn lone_comet(dealer: &mut Dealer) -> Vec<Number> {
    let space = Space::new(dealer.cards);
    let mut deck: Vec<Number> = dealer.among.iter().collect();
    for _ in 0..TRIES {
        dealer.random.shuffle(&mut deck);
        if let Some(hand) = space.lone_comet(&deck) {
            return hand;
        }
    }
    Vec::new()
}
