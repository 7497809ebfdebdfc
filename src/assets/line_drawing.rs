//! Finds the inside of a drawing that is only lines, as many icons are, so that it can be shaded.

use std::collections::BTreeMap;

use kurbo::{Affine, BezPath, Point, Size};

use super::figure::{RADIUS, repaint};
use crate::{
    render::pixels,
    scene::{Item, Page, Rgb, paths},
};

/// The pixels along each side of the picture that is searched.
const SIDE: usize = 320;
/// A figure's units in a pixel. It leaves a clear rim round the figure.
const PIXEL: f64 = 2.0 * RADIUS / (SIDE - 8) as f64;
/// Lines are on average no wider than this share of the figure. An icon's are about a tenth.
const WIDEST_LINE: f64 = 0.125;
/// The inside must be at least this share of the lines' own area. Less is a detail, such as an eye.
const LEAST_INSIDE: f64 = 0.3;

/// The area that the items enclose, if they are thin lines that enclose enough to shade.
/// They must fit the circle of [`RADIUS`].
pub fn inside(items: &[Item]) -> Option<BezPath> {
    let ink = inked(items)?;
    let outside = flooded_from_corner(&ink);
    let is_inside = |pixel: usize| !ink[pixel] && !outside[pixel];
    let ink_area = ink.iter().filter(|&&is_ink| is_ink).count() as f64;
    let inside_area = (0..ink.len()).filter(|&pixel| is_inside(pixel)).count() as f64;
    // A line has two long edges, so its width is twice its area over their length.
    let line_width = 2.0 * ink_area / edges(&ink).len() as f64;
    if line_width > WIDEST_LINE * SIDE as f64 || inside_area <= LEAST_INSIDE * ink_area {
        return None;
    }
    // One pixel more on every side puts the steps of its edge under the lines.
    let is_near_inside = |pixel| is_inside(pixel) || neighbours(pixel).any(is_inside);
    let grown: Vec<bool> = (0..ink.len()).map(is_near_inside).collect();
    Some(traced(&grown))
}

/// Whether the items cover each pixel, row by row.
fn inked(items: &[Item]) -> Option<Vec<bool>> {
    let mut items = items.to_vec();
    repaint(&mut items, &|_| Rgb::BLACK.into());
    let middle = SIDE as f64 / 2.0;
    let at = Affine::scale(1.0 / PIXEL).then_translate((middle, middle).into());
    let page = Page::sheet(
        Size::new(SIDE as f64, SIDE as f64),
        vec![Item::group(at, items)],
    );
    let colors = pixels::colors(&page, 1.0).ok()?;
    Some(colors.iter().map(|color| color.0[0] < 192).collect())
}

/// The pixels above, below and beside this one.
fn neighbours(pixel: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (pixel / SIDE, pixel % SIDE);
    let all = [
        (row > 0).then(|| pixel - SIDE),
        (row + 1 < SIDE).then(|| pixel + SIDE),
        (column > 0).then(|| pixel - 1),
        (column + 1 < SIDE).then(|| pixel + 1),
    ];
    all.into_iter().flatten()
}

/// The pixels that can be reached from the first without crossing `ink`.
fn flooded_from_corner(ink: &[bool]) -> Vec<bool> {
    let mut reached = vec![false; ink.len()];
    let mut waiting = vec![0];
    while let Some(pixel) = waiting.pop() {
        if !reached[pixel] && !ink[pixel] {
            reached[pixel] = true;
            waiting.extend(neighbours(pixel));
        }
    }
    reached
}

/// A pixel's corner: its column and its row.
type Corner = (usize, usize);

/// The sides between the area's pixels and others, each going clockwise round the area.
fn edges(area: &[bool]) -> Vec<(Corner, Corner)> {
    let mut edges = Vec::new();
    for y in 1..SIDE - 1 {
        for x in (1..SIDE - 1).filter(|x| area[y * SIDE + x]) {
            let pixel = y * SIDE + x;
            let sides = [
                (pixel - SIDE, (x, y), (x + 1, y)),
                (pixel + 1, (x + 1, y), (x + 1, y + 1)),
                (pixel + SIDE, (x + 1, y + 1), (x, y + 1)),
                (pixel - 1, (x, y + 1), (x, y)),
            ];
            let open = sides.into_iter().filter(|(beyond, ..)| !area[*beyond]);
            edges.extend(open.map(|(_, from, to)| (from, to)));
        }
    }
    edges
}

/// The outline of an area of pixels, in a figure's units.
fn traced(area: &[bool]) -> BezPath {
    let mut onward = BTreeMap::<Corner, Vec<Corner>>::new();
    for (from, to) in edges(area) {
        onward.entry(from).or_default().push(to);
    }
    let point = |(x, y): Corner| {
        let middle = SIDE as f64 / 2.0;
        Point::new((x as f64 - middle) * PIXEL, (y as f64 - middle) * PIXEL).round()
    };
    let mut outline = BezPath::new();
    let starts: Vec<Corner> = onward.keys().copied().collect();
    for start in starts {
        let mut corners = Vec::new();
        let mut at = start;
        while let Some(next) = onward.get_mut(&at).and_then(Vec::pop) {
            corners.push(at);
            at = next;
        }
        // Every third corner is enough, and smooths the steps.
        if corners.len() >= 12 {
            outline.extend(paths::polygon(corners.into_iter().step_by(3).map(point)));
        }
    }
    outline
}
