//! The games: number to card and back, codes, and the referee.

pub mod art;
pub mod barabashka;
mod catalog;
mod referee;
mod setlike;
mod vocabulary;

pub use barabashka::Barabashka;
pub use setlike::{
    cards::{Rule, SetLike},
    set::geometry,
    solitaire,
};
pub use vocabulary::Vocabulary;

use crate::{
    error::{Error, Result},
    report::{Record, grouped, record},
    spec::{Choice, GameSpec, Kind},
};

/// A card's number, from 1.
pub type Number = u128;

#[derive(Debug)]
pub enum Game {
    SetLike(SetLike),
    Barabashka(Barabashka),
}

impl Game {
    pub fn new(spec: &GameSpec) -> Result<Self> {
        Ok(match spec {
            GameSpec::Barabashka(spec) => Self::Barabashka(Barabashka::new(spec)?),
            GameSpec::Set(spec) => Self::SetLike(catalog::set(spec)?),
            GameSpec::Group(spec) => Self::SetLike(catalog::group(spec)?),
            GameSpec::Fixed(kind) => Self::SetLike(catalog::fixed(*kind)?),
        })
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::SetLike(game) => game.kind,
            Self::Barabashka(_) => Kind::Barabashka,
        }
    }

    pub fn count(&self) -> u128 {
        match self {
            Self::SetLike(game) => game.count(),
            Self::Barabashka(game) => game.count(),
        }
    }

    pub fn code(&self, number: Number) -> String {
        match self {
            Self::SetLike(game) => game.code(number),
            Self::Barabashka(game) => game.code(&game.card(number)),
        }
    }

    /// The card as `cards` reports it.
    pub fn model(&self, number: Number) -> Record {
        record! { "number" => number }.and(match self {
            Self::SetLike(game) => game.model(number),
            Self::Barabashka(game) => game.model(&game.card(number)),
        })
    }

    /// The card that a number or a code names.
    pub fn find(&self, card: &str) -> Result<Number> {
        let card = card.trim();
        let digits = card.strip_prefix(['-', '+']).unwrap_or(card);
        if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return parse_number(card, self.count());
        }
        self.parse_code(card)
    }

    pub fn parse_code(&self, code: &str) -> Result<Number> {
        match self {
            Self::SetLike(game) => game.parse_code(code),
            Self::Barabashka(game) => game.parse_code(code),
        }
    }

    /// The game's own figures for `info`.
    pub fn figures(&self) -> Record {
        match self {
            Self::SetLike(game) => game.figures(),
            Self::Barabashka(game) => game.figures(),
        }
    }

    /// The deck, for a `task` that needs sets of three cards.
    pub fn with_triples(&self, task: &str) -> Result<&SetLike> {
        match self {
            Self::SetLike(game) if game.rule != Rule::Quads => Ok(game),
            _ => Err(self.unsuited(task, "a deck whose sets are three cards, such as `set`")),
        }
    }

    /// The deck, for a `task` that needs Set's 81 cards.
    pub fn as_set(&self, task: &str) -> Result<&SetLike> {
        match self {
            Self::SetLike(game) if game.is_standard_set() => Ok(game),
            _ => Err(self.unsuited(task, "the `set` deck, with four features")),
        }
    }

    pub fn unsuited(&self, task: &str, suited: &str) -> Error {
        Error::input(
            format!("{task} does not apply to this {} deck", self.kind().word()),
            format!("use {suited}"),
        )
    }
}

/// A card number in a deck of `count` cards.
pub fn parse_number(digits: &str, count: u128) -> Result<Number> {
    let number = digits.parse().ok().filter(|n| (1..=count).contains(n));
    number.ok_or_else(|| {
        Error::input(
            format!("there is no card {digits}"),
            format!("this deck's cards are numbered 1 to {}", grouped(count)),
        )
    })
}

pub fn require_distinct(cards: &[Number]) -> Result<()> {
    let mut seen = std::collections::BTreeSet::new();
    match cards.iter().find(|&&card| !seen.insert(card)) {
        Some(card) => Err(Error::input(
            format!("card {card} is named twice"),
            "a deck has one of each card: name different ones",
        )),
        None => Ok(()),
    }
}
