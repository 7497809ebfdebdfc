//! Games whose cards are the elements of a group.
//!
//! They share one numbering, one referee and one way of teaching. Each differs in its
//! [`Variant`]: its painter and its wording.

mod algebra;
pub mod decks;
mod game;
mod lessons;
mod planet;
mod referee;
mod side_games;
mod solitaire;
mod space;
mod spreads;
mod teaching;
mod variant;

use algebra::{
    cards::{Cards, Notation},
    set_rule::Rule,
};
use game::SetLike;
use lessons::{
    dealer::Dealer,
    how_to_play::HowToPlay,
    puzzles::PUZZLE_KINDS,
    teacher::{Page, groups::Introduction},
};
use variant::{Shown, Variant};
