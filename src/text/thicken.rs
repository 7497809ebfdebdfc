//! A bolder outline, for a font that has no bold of its own.

use kurbo::{BezPath, PathEl, Point, Shape, Vec2};

/// A sharp corner moves at most about this many times as far as its edges.
const LONGEST_CORNER: f64 = 2.0;

/// The glyph with every edge moved outward by `distance`. It takes only arithmetic and square roots,
/// so it is the same on every machine.
pub fn thickened(glyph: BezPath, distance: f64) -> BezPath {
    if distance == 0.0 {
        return glyph;
    }
    // TrueType's outer contours run one way round, and those of CFF the other.
    let outward = -distance * glyph.area().signum();
    let contours = glyph
        .elements()
        .split_inclusive(|it| *it == PathEl::ClosePath);
    let mut bolder = BezPath::new();
    for contour in contours {
        let mut contour = contour.to_vec();
        let mut points: Vec<&mut Point> = contour.iter_mut().flat_map(points_of).collect();
        let before: Vec<Point> = points.iter().map(|point| **point).collect();
        for (index, point) in points.iter_mut().enumerate() {
            **point = (**point + outward * to_the_left(&before, index)).round();
        }
        bolder.extend(contour);
    }
    bolder
}

fn points_of(element: &mut PathEl) -> Vec<&mut Point> {
    match element {
        PathEl::MoveTo(end) | PathEl::LineTo(end) => vec![end],
        PathEl::QuadTo(first, end) => vec![first, end],
        PathEl::CurveTo(first, second, end) => vec![first, second, end],
        PathEl::ClosePath => Vec::new(),
    }
}

/// How a corner of a polygon moves when both its edges move one unit to their left.
fn to_the_left(polygon: &[Point], corner: usize) -> Vec2 {
    let here = polygon[corner];
    let others = || polygon[corner + 1..].iter().chain(&polygon[..corner]);
    let towards = |other: &Point| {
        let step = *other - here;
        (*other != here).then(|| step / step.length_squared().sqrt())
    };
    let (Some(ahead), Some(back)) = (others().find_map(towards), others().rev().find_map(towards))
    else {
        return Vec2::ZERO;
    };
    let least = 2.0 / (LONGEST_CORNER * LONGEST_CORNER);
    (ahead - back).turn_90() / (1.0 - ahead.dot(back)).max(least)
}

#[cfg(test)]
mod tests {
    use kurbo::Rect;

    use super::*;

    #[test]
    fn a_frame_grows_outward_and_into_its_hole_whichever_way_it_runs() {
        let mut frame = Rect::new(0.0, 0.0, 100.0, 100.0).to_path(1.0);
        frame.extend(
            Rect::new(30.0, 30.0, 70.0, 70.0)
                .to_path(1.0)
                .reverse_subpaths(),
        );
        for frame in [frame.reverse_subpaths(), frame] {
            let bolder = thickened(frame, 10.0);
            assert_eq!(bolder.bounding_box(), Rect::new(-10.0, -10.0, 110.0, 110.0));
            assert_eq!(bolder.area().abs(), 120.0 * 120.0 - 20.0 * 20.0);
        }
    }
}
