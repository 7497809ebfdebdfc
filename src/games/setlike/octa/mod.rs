//! OCTA.

pub mod art;
