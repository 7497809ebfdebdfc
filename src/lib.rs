//! Print-ready cards for mathematical games, from a short TOML spec.
//!
//! Everything starts from a [`Deck`], and whatever the command writes, a deck gives as bytes.
//!
//! ```
//! use deckpress::{Deck, Format, Selection};
//!
//! let mut deck = Deck::load("set")?;
//! assert_eq!(deck.card_count(), 81);
//! assert_eq!(deck.card("oval-striped-red-2")?.code, "2-red-striped-oval");
//! assert!(deck.check(["1", "2", "3"])?.text.contains("They are a set"));
//! assert_eq!(deck.preview("33", Format::Png)?.name, "set-33.png");
//!
//! deck.set_print_option("paper", "letter")?;
//! deck.set_print_option("backs", "long-edge")?;
//! let ones = Selection::default().cards("1-27");
//! let sheets = deck.choose(&ones)?.sheets()?;
//! assert!(sheets[0].bytes.starts_with(b"%PDF"));
//!
//! let folder = tempfile::tempdir()?;
//! let built = deck.build(&ones, folder.path().join("ones.pdf"))?;
//! assert_eq!((built.cards, built.sheets), (27, 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! All are on by default. With none, the library touches no disk, clock, thread or signal, and
//! builds for WebAssembly: files come in through [`Input`], and go out through [`Output`].
//!
//! | Feature | Adds |
//! |---|---|
//! | `fs` | `Deck::load`, `Deck::build`, `Chosen::build` and `Document::save` |
//! | `parallel` | The files of a build are made on all cores |
//! | `cli` | Both of those, the command, and `run` |

#![forbid(unsafe_code)]
#![warn(missing_docs, clippy::missing_docs_in_private_items)]
// Some of the core is there only for the disk or the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "fs")]
mod activity;
mod card;
#[cfg(feature = "cli")]
mod cli;
mod deck;
mod diagnostic;
mod game;
mod games;
mod handouts;
mod input;
mod job;
mod language;
mod list;
mod locales;
#[cfg(feature = "fs")]
mod output;
mod paint;
mod phrase;
mod pictures;
mod progress;
mod random;
mod render;
mod report;
mod scene;
mod select;
mod sheet;
mod spec;
mod table;
#[cfg(test)]
mod testing;
mod text;
mod threads;

#[cfg(feature = "cli")]
pub use cli::run;
#[doc(hidden)]
pub use deck::screens::{self, Screens};
pub use deck::{
    Card, Chosen, Deck, Document, DrawnFigure, Figure, Pack, PrintedBox, Puzzles, Report, TuckBox,
    Worksheet,
};
pub use diagnostic::{Audience, Error, ErrorDetails, Warning};
pub use game::Template;
pub use input::Input;
#[doc(hidden)]
pub use input::{DrawnWord, SpareFonts};
pub use job::{Built, Output};
pub use progress::Progress;
pub use report::{Record, Value};
pub use select::Selection;
pub use spec::{Format, ListOptions, OptionKind, PrintOption, Product};
