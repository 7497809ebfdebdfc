//! ProSet.

pub mod art;
