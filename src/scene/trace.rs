//! The outline of an area that is given as pixels.

use kurbo::{BezPath, Line, ParamCurveNearest, Point, Shape};
use rustc_hash::FxHashMap;

use super::paths;

/// An outline round less than this area is a speck, and is left out.
const SPECK: f64 = 250.0;
/// How far an outline may stray, in order to have fewer corners.
const STRAY: f64 = 1.2;

/// The outline of the points whose value is over a half, by marching squares. Holes run the other way round.
///
/// `values` are in rows of `width`, with none of the area on their rim. `place` gives the point of a
/// column and a row, in units of which the whole has about a thousand.
pub fn outline(values: &[f32], width: usize, place: impl Fn(usize, usize) -> Point) -> BezPath {
    let is_in = |point: usize| values[point] > 0.5;
    let crossing = |(inner, outer): (usize, usize)| {
        let [from, to] = [inner, outer].map(|point| place(point % width, point / width));
        let share = (values[inner] - 0.5) / (values[inner] - values[outer]);
        from.lerp(to, share.into())
    };
    // The outline crosses links between neighbouring points: an inner one and an outer one.
    let mut onward = FxHashMap::default();
    let mut starts = Vec::new();
    for first in (0..values.len().saturating_sub(width)).filter(|point| point % width < width - 1) {
        let corners = [first, first + 1, first + width + 1, first + width];
        let corner = |index: usize| corners[index % 4];
        for leaving in (0..4).filter(|&i| is_in(corner(i)) && !is_in(corner(i + 1))) {
            let entering = (leaving + 1..leaving + 4).find(|&i| is_in(corner(i + 1)));
            let entering = entering.expect("the round ends at an inner corner");
            let from = (corner(leaving), corner(leaving + 1));
            onward.insert(from, (corner(entering + 1), corner(entering)));
            starts.push(from);
        }
    }
    let mut outline = BezPath::new();
    for mut link in starts {
        let mut points = Vec::new();
        while let Some(next) = onward.remove(&link) {
            points.push(crossing(link));
            link = next;
        }
        if points.len() >= 3 {
            let polygon = paths::polygon(fewer_corners(&points));
            if polygon.area().abs() >= SPECK {
                outline.extend(polygon);
            }
        }
    }
    outline
}

/// Enough of the points, in whole units, to keep within [`STRAY`] of them all.
pub fn fewer_corners(points: &[Point]) -> Vec<Point> {
    let mut kept = vec![points[0].round()];
    let mut last = 0;
    for next in 2..points.len() {
        let shortcut = Line::new(points[last], points[next]);
        let strays = |point: &Point| shortcut.nearest(*point, 1.0).distance_sq > STRAY * STRAY;
        if points[last + 1..next].iter().any(strays) {
            last = next - 1;
            kept.push(points[last].round());
        }
    }
    kept.push(points[points.len() - 1].round());
    kept
}
