//! Planet, a second game with Set's cards: its verdicts, rules and puzzles.

use super::geometry::{Space, is_comet, is_planet, planets_among};
use crate::{
    error::Result,
    game::{Example, Key, Note, Number, Puzzle, PuzzleKind, PuzzleLayout, RulesPart, Verdict},
    games::setlike::{GroupCards, dealer::Dealer, puzzles::PuzzleMaker},
    report::{counted, record},
};

/// Who devised the game.
pub const CREDIT: &str =
    "Planets and comets are from Baker et al., “Sets, Planets, and Comets” (2013).";

/// Find the planets among nine cards, or see that they are a comet.
pub const PLANET: PuzzleKind = PuzzleKind {
    word: "planet",
    topic: "planets and comets",
    usual_count: 5,
    layout: PuzzleLayout::Row,
    instead: |_| "the `set` deck, with four features".into(),
};

/// Says whether four cards are a planet, or nine a comet.
pub fn check(cards: &GroupCards, hand: &[Number], verdict: &mut Verdict) {
    let mut add = |figure: &'static str, holds: bool| {
        let not = if holds { "" } else { "not " };
        let line = format!("They are {not}a {figure}.");
        verdict.add(record! { figure => holds }, line);
    };
    if let &[a, b, c, d] = hand {
        add("planet", is_planet(cards, [a, b, c, d]));
    } else if hand.len() == 9 {
        add("comet", is_comet(cards, hand));
    }
}

/// The rules, with a planet, a near miss and a comet.
pub fn rules(dealer: &mut Dealer) -> Result<Vec<RulesPart>> {
    let how_to_play = RulesPart::note(
        "Planet",
        "Deal nine cards: they always hold a set, a planet or a comet. A planet is two pairs that \
         the same card would complete to a set. A comet is all nine, when in each feature the \
         three values' counts differ by multiples of three, such as 3, 3, 3 or 5, 2, 2. Take what \
         you find and refill to nine; of four cards that hold a set, take only the set. The most \
         cards wins.",
    );
    let planets = RulesPart::Examples {
        examples: planet_and_near_miss(dealer.cards, &nine_with_planets(dealer)?),
        card_width: 18.0,
    };
    let comet = RulesPart::LongExample(Example {
        cards: lone_comet(dealer),
        note: Note::new("A comet", "These nine hold no set and no planet."),
    });
    Ok(vec![how_to_play, planets, comet])
}

/// A planet among `nine`, in its two pairs; and three of its cards with one that spoils it.
fn planet_and_near_miss(cards: &GroupCards, nine: &[Number]) -> Vec<Example> {
    let planet = planets_among(cards, nine).remove(0);
    let [a, b, c, d] = [0, 1, 2, 3].map(|index| planet[index]);
    let paired = [[a, b, c, d], [a, c, b, d], [a, d, b, c]]
        .into_iter()
        .find(|hand| cards.complete(&hand[..2]) == cards.complete(&hand[2..]));
    let miss = nine
        .iter()
        .filter(|card| !planet.contains(card))
        .map(|&card| [a, b, c, card])
        .find(|&hand| !is_planet(cards, hand));
    let paired = paired.map(|hand| Example {
        cards: hand.into(),
        note: Note::new(
            "A planet",
            "One card completes the left pair and the right.",
        ),
    });
    let miss = miss.map(|hand| Example {
        cards: hand.into(),
        note: Note::new(
            "Not a planet",
            "However they are paired, the pairs need different cards.",
        ),
    });
    paired.into_iter().chain(miss).collect()
}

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
fn nine_with_planets(dealer: &mut Dealer) -> Result<Vec<Number>> {
    loop {
        let hand = dealer.hand(&[], 9);
        if dealer.cards.sets_among(&hand)?.is_empty() && !is_comet(dealer.cards, &hand) {
            return Ok(hand);
        }
    }
}

/// Nine cards with neither a set nor a planet, and therefore a comet.
fn lone_comet(dealer: &mut Dealer) -> Vec<Number> {
    let space = Space::new(dealer.cards);
    let mut deck: Vec<Number> = (1..=dealer.cards.count()).collect();
    loop {
        dealer.random.shuffle(&mut deck);
        if let Some(hand) = space.lone_comet(&deck) {
            return hand;
        }
    }
}
