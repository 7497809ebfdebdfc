//! Handouts: blocks of text and of small cards, stacked down a page.

use kurbo::{Affine, Point, Rect, Size};

use crate::{
    art::{Art, FAINT, ITEM_RADIUS},
    error::{Error, Result},
    games::{Barabashka, Game, Number},
    scene::{Align, Fonts, Item, Page, Rgb, Weight, paths},
};

pub const BODY: f64 = 3.8;
/// A small card has the shape of this one, which holds the stage with a rim.
pub const CARD: Size = Size::new(63.0, 85.0);
const MARGIN: f64 = 14.0;
const LEADING: f64 = 1.38;
const SMALLEST_PAPER: f64 = 140.0;

/// Its origin is its top left corner.
#[derive(Default)]
pub struct Block {
    pub size: Size,
    pub items: Vec<Item>,
}

impl Block {
    pub fn gap(height: f64) -> Self {
        Self {
            size: Size::new(0.0, height),
            items: Vec::new(),
        }
    }

    fn put(&mut self, block: Block, at: Point) {
        self.size = self
            .size
            .max((at + block.size.to_vec2()).to_vec2().to_size());
        self.items
            .push(Item::group(Affine::translate(at.to_vec2()), block.items));
    }

    pub fn column(blocks: impl IntoIterator<Item = Block>, gap: f64) -> Self {
        let (mut column, mut y) = (Self::default(), 0.0);
        for block in blocks {
            column.put(block, Point::new(0.0, y));
            y = column.size.height + gap;
        }
        column
    }

    pub fn row(blocks: impl IntoIterator<Item = Block>, gap: f64) -> Self {
        let (mut row, mut x) = (Self::default(), 0.0);
        for block in blocks {
            row.put(block, Point::new(x, 0.0));
            x = row.size.width + gap;
        }
        row
    }

    /// Rows of `across` blocks.
    pub fn rows(blocks: impl IntoIterator<Item = Block>, across: usize, gap: f64) -> Vec<Self> {
        let mut blocks = blocks.into_iter().peekable();
        std::iter::from_fn(|| {
            blocks
                .peek()
                .is_some()
                .then(|| Self::row(blocks.by_ref().take(across), gap))
        })
        .collect()
    }

    pub fn shrunk_to(self, room: Size) -> Self {
        let scale = (room.width / self.size.width)
            .min(room.height / self.size.height)
            .min(1.0);
        Self {
            size: self.size * scale,
            items: vec![Item::group(Affine::scale(scale), self.items)],
        }
    }
}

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
                "use A5 or larger, with --paper",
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

    /// The objects on the table, with their names.
    pub fn true_items(&self, art: &Art, game: &Barabashka) -> Block {
        let across = game.item_count().min(10);
        let side = (self.width / across as f64 - 2.0).min(26.0);
        let items = game.true_items().map(|item| {
            let at = Affine::scale(side / 2.0 / ITEM_RADIUS)
                .then_translate((side / 2.0, side / 2.0).into());
            let picture = Block {
                size: Size::new(side, side),
                items: vec![Item::group(at, art.true_item(item))],
            };
            self.captioned(picture, game.item_name(item))
        });
        Block::column(Block::rows(items, across, 2.0), 1.0)
    }
}

/// A card in a frame, or an empty frame.
pub fn thumbnail(art: &Art, card: Option<Number>, width: f64) -> Block {
    let size = CARD * (width / CARD.width);
    let frame = paths::rounded(Rect::from_origin_size(Point::ZERO, size), 0.06 * width);
    let at = Affine::scale(width / CARD.width).then_translate(size.to_vec2() / 2.0);
    let mut items = vec![Item::stroke(frame, art.studio.or_black(FAINT), 0.25)];
    items.extend(card.map(|number| Item::group(at, art.picture(number))));
    Block { size, items }
}

pub fn thumbnails(art: &Art, cards: &[Number], width: f64) -> Block {
    Block::row(
        cards.iter().map(|&card| thumbnail(art, Some(card), width)),
        0.07 * width,
    )
}

/// Handouts print the names of a Barabashka deck's values, which its cards may not.
pub fn require_glyphs_for_names(art: &Art, game: &Game) -> Result<()> {
    match game {
        Game::Barabashka(game) => game
            .names
            .features()
            .iter()
            .flatten()
            .try_for_each(|name| art.studio.require_glyphs(name)),
        Game::SetLike(_) => Ok(()),
    }
}
