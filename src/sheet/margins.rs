//! Keeping ink within the margins, and saying so where cards cannot be.
//!
//! The grid never moves to make room for a correction: one who turns the stack by hand may have
//! printed the fronts already, before they correct the backs.

use kurbo::{Affine, Line, Point, Rect};

use super::Layout;
use crate::{
    diagnostic::{Warning, warning},
    spec::{BACK_OVERRUN, Marks, Print, Side},
};

/// Less than this makes no difference to a printer.
pub(super) const HAIR: f64 = 0.05;

impl Layout {
    /// What `correction` takes to within the margins.
    pub(super) fn within_margins(&self, correction: Affine) -> Rect {
        correction.inverse().transform_rect_bbox(self.printable)
    }

    /// Where a front page may have ink: within the margins, and on its cards wherever they lie.
    pub(super) fn front_area(&self) -> Rect {
        self.within_margins(self.front_correction)
            .union(self.extent())
    }

    /// The backs, with their bleed.
    fn back_grid(&self) -> Rect {
        self.mirror.transform_rect_bbox(self.grid)
    }

    /// Where the backs must be cut off, if they would run into a margin or over the fold.
    pub fn back_limit(&self) -> Option<Rect> {
        let backs = self.back_grid();
        let area = match self.fold {
            Some(fold) => {
                let corner = Point::new(self.paper.width, self.paper.height);
                self.front_area()
                    .intersect(Rect::from_points(fold.p0, corner))
            }
            None => self.within_margins(self.back_correction).union(backs),
        };
        (!area.contains_rect(backs.inset(BACK_OVERRUN))).then_some(area)
    }

    /// The part of the fold that is drawn.
    pub fn fold_mark(&self) -> Option<Line> {
        let fold = self.fold?;
        let part = Rect::from_points(fold.p0, fold.p1).intersect(self.front_area());
        Some(Line::new((part.x0, part.y0), (part.x1, part.y1)))
    }

    /// What lies in a margin, or is left out for want of room.
    pub fn warnings(&self, print: &Print) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if print.side != Side::Back {
            let cards = self.front_correction.transform_rect_bbox(self.extent());
            warnings.extend(self.trespass("cards", cards));
            match self.footer() {
                None => warnings.push(warning!("no-room-for-footer")),
                Some(footer) if footer.is_in_margin => warnings.push(warning!("footer-in-margin")),
                Some(_) => {}
            }
            if print.straight_marks() == Marks::Edge && !self.has_room_for_edge_marks() {
                warnings.push(warning!("no-room-for-edge-marks").at(&print.place(&["marks"])));
            }
        }
        if print.backs.is_duplex() && print.side != Side::Front {
            let backs = self.back_correction.transform_rect_bbox(self.back_grid());
            warnings.extend(self.trespass("backs", backs));
        }
        let place = print.place(&["margin", "card_size", "paper"]);
        warnings.into_iter().map(|it| it.at(&place)).collect()
    }

    /// Says so if `what`, which covers `area` of the printed page, reaches into a margin.
    fn trespass(&self, what: &str, area: Rect) -> Option<Warning> {
        let page = self.paper.to_rect();
        // How far the paper reaches past each, on every side.
        let distances = page - area;
        let margins = page - self.printable;
        let edges = [
            ("left", distances.x0, margins.x0),
            ("top", distances.y0, margins.y0),
            ("right", distances.x1, margins.x1),
            ("bottom", distances.y1, margins.y1),
        ];
        let in_margin = edges
            .into_iter()
            .filter(|(_, distance, margin)| distance + HAIR < *margin);
        let (edge, distance, margin) = in_margin.min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(if distance < 0.0 {
            warning!(
                "off-the-paper",
                what = what,
                distance = -distance,
                edge = edge
            )
        } else {
            warning!(
                "in-the-margin",
                what = what,
                distance = distance,
                edge = edge,
                margin = margin
            )
        })
    }
}
