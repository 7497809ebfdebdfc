//! The teacher's page on the mathematics.

use crate::{
    card::Art,
    error::Result,
    game::{Edition, Game},
    language::say,
    scene::Page,
    wording::Block,
};

/// The page that follows the rules.
pub fn pages(art: &Art, game: &dyn Game, edition: Edition) -> Result<Vec<Page>> {
    let setter = super::typesetter(art, game, edition.spec.print.paper)?;
    let notes = game.mathematics(edition)?.notes;
    let blocks = notes.iter().map(|note| {
        let heading = setter.heading(&note.heading, setter.width);
        Block::column([heading, setter.paragraph(&note.text, setter.width)], 0.0)
    });
    let title = &edition.spec.title.value;
    let title = say!(edition.words, "teacher-title", title = title);
    Ok(setter.pages(&title, blocks, 3.0))
}
