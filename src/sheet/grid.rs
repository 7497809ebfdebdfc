//! The grid of cards, and the place of each card's back.

use kurbo::{Affine, Line, Point, Rect, Size, Vec2};

use crate::{
    error::{Error, Message, Result},
    report::decimal,
    spec::{
        Backs, Print,
        size::{describe, paper_name},
    },
};

/// Allows for rounding, so that three cards of 88.9 mm fit in 266.7 mm.
const SLACK: f64 = 1e-6;
/// Space on each side of a fold, where there is any to spare, so that the crease is cut away.
const FOLD_GAP: f64 = 4.0;
/// A quarter turn.
const TURN: Affine = Affine::new([0.0, -1.0, 1.0, 0.0, 0.0, 0.0]);

/// Where the cards lie on a sheet.
#[derive(Debug, Clone)]
pub struct Layout {
    /// The size of the sheet.
    pub paper: Size,
    /// How far each card's art runs past its trim.
    pub bleed: f64,
    /// The fronts, with their bleed.
    pub grid: Rect,
    /// The cards in a row.
    pub columns: usize,
    /// The cards in a column.
    pub rows: usize,
    /// Whether the cards lie on their sides.
    pub turned: bool,
    /// The line that the sheet is folded on, if its backs are beside its fronts.
    pub fold: Option<Line>,
    /// From a point on the front to the point behind it.
    mirror: Affine,
}

/// The line that a sheet is turned over or folded about.
#[derive(Clone, Copy, PartialEq)]
enum Axis {
    Vertical,
    Horizontal,
}

impl Layout {
    /// The layout that holds the most cards. Refuses a card that does not fit.
    pub fn new(print: &Print) -> Result<Self> {
        let portrait = print.paper.height >= print.paper.width;
        let axes: &[Axis] = match (print.backs, portrait) {
            (Backs::Fold, _) => &[Axis::Vertical, Axis::Horizontal],
            (Backs::ShortEdge, true) | (Backs::LongEdge, false) => &[Axis::Horizontal],
            _ => &[Axis::Vertical],
        };
        let layouts = [false, true].into_iter().flat_map(|turned| {
            axes.iter()
                .map(move |&axis| Self::arranged(print, turned, axis))
        });
        // Of equals the first wins, so cards turn only when more fit.
        let best = layouts.min_by_key(|layout| std::cmp::Reverse(layout.slots()));
        best.filter(|layout| layout.slots() > 0)
            .ok_or_else(|| does_not_fit(print))
    }

    fn arranged(print: &Print, turned: bool, axis: Axis) -> Self {
        let Print {
            paper,
            card_size: card,
            bleed,
            margin,
            ..
        } = *print;
        let cell = if turned {
            Size::new(card.height, card.width)
        } else {
            card
        };
        let cell = cell + Size::new(2.0 * bleed, 2.0 * bleed);
        let middle = paper.to_rect().center();
        let (mirror, fold) = match axis {
            Axis::Vertical => (
                Affine::new([-1.0, 0.0, 0.0, 1.0, paper.width, 0.0]),
                Line::new((middle.x, 0.0), (middle.x, paper.height)),
            ),
            Axis::Horizontal => (
                Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, paper.height]),
                Line::new((0.0, middle.y), (paper.width, middle.y)),
            ),
        };
        let folded = print.backs == Backs::Fold;
        // The count and the start along one side of the paper.
        let fit = |side: f64, cell: f64, halved: bool| {
            let room = if halved {
                side / 2.0 - margin
            } else {
                side - 2.0 * margin
            };
            let count = ((room + SLACK) / cell).floor().max(0.0);
            let spare = room - count * cell;
            let start = if halved {
                (spare - FOLD_GAP).max(0.0)
            } else {
                spare / 2.0
            };
            (count, margin + start)
        };
        let (columns, left) = fit(paper.width, cell.width, folded && axis == Axis::Vertical);
        let (rows, top) = fit(
            paper.height,
            cell.height,
            folded && axis == Axis::Horizontal,
        );
        Self {
            paper,
            bleed,
            grid: Rect::from_origin_size((left, top), (columns * cell.width, rows * cell.height)),
            columns: columns as usize,
            rows: rows as usize,
            turned,
            fold: folded.then_some(fold),
            mirror,
        }
    }

    /// How many cards a full sheet holds.
    pub fn slots(&self) -> usize {
        self.columns * self.rows
    }

    /// The size of a card with its bleed, as it lies on the page.
    pub(super) fn cell(&self) -> Size {
        Size::new(
            self.grid.width() / self.columns as f64,
            self.grid.height() / self.rows as f64,
        )
    }

    /// Takes a card, whose origin is its centre, to its slot. Slots go in reading order.
    pub fn front(&self, slot: usize) -> Affine {
        let cell = self.cell();
        let column = slot % self.columns;
        let row = slot / self.columns;
        let offset = Vec2::new(
            (column as f64 + 0.5) * cell.width,
            (row as f64 + 0.5) * cell.height,
        );
        let turn = if self.turned { TURN } else { Affine::IDENTITY };
        turn.then_translate(self.grid.origin().to_vec2() + offset)
    }

    /// Takes a card's back to where it lies behind that slot, with the same top edge.
    pub fn back(&self, slot: usize) -> Affine {
        self.mirror * self.front(slot) * Affine::FLIP_X
    }

    /// Where backs may put ink: all the page, or its half beyond the fold.
    pub fn back_area(&self) -> Rect {
        let corner = Point::new(self.paper.width, self.paper.height);
        Rect::from_points(self.fold.map_or(Point::ZERO, |fold| fold.p0), corner)
    }

    /// A rectangle round all the cards on a front page, with their backs if it is folded.
    pub fn extent(&self) -> Rect {
        match self.fold {
            Some(_) => self.grid.union(self.mirror.transform_rect_bbox(self.grid)),
            None => self.grid,
        }
    }
}

fn does_not_fit(print: &Print) -> Error {
    let mut card = format!("a {} card", describe(print.card_size));
    if print.bleed > 0.0 {
        card += &format!(" with {} mm of bleed", decimal(print.bleed));
    }
    let half = if print.backs == Backs::Fold {
        "half of "
    } else {
        ""
    };
    let cause = format!(
        "{card} does not fit on {half}{} paper with a margin of {} mm",
        paper_name(print.paper),
        decimal(print.margin)
    );
    let remedy = Message::with_flags(
        "use a smaller card size or margin, larger paper, or `per_card`",
        "use a smaller card size or margin, larger paper, or --per-card",
    );
    print
        .place(&["card_size", "paper", "margin", "bleed"])
        .error(cause, remedy)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
            #![proptest_config(crate::testing::seeded(500))]
            #[test]
            fn cards_keep_their_size_and_place_and_backs_lie_behind_them(
                paper in (100.0..450.0, 100.0..450.0),
                card in (30.0..130.0, 30.0..130.0),
                (margin, bleed) in (0.0..20.0, prop_oneof![Just(0.0), 0.0..5.0]),
                backs in prop::sample::select(&[Backs::LongEdge, Backs::ShortEdge, Backs::Fold][..]),
            ) {
                let mut print = Print::default();
                print.paper = paper.into();
            print.card_size = card.into();
                print.margin = margin;
            print.bleed = bleed;
            print.backs = backs;
                let Ok(layout) = Layout::new(&print) else {
                    let long = print.card_size.max_side();
    let short = print.card_size.min_side();
                    let needed = (Size::new(short, long) + Size::new(2.0, 2.0) * (margin + bleed)).to_vec2();
                    let fits = needed.x < print.paper.min_side() && needed.y < print.paper.max_side();
                    prop_assert!(backs == Backs::Fold || !fits);
                    return Ok(());
                };
                let trim = Rect::from_center_size(Point::ZERO, print.card_size);
                let allowed = print.paper.to_rect().inset(1e-5 - margin);
                let mut taken: Vec<Rect> = Vec::new();
                for slot in 0..layout.slots() {
                    let front = layout.front(slot);
    let back = layout.back(slot);
                    prop_assert_eq!((front.determinant(), back.determinant()), (1.0, 1.0));
                    // Turning the card over brings its top left corner to the top right.
                    let corner = front * trim.origin();
    let behind = back * Point::new(trim.x1, trim.y0);
                    let about_vertical = match layout.fold {
                        Some(fold) => fold.p0.x == fold.p1.x,
                        None => (backs == Backs::LongEdge) == (paper.1 >= paper.0),
                    };
                    let expected = if about_vertical { Point::new(paper.0 - corner.x, corner.y) } else { Point::new(corner.x, paper.1 - corner.y) };
                    prop_assert!(behind.distance(expected) < 1e-9);
                    for at in [front].into_iter().chain(layout.fold.map(|_| back)) {
                        let cell = at.transform_rect_bbox(trim.inset(bleed));
                        prop_assert!(allowed.contains_rect(cell));
                        prop_assert!(taken.iter().all(|other| other.intersect(cell).area() < 1e-3));
                        taken.push(cell);
                    }
                }
                for mark in layout.marks(crate::spec::Marks::Cross) {
                    let on_trim = |cell: &Rect| {
                        let trim = cell.inset(-bleed);
                        let near = |a: f64, b: f64| (a - b).abs() < 1e-6;
                        if mark.p0.x == mark.p1.x { near(mark.p0.x, trim.x0) || near(mark.p0.x, trim.x1) } else { near(mark.p0.y, trim.y0) || near(mark.p0.y, trim.y1) }
                    };
                    prop_assert!(taken.iter().any(on_trim));
                    if let Some(footer) = layout.footer() {
                        let band = footer.at.transform_rect_bbox(Rect::new(0.0, -footer.size, footer.length, 0.0));
                        prop_assert!(!band.overlaps(Rect::from_points(mark.p0, mark.p1)));
                        prop_assert!(!band.overlaps(layout.extent()) && print.paper.to_rect().contains_rect(band));
                    }
                }
            }
        }
}
