//! Any finite group.

pub mod art;
mod beads;
mod wires;
