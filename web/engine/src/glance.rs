//! A deck at a glance, for a tile among others.

use deckpress::{Error, Screens, screens::Summary};
use serde::Serialize;

use crate::archive;

/// A deck's figures, and a few of its cards.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Glance {
    /// All that the page says of it.
    pub summary: Summary,
    /// Up to three SVG files. The last lies on top.
    pub faces: Vec<String>,
}

/// These cards of a deck, for a page in this language.
pub fn glance(screens: &Screens, language: &str) -> Result<Glance, Error> {
    let (summary, _) = screens.summary(language)?;
    let count: u128 = summary.cards.parse().expect("a count is digits");
    let far_apart = [count / 6 + 1, count * 12 / 13, count * 3 / 8 + 2];
    let places = if count > 4 {
        far_apart.map(|place| place - 1).into()
    } else {
        Vec::from_iter(0..count.min(3))
    };
    let mut cards = Vec::new();
    for place in places {
        cards.extend(screens.face(place)?);
    }
    let faces = match cards.last().filter(|_| summary.has_own_backs) {
        Some(card) => {
            let back = screens.back(&card.number)?;
            vec![card.svg.clone(), archive::text(&back.bytes)]
        }
        None => cards.into_iter().map(|card| card.svg).collect(),
    };
    Ok(Glance { summary, faces })
}
