//! One form of a row, drawn and ready to be packed.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size};

use super::feet;
use crate::{
    card::{assets::Assets, packing::Hull},
    diagnostic::{Result, error},
    pictures::{figure::RADIUS, picture::Picture},
    scene::{self, GLYPH_UNITS, Item, Rgb, Symbol, paths},
    spec::Text,
    text::{Paragraph, Room, Weight, in_color, math},
};

/// The size that a short word is drawn at.
const EM: f64 = 400.0;
/// Words wrap at about this many ems, or wider where that would make many lines.
const LINE_EMS: f64 = 5.0;
/// The area in square ems of a word that takes as much room as a picture: about six letters.
const USUAL_WORD_AREA: f64 = 3.6;
/// The space that a word keeps round it, in ems, so that two never read as one.
const WORD_MARGIN: f64 = 0.1;
/// The same for a formula, which a neighbour could otherwise seem to go on with.
const FORMULA_MARGIN: f64 = 0.22;
/// The space round a picture with a name, so that the name is nearest to its own.
const NAMED_MARGIN: f64 = 0.07 * RADIUS;
/// In millimetres: about the size of a small symbol on a card.
const SPECIMEN: f64 = 12.5;
/// The room for a picture's name.
const NAME: Room = Room {
    size: Size::new(2.5 * RADIUS, 1.1 * RADIUS),
    largest: 0.46 * RADIUS,
    smallest: 0.2 * RADIUS,
    may_cut: false,
};

/// A picture or a word, round the origin.
pub struct Drawn {
    /// It in each of the deck's inks. A picture alone is the same in all.
    pub in_inks: Vec<Arc<Symbol>>,
    /// An outline round that.
    pub hull: Hull,
    /// The rectangle round its ink, without the hull's margin.
    ink: Rect,
    /// Its size beside a picture's. A long word takes more room than a short one, in smaller letters.
    pub weight: f64,
    /// Whether feet, or a name under it, show which way up it stands.
    pub shows_its_foot: bool,
    /// For comparing it with others: without feet, round the origin, and as large as a square of [`SPECIMEN`].
    pub specimen: Item,
    /// The picture alone, if this has a name under it.
    unnamed: Option<Box<Drawn>>,
}

impl Drawn {
    /// The drawing within these corners, which keeps `margin` from its neighbours.
    fn new(in_inks: Vec<Arc<Symbol>>, corners: &[Point], margin: f64) -> Self {
        let hull = Hull::round(corners, margin);
        let points = corners
            .iter()
            .map(|&corner| Rect::from_points(corner, corner));
        let ink = points.reduce(|a, b| a.union(b)).unwrap_or_default();
        let at = Affine::translate(-ink.center().to_vec2()).then_scale(SPECIMEN / hull.area.sqrt());
        // The clip gives it close bounds, which text has not.
        let clip = paths::rect(
            at.transform_rect_bbox(ink.inset(margin))
                .scale_from_origin(1.02),
        );
        Self {
            specimen: Item::clipped(clip, vec![in_inks[0].place(at, None)]),
            in_inks,
            hull,
            ink,
            weight: 1.0,
            shows_its_foot: false,
            unnamed: None,
        }
    }

    /// A picture alone.
    pub fn picture(picture: &Picture, inks: &[Rgb]) -> Self {
        Self::new(vec![picture.symbol.clone(); inks.len()], &picture.hull, 0.0)
    }

    /// A picture with its name under it.
    pub fn named(assets: &Assets, picture: &Picture, name: &Text, inks: &[Rgb]) -> Result<Self> {
        let name = assets.paragraph(&printed(name), Weight::Bold, NAME)?;
        let foot = picture
            .hull
            .iter()
            .map(|corner| corner.y)
            .fold(0.0, f64::max);
        let middle = foot + 0.56 * name.size + name.depth() / 2.0;
        let mut items = name.centred((0.0, middle), Rgb::BLACK);
        let mut corners = corners(&items);
        corners.extend(&picture.hull);
        items.push(picture.symbol.here());
        Ok(Self {
            shows_its_foot: true,
            unnamed: Some(Box::new(Self::picture(picture, inks))),
            ..Self::new(in_each(inks, &items), &corners, NAMED_MARGIN)
        })
    }

    /// The same with no name under it, for a handout that gives the name itself.
    pub fn without_name(&self) -> &Self {
        self.unnamed.as_deref().unwrap_or(self)
    }

    /// A word or a phrase, in lines that make a compact block.
    pub fn word(assets: &Assets, word: &Text, inks: &[Rgb]) -> Result<Self> {
        let word = &printed(word);
        let length = assets.line(word, Weight::Bold)?.width();
        let room = Room {
            size: Size::new(EM * LINE_EMS.max((3.0 * length).sqrt()), f64::INFINITY),
            largest: EM,
            smallest: EM / 4.0,
            may_cut: false,
        };
        let text = Paragraph::new(&assets.fonts, &word.value, Weight::Bold, room);
        let em = text.size;
        let items = text.centred(Point::ZERO, Rgb::BLACK);
        let corners = corners(&items);
        if corners.is_empty() {
            return Err(error!("symbol-shows-nothing").at(&word.place));
        }
        let margin = if math::has_formula(&word.value) {
            FORMULA_MARGIN
        } else {
            WORD_MARGIN
        };
        let mut drawn = Self::new(in_each(inks, &items), &corners, margin * em);
        // Halfway between giving all words the same area, and the same size of letter.
        drawn.weight = (drawn.hull.area / (em * em * USUAL_WORD_AREA))
            .sqrt()
            .sqrt();
        Ok(drawn)
    }

    /// The same, standing on feet.
    pub fn on_feet(&self, feet: &Arc<Symbol>) -> Self {
        let mut corners = self.hull.corners(0.0);
        let at = feet::under(self.ink);
        corners.extend(feet::SPACE.map(|corner| at * Point::from(corner)));
        let hull = Hull::round(&corners, 0.0);
        let standing = |alone: &Arc<Symbol>| Symbol::new(vec![feet.place(at, None), alone.here()]);
        Self {
            in_inks: self.in_inks.iter().map(standing).collect(),
            // The feet take room of their own, so that the rest stays as large.
            weight: self.weight * (hull.area / self.hull.area).sqrt(),
            hull,
            shows_its_foot: true,
            ink: self.ink,
            specimen: self.specimen.clone(),
            unnamed: None,
        }
    }
}

fn printed(form: &Text) -> Text {
    form.place.clone().holding(math::as_printed(&form.value))
}

/// The items with their text in each of the inks.
fn in_each(inks: &[Rgb], items: &[Item]) -> Vec<Arc<Symbol>> {
    let in_ink = |&ink: &Rgb| {
        Symbol::new(
            items
                .iter()
                .map(|item| in_color(item.clone(), ink))
                .collect(),
        )
    };
    inks.iter().map(in_ink).collect()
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
