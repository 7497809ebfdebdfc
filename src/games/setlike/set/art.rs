//! Set: one to three large shapes in a column.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect, Size};

use super::table::{FEATURES, SHADINGS, Settings};
use crate::{
    assets::{Assets, figure, figure::Figure, shapes},
    card::{BackDesign, Comparison, Painter, STAGE},
    error::Result,
    game::Number,
    games::setlike::GroupCards,
    scene::{Item, Outline, Paint, Rgb, Symbol, paths},
};

/// The box that a shape fills.
const SHAPE: Size = Size::new(48.0, 22.0);
/// From the middle of one shape to the next.
const PITCH: f64 = 26.5;
/// The width of an open shape's outline.
const EDGE: f64 = 1.1;
/// A stripe's width. With their pitch, it keeps them stripes on a photocopy.
const STRIPE: f64 = 0.55;
const STRIPE_PITCH: f64 = 1.7;
/// The angle of a rising or falling shape, in radians.
const TILT: f64 = 0.3;

/// What a feature shows when it is not in play: one, the first colour, solid, the oval.
const AT_REST: [usize; 6] = [0, 0, 0, 2, 0, 0];

/// In `mono`, these stand for the colours. None looks like a shape or a shading.
const MARKS: [&str; 3] = [
    shapes::CROSS,
    "M4.5-10.5A11 11 0 1 0 10 5.5A8.6 8.6 0 0 1 4.5-10.5Z",
    "M4-12L-8 2.5H-1.5L-4 12L8-3H1.5Z",
];

const MARK_RADIUS: f64 = 6.3;
/// A mark would hide most of a shape that is no wider than this, and so lies beside it.
const NARROW: f64 = 26.0;

/// Draws a card's shapes.
pub struct Shapes<'a> {
    cards: &'a GroupCards,
    settings: &'a Settings,
    colors: Vec<Rgb>,
    /// Each shape in each shading.
    shapes: Vec<[Arc<Symbol>; 3]>,
    /// In `mono`, what stands for each colour.
    marks: Option<[Arc<Symbol>; 3]>,
    /// Where the mark lies on each shape.
    mark_places: Vec<Affine>,
    borders: [Arc<Symbol>; 3],
    motifs: Vec<BezPath>,
}

impl<'a> Shapes<'a> {
    /// Makes each shape in each shading. Refuses a colour that is too pale to show.
    pub fn new(assets: &mut Assets, settings: &'a Settings, cards: &'a GroupCards) -> Result<Self> {
        let figures = assets.figures(&settings.shapes)?;
        let colors = assets.colors(&settings.colors)?;
        if let Some(index) = colors.iter().position(|color| color.luma() > 0.95) {
            let name = &settings.colors[index];
            let own_colors = &assets.spec.look.colors;
            let place = &own_colors.get(&name.value).unwrap_or(name).place;
            return Err(place.error(
                format!(
                    "`{}` is too pale for open and striped shapes to show",
                    name.value
                ),
                "choose a darker colour",
            ));
        }
        let mark = |data| {
            Symbol::new(vec![
                Item::outlined(
                    paths::circle(Point::ZERO, MARK_RADIUS),
                    Rgb::WHITE,
                    Rgb::BLACK,
                    0.4,
                ),
                Item::fill(Affine::scale(0.46) * paths::drawn(data), Rgb::BLACK),
            ])
        };
        let frame = paths::rounded(Rect::from_center_size(Point::ZERO, STAGE).inset(-0.8), 5.0);
        let period = kurbo::Shape::perimeter(&frame, 0.01) / 70.0;
        let dots = kurbo::dash(frame.iter(), period / 2.0, &[0.02, period - 0.02]).collect();
        let borders = [
            Vec::new(),
            vec![Item::stroke(frame, assets.dark(), 1.0)],
            vec![Item::stroke(dots, assets.dark(), 1.5)],
        ];
        Ok(Self {
            cards,
            settings,
            colors,
            shapes: figures.iter().map(shadings).collect(),
            marks: (assets.is_mono() && settings.features.contains(&"color"))
                .then(|| MARKS.map(mark)),
            mark_places: figures.iter().map(mark_place).collect(),
            borders: borders.map(Symbol::new),
            motifs: figures
                .iter()
                .map(|f| Affine::scale(1.15 / figure::RADIUS) * f.body())
                .collect(),
        })
    }

    /// Whether this feature is in play.
    fn has(&self, feature: &str) -> bool {
        self.settings.features.contains(&feature)
    }

    /// One shape in the middle of the card.
    fn one(&self, shape: usize, shading: usize, color: usize) -> Vec<Item> {
        self.placed(shape, shading, color, Affine::IDENTITY, 0.0)
    }

    /// One shape, turned by `tilt`, and in `mono` its mark, which stays upright.
    fn placed(
        &self,
        shape: usize,
        shading: usize,
        color: usize,
        at: Affine,
        tilt: f64,
    ) -> Vec<Item> {
        let tilted = at * Affine::rotate(tilt);
        let mut items = vec![self.shapes[shape][shading].place(tilted, Some(self.colors[color]))];
        if let Some(marks) = &self.marks {
            items.push(marks[color].place(at * self.mark_places[shape], None));
        }
        items
    }
}

/// The scale at which a figure fills [`SHAPE`].
fn filling_scale(figure: &Figure) -> f64 {
    (SHAPE.width / figure.bounds.width()).min(SHAPE.height / figure.bounds.height())
}

/// In the middle of a wide figure, and to the right of a narrow one.
fn mark_place(figure: &Figure) -> Affine {
    let width = figure.bounds.width() * filling_scale(figure);
    if width > NARROW {
        return Affine::IDENTITY;
    }
    Affine::translate((width / 2.0 + MARK_RADIUS + 1.2, 0.0))
}

/// Solid, striped and open, all with the same outer edge.
fn shadings(figure: &Figure) -> [Arc<Symbol>; 3] {
    let bounds = figure.bounds;
    let scale = filling_scale(figure);
    let fit = Affine::translate(-bounds.center().to_vec2()).then_scale(scale);
    let offsets =
        (-15..=15).map(|index| bounds.center().x + f64::from(index) * STRIPE_PITCH / scale);
    // Filled, because viewers thicken thin strokes until a small card looks solid.
    let stripe = |x: f64| {
        paths::rect(Rect::from_center_size(
            (x, bounds.center().y),
            (STRIPE / scale, bounds.height()),
        ))
    };
    let stripes = Item::fill(offsets.flat_map(stripe).collect::<BezPath>(), Paint::Ink);
    let edge_width = EDGE / scale;
    let shadings = match figure.lines() {
        Some(lines) => shaded_within_lines(figure.body(), lines, stripes, edge_width),
        None => shaded_body(figure, stripes, edge_width),
    };
    shadings.map(|items| Symbol::new(vec![Item::group(fit, items)]))
}

/// The three shadings of a filled figure. Two of them are hollowed out, but for an edge.
fn shaded_body(figure: &Figure, stripes: Item, edge_width: f64) -> [Vec<Item>; 3] {
    let layers = figure.layers(None);
    let hollow = |stripes: Option<Item>| {
        layers.with_body(&|body: &Outline| {
            let edge = Item::stroke(body.path.clone(), Paint::Ink, 2.0 * edge_width);
            let inside = stripes.iter().cloned().chain([edge]).collect();
            vec![
                Item::fill(body.clone(), Rgb::WHITE),
                Item::clipped(body.clone(), inside),
            ]
        })
    };
    [layers.plain(), hollow(Some(stripes)), hollow(None)]
}

/// The three shadings of a line drawing, whose `lines` enclose `inside`.
fn shaded_within_lines(
    inside: BezPath,
    lines: Vec<Item>,
    stripes: Item,
    edge_width: f64,
) -> [Vec<Item>; 3] {
    // A thin white gap keeps the lines in sight on a solid inside of their own colour.
    let solid = vec![
        Item::fill(inside.clone(), Paint::Ink),
        Item::stroke(inside.clone(), Rgb::WHITE, 0.7 * edge_width),
    ];
    let lines = Symbol::new(lines);
    [solid, vec![stripes], Vec::new()].map(|shading| {
        vec![
            Item::fill(inside.clone(), Rgb::WHITE),
            Item::clipped(inside.clone(), shading),
            lines.here(),
        ]
    })
}

impl Painter for Shapes<'_> {
    fn picture(&self, number: Number) -> Vec<Item> {
        let values = self.cards.values(number);
        let [count, color, shading, shape, border, tilt] = std::array::from_fn(|index| {
            let in_play = self
                .settings
                .features
                .iter()
                .position(|name| *name == FEATURES[index]);
            in_play.map_or(AT_REST[index], |feature| values[feature].into())
        });
        let is_crowded = FEATURES[4..].iter().any(|name| self.has(name));
        let mut items = Vec::from_iter((border > 0).then(|| self.borders[border].here()));
        for index in 0..=count {
            let centre = (0.0, PITCH * (index as f64 - count as f64 / 2.0));
            let at = Affine::scale(if is_crowded { 0.82 } else { 1.0 }) * Affine::translate(centre);
            items.extend(self.placed(shape, shading, color, at, [0.0, -TILT, TILT][tilt]));
        }
        items
    }

    fn comparisons(&self) -> Vec<Comparison> {
        let shape_name = |shape: usize| self.settings.shapes[shape].value.as_str();
        let color_name = |color: usize| self.settings.colors[color].value.as_str();
        let mut comparisons = Vec::new();
        let shapes_in_play = if self.has("shape") {
            let shapes = (0..3).map(|shape| (shape_name(shape), self.one(shape, 0, 0)));
            comparisons.push(Comparison::shapes(shapes));
            0..3
        } else {
            AT_REST[3]..AT_REST[3] + 1
        };
        for shape in shapes_in_play {
            if self.has("shading") {
                let shadings =
                    (0..3).map(|shading| (SHADINGS[shading], self.one(shape, shading, 0)));
                comparisons.push(Comparison::fills(shape_name(shape), shadings));
            }
            // Marks stand for the colours in `mono`, and are the same on any shape.
            if self.marks.is_none() {
                let colors = 0..if self.has("color") { 3 } else { 1 };
                let colors = colors.map(|color| (color_name(color), self.one(shape, 0, color)));
                comparisons.push(Comparison::fills(shape_name(shape), colors));
            }
        }
        if self.has("border") {
            comparisons.push(Comparison::alone(
                "the border",
                vec![self.borders[2].here()],
            ));
        }
        comparisons
    }

    fn back_design(&self) -> BackDesign {
        let emblem = (0..3).map(|index| {
            let at = Affine::scale(0.41).then_translate((0.0, 10.0 * (index as f64 - 1.0)).into());
            self.shapes[index][[1, 0, 2][index]].place(at, Some(self.colors[index]))
        });
        BackDesign {
            ground: Rgb::hex(0x4b2a85),
            motifs: self.motifs.clone(),
            emblem: emblem.collect(),
        }
    }
}
