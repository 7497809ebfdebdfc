//! OCTA's moves by name.

use super::cube::{self, AXES, DIAGONALS, cube_color, moved};
use crate::{
    assets::palette,
    game::{Edition, Number},
    games::setlike::{
        GroupCards, arrows,
        solid::{axis_of, dot, with_signs},
        solid_moves::{Turn, face_color},
    },
    language::say,
};

/// The move `from` one card `to` another, such as a quarter turn about an axis.
pub fn name(cards: &GroupCards, from: Number, to: Number, edition: Edition) -> String {
    let words = edition.words;
    let start = cards.values(from);
    let destinations = arrows::destinations(cards, from, to);
    // Every symmetry is a turn, with or without a reflection through the centre.
    let turned = [&destinations[..4], &[4, 5]].concat();
    let rotate = |vector| moved(&turned, vector);
    let mut upper_faces = with_signs(DIAGONALS[0]);
    upper_faces.retain(|&face| dot(face, DIAGONALS[0]) > 0.0);

    let turn = if turned.is_sorted() {
        say!(words, "move-none")
    } else if let Some(turn) = Turn::about_one_of(&AXES, rotate) {
        let names = cube::cube_color_names(edition.spec);
        let color = face_color(names[cube_color(&start, turn.face)], words);
        match turn.steps(4) {
            1 => say!(words, "octa-quarter", way = turn.way(words), color = color),
            _ => say!(words, "octa-half", color = color),
        }
    } else if let Some(turn) = Turn::about_one_of(&upper_faces, rotate) {
        let names = palette::group_color_names(edition.spec, 0..4);
        let color = names[usize::from(start[axis_of(&DIAGONALS, turn.face)])];
        say!(
            words,
            "octa-third",
            way = turn.way(words),
            color = face_color(color, words)
        )
    } else {
        say!(words, "move-half-edge")
    };
    if cube::is_mirrored(destinations) {
        say!(words, "octa-mirrored", turn = turn)
    } else {
        say!(words, "octa-unmirrored", turn = turn)
    }
}

/// A set teaches most if its swirl changes, and the solid is seen to turn about its front face.
pub fn merit(cards: &GroupCards, set: &[Number]) -> usize {
    let destinations = arrows::destinations(cards, set[0], set[1]);
    let stays = [0, 1, 2, 3].map(|place| destinations[usize::from(place)] == place);
    usize::from(cube::is_mirrored(destinations))
        + 2 * usize::from(stays == [true, false, false, false])
}
