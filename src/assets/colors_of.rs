//! Reading and changing the colours of a picture's items, and comparing two pictures.

use std::collections::BTreeSet;

use crate::scene::{Item, Paint, Rgb};

/// Every colour that the items fill with, each once.
pub fn fills(items: &[Item]) -> BTreeSet<Rgb> {
    let mut colors = BTreeSet::new();
    for item in items {
        match item {
            Item::Shape {
                fill: Some(Paint::Fixed(color)),
                ..
            } => {
                colors.insert(*color);
            }
            Item::Clipped { items, .. } => colors.extend(fills(items)),
            _ => {}
        }
    }
    colors
}

/// Every colour that the items draw lines in, each once.
pub fn strokes(items: &[Item]) -> BTreeSet<Rgb> {
    let mut colors = BTreeSet::new();
    for item in items {
        match item {
            Item::Shape {
                stroke: Some(stroke),
                ..
            } => {
                if let Paint::Fixed(color) = stroke.paint {
                    colors.insert(color);
                }
            }
            Item::Clipped { items, .. } => colors.extend(strokes(items)),
            _ => {}
        }
    }
    colors
}

/// Whether the two have the same outlines, fills and pixels.
pub fn same(ours: &[Item], theirs: &[Item]) -> bool {
    let same_item = |pair: (&Item, &Item)| match pair {
        (
            Item::Shape {
                outline: a,
                fill: a_fill,
                ..
            },
            Item::Shape {
                outline: b,
                fill: b_fill,
                ..
            },
        ) => a.path == b.path && a_fill == b_fill,
        (
            Item::Clipped {
                outline: a,
                items: inside_a,
            },
            Item::Clipped {
                outline: b,
                items: inside_b,
            },
        ) => a.path == b.path && same(inside_a, inside_b),
        (
            Item::Group {
                at: a,
                items: inside_a,
            },
            Item::Group {
                at: b,
                items: inside_b,
            },
        ) => a == b && same(inside_a, inside_b),
        (Item::Image { raster: a, .. }, Item::Image { raster: b, .. }) => a.pixels == b.pixels,
        _ => false,
    };
    ours.len() == theirs.len() && ours.iter().zip(theirs).all(same_item)
}

/// Black for a dark colour, and white for a light one.
pub fn black_or_white(color: Rgb) -> Rgb {
    if color.luma() < 0.55 {
        Rgb::BLACK
    } else {
        Rgb::WHITE
    }
}

/// Replaces each fixed colour of fills and strokes by what `paint_for` gives for it.
pub fn repaint(items: &mut [Item], paint_for: &impl Fn(Rgb) -> Paint) {
    for item in items {
        match item {
            Item::Shape { fill, stroke, .. } => {
                let stroke_paint = stroke.as_mut().map(|stroke| &mut stroke.paint);
                for paint in fill.iter_mut().chain(stroke_paint) {
                    if let Paint::Fixed(color) = *paint {
                        *paint = paint_for(color);
                    }
                }
            }
            Item::Clipped { items, .. } => repaint(items, paint_for),
            _ => {}
        }
    }
}
