//! Rectangles of text or pictures, put together in rows and columns.

use kurbo::{Affine, Point, Size};

use crate::scene::Item;

/// Something drawn, and the room that it takes. Its origin is its top left corner.
#[derive(Default)]
pub struct Block {
    /// The room that it takes.
    pub size: Size,
    /// What it draws.
    pub items: Vec<Item>,
}

impl Block {
    /// Empty space in a column.
    pub fn gap(height: f64) -> Self {
        Self {
            size: Size::new(0.0, height),
            items: Vec::new(),
        }
    }

    /// Adds `block` with its corner at `at`, and grows to hold it.
    pub(super) fn put(&mut self, block: Block, at: Point) {
        self.size = self
            .size
            .max((at + block.size.to_vec2()).to_vec2().to_size());
        self.items
            .push(Item::group(Affine::translate(at.to_vec2()), block.items));
    }

    /// Blocks one under the other, flush left and `gap` apart.
    pub fn column(blocks: impl IntoIterator<Item = Block>, gap: f64) -> Self {
        let mut column = Self::default();
        let mut y = 0.0;
        for block in blocks {
            column.put(block, Point::new(0.0, y));
            y = column.size.height + gap;
        }
        column
    }

    /// Blocks side by side, level at the top and `gap` apart.
    pub fn row(blocks: impl IntoIterator<Item = Block>, gap: f64) -> Self {
        let mut row = Self::default();
        let mut x = 0.0;
        for block in blocks {
            row.put(block, Point::new(x, 0.0));
            x = row.size.width + gap;
        }
        row
    }

    /// The blocks in rows of `across`.
    pub fn rows(blocks: impl IntoIterator<Item = Block>, across: usize, gap: f64) -> Vec<Self> {
        let mut blocks = blocks.into_iter().peekable();
        let mut rows = Vec::new();
        while blocks.peek().is_some() {
            rows.push(Self::row(blocks.by_ref().take(across), gap));
        }
        rows
    }

    /// The block, scaled down if it is larger than `room`.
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
