//! What goes with a deck: rules, worksheets, checklists, a box, the play page and the printer test.

pub mod calibrate;
pub mod checklist;
pub mod cover;
pub mod key;
pub mod rules;
mod small_page;
pub mod teacher;
pub mod tuck_box;
pub mod why;
pub mod worksheet;

pub use small_page::small_page;

use kurbo::Size;

use crate::{card::Art, diagnostic::Result, game::Game, text::Typesetter};

/// A typesetter for this paper, once it is sure that the fonts can print the game's names.
fn typesetter<'a>(art: &'a Art, game: &dyn Game, paper: Size) -> Result<Typesetter<'a>> {
    for name in game.printed_names() {
        art.assets.require_glyphs(name)?;
    }
    let spec = art.assets.spec;
    let setter = Typesetter::new(&art.assets.fonts, &spec.words, paper);
    setter.map_err(|error| error.at(&spec.print.place(&["paper"])))
}
