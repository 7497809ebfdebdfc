//! The grid of cards, and the place of each card's back.

use kurbo::{Affine, Line, Rect, Size, Vec2};

use crate::{
    diagnostic::{Error, Part, Result, error, message},
    scene::ANTICLOCKWISE,
    spec::{Backs, CardShape, Choice, Print, TRIANGLE_HEIGHT, size::paper_name},
};

/// Allows for rounding, so that three cards of 88.9 mm fit in 266.7 mm.
const SLACK: f64 = 1e-6;
/// Space on each side of a fold, where there is any to spare, so that the crease is cut away.
const FOLD_GAP: f64 = 4.0;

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
    /// The size of a card with its bleed, as it lies on the page.
    pub(super) cell: Size,
    /// The space between neighbours, across and down. Triangles reach into each other's cells.
    pub(super) gap: Vec2,
    /// Takes a triangle to the middle of its cell, which is a larger one. None for other shapes.
    triangle: Option<Affine>,
    /// From a point on the front to the point behind it.
    pub(super) mirror: Affine,
    /// Takes all that is on a front page to where the offsets and the scale put it.
    pub front_correction: Affine,
    /// The same for a page of backs.
    pub back_correction: Affine,
    /// The part of a page that is within the margins.
    pub(super) printable: Rect,
}

/// The line that a sheet is turned over or folded about.
#[derive(Clone, Copy, PartialEq)]
enum Axis {
    Vertical,
    Horizontal,
}

/// A row or a column of cards, along one side of the paper.
struct Run {
    /// The length of that side.
    side: f64,
    /// The length of one card along it, with its bleed.
    cell: f64,
    /// The space between two cards.
    gap: f64,
    /// The margins at its start and its end.
    margins: [f64; 2],
    /// Whether the backs would run the other way along it.
    is_mirrored: bool,
}

impl Run {
    /// How many cards fit, and where they start and end.
    fn fit(&self, print: &Print) -> (usize, [f64; 2]) {
        let [before, after] = self.margins;
        let count_in = |room: f64| {
            let count = (room + self.gap + SLACK) / (self.cell + self.gap);
            count.floor().max(0.0)
        };
        let is_folded = self.is_mirrored && print.backs == Backs::Fold;
        let is_turned_over = self.is_mirrored && print.backs.is_duplex();
        // A back lies at the other end from its front, so a card has to keep the wider margin at both.
        let wider = before.max(after);
        let own_room = self.side - (before + after);
        let even_room = self.side - 2.0 * wider;
        let (margin, room) = if is_folded {
            (wider, even_room / 2.0)
        } else if is_turned_over && count_in(even_room) == count_in(own_room) {
            (wider, even_room)
        } else {
            (before, own_room)
        };
        let count = count_in(room);
        let length = count * self.cell + (count - 1.0) * self.gap;
        let spare = room - length;
        let start = if is_folded {
            margin + (spare - FOLD_GAP).max(0.0)
        } else {
            margin + spare / 2.0
        };
        (count as usize, [start, start + length])
    }
}

impl Layout {
    /// The layout that holds the most cards. Refuses a card that does not fit.
    pub fn new(print: &Print) -> Result<Self> {
        let axes: &[Axis] = if print.backs == Backs::Fold {
            &[Axis::Vertical, Axis::Horizontal]
        } else if print.backs.turns_over_top(print.paper) {
            &[Axis::Horizontal]
        } else {
            &[Axis::Vertical]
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
            gap,
            ..
        } = *print;
        let mut cell = card + Size::new(2.0 * bleed, 2.0 * bleed);
        let mut triangle = None;
        let mut gap = Vec2::new(gap, gap);
        if print.shape == CardShape::Triangle {
            let height = card.height + 3.0 * (bleed + print.gap / 2.0);
            cell = Size::new(height / TRIANGLE_HEIGHT, height);
            gap = Vec2::new(-cell.width / 2.0, 0.0);
            triangle = Some(Affine::translate((0.0, (height - card.height) / 6.0)));
        }
        if turned {
            (cell, gap) = (Size::new(cell.height, cell.width), Vec2::new(gap.y, gap.x));
        }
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
        let margins = print.margins();
        let across = Run {
            side: paper.width,
            cell: cell.width,
            gap: gap.x,
            margins: [margins.x0, margins.x1],
            is_mirrored: axis == Axis::Vertical,
        };
        let down = Run {
            side: paper.height,
            cell: cell.height,
            gap: gap.y,
            margins: [margins.y0, margins.y1],
            is_mirrored: axis == Axis::Horizontal,
        };
        let (columns, [left, right]) = across.fit(print);
        let (rows, [top, bottom]) = down.fit(print);
        let offset_from_behind = mirror * (middle + print.offset()) - middle;
        Self {
            paper,
            bleed,
            grid: Rect::new(left, top, right, bottom),
            columns,
            rows,
            turned,
            fold: (print.backs == Backs::Fold).then_some(fold),
            cell,
            gap,
            triangle,
            mirror,
            front_correction: print.correction(print.offset()),
            back_correction: print.correction(offset_from_behind + print.back_offset()),
            printable: paper.to_rect() - margins,
        }
    }

    /// How many cards a full sheet holds.
    pub fn slots(&self) -> usize {
        self.columns * self.rows
    }

    /// Takes a card, whose origin is its centre, to its slot. Slots go in reading order.
    pub fn front(&self, slot: usize) -> Affine {
        let cell = self.cell;
        let column = slot % self.columns;
        let row = slot / self.columns;
        let offset = Vec2::new(
            (column as f64 + 0.5) * cell.width + column as f64 * self.gap.x,
            (row as f64 + 0.5) * cell.height + row as f64 * self.gap.y,
        );
        let mut turn = if self.turned {
            ANTICLOCKWISE
        } else {
            Affine::IDENTITY
        };
        if let Some(centring) = self.triangle {
            // Every second one stands on its head, so all cuts are straight lines.
            let stance = if (row + column) % 2 == 1 { -1.0 } else { 1.0 };
            turn = turn * Affine::scale(stance) * centring;
        }
        turn.then_translate(self.grid.origin().to_vec2() + offset)
    }

    /// Takes a card's back to where it lies behind that slot, with the same top edge.
    pub fn back(&self, slot: usize) -> Affine {
        self.mirror * self.front(slot) * Affine::FLIP_X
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
    let margins = print.margins();
    let error = error!(
        "card-does-not-fit-paper",
        width = print.card_size.width,
        height = print.card_size.height,
        has_bleed = u32::from(print.bleed > 0.0),
        bleed = print.bleed,
        backs = print.backs.word(),
        paper = paper_in_message(print.paper),
        margin = margins.x0.max(margins.x1).max(margins.y0).max(margins.y1),
    );
    error.at(&print.place(&["card_size", "paper", "margin", "bleed"]))
}

/// A paper's name, or else its measurements.
pub fn paper_in_message(paper: Size) -> Part {
    let name = paper_name(paper);
    if name.starts_with(char::is_alphabetic) {
        return name.into();
    }
    message!(
        "paper-measurements",
        width = paper.width,
        height = paper.height
    )
    .into()
}
