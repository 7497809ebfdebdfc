//! A5SET.

pub mod art;
