//! For the rules: which pattern or letter stands for which colour.

use kurbo::Size;

use crate::{
    assets::{palette::Swatch, pattern::Pattern},
    scene::{Align, Item, Rgb, Weight, paths},
    wording::{Block, Typesetter},
};

/// The height of an entry, in millimetres.
pub const SIDE: f64 = 6.5;
const TEXT: f64 = 3.4;
const GAP: f64 = 4.5;

/// A patch of this pattern.
pub fn patch(pattern: Pattern) -> Block {
    let size = Size::new(1.3 * SIDE, SIDE);
    let outline = paths::rounded(size.to_rect(), 1.0);
    let mut items = Swatch::Texture(pattern).paint(&outline);
    items.push(Item::stroke(outline, Rgb::BLACK, 0.3));
    Block { size, items }
}

/// `sentence`, and then each sign with its name, in as many lines as they need.
pub fn block(setter: &Typesetter, sentence: &str, entries: Vec<(Block, String)>) -> Block {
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
