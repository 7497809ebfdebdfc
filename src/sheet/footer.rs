//! Where a sheet's footer goes.

use kurbo::Affine;

use super::{Layout, margins::HAIR, marks::SHORTEST_EDGE_MARK};
use crate::{scene::CLOCKWISE, spec::BACK_OVERRUN};

/// The size of its text, in millimetres to the em.
const FOOTER_SIZE: f64 = 2.4;
/// The space between its text and the cut marks.
const FOOTER_GAP: f64 = 0.4;
/// How far letters reach below the baseline.
const DESCENT: f64 = 0.6;
/// Office printers leave up to about this much blank, so the footer keeps it under a smaller margin too.
const USUAL_MARGIN: f64 = 5.0;
const LOWEST_FOOTER_BASELINE: f64 = 1.0;
/// From each end of the paper's edge, or the margin there if that is more.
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
    /// Whether the cards push it into the margin.
    pub(super) is_in_margin: bool,
}

impl Layout {
    /// The footer: at the bottom, or on the left if that has more room. None if neither has any.
    pub fn footer(&self) -> Option<Footer> {
        let footers = [false, true].into_iter();
        let footers = footers.filter_map(|sideways| self.footer_along(sideways));
        // Of equals the first wins.
        let best = footers.min_by(|a, b| a.1.total_cmp(&b.1));
        best.map(|(footer, _)| footer)
    }

    /// The footer on the left or at the bottom, and how much nearer to the edge it is than it should be.
    fn footer_along(&self, sideways: bool) -> Option<(Footer, f64)> {
        let page = self.paper.to_rect();
        let rooms = page - self.extent();
        let margins = page - self.within_margins(self.front_correction);
        let (room, margin, side, ends) = if sideways {
            (
                rooms.x0,
                margins.x0,
                page.height(),
                [margins.y0, margins.y1],
            )
        } else {
            (rooms.y1, margins.y1, page.width(), [margins.x0, margins.x1])
        };
        // Folded sheets have backs running past the grid.
        let kept_clear = if self.fold.is_some() {
            BACK_OVERRUN
        } else {
            SHORTEST_EDGE_MARK
        };
        let wanted = margin.max(USUAL_MARGIN) + DESCENT;
        let baseline = wanted.min(room - kept_clear - FOOTER_GAP - FOOTER_SIZE);
        let [start, end] = ends.map(|margin| FOOTER_INDENT.max(margin + FOOTER_GAP));
        let at = if sideways {
            CLOCKWISE.then_translate((baseline, start).into())
        } else {
            Affine::translate((start, page.height() - baseline))
        };
        let footer = Footer {
            at,
            length: side - (start + end),
            size: FOOTER_SIZE,
            depth: baseline + FOOTER_SIZE + FOOTER_GAP,
            sideways,
            is_in_margin: baseline - DESCENT + HAIR < margin,
        };
        let fits = baseline >= LOWEST_FOOTER_BASELINE && footer.length >= SHORTEST_FOOTER;
        fits.then_some((footer, wanted - baseline))
    }
}
