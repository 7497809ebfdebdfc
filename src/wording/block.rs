//! Rectangles of text or pictures, put together in rows and columns.

use kurbo::{Affine, Point, Size};

use crate::scene::Item;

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

    pub(super) fn put(&mut self, block: Block, at: Point) {
        self.size = self
            .size
            .max((at + block.size.to_vec2()).to_vec2().to_size());
        self.items
            .push(Item::group(Affine::translate(at.to_vec2()), block.items));
    }

    pub fn column(blocks: impl IntoIterator<Item = Block>, gap: f64) -> Self {
        let mut column = Self::default();
        let mut y = 0.0;
        for block in blocks {
            column.put(block, Point::new(0.0, y));
            y = column.size.height + gap;
        }
        column
    }

    pub fn row(blocks: impl IntoIterator<Item = Block>, gap: f64) -> Self {
        let mut row = Self::default();
        let mut x = 0.0;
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
