//! A5SET's moves by name.

use super::icosahedron::Icosahedron;
use crate::{
    assets::palette,
    game::{Edition, Number},
    games::setlike::{
        GroupCards, arrows,
        solid_moves::{Turn, face_color},
    },
    language::say,
};

/// The move `from` one card `to` another, such as a fifth of a turn about an axis.
pub fn name(
    solid: &Icosahedron,
    cards: &GroupCards,
    [from, to]: [Number; 2],
    edition: Edition,
) -> String {
    let words = edition.words;
    let start = cards.values(from);
    let destinations = arrows::destinations(cards, from, to);
    let rotate = |vector| solid.turned(destinations, vector);
    if let Some(turn) = Turn::about_one_of(&solid.axes, rotate) {
        let names = palette::group_color_names(edition.spec, 0..6);
        let color = face_color(names[solid.lower_color(&start, turn.face)], words);
        say!(
            words,
            "a5set-fifths",
            fifths = turn.steps(5),
            way = turn.way(words),
            color = color
        )
    } else if let Some(turn) = Turn::about_one_of(&solid.faces_in_view(), rotate) {
        let names = palette::group_color_names(edition.spec, 0..5);
        let color = face_color(names[solid.upper_color(&start, turn.face)], words);
        let id = if solid.is_at_tip(turn.face) {
            "a5set-third-tip"
        } else {
            "a5set-third-rim"
        };
        say!(words, id, way = turn.way(words), color = color)
    } else {
        say!(words, "move-half-edge")
    }
}

/// A set teaches most if it turns about a thin face. Then some colours stay, and the arrows of the
/// others run the way that the solid turns. About a large face, they run the other way.
pub fn merit(solid: &Icosahedron, cards: &GroupCards, set: &[Number]) -> usize {
    let destinations = arrows::destinations(cards, set[0], set[1]);
    let rotate = |vector| solid.turned(destinations, vector);
    let turn = Turn::about_one_of(&solid.faces_in_view(), rotate);
    usize::from(turn.is_some_and(|turn| !solid.is_at_tip(turn.face)))
}
