//! Set.

pub mod art;
pub mod geometry;
