//! What the caller needs: a sheet for each game, and the calls to cut up.

use kurbo::Size;

use super::deck::Bingo;
use crate::{
    game::KeyPart,
    games::from_list::{KeyPage, TableLine},
    language::say,
    list::Side,
    phrase::joined,
    scene::{Item, paths},
    text::Block,
};

/// How many calls to cut up lie side by side, and the heights of a call's question and its answer.
const ACROSS: usize = 4;
const HEIGHTS: [f64; 2] = [22.0, 11.0];

/// The games, and then the calls.
pub fn parts(game: &Bingo, page: &KeyPage) -> Vec<KeyPart> {
    let (words, in_play) = (page.scope.words, page.scope.in_play);
    let runs = in_play.runs().map(|(first, last)| {
        if first == last {
            first.to_string()
        } else {
            format!("{first}–{last}")
        }
    });
    let cards = joined(runs, ", ");
    let mut parts = Vec::new();
    for (position, calls) in game.games(in_play).into_iter().enumerate() {
        let line = |(&square, turn): (&usize, usize)| TableLine {
            label: format!("{turn}."),
            sides: [
                Side::question(game.asking(square, position)),
                game.answer(square),
            ],
            is_marked: turn == calls.at,
        };
        let lines = Vec::from_iter(calls.order.iter().zip(1..).map(line));
        let (winner, at) = (calls.winner.to_string(), calls.at.to_string());
        let text = say!(
            words,
            "bingo-game.text",
            cards = &cards,
            winner = winner,
            at = at
        );
        let topic = say!(words, "bingo-game", number = position + 1);
        parts.push(page.titled(&topic, &text, page.table(&lines)));
    }
    let (topic, text) = (say!(words, "bingo-calls"), say!(words, "bingo-calls.text"));
    parts.push(page.titled(&topic, &text, slips(game, page)));
    parts
}

/// A slip for each row, with its answer in small under its question.
fn slips(game: &Bingo, page: &KeyPage) -> Vec<Block> {
    let setter = page.blocks.setter;
    let width = setter.width / ACROSS as f64;
    let slip = |(row, square)| {
        let question = page.side(
            Side::question(row),
            Size::new(width - 3.0, HEIGHTS[0] - 3.0),
            8.0,
        );
        let answer = page.side(game.answer(square), Size::new(width - 3.0, HEIGHTS[1]), 3.6);
        let size = Size::new(width, HEIGHTS[0] + HEIGHTS[1]);
        let mut slip = Block::column([question, answer], 0.5).centred_in(size);
        slip.items
            .push(Item::rule(paths::rect(size.to_rect()), page.faint(), 0.2));
        slip
    };
    let rows = game.squares.iter().enumerate();
    let rows = rows.flat_map(|(square, rows)| rows.iter().map(move |&row| (row, square)));
    let down = (setter.height_below("", 20.0) / (HEIGHTS[0] + HEIGHTS[1])) as usize;
    let strips = Block::rows(rows.map(slip), ACROSS, 0.0);
    strips
        .chunks(down.max(1))
        .map(|strips| Block::column(strips.to_vec(), 0.0))
        .collect()
}
