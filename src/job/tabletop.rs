//! A deck for Tabletop Simulator: pictures that each hold a grid of cards, and the saved object
//! that loads them. docs/shops.md gives the sources.

use std::ops::Range;

use kurbo::{Affine, Point, Rect, Size};
use serde_json::{Map, Value, json};

use super::{
    Pages,
    plan::{Piece, Plan},
};
use crate::{
    scene::{Item, Page, paths},
    spec::{Side, length::INCH},
};

/// The largest grid, and the longest side of a picture in pixels.
const MOST_COLUMNS: u128 = 10;
const MOST_ROWS: u128 = 7;
const MOST_PIXELS: f64 = 4096.0;
/// The last slot of a grid is no card: other players see it in place of a card in one's hand.
const MOST_CARDS: u128 = MOST_COLUMNS * MOST_ROWS - 1;
/// The simulator's numbers for a card's shape.
const ROUNDED_RECTANGLE: u8 = 0;
const CIRCLE: u8 = 4;
/// How far apart things lie on the table, in the simulator's units. A card is about 2 by 3.
const SPACING: f64 = 4.0;
const IN_A_ROW: usize = 8;

/// One picture of cards. It holds pieces of one copy only.
pub struct Grid {
    /// Whose pieces they are, from 0.
    pub copy: usize,
    /// Its position among that copy's grids, from 0.
    pub position: u128,
    /// Its pieces, as the plan's sheets of one piece each.
    pieces: Range<u128>,
    columns: u128,
    rows: u128,
}

impl Grid {
    /// How many grids each copy takes.
    pub fn count_in_a_copy(plan: &Plan) -> u128 {
        plan.pieces_in_a_copy().div_ceil(MOST_CARDS)
    }

    /// How many grids all copies take.
    pub fn count(plan: &Plan) -> u128 {
        Self::count_in_a_copy(plan) * plan.spec.print.decks().len() as u128
    }

    /// The grid at this position among all.
    pub fn nth(plan: &Plan, index: u128) -> Self {
        let copy = index / Self::count_in_a_copy(plan);
        let position = index % Self::count_in_a_copy(plan);
        let skipped = position * MOST_CARDS;
        let count = MOST_CARDS.min(plan.pieces_in_a_copy() - skipped);
        let first = copy * plan.pieces_in_a_copy() + skipped;
        // The simulator takes no grid under 2 by 2.
        Self {
            copy: copy as usize,
            position,
            pieces: first..first + count,
            columns: (count + 1).min(MOST_COLUMNS),
            rows: (count + 1).div_ceil(MOST_COLUMNS).max(2),
        }
    }

    /// The picture of this side. At the plan's `dpi`, each slot is a whole number of pixels.
    pub fn page(&self, plan: &Plan, pages: &Pages, side: Side) -> Page {
        let card = plan.page_size();
        let pixel = INCH / f64::from(plan.spec.print.dpi);
        let per_millimetre = (1.0 / pixel)
            .min(MOST_PIXELS / MOST_COLUMNS as f64 / card.width)
            .min(MOST_PIXELS / MOST_ROWS as f64 / card.height);
        // The hair keeps 750 pixels from becoming 749.
        let pixels = (card * per_millimetre + Size::new(1e-6, 1e-6)).floor();
        let cell = pixels.max(Size::new(1.0, 1.0)) * pixel;
        let place = |slot: u128| {
            let column = (slot % self.columns) as f64 + 0.5;
            let row = (slot / self.columns) as f64 + 0.5;
            Affine::scale_non_uniform(cell.width / card.width, cell.height / card.height)
                .then_translate((column * cell.width, row * cell.height).into())
        };
        let mut items = Vec::new();
        for (slot, (piece, copy)) in (0..).zip(self.pieces(plan)) {
            items.push(Item::group(place(slot), pages.side(piece, copy, side)));
        }
        let edge = paths::rect(Rect::from_center_size(Point::ZERO, card));
        let hidden = Item::clipped(edge, pages.back_alone(self.copy));
        items.push(Item::group(
            place(self.columns * self.rows - 1),
            vec![hidden],
        ));
        let size = Size::new(
            cell.width * self.columns as f64,
            cell.height * self.rows as f64,
        );
        Page::sheet(size, items)
    }

    fn pieces(&self, plan: &Plan) -> impl Iterator<Item = (Piece, usize)> {
        self.pieces.clone().flat_map(|sheet| plan.on_sheet(sheet))
    }
}

/// The saved object, as JSON: a face-down deck for each copy, with its tokens face up beside it.
/// `addresses` gives where a grid's picture is, and where its back's is.
pub fn saved_object(plan: &Plan, addresses: impl Fn(&Grid) -> [String; 2]) -> String {
    let spec = plan.spec;
    let copies = spec.print.decks().len();
    let mut decks = vec![Vec::new(); copies];
    let mut tokens = vec![Vec::new(); copies];
    for index in 0..Grid::count(plan) {
        let grid = Grid::nth(plan, index);
        let [face, back] = addresses(&grid);
        let pictures = json!({
            "FaceURL": face,
            "BackURL": back,
            "NumWidth": grid.columns,
            "NumHeight": grid.rows,
            "BackIsHidden": false,
            "UniqueBack": plan.has_own_backs,
            "Type": if spec.print.is_round() { CIRCLE } else { ROUNDED_RECTANGLE },
        });
        // A card's id is its grid's key in the hundreds, and its slot.
        let key = index + 1;
        for (slot, (piece, copy)) in (0..).zip(grid.pieces(plan)) {
            let mut card = json!({
                "Name": "Card",
                "CardID": 100 * key + slot,
                "CustomDeck": { key.to_string(): pictures },
                "Transform": transform(0, true),
                "HideWhenFaceDown": true,
                "Hands": true,
            });
            match piece {
                Piece::Card(number) => {
                    card["Nickname"] = number.to_string().into();
                    decks[copy].push(card);
                }
                Piece::Token(_) => tokens[copy].push(card),
            }
        }
    }
    let mut objects = Vec::new();
    for (copy, (cards, tokens)) in decks.into_iter().zip(tokens).enumerate() {
        let mut name = spec.title.value.clone();
        if let Some(letter) = spec.print.letter(copy) {
            name = format!("{name} {letter}");
        }
        let deck = stacked(cards, &name).map(|deck| (deck, true));
        let tokens = tokens.into_iter().map(|token| (token, false));
        for (mut object, is_face_down) in deck.into_iter().chain(tokens) {
            object["Transform"] = transform(objects.len(), is_face_down);
            objects.push(object);
        }
    }
    let saved = json!({ "SaveName": spec.job_title(), "ObjectStates": objects });
    format!("{saved:#}\n")
}

/// The cards as one object. The simulator has no deck of a single card.
fn stacked(mut cards: Vec<Value>, name: &str) -> Option<Value> {
    if cards.len() < 2 {
        return cards.pop();
    }
    let ids: Vec<&Value> = cards.iter().map(|card| &card["CardID"]).collect();
    let grids = cards
        .iter()
        .filter_map(|card| card["CustomDeck"].as_object());
    let grids: Map<String, Value> = grids.flat_map(Map::clone).collect();
    Some(json!({
        "Name": "DeckCustom",
        "Nickname": name,
        "DeckIDs": ids,
        "CustomDeck": grids,
        "ContainedObjects": cards,
        "HideWhenFaceDown": true,
    }))
}

/// Lays an object at this position among all, in rows on the table.
fn transform(position: usize, is_face_down: bool) -> Value {
    json!({
        "posX": (position % IN_A_ROW) as f64 * SPACING,
        "posY": 1.0,
        "posZ": (position / IN_A_ROW) as f64 * SPACING,
        "rotX": 0.0,
        "rotY": 180.0,
        "rotZ": if is_face_down { 180.0 } else { 0.0 },
        "scaleX": 1.0,
        "scaleY": 1.0,
        "scaleZ": 1.0,
    })
}
