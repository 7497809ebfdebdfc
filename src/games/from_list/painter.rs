//! The painter of any game from a list.

use std::cmp::Reverse;

use kurbo::{Affine, Point, Rect, Size};

use super::{ListGame, Pen, Tone, at, scope::label};
use crate::{
    card::{BackDesign, Painter, Workings, assets::Assets},
    diagnostic::Result,
    game::Number,
    list::{Row, Side},
    scene::{Item, Rgb, paths},
    text::{Block, Line, Typesetter, Weight},
};

/// The size of text is checked on this many cards: those with the longest sides.
const MOST_CHECKED: usize = 40;
/// The width of a card's own back in an explanation.
const BACK_WIDTH: f64 = 66.0;

/// Draws the cards of `G`.
pub struct ListPainter<'a, G> {
    game: &'a G,
    pen: Pen<'a>,
}

impl<'a, G: ListGame> ListPainter<'a, G> {
    /// Reads the pictures of these rows, which `are_own` if they are the user's.
    pub fn new(assets: &mut Assets, game: &'a G, rows: &'a [Row], are_own: bool) -> Result<Self> {
        let rows_on = |card| Vec::from_iter(game.sides(card).iter().flatten().map(|side| side.row));
        let pen = Pen::new(assets, rows, rows_on, are_own, G::COLORS, |card| {
            game.room(card)
        })?;
        Ok(Self { game, pen })
    }
}

impl<G: ListGame> Painter for ListPainter<'_, G> {
    fn picture(&self, number: Number) -> Vec<Item> {
        self.game.picture(&self.pen, number)
    }

    fn fills_card(&self) -> bool {
        true
    }

    fn shows_number(&self) -> bool {
        G::SHOWS_NUMBER
    }

    fn own_back(&self, number: Number) -> Option<Vec<Item>> {
        self.game.own_back(&self.pen, number)
    }

    fn fullest_cards(&self) -> Option<Vec<Number>> {
        let length = |side| label(self.pen.sides.rows, side).len();
        let longest = |&number: &Number| {
            self.game
                .sides(number)
                .into_iter()
                .flatten()
                .map(length)
                .max()
        };
        let mut numbers = Vec::from_iter(1..=self.game.count() as Number);
        numbers.sort_by_cached_key(|number| Reverse(longest(number)));
        numbers.truncate(MOST_CHECKED);
        Some(numbers)
    }

    fn part_within(&self, part: usize, room: Size, largest: f64) -> Vec<Item> {
        self.pen.sides.draw(Side::of_part(part), room, largest)
    }

    fn workings(&self, cards: &[Number], _: &Typesetter) -> Workings {
        let trim = self.pen.trim;
        let pictured = |mut back: Vec<Item>| {
            back.push(Item::stroke(trim.pictured(), self.pen.answer.strong, 0.2));
            let items = vec![at((trim.size.to_vec2() / 2.0).to_point(), back)];
            Block {
                size: trim.size,
                items,
            }
            .scaled(BACK_WIDTH / trim.size.max_side())
        };
        Workings {
            marks: self.game.marks(&self.pen, cards),
            steps: Vec::new(),
            figure: self.own_back(cards[0]).map(pictured),
        }
    }

    fn back_design(&self) -> BackDesign {
        // Two cards that lean together: a question and its answer.
        let card = Rect::from_center_size(Point::ZERO, (13.0, 18.0));
        let leaning = |(x, tone, mark): (f64, Tone, &str)| {
            let mut items = vec![Item::outlined(
                paths::rounded(card, 2.0),
                tone.strong,
                Rgb::WHITE,
                0.7,
            )];
            items.extend(Line::plain(mark, Weight::Bold).centred(
                Point::ZERO,
                15.0,
                11.0,
                Rgb::WHITE,
            ));
            Item::group(
                Affine::new([0.98, 0.03 * x, -0.03 * x, 0.98, x, 0.0]),
                items,
            )
        };
        let cards = [(-6.0, self.pen.question, "?"), (6.0, self.pen.answer, "!")];
        BackDesign {
            ground: Rgb::hex(G::COLORS[0]),
            motifs: vec![paths::regular(4, 1.0), paths::circle(Point::ZERO, 0.7)],
            emblem: cards.map(leaning).into(),
        }
    }
}
