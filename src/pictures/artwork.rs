//! A picture as its file has it, flat paths or else pixels, and how it is to be printed.

use kurbo::{Affine, Rect, Shape, Size};

use super::geometry;
use crate::{
    diagnostic::{Error, error},
    scene::{Item, Paint, Rgb},
    spec::Fit,
};

/// How a picture is to be printed. It matters only to one that needs pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Framing {
    /// The room that it has.
    pub frame: Size,
    /// Whether it lies within that room, or covers it.
    pub fit: Fit,
    /// What shows where it is clear. With None it stays clear, and loses its empty margins.
    pub ground: Option<Rgb>,
    /// Whether only black and white may be used.
    pub is_mono: bool,
    /// Whether it is a symbol in its own colours, which may be a flag with white all round.
    pub is_symbol: bool,
}

impl Framing {
    /// For a thing that lies on a card, and is at most this many millimetres across.
    pub fn cut_out(across: f64, is_mono: bool) -> Self {
        Self {
            frame: Size::new(across, across),
            fit: Fit::Contain,
            ground: None,
            is_mono,
            is_symbol: false,
        }
    }
}

/// Shapes and clips with every transform applied, or else one image.
#[derive(Clone)]
pub struct Artwork {
    /// What it draws.
    pub items: Vec<Item>,
    /// Its page, whose longer side is [`Self::SIDE`].
    pub page: Rect,
    /// The page of its file, which is larger if an image has lost its margins.
    pub whole_page: Rect,
    /// Whether the white round it is only paper. An image has lost that already.
    pub is_on_paper: bool,
    /// The dots to an inch of its frame that its file has. None for an SVG.
    pub dpi: Option<f64>,
}

impl Artwork {
    /// The longer side of a page, whatever its file's units.
    pub const SIDE: f64 = 1000.0;

    /// The page of a picture with these proportions.
    pub fn page_of(size: Size) -> Rect {
        (size * (Self::SIDE / size.max_side())).to_rect()
    }

    /// The pixels that it holds.
    pub fn pixel_count(&self) -> usize {
        match &self.items[..] {
            [Item::Image { raster, .. }] => raster.pixels.len() / 4,
            _ => 0,
        }
    }

    /// Its items, without the white sheet that much clip art is drawn on.
    pub fn without_paper(&self) -> Vec<Item> {
        let sheets = usize::from(self.is_on_paper && self.has_white_sheet());
        self.items[sheets..].to_vec()
    }

    /// A rectangle close round all that it draws on its paper.
    pub fn ink(&self) -> Rect {
        let ink = geometry::bounds(&geometry::ink(&self.without_paper())).intersect(self.page);
        if ink.is_zero_area() { self.page } else { ink }
    }

    /// Whether its first item is white and covers the page, and more lies on that.
    pub(super) fn has_white_sheet(&self) -> bool {
        let [
            Item::Shape {
                outline,
                fill,
                stroke: None,
            },
            _,
            ..,
        ] = &self.items[..]
        else {
            return false;
        };
        *fill == Some(Paint::Fixed(Rgb::WHITE))
            && outline.path.area().abs() > 0.99 * self.page.area()
    }
}

/// The error for the picture of this name, in which nothing shows.
pub fn draws_nothing(name: &str) -> Error {
    error!("picture-draws-nothing", file = name)
}

/// Whether an error is that one.
pub fn is_blank(error: &Error) -> bool {
    error.details().id == "picture-draws-nothing"
}

/// The `whole` of a picture, in the units in which its `part` is `page`.
pub(super) fn round_part(whole: Rect, part: Rect, page: Rect) -> Rect {
    let scales = (page.width() / part.width(), page.height() / part.height());
    let at = Affine::translate(-part.origin().to_vec2()).then_scale_non_uniform(scales.0, scales.1);
    at.transform_rect_bbox(whole)
}
