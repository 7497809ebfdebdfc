//! Why some cards are right or wrong, apart from any other handout.

use kurbo::Size;

use crate::{
    card::Art,
    diagnostic::Result,
    game::{Edition, Explanation, Game, Number, blocks::explanation, screens::data::Why},
    render::svg,
    scene::Page,
};

/// An explanation's picture is set as for this paper, so that it suits a column beside the table.
const WHY_PAPER: Size = Size::new(140.0, 297.0);
/// The width of a card in it, and the room around it, in millimetres.
const WHY_CARD: f64 = 30.0;
const WHY_MARGIN: f64 = 1.0;

/// The explanation alone, on a white page that is just large enough.
pub fn page(art: &Art, game: &dyn Game, explanation: &Explanation) -> Result<Page> {
    let setter = super::typesetter(art, game, explanation::ALONE_PAPER)?;
    Ok(explanation::page(art, &setter, explanation))
}

/// The explanation for a screen: its words, and the picture as an SVG file.
pub fn screen(
    art: &Art,
    game: &dyn Game,
    edition: Edition,
    explanation: Explanation,
) -> Result<Why> {
    let setter = super::typesetter(art, game, WHY_PAPER)?;
    let picture = explanation::picture(art, &setter, &explanation.cards, setter.width, WHY_CARD);
    let with_margin = picture.size + Size::new(2.0, 2.0) * WHY_MARGIN;
    let picture = picture.centred_in(with_margin);
    Ok(Why {
        cards: explanation.cards.iter().map(Number::to_string).collect(),
        reason: explanation.reason,
        language: edition.words.language().to_string(),
        svg: svg::preview(&Page::sheet(picture.size, picture.items)),
    })
}
