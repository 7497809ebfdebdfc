//! Set: one to three large shapes.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect, Size, Vec2};

use super::{
    arrangement::Arrangement,
    shading,
    shading::{shadings, solid_in},
    table::{FEATURES, SHADINGS, Settings},
};
use crate::{
    card::{
        BackDesign, Comparison, OBJECT_RADIUS, Painter, STAGE, Workings,
        assets::{Assets, ShapeRoom},
    },
    diagnostic::{Result, error, message},
    game::Number,
    games::setlike::{
        Cards,
        decks::shared::{feature_pictures, features::MOST_VALUES},
    },
    pictures::{figure, figure::Figure},
    scene::{Item, Rgb, Symbol, bounds, paths},
    spec::{Palette, Text},
    text::Typesetter,
};

const ROOM: ShapeRoom = ShapeRoom {
    across: 42.0,
    largest_scale: 1.05,
};
/// The height that a shape's name takes.
const NAME: f64 = 5.0;
/// The angles of a level, a rising and a falling shape, in radians.
const TILTS: [f64; 3] = [0.0, -0.3, 0.3];

/// What a feature shows when it is not in play: one, the first colour, solid, the oval.
const AT_REST: [usize; 6] = [0, 0, 0, 2, 0, 0];

/// In `mono`, these stand for the colours. None looks like a shape or a shading.
const MARKS: [&str; 3] = [
    paths::CROSS,
    "M4.5-10.5A11 11 0 1 0 10 5.5A8.6 8.6 0 0 1 4.5-10.5Z",
    "M4-12L-8 2.5H-1.5L-4 12L8-3H1.5Z",
];

const MARK_RADIUS: f64 = 6.3;
/// A mark would hide most of a shape that is no wider than this, and so lies at its corner.
const NARROW: f64 = 27.5;
/// There it has this share of its size.
const CORNER_MARK: f64 = 0.72;

/// Draws a card's shapes.
pub struct Shapes<'a> {
    cards: &'a Cards,
    settings: &'a Settings,
    colors: Vec<Rgb>,
    shapes: Vec<Drawn>,
    /// In `mono`, what stands for each colour.
    marks: Option<[Arc<Symbol>; 3]>,
    borders: [Arc<Symbol>; 3],
    motifs: Vec<BezPath>,
    palette: Palette,
    dark: Rgb,
}

/// One shape, at its size on a card.
struct Drawn {
    shadings: [Arc<Symbol>; 3],
    /// The solid shape in each colour. None where plain ink serves.
    tinted: Vec<Option<Arc<Symbol>>>,
    height: f64,
    /// What is printed under it.
    name: Option<Item>,
    /// Where the mark lies on it.
    mark_place: Affine,
    /// The middles of one, of two and of three.
    places: [Vec<Vec2>; 3],
}

impl<'a> Shapes<'a> {
    /// Makes each shape in each shading. Refuses a colour that is too pale to show.
    pub fn new(assets: &mut Assets, settings: &'a Settings, cards: &'a Cards) -> Result<Self> {
        let figures = assets.figures(&settings.shapes, ROOM)?;
        let colors = assets.colors(&settings.colors)?;
        if let Some(index) = colors.iter().position(|color| color.luma() > 0.95) {
            let name = &settings.colors[index];
            let own_colors = &assets.spec.look.colors;
            let place = &own_colors.get(&name.value).unwrap_or(name).place;
            return Err(error!("color-too-pale-for-shadings", name = &name.value).at(place));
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
        // On a dark background a border has a white rim. Handouts draw it on white paper too.
        let is_on_dark = assets.lightness()? < 0.5;
        let border = |path: BezPath, width: f64| {
            let rim = is_on_dark.then(|| Item::stroke(path.clone(), Rgb::WHITE, width + 1.0));
            Vec::from_iter(
                rim.into_iter()
                    .chain([Item::stroke(path, assets.dark(), width)]),
            )
        };
        let borders = [Vec::new(), border(frame, 1.0), border(dots, 1.5)];
        let may_tilt = settings.features.contains(&"tilt");
        let mut shapes = Vec::new();
        for (name, figure) in settings.shapes.iter().zip(&figures) {
            shapes.push(Drawn::new(assets, name, figure, &colors, may_tilt)?);
        }
        Ok(Self {
            cards,
            settings,
            colors,
            shapes,
            marks: (assets.is_mono() && settings.features.contains(&"color"))
                .then(|| MARKS.map(mark)),
            palette: assets.palette,
            dark: assets.dark(),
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
        let shape = &self.shapes[shape];
        let mut items = vec![shape.placed(shading, color, self.colors[color], tilted)];
        if let Some(marks) = &self.marks {
            items.push(marks[color].place(at * shape.mark_place, None));
        }
        items
    }
}

impl Drawn {
    /// The shape of this name and figure, for a deck in these colours.
    fn new(
        assets: &mut Assets,
        name: &Text,
        figure: &Figure,
        colors: &[Rgb],
        may_tilt: bool,
    ) -> Result<Self> {
        let name_height = if assets.wants_names() { NAME } else { 0.0 };
        let arrangement = Arrangement::new(figure.bounds.size(), name_height, may_tilt);
        let scale = arrangement.scale * figure.scale;
        let size = figure.bounds.size() * scale;
        let fit = Affine::translate(-figure.bounds.center().to_vec2()).then_scale(scale);
        let raised = Affine::translate((0.0, -name_height / 2.0));
        let symbol =
            |items| Symbol::credited(vec![Item::group(raised * fit, items)], figure.credit);
        let tag = assets.name_tag(name, Size::new(arrangement.width, NAME))?;
        let under = Affine::translate((0.0, size.height / 2.0 + 0.3));
        Ok(Self {
            shadings: shadings(figure, scale).map(symbol),
            tinted: colors
                .iter()
                .map(|&color| solid_in(figure, color).map(symbol))
                .collect(),
            height: size.height,
            name: tag.map(|tag| tag.place(under, None)),
            mark_place: raised * mark_place(size, arrangement.width),
            places: arrangement.places,
        })
    }

    /// The shape in one shading, and in the colour at position `color`, which is `ink`.
    fn placed(&self, shading: usize, color: usize, ink: Rgb, at: Affine) -> Item {
        let tinted = self.tinted[color].as_ref().filter(|_| shading == 0);
        tinted
            .unwrap_or(&self.shadings[shading])
            .place(at, Some(ink))
    }
}

/// In the middle of a wide shape. On any other it is smaller, and by the lower right corner as far
/// as the `room` across allows.
fn mark_place(shape: Size, room: f64) -> Affine {
    if shape.width > NARROW {
        return Affine::IDENTITY;
    }
    let radius = CORNER_MARK * MARK_RADIUS;
    let right = (shape.width / 2.0 + radius).min(room / 2.0 - radius);
    let down = (shape.height / 2.0 - radius).max(0.0);
    Affine::scale(CORNER_MARK).then_translate((right, down).into())
}

/// A small card with no border, a line or dots.
fn border_sample(border: usize, color: Rgb) -> Vec<Item> {
    let frame = paths::rounded(Rect::new(-12.0, -16.0, 12.0, 16.0), 4.0);
    vec![match border {
        0 => Item::stroke(paths::lines([((-6.0, 0.0), (6.0, 0.0))]), color, 2.0),
        1 => Item::stroke(frame, color, 2.0),
        _ => Item::stroke(
            kurbo::dash(frame.iter(), 0.0, &[0.02, 6.5]).collect(),
            color,
            3.4,
        ),
    }]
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
        let drawn = &self.shapes[shape];
        for &centre in &drawn.places[count] {
            let at = Affine::scale(if is_crowded { 0.82 } else { 1.0 }) * Affine::translate(centre);
            let tilt = TILTS[tilt];
            items.extend(self.placed(shape, shading, color, at, tilt));
            if let Some(name) = drawn.name.clone() {
                items.push(Item::group(at * Affine::rotate(tilt), vec![name]));
            }
        }
        items
    }

    /// One value of one feature, with as little of the others as can be.
    fn part(&self, part: usize) -> Vec<Item> {
        let value = part % MOST_VALUES;
        let plain = |shape: usize, shading: usize, at| {
            vec![self.shapes[shape].shadings[shading].place(at, Some(self.dark))]
        };
        let items = match self.settings.features[part / MOST_VALUES] {
            "count" => return feature_pictures::digit(value, self.dark),
            "color" => match &self.marks {
                Some(marks) => vec![marks[value].here()],
                None => vec![Item::fill(
                    paths::circle(Point::ZERO, 9.0),
                    self.colors[value],
                )],
            },
            "shading" => return shading::sample(value, self.dark),
            "shape" => plain(value, 0, Affine::IDENTITY),
            "border" => return border_sample(value, self.dark),
            _ => plain(AT_REST[3], 0, Affine::rotate(TILTS[value])),
        };
        let area = bounds(&items);
        let room = if area.width() > 1.3 * area.height() {
            2.0
        } else {
            1.6
        } * OBJECT_RADIUS;
        let fit =
            Affine::translate(-area.center().to_vec2()).then_scale(room / area.size().max_side());
        vec![Item::group(fit, items)]
    }

    fn workings(&self, hand: &[Number], setter: &Typesetter) -> Workings {
        feature_pictures::table(self, self.cards, hand, setter, self.palette)
    }

    fn comparisons(&self) -> Vec<Comparison> {
        let shape_name = |shape: usize| self.settings.shapes[shape].value.as_str();
        let color_name = |color: usize| self.settings.colors[color].value.as_str();
        let mut comparisons = Vec::new();
        let shapes_in_play = if self.has("shape") {
            // Pictures with one outline may differ when they are solid, and not when they are open.
            let shadings: &[usize] = if self.has("shading") { &[0, 2] } else { &[0] };
            for &shading in shadings {
                let shapes = (0..3).map(|shape| (shape_name(shape), self.one(shape, shading, 0)));
                comparisons.push(Comparison::shapes(shapes));
            }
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
                message!("the-border"),
                vec![self.borders[2].here()],
            ));
        }
        comparisons
    }

    fn back_design(&self) -> BackDesign {
        let emblem = (0..3).map(|index| {
            // Each gets the height of a wide shape.
            let height = self.shapes[index].height;
            let scale = 0.41 * (22.0 / height).min(1.0);
            let at = Affine::scale(scale).then_translate((0.0, 10.0 * (index as f64 - 1.0)).into());
            self.shapes[index].placed([1, 0, 2][index], index, self.colors[index], at)
        });
        BackDesign {
            ground: Rgb::hex(0x4b2a85),
            motifs: self.motifs.clone(),
            emblem: emblem.collect(),
        }
    }
}
