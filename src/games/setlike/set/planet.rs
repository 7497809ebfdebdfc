//! Planet, a second game with Set's cards: its puzzles.

use super::geometry::{Space, is_comet, planets_among};
use crate::{
    error::Result,
    game::{Key, Number, Puzzle, PuzzleKind, PuzzleLayout},
    games::setlike::{dealer::Dealer, puzzles::PuzzleMaker},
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
    loop {
        let hand = dealer.hand(&[], 9);
        if dealer.cards.sets_among(&hand)?.is_empty() && !is_comet(dealer.cards, &hand) {
            return Ok(hand);
        }
    }
}

/// Nine cards with neither a set nor a planet, and therefore a comet.
pub fn lone_comet(dealer: &mut Dealer) -> Vec<Number> {
    let space = Space::new(dealer.cards);
    let mut deck: Vec<Number> = (1..=dealer.cards.count()).collect();
    loop {
        dealer.random.shuffle(&mut deck);
        if let Some(hand) = space.lone_comet(&deck) {
            return hand;
        }
    }
}
