//! Cards that close into one ring.

use std::{fmt::Debug, marker::PhantomData};

use kurbo::Rect;

use super::dealing;
use crate::{
    diagnostic::Result,
    game::{
        Game, KeyPart, Number, Ranges,
        seating::{AT_A_TABLE, Class},
    },
    games::from_list::{
        self, Judgement, KeyPage, ListGame, Pen, Scope, TableLine, exactly, shuffled_apart,
    },
    language::{Words, say},
    list::Side,
    random::Dice,
    report::{Record, Value, record},
    scene::Item,
    spec::{GameTable, Usual},
};

const FEWEST_ROWS: usize = 3;
const MOST_ROWS: usize = 100;

/// What sets one game of the ring apart from the other.
pub trait Style: Debug + Send + Sync + 'static {
    /// The value of `game`.
    const WORD: &str;
    /// The colours of questions and of answers.
    const COLORS: [u32; 2];
    /// The built-in list.
    const ROWS: &str;
    /// The size of the cards.
    const USUAL: Usual;
    /// Whether the cards are dealt to a whole class, and not laid on a table.
    const IS_FOR_A_CLASS: bool;

    /// The parts of a card's `area` that have its answer and its question.
    fn halves(area: Rect) -> [Rect; 2];

    /// A card with this answer and this question.
    fn picture(pen: &Pen, sides: [Side; 2]) -> Vec<Item>;
}

/// As no two rows clash, each question is answered by just one card.
#[derive(Debug)]
struct Ring<S> {
    /// For each card, the rows of its answer and of its question.
    cards: Vec<[usize; 2]>,
    style: PhantomData<S>,
}

/// The game of the table's list.
pub fn make<S: Style>(table: &GameTable) -> Result<Box<dyn Game>> {
    let mut list = from_list::read_list(table, S::ROWS)?;
    list.leave_out_clashes();
    list.require_rows(FEWEST_ROWS, MOST_ROWS)?;
    let count = list.rows.len();
    // In the list's own order, a times table would answer itself.
    let mut rows: Vec<usize> = (0..count).collect();
    Dice::new(!(count as u128)).shuffle(&mut rows);
    let are_neighbours = |one: usize, other: usize| [1, count - 1].contains(&one.abs_diff(other));
    let places = shuffled_apart(count, are_neighbours).into_iter();
    let ring = Ring::<S> {
        cards: places
            .map(|place| [rows[place], rows[(place + 1) % count]])
            .collect(),
        style: PhantomData,
    };
    Ok(from_list::deck(ring, list, Vec::new()))
}

impl<S> Ring<S> {
    /// A card's answer and its question.
    fn ends(&self, number: Number) -> [Side; 2] {
        let [answer, question] = self.cards[number as usize - 1];
        [Side::answer(answer), Side::question(question)]
    }

    /// The card that answers this one.
    fn next(&self, number: Number) -> Number {
        let asked = self.ends(number)[1].row;
        let position = self.cards.iter().position(|card| card[0] == asked);
        position.expect("every row's answer is on a card") as Number + 1
    }
}

impl<S: Style> ListGame for Ring<S> {
    const WORD: &str = S::WORD;
    const COLORS: [u32; 2] = S::COLORS;

    fn count(&self) -> usize {
        self.cards.len()
    }

    fn usual(&self) -> Usual {
        S::USUAL
    }

    fn sides(&self, number: Number) -> Vec<Option<Side>> {
        self.ends(number).map(Some).into()
    }

    fn features(&self, sides: Vec<Value>) -> Record {
        record! { "answer" => sides[0].clone(), "question" => sides[1].clone() }
    }

    fn picture(&self, pen: &Pen, number: Number) -> Vec<Item> {
        S::picture(pen, self.ends(number))
    }

    fn judge(&self, scope: Scope, cards: &[Number]) -> Result<Judgement> {
        let [first, second] = exactly(cards)?;
        let follows = self.next(first) == second;
        let id = if follows {
            "ring-follows"
        } else {
            "ring-does-not-follow"
        };
        let sides = [self.ends(first)[1], self.ends(second)[0]];
        Ok(Judgement {
            fields: record! { "follows" => follows },
            explanation: scope.explained(id, cards, sides, Some(follows)),
        })
    }

    fn marks(&self, pen: &Pen, _: &[Number]) -> Vec<Vec<Item>> {
        let [answer, question] = S::halves(pen.area);
        vec![vec![pen.ring(question)], vec![pen.ring(answer)]]
    }

    fn key(&self, page: &KeyPage) -> Vec<KeyPart> {
        let order = std::iter::successors(Some(1), |&number| Some(self.next(number)));
        let line = |number: Number| TableLine {
            label: number.to_string(),
            sides: self.ends(number),
            is_marked: false,
        };
        let lines = Vec::from_iter(order.take(self.count()).map(line));
        vec![page.part(&say!(page.scope.words, "ring-key"), page.table(&lines))]
    }

    fn example(&self, in_play: &Ranges) -> Vec<Number> {
        let first = in_play
            .iter()
            .find(|&card| in_play.contains(self.next(card)))
            .unwrap_or(1);
        vec![first, self.next(first)]
    }

    fn decks(&self, pupils: usize, cards: usize) -> usize {
        pupils.div_ceil(if S::IS_FOR_A_CLASS { cards } else { AT_A_TABLE })
    }

    fn handing_out(&self, class: Class, words: &Words) -> String {
        if S::IS_FOR_A_CLASS {
            dealing::instructions(class, words)
        } else {
            say!(words, "pack-plan-rules")
        }
    }
}
