//! Sets lines and paragraphs as blocks, and stacks blocks down pages.

use kurbo::{Affine, Point, Size};

use super::{
    Align, Block, Fonts, Paragraph, Room, Weight,
    breaks::{Breaker, LongWord},
    math, sizes,
};
use crate::{
    diagnostic::{Result, error},
    language::Words,
    scene::{Item, Page, Rgb, SMALLEST_TEXT, paths},
};

/// The size of running text, in millimetres to the em.
const BODY: f64 = 3.8;
/// The margin on every side.
pub const MARGIN: f64 = 14.0;
/// The height of a line, in ems.
const LEADING: f64 = 1.38;
const SMALLEST_PAPER: f64 = 140.0;

/// Sets text for one size of paper.
pub struct Typesetter<'a> {
    fonts: &'a Fonts,
    paper: Size,
    /// The language that it sets.
    pub words: &'a Words,
    /// The width between the margins.
    pub width: f64,
    /// A few small words at the far end of every page's title.
    pub beside_title: Option<String>,
}

impl<'a> Typesetter<'a> {
    /// Refuses paper that is smaller than A5.
    pub fn new(fonts: &'a Fonts, words: &'a Words, paper: Size) -> Result<Self> {
        if paper.min_side() < SMALLEST_PAPER {
            return Err(error!("paper-too-small-for-handout"));
        }
        Ok(Self {
            fonts,
            paper,
            words,
            width: paper.width - 2.0 * MARGIN,
            beside_title: None,
        })
    }

    /// One line. If it is wider than `width` it is shrunk, or else wrapped.
    pub fn line(&self, text: &str, weight: Weight, size: f64, width: f64, align: Align) -> Block {
        let overhang = if math::has_formula(text) {
            self.fonts.line(text, weight).overhang().iter().sum()
        } else {
            0.0
        };
        let room = Room {
            size: Size::new(width, (2.0 * LEADING + overhang) * size),
            largest: size,
            smallest: SMALLEST_TEXT,
            may_cut: false,
        };
        let text = Paragraph::new(self.fonts, text, weight, room);
        let mut block = Block {
            size: Size::new(width, size * LEADING + text.depth()),
            items: Vec::new(),
        };
        let (em, pitch) = (text.size, text.pitch());
        for (line, y) in text.placed(size, pitch) {
            let align = line.as_read(align);
            let at = (width * align.share(), y);
            block.items.extend(line.draw(at, align, em, Rgb::BLACK));
        }
        block
    }

    /// The top of a page: one large line, with a rule under it.
    fn title(&self, text: &str) -> Block {
        let beside = self.beside_title.as_deref().unwrap_or("");
        let taken = self
            .width_of(beside, Weight::Regular, BODY)
            .min(self.width / 3.0);
        let mut title = self.line(
            text,
            Weight::Bold,
            7.5,
            self.width - 1.2 * taken,
            Align::Start,
        );
        if !beside.is_empty() {
            let beside = self.line(beside, Weight::Regular, BODY, self.width / 3.0, Align::End);
            let at = title.size.height - beside.size.height - 1.4;
            title.put(beside, Point::new(self.width * 2.0 / 3.0, at));
        }
        let y = title.size.height + 0.5;
        title.items.push(Item::rule(
            paths::lines([((0.0, y), (self.width, y))]),
            Rgb::BLACK,
            0.4,
        ));
        title.size.height += 2.0;
        title
    }

    /// One bold line.
    pub fn heading(&self, text: &str, width: f64) -> Block {
        self.line(text, Weight::Bold, 4.3, width, Align::Start)
    }

    /// Running text, in as many lines as `width` needs.
    pub fn paragraph(&self, text: &str, width: f64) -> Block {
        self.text(text, Weight::Regular, BODY, width, Align::Start)
    }

    /// Running text from margin to margin, in smaller letters if it would be higher than `height`.
    pub fn paragraph_within(&self, text: &str, height: f64) -> Block {
        let set = |size| self.text(text, Weight::Regular, size, self.width, Align::Start);
        let mut blocks = sizes(BODY, SMALLEST_TEXT).map(set);
        blocks
            .find(|block| block.size.height <= height)
            .unwrap_or_else(|| set(SMALLEST_TEXT))
    }

    /// Text of this size, in lines that end where Unicode allows.
    /// A word that is wider than `width` is shrunk a little, or else broken.
    pub fn text(&self, text: &str, weight: Weight, size: f64, width: f64, align: Align) -> Block {
        let size = size.max(SMALLEST_TEXT);
        let lines =
            Breaker::new(self.fonts, text, weight).lines(width / size, LongWord::Hyphenated);
        let set = |line: &String| self.line(line, weight, size, width, align);
        Block::column(lines.iter().map(set), 0.0)
    }

    /// The width of `text` on one line.
    pub fn width_of(&self, text: &str, weight: Weight, size: f64) -> f64 {
        self.fonts.line(text, weight).width() * size
    }

    /// `block`, with a centred line under it.
    pub fn captioned(&self, block: Block, caption: &str) -> Block {
        let line = self.line(caption, Weight::Bold, BODY, block.size.width, Align::Middle);
        Block::column([block, line], 0.2)
    }

    fn room(&self) -> Size {
        Size::new(self.width, self.paper.height - 2.0 * MARGIN)
    }

    /// The height that [`Self::pages`] leaves for blocks under this title.
    pub fn height_below(&self, title: &str, gap: f64) -> f64 {
        self.room().height - (self.title(title).size.height + gap)
    }

    /// As many pages as the blocks need, each under the title. No block is split.
    pub fn pages(
        &self,
        title: &str,
        blocks: impl IntoIterator<Item = Block>,
        gap: f64,
    ) -> Vec<Page> {
        let below_title = Size::new(self.width, self.height_below(title, gap));
        let mut columns: Vec<Block> = Vec::new();
        for block in blocks {
            let block = block.shrunk_to(below_title);
            let has_room = |column: &mut Block| {
                column.size.height + gap + block.size.height <= self.room().height + 1e-6
            };
            let mut column = columns
                .pop_if(has_room)
                .unwrap_or_else(|| self.title(title));
            column.put(block, Point::new(0.0, column.size.height + gap));
            columns.push(column);
        }
        let page = |column: Block| {
            let mut items = vec![Item::group(
                Affine::translate((MARGIN, MARGIN)),
                column.items,
            )];
            if let Some(credit) = self.fonts.credit() {
                let corner = (self.paper.width - MARGIN, self.paper.height - MARGIN + 4.0);
                let credit = self.fonts.line(credit, Weight::Regular);
                items.extend(credit.draw(corner, Align::End, SMALLEST_TEXT, Rgb::BLACK));
            }
            Page::sheet(self.paper, items)
        };
        columns.into_iter().map(page).collect()
    }
}

/// A legend: `sentence`, and then each sign with its name, in as many lines as they need.
pub fn legend(setter: &Typesetter, sentence: &str, entries: Vec<(Block, String)>) -> Block {
    // The size of its text, and the space between entries, in millimetres.
    const TEXT: f64 = 3.4;
    const GAP: f64 = 4.5;
    let label = |text: &str| {
        let width = (setter.width_of(text, Weight::Regular, TEXT) + 0.1).min(0.8 * setter.width);
        setter.line(text, Weight::Regular, TEXT, width, Align::Start)
    };
    let mut lines = Vec::new();
    let mut line = vec![label(sentence)];
    let mut used = line[0].size.width;
    for (sign, name) in entries {
        let entry = Block::centred_row([sign, label(&name)], 1.2);
        used += GAP + entry.size.width;
        if used > setter.width {
            lines.push(Block::centred_row(std::mem::take(&mut line), GAP));
            used = entry.size.width;
        }
        line.push(entry);
    }
    lines.push(Block::centred_row(line, GAP));
    Block::column(lines, 1.0)
}
