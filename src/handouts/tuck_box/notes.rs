//! What stands beside the net: the steps, a key to the lines, and a bar to measure.

use kurbo::{Affine, Line, Rect, Size};

use super::{Inside, layout::Sheet, marks, text::Column};
use crate::{
    card::assets::Assets,
    language::say,
    scene::{Item, Rgb, paths},
    text::{Block, Weight, sizes},
};

/// The notes keep this far from the net.
const PADDING: f64 = 4.0;
/// The sizes of their text, in millimetres to the em.
const LARGEST: f64 = 3.5;
const SMALLEST: f64 = 2.4;
/// Their least and greatest width.
const NARROWEST: f64 = 32.0;
const WIDEST: f64 = 186.0;
/// From this width, the key stands beside the steps.
const TWO_COLUMNS: f64 = 130.0;
const KEY_WIDTH: f64 = 52.0;
const GUTTER: f64 = 8.0;

/// The notes of one sheet.
pub struct Notes<'a> {
    /// The deck's fonts and words.
    pub assets: &'a Assets<'a>,
    /// The size of the box.
    pub inside: Inside,
    /// Which part the sheet has, from 1.
    pub part: usize,
    /// How many parts the box has.
    pub parts: usize,
}

impl Notes<'_> {
    /// As much of them as has room on `sheet`.
    pub fn beside(&self, sheet: &Sheet) -> Option<Item> {
        let free = sheet.free_areas().into_iter();
        let mut rooms: Vec<Rect> = free.map(|area| area.inset(-PADDING)).collect();
        rooms.retain(|room| room.width() >= NARROWEST && room.height() > 0.0);
        let mut extents = [Self::all, Self::key_and_bar, Self::bar].into_iter();
        extents.find_map(|notes| {
            let set = |column: Column| notes(self, column);
            rooms.iter().find_map(|&room| self.within(room, set))
        })
    }

    /// What `set` makes, in the middle of `room` and in the largest text that fits.
    fn within(&self, room: Rect, set: impl Fn(Column) -> Block) -> Option<Item> {
        let (fonts, width) = (&self.assets.fonts, room.width().min(WIDEST));
        let set = |size| set(Column { fonts, size, width });
        let mut blocks = sizes(LARGEST, SMALLEST).map(set);
        let block = blocks.find(|block| block.size.height <= room.height())?;
        let at = Affine::translate(room.origin().to_vec2());
        Some(Item::group(at, block.centred_in(room.size()).items))
    }

    fn all(&self, column: Column) -> Block {
        if column.width < TWO_COLUMNS {
            return Block::column([self.steps(column), self.key_and_bar(column)], column.size);
        }
        let of_width = |width| Column { width, ..column };
        let steps = self.steps(of_width(column.width - KEY_WIDTH - GUTTER));
        Block::centred_row([steps, self.key_and_bar(of_width(KEY_WIDTH))], GUTTER)
    }

    fn steps(&self, column: Column) -> Block {
        let words = &self.assets.spec.words;
        let (heading, joining) = if self.parts == 1 {
            (say!(words, "box-steps"), "box-step-join")
        } else {
            let heading = say!(words, "box-steps.of-part", part = self.part);
            (heading, "box-step-join.two-parts")
        };
        let steps = [
            "box-step-print",
            "box-step-cut",
            joining,
            "box-step-bottom",
            "box-step-close",
        ];
        let indent = 1.6 * column.size;
        let of_width = |width| Column { width, ..column };
        let mut blocks = vec![column.heading(&heading, Rgb::BLACK)];
        for (number, id) in (1..).zip(steps) {
            let number = of_width(indent).set(&format!("{number}."), Weight::Bold, Rgb::BLACK);
            let step = of_width(column.width - indent).paragraph(&say!(words, id));
            blocks.push(Block::row([number, step], 0.0));
        }
        Block::column(blocks, 0.35 * column.size)
    }

    fn key_and_bar(&self, column: Column) -> Block {
        let words = &self.assets.spec.words;
        let sample = Size::new(12.0, column.size);
        let line = Line::new((0.0, sample.height / 2.0), (12.0, sample.height / 2.0));
        let patch = paths::rect(sample.to_rect());
        let entries = [
            (marks::cut(paths::lines([(line.p0, line.p1)])), "box-cut"),
            (marks::fold(line), "box-fold"),
            (marks::hatching(self.assets, &patch), "box-glue"),
        ];
        let width = column.width - sample.width - 2.5;
        let key = entries.map(|(item, id)| {
            let sign = Block {
                size: sample,
                items: vec![item],
            };
            let name = Column { width, ..column }.paragraph(&say!(words, id));
            Block::centred_row([sign, name], 2.5)
        });
        let [width, height, depth] = self.inside.lengths().map(|it| words.decimal(it));
        let inside = say!(
            words,
            "box-inside",
            width = width,
            height = height,
            depth = depth
        );
        let key = Block::column(key, 0.25 * column.size);
        let blocks = [key, self.bar(column), column.paragraph(&inside)];
        Block::column(blocks, 0.8 * column.size)
    }

    /// A bar with a tick at each centimetre, over its length in words.
    fn bar(&self, column: Column) -> Block {
        let centimetres: u32 = if column.width >= 50.0 { 5 } else { 3 };
        let length = 10.0 * f64::from(centimetres);
        let ticks = (0..=centimetres).map(|tick| 10.0 * f64::from(tick));
        let ticks = ticks.map(|x| ((x, 0.0), (x, 2.0)));
        let lines = paths::lines(ticks.chain([((0.0, 2.0), (length, 2.0))]));
        let bar = Block {
            size: Size::new(length, 2.0),
            items: vec![Item::rule(lines, Rgb::BLACK, 0.2)],
        };
        let words = &self.assets.spec.words;
        let caption = say!(words, "box-bar", length = format!("{centimetres}0"));
        Block::column([bar, column.paragraph(&caption)], 0.8)
    }
}
