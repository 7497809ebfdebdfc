//! A convex outline, known by how far it reaches in each of some fixed directions.

use kurbo::{Affine, Point, Vec2};

/// How many directions there are. Pieces turn in steps from one to the next.
pub const DIRECTIONS: usize = 48;
/// The cosine of that step, 7.5°.
const STEP_COSINE: f64 = 0.991_444_861_373_810_4;
/// Its sine.
const STEP_SINE: f64 = 0.130_526_192_220_051_6;
/// No hull is thinner than twice this share of its reach, so that even a line has an area.
const THINNEST: f64 = 0.04;

/// Each direction as a vector of length 1, clockwise on the page from the right.
pub static UNIT: [Vec2; DIRECTIONS] = {
    let mut all = [Vec2::new(1.0, 0.0); DIRECTIONS];
    let mut index = 1;
    while index < DIRECTIONS {
        all[index] = match index.checked_sub(DIRECTIONS / 4) {
            Some(earlier) => turned(all[earlier], Vec2::new(0.0, 1.0)),
            None => turned(all[index - 1], Vec2::new(STEP_COSINE, STEP_SINE)),
        };
        index += 1;
    }
    all
};

/// `vector`, turned by the angle of `unit`.
const fn turned(vector: Vec2, unit: Vec2) -> Vec2 {
    Vec2::new(
        vector.x * unit.x - vector.y * unit.y,
        vector.x * unit.y + vector.y * unit.x,
    )
}

/// The direction that is half a turn from this one.
pub fn opposite(direction: usize) -> usize {
    (direction + DIRECTIONS / 2) % DIRECTIONS
}

/// An outline round a drawing, moved to the origin and scaled to an area of 1.
#[derive(Debug, Clone)]
pub struct Hull {
    /// How far it reaches in each direction.
    reaches: [f64; DIRECTIONS],
    /// The point of the drawing that lies on the origin.
    centre: Vec2,
    /// The area of the outline in the drawing's own units.
    pub area: f64,
}

impl Hull {
    /// All the numbers that it is made of.
    pub(super) fn figures(&self) -> impl Iterator<Item = f64> {
        let Self {
            reaches,
            centre,
            area,
        } = *self;
        reaches.into_iter().chain([centre.x, centre.y, area])
    }

    /// The outline that keeps `margin` from all these points. It is rounded out to whole units,
    /// which hides the last bit of a coordinate: so the drawing should be hundreds of units across.
    pub fn round(points: &[Point], margin: f64) -> Self {
        let farthest = |unit: Vec2| {
            let along = points.iter().map(|point| point.to_vec2().dot(unit));
            (along.reduce(f64::max).unwrap_or(0.0) + margin + 0.499).round() + 0.01
        };
        let from_origin = UNIT.map(farthest);
        // Steiner's point, which lies inside any convex outline.
        let mut centre = Vec2::ZERO;
        for (unit, reach) in UNIT.iter().zip(from_origin) {
            centre += *unit * (2.0 * reach / DIRECTIONS as f64);
        }
        let reaches: [f64; DIRECTIONS] =
            std::array::from_fn(|index| from_origin[index] - centre.dot(UNIT[index]));
        let longest = reaches.into_iter().fold(1.0, f64::max);
        let shortest = reaches.into_iter().fold(longest, f64::min);
        let padding = (THINNEST * longest - shortest).max(0.0);
        let reaches = reaches.map(|reach| reach + padding);
        let area = area(&reaches);
        Self {
            reaches: reaches.map(|reach| reach / area.sqrt()),
            centre,
            area,
        }
    }

    /// How far it reaches in each direction, once it is turned clockwise by this many steps.
    pub(super) fn reaches(&self, turn: usize) -> [f64; DIRECTIONS] {
        let mut reaches = self.reaches;
        reaches.rotate_right(turn);
        reaches
    }

    /// Takes the drawing to where its outline is turned by `turn`, has this `size` and lies `at`.
    pub(super) fn placement(&self, turn: usize, size: f64, at: Vec2) -> Affine {
        let across = UNIT[turn] * (size / self.area.sqrt());
        let origin = at - turned(self.centre, across);
        Affine::new([across.x, across.y, -across.y, across.x, origin.x, origin.y])
    }

    /// Corners that trace the outline at a distance of `margin`, all in the drawing's own units.
    pub fn corners(&self, margin: f64) -> Vec<Point> {
        let corner = |index: usize| {
            let reach = self.reaches[index];
            let next = self.reaches[(index + 1) % DIRECTIONS];
            let aside = (next - reach * STEP_COSINE) / STEP_SINE;
            let corner = turned(Vec2::new(reach, aside), UNIT[index]);
            (self.centre + corner * self.area.sqrt() + UNIT[index] * margin).to_point()
        };
        (0..DIRECTIONS).map(corner).collect()
    }
}

/// The area of the polygon whose sides lie this far from the origin.
pub(super) fn area(reaches: &[f64; DIRECTIONS]) -> f64 {
    let mut area = 0.0;
    for (index, reach) in reaches.iter().enumerate() {
        let before = reaches[(index + DIRECTIONS - 1) % DIRECTIONS];
        let after = reaches[(index + 1) % DIRECTIONS];
        let side = (before + after - 2.0 * STEP_COSINE * reach) / STEP_SINE;
        area += side * reach / 2.0;
    }
    area
}
