//! The pictures on a screen.

use std::collections::BTreeMap;

use kurbo::Size;

use super::data::{Drawn, Face, SharedArt, Typeset};
use crate::{
    card::{Art, OBJECT_RADIUS},
    game::{Game, Number, blocks::cards},
    render::svg::Writer,
    scene::{Item, Page, Rgb},
    spec::Spec,
    text::{Align, Fonts, Weight, math},
};

/// Draws a screen's pictures as `<svg>` elements, and gathers the art that they share.
pub struct Pictures<'a> {
    game: &'a dyn Game,
    spec: &'a Spec,
    fonts: &'a Fonts,
    writer: Writer,
    formulas: BTreeMap<String, Typeset>,
    /// The size of a card's picture.
    pub card: Size,
}

impl<'a> Pictures<'a> {
    /// Ready for the cards of this art.
    pub fn new(art: &'a Art, game: &'a dyn Game) -> Self {
        let mut pictures = Self {
            game,
            fonts: &art.assets.fonts,
            formulas: BTreeMap::new(),
            spec: art.assets.spec,
            writer: Writer::default(),
            card: cards::model(art).size,
        };
        let title = &art.assets.spec.title.value;
        pictures.typeset(title, title);
        pictures
    }

    /// Draws a label that the screen's sentences may hold, if it has mathematics.
    pub fn label(&mut self, typed: &str) {
        self.typeset(typed, &math::as_printed(typed));
    }

    fn typeset(&mut self, typed: &str, printed: &str) {
        /// The size of the type, and how many ems a line with no formula reaches above and below its baseline.
        const EM: f64 = 10.0;
        const REACH: [f64; 2] = [0.95, 0.3];
        if !math::has_formula(printed) || self.formulas.contains_key(typed) {
            return;
        }
        let line = self.fonts.line(printed, Weight::Bold);
        let [height, depth] = [0, 1].map(|side| REACH[side] + line.overhang()[side]);
        let width = line.width() + 0.2;
        let baseline = (0.0, EM * (height - depth) / 2.0);
        let items = line.draw(baseline, Align::Middle, EM, Rgb::BLACK).collect();
        let page = Page::card(Size::new(width, height + depth) * EM, 0.0, items);
        let [width, depth] = [width, depth].map(|ems| (ems * 100.0).round() / 100.0);
        let picture = self.writer.inline(&page);
        self.formulas.insert(
            typed.into(),
            Typeset {
                picture,
                width,
                depth,
            },
        );
    }

    /// A card with this picture.
    pub fn face(&mut self, number: Number, picture: Vec<Item>) -> Face {
        Face {
            number: number.to_string(),
            label: self.game.describe(number, self.spec),
            picture: self.writer.inline(&Page::card(self.card, 0.0, picture)),
        }
    }

    /// A picture that lies within [`OBJECT_RADIUS`].
    pub fn object(&mut self, label: String, picture: Vec<Item>) -> Drawn {
        self.drawn(label, Size::new(2.0, 2.0) * OBJECT_RADIUS, picture)
    }

    /// A picture of this size round the origin.
    pub fn drawn(&mut self, label: String, size: Size, picture: Vec<Item>) -> Drawn {
        let picture = self.writer.inline(&Page::card(size, 0.0, picture));
        Drawn { label, picture }
    }

    /// The art that they share.
    pub fn finish(self) -> SharedArt {
        SharedArt {
            credit: self.writer.credit().map(|credit| credit.line.into()),
            art: self.writer.into_definitions(),
            formulas: Some(self.formulas).filter(|all| !all.is_empty()),
        }
    }
}
