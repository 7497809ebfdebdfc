//! The drawing and the wording that several decks share.

pub mod arrows;
pub mod dials;
pub mod feature_pictures;
pub mod features;
pub mod naming;
pub mod own;
pub mod solids;
