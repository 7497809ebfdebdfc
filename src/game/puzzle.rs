//! One puzzle, with its answer.

use super::Number;
use crate::{
    phrase::letters,
    report::{Record, record},
};

/// A question and its answer.
#[derive(Debug, Clone, Default)]
pub struct Puzzle {
    /// The cards that are shown. Where they have letters, those are A, B, C in this order.
    pub cards: Vec<Number>,
    /// Cards to choose from, lettered in this order.
    pub choices: Vec<Number>,
    /// The painter's parts that it shows in place of cards. A key then shows it solved.
    pub parts: Vec<usize>,
    /// What follows the puzzle's number, such as "Find 3 sets".
    pub prompt: String,
    /// For each hand to write down, how many boxes it has.
    pub boxes: Vec<usize>,
    /// The word beside a box that can be ticked instead.
    pub tick: Option<String>,
    /// What the pupil should write or circle, in a few letters or words.
    pub solution: String,
    /// What the key explains.
    pub reasons: Vec<Reason>,
    /// The answer as data: `answers`, and any further fields.
    pub answers: Record,
}

/// Cards whose explanation shows why an answer is right.
#[derive(Debug, Clone)]
pub struct Reason {
    /// The part of the solution that they are for.
    pub label: String,
    /// What the referee is shown.
    pub cards: Vec<Number>,
}

impl Puzzle {
    /// A puzzle whose answer is these hands among `cards`, each written as its letters.
    pub fn of_hands(cards: Vec<Number>, hands: Vec<Vec<Number>>, prompt: String) -> Self {
        let letter = |card: &Number| cards.iter().position(|other| other == card).map(letters);
        let reason = |hand: &Vec<Number>| Reason {
            label: hand.iter().filter_map(letter).collect(),
            cards: hand.clone(),
        };
        let reasons: Vec<Reason> = hands.iter().map(reason).collect();
        let labels: Vec<&str> = reasons.iter().map(|reason| &*reason.label).collect();
        Self {
            solution: labels.join(", "),
            reasons,
            cards,
            prompt,
            boxes: hands.iter().map(Vec::len).collect(),
            answers: record! { "answers" => hands },
            ..Self::default()
        }
    }

    /// A puzzle whose answer is one thing on or beside `cards`. `name` is what data calls it.
    pub fn of_one_thing(cards: Vec<Number>, solution: String, name: &str) -> Self {
        let reason = Reason {
            label: solution.clone(),
            cards: cards.clone(),
        };
        Self {
            cards,
            solution,
            reasons: vec![reason],
            answers: record! { "answers" => vec![name] },
            ..Self::default()
        }
    }

    /// The puzzle as data.
    pub fn record(&self) -> Record {
        let record = record! { "cards" => self.cards.clone() }.and(self.answers.clone());
        if self.choices.is_empty() {
            record
        } else {
            record.with("choices", self.choices.clone())
        }
    }
}
