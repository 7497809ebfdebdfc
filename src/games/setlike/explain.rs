//! Why some cards are a set, or are none.

use super::SetLike;
use crate::{
    error::Result,
    game::{Edition, Explanation, Number},
};

/// The explanation of any hand that the referee takes.
pub fn explain(game: &SetLike, hand: &[Number], edition: Edition) -> Result<Explanation> {
    let completed = [hand, game.cards.complete(hand).as_slice()].concat();
    let order = game.cards.order(&completed)?;
    let is_set = order.is_some();
    let cards = order.unwrap_or(completed);
    Ok(Explanation {
        verdict: if is_set { "A set" } else { "Not a set" }.into(),
        reason: game.variant.explain(&game.cards, &cards, is_set, edition),
        is_right: Some(is_set),
        cards,
    })
}
