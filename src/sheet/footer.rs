//! Where a sheet's footer goes.

use kurbo::Affine;

use super::{Layout, marks::SHORTEST_EDGE_MARK};
use crate::spec::BACK_OVERRUN;

const FOOTER_SIZE: f64 = 2.4;
const FOOTER_GAP: f64 = 0.4;
/// Office printers leave up to about 5 mm blank; descenders need a little more.
const FOOTER_BASELINE: f64 = 5.6;
const LOWEST_FOOTER_BASELINE: f64 = 1.0;
const FOOTER_INDENT: f64 = 8.0;
const SHORTEST_FOOTER: f64 = 70.0;

/// `at` takes the start of the footer's baseline to the page.
#[derive(Debug, Clone, Copy)]
pub struct Footer {
    pub at: Affine,
    pub length: f64,
    pub size: f64,
    /// How far it reaches from the paper's edge.
    pub(super) depth: f64,
    pub(super) sideways: bool,
}

impl Layout {
    /// At the bottom, or up the left side when only that has room; None when neither has.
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
        let (baseline, side, at) = if sideways {
            (
                left,
                self.paper.height,
                Affine::new([0.0, 1.0, -1.0, 0.0, left, FOOTER_INDENT]),
            )
        } else {
            (
                bottom,
                self.paper.width,
                Affine::translate((FOOTER_INDENT, self.paper.height - bottom)),
            )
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
