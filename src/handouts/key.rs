//! The teacher's key, laid out from the parts that the game gives.

use crate::{
    card::Art,
    diagnostic::Result,
    game::{Edition, Game, Key, KeyPart, blocks::Blocks},
    scene::Page,
};

/// The space between blocks.
const GAP: f64 = 3.0;

/// Its pages.
pub fn pages(art: &Art, game: &dyn Game, key: &dyn Key, edition: Edition) -> Result<Vec<Page>> {
    let setter = &super::typesetter(art, game, edition.spec.print.paper)?;
    let parts = key.parts(edition, &Blocks { art, setter });
    let pages = |KeyPart { title, blocks }| setter.pages(&title, blocks, GAP);
    Ok(parts.into_iter().flat_map(pages).collect())
}
