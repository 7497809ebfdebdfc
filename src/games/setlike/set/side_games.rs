//! Planet and Solitaire, further games with Set's cards: their verdicts and their rules.

use super::{
    geometry::{is_comet, is_planet, planets_among},
    planet::{lone_comet, nine_with_planets},
};
use crate::{
    error::Result,
    game::{Example, Note, Number, RulesPart, Verdict},
    games::setlike::{GroupCards, dealer::Dealer},
    report::record,
};

/// Who devised the game.
pub const CREDIT: &str =
    "Planets and comets are from Baker et al., “Sets, Planets, and Comets” (2013).";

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
