//! The figure that the pieces make: triangles of a lattice, with a given number of inner edges.

use std::collections::BTreeSet;

use kurbo::Point;

use crate::spec::TRIANGLE_HEIGHT;

/// The figures that are one large triangle: their inner edges, and their rows of pieces.
const TRIANGLES: [(usize, i32); 2] = [(9, 3), (18, 4)];

/// A triangle of the lattice. Each column is half a side wide.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    row: i32,
    column: i32,
}

impl Place {
    /// Whether it has a corner at the top. If not, it stands on its head.
    pub fn points_up(self) -> bool {
        (self.row + self.column) % 2 == 0
    }

    /// The triangle beyond each of its sides, clockwise from the level one.
    /// Two neighbours have each other at the same position.
    pub fn neighbours(self) -> [Self; 3] {
        let way = if self.points_up() { 1 } else { -1 };
        [(way, 0), (0, -way), (0, way)].map(|(down, right)| Self {
            row: self.row + down,
            column: self.column + right,
        })
    }

    /// Of its corners, the one that is nearest to the origin: that distance squared, and the corner.
    fn nearest_corner(self) -> Option<(i32, i32, i32)> {
        let (tip, base) = if self.points_up() {
            (self.row, self.row + 1)
        } else {
            (self.row + 1, self.row)
        };
        let corners = [
            (self.column, tip),
            (self.column - 1, base),
            (self.column + 1, base),
        ];
        corners
            .into_iter()
            .map(|(x, y)| (x * x + 3 * y * y, x, y))
            .min()
    }

    /// Its middle, where a side has the length 1.
    pub fn middle(self) -> Point {
        let thirds = 3 * self.row + if self.points_up() { 2 } else { 1 };
        Point::new(
            f64::from(self.column) / 2.0,
            f64::from(thirds) * TRIANGLE_HEIGHT / 3.0,
        )
    }
}

/// A compact figure with just this many inner edges.
pub fn with_edges(edges: usize) -> Vec<Place> {
    if let Some(&(_, rows)) = TRIANGLES.iter().find(|triangle| triangle.0 == edges) {
        let row = |row: i32| (-row..=row).map(move |column| Place { row, column });
        return (0..rows).flat_map(row).collect();
    }
    // It closes round one corner after another, and so passes through the hexagons.
    let mut figure = BTreeSet::from([Place { row: 0, column: 0 }]);
    let mut missing = edges;
    while missing > 0 {
        let gain = |place: Place| {
            place
                .neighbours()
                .iter()
                .filter(|it| figure.contains(it))
                .count()
        };
        let outside = figure
            .iter()
            .flat_map(|place| place.neighbours())
            .filter(|it| !figure.contains(it));
        let nearness = |&place: &Place| (3 - gain(place), place.nearest_corner(), place);
        let next = outside
            .filter(|&place| gain(place) <= missing)
            .min_by_key(nearness);
        let next = next.expect("beyond the figure's last row, a triangle has one neighbour");
        missing -= gain(next);
        figure.insert(next);
    }
    figure.into_iter().collect()
}
