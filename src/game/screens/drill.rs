//! One card at a time: pick its object, against the clock.

use super::{
    Pictures,
    data::{self, DrillData, ScreenData},
};
use crate::{
    card::Art,
    game::{Game, Number},
};

/// The screen's name.
pub const SCREEN: &str = "drill";
/// No round is added past this many bytes, which keeps a small page under 1 MB.
const MOST_BYTES: usize = 630_000;

/// One card of the drill.
pub struct Round {
    /// The card that is shown.
    pub card: Number,
    /// The position of the right object among the game's objects.
    pub answer: u8,
    /// Why that object is right.
    pub reason: String,
    /// For each object, why it is wrong. The right one's is empty.
    pub why_not: Vec<String>,
}

/// The screen's data, with as many of the rounds as there is room for.
pub fn screen(art: &Art, game: &dyn Game, all_rounds: impl Iterator<Item = Round>) -> ScreenData {
    let mut pictures = Pictures::new(art, game);
    let mut bytes = 0;
    let mut rounds = Vec::new();
    for round in all_rounds {
        if bytes > MOST_BYTES {
            break;
        }
        let round = data::Round {
            face: pictures.face(round.card, art.painter.drill_picture(round.card)),
            answer: round.answer,
            reason: round.reason,
            why_not: round.why_not,
        };
        bytes += data::json(&round).len();
        rounds.push(round);
    }
    let spec = art.assets.spec;
    let objects = (0..).zip(game.objects(&spec.words));
    let objects = objects.map(|(object, name)| pictures.object(name, art.painter.object(object)));
    ScreenData::Drill(DrillData {
        objects: objects.collect(),
        rounds,
        art: pictures.finish(),
        title: spec.title.value.clone(),
    })
}
