//! Puzzles in their frames, and what a kind of puzzle draws in one.

use std::collections::BTreeSet;

use kurbo::{Affine, Insets, Point, Size};

use super::{
    cards::{self, thumbnail},
    marks,
};
use crate::{
    card::Art,
    game::{Number, Puzzle},
    paint::FAINT,
    phrase::letters,
    scene::{Item, paths},
    text::{Block, Typesetter, Weight},
};

/// The space between the cards of a puzzle.
pub const CARD_GAP: f64 = 2.0;
/// The space between frames that stand side by side.
const PANEL_GAP: f64 = 3.5;
/// Between a frame and what it holds. The puzzle's number stands on its top left corner.
const PADDING: Insets = Insets::new(5.5, 2.5, 3.0, 2.0);
/// The height of that number, and how far it stands out from the frame.
const RING: f64 = 6.0;
const OVERHANG: f64 = 1.2;
/// The usual width of a card.
pub const CARD: f64 = 26.0;

/// Draws the puzzles of one series.
pub struct Panels<'a> {
    /// The deck's pictures.
    pub art: &'a Art<'a>,
    /// Sets text for the page.
    pub setter: &'a Typesetter<'a>,
    /// The least width at which the series' cards can be read.
    pub legible: f64,
    /// How many objects stand on the game's table.
    pub objects: u8,
    /// The painter's parts that the series shows.
    pub parts: BTreeSet<usize>,
    /// Whether puzzles are drawn with their answers.
    pub is_key: bool,
}

impl Panels<'_> {
    /// The puzzles in rows of `across`. `draw` is given each, and the width within its frame.
    pub fn rows(
        &self,
        puzzles: &[Puzzle],
        across: usize,
        draw: impl Fn(&Puzzle, f64) -> Block,
    ) -> Vec<Block> {
        let width = (self.setter.width + PANEL_GAP) / across as f64 - PANEL_GAP;
        let inner = width - OVERHANG - PADDING.x_value();
        let panel = |(number, puzzle)| self.framed(number, draw(puzzle, inner), inner);
        Block::rows((1..).zip(puzzles).map(panel), across, PANEL_GAP)
    }

    /// How many frames of this `inner` width stand side by side: from 1 to `most`.
    pub fn across(&self, inner: f64, most: usize) -> usize {
        let width = inner + OVERHANG + PADDING.x_value();
        cards::across(self.setter.width, width, PANEL_GAP, most)
    }

    /// The `wanted` width of a card, or more if its text needs it, as far as `count` fit in `room`.
    pub fn card_width(&self, wanted: f64, count: usize, room: f64) -> f64 {
        wanted.max(self.legible).min(share(room, count))
    }

    /// Whether `count` cards are wide enough in one row.
    pub fn fit_in_a_row(&self, count: usize, room: f64, least: f64) -> bool {
        share(room, count) >= self.legible.max(least)
    }

    fn framed(&self, number: usize, body: Block, inner: f64) -> Block {
        let room = Size::new(inner, body.size.height);
        let size = room + PADDING.size();
        let frame = Affine::translate((OVERHANG, OVERHANG)) * paths::rounded(size.to_rect(), 3.0);
        let mut panel = Block {
            size: size + Size::new(OVERHANG, OVERHANG),
            items: vec![Item::stroke(frame, self.art.assets.or_black(FAINT), 0.3)],
        };
        let corner = Point::new(OVERHANG + PADDING.x0, OVERHANG + PADDING.y0);
        panel.put(body.centred_in(room), corner);
        panel.put(marks::ring(self.setter, number, RING), Point::ZERO);
        panel
    }

    /// The cards in rows of `across`, each with its letter under it.
    pub fn lettered(&self, cards: &[Number], across: usize, width: f64) -> Block {
        let captioned = |(index, &card): (usize, &Number)| {
            let picture = thumbnail(self.art, Some(card), width);
            self.setter.captioned(picture, &letters(index))
        };
        let cards = cards.iter().enumerate().map(captioned);
        Block::column(Block::rows(cards, across, CARD_GAP), 0.5)
    }

    /// The boxes for the puzzle's letters, and any box to tick.
    pub fn answer_boxes(&self, puzzle: &Puzzle) -> Vec<Block> {
        let mut boxes: Vec<Block> = puzzle.boxes.iter().map(|&n| marks::boxes(n)).collect();
        if let Some(word) = &puzzle.tick {
            let word = marks::label(self.setter, word, Weight::Regular, 3.8);
            let parts = [Block::gap(0.0), word, marks::boxes(1)];
            boxes.push(Block::centred_row(parts, 2.0));
        }
        boxes
    }
}

/// The width of each of `count` cards that fill `room`.
fn share(room: f64, count: usize) -> f64 {
    (room + CARD_GAP) / count as f64 - CARD_GAP
}
