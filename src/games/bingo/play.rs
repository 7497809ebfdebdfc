//! The caller for a projector.

use kurbo::Size;

use super::{
    deal,
    deck::{Bingo, MOST_CARDS},
};
use crate::{
    card::Art,
    game::screens::{
        Pictures, ScreenData,
        data::{BingoCall, BingoData, BingoGame},
    },
    games::from_list::Scope,
    list::Side,
};

/// The size of a question's picture, and of a square's.
const QUESTION: Size = Size::new(120.0, 60.0);
const SQUARE: Size = Size::new(36.0, 24.0);

/// The screen's data. None if no card is in play.
pub fn screen(game: &Bingo, scope: Scope, art: &Art, mut pictures: Pictures) -> Option<ScreenData> {
    let mut drawn = |side: Side, size: Size| {
        let items = art
            .painter
            .part_within(side.part(), size * 0.92, 0.45 * size.height);
        pictures.drawn(scope.label(side), size, items)
    };
    let questions = (0..scope.rows.len())
        .map(|row| drawn(Side::question(row), QUESTION))
        .collect();
    let squares = (0..game.squares.len())
        .map(|square| drawn(game.answer(square), SQUARE))
        .collect();
    let mut games = Vec::new();
    for (position, calls) in game.games(scope.in_play).into_iter().enumerate() {
        let call = |square| BingoCall {
            question: game.asking(square, position),
            square,
        };
        games.push(BingoGame {
            calls: calls.order.into_iter().map(call).collect(),
            winner: calls.winner.to_string(),
            at: calls.at,
        });
    }
    (!games.is_empty()).then(|| {
        ScreenData::Bingo(BingoData {
            size: game.size,
            // A pack may have printed more cards than the deck has.
            cards: deal::cards(game.squares.len(), game.size, MOST_CARDS),
            lines: game.lines.clone(),
            squares,
            questions,
            games,
            art: pictures.finish(),
            title: art.assets.spec.title.value.clone(),
        })
    })
}
