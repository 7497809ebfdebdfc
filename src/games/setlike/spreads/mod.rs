//! The figures of a set-like game: a plane, a largest hand with no set, the grid, and the group's table.

pub mod cap;
pub mod shapes;

use super::{Cards, SetLike, space::DECK};
use crate::{
    diagnostic::{Result, error},
    game::{Number, Ranges, Spread, Spreads, require_distinct},
};

/// The most rows of a table: those of A5.
const MOST_IN_A_TABLE: u128 = 60;

impl Spreads for SetLike {
    fn kinds(&self) -> Vec<&'static str> {
        let cards = &self.cards;
        let dimensions = cards.dimensions().unwrap_or(0);
        let kinds = [
            ("plane", dimensions >= 2),
            ("cap", cards.rule.only_set_size() == Some(3)),
            ("grid", dimensions > 0 && cards.count() == DECK as u128),
            ("table", cards.rule.set_size() == 3),
        ];
        let kinds = kinds.into_iter().filter(|&(_, is_there)| is_there);
        kinds.map(|(word, _)| word).collect()
    }

    fn spread(&self, kind: &str, named: &[Number], chosen: &Ranges) -> Result<Spread> {
        let cards = &self.cards;
        require_distinct(named)?;
        let count = match named.len() {
            0 => chosen.len(),
            count => count as u128,
        };
        let among = || match named {
            [] => chosen.iter().collect(),
            _ => named.to_vec(),
        };
        match kind {
            "plane" => plane(cards, named, chosen),
            "grid" => Ok(shapes::grid().ringing(named)),
            "cap" => match cap::largest(cards, &among()) {
                Some(hand) => Ok(Spread::loose(&hand)),
                None => Err(error!("cap-not-proved", count = count)),
            },
            _ if count > MOST_IN_A_TABLE => Err(error!(
                "table-too-large",
                count = count,
                most = MOST_IN_A_TABLE
            )),
            _ => Ok(shapes::table(cards, &among())),
        }
    }
}

/// The plane of three `named` cards, or else of the first three `chosen` ones that are no set.
fn plane(cards: &Cards, named: &[Number], chosen: &Ranges) -> Result<Spread> {
    let mut three = named.to_vec();
    if named.is_empty() {
        three.extend(chosen.iter().take(2));
        let third = cards.complete(&three);
        three.extend(chosen.iter().skip(2).find(|&card| Some(card) != third));
    }
    match three[..] {
        [a, b, c] if cards.triple(a, b, c).is_some() => Err(error!("plane-of-a-set")),
        [a, b, c] => Ok(shapes::plane(cards, [a, b, c])),
        _ => Err(error!("plane-needs-three", count = three.len())),
    }
}
