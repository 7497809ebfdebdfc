//! A number at each point of a square grid over a fitted picture, from which outlines are traced.

use image::RgbaImage;
use kurbo::{Affine, BezPath, Point, Size};

use crate::{
    diagnostic::Result,
    render::pixels,
    scene::{Item, Page, trace},
};

/// The points along each side of the grid.
const SIDE: usize = 288;
/// From one point to the next, in a figure's units. It leaves a rim of over [`FARTHEST`].
const STEP: f64 = 4.7;
/// Distances are measured up to this.
pub const FARTHEST: f64 = 165.0;

/// Row by row, from the top. As an area, it is the points whose number is over a half.
#[derive(Clone)]
pub struct Grid(Vec<f32>);

/// Fitted items as pixels, one for each point of the grid.
pub fn rasterize(items: &[Item]) -> Result<RgbaImage> {
    let middle = SIDE as f64 / 2.0;
    let at = Affine::scale(1.0 / STEP).then_translate((middle, middle).into());
    let size = Size::new(SIDE as f64, SIDE as f64);
    pixels::see_through(&Page::sheet(size, vec![Item::group(at, items.to_vec())]))
}

/// The column and the row of [`rasterize`] that show this point. They are never on its rim.
pub fn pixel_at(point: Point) -> (u32, u32) {
    let index = |along: f64| ((along / STEP + SIDE as f64 / 2.0) as u32).clamp(1, SIDE as u32 - 2);
    (index(point.x), index(point.y))
}

impl Grid {
    /// A number for each pixel that [`rasterize`] gave.
    pub fn of(pixels: &RgbaImage, value: impl Fn([u8; 4]) -> f32) -> Self {
        Self(pixels.pixels().map(|pixel| value(pixel.0)).collect())
    }

    /// Each number, changed.
    pub fn map(&self, change: impl Fn(f32) -> f32) -> Self {
        Self(self.0.iter().map(|&value| change(value)).collect())
    }

    /// What `join` makes of the two grids' numbers at each point.
    pub fn with(&self, other: &Self, join: impl Fn(f32, f32) -> f32) -> Self {
        Self(
            self.0
                .iter()
                .zip(&other.0)
                .map(|(&a, &b)| join(a, b))
                .collect(),
        )
    }

    /// All that is not in this area.
    pub fn outside(&self) -> Self {
        self.map(|value| 1.0 - value)
    }

    /// The numbers at the points of `area`.
    pub fn within(&self, area: &Self) -> Vec<f32> {
        let pairs = self.0.iter().zip(&area.0);
        pairs
            .filter(|(_, inside)| **inside > 0.5)
            .map(|(&value, _)| value)
            .collect()
    }

    /// The size of this area, in square units.
    pub fn area(&self) -> f64 {
        self.0.iter().filter(|&&value| value > 0.5).count() as f64 * STEP * STEP
    }

    /// The number this many points to the right and down. Past the grid, that at its edge.
    fn near(&self, point: usize, right: isize, down: isize) -> f32 {
        let x = (point % SIDE).saturating_add_signed(right).min(SIDE - 1);
        let y = (point / SIDE).saturating_add_signed(down).min(SIDE - 1);
        self.0[y * SIDE + x]
    }

    /// Each number mixed with its neighbours', so that outlines have no steps.
    pub fn smoothed(&self) -> Self {
        let along = |grid: &Self, right: isize, down: isize| {
            let mixed = |point| {
                let neighbours = grid.near(point, -right, -down) + grid.near(point, right, down);
                (neighbours + 2.0 * grid.0[point]) / 4.0
            };
            Self((0..SIDE * SIDE).map(mixed).collect())
        };
        along(&along(self, 1, 0), 0, 1)
    }

    /// At each point, the most by which the number differs from one that lies `distance` away.
    pub fn unevenness(&self, distance: f64) -> Self {
        let far = (distance / STEP) as isize;
        let at = |point: usize| {
            let others = [(far, 0), (-far, 0), (0, far), (0, -far)];
            let steps =
                others.map(|(right, down)| (self.near(point, right, down) - self.0[point]).abs());
            steps.into_iter().fold(0.0, f32::max)
        };
        Self((0..SIDE * SIDE).map(at).collect())
    }

    /// The area with a rim of this width round it, which is at most [`FARTHEST`].
    pub fn grown(&self, width: f64) -> Self {
        let steps = (width / STEP) as f32;
        let reach = steps as usize + 2;
        // How many rows lie between each point and the area, in its own column.
        let mut rows: Vec<usize> = self
            .0
            .iter()
            .map(|&v| if v > 0.5 { 0 } else { reach })
            .collect();
        for point in SIDE..rows.len() {
            rows[point] = rows[point].min(rows[point - SIDE] + 1);
        }
        for point in (0..rows.len() - SIDE).rev() {
            rows[point] = rows[point].min(rows[point + SIDE] + 1);
        }
        let mut squared: Vec<usize> = rows.iter().map(|rows| rows * rows).collect();
        for point in (0..rows.len()).filter(|&point| rows[point] < reach) {
            let x = point % SIDE;
            let is_deep =
                rows[point] == 0 && self.near(point, -1, 0).min(self.near(point, 1, 0)) > 0.5;
            // A point between two others of the area is never the nearest to one beside them.
            if is_deep {
                continue;
            }
            for other in x.saturating_sub(reach)..SIDE.min(x + reach + 1) {
                let known = &mut squared[point - x + other];
                *known = (*known).min(x.abs_diff(other).pow(2) + rows[point].pow(2));
            }
        }
        let value = |squared: usize| (steps + 1.0 - (squared as f32).sqrt()).clamp(0.0, 1.0);
        Self(squared.into_iter().map(value).collect())
    }

    /// The area without a rim of this width.
    pub fn shrunk(&self, width: f64) -> Self {
        self.outside().grown(width).outside()
    }

    /// What the area encloses, and is not itself part of it.
    pub fn holes(&self) -> Self {
        let mut holes = self.map(|value| f32::from(value <= 0.5));
        let mut waiting = vec![0];
        while let Some(point) = waiting.pop() {
            if holes.0.get(point) == Some(&1.0) {
                holes.0[point] = 0.0;
                // A step off one side comes in on the other, which is outside too.
                waiting.extend([
                    point + 1,
                    point.wrapping_sub(1),
                    point + SIDE,
                    point.wrapping_sub(SIDE),
                ]);
            }
        }
        holes
    }

    /// The outline of the area. Holes run the other way round.
    pub fn outline(&self) -> BezPath {
        let along = |index: usize| (index as f64 + 0.5 - SIDE as f64 / 2.0) * STEP;
        trace::outline(&self.0, SIDE, |x, y| Point::new(along(x), along(y)))
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::PI;

    use kurbo::Shape;

    use super::*;
    use crate::scene::{Rgb, paths};

    #[test]
    fn a_ring_is_traced_grown_and_filled_as_geometry_says() {
        let ring = Item::stroke(paths::circle(Point::ZERO, 300.0), Rgb::BLACK, 200.0);
        let ring = Grid::of(&rasterize(&[ring]).unwrap(), |pixel| {
            f32::from(pixel[3]) / 255.0
        });
        let cases = [
            (ring.clone(), 200.0, 400.0),
            (ring.grown(FARTHEST), 200.0 - FARTHEST, 400.0 + FARTHEST),
            (ring.shrunk(50.0), 250.0, 350.0),
            (ring.holes(), 0.0, 200.0),
        ];
        for (grid, inner, outer) in cases {
            let area = PI * (outer * outer - inner * inner);
            for measured in [grid.area(), grid.outline().area().abs()] {
                assert!(
                    (measured / area - 1.0).abs() < 0.04,
                    "{measured} for {area}"
                );
            }
        }
    }
}
