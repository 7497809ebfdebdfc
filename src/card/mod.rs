//! What every card has, whatever its game: a frame for its picture, a number and a back.
//!
//! A card's origin is its centre.

mod art;
mod back;
mod painter;
mod spots;
mod wallpaper;

pub use art::Art;
pub use back::Back;
pub use painter::{BackDesign, OBJECT_RADIUS, Painter, STAGE, up_mark};
pub use spots::Spots;
