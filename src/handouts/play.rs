//! The screens that play a deck. Rounds come with their answers, so a script only looks them up.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::Point;

use super::{pictures, screen::Pictures};
use crate::{
    card::Art,
    error::Result,
    game::{Deal, DrillRound, Edition, Game, MatchRound, Number, Play, Refill},
    report::{Record, Value, decimal, joined, record},
};

/// No round is added past this many bytes of cards, which keeps a small page under 1 MB.
const CARD_BYTES: usize = 500_000;

/// Rounds that are dealt in advance: the drill, deals to find every set in, or pairs to match.
pub fn rounds(art: &Art, game: &dyn Game, edition: Edition, seed: u64) -> Result<Record> {
    let screen = match game.play(edition, seed)? {
        Play::Drill(rounds) => drill(art, game, rounds),
        Play::Find {
            definition,
            set_size,
            deals,
        } => find(art, game, deals).and(rule(&definition, set_size)),
        Play::Match { labels, rounds } => matches(art, game, &labels, &rounds),
    };
    Ok(screen.with("title", art.assets.spec.title.value.as_str()))
}

/// The table of a whole game.
pub fn table(art: &Art, game: &dyn Game, refill: Refill) -> Record {
    let mut pictures = Pictures::new(art);
    let faces = refill.deal.cards.iter();
    let faces = faces.map(|&number| face(art, game, number, pictures.card(art.picture(number))));
    let screen = record! {
        "faces" => Value::list(faces),
        "deal" => deal(&refill.deal),
        "wasStuck" => refill.was_stuck,
        "left" => refill.left,
    };
    pictures.finish(screen.and(rule(&refill.definition, refill.set_size)))
}

fn rule(definition: &str, set_size: Option<usize>) -> Record {
    record! { "definition" => definition, "setSize" => set_size }
}

/// A card on a screen. Its number is text, as JavaScript's own numbers stop at 2^53.
pub(super) fn face(art: &Art, game: &dyn Game, number: Number, picture: String) -> Record {
    record! {
        "number" => number.to_string(),
        "label" => game.describe(number, &art.assets.spec.words),
        "picture" => picture,
    }
}

fn deal(deal: &Deal) -> Record {
    let as_text = |cards: &Vec<Number>| Value::list(cards.iter().map(Number::to_string));
    record! { "cards" => as_text(&deal.cards), "sets" => Value::list(deal.sets.iter().map(as_text)) }
}

fn drill(art: &Art, game: &dyn Game, all_rounds: Vec<DrillRound>) -> Record {
    let mut pictures = Pictures::new(art);
    let mut bytes = 0;
    let mut rounds = Vec::new();
    for round in all_rounds {
        if bytes > CARD_BYTES {
            break;
        }
        let picture = pictures.card(art.drill_picture(round.card));
        bytes += picture.len();
        let answer = record! { "answer" => round.answer, "reason" => round.reason, "whyNot" => round.why_not };
        rounds.push(face(art, game, round.card, picture).and(answer));
    }
    let objects = (0..)
        .zip(game.objects(&art.assets.spec.words))
        .map(|(object, name)| {
            record! { "label" => name, "picture" => pictures.object(art.object(object)) }
        });
    let objects = Value::list(objects);
    pictures.finish(record! { "screen" => "drill", "objects" => objects, "rounds" => rounds })
}

fn find(art: &Art, game: &dyn Game, all_deals: Vec<Deal>) -> Record {
    let mut pictures = Pictures::new(art);
    let mut bytes = 0;
    // A card that is dealt again uses the face that it already has.
    let mut drawn = BTreeSet::new();
    let mut faces = Vec::new();
    let mut deals = Vec::new();
    for next in all_deals {
        if bytes >= CARD_BYTES {
            break;
        }
        for &number in next.cards.iter().filter(|&&number| drawn.insert(number)) {
            let picture = pictures.card(art.picture(number));
            bytes += picture.len();
            faces.push(face(art, game, number, picture));
        }
        deals.push(deal(&next));
    }
    pictures.finish(record! { "screen" => "find", "faces" => faces, "deals" => deals })
}

fn matches(
    art: &Art,
    game: &dyn Game,
    labels: &BTreeMap<Number, Vec<String>>,
    all_rounds: &[MatchRound],
) -> Record {
    let mut pictures = Pictures::new(art);
    let mut bytes = 0;
    let mut drawn = BTreeSet::new();
    let mut faces = Vec::new();
    let mut rounds = Vec::new();
    for round in all_rounds {
        if bytes >= CARD_BYTES {
            break;
        }
        for &number in round.cards.iter().filter(|&&number| drawn.insert(number)) {
            let symbols = labels[&number].iter().zip(art.symbol_outlines(number));
            let symbols = symbols.map(|(label, outline)| {
                record! { "label" => label.as_str(), "outline" => points(&outline) }
            });
            let face = face(art, game, number, pictures.card(art.picture(number)));
            let face = face.with("symbols", Value::list(symbols));
            bytes += face.to_json().len();
            faces.push(face);
        }
        rounds.push(record! {
            "cards" => Value::list(round.cards.map(|number| number.to_string())),
            "answers" => Value::list(round.answers),
        });
    }
    let card = pictures::model(art);
    pictures.finish(record! {
        "screen" => "match",
        "cardSize" => vec![card.size.width, card.size.height],
        "isRound" => card.is_round,
        "faces" => faces,
        "rounds" => rounds,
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
