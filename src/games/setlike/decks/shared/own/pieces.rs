//! A feature's values, read from their files and ready to be fitted into any room.

use std::{path::Path, sync::Arc};

use kurbo::{Affine, Rect, Size};

use super::value::{Source, Value};
use crate::{
    card::assets::Assets,
    diagnostic::{Result, warning},
    pictures::{
        artwork::{Artwork, Framing, is_blank},
        colors, emoji,
    },
    scene::{Item, Symbol},
};

/// Pages whose proportions differ by less than this share have the same shape.
const SHAPE_TOLERANCE: f64 = 0.02;

/// One value.
#[derive(Clone)]
pub enum Piece {
    /// It shows nothing.
    Nothing,
    /// A word or a sum.
    Word(String),
    /// Any picture.
    Picture(Picture),
}

/// A picture whose page is centred on the origin.
#[derive(Clone)]
pub struct Picture {
    /// What it draws.
    pub symbol: Arc<Symbol>,
    /// The part that is fitted into a room. It holds all the ink.
    pub view: Rect,
    page: Size,
    /// Its dots to the inch if its units were millimetres. None for a drawing.
    density: Option<f64>,
}

impl Piece {
    /// Reads a value, whose ink is printed at most `across` millimetres wide.
    /// A layer is scaled so that its page fits the `common` one, which the first layer sets.
    pub fn read(
        assets: &mut Assets,
        value: &Value,
        across: f64,
        common: Option<&mut Option<Size>>,
    ) -> Result<Self> {
        let framing = Framing::cut_out(across, assets.is_mono());
        let (artwork, credit) = match &value.source {
            Source::Nothing => return Ok(Self::Nothing),
            Source::Word(word) => {
                assets.require_glyphs(&value.written)?;
                return Ok(Self::Word(word.clone()));
            }
            Source::Face(layer) => {
                let (file, path) = (layer.svg.as_bytes(), Path::new(layer.name));
                (assets.photos.artwork(file, path, framing), None)
            }
            Source::Sign(text) | Source::File(text) => (
                assets.artwork(&value.written, framing),
                emoji::credit_for(text),
            ),
        };
        let artwork = match artwork {
            Err(error) if is_blank(&error) => return Ok(Self::Nothing),
            other => other?,
        };
        let whole = artwork.whole_page;
        let mut page = Artwork::page_of(whole.size()).size();
        if let Some(common) = common.filter(|_| value.source.has_page()) {
            let common = *common.get_or_insert(page);
            if !has_same_shape(page, common) {
                let warning = warning!("layer-page-differs", name = &value.name.text.value);
                assets.warn(warning.at(&value.name.text.place));
            }
            page = page * scale_into(page, common);
        }
        let scale = page.width / whole.width();
        let at = Affine::translate(-whole.center().to_vec2()).then_scale(scale);
        let mut items = artwork.without_paper();
        if assets.is_mono() {
            items = colors::in_black_and_white(items);
        }
        Ok(Self::Picture(Picture {
            symbol: Symbol::credited(vec![Item::group(at, items)], credit),
            view: at.transform_rect_bbox(artwork.ink()),
            page,
            density: artwork.dpi.map(|dpi| dpi * across / Artwork::SIDE / scale),
        }))
    }

    /// It as a picture, if it is one.
    pub fn picture(&self) -> Option<&Picture> {
        match self {
            Self::Picture(picture) => Some(picture),
            _ => None,
        }
    }
}

impl Picture {
    /// Its dots to the inch when it is placed by `at`. None for a drawing.
    pub fn dpi(&self, at: Affine) -> Option<f64> {
        Some(self.density? / at.determinant().sqrt())
    }
}

/// The rectangle round the views of these pieces, if any is a picture.
pub fn common_view<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> Option<Rect> {
    let views = pieces.into_iter().filter_map(Piece::picture);
    views.map(|it| it.view).reduce(|a, b| a.union(b))
}

/// Gives one feature's pictures views that keep what may tell them apart. Layers keep their places.
/// Others keep their sizes, if their pages have one shape.
pub fn align(pieces: &mut [Piece], are_layers: bool) {
    let common = common_view(&*pieces).unwrap_or_default();
    let pictures = || pieces.iter().filter_map(Piece::picture);
    let largest = pictures().fold(Size::ZERO, |size, it| size.max(it.view.size()));
    let is_like_all = |one: &Picture| pictures().all(|it| has_same_shape(it.page, one.page));
    let have_one_shape = pictures().all(is_like_all);
    for piece in pieces {
        match piece {
            Piece::Picture(picture) if are_layers => picture.view = common,
            Piece::Picture(picture) if have_one_shape => {
                picture.view = Rect::from_center_size(picture.view.center(), largest);
            }
            _ => {}
        }
    }
}

/// What takes `view` to the middle of `room`, as large as it fits.
pub fn fitting(view: Rect, room: Rect) -> Affine {
    Affine::translate(-view.center().to_vec2())
        .then_scale(scale_into(view.size(), room.size()))
        .then_translate(room.center().to_vec2())
}

fn scale_into(size: Size, room: Size) -> f64 {
    (room.width / size.width).min(room.height / size.height)
}

fn has_same_shape(one: Size, other: Size) -> bool {
    (one.width * other.height / (one.height * other.width) - 1.0).abs() < SHAPE_TOLERANCE
}
