//! OCTA: each symmetry of the cube, as an octahedron with a swirl and as a cube.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Point};

use crate::{
    assets::Assets,
    card::{BackDesign, Comparison, Painter, up_mark, up_mark_alone},
    error::Result,
    game::Number,
    games::setlike::{
        GroupCards,
        solid::{
            self, Colored, Frame, LOWER, UPPER, Vector, axis_of, dot, with_signs,
            with_signs_and_shifts,
        },
    },
    scene::{Item, Rgb, Symbol, paths},
};

/// The corners of one tetrahedron in the cube: the points 0 to 3 of a card's permutation.
const DIAGONALS: [Vector; 4] = [
    [1.0, 1.0, 1.0],
    [1.0, -1.0, -1.0],
    [-1.0, 1.0, -1.0],
    [-1.0, -1.0, 1.0],
];
const AXES: [Vector; 3] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];

/// Draws a card's symmetry on both solids.
pub struct Solids<'a> {
    cards: &'a GroupCards,
    octahedron: Colored,
    cube: Colored,
    /// A black swirl, and a white one.
    swirls: [Arc<Symbol>; 2],
    /// What makes each of the cube's facets hollow.
    holes: Vec<Arc<Symbol>>,
    dark: Rgb,
}

impl<'a> Solids<'a> {
    /// Makes both solids' faces in every colour.
    pub fn new(assets: &mut Assets, cards: &'a GroupCards) -> Result<Self> {
        let dark = assets.dark();
        let view = Frame::new(DIAGONALS[0], AXES[2]);
        let corners = with_signs(DIAGONALS[0]);
        let tips = with_signs_and_shifts(AXES[0]);
        let octahedron = Colored::new(
            view.view(&tips, &corners, UPPER),
            &assets.swatches(0..4)?,
            dark,
        );
        let mut cube_swatches = assets.swatches(4..7)?;
        if assets.is_mono() {
            // A plain white face could not show that it is hollow.
            cube_swatches[2] = assets.swatches(0..4)?[3];
        }
        let cube = Colored::new(view.view(&corners, &tips, LOWER), &cube_swatches, dark);
        let hole = |facet: &solid::Facet| {
            let outline = Affine::scale_about(0.56, facet.middle) * &facet.outline;
            // A texture needs an edge to show where it stops.
            let edge = assets
                .is_mono()
                .then(|| Item::stroke(outline.clone(), dark, 0.45));
            Symbol::new(
                [Item::fill(outline, Rgb::WHITE)]
                    .into_iter()
                    .chain(edge)
                    .collect(),
            )
        };
        let swirl = |(line, disc)| {
            Symbol::new(vec![
                Item::stroke(paths::circle(UPPER, 5.0), Rgb::WHITE, 0.9),
                Item::outlined(paths::circle(UPPER, 4.9), disc, dark, 0.4),
                Item::stroke(Affine::translate(UPPER.to_vec2()) * spiral(3.7), line, 0.62),
            ])
        };
        Ok(Self {
            cards,
            holes: cube.facets.iter().map(hole).collect(),
            swirls: [(dark, Rgb::WHITE), (Rgb::WHITE, dark)].map(swirl),
            octahedron,
            cube,
            dark,
        })
    }

    /// The octahedron and its swirl, for a card with this permutation.
    fn upper(&self, images: &[u8]) -> Vec<Item> {
        let mut items = self
            .octahedron
            .draw(|normal| images[axis_of(&DIAGONALS, normal)].into());
        items.push(self.swirls[usize::from(images[4] - 4)].here());
        items
    }
}

/// Half circles, each wider than the last.
fn spiral(radius: f64) -> BezPath {
    let data = "M0 0A1 1 0 0 1 2 0A2 2 0 0 1-2 0A3 3 0 0 1 4 0A4 4 0 0 1-4 0";
    Affine::scale(radius / 4.0) * paths::drawn(data)
}

/// Where a card's symmetry takes `vector`.
fn moved(images: &[u8], vector: Vector) -> Vector {
    // Permuting the tetrahedron is a reflection when the permutation is odd. The opposite
    // map moves the diagonals alike with the other determinant; the swirl says which is meant.
    let pairs = (0..4).flat_map(|b| (0..b).map(move |a| (a, b)));
    let is_odd = pairs.filter(|&(a, b)| images[a] > images[b]).count() % 2 == 1;
    let sign = if is_odd == (images[4] == 5) {
        0.25
    } else {
        -0.25
    };
    solid::combine((0..4).map(|i| {
        (
            sign * dot(vector, DIAGONALS[i]),
            DIAGONALS[usize::from(images[i])],
        )
    }))
}

impl Painter for Solids<'_> {
    fn picture(&self, number: Number) -> Vec<Item> {
        let images = self.cards.values(number);
        let mut items = self.upper(&images);
        items.extend(
            self.cube
                .draw(|normal| axis_of(&AXES, moved(&images, normal))),
        );
        for (facet, hole) in self.cube.facets.iter().zip(&self.holes) {
            if dot(moved(&images, facet.normal), DIAGONALS[0]) < 0.0 {
                items.push(hole.here());
            }
        }
        items.push(up_mark(self.dark));
        items
    }

    fn comparisons(&self) -> Vec<Comparison> {
        up_mark_alone(self.dark)
    }

    fn back_design(&self) -> BackDesign {
        let hexagon = paths::regular(6, 1.0)
            .into_iter()
            .chain(paths::regular(3, 0.8).reverse_subpaths());
        BackDesign {
            ground: Rgb::hex(0x1d3f8f),
            motifs: vec![hexagon.collect(), paths::circle(Point::ZERO, 0.55)],
            emblem: solid::emblem(self.upper(&self.cards.values(1))),
        }
    }
}
