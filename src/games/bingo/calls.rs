//! Orders of calls in which just one card is the first to have a line.

use super::deal::{Card, GAMES};
use crate::{game::Number, random::Dice};

/// How many orders are tried for each game. The longest game wins, as it asks the most questions.
const TRIES: usize = 100;
/// Even a small class holds the first so many cards, so a winner among them comes before that.
const HELD_ANYWAY: usize = 12;

/// One game.
#[derive(Debug)]
pub struct Calls {
    /// Every answer once, by its position.
    pub order: Vec<usize>,
    /// The first card to have a line.
    pub winner: Number,
    /// After how many calls.
    pub at: usize,
}

/// For each answer, after how many calls it has come.
pub fn turns(order: &[usize]) -> Vec<usize> {
    let mut turns = vec![0; order.len()];
    for (position, &answer) in order.iter().enumerate() {
        turns[answer] = position + 1;
    }
    turns
}

/// After how many calls a card has a line.
pub fn first_line(card: &Card, lines: &[Vec<usize>], turns: &[usize]) -> usize {
    let full = lines
        .iter()
        .filter_map(|line| line.iter().map(|&at| turns[card[at]]).max());
    full.min().unwrap_or(0)
}

/// Up to [`GAMES`] games among these cards, each with another winner.
pub fn games(cards: &[(Number, &Card)], lines: &[Vec<usize>], answers: usize) -> Vec<Calls> {
    let mut dice = Dice::new(!(answers as u128));
    let mut games: Vec<Calls> = Vec::new();
    let played = |order: Vec<usize>, games: &[Calls]| {
        let turns = turns(&order);
        let mut ends = Vec::from_iter(
            cards
                .iter()
                .map(|&(number, card)| (first_line(card, lines, &turns), number)),
        );
        ends.sort_unstable();
        let &(at, winner) = ends.first()?;
        let is_alone = ends.get(1).is_none_or(|second| second.0 > at);
        (is_alone && games.iter().all(|game| game.winner != winner)).then_some(Calls {
            order,
            winner,
            at,
        })
    };
    while games.len() < GAMES {
        let mut shuffled = || {
            let mut order = Vec::from_iter(0..answers);
            dice.shuffle(&mut order);
            order
        };
        let by_chance = (0..TRIES)
            .filter_map(|_| played(shuffled(), &games))
            .max_by_key(|game| {
                (
                    cards
                        .iter()
                        .take(HELD_ANYWAY)
                        .any(|card| card.0 == game.winner),
                    game.at,
                )
            });
        // Among many small cards, chance gives only ties. Then one card's line is called first.
        let mut every_line = cards
            .iter()
            .flat_map(|(_, card)| lines.iter().map(move |line| (card, line)));
        let found = by_chance.or_else(|| {
            every_line.find_map(|(card, line)| {
                let mut order = shuffled();
                order.sort_by_key(|answer| !line.iter().any(|&at| card[at] == *answer));
                played(order, &games)
            })
        });
        let Some(game) = found else {
            break;
        };
        games.push(game);
    }
    games
}
