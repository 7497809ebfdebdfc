//! Printed words: lines and paragraphs, set in blocks down a page.

mod block;
mod typeset;

pub use block::Block;
pub use typeset::Typesetter;
