//! Dobble's cards, each packed with its symbols.

use kurbo::{Affine, Point, Size};

use super::deck::Dobble;
use crate::{
    card::{
        BackDesign, Comparison, Frame, OBJECT_RADIUS, Painter, PictureArea, Workings,
        assets::Assets,
        packing::{self, Piece, Rules},
    },
    diagnostic::Result,
    game::Number,
    language::say,
    list::Side,
    list::drawing::{self, Drawn, Inks, Sides},
    pictures::figure::RADIUS,
    scene::{Item, Rgb, SMALLEST_TEXT, paths, smallest_text},
    text::{Block, Typesetter, verdict_color},
    threads,
};

/// The space between symbols, as a share of the side of the square that each would have.
const GAP: f64 = 0.08;
/// A picture is at most about this many of those sides across.
const LARGEST_PICTURE: f64 = 1.7;
/// 12 pt. A long word is not made smaller than this only to vary its size.
const EASY_TEXT: f64 = 2.0 * SMALLEST_TEXT;
/// Of the corners of a hull, every second traces it well enough to point at.
const OUTLINE_STEP: usize = 2;
/// The width of the ring round a match, as a share of the width of the picture area.
const RING: f64 = 0.022;

/// Draws the cards of one deck.
pub struct Art<'a> {
    game: &'a Dobble,
    /// The symbols upright, for a worksheet.
    sides: Sides<'a>,
    /// The cards that are drawn.
    cards: Vec<Number>,
    /// By symbol, and then by form. A symbol that is on none of them has no form.
    drawn: Vec<Vec<Drawn>>,
    /// Whether any of them stands on feet.
    has_feet: bool,
    inks: Inks,
    picture_area: PictureArea,
    /// The colours of the emblem on the back.
    emblem_colors: [Rgb; 3],
    /// The colour of the ring round a match.
    ring_color: Rgb,
}

/// The side of a square that has one symbol's share of the picture area.
fn side_of_a_share(game: &Dobble, picture_area: PictureArea) -> f64 {
    (picture_area.rect.area() / game.per_card() as f64).sqrt()
}

impl<'a> Art<'a> {
    /// Reads the game's pictures, and sets its words.
    pub fn new(assets: &mut Assets, game: &'a Dobble) -> Result<Self> {
        let picture_area = Frame::new(assets)?.picture_area;
        let (rows, are_own, spec) = (game.used(), game.own_count > 0, assets.spec);
        let inks = Inks::new(assets, rows, game.style.word_color)?;
        let across = LARGEST_PICTURE * side_of_a_share(game, picture_area);
        let name = |symbol, form| game.name(symbol, form, &spec.words);
        let rows_on = |card| Vec::from_iter(game.card(card).iter().map(|it| it.symbol));
        let sides = Sides::new(assets, rows, rows_on, across, are_own)?;
        let mut drawn = drawing::draw(assets, &sides, inks.all(), name)?;
        // A test shows that no built-in picture needs feet.
        // `max_turn` does not matter, as players sit all round a card.
        let has_feet = are_own && drawing::add_feet(assets, &sides, inks.all(), &mut drawn)?;
        Ok(Self {
            game,
            cards: (assets.only_cards.clone()).unwrap_or_else(|| game.numbers().collect()),
            sides,
            drawn,
            has_feet,
            inks,
            picture_area,
            ring_color: verdict_color(true, assets.is_mono()),
            emblem_colors: [0xe02630, 0x1c63d6, 0x26ad47].map(|hex| assets.or_black(Rgb::hex(hex))),
        })
    }

    /// The space between symbols.
    fn gap(&self) -> f64 {
        GAP * side_of_a_share(self.game, self.picture_area)
    }

    /// Each symbol of a card, and its place.
    fn placed(&self, number: Number) -> impl Iterator<Item = (&Drawn, Affine)> {
        let card = self.game.card(number).iter();
        let drawn = card.map(|showing| &self.drawn[showing.symbol][showing.form]);
        drawn.zip(self.pack(number))
    }

    fn pack(&self, number: Number) -> Vec<Affine> {
        let style = &self.game.style;
        let smallest = style.smallest_percent as f64 / 100.0;
        let mut pieces = Vec::new();
        for showing in self.game.card(number) {
            let drawn = &self.drawn[showing.symbol][showing.form];
            pieces.push(Piece {
                hull: &drawn.hull,
                size: drawn.weight * (smallest + (1.0 - smallest) * showing.largeness),
                largest: drawn.weight,
                legible: drawn.hull.area.sqrt() * EASY_TEXT
                    / smallest_text(&[drawn.in_inks[0].here()]),
            });
        }
        let rules = Rules {
            gap: self.gap(),
            most_turn: style.max_turn,
        };
        packing::pack(&pieces, self.picture_area, rules, number)
    }
}

impl Painter for Art<'_> {
    fn picture(&self, number: Number) -> Vec<Item> {
        let placed = self.placed(number).zip(self.inks.on_card(number));
        placed
            .map(|((drawn, at), ink)| drawn.in_inks[ink].place(at, None))
            .collect()
    }

    /// Packing remembers its results.
    fn prepare(&self) {
        let count = self.cards.len();
        let pack = |index: usize| {
            self.pack(self.cards[index]);
            Ok(())
        };
        threads::for_each(count, count, pack).unwrap_or_default();
    }

    fn legend(&self, setter: &Typesetter) -> Option<Block> {
        let text = || say!(setter.words, "dobble-rules.feet");
        self.has_feet
            .then(|| setter.paragraph(&text(), setter.width))
    }

    fn fills_card(&self) -> bool {
        true
    }

    fn symbol_outlines(&self, number: Number) -> Vec<Vec<Point>> {
        let outline = |(drawn, at): (&Drawn, Affine)| {
            let margin = 0.6 * self.gap() / at.determinant().sqrt();
            let corners = drawn.hull.corners(margin).into_iter().step_by(OUTLINE_STEP);
            corners.map(|corner| at * corner).collect()
        };
        self.placed(number).map(outline).collect()
    }

    fn workings(&self, cards: &[Number], _setter: &Typesetter) -> Workings {
        let &[first, second] = cards else {
            return Workings::default();
        };
        let pair = [first, second];
        // Among black outlines only its weight sets the ring apart.
        let weight = if self.ring_color == Rgb::BLACK {
            1.6
        } else {
            1.0
        };
        let width = weight * RING * self.picture_area.rect.width();
        let ring = |(card, position): (Number, usize)| {
            let (drawn, at) = self.placed(card).nth(position)?;
            let corners = drawn.hull.corners(1.2 * width / at.determinant().sqrt());
            let ring = at * paths::polygon(corners);
            // The white edge parts it from the symbols that it runs over.
            Some(vec![
                Item::stroke(ring.clone(), Rgb::WHITE, 2.0 * width),
                Item::stroke(ring, self.ring_color, width),
            ])
        };
        let places = pair.into_iter().zip(self.game.positions_of_match(pair));
        Workings {
            marks: places.filter_map(ring).collect(),
            ..Workings::default()
        }
    }

    fn part(&self, symbol: usize) -> Vec<Item> {
        let drawn = self.drawn[symbol][0].without_name();
        // Words and feet reach past a picture's circle. A hull's corners do so only a little.
        let reaches = drawn
            .hull
            .corners(0.0)
            .into_iter()
            .map(|corner| 0.97 * corner.to_vec2().length_squared().sqrt());
        let at = Affine::scale(OBJECT_RADIUS / reaches.fold(RADIUS, f64::max));
        vec![drawn.in_inks[0].place(at, None)]
    }

    fn part_within(&self, part: usize, room: Size, largest: f64) -> Vec<Item> {
        self.sides.draw(Side::of_part(part), room, largest)
    }

    fn back_design(&self) -> BackDesign {
        // Two cards that overlap, with the star that they share.
        let [red, blue, green] = self.emblem_colors;
        let mut emblem = Vec::new();
        for (x, color) in [(-5.2, blue), (5.2, green)] {
            emblem.push(Item::stroke(paths::circle((x, 0.0), 10.2), color, 1.1));
            emblem.push(Item::fill(paths::circle((1.95 * x, 0.0), 2.1), color));
        }
        emblem.push(Item::fill(paths::star(4.0), red));
        BackDesign {
            ground: Rgb::hex(0x5b2a9d),
            motifs: vec![
                paths::star(1.0),
                paths::circle(Point::ZERO, 0.7),
                paths::regular(3, 0.95),
            ],
            emblem,
        }
    }

    fn comparisons(&self) -> Vec<Comparison> {
        drawing::comparisons(self.game.used(), &self.drawn, &self.inks)
    }
}
