//! Cards of a user's own features: layers over each other, and all else side by side.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size};

use super::{
    pieces::{Piece, align, common_view, fitting},
    places::{Kind, places},
    proof,
    table::{Layout, Own},
    value::{Source, Value},
};
use crate::{
    card::{
        BackDesign, OBJECT_RADIUS, Painter, STAGE, Workings,
        assets::{Assets, PALE},
        up_mark,
    },
    diagnostic::Result,
    game::Number,
    games::setlike::{
        Cards,
        decks::shared::{feature_pictures, features::MOST_VALUES},
    },
    list::drawing::fitted_word,
    scene::{Item, Rgb, Symbol, paths, smallest_text, too_small_text},
    spec::Palette,
    text::{Fonts, Typesetter},
};

/// The largest letters of a word, and of the name under a picture, in millimetres to the em.
const WORD: f64 = 10.0;
const NAME: f64 = 4.4;
/// A word that has to be smaller than this does not take the others of its feature with it.
const SHARED_WORD: f64 = 6.5;
/// A name has at most this share of its picture's place.
const NAME_SHARE: f64 = 0.25;
/// The space that a card keeps free on each side, if it has a mark at its top left.
const BESIDE_MARK: f64 = 4.0;
/// The back's emblem is a card's picture at this scale.
const EMBLEM: f64 = 0.38;

/// Draws a card's values.
pub struct Pictures<'a> {
    cards: &'a Cards,
    /// What every card shows.
    base: Vec<Item>,
    /// By feature and value, at its place on a card.
    placed: Vec<Vec<Arc<Symbol>>>,
    /// The same, for any other room.
    pieces: Vec<Vec<Piece>>,
    fonts: Fonts,
    palette: Palette,
    dark: Rgb,
}

/// The base or a feature, on its way to a card.
struct Thing<'a> {
    values: &'a [Value],
    pieces: Vec<Piece>,
    is_layer: bool,
}

impl<'a> Pictures<'a> {
    /// Reads and places every value. Refuses those that would make two cards look the same.
    pub fn new(assets: &mut Assets, own: &Own, cards: &'a Cards) -> Result<Self> {
        let mut things = read(assets, own)?;
        let stack = common_view(
            things
                .iter()
                .filter(|it| it.is_layer)
                .flat_map(|it| &it.pieces),
        );
        let apart = things.iter().filter(|it| !it.is_layer).map(Thing::kind);
        let layers = stack.map(|it| Kind::Layers(it.size()));
        let kinds = Vec::from_iter(layers.into_iter().chain(apart));
        let margin = if own.needs_up_mark() {
            BESIDE_MARK
        } else {
            0.0
        };
        let mut places = places(&kinds, STAGE.width - 2.0 * margin).into_iter();
        let stacking = stack.and_then(|view| Some(fitting(view, places.next()?)));
        let mut placed = Vec::new();
        for thing in &mut things {
            // Built-in layers differ in their shapes, and so each may fill its room.
            if !thing
                .values
                .iter()
                .all(|it| matches!(it.source, Source::Face(_)))
            {
                align(&mut thing.pieces, thing.is_layer);
            }
            placed.push(if thing.is_layer {
                thing.stacked(assets, stacking.unwrap_or_default())
            } else {
                thing.apart(assets, places.next().unwrap_or_default())?
            });
        }
        let mut base = Vec::new();
        if own.base.is_some() {
            things.remove(0);
            base.push(placed.remove(0)[0].here());
        }
        proof::prove(assets, own, &base, &placed)?;
        base.extend(own.needs_up_mark().then(|| up_mark(assets.dark())));
        Ok(Self {
            cards,
            base,
            placed,
            pieces: things.into_iter().map(|thing| thing.pieces).collect(),
            fonts: assets.fonts.clone(),
            palette: assets.palette,
            dark: assets.dark(),
        })
    }
}

/// The base, if there is one, and then each feature.
fn read<'a>(assets: &mut Assets, own: &'a Own) -> Result<Vec<Thing<'a>>> {
    let card = assets.spec.print.card_size.max_side();
    let has_layers = own.layout == Layout::Layers;
    let base = own.base.iter().map(std::slice::from_ref);
    let features = own.features.iter().map(|(_, values)| &values[..]);
    let across = card
        / if has_layers || own.count() == 1 {
            1.0
        } else {
            2.0
        };
    let mut common_page = None;
    let mut things = Vec::new();
    for values in base.chain(features) {
        // A word or an emoji has no place among layers, and takes its feature out of them. The base stays.
        let is_placeless = |it: &Value| matches!(it.source, Source::Word(_) | Source::Sign(_));
        let can_be_layer = values.len() == 1 || !values.iter().any(is_placeless);
        let is_layer = has_layers && can_be_layer;
        let mut pieces = Vec::new();
        for value in values {
            let common = is_layer.then_some(&mut common_page);
            pieces.push(Piece::read(assets, value, across, common)?);
        }
        things.push(Thing {
            values,
            pieces,
            is_layer,
        });
    }
    Ok(things)
}

impl Thing<'_> {
    fn kind(&self) -> Kind {
        if self.pieces.iter().any(|piece| piece.picture().is_some()) {
            Kind::Picture
        } else {
            Kind::Word
        }
    }

    /// The picture at this position, if it is one, placed by `at`.
    fn picture(&self, assets: &mut Assets, position: usize, at: Affine) -> Option<Item> {
        let (picture, value) = (self.pieces[position].picture()?, &self.values[position]);
        assets.note_resolution(&value.written, picture.dpi(at));
        Some(picture.symbol.place(at, None))
    }

    /// Each value as a layer.
    fn stacked(&self, assets: &mut Assets, at: Affine) -> Vec<Arc<Symbol>> {
        let layer = |position| Symbol::new(Vec::from_iter(self.picture(assets, position, at)));
        (0..self.pieces.len()).map(layer).collect()
    }

    /// Each value in this place. Words have one size, if that is large enough.
    fn apart(&self, assets: &mut Assets, place: Rect) -> Result<Vec<Arc<Symbol>>> {
        let (fonts, dark) = (assets.fonts.clone(), assets.dark());
        let needs_plate = assets.lightness()? < PALE;
        let word = |text: &str, room: Rect, largest: f64| {
            let plate = needs_plate.then(|| Item::fill(paths::rounded(room, 2.0), Rgb::WHITE));
            let size = room.size() - Size::new(2.0, 0.0);
            let letters = fitted_word(&fonts, text, size, largest, dark);
            let at = Affine::translate(room.center().to_vec2());
            Vec::from_iter(plate.into_iter().chain([Item::group(at, letters)]))
        };
        let mut largest = WORD;
        for piece in &self.pieces {
            if let Piece::Word(text) = piece {
                largest = largest.min(smallest_text(&word(text, place, WORD)).max(SHARED_WORD));
            }
        }
        let has_names = self.values.len() > 1 && self.kind() == Kind::Picture;
        let strip = if has_names && assets.wants_names() {
            (1.3 * NAME).min(NAME_SHARE * place.height())
        } else {
            0.0
        };
        let room = Rect::new(place.x0, place.y0, place.x1, place.y1 - strip);
        let mut symbols = Vec::new();
        for (position, piece) in self.pieces.iter().enumerate() {
            symbols.push(Symbol::new(match piece {
                Piece::Nothing => Vec::new(),
                Piece::Word(text) => word(text, place, largest),
                Piece::Picture(picture) => {
                    let at = fitting(picture.view, room);
                    let mut items = Vec::from_iter(self.picture(assets, position, at));
                    if strip > 0.0 {
                        let name = self.values[position].in_words(&assets.spec.words);
                        let under = Rect::new(room.x0, room.y1, room.x1, place.y1);
                        items.extend(word(&name, under, NAME));
                    }
                    items
                }
            }));
        }
        Ok(symbols)
    }
}

impl Painter for Pictures<'_> {
    fn picture(&self, number: Number) -> Vec<Item> {
        let values = self.placed.iter().zip(self.cards.values(number));
        let values = values.map(|(feature, value)| &feature[usize::from(value)]);
        let showing = values.filter(|it| !it.items.is_empty()).map(Symbol::here);
        self.base.iter().cloned().chain(showing).collect()
    }

    fn part(&self, part: usize) -> Vec<Item> {
        let side = 1.8 * OBJECT_RADIUS;
        self.part_within(part, Size::new(side, side), OBJECT_RADIUS)
    }

    /// One value alone. An empty ring stands for nothing.
    fn part_within(&self, part: usize, room: Size, largest: f64) -> Vec<Item> {
        match &self.pieces[part / MOST_VALUES][part % MOST_VALUES] {
            Piece::Nothing => {
                let radius = 0.3 * room.min_side();
                let ring = paths::circle(Point::ZERO, radius);
                let dash = std::f64::consts::PI * radius / 8.0;
                let dashes = kurbo::dash(ring.iter(), 0.0, &[dash, dash]).collect();
                vec![Item::rule(dashes, self.dark, radius / 8.0)]
            }
            Piece::Word(text) => fitted_word(&self.fonts, text, room, largest, self.dark),
            Piece::Picture(picture) => {
                let room = Rect::from_center_size(Point::ZERO, room);
                vec![picture.symbol.place(fitting(picture.view, room), None)]
            }
        }
    }

    fn workings(&self, hand: &[Number], setter: &Typesetter) -> Workings {
        feature_pictures::table(self, self.cards, hand, setter, self.palette)
    }

    fn back_design(&self) -> BackDesign {
        let ground = Rgb::hex(0x0f6e6a);
        let mut emblem = vec![Item::group(Affine::scale(EMBLEM), self.picture(1))];
        if too_small_text(&emblem).is_some() {
            emblem = vec![Item::fill(paths::star(13.0), ground)];
        }
        BackDesign {
            ground,
            motifs: vec![paths::star(1.0), paths::circle(Point::ZERO, 0.6)],
            emblem,
        }
    }
}
