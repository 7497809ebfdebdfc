//! The words that are printed, in the deck's language. They are Fluent messages, from `locales/`.

mod built_in;
#[cfg(test)]
mod completeness;
mod name;
mod own;
mod parts;
pub mod screens;
mod syntax;
mod trial;
mod words;

pub use built_in::LANGUAGES;
pub use name::starter;
pub(crate) use words::say;
pub use words::{Argument, Words, capitalised};
