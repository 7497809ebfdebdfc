//! A folder for each deck, and one for what several share.

pub mod a5set;
pub mod c53t;
pub mod group;
pub mod octa;
pub mod pentagon;
pub mod proset;
pub mod quads;
pub mod set;
pub mod squares;

pub(super) mod shared;
