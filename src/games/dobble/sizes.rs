//! How many symbols a card may have, and which number suits a list of symbols.

use toml::Value as Toml;

use super::{deck::Dobble, finite_field::prime_of, plane};
use crate::{
    diagnostic::{Error, Located, Result, Warning, error, message},
    phrase::joined,
};

/// The most symbols on a card.
const MOST_PER_CARD: usize = 20;
/// Every size, as a form offers it.
pub const WORDS: &[&str] = &[
    "3", "4", "5", "6", "8", "9", "10", "12", "14", "17", "18", "20",
];

/// Every number of symbols that a card may have, ascending.
pub fn all() -> impl Iterator<Item = usize> {
    (3..=MOST_PER_CARD).filter(|per_card| prime_of(per_card - 1).is_some())
}

/// The size that the spec asks for, if there is a deck with that many symbols on a card.
pub fn read(Located { value, place }: Located<Toml>) -> Result<usize> {
    let text = value
        .as_str()
        .map_or_else(|| value.to_string(), String::from);
    let cause = match value.as_integer().or_else(|| text.trim().parse().ok()) {
        None => message!("not-a-whole-number", text = text),
        Some(..3) => message!("too-few-symbols-on-a-card", size = text),
        Some(size) if size > MOST_PER_CARD as i64 => {
            message!(
                "too-many-symbols-on-a-card",
                size = text,
                most = MOST_PER_CARD
            )
        }
        Some(size) if prime_of(size as usize - 1).is_some() => return Ok(size as usize),
        // Orders 6 and 14 fall to the theorem of Bruck and Ryser, and 10 to Lam's search.
        Some(size @ (7 | 11 | 15)) => {
            message!("no-such-plane", size = text, order = size as u64 - 1)
        }
        Some(size) => message!("no-known-plane", size = text, order = size as u64 - 1),
    };
    let remedy = message!("use-one-of", choices = joined(all(), ", "));
    Err(Error::new(cause).remedy(remedy).at(&place))
}

/// Refuses fewer symbols than two cards need.
pub fn require_enough(per_card: usize, symbols: usize) -> Result<()> {
    let fewest = 2 * per_card - 1;
    if symbols >= fewest {
        return Ok(());
    }
    Err(error!(
        "too-few-symbols",
        count = symbols,
        per_card = per_card,
        fewest = fewest,
        whole = plane::size(per_card)
    ))
}

/// Says what the symbols give and what more would, unless they make a whole deck exactly.
pub fn unless_whole(game: &Dobble) -> Option<Warning> {
    let (given, per_card, cards) = (game.given(), game.per_card(), game.cards.len());
    if given == plane::size(per_card) {
        return None;
    }
    let spare = game.symbols.len() - given;
    let mut note = if spare > 0 {
        message!(
            "built-in-pictures-fill",
            given = given,
            spare = spare,
            cards = cards,
            per_card = per_card
        )
    } else {
        message!(
            "symbols-give-no-whole-deck",
            given = given,
            cards = cards,
            per_card = per_card
        )
    };
    if let Some(size) = next_whole(per_card, given) {
        let whole = plane::size(size);
        let more = whole - given;
        note = note.then(match spare {
            0 => message!("more-symbols-give", more = more, whole = whole, size = size),
            _ => message!("more-rows-take-their-places", more = more),
        });
    }
    Some(Warning::new(note))
}

/// The smallest size whose deck has this many symbols.
pub fn holding(symbols: usize) -> usize {
    let size = all().find(|&size| plane::size(size) >= symbols);
    size.unwrap_or(MOST_PER_CARD)
}

/// The first size from this one whose whole deck needs more symbols.
pub fn next_whole(per_card: usize, symbols: usize) -> Option<usize> {
    all().find(|&size| size >= per_card && symbols < plane::size(size))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_form_offers_every_size() {
        assert_eq!(joined(all(), " "), WORDS.join(" "));
    }
}
