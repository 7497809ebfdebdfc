//! The cards that are in view, as one picture. A browser takes far longer over a picture for each,
//! and each would hold its own copy of every photo.

use kurbo::{Affine, Point, Rect, Size};

use crate::{
    card::{Art, cut_line},
    deck::Chosen,
    game::screens::data::for_browsers,
    render::svg::preview,
    scene::{Item, Page, Rgb, paths},
};

/// The radius of a card's corners on the screen, in pixels.
const CORNER: f64 = 6.4;

for_browsers! {
    /// Some cards as one SVG file, which is clear between them.
    pub struct CardGrid {
        pub svg: String,
        /// Each card's number, and what it shows.
        pub cards: Vec<(String, String)>,
    }
}

/// Where the cards lie, in pixels.
#[derive(Debug, Clone, Copy, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Cells {
    columns: u32,
    width: f64,
    height: f64,
    gap: f64,
}

/// Up to `count` of the chosen cards from this position, row by row.
pub(super) fn grid(chosen: &Chosen, art: &Art, first: u128, count: u128, cells: Cells) -> CardGrid {
    let (deck, cards) = (chosen.deck, &chosen.selected.cards);
    let print = &deck.spec.print;
    let numbers = Vec::from_iter((first..cards.len().min(first + count)).map(|at| cards.nth(at)));
    let card = print.card_size;
    let scales = (cells.width / card.width, cells.height / card.height);
    let edge = if print.are_plain_rectangles() {
        paths::rounded(Rect::from_center_size(Point::ZERO, card), CORNER / scales.0)
    } else {
        cut_line::outline(print, 0.0)
    };
    let edge = Affine::translate(card.to_vec2() / 2.0) * edge;
    let pitch = Size::new(cells.width + cells.gap, cells.height + cells.gap);
    let placed = |(&number, index): (_, u32)| {
        let [column, row] = [index % cells.columns, index / cells.columns].map(f64::from);
        let mut items = vec![Item::fill(paths::rect(card.to_rect()), Rgb::WHITE)];
        items.extend(cut_line::preview(print, 0.0, art.face(number, 0)).items);
        let at = Affine::scale_non_uniform(scales.0, scales.1)
            .then_translate((column * pitch.width, row * pitch.height).into());
        Item::group(at, vec![Item::clipped(edge.clone(), items)])
    };
    let rows = (numbers.len() as u32).div_ceil(cells.columns).max(1);
    let size = Size::new(
        f64::from(cells.columns) * pitch.width,
        f64::from(rows) * pitch.height,
    );
    let mut page = Page::sheet(size, numbers.iter().zip(0..).map(placed).collect());
    page.is_cut_out = true;
    let named = |&number: &u128| (number.to_string(), deck.game.describe(number, &deck.spec));
    CardGrid {
        svg: preview(&page),
        cards: numbers.iter().map(named).collect(),
    }
}
