//! Text that keeps within its room, and is never under 6 pt.

use kurbo::{Rect, Size};

use crate::{
    scene::{Rgb, SMALLEST_TEXT},
    text::{Align, Block, Fonts, Paragraph, Room, Weight},
};

/// The height of a line, in ems.
const LINE: f64 = 1.25;

/// Bold lines to centre in `room`, at most `largest`. They may lose their end.
/// None if the room is too small for any.
pub fn fitted(fonts: &Fonts, text: &str, room: Rect, largest: f64) -> Option<Paragraph> {
    let size = room.size();
    if size.height < LINE * SMALLEST_TEXT || size.width < 3.0 * SMALLEST_TEXT {
        return None;
    }
    let room = Room {
        size,
        largest: largest.min(size.height / LINE),
        smallest: SMALLEST_TEXT,
        may_cut: true,
    };
    Some(Paragraph::new(fonts, text, Weight::Bold, room))
}

/// Running text of one size and width.
#[derive(Clone, Copy)]
pub struct Column<'a> {
    /// The deck's fonts.
    pub fonts: &'a Fonts,
    /// The length of an em.
    pub size: f64,
    /// No line is longer.
    pub width: f64,
}

impl Column<'_> {
    /// A bold heading, a little larger than the text.
    pub fn heading(self, text: &str, color: Rgb) -> Block {
        let size = 1.12 * self.size;
        Self { size, ..self }.set(text, Weight::Bold, color)
    }

    /// A black paragraph.
    pub fn paragraph(self, text: &str) -> Block {
        self.set(text, Weight::Regular, Rgb::BLACK)
    }

    /// `text`, in as many lines as it needs.
    pub fn set(self, text: &str, weight: Weight, color: Rgb) -> Block {
        let Self { fonts, size, width } = self;
        let room = Room {
            size: Size::new(width, 0.0),
            largest: size,
            smallest: size,
            may_cut: false,
        };
        let mut block = Block::default();
        block.size.width = width;
        let text = Paragraph::new(fonts, text, weight, room);
        let em = text.size;
        for line in text.lines {
            let ([above, below], align) = (line.overhang(), line.as_read(Align::Start));
            let start = (
                width * align.share(),
                block.size.height + (1.0 + above) * size,
            );
            block.items.extend(line.draw(start, align, em, color));
            block.size.height += (LINE + above + below) * size;
        }
        block
    }
}
