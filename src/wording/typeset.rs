//! Sets lines and paragraphs as blocks, and stacks blocks down pages.

use kurbo::{Affine, Point, Size};

use super::Block;
use crate::{
    error::{Error, Message, Result},
    scene::{Align, Fonts, Item, Page, Rgb, Weight, paths},
};

pub const BODY: f64 = 3.8;
const MARGIN: f64 = 14.0;
const LEADING: f64 = 1.38;
const SMALLEST_PAPER: f64 = 140.0;

pub struct Typesetter<'a> {
    fonts: &'a Fonts,
    paper: Size,
    /// Of the text.
    pub width: f64,
}

impl<'a> Typesetter<'a> {
    pub fn new(fonts: &'a Fonts, paper: Size) -> Result<Self> {
        if paper.min_side() < SMALLEST_PAPER {
            return Err(Error::input(
                "the paper is too small for this page",
                Message::with_flags(
                    "set `paper` to A5 or larger",
                    "use A5 or larger, with --paper",
                ),
            ));
        }
        Ok(Self {
            fonts,
            paper,
            width: paper.width - 2.0 * MARGIN,
        })
    }

    /// One line, shrunk if it is wider than `width`.
    pub fn line(&self, text: &str, weight: Weight, size: f64, width: f64, align: Align) -> Block {
        let line = self.fonts.line(text, weight);
        let at = (width * f64::from(align as u8) / 2.0, size);
        let fitted = line.size_within(size, width);
        Block {
            size: Size::new(width, size * LEADING),
            items: line.draw(at, align, fitted, Rgb::BLACK).collect(),
        }
    }

    pub fn title(&self, text: &str) -> Block {
        let mut title = self.line(text, Weight::Bold, 7.5, self.width, Align::Start);
        let y = title.size.height + 0.5;
        title.items.push(Item::rule(
            paths::lines([((0.0, y), (self.width, y))]),
            Rgb::BLACK,
            0.4,
        ));
        title.size.height += 2.0;
        title
    }

    pub fn heading(&self, text: &str, width: f64) -> Block {
        self.line(text, Weight::Bold, 4.3, width, Align::Start)
    }

    pub fn paragraph(&self, text: &str, width: f64) -> Block {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            let fits = |line: &&mut String| {
                self.fonts
                    .line(&format!("{line} {word}"), Weight::Regular)
                    .width()
                    * BODY
                    <= width
            };
            match lines.last_mut().filter(fits) {
                Some(line) => *line += &format!(" {word}"),
                None => lines.push(word.into()),
            }
        }
        Block::column(
            lines
                .iter()
                .map(|line| self.line(line, Weight::Regular, BODY, width, Align::Start)),
            0.0,
        )
    }

    /// `block`, with a centred line under it.
    pub fn captioned(&self, block: Block, caption: &str) -> Block {
        let line = self.line(caption, Weight::Bold, BODY, block.size.width, Align::Middle);
        Block::column([block, line], 0.2)
    }

    fn room(&self) -> Size {
        Size::new(self.width, self.paper.height - 2.0 * MARGIN)
    }

    /// As many pages as the blocks need, each under the title. No block is split.
    pub fn pages(
        &self,
        title: &str,
        blocks: impl IntoIterator<Item = Block>,
        gap: f64,
    ) -> Vec<Page> {
        let below_title = self.room() - Size::new(0.0, self.title(title).size.height + gap);
        let mut columns: Vec<Block> = Vec::new();
        for block in blocks.into_iter().map(|block| block.shrunk_to(below_title)) {
            let fits = |column: &Block| {
                column.size.height + gap + block.size.height <= self.room().height + 1e-6
            };
            let column = columns
                .pop_if(|column| fits(column))
                .unwrap_or_else(|| self.title(title));
            columns.push(column);
            if let Some(column) = columns.last_mut() {
                column.put(block, Point::new(0.0, column.size.height + gap));
            }
        }
        let page = |column: Block| {
            Page::sheet(
                self.paper,
                vec![Item::group(
                    Affine::translate((MARGIN, MARGIN)),
                    column.items,
                )],
            )
        };
        columns.into_iter().map(page).collect()
    }
}
