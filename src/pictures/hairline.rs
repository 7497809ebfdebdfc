//! A thin line where a picture has the card's own colour at its edge, as a flag's white has.

use image::{Rgba, RgbaImage};
use kurbo::{BezPath, Line, ParamCurve, PathSeg, Point};

use super::{
    colors,
    grid::{self, Grid},
};
use crate::{
    diagnostic::Result,
    scene::{Item, Rgb, trace},
};

/// In a fitted picture's units. It is 0.16 mm on a picture that is 20 mm across.
const WIDTH: f64 = 8.0;
/// A colour is lost on the card if no part of it is further than this from the card's. `#eee` is lost on white.
const NEAR: u8 = 17;
/// The edge is judged in pieces of at most this length.
const PIECE: f64 = 5.0;
/// A stretch of fewer lost pieces is a highlight, and gets no line.
const FEWEST_PIECES: usize = 6;

/// The line for the fitted picture of `items` on a card of the colour `ground`, if it needs one.
pub fn round(items: &[Item], ground: Rgb, is_mono: bool) -> Result<Option<Item>> {
    let fills = colors::fills(items);
    // An image has no fills.
    if !fills.is_empty() && !fills.iter().any(|&fill| is_near(fill, ground)) {
        return Ok(None);
    }
    let pixels = grid::rasterize(items)?;
    let edge = Grid::of(&pixels, |pixel| f32::from(pixel[3]) / 255.0).outline();
    let is_lost = |piece: &Line| is_blank_round(&pixels, piece.p0, ground);
    let pieces: Vec<(Line, bool)> = edge
        .segments()
        .flat_map(pieces)
        .map(|piece| (piece, is_lost(&piece)))
        .collect();
    let mut line = BezPath::new();
    for stretch in pieces.chunk_by(|a, b| a.1 && b.1 && a.0.p1 == b.0.p0) {
        if stretch.len() >= FEWEST_PIECES {
            let mut points: Vec<Point> = stretch.iter().map(|(piece, _)| piece.p0).collect();
            points.push(stretch[stretch.len() - 1].0.p1);
            let corners = trace::fewer_corners(&points);
            line.move_to(corners[0]);
            corners[1..].iter().for_each(|&corner| line.line_to(corner));
        }
    }
    let contrast = if ground.luma() < 0.5 {
        Rgb::WHITE
    } else {
        Rgb::BLACK
    };
    let color = ground.mixed(contrast, if is_mono { 1.0 } else { 0.6 });
    Ok((!line.is_empty()).then(|| Item::stroke(line, color, WIDTH)))
}

/// A side of a traced outline, in short pieces.
fn pieces(side: PathSeg) -> Vec<Line> {
    let count = (side.start().distance_squared(side.end()).sqrt() / PIECE).ceil();
    let point = |index: usize| side.eval(index as f64 / count);
    (0..count as usize)
        .map(|index| Line::new(point(index), point(index + 1)))
        .collect()
}

/// Whether all the pixels near this point of the picture look like the card.
fn is_blank_round(pixels: &RgbaImage, point: Point, ground: Rgb) -> bool {
    let (x, y) = grid::pixel_at(point);
    let is_blank = |&Rgba([red, green, blue, alpha]): &Rgba<u8>| {
        is_near(
            ground.mixed(Rgb([red, green, blue]), f64::from(alpha) / 255.0),
            ground,
        )
    };
    (x - 1..=x + 1).all(|x| (y - 1..=y + 1).all(|y| is_blank(&pixels[(x, y)])))
}

fn is_near(color: Rgb, ground: Rgb) -> bool {
    (0..3).all(|part| color.0[part].abs_diff(ground.0[part]) <= NEAR)
}
