//! What the web page shows of a deck, as data. It is no part of the public API.
//!
//! Card numbers and counts of cards are text, as JavaScript's own numbers stop at 2^53.
//! Sizes are in millimetres.

mod grid;
mod kept;
mod list;
mod refusal;
mod summary;
mod view;

pub use grid::{CardGrid, Cells};
pub use kept::KeptDeck;
pub use list::{ListCell, ListTable};
pub use refusal::Refusal;
pub use summary::Summary;
pub use view::{
    BoxPreview, FigurePreview, LessonPreview, PrintedFace, PuzzleKind, Screens, WorksheetPreview,
};

pub use crate::{
    game::screens::{
        data::{ScreenData, TableData, Why},
        form::Widget,
    },
    input::{DrawnWord, SpareFonts},
};
