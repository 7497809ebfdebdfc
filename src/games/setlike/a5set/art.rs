//! A5SET: each rotation of the icosahedron, as an icosahedron and as its dual dodecahedron.

use std::collections::HashMap;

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
    scene::{Item, Rgb, paths},
};

const GOLDEN: f64 = 1.618_033_988_749_895;

/// Draws a card's rotation on both solids.
pub struct Solids<'a> {
    cards: &'a GroupCards,
    icosahedron: Colored,
    dodecahedron: Colored,
    /// The icosahedron's faces of one colour are the corners of a tetrahedron.
    tetrahedra: Vec<Vec<Vector>>,
    /// Through the icosahedron's corners, which are the dodecahedron's faces.
    axes: Vec<Vector>,
    /// The frame that the solids are seen in.
    rest: Frame,
    /// Where each permutation of the colours takes `rest`.
    rotations: HashMap<Vec<u8>, Frame>,
    dark: Rgb,
}

/// Which of the five tetrahedra holds this face.
fn color_of(tetrahedra: &[Vec<Vector>], face: Vector) -> u8 {
    let holding = tetrahedra
        .iter()
        .position(|faces| faces.iter().any(|&f| dot(f, face) > 2.9));
    holding.expect("the five tetrahedra hold all twenty faces") as u8
}

impl<'a> Solids<'a> {
    /// Works out all 60 rotations, and both solids' faces in every colour.
    pub fn new(assets: &mut Assets, cards: &'a GroupCards) -> Result<Self> {
        let corners = with_signs_and_shifts([0.0, 1.0, GOLDEN]);
        let faces = [
            with_signs([1.0; 3]),
            with_signs_and_shifts([0.0, GOLDEN, 1.0 / GOLDEN]),
        ]
        .concat();
        // A rotation is fixed by where it takes a corner and one of its neighbours.
        let frames_at = |corner: Vector| {
            let neighbours = corners
                .iter()
                .filter(move |&&other| (dot(corner, other) - GOLDEN).abs() < 1e-6);
            neighbours.map(move |&neighbour| Frame::new(corner, neighbour))
        };
        let turns: Vec<_> = frames_at(corners[0]).collect();
        let rest = turns[0];
        let first: Vec<_> = with_signs([1.0; 3])
            .into_iter()
            .filter(|[x, y, z]| x * y * z > 0.0)
            .collect();
        let turned = |frame: &Frame| first.iter().map(|&face| rest.carry(frame, face)).collect();
        let tetrahedra: Vec<Vec<_>> = turns.iter().map(turned).collect();
        let rotations = corners
            .iter()
            .flat_map(|&corner| frames_at(corner))
            .map(|frame| {
                let images = tetrahedra
                    .iter()
                    .map(|faces| color_of(&tetrahedra, rest.carry(&frame, faces[0])));
                (images.collect(), frame)
            });
        let dark = assets.dark();
        Ok(Self {
            cards,
            icosahedron: Colored::new(
                rest.view(&corners, &faces, UPPER),
                &assets.swatches(0..5)?,
                dark,
            ),
            dodecahedron: Colored::new(
                rest.view(&faces, &corners, LOWER),
                &assets.swatches(0..6)?,
                dark,
            ),
            rotations: rotations.collect(),
            axes: corners
                .iter()
                .copied()
                .filter(|&corner| dot(corner, corners[0]) > 0.0)
                .collect(),
            tetrahedra,
            rest,
            dark,
        })
    }

    /// The icosahedron, for a card with this permutation.
    fn upper(&self, images: &[u8]) -> Vec<Item> {
        self.icosahedron
            .draw(|face| images[usize::from(color_of(&self.tetrahedra, face))].into())
    }
}

impl Painter for Solids<'_> {
    fn picture(&self, number: Number) -> Vec<Item> {
        let images = self.cards.values(number);
        let rotation = &self.rotations[&images];
        let mut items = self.upper(&images);
        items.extend(
            self.dodecahedron
                .draw(|face| axis_of(&self.axes, self.rest.carry(rotation, face))),
        );
        items.push(up_mark(self.dark));
        items
    }

    fn comparisons(&self) -> Vec<Comparison> {
        up_mark_alone(self.dark)
    }

    fn back_design(&self) -> BackDesign {
        BackDesign {
            ground: Rgb::hex(0x8c1d40),
            motifs: vec![paths::regular(5, 0.95), paths::regular(3, 0.95)],
            emblem: solid::emblem(self.upper(&self.cards.values(1))),
        }
    }
}
