//! Where a sheet's footer goes.

use kurbo::Affine;

use super::{Layout, marks::SHORTEST_EDGE_MARK};
use crate::spec::BACK_OVERRUN;

/// The size of its text, in millimetres to the em.
const FOOTER_SIZE: f64 = 2.4;
/// The space between its text and the cut marks.
const FOOTER_GAP: f64 = 0.4;
/// From the paper's edge. Office printers leave up to about 5 mm blank, and descenders need more.
const FOOTER_BASELINE: f64 = 5.6;
const LOWEST_FOOTER_BASELINE: f64 = 1.0;
/// From each end of the paper's edge.
const FOOTER_INDENT: f64 = 8.0;
const SHORTEST_FOOTER: f64 = 70.0;

/// The line along one edge of a sheet that holds its title, its number and a bar to measure.
#[derive(Debug, Clone, Copy)]
pub struct Footer {
    /// Takes the start of its baseline to the page.
    pub at: Affine,
    /// The length of its baseline.
    pub length: f64,
    /// The size of its text.
    pub size: f64,
    /// How far it reaches from the paper's edge.
    pub(super) depth: f64,
    /// Whether it runs along the left edge, not the bottom.
    pub(super) sideways: bool,
}

impl Layout {
    /// The footer: at the bottom, or on the left if that has more room. None if neither has any.
    pub fn footer(&self) -> Option<Footer> {
        let extent = self.extent();
        // Folded sheets have backs running past the grid at the bottom.
        let overrun = if self.fold.is_some() {
            BACK_OVERRUN
        } else {
            0.0
        };
        let baseline = |room: f64| {
            (room - SHORTEST_EDGE_MARK.max(overrun) - FOOTER_GAP - FOOTER_SIZE).min(FOOTER_BASELINE)
        };
        let bottom = baseline(self.paper.height - extent.y1);
        let left = baseline(extent.x0);
        let sideways = left > bottom;
        let baseline = left.max(bottom);
        let side = if sideways {
            self.paper.height
        } else {
            self.paper.width
        };
        let at = if sideways {
            Affine::new([0.0, 1.0, -1.0, 0.0, left, FOOTER_INDENT])
        } else {
            Affine::translate((FOOTER_INDENT, self.paper.height - bottom))
        };
        let length = side - 2.0 * FOOTER_INDENT;
        (baseline >= LOWEST_FOOTER_BASELINE && length >= SHORTEST_FOOTER).then_some(Footer {
            at,
            length,
            size: FOOTER_SIZE,
            depth: baseline + FOOTER_SIZE + FOOTER_GAP,
            sideways,
        })
    }
}
