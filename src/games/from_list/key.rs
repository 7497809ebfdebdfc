//! The pages of a game's key.

use kurbo::{Point, Size};

use super::{Scope, at};
use crate::{
    game::{KeyPart, blocks::Blocks},
    language::say,
    list::Side,
    paint::FAINT,
    scene::{Item, Rgb, paths},
    text::{Align, Block, Weight},
};

/// The height of a table's line, and that of one with pictures or long phrases.
const LOW: f64 = 9.0;
const HIGH: f64 = 13.0;
/// A side with more letters is a long phrase.
const SHORT: usize = 16;
/// The size of a table's letters.
const TEXT: f64 = 3.8;
/// The width of its labels, and the space between its two halves.
const LABEL: f64 = 14.0;
const GUTTER: f64 = 6.0;
/// The height that a table leaves on its first page, for the words above it.
const ABOVE: f64 = 40.0;

/// What a game makes its key with.
pub struct KeyPage<'a> {
    /// Makes blocks that are as wide as the page.
    pub blocks: &'a Blocks<'a>,
    /// What the key is of.
    pub scope: Scope<'a>,
}

/// A line of a table.
pub struct TableLine {
    /// What stands before it, such as a card's number.
    pub label: String,
    /// From left to right.
    pub sides: [Side; 2],
    /// Whether a frame points it out.
    pub is_marked: bool,
}

impl TableLine {
    /// The question and the answer of a row.
    pub fn of_row(label: impl ToString, row: usize) -> Self {
        Self {
            label: label.to_string(),
            sides: [Side::question(row), Side::answer(row)],
            is_marked: false,
        }
    }
}

impl KeyPage<'_> {
    /// A part under the usual title: a paragraph, and these blocks.
    pub fn part(&self, paragraph: &str, blocks: Vec<Block>) -> KeyPart {
        self.titled(&say!(self.scope.words, "from-list-key"), paragraph, blocks)
    }

    /// The same with this `topic` after the deck's title.
    pub fn titled(&self, topic: &str, paragraph: &str, blocks: Vec<Block>) -> KeyPart {
        let title = &self.blocks.art.assets.spec.title.value;
        KeyPart {
            title: say!(
                self.scope.words,
                "worksheet-title",
                title = title,
                topic = topic
            ),
            blocks: [vec![self.blocks.paragraph(paragraph)], blocks].concat(),
        }
    }

    /// A side in the middle of a block of this size.
    pub fn side(&self, side: Side, size: Size, largest: f64) -> Block {
        let room = size - Size::new(2.0, 1.0);
        let items = self
            .blocks
            .art
            .painter
            .part_within(side.part(), room, largest);
        Block {
            size,
            items: vec![at(size.to_rect().center(), items)],
        }
    }

    /// The colour of thin lines.
    pub fn faint(&self) -> Rgb {
        self.blocks.art.assets.or_black(FAINT)
    }

    /// The lines down the left half of each page, and then down the right.
    pub fn table(&self, lines: &[TableLine]) -> Vec<Block> {
        let setter = self.blocks.setter;
        let mut forms = lines
            .iter()
            .flat_map(|line| line.sides)
            .flat_map(|side| side.forms(self.scope.rows));
        let is_high = forms.any(|form| {
            form.is_picture
                || form.text.value.chars().count() > SHORT
                || form.text.value.contains(['/', '\n'])
        });
        let size = Size::new(
            (setter.width - GUTTER) / 2.0,
            if is_high { HIGH } else { LOW },
        );
        let on_a_page = 2 * ((setter.height_below("", ABOVE) / size.height) as usize).max(1);
        let page = |lines: &[TableLine]| {
            let half = |lines: &[TableLine]| {
                Block::column(lines.iter().map(|line| self.line(line, size)), 0.0)
            };
            Block::row(lines.chunks(lines.len().div_ceil(2)).map(half), GUTTER)
        };
        lines.chunks(on_a_page).map(page).collect()
    }

    fn line(&self, line: &TableLine, size: Size) -> Block {
        let label =
            self.blocks
                .setter
                .line(&line.label, Weight::Regular, 3.3, LABEL, Align::Middle);
        let cell = Size::new((size.width - LABEL) / 2.0, size.height);
        let sides = line.sides.map(|side| self.side(side, cell, TEXT));
        let mut block = Block::centred_row([label].into_iter().chain(sides), 0.0);
        let rule = paths::lines([(
            Point::new(0.0, size.height),
            Point::new(size.width, size.height),
        )]);
        block.items.push(Item::rule(rule, self.faint(), 0.2));
        if line.is_marked {
            block.items.push(Item::stroke(
                paths::rounded(size.to_rect(), 2.0),
                Rgb::BLACK,
                0.7,
            ));
        }
        block
    }
}
