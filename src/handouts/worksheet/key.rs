//! The answer key. A short one shows why in pictures. A long one starts with a table to mark by,
//! and says why in words.

use std::collections::BTreeMap;

use kurbo::{Point, Size};

use super::{GAP, Series, panels, stacks, tags, typesetter};
use crate::{
    card::Art,
    diagnostic::Result,
    game::{
        Edition, Game, Number, Puzzle, Reason, Referee,
        blocks::{cards, explanation, marks},
    },
    language::{capitalised, say},
    paint::FAINT,
    phrase::letters,
    scene::{Item, Page, paths},
    text::{Align, Block, Typesetter, Weight},
};

/// A key with more explanations than this has no pictures.
const MOST_PICTURES: usize = 30;
/// A key with more than this explains only the first set of each puzzle.
const MOST_REASONS: usize = 200;
/// A page may end after this many named pictures.
const PICTURES_IN_A_BLOCK: usize = 48;
/// The width of a card in a picture.
const CARD: f64 = 16.0;
/// The width of the column that has a puzzle's number and letters.
const LABEL: f64 = 26.0;
/// The size of the table's text and of the reasons, in millimetres to the em.
const TABLE_TEXT: f64 = 3.1;
const SMALL_TEXT: f64 = 2.6;
/// The space between the two columns of reasons.
const GUTTER: f64 = 6.0;

/// The pages of the key.
pub fn key(
    art: &Art,
    game: &dyn Game,
    referee: &dyn Referee,
    edition: Edition,
    series: &Series,
) -> Result<Vec<Page>> {
    let setter = typesetter(art, game, series)?;
    let key = Key {
        art,
        referee,
        edition,
        setter: &setter,
        series,
    };
    let title = &edition.spec.title.value;
    let title = say!(edition.words, "worksheet-key-title", title = title);
    if key.reasons() == 0 && series.versions.len() == 1 {
        return Ok(setter.pages(&title, key.solved(game), GAP));
    }
    if key.reasons() <= MOST_PICTURES {
        let pages = setter.pages(&title, key.with_pictures()?, 2.0);
        if pages.iter().all(Page::is_legible) {
            return Ok(pages);
        }
    }
    key.in_words(&title)
}

/// What a key is made from.
struct Key<'a> {
    art: &'a Art<'a>,
    referee: &'a dyn Referee,
    edition: Edition<'a>,
    setter: &'a Typesetter<'a>,
    series: &'a Series,
}

impl Key<'_> {
    fn reasons(&self) -> usize {
        let puzzles = self.series.puzzles();
        puzzles.map(|puzzle| puzzle.reasons.len()).sum()
    }

    /// Which worksheet this is the key of.
    fn subtitle(&self) -> Block {
        let order = &self.series.order;
        let topic = capitalised(&say!(self.setter.words, order.kind.topic));
        let mut parts = vec![marks::label(self.setter, &topic, Weight::Bold, 4.3)];
        parts.extend(tags(self.setter, order));
        Block::centred_row(parts, 3.0)
    }

    /// Every puzzle, with what it is called: its version's letter, if it has one, and its number.
    fn named_puzzles(&self) -> impl Iterator<Item = (String, &Puzzle)> {
        let versions = self.series.versions.iter().enumerate();
        versions.flat_map(|(version, puzzles)| {
            let letter = self.series.has_letters.then(|| letters(version));
            let letter = letter.unwrap_or_default();
            let names = (1..).map(move |number: usize| format!("{letter}{number}"));
            names.zip(puzzles)
        })
    }

    /// `block` under a thin line across the page.
    fn ruled(&self, block: Block, gap: f64) -> Block {
        let line = paths::lines([((0.0, 0.0), (self.setter.width, 0.0))]);
        let line = Block {
            size: Size::new(self.setter.width, 0.0),
            items: vec![Item::rule(line, self.art.assets.or_black(FAINT), 0.2)],
        };
        Block::column([line, block], gap)
    }

    /// The table, and the puzzles once more with their answers.
    fn solved(&self, game: &dyn Game) -> Vec<Block> {
        let mut panels = panels(self.art, game, self.setter, self.series);
        panels.is_key = true;
        let kind = self.series.order.kind;
        let draw = |puzzle: &Puzzle, width| (kind.draw)(&panels, puzzle, width, 0.9);
        let solved = panels.rows(&self.series.versions[0], (kind.across)(&panels), draw);
        [vec![self.subtitle()], self.table(), solved].concat()
    }

    fn with_pictures(&self) -> Result<Vec<Block>> {
        let setter = self.setter;
        let mut blocks = vec![self.subtitle()];
        if self.reasons() == 0 {
            let note = say!(setter.words, "worksheet-key-letters");
            blocks.push(marks::paragraph(setter, &note, TABLE_TEXT));
        }
        blocks.extend(self.table());
        let line = |text: &str| setter.line(text, Weight::Bold, 3.8, LABEL - 2.0, Align::Start);
        for (name, puzzle) in self.named_puzzles() {
            for reason in &puzzle.reasons {
                // On one line, "1. 15" would read as a decimal.
                let label = Block::column([line(&format!("{name}.")), line(&reason.label)], 0.0);
                let why = self.referee.explain(&reason.cards, self.edition)?;
                let why = explanation::block(self.art, setter, &why, setter.width - LABEL, CARD);
                blocks.push(self.ruled(Block::row([label, why], 2.0), 2.0));
            }
        }
        Ok(blocks)
    }

    /// Every solution, with the versions one under the other.
    fn table(&self) -> Vec<Block> {
        let (setter, series) = (self.setter, self.series);
        let (count, size) = (series.order.count, TABLE_TEXT);
        let indent = if series.has_letters { 10.0 } else { 0.0 };
        let room = setter.width - indent;
        let number_width = setter.width_of(&format!("{count}. "), Weight::Regular, size);
        let width = |puzzle: &Puzzle| setter.width_of(&puzzle.solution, Weight::Bold, size);
        let widest = series.puzzles().map(width).fold(0.0, f64::max);
        let most_across = ((room / (number_width + widest + 3.0)) as usize).max(2);
        let across = count.div_ceil(count.div_ceil(most_across));
        let width = room / across as f64 - number_width - 2.5;
        let cell = |(number, puzzle): (usize, &Puzzle)| {
            let number = format!("{number}.");
            let number = setter.line(&number, Weight::Regular, size, number_width, Align::End);
            let text = setter.text(&puzzle.solution, Weight::Bold, size, width, Align::Start);
            Block::row([number, text], 1.0)
        };
        let mut blocks = Vec::new();
        for (version, puzzles) in series.versions.iter().enumerate() {
            let mut rows = Block::rows((1..).zip(puzzles).map(cell), across, 1.5).into_iter();
            // A version stays in one piece, unless it is very long.
            for part in 0..rows.len().div_ceil(10) {
                let mut block = Block::default();
                if series.has_letters && part == 0 {
                    block.put(marks::badge(setter, &letters(version), 4.6), Point::ZERO);
                }
                let rows = Block::column(rows.by_ref().take(10), 0.0);
                block.put(rows, Point::new(indent, 0.0));
                blocks.push(self.ruled(block, 1.0));
            }
        }
        blocks
    }

    /// The table, and after it the reasons in two columns.
    fn in_words(&self, title: &str) -> Result<Vec<Page>> {
        let setter = self.setter;
        let room = setter.height_below(title, GAP);
        let mut table = vec![self.subtitle()];
        table.extend(self.table());
        table.extend(self.named_pictures());
        let table = stacks(table, &[], room, 1.0).into_iter();
        let mut pages: Vec<Block> = table.map(|blocks| Block::column(blocks, 1.0)).collect();

        let why = setter.heading(&say!(setter.words, "worksheet-key-why"), setter.width);
        let spare = room - pages.last().map_or(0.0, |page| page.size.height) - GAP;
        let mut top = vec![Block::column(
            [why].into_iter().chain(self.order_note()),
            0.0,
        )];
        if spare > room / 3.0 {
            top.splice(0..0, pages.pop());
        }
        let top = Block::column(top, GAP);
        let first_room = room - top.size.height - 1.0;
        let columns = stacks(self.sentences()?, &[first_room; 2], room, 0.7).into_iter();
        let columns = columns.map(|blocks| Block::column(blocks, 0.7));
        let mut top = Some(top);
        for columns in Block::rows(columns, 2, GUTTER) {
            pages.push(Block::column(top.take().into_iter().chain([columns]), 1.0));
        }
        let page = |block| setter.pages(title, [block], GAP);
        Ok(pages.into_iter().flat_map(page).collect())
    }

    /// What the table's names stand for, where the worksheet shows only a picture.
    fn named_pictures(&self) -> impl Iterator<Item = Block> {
        let blocks = self.series.named_pictures.chunks(PICTURES_IN_A_BLOCK);
        blocks.map(|named| self.ruled(cards::parts(self.setter, self.art, named), 2.0))
    }

    /// With no pictures, "from left to right" could be taken to mean the cards on the worksheet.
    fn order_note(&self) -> Option<Block> {
        let setter = self.setter;
        let has_hands = self.series.puzzles().any(|puzzle| !puzzle.boxes.is_empty());
        let note = say!(setter.words, "worksheet-key-order");
        has_hands.then(|| marks::paragraph(setter, &note, TABLE_TEXT))
    }

    /// Each reason after its puzzle's name. One that has been given already is only pointed to.
    fn sentences(&self) -> Result<Vec<Block>> {
        const NAME: f64 = 9.0;
        let (setter, words) = (self.setter, self.setter.words);
        let width = (setter.width - GUTTER) / 2.0 - NAME;
        let is_long = self.reasons() > MOST_REASONS;
        let most_each = if is_long { 1 } else { usize::MAX };
        let mut given: BTreeMap<&[Number], String> = BTreeMap::new();
        let mut blocks = Vec::new();
        for (name, puzzle) in self.named_puzzles() {
            for Reason { label, cards } in puzzle.reasons.iter().take(most_each) {
                let why = match given.get(&cards[..]) {
                    Some(earlier) => say!(words, "worksheet-key-see", puzzle = earlier),
                    None => self.referee.explain(cards, self.edition)?.reason,
                };
                given.entry(cards).or_insert_with(|| name.clone());
                let text = say!(words, "worksheet-key-entry", answer = label, why = why);
                let name = setter.line(&name, Weight::Bold, SMALL_TEXT, NAME, Align::Start);
                let text = setter.text(&text, Weight::Regular, SMALL_TEXT, width, Align::Start);
                blocks.push(Block::row([name, text], 0.0));
            }
        }
        Ok(blocks)
    }
}
