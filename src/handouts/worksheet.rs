//! Puzzles on paper, with the key on pages of its own.

use super::pictures::{self, thumbnail};
use crate::{
    card::Art,
    error::Result,
    game::{Game, Key, Number, Puzzle, PuzzleKind, PuzzleLayout, PuzzleSet},
    report::letters,
    scene::{Align, Page, Weight},
    wording::{Block, Typesetter},
};

/// The space between the cards of a puzzle.
const CARD_GAP: f64 = 2.0;
/// The space between puzzles that stand side by side.
const PUZZLE_GAP: f64 = 6.0;
/// A card that a pupil draws, or checks against the key, is at most this wide.
const DRAWN_CARD: f64 = 26.0;

/// The questions, and then the key. Both are marked with the `seed` that made the puzzles.
pub fn pages(
    art: &Art,
    game: &dyn Game,
    kind: &PuzzleKind,
    set: &PuzzleSet,
    seed: u64,
) -> Result<Vec<Page>> {
    let spec = art.assets.spec;
    let writer = Writer {
        art,
        setter: super::typesetter(art, game, spec.print.paper)?,
        layout: kind.layout,
    };
    let setter = &writer.setter;
    let name_line = format!("Name: {}    Sheet {seed}", "_".repeat(44));
    let mut blocks = vec![
        setter.paragraph(&name_line, setter.width),
        setter.paragraph(&set.task, setter.width),
    ];
    let objects = game.objects(&spec.words);
    if !objects.is_empty() {
        blocks.push(pictures::objects(setter, art, &objects));
    }
    blocks.extend(writer.rows(
        &set.puzzles,
        writer.questions_across(&set.puzzles),
        Writer::question,
    ));
    let key = writer.rows(&set.puzzles, writer.answers_across(), Writer::answer);
    let title = &spec.title.value;
    let mut pages = setter.pages(&format!("{title}: {}", kind.topic), blocks, 3.0);
    pages.extend(setter.pages(&format!("Answer key: {title}, sheet {seed}"), key, 4.0));
    Ok(pages)
}

/// Makes the blocks of one worksheet.
struct Writer<'a> {
    art: &'a Art<'a>,
    setter: Typesetter<'a>,
    layout: PuzzleLayout,
}

impl Writer<'_> {
    fn questions_across(&self, puzzles: &[Puzzle]) -> usize {
        match self.layout {
            PuzzleLayout::Deal | PuzzleLayout::Row => 1,
            // Half a page would leave too small a frame to draw in.
            PuzzleLayout::WithGap if puzzles.iter().any(|puzzle| puzzle.cards.len() > 3) => 1,
            PuzzleLayout::Piles | PuzzleLayout::WithGap => 2,
            PuzzleLayout::OneCard => {
                let cards = puzzles.iter().map(|puzzle| puzzle.cards[0]);
                let width = pictures::legible_width(self.art, cards);
                pictures::across(self.setter.width, width, PUZZLE_GAP, 5)
            }
            PuzzleLayout::Pair => {
                let cards = puzzles.iter().flat_map(|puzzle| puzzle.cards.clone());
                let width = 2.0 * pictures::legible_width(self.art, cards) + CARD_GAP;
                pictures::across(self.setter.width, width, PUZZLE_GAP, 2)
            }
        }
    }

    fn answers_across(&self) -> usize {
        match self.layout {
            PuzzleLayout::Deal | PuzzleLayout::Row | PuzzleLayout::Piles => 1,
            PuzzleLayout::OneCard | PuzzleLayout::Pair => 3,
            PuzzleLayout::WithGap => 4,
        }
    }

    /// Rows of `across` puzzles. `block` draws one from its number and its width.
    fn rows(
        &self,
        puzzles: &[Puzzle],
        across: usize,
        block: fn(&Self, usize, &Puzzle, f64) -> Block,
    ) -> Vec<Block> {
        let width = (self.setter.width + PUZZLE_GAP) / across as f64 - PUZZLE_GAP;
        let numbered = (1..).zip(puzzles);
        let blocks = numbered.map(|(number, puzzle)| block(self, number, puzzle, width));
        Block::rows(blocks, across, PUZZLE_GAP)
    }

    /// Each card with its letter under it.
    fn lettered(&self, cards: &[Number], width: f64) -> Vec<Block> {
        let captioned = |(index, &card): (usize, &Number)| {
            let picture = thumbnail(self.art, Some(card), width);
            self.setter.captioned(picture, &letters(index))
        };
        cards.iter().enumerate().map(captioned).collect()
    }

    /// `cards`, and `gap` below them a line to write on.
    fn with_answer_line(&self, cards: Block, gap: f64, width: f64) -> Block {
        let underscores = "_".repeat((width / 1.6) as usize);
        let line = self
            .setter
            .line(&underscores, Weight::Regular, 5.0, width, Align::Start);
        Block::column([cards, line], gap)
    }

    fn question(&self, number: usize, puzzle: &Puzzle, width: f64) -> Block {
        let card_width = |across: usize| (width + CARD_GAP) / across as f64 - CARD_GAP;
        let cards = &puzzle.cards;
        let count = cards.len();
        let body = match self.layout {
            PuzzleLayout::Deal => {
                let across = if count > 9 { 6 } else { count.max(6) };
                let rows = Block::rows(self.lettered(cards, card_width(across)), across, CARD_GAP);
                self.with_answer_line(Block::column(rows, 0.5), 0.0, width)
            }
            PuzzleLayout::Row => {
                let row = Block::row(self.lettered(cards, card_width(count)), CARD_GAP);
                self.with_answer_line(row, 0.0, width)
            }
            PuzzleLayout::Piles => {
                let mut cards = self.lettered(cards, card_width(4)).into_iter();
                let piles = (0..3).map(|_| Block::column(cards.by_ref().take(count / 3), 0.5));
                self.with_answer_line(Block::row(piles, 2.0 * CARD_GAP), 0.0, width)
            }
            PuzzleLayout::WithGap => {
                let card_width = card_width(count + 1).min(DRAWN_CARD);
                let frames = cards.iter().map(|&card| Some(card)).chain([None]);
                let frames = frames.map(|card| thumbnail(self.art, card, card_width));
                Block::row(frames, CARD_GAP)
            }
            PuzzleLayout::OneCard => {
                self.with_answer_line(thumbnail(self.art, Some(cards[0]), width), 3.0, width)
            }
            PuzzleLayout::Pair => {
                let pair = cards.iter().map(|&card| Some(card));
                let pair = pair.map(|card| thumbnail(self.art, card, card_width(2)));
                self.with_answer_line(Block::row(pair, CARD_GAP), 3.0, width)
            }
        };
        let heading = match &puzzle.prompt {
            Some(prompt) => format!("{number}. {prompt}"),
            None => format!("{number}."),
        };
        Block::column([self.setter.heading(&heading, width), body], 0.5)
    }

    fn answer(&self, number: usize, puzzle: &Puzzle, width: f64) -> Block {
        match &puzzle.key {
            Key::Text(text) => self.setter.paragraph(&format!("{number}.  {text}"), width),
            Key::Card(card) => {
                let heading = self
                    .setter
                    .heading(&format!("{number}. Card {card}"), width);
                let picture = thumbnail(self.art, Some(*card), width.min(DRAWN_CARD));
                Block::column([heading, picture], 0.5)
            }
        }
    }
}
