//! Quads: one to four shapes in one colour.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Rect};

use crate::{
    card::{
        BackDesign, Comparison, Painter, Workings,
        assets::{Assets, ShapeRoom},
    },
    diagnostic::Result,
    game::Number,
    games::setlike::{
        Cards,
        decks::shared::{feature_pictures, features::MOST_VALUES},
    },
    paint::palette::Swatch,
    pictures::figure::RADIUS,
    scene::{Item, Rgb, Stroke, Symbol, paths},
    spec::Palette,
    text::Typesetter,
};

/// The first four of a group's colours.
pub const COLORS: [&str; 4] = ["red", "blue", "yellow", "green"];
/// Each shape's name, and a radius that gives it about the others' weight.
pub const SHAPES: [(&str, f64); 4] = [
    ("circle", 11.0),
    ("square", 13.6),
    ("triangle", 13.8),
    ("star", 13.2),
];
const ROOM: ShapeRoom = ShapeRoom {
    across: 28.0,
    largest_scale: 1.05,
};
/// Where one, two, three and four shapes lie.
const PLACES: [&[(f64, f64)]; 4] = [
    &[(0.0, 0.0)],
    &[(0.0, -16.0), (0.0, 16.0)],
    &[(0.0, -25.0), (0.0, 0.0), (0.0, 25.0)],
    &[(-14.0, -16.0), (14.0, -16.0), (-14.0, 16.0), (14.0, 16.0)],
];

/// Draws a card's shapes.
pub struct Shapes<'a> {
    cards: &'a Cards,
    /// Each shape in each colour.
    shapes: Vec<Vec<Arc<Symbol>>>,
    motifs: Vec<BezPath>,
    swatches: Vec<Swatch>,
    palette: Palette,
    dark: Rgb,
}

impl<'a> Shapes<'a> {
    /// Makes each shape in each colour.
    pub fn new(assets: &mut Assets, cards: &'a Cards) -> Result<Self> {
        let swatches = assets.swatches(0..4)?;
        let mut shapes = Vec::new();
        let mut motifs = Vec::new();
        let names = SHAPES.map(|(name, _)| name.to_owned().into());
        let figures = assets.figures(&names, ROOM)?;
        for (figure, (_, radius)) in figures.iter().zip(SHAPES) {
            let scale = (radius / RADIUS)
                .min(22.5 / figure.bounds.height())
                .min(25.0 / figure.bounds.width())
                * figure.scale;
            let fit = Affine::translate(-figure.bounds.center().to_vec2()).then_scale(scale);
            let edge = Stroke::round(assets.dark(), 0.7 / scale);
            let layers = figure.layers(Some(edge));
            let painted = swatches.iter().map(|swatch| {
                if let Swatch::Flat(color) = swatch
                    && let Some(mut items) = figure.in_tones_of(*color)
                {
                    items.push(Item::stroked(figure.body(), edge));
                    return Symbol::credited(vec![Item::group(fit, items)], figure.credit);
                }
                // A texture is laid out in millimetres, not in the figure's units.
                let items = layers.with_body(&|body| {
                    vec![Item::group(
                        fit.inverse(),
                        swatch.paint(&(fit * &body.path)),
                    )]
                });
                Symbol::credited(vec![Item::group(fit, items)], figure.credit)
            });
            shapes.push(painted.collect());
            motifs.push(Affine::scale(radius / 13.8 / RADIUS) * figure.body());
        }
        Ok(Self {
            cards,
            shapes,
            motifs,
            swatches,
            palette: assets.palette,
            dark: assets.dark(),
        })
    }
}

impl Painter for Shapes<'_> {
    fn picture(&self, number: Number) -> Vec<Item> {
        let values = self.cards.values(number);
        let [count, color, shape] = [0, 1, 2].map(|feature| usize::from(values[feature]));
        let symbol = &self.shapes[shape][color];
        PLACES[count]
            .iter()
            .map(|&centre| symbol.place(Affine::translate(centre), None))
            .collect()
    }

    /// One value of one feature, with nothing of the others.
    fn part(&self, part: usize) -> Vec<Item> {
        let value = part % MOST_VALUES;
        match part / MOST_VALUES {
            0 => feature_pictures::digit(value, self.dark),
            1 => {
                let patch = paths::rounded(Rect::new(-6.0, -4.0, 6.0, 4.0), 1.0);
                let mut items = self.swatches[value].paint(&patch);
                items.push(Item::stroke(patch, self.dark, 0.4));
                vec![Item::group(Affine::scale(3.0), items)]
            }
            _ => {
                let shape = Item::fill(Affine::scale(19.0) * &self.motifs[value], self.dark);
                vec![Symbol::credited(vec![shape], self.shapes[value][0].credit).here()]
            }
        }
    }

    fn workings(&self, hand: &[Number], setter: &Typesetter) -> Workings {
        feature_pictures::table(self, self.cards, hand, setter, self.palette)
    }

    fn comparisons(&self) -> Vec<Comparison> {
        let named = || SHAPES.iter().map(|(name, _)| *name).zip(&self.shapes);
        let shapes = named().map(|(name, colored)| (name, vec![colored[0].here()]));
        let mut comparisons = vec![Comparison::shapes(shapes)];
        for (name, colored) in named() {
            let colors = colored.iter().map(|symbol| vec![symbol.here()]);
            comparisons.push(Comparison::fills(name, COLORS.into_iter().zip(colors)));
        }
        comparisons
    }

    fn back_design(&self) -> BackDesign {
        let emblem = PLACES[3].iter().enumerate().map(|(index, &(x, y))| {
            self.shapes[index][index].place(
                Affine::scale(0.48).then_translate((6.8 * x.signum(), 6.8 * y.signum()).into()),
                None,
            )
        });
        BackDesign {
            ground: Rgb::hex(0x14567a),
            motifs: self.motifs.clone(),
            emblem: emblem.collect(),
        }
    }
}
