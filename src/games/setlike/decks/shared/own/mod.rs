//! Set and Quads from a user's own features, such as faces with a hat, glasses and a beard.

mod art;
mod faces;
mod pieces;
mod places;
mod proof;
mod table;
mod value;

pub use art::Pictures;
pub use table::{Keys, Own, RawValues, grid};
