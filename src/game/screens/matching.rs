//! Two cards at a time: pick the symbol that is on both.

use std::collections::BTreeSet;

use kurbo::Point;

use super::{
    Pictures,
    data::{self, MatchData, MatchRound, Outlined, ScreenData, SymbolFace},
};
use crate::{
    card::Art,
    game::{Game, Number, blocks::cards},
    phrase::{decimal, joined},
};

/// The screen's name.
pub const SCREEN: &str = "match";
/// No round is added past this many bytes of cards, which keeps a small page under 1 MB.
const MOST_BYTES: usize = 500_000;

/// Two cards, and the symbol that they share.
#[derive(Clone, Copy)]
pub struct Round {
    /// From left to right.
    pub cards: [Number; 2],
    /// The position of that symbol among each card's outlines.
    pub answers: [usize; 2],
}

/// The screen's data. `labels` names a card's symbols, in the order of its outlines.
/// The first rounds go through the deck once, each keeping a card of the one before.
pub fn screen(
    art: &Art,
    game: &dyn Game,
    labels: impl Fn(Number) -> Vec<String>,
    all_rounds: &[Round],
) -> ScreenData {
    let mut pictures = Pictures::new(art, game);
    let mut bytes = 0;
    let mut drawn = BTreeSet::new();
    let mut faces = Vec::new();
    let mut rounds = Vec::new();
    for round in all_rounds {
        if bytes >= MOST_BYTES {
            break;
        }
        for &number in round.cards.iter().filter(|&&number| drawn.insert(number)) {
            let labels = labels(number);
            labels.iter().for_each(|label| pictures.label(label));
            let symbols = labels.into_iter().zip(art.painter.symbol_outlines(number));
            let symbols = symbols.map(|(label, outline)| Outlined {
                label,
                outline: points(&outline),
            });
            let face = SymbolFace {
                face: pictures.face(number, art.picture(number)),
                symbols: symbols.collect(),
            };
            bytes += data::json(&face).len();
            faces.push(face);
        }
        rounds.push(MatchRound {
            cards: round.cards.map(|number| number.to_string()),
            answers: round.answers,
        });
    }
    let card = cards::model(art);
    ScreenData::Match(MatchData {
        card_size: [card.size.width, card.size.height],
        is_round: card.is_round(),
        faces,
        rounds,
        art: pictures.finish(),
        title: art.assets.spec.title.value.clone(),
    })
}

/// An outline as the points of an SVG polygon, to a tenth of a millimetre from the card's centre.
fn points(outline: &[Point]) -> String {
    let coarse = |length: f64| decimal((length * 10.0).round() / 10.0);
    let points = outline.iter();
    joined(
        points.map(|at| format!("{},{}", coarse(at.x), coarse(at.y))),
        " ",
    )
}
