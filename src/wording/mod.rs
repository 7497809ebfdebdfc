//! Printed words: lines and paragraphs, set in blocks down a page.

mod block;
mod legend;
mod signs;
mod typeset;

pub use block::Block;
pub use legend::legend;
pub use signs::{arrow, arrow_head, verdict_color, verdict_mark};
pub use typeset::{MARGIN, Typesetter};
