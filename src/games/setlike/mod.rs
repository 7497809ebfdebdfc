//! Games whose cards are the elements of a group.

pub mod a5set;
pub mod algebra;
pub mod cards;
pub mod dials;
pub mod group;
pub mod octa;
pub mod proset;
pub mod quads;
pub mod set;
mod solid;
pub mod solitaire;
