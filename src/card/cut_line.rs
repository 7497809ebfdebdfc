//! Where a card is cut: a rectangle, one with round corners, a circle or a triangle.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Affine, Arc, BezPath, Point, Rect, Shape, Size};

use super::Trim;
use crate::{
    scene::{Item, Page, Rgb, paths},
    spec::{CardShape, Palette, Print},
};

/// A curved line to cut along: dark enough to follow, and faint on what is left of it.
pub(super) const COLOR: Rgb = Rgb::hex(0x777777);
pub(super) const WIDTH: f64 = 0.25;

/// The edge of a card whose centre is the origin, moved outward by `beyond`.
pub fn outline(print: &Print, beyond: f64) -> BezPath {
    let edge = Rect::from_center_size(Point::ZERO, print.card_size).inset(beyond);
    if print.shape == CardShape::Rectangle && print.corner_radius > 0.0 {
        paths::rounded(edge, (print.corner_radius + beyond).max(0.0))
    } else {
        Trim::printed(print).outline(beyond)
    }
}

/// The four round corners of a card of this size, drawn just inside its edge.
pub(super) fn corners(card: Size, radius: f64) -> BezPath {
    let centre = Point::new(card.width / 2.0 - radius, card.height / 2.0 - radius);
    let radius = (radius - WIDTH / 2.0).max(WIDTH / 2.0);
    let corner = Arc::new(centre, (radius, radius), 0.0, FRAC_PI_2, 0.0).to_path(radius / 1000.0);
    let mirrors = [
        Affine::IDENTITY,
        Affine::FLIP_X,
        Affine::FLIP_Y,
        Affine::scale(-1.0),
    ];
    let corners = mirrors.into_iter().flat_map(|mirror| mirror * &corner);
    corners.collect()
}

/// A picture of one card, whose `items` have their origin at its centre. Round corners are cut off.
pub fn preview(print: &Print, bleed: f64, items: Vec<Item>) -> Page {
    if print.is_round() || print.are_plain_rectangles() {
        return Page::card(print.card_size, bleed, items);
    }
    let edge = outline(print, bleed);
    let paper = Item::fill(edge.clone(), Rgb::WHITE);
    let mut card = vec![Item::named("frame", vec![paper])];
    card.extend(items);
    if bleed == 0.0 {
        // Without it a white card has no shape on a white screen.
        let is_mono = print.palette == Palette::Mono;
        let color = if is_mono { Rgb::BLACK } else { COLOR };
        let line = Item::stroke(outline(print, -WIDTH / 2.0), color, WIDTH);
        card.push(Item::named("edge", vec![line]));
    }
    let mut page = Page::card(print.card_size, bleed, vec![Item::clipped(edge, card)]);
    page.is_cut_out = true;
    page
}
