//! Rules, puzzles, the teacher's page and play, and the dealing that they share.

pub mod dealer;
pub mod how_to_play;
mod play;
pub mod puzzles;
pub mod rules;
pub mod teacher;
