//! Quads.

pub mod art;
