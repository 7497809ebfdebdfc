//! Drawing cards as they lie in a figure, with their labels and rings.

use std::collections::BTreeMap;

use kurbo::{Affine, Point, Rect, Size};

use super::cards;
use crate::{
    card::Art,
    game::{Number, Spread},
    phrase::letters,
    scene::{Item, Rgb, SMALLEST_TEXT, Symbol, paths},
    spec::{CardShape, choice},
    text::{Block, Line, Weight},
};

// These are shares of a card's shorter side.
const GAP: f64 = 0.14;
/// What is added to the gap between blocks, and after a table's heads.
const WIDER_GAP: f64 = 0.26;
const RING_WIDTH: f64 = 0.055;
/// From a card's edge to the outside of its ring.
const RING_REACH: f64 = 0.06;
const LABEL: f64 = 0.2;

/// No built-in palette has it on a card, and it is dark in grey.
const RING_COLOR: Rgb = Rgb::hex(0x12307a);
/// Behind a small card that is ringed.
const HIGHLIGHT: Rgb = Rgb::hex(0xfff3b0);

choice!(
    /// What stands under each card.
    Labels { None = "none", Letters = "letters", Numbers = "numbers" }
);

/// A figure in its three layers. Its origin is its top left corner.
#[derive(Default)]
pub struct Drawing {
    /// It just holds all that is drawn.
    pub size: Size,
    /// An item for each card, and a table's two lines.
    pub cards: Vec<Item>,
    /// What stands under the cards.
    pub labels: Vec<Item>,
    /// What goes round some of them.
    pub rings: Vec<Item>,
    /// Where each card of the rows lies, in the order of reading.
    pub places: Vec<(Number, Rect)>,
}

/// The spread, with each card as `card` draws it. All cards have this `size`.
pub fn draw(
    art: &Art,
    spread: &Spread,
    labels: Labels,
    size: Size,
    card: impl Fn(Number) -> Vec<Item>,
) -> Drawing {
    let grid = Grid::new(spread, labels, size);
    let mut lying = Vec::new();
    for (row, cards) in spread.rows.iter().enumerate() {
        let cards = cards.iter().enumerate();
        lying.extend(cards.filter_map(|(column, &card)| Some((card?, grid.place(row, column)))));
    }
    let places = lying.clone();
    for (index, &head) in spread.heads.iter().enumerate() {
        lying.extend(grid.head_places(index).map(|place| (head, place)));
    }

    let mut drawing = Drawing {
        places,
        ..Drawing::default()
    };
    // A table shows each card many times, and a file holds it once.
    let symbols: BTreeMap<_, _> = (spread.heads.iter())
        .map(|&head| (head, Symbol::new(card(head))))
        .collect();
    for (index, &(number, place)) in lying.iter().enumerate() {
        let at = Affine::translate(place.origin().to_vec2());
        drawing.cards.push(match symbols.get(&number) {
            Some(symbol) => symbol.place(at, None),
            None => Item::named("card", vec![Item::group(at, card(number))]),
        });
        if spread.ringed.contains(&number) {
            drawing.rings.push(ring(art, place));
        }
        // In a table a card keeps the letter of its row.
        let head = spread.heads.iter().position(|&head| head == number);
        let label = match labels {
            Labels::None => None,
            Labels::Letters if spread.heads.is_empty() => Some(letters(index)),
            Labels::Letters => head.map(letters),
            Labels::Numbers => Some(number.to_string()),
        };
        drawing
            .labels
            .extend(label.map(|text| grid.label(&text, place)));
        drawing.size = drawing.size.max(grid.extent(place));
    }
    if !spread.heads.is_empty() {
        drawing.cards.push(grid.rules(drawing.size));
    }
    drawing
}

/// The spread in thumbnails of this `width`, for a handout. None if their text could not be read.
pub fn thumbnails(art: &Art, spread: &Spread, labels: Labels, width: f64) -> Option<Block> {
    if width < cards::legible_width(art, spread.cards().into_iter()) {
        return None;
    }
    let size = cards::thumbnail(art, None, width).size;
    let card = |number| {
        let mut items = cards::thumbnail(art, Some(number), width).items;
        // Round so small a card, a ring alone is easily missed.
        if spread.ringed.contains(&number) && !art.assets.is_mono() {
            items.insert(
                0,
                Item::fill(paths::rounded(size.to_rect(), 0.04 * width), HIGHLIGHT),
            );
        }
        items
    };
    let drawing = draw(art, spread, labels, size, card);
    Some(Block {
        size: drawing.size,
        items: [drawing.cards, drawing.rings, drawing.labels].concat(),
    })
}

fn ring(art: &Art, place: Rect) -> Item {
    let side = place.size().min_side();
    let middle = place.inset((RING_REACH - RING_WIDTH / 2.0) * side);
    let corner = match cards::model(art).shape {
        CardShape::Circle => middle.width() / 2.0,
        _ => 0.09 * side,
    };
    let color = art.assets.or_black(RING_COLOR);
    Item::stroke(paths::rounded(middle, corner), color, RING_WIDTH * side)
}

/// Where the rows and the columns of a spread lie.
struct Grid {
    card: Size,
    /// From one card to the next.
    pitch: Size,
    /// The room round a card for a ring, or else for its own edge.
    rim: f64,
    /// The size of the labels' text, and the height that they take. Both are 0 if there are none.
    label_size: f64,
    label_height: f64,
    wider_gap: f64,
    block: Option<usize>,
    has_heads: bool,
}

impl Grid {
    fn new(spread: &Spread, labels: Labels, card: Size) -> Self {
        let side = card.min_side();
        let rim = side
            * if spread.ringed.is_empty() {
                0.005
            } else {
                RING_REACH
            };
        let label_size = match labels {
            Labels::None => 0.0,
            _ => (LABEL * side).max(1.3 * SMALLEST_TEXT),
        };
        let label_height = 1.25 * label_size;
        Self {
            card,
            pitch: card + Size::new(GAP * side, GAP * side + label_height),
            rim,
            label_size,
            label_height,
            wider_gap: WIDER_GAP * side,
            block: spread.block,
            has_heads: !spread.heads.is_empty(),
        }
    }

    fn place(&self, row: usize, column: usize) -> Rect {
        let along = |index: usize, pitch: f64| {
            let heads = usize::from(self.has_heads);
            let wider_gaps = heads + self.block.map_or(0, |block| index / block);
            self.rim + (heads + index) as f64 * pitch + wider_gaps as f64 * self.wider_gap
        };
        let corner = (
            along(column, self.pitch.width),
            along(row, self.pitch.height),
        );
        Rect::from_origin_size(corner, self.card)
    }

    /// Before the row at `index`, and above that column.
    fn head_places(&self, index: usize) -> [Rect; 2] {
        let place = self.place(index, index);
        [(self.rim, place.y0), (place.x0, self.rim)].map(|corner| place.with_origin(corner))
    }

    /// The size of a figure that ends with the card in this place.
    fn extent(&self, place: Rect) -> Size {
        Size::new(place.x1 + self.rim, place.y1 + self.rim + self.label_height)
    }

    fn label(&self, text: &str, place: Rect) -> Item {
        let middle = Point::new(
            place.center().x,
            place.y1 + self.rim + 0.66 * self.label_size,
        );
        let line = Line::plain(text, Weight::Bold);
        let glyphs = line.centred(middle, self.label_size, place.width(), Rgb::BLACK);
        Item::group(Affine::IDENTITY, glyphs.collect())
    }

    /// The lines between a table's heads and its body.
    fn rules(&self, size: Size) -> Item {
        let side = self.card.min_side();
        let back = (GAP * side + self.wider_gap) / 2.0;
        let Point { x, y } = self.place(0, 0).origin() - (back, back);
        let lines = paths::lines([((x, 0.0), (x, size.height)), ((0.0, y), (size.width, y))]);
        Item::rule(lines, Rgb::BLACK, 0.025 * side)
    }
}
