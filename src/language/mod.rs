//! The words that are printed, in the deck's language. They are Fluent messages, from `locales/`.

mod built_in;
mod own;
pub mod screens;
mod words;

pub use built_in::LANGUAGES;
pub(crate) use words::say;
pub use words::{Argument, Words, capitalised};
