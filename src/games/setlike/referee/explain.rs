//! Why some cards are a set, or are none. The variant gives the reason for a hand of the right size.

use crate::{
    diagnostic::Result,
    game::{Edition, Explanation, Number},
    games::setlike::{Rule, SetLike, planet},
    language::say,
};

/// A longer hand that holds no set is not pictured.
const MOST_PICTURED: usize = 12;

/// The explanation of any hand that the referee takes.
pub fn explain(game: &SetLike, hand: &[Number], edition: Edition) -> Result<Explanation> {
    let rule = game.cards.rule;
    let size = rule.set_size();
    if hand.len() + 1 == size {
        return Ok(completion(game, hand, edition));
    }
    if rule.allows(hand.len()) {
        let order = game.cards.order(hand)?;
        let cards = order.as_deref().unwrap_or(hand);
        return Ok(judged(game, cards, order.is_some(), edition));
    }
    if hand.len() > size && rule != Rule::Quads {
        return sets_among(game, hand, edition);
    }
    let reason = match rule {
        Rule::Product => say!(edition.words, "set-size-at-least", size = size),
        _ => say!(edition.words, "set-size", size = size),
    };
    Ok(wrong(hand, say!(edition.words, "set-no"), reason))
}

/// A hand that is as large as a set. If it `is_set`, it is in an order that works.
fn judged(game: &SetLike, hand: &[Number], is_set: bool, edition: Edition) -> Explanation {
    Explanation {
        cards: hand.to_vec(),
        verdict: say!(edition.words, if is_set { "set-yes" } else { "set-no" }),
        reason: game.variant.explain(&game.cards, hand, is_set, edition),
        is_right: Some(is_set),
    }
}

fn wrong(hand: &[Number], verdict: String, reason: String) -> Explanation {
    let is_pictured = hand.len() <= MOST_PICTURED;
    Explanation {
        cards: if is_pictured { hand } else { &[] }.to_vec(),
        verdict,
        reason,
        is_right: Some(false),
    }
}

/// A hand that is one card short of a set.
fn completion(game: &SetLike, hand: &[Number], edition: Edition) -> Explanation {
    let words = edition.words;
    let Some(last) = game.cards.complete(hand) else {
        let reason = match game.cards.rule {
            Rule::Progression => say!(words, "set-stuck.progression"),
            Rule::Product => say!(words, "set-stuck.product"),
            Rule::Quads | Rule::Sum(_) => say!(words, "set-stuck.sum"),
        };
        return wrong(hand, say!(words, "set-stuck"), reason);
    };
    Explanation {
        verdict: say!(words, "set-completed", card = last.to_string()),
        ..judged(game, &[hand, &[last]].concat(), true, edition)
    }
}

/// A hand that is larger than a set: its first set, if it holds one.
fn sets_among(game: &SetLike, hand: &[Number], edition: Edition) -> Result<Explanation> {
    let words = edition.words;
    let sets = game.cards.sets_among(hand)?;
    let Some(first) = sets.first() else {
        let size = game.cards.rule.set_size();
        let reason = say!(words, "set-none-among.reason", size = size);
        let has_planets = game.cards.have_three_valued_features();
        let other = has_planets
            .then(|| planet::referee::explain(&game.cards, hand, words))
            .flatten();
        return Ok(other.unwrap_or_else(|| wrong(hand, say!(words, "set-none-among"), reason)));
    };
    let explanation = judged(game, first, true, edition);
    let cards = words.list(first.iter().map(Number::to_string));
    let reason = explanation.reason;
    Ok(Explanation {
        verdict: say!(words, "set-among", count = sets.len()),
        reason: say!(words, "set-among.reason", cards = cards, reason = reason),
        ..explanation
    })
}
