//! The blocks that games and handouts make pages from: text, small cards, explanations and puzzles.

pub mod cards;
pub mod explanation;
pub mod marks;
mod page;
pub mod panels;
pub mod spread;

pub use page::{Blocks, Exercise, Note};
