//! The marks that show where to cut.

use kurbo::{Line, Point, Rect};

use super::{Layout, margins::HAIR};
use crate::spec::Marks;

/// How far a mark reaches out from the grid.
const EDGE_MARK: f64 = 5.0;
/// The footer leaves the marks at least this much room.
pub(super) const SHORTEST_EDGE_MARK: f64 = 1.0;
/// How far a cross reaches onto a card: well inside the 3.2 mm that art keeps from the trim.
const CROSS_ARM: f64 = 1.5;

impl Layout {
    /// The cut marks, each on a trim line. Those on the cards are still there after the first cut.
    pub fn marks(&self, style: Marks) -> Vec<Line> {
        let grid = self.grid;
        let xs = self.trim_lines(grid.x0, self.cell.width, self.gap.x, self.columns);
        let ys = self.trim_lines(grid.y0, self.cell.height, self.gap.y, self.rows);
        let reach = self.reach_of_marks();
        // The stretches of one trim line that are marked. It runs through `outer`, of which
        // `inner` is the grid, and meets the other trim lines at `crossings`.
        let spans = |outer: (f64, f64), inner: (f64, f64), crossings: &[f64]| {
            let edges = [(outer.0, inner.0), (inner.1, outer.1)]
                .into_iter()
                .filter(|(a, b)| a < b);
            let arms = crossings
                .iter()
                .map(|at| ((at - CROSS_ARM).max(outer.0), (at + CROSS_ARM).min(outer.1)));
            match style {
                Marks::Cross => edges.chain(arms).collect(),
                Marks::Edge => edges.collect(),
                Marks::Lines => vec![outer],
                Marks::None => Vec::new(),
            }
        };
        let mut marks = Vec::new();
        for (top, bottom) in spans((reach.y0, reach.y1), (grid.y0, grid.y1), &ys) {
            marks.extend(
                xs.iter()
                    .map(|&x| Line::new(Point::new(x, top), (x, bottom))),
            );
        }
        for (left, right) in spans((reach.x0, reach.x1), (grid.x0, grid.x1), &xs) {
            marks.extend(
                ys.iter()
                    .map(|&y| Line::new(Point::new(left, y), (right, y))),
            );
        }
        marks
    }

    /// The grid, and as far round it as marks go. They keep off the margins, the footer, and the
    /// backs beyond a fold.
    fn reach_of_marks(&self) -> Rect {
        let mut free = self.paper.to_rect();
        match self.footer() {
            Some(footer) if footer.sideways => free.x0 += footer.depth,
            Some(footer) => free.y1 -= footer.depth,
            None => {}
        }
        match self.fold {
            Some(fold) if fold.p0.x == fold.p1.x => free.x1 = fold.p0.x,
            Some(fold) => free.y1 = fold.p0.y,
            None => {}
        }
        self.grid
            .inset(EDGE_MARK)
            .intersect(free)
            .intersect(self.front_area())
    }

    /// Whether every cut can have a mark at both its ends.
    pub(super) fn has_room_for_edge_marks(&self) -> bool {
        let needed = self.grid.inset(SHORTEST_EDGE_MARK - HAIR);
        self.reach_of_marks().contains_rect(needed)
    }

    /// Where the cuts lie along one side of the grid. Neighbours that touch share a cut.
    fn trim_lines(&self, start: f64, cell: f64, gap: f64, count: usize) -> Vec<f64> {
        let both = (0..count).flat_map(|index| {
            let edge = start + index as f64 * (cell + gap);
            [edge + self.bleed, edge + cell - self.bleed]
        });
        let mut lines: Vec<_> = both.collect();
        lines.dedup_by(|a, b| (*a - *b).abs() < 1e-6);
        lines
    }
}
