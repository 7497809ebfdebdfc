//! One form of a symbol, drawn and ready to be packed.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size};

use crate::{
    assets::{Assets, figure::RADIUS, picture::Picture},
    card::packing::Hull,
    error::Result,
    scene::{self, GLYPH_UNITS, Item, Paragraph, Rgb, Room, Symbol, Weight, paths},
    spec::Text,
};

/// The size that a short word is drawn at.
const EM: f64 = 400.0;
/// Words wrap at about this many ems, or wider where that would make many lines.
const LINE_EMS: f64 = 5.0;
/// The area in square ems of a word that takes as much room as a picture: about six letters.
const USUAL_WORD_AREA: f64 = 3.6;
/// The space that a word keeps round it, in ems, so that two never read as one.
const WORD_MARGIN: f64 = 0.1;
/// The space round a picture with a name, so that the name is nearest to its own.
const NAMED_MARGIN: f64 = 0.07 * RADIUS;
/// The room for a picture's name.
const NAME: Room = Room {
    size: Size::new(2.5 * RADIUS, 1.1 * RADIUS),
    largest: 0.46 * RADIUS,
    smallest: 0.2 * RADIUS,
    may_cut: false,
};

/// A picture or a word, round the origin.
pub struct Drawn {
    /// Its ink.
    pub symbol: Arc<Symbol>,
    /// An outline round that.
    pub hull: Hull,
    /// Its size beside a picture's. A long word takes more room than a short one, in smaller letters.
    pub weight: f64,
}

impl Drawn {
    /// A picture alone.
    pub fn picture(picture: &Picture) -> Self {
        Self {
            symbol: picture.symbol.clone(),
            hull: Hull::round(&picture.hull, 0.0),
            weight: 1.0,
        }
    }

    /// A picture with its name under it.
    pub fn named(assets: &Assets, picture: &Picture, name: &Text, color: Rgb) -> Result<Self> {
        let name = assets.paragraph(name, Weight::Bold, NAME)?;
        let foot = picture
            .hull
            .iter()
            .map(|corner| corner.y)
            .fold(0.0, f64::max);
        let middle = foot + 0.56 * name.size + name.depth() / 2.0;
        let mut items = name.centred((0.0, middle), color);
        let mut corners = corners(&items);
        corners.extend(&picture.hull);
        items.push(picture.symbol.here());
        Ok(Self {
            symbol: Symbol::new(items),
            hull: Hull::round(&corners, NAMED_MARGIN),
            weight: 1.0,
        })
    }

    /// A word or a phrase, in lines that make a compact block.
    pub fn word(assets: &Assets, word: &Text, color: Rgb, is_underlined: bool) -> Result<Self> {
        let length = assets.line(word, Weight::Bold)?.width();
        let room = Room {
            size: Size::new(EM * LINE_EMS.max((3.0 * length).sqrt()), f64::INFINITY),
            largest: EM,
            smallest: EM / 4.0,
            may_cut: false,
        };
        let text = Paragraph::new(&assets.fonts, &word.value, Weight::Bold, room);
        let em = text.size;
        let mut items = text.centred(Point::ZERO, color);
        let mut corners = corners(&items);
        let Some(ink) = corners
            .iter()
            .map(|&corner| Rect::from_points(corner, corner))
            .reduce(|a, b| a.union(b))
        else {
            return Err(word.place.error(
                "this symbol shows nothing",
                "write a word or a picture, or remove it",
            ));
        };
        if is_underlined {
            let bar = Rect::new(ink.x0, ink.y1 + 0.07 * em, ink.x1, ink.y1 + 0.14 * em);
            items.push(Item::fill(paths::rect(bar), color));
            corners.extend(corners_of(bar));
        }
        let hull = Hull::round(&corners, WORD_MARGIN * em);
        // Halfway between giving all words the same area, and the same size of letter.
        let weight = (hull.area / (em * em * USUAL_WORD_AREA)).sqrt().sqrt();
        Ok(Self {
            symbol: Symbol::new(items),
            hull,
            weight,
        })
    }
}

/// The corners of a box round each glyph of some text, and round each emoji in it.
fn corners(items: &[Item]) -> Vec<Point> {
    let mut corners = Vec::new();
    for item in items {
        let Item::Text { run, at, size, .. } = item else {
            corners.extend(corners_of(scene::bounds(std::slice::from_ref(item))));
            continue;
        };
        let scale = size / GLYPH_UNITS;
        let to_page = Affine::new([scale, 0.0, 0.0, -scale, at.x, at.y]);
        for glyph in &run.glyphs {
            let outline = run.face.outline(glyph.id);
            if !outline.is_empty() {
                let offset = (f64::from(glyph.x), f64::from(glyph.y));
                let ink = corners_of(outline.control_box());
                corners.extend(ink.map(|corner| to_page * (corner + offset)));
            }
        }
    }
    corners
}

fn corners_of(Rect { x0, y0, x1, y1 }: Rect) -> [Point; 4] {
    [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from)
}
