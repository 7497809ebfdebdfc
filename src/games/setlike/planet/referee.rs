//! Whether four cards are a planet, or nine a comet, and why.

use crate::{
    game::{Explanation, Number, Verdict},
    games::setlike::{
        Cards,
        space::{is_comet, is_planet, paired},
    },
    language::{Words, say},
    report::record,
};

/// Adds to the referee's findings about `hand`.
pub fn check(cards: &Cards, hand: &[Number], verdict: &mut Verdict) {
    let mut add = |figure: &'static str, holds: bool| {
        let not = if holds { "" } else { "not " };
        let line = format!("They are {not}a {figure}.");
        verdict.add(record! { figure => holds }, line);
    };
    if let &[a, b, c, d] = hand {
        add("planet", is_planet(cards, [a, b, c, d]));
        if let Some(([a, b, c, d], needed)) = paired(cards, [a, b, c, d]) {
            let line =
                format!("Cards {a} and {b} need card {needed}, and so do cards {c} and {d}.");
            verdict.add(record! {}, line);
        }
    } else if hand.len() == 9 {
        add("comet", is_comet(cards, hand));
    }
}

/// Why cards that hold no set are a planet or a comet, if they are one.
/// A planet is shown as two pairs, each followed by the card that it needs.
pub fn explain(cards: &Cards, hand: &[Number], words: &Words) -> Option<Explanation> {
    let (shown, verdict, reason) = if let &[a, b, c, d] = hand {
        let ([a, b, c, d], needed) = paired(cards, [a, b, c, d])?;
        let reason = say!(words, "planet-yes.reason", card = needed.to_string());
        (
            vec![a, b, needed, c, d, needed],
            say!(words, "planet-yes"),
            reason,
        )
    } else if is_comet(cards, hand) {
        (
            hand.to_vec(),
            say!(words, "comet-yes"),
            say!(words, "comet-yes.reason"),
        )
    } else {
        return None;
    };
    Some(Explanation {
        cards: shown,
        verdict,
        reason,
        is_right: Some(true),
    })
}
