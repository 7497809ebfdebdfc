//! Which answers each card holds, and where. It depends only on how many there are.

use std::collections::BTreeSet;

use crate::{
    game::counting::{choose, greatest_common_divisor},
    random::Dice,
};

/// How often a round is shuffled, in search of one that repeats no card's answers.
const MOST_TRIES: usize = 200_000;
/// With some seeds, 12 answers run out of new rounds before card 200. A test shows that this one lasts.
const SEED: u128 = 1000;
/// The first so many cards keep their top rows to themselves, so each can be the only winner.
pub const GAMES: usize = 3;

/// The squares of a card, row by row, as positions among the answers.
pub type Card = Vec<usize>;

/// The rows, columns and diagonals of a grid, as positions on a card.
pub fn lines(size: usize) -> Vec<Vec<usize>> {
    let line = |first: usize, step: usize| Vec::from_iter((0..size).map(|at| first + at * step));
    let rows = (0..size).map(|row| line(row * size, 1));
    let columns = (0..size).map(|column| line(column, size));
    let diagonals = [line(0, size + 1), line(size - 1, size - 1)];
    rows.chain(columns).chain(diagonals).collect()
}

/// The first `count` cards of this `size`. A card is the same whatever the count.
pub fn cards(answers: usize, size: usize, count: usize) -> Vec<Card> {
    let lines = lines(size);
    let mut dice = Dice::new((answers * 10 + size) as u128);
    let mut taken = BTreeSet::new();
    let mut reserved: Vec<Vec<usize>> = Vec::new();
    let mut cards = holdings(answers, size * size, count);
    for card in &mut cards {
        loop {
            dice.shuffle(card);
            let own = BTreeSet::from_iter(
                lines
                    .iter()
                    .map(|line| sorted(line.iter().map(|&at| card[at]))),
            );
            let top_row = sorted(card[..size].iter().copied());
            let is_new = |earlier: &BTreeSet<_>| !earlier.contains(&top_row);
            let may_reserve = reserved.len() == GAMES || taken.iter().all(is_new);
            // A card with another's lines is that card, turned or mirrored.
            if may_reserve && !reserved.iter().any(|line| own.contains(line)) && taken.insert(own) {
                reserved.extend((reserved.len() < GAMES).then_some(top_row));
                break;
            }
        }
    }
    cards
}

/// The answers of each card. In a round, cards take them in turn from a circle, until all have come
/// equally often. So wherever the deck ends, no answer is on two more cards than another.
fn holdings(answers: usize, squares: usize, count: usize) -> Vec<Card> {
    let in_a_round = answers / greatest_common_divisor(answers as u128, squares as u128) as usize;
    // With more to spare, there are far more choices than cards.
    let choices = choose(answers as u128, (answers - squares).min(3) as u128);
    let mut dice = Dice::new(SEED + answers as u128);
    let mut circle: Vec<usize> = (0..answers).collect();
    let mut used = BTreeSet::new();
    let mut cards = Vec::new();
    while cards.len() < count {
        if used.len() as u128 >= choices && answers <= squares + 3 {
            used.clear();
        }
        let nth = |circle: &[usize], card: usize| {
            sorted((0..squares).map(|at| circle[(card * squares + at) % answers]))
        };
        for _ in 0..MOST_TRIES {
            if answers == squares + 2 {
                circle = zigzag(answers, used.len() / in_a_round);
            } else {
                dice.shuffle(&mut circle);
            }
            if (0..in_a_round).all(|card| !used.contains(&nth(&circle, card))) {
                break;
            }
        }
        let round = (0..in_a_round).map(|card| nth(&circle, card));
        used.extend(round.clone());
        cards.extend(round);
    }
    cards.truncate(count);
    cards
}

/// Where each card lacks two answers, chance seldom finds the last rounds. Walecki's zigzags do.
fn zigzag(answers: usize, round: usize) -> Vec<usize> {
    let others = answers - 1;
    let step = |at: usize| {
        if at % 2 == 1 {
            at.div_ceil(2)
        } else {
            others - at / 2
        }
    };
    let zigzag = (0..others).map(|at| (round + step(at)) % others);
    [others].into_iter().chain(zigzag).collect()
}

fn sorted(answers: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut answers = Vec::from_iter(answers);
    answers.sort_unstable();
    answers
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With more answers than these, chance finds a new round at once.
    #[test]
    fn with_few_answers_to_spare_no_choice_comes_again_until_all_have_come() {
        for squares in [9, 16, 25] {
            for answers in squares..=squares + 5 {
                let cards = holdings(answers, squares, 200);
                let choices =
                    choose(answers as u128, (answers - squares) as u128).min(200) as usize;
                assert_eq!(
                    BTreeSet::from_iter(&cards[..choices]).len(),
                    choices,
                    "{squares} of {answers}"
                );
            }
        }
    }
}
