//! Packs drawings of random proportions, and measures the result with no help from the packer.

use kurbo::{Line, ParamCurveNearest, Point, Rect, Shape, Vec2};
use proptest::prelude::*;

use super::*;
use crate::{scene::paths, testing::seeded};

/// A convex polygon: `corners` points on an ellipse that is `thinness` times as long as wide,
/// away from the origin.
fn drawing(corners: usize, thinness: f64, tilt: f64) -> Vec<Point> {
    let stretch = Affine::rotate(tilt) * Affine::scale_non_uniform(1.0, 1.0 / thinness);
    let corner = |index| paths::bearing(index as f64 / corners as f64, 500.0);
    let corners = (0..corners).map(|index| stretch * corner(index));
    corners.map(|at| at + Vec2::new(90.0, -40.0)).collect()
}

/// A card's picture area, round or not, with a strip left at its foot.
fn picture_area(width: f64, height: Option<f64>) -> PictureArea {
    let area = Rect::from_center_size(Point::ZERO, (width, height.unwrap_or(width)));
    PictureArea {
        rect: area.with_size((width, area.height() - 3.2)),
        radius: height.is_none().then_some(width / 2.0),
    }
}

/// The drawings where they are packed. Their sizes rise evenly from `smallest` to 1.
fn packed(
    drawings: &[Vec<Point>],
    smallest: f64,
    picture_area: PictureArea,
    rules: Rules,
) -> Vec<Vec<Point>> {
    let hulls: Vec<_> = drawings.iter().map(|at| Hull::round(at, 0.0)).collect();
    let piece = |(index, hull)| Piece {
        hull,
        size: smallest + (1.0 - smallest) * index as f64 / (hulls.len() - 1) as f64,
        largest: 1.0,
        legible: 0.0,
    };
    let pieces: Vec<_> = hulls.iter().enumerate().map(piece).collect();
    let placements = pack(&pieces, picture_area, rules, 7);
    let placed = |(drawing, at): (&Vec<Point>, Affine)| drawing.iter().map(|&p| at * p).collect();
    drawings.iter().zip(placements).map(placed).collect()
}

fn sides(polygon: &[Point]) -> impl Iterator<Item = Line> {
    let ends = polygon.iter().zip(polygon.iter().cycle().skip(1));
    ends.map(|(&from, &to)| Line::new(from, to))
}

/// Whether some side of `first` has all of `second` beyond it.
fn has_parting_side(first: &[Point], second: &[Point]) -> bool {
    sides(first).any(|side| {
        second
            .iter()
            .all(|&at| (side.p1 - side.p0).cross(at - side.p0) < 0.0)
    })
}

/// The least distance from a corner of `first` to a side of `second`.
fn distance(first: &[Point], second: &[Point]) -> f64 {
    let to_side = |side: Line| {
        first
            .iter()
            .map(move |&at| side.nearest(at, 1e-9).distance_sq)
    };
    sides(second)
        .flat_map(to_side)
        .fold(f64::MAX, f64::min)
        .sqrt()
}

fn area(polygon: &[Point]) -> f64 {
    paths::polygon(polygon.iter().copied()).area()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn pieces_of_any_proportions_stay_apart_and_inside(
        shapes in prop::collection::vec((3..12_usize, prop_oneof![1.0..2.0, 1.0..60.0], 0.0..6.3), 3..=20),
        width in 13.0..200.0,
        height in prop::option::of(13.0..400.0),
        smallest in 0.25..=1.0,
        most_turn in prop_oneof![Just(0), Just(180), 0..180_usize],
    ) {
        let drawings: Vec<_> = shapes.iter().map(|&(n, thin, tilt)| drawing(n, thin, tilt)).collect();
        let picture_area = picture_area(width, height);
        let gap = 0.07 * (picture_area.rect.area() / shapes.len() as f64).sqrt();
        let placed = packed(&drawings, smallest, picture_area, Rules { gap, most_turn });
        for (index, piece) in placed.iter().enumerate() {
            for &corner in piece {
                prop_assert!(picture_area.rect.inset(1e-9).contains(corner));
                prop_assert!(picture_area.radius.is_none_or(|radius| corner.to_vec2().hypot() <= radius));
            }
            for other in &placed[..index] {
                prop_assert!(has_parting_side(piece, other) || has_parting_side(other, piece));
                prop_assert!(distance(piece, other).min(distance(other, piece)) > 0.5 * gap);
            }
            let before = drawings[index][1] - drawings[index][0];
            let after = piece[1] - piece[0];
            let turn = before.cross(after).atan2(before.dot(after)).to_degrees();
            prop_assert!(area(piece) > 0.0 && turn.abs() <= most_turn as f64 + 1e-6);
        }
    }

    #[test]
    fn plump_pieces_cover_most_of_a_card_and_keep_their_sizes(
        shapes in prop::collection::vec((5..12_usize, 1.0..1.6, 0.0..6.3), 6..=10),
        is_round: bool,
    ) {
        let drawings: Vec<_> = shapes.iter().map(|&(n, thin, tilt)| drawing(n, thin, tilt)).collect();
        let picture_area = if is_round { picture_area(73.5, None) } else { picture_area(57.0, Some(82.4)) };
        let room = picture_area.rect.area() * if is_round { std::f64::consts::FRAC_PI_4 } else { 1.0 };
        let placed = packed(&drawings, 0.5, picture_area, Rules { gap: 1.7, most_turn: 180 });
        let areas: Vec<_> = placed.iter().map(|piece| area(piece)).collect();
        prop_assert!(areas.iter().sum::<f64>() > 0.55 * room);
        let smallest = (areas[0] / areas[areas.len() - 1]).sqrt();
        prop_assert!((0.49..0.67).contains(&smallest), "{smallest}");
    }
}

#[test]
fn a_line_and_a_dot_find_a_place() {
    let line = vec![Point::new(-500.0, 0.0), Point::new(500.0, 0.0)];
    let drawings = [line, vec![Point::ZERO], drawing(4, 1.0, 0.0)];
    let picture_area = picture_area(73.5, None);
    let rules = Rules {
        gap: 2.0,
        most_turn: 180,
    };
    let placed = packed(&drawings, 0.5, picture_area, rules);
    assert!(
        placed
            .iter()
            .flatten()
            .all(|&at| picture_area.rect.contains(at))
    );
    assert!(placed[0][0].distance(placed[0][1]) > 30.0);
}
