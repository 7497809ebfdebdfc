//! Print-ready cards for mathematical games, from a short TOML spec.
//!
//! ```
//! use deckpress::{Deck, Selection};
//!
//! let mut deck = Deck::load("set")?;
//! assert_eq!(deck.card_count(), 81);
//! assert_eq!(deck.card("oval-striped-red-2")?.code, "2-red-striped-oval");
//! assert!(deck.preview_svg("33")?.contains(r#"width="63.5mm""#));
//!
//! deck.set_print_option("paper", "letter")?;
//! deck.set_print_option("backs", "long-edge")?;
//! let folder = tempfile::tempdir()?;
//! let built = deck.build(&Selection::default().cards("1-27"), folder.path().join("ones.pdf"))?;
//! assert_eq!((built.cards, built.sheets), (27, 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod assets;
mod card;
mod cli;
mod handouts;
mod wording;

mod deck;
mod error;
mod game;
mod games;
mod input;
mod job;
mod output;
mod random;
mod render;
mod report;
mod scene;
mod select;
mod sheet;
#[cfg(test)]
mod snapshots;
mod spec;
#[cfg(test)]
mod testing;

pub use cli::run;
pub use deck::{Card, Deck};
pub use error::{Error, ErrorDetails};
pub use job::Built;
pub use select::Selection;
pub use spec::{OptionKind, PrintOption, Product};
