//! Bingo: each card is a grid of answers, and the caller reads the questions.

mod art;
mod calls;
mod deal;
mod deck;
mod key;
mod play;
mod table;

use deck::Bingo;
use kurbo::Size;
use table::make;

use super::from_list::{Judgement, KeyPage, ListGame, Pen, Scope, exactly, join::JOIN};
use crate::{
    card::Art,
    diagnostic::Result,
    game::{
        Control, Explanation, Family, KeyPart, Number, Ranges, Setting, Template,
        screens::{Pictures, ScreenData},
        seating::Class,
    },
    language::{Words, say},
    list::{Row, Side},
    phrase::joined,
    report::{Record, Value, record},
    scene::Item,
    spec::{CardShape, Usual},
};

/// The game's entry in the registry.
pub const FAMILY: Family = Family {
    word: "bingo",
    has_table: true,
    templates: &[Template {
        name: "bingo",
        title: "Bingo",
        other_names: &["Lotto"],
        pitch: "You call the questions, and the class looks for the answers.",
        age: 5,
        rank: 17,
        file: include_str!("../../../templates/bingo.toml"),
    }],
    puzzle_kinds: &[JOIN],
    make,
};

impl ListGame for Bingo {
    const WORD: &str = "bingo";
    const COLORS: [u32; 2] = [0xbe123c, 0x881337];
    const NEEDS_EVERY_CARD: bool = false;
    const SHOWS_NUMBER: bool = true;
    const HAS_A_CARD_FOR_EACH_PUPIL: bool = true;
    const SCREEN: Option<&str> = Some("bingo");

    fn count(&self) -> usize {
        self.count
    }

    fn usual(&self) -> Usual {
        Usual {
            shape: CardShape::Rectangle,
            options: if self.size == 3 {
                &[("card_size", "128x94mm")]
            } else {
                &[("card_size", "188x128mm")]
            },
            may_be_wide: true,
        }
    }

    fn sides(&self, number: Number) -> Vec<Option<Side>> {
        self.card(number)
            .iter()
            .map(|&square| Some(self.answer(square)))
            .collect()
    }

    fn features(&self, sides: Vec<Value>) -> Record {
        record! { "squares" => sides }
    }

    fn room(&self, card: Size) -> f64 {
        1.3 * card.min_side() / self.size as f64
    }

    fn picture(&self, pen: &Pen, number: Number) -> Vec<Item> {
        art::picture(pen, self, number)
    }

    /// When a card has a line, in each game.
    fn judge(&self, scope: Scope, cards: &[Number]) -> Result<Judgement> {
        let [number] = exactly(cards)?;
        let card = self.card(number);
        let games = self.games(scope.in_play).into_iter();
        let turns = Vec::from_iter(
            games.map(|game| calls::first_line(card, &self.lines, &calls::turns(&game.order))),
        );
        let top_row = card[..self.size]
            .iter()
            .map(|&square| scope.name(self.answer(square)));
        let mut reason = say!(
            scope.words,
            "bingo-line.reason",
            answers = joined(top_row, "; ")
        );
        if scope.words.is_for_report {
            reason += &format!(
                " In the caller's games, this card first has a line at call {}.",
                joined(&turns, ", ")
            );
        }
        Ok(Judgement {
            fields: record! { "line_at" => turns },
            explanation: Explanation {
                cards: cards.into(),
                verdict: say!(scope.words, "bingo-line"),
                reason,
                is_right: None,
            },
        })
    }

    fn marks(&self, pen: &Pen, _: &[Number]) -> Vec<Vec<Item>> {
        let [first, last] =
            [0, self.size - 1].map(|position| art::square(pen, self.size, position));
        vec![vec![pen.ring(first.union(last))]]
    }

    fn key(&self, page: &KeyPage) -> Vec<KeyPart> {
        key::parts(self, page)
    }

    fn figures(&self, rows: &[Row], in_play: &Ranges) -> Record {
        let games = self.games(in_play).into_iter().map(|game| {
            let calls = game
                .order
                .iter()
                .map(|&square| self.answer(square).text(rows));
            record! { "calls" => Value::list(calls), "winner" => game.winner, "at" => game.at }
        });
        record! { "size" => self.size, "answers" => self.squares.len(), "games" => Value::list(games) }
    }

    fn settings(&self) -> Vec<Setting> {
        let size = self.is_size_given.then(|| self.size.to_string());
        vec![
            Setting::new("cards", Control::Count, self.count),
            Setting::new("size", Control::OneOrNoneOf(&["3", "4", "5"]), size),
        ]
    }

    fn decks(&self, _: usize, _: usize) -> usize {
        1
    }

    fn handing_out(&self, _: Class, words: &Words) -> String {
        say!(words, "bingo-handing-out")
    }

    fn screen(&self, scope: Scope, art: &Art, pictures: Pictures) -> Option<ScreenData> {
        play::screen(self, scope, art, pictures)
    }
}
