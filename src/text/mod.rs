//! Text: fonts and their fallback, mathematics, breaking and fitting lines, and setting blocks down a page.

mod block;
mod breaks;
mod family;
mod font;
mod fonts;
#[cfg(feature = "fs")]
mod installed;
mod line;
pub mod math;
mod paragraph;
mod signs;
mod thicken;
mod traced;
mod typeset;

pub use block::Block;
pub use family::Weight;
pub use fonts::{EmojiFont, Fonts, MOST_OWN_FONTS};
pub use line::{Align, Line, in_color};
pub use paragraph::{Paragraph, Room, shortened, sizes};
pub use signs::{arrow, arrow_head, verdict_color, verdict_mark};
pub use typeset::{MARGIN, Typesetter, legend};
