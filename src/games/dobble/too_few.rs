//! The most cards that can be made when there are too few symbols for the whole plane.
//!
//! Card numbers come from these choices, so they never change.

use super::plane::Plane;
use crate::random::Dice;

/// A search looks at this many lines in all: the whole plane for each swap.
const EFFORT: usize = 250_000;
/// A line that a search has moved stays as it is for at least this many swaps.
const REST: usize = 2;

/// As many lines as can be found that have at most `symbols` points between them, ascending.
///
/// No more exist if at most a line's worth of points is missing, or if fewer lines than that are
/// left. Between the two, they come from a search.
pub fn lines(plane: &Plane, symbols: usize) -> Vec<usize> {
    let size = plane.size;
    // With their signs changed, points meet lines just as lines meet points. So the lines that cover
    // fewest points also name the points that spoil fewest lines.
    let missing = size.saturating_sub(symbols);
    let spoilt = Cover::tightest(plane, missing);
    let is_whole = |line: &usize| spoilt.layers[(size - line) % size] == 0;
    let mut lines: Vec<usize> = (0..size).filter(is_whole).collect();
    while missing > plane.first_line.len() {
        let more = Cover::tightest(plane, lines.len() + 1);
        if more.covered() > symbols {
            break;
        }
        lines = more.lines;
    }
    lines.sort_unstable();
    lines
}

/// Some lines, and the points on them.
#[derive(Clone)]
struct Cover<'a> {
    plane: &'a Plane,
    lines: Vec<usize>,
    /// How many of the lines each point is on.
    layers: Vec<usize>,
}

impl<'a> Cover<'a> {
    /// `count` lines that cover as few points as can be found.
    fn tightest(plane: &'a Plane, count: usize) -> Self {
        let mut cover = Self {
            plane,
            lines: Vec::new(),
            layers: vec![0; plane.size],
        };
        // No three of these lines meet in a point, and no others can overlap more.
        for &line in plane.first_line.iter().take(count) {
            cover.add(line);
        }
        if count > cover.lines.len() {
            cover = cover.searched(count);
        }
        cover
    }

    /// Grows to `count` lines. Then it swaps the dearest line for the cheapest other one, again and
    /// again, and gives the best cover on the way.
    fn searched(mut self, count: usize) -> Self {
        let mut dice = Dice::new(count as u128);
        // For each line, the first swap at which it may be added.
        let mut free_from = vec![0; self.plane.size];
        for &line in &self.lines {
            free_from[line] = usize::MAX;
        }
        let mut best: Option<Self> = None;
        for swap in 0..EFFORT / self.plane.size.max(50) {
            while self.lines.len() < count {
                let free = (0..self.plane.size).filter(|&line| free_from[line] <= swap);
                let costs = free.map(|line| (self.points_with(0, line), line));
                let Some(line) = any_least(costs, &mut dice) else {
                    break;
                };
                self.add(line);
                free_from[line] = usize::MAX;
            }
            let is_better = best
                .as_ref()
                .is_none_or(|best| self.covered() < best.covered());
            if self.lines.len() == count && is_better {
                best = Some(self.clone());
            }
            let rested = self.lines.iter().take(count - REST.min(count - 1));
            let shared = rested.map(|&line| (usize::MAX - self.points_with(1, line), line));
            if let Some(line) = any_least(shared, &mut dice) {
                self.remove(line);
                free_from[line] = swap + 1 + REST + dice.roll(count);
            }
        }
        best.expect("the first swap finds every line free")
    }

    fn add(&mut self, line: usize) {
        self.lines.push(line);
        for point in self.plane.points(line) {
            self.layers[point] += 1;
        }
    }

    fn remove(&mut self, line: usize) {
        self.lines.retain(|&other| other != line);
        for point in self.plane.points(line) {
            self.layers[point] -= 1;
        }
    }

    /// How many points of `line` have this many layers.
    fn points_with(&self, layers: usize, line: usize) -> usize {
        let points = self.plane.points(line);
        points.filter(|&point| self.layers[point] == layers).count()
    }

    fn covered(&self) -> usize {
        self.layers.iter().filter(|&&layers| layers > 0).count()
    }
}

/// One of the lines of least cost, from pairs of a cost and a line.
fn any_least(costs: impl Iterator<Item = (usize, usize)>, dice: &mut Dice) -> Option<usize> {
    let costs: Vec<_> = costs.collect();
    let least = costs.iter().min()?.0;
    let cheapest: Vec<_> = costs.iter().filter(|(cost, _)| *cost == least).collect();
    Some(cheapest[dice.roll(cheapest.len())].1)
}
