//! Pages to bytes, and bytes to files. Nothing here knows a game.

mod number;
pub mod pdf;
pub mod png;
pub mod publish;
pub mod signature;
pub mod svg;
