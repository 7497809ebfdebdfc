//! Barabashka in pictures: objects that vary in place, size and tilt with the card alone.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size, Vec2};

use super::{
    badges::{BADGE, badge_place, badges},
    card::{COLOR, Card, MOST_ITEMS, SHAPE},
    checklist,
    deck::{Barabashka, PICTURED_FEATURES, ShownAs},
    workings,
};
use crate::{
    card::{
        BackDesign, Comparison, OBJECT_RADIUS, Painter, Spots, Workings,
        assets::{Assets, ShapeRoom},
    },
    diagnostic::{Result, error},
    game::Number,
    language::say,
    paint::{
        palette::{self, MOST_COLORBLIND_SAFE, Swatch},
        pattern::Pattern,
    },
    pictures::{
        ShapeName,
        figure::{Figure, RADIUS},
        shapes,
    },
    random::Dice,
    scene::{Item, Outline, Paint, Rgb, Stroke, Symbol, paths},
    spec::{Choice, Palette, Text},
    text::{self, Block, Typesetter},
};

/// The ways that an object may be sized and tilted. Each is a vector whose length is the size
/// and whose angle is the tilt. The first is the largest.
const TURNS: [(f64, f64); 6] = [
    (9.0, 2.0),
    (9.0, 1.0),
    (8.0, 4.0),
    (8.0, 3.0),
    (8.0, 2.0),
    (8.0, 1.0),
];
/// Rounding a place to whole millimetres moves it by less than this.
const ROUNDING: f64 = 0.75;
const PATTERN_PITCH: f64 = 112.0;
/// The width of the line round a body.
const EDGE: f64 = 22.0;
/// The height of an entry in the legend, in millimetres.
const LEGEND: f64 = 6.5;
/// The room for a name, in millimetres on an object of [`OBJECT_RADIUS`].
const NAME: Size = Size::new(19.5, 5.2);
/// Where the name lies, in a figure's units.
const NAME_PLACE: Affine = Affine::new([25.0, 0.0, 0.0, 25.0, 0.0, 370.0]);
/// Makes room for it, within the same circle.
const ABOVE_NAME: Affine = Affine::new([0.79, 0.0, 0.0, 0.79, 0.0, -105.0]);

/// Draws each item as a character.
pub struct Pictures<'a> {
    game: &'a Barabashka,
    /// How the cards show each feature.
    shown_as: Vec<ShownAs>,
    is_mono: bool,
    colors: Vec<Rgb>,
    /// The feature that gives an item its colour.
    color_feature: usize,
    /// The feature that gives an item its pattern, if one does.
    pattern_feature: Option<usize>,
    /// Each character by shape and then pattern: with the pattern in white, and in a dark tone.
    forms: Vec<Vec<[Arc<Symbol>; 2]>>,
    /// What lies under a form, by shape and then colour. Only a tinted picture has any.
    tints: Vec<Vec<Arc<Symbol>>>,
    /// What is printed under each shape, if names are.
    names: Vec<Arc<Symbol>>,
    /// A letter for each colour. None unless the palette needs them.
    badges: Vec<Arc<Symbol>>,
    /// Where the badge sits on each shape.
    badge_places: Vec<Affine>,
    /// For each spot, every way that an object may lie in it.
    poses: Vec<Vec<Affine>>,
    /// The scale of a figure within its form.
    unit: f64,
    /// The outline on the wallpaper.
    motif: kurbo::BezPath,
}

impl<'a> Pictures<'a> {
    /// Makes every character in every pattern.
    pub fn new(assets: &mut Assets, game: &'a Barabashka) -> Result<Self> {
        let names = game.names.features();
        let count = game.item_count();
        let spots = Spots::new(game.items_per_card);
        let room = ShapeRoom {
            across: 2.0 * spots.radius.max(OBJECT_RADIUS),
            largest_scale: 1.0,
        };
        assets.has_games_shapes = !game.has_own_items;
        let figures = assets.figures(&names[0], room)?;
        let mut colors = match names.get(1) {
            Some(names) => assets.colors(names)?,
            None => names[0]
                .iter()
                .map(|shape| natural_color(assets, shape))
                .collect::<Result<_>>()?,
        };
        if assets.is_mono() {
            colors.fill(Rgb::WHITE);
        }
        let shown_as = game.shown_as(assets.palette);
        let (pattern_feature, patterns) = match names.get(2) {
            Some(names) => (Some(2), distinct_patterns(assets, names)?),
            None if shown_as.contains(&ShownAs::Pattern) => {
                (Some(1), Pattern::ALL[..count].to_vec())
            }
            None => (None, vec![Pattern::Plain]),
        };
        let is_too_many = assets.palette == Palette::Colorblind && count > MOST_COLORBLIND_SAFE;
        let badges = if shown_as.contains(&ShownAs::Letter) || is_too_many && game.features > 1 {
            let label = |color| game.printed_name(COLOR, color, &assets.spec.words);
            badges(assets, &game.true_items().map(label).collect::<Vec<_>>())?
        } else {
            Vec::new()
        };
        let area = Rect::new(-RADIUS, -RADIUS, RADIUS, RADIUS);
        let sheets = patterns
            .iter()
            .map(|pattern| Symbol::new(pattern.cover(area, PATTERN_PITCH, Paint::Ink)));
        let sheets: Vec<_> = sheets.collect();
        let unit = (spots.radius - ROUNDING) / RADIUS / Vec2::from(TURNS[0]).length();
        let mut tags = Vec::new();
        for name in &names[0] {
            let tag = assets.name_tag(name, NAME)?;
            let placed = tag.map(|tag| tag.place(Affine::scale(unit) * NAME_PLACE, None));
            tags.extend(placed.map(|tag| Symbol::new(vec![tag])));
        }
        let above = if tags.is_empty() {
            Affine::IDENTITY
        } else {
            ABOVE_NAME
        };
        let within_form =
            |figure: &Figure| Affine::scale(unit) * above * Affine::scale(figure.scale);
        let tints = |figure: &Figure| {
            let tinted = colors.iter().filter_map(|&color| figure.in_tones_of(color));
            tinted
                .map(|items| Symbol::new(vec![Item::group(within_form(figure), items)]))
                .collect()
        };
        Ok(Self {
            game,
            shown_as,
            is_mono: assets.is_mono(),
            tints: figures.iter().map(tints).collect(),
            names: tags,
            colors,
            color_feature: usize::from(game.features > 1),
            pattern_feature,
            forms: figures
                .iter()
                .map(|figure| forms(figure, within_form(figure), &sheets, assets.dark()))
                .collect(),
            badges,
            badge_places: figures
                .iter()
                .map(|figure| within_form(figure) * badge_place(figure))
                .collect(),
            poses: poses(&spots, unit),
            unit,
            motif: Affine::scale(1.1 / RADIUS) * figures[0].body(),
        })
    }

    /// The pose of an item that stands alone, within [`OBJECT_RADIUS`].
    fn upright(&self) -> Affine {
        Affine::scale(OBJECT_RADIUS / RADIUS / self.unit)
    }

    /// Each item of a card, and how it lies there.
    fn placed<'c>(
        &self,
        card: &'c Card,
        number: Number,
    ) -> impl Iterator<Item = (&'c [u8], Affine)> {
        let mut dice = Dice::new(number);
        let count = self.game.items_per_card;
        let spots = &self.poses[dice.roll(2) * count..][..count];
        // An array spares a large build an allocation for each card.
        let mut order: [u8; MOST_ITEMS] = std::array::from_fn(|item| item as u8);
        dice.shuffle(&mut order[..count]);
        let shown = order
            .into_iter()
            .flat_map(|item| card.items().nth(item.into()));
        let poses = spots.iter().map(move |poses| poses[dice.roll(poses.len())]);
        poses.zip(shown).map(|(at, item)| (item, at))
    }

    /// Items at their places, with their names if the spec asks for names.
    fn named<'i>(&self, placed: impl IntoIterator<Item = (&'i [u8], Affine)>) -> Vec<Item> {
        let mut items = Vec::with_capacity(self.game.items_per_card);
        for (item, at) in placed {
            self.draw(item, at, &mut items);
            if let Some(name) = self.names.get(usize::from(item[SHAPE])) {
                items.push(name.place(at, None));
            }
        }
        items
    }

    /// One item alone, with no name.
    fn unnamed(&self, item: &[u8]) -> Vec<Item> {
        let mut items = Vec::new();
        self.draw(item, self.upright(), &mut items);
        items
    }

    /// Adds one item's tint, its form and its badge.
    fn draw(&self, item: &[u8], at: Affine, items: &mut Vec<Item>) {
        let shape = usize::from(item[0]);
        let color = usize::from(item[self.color_feature]);
        let pattern = self
            .pattern_feature
            .map_or(0, |feature| item[feature].into());
        let ink = self.colors[color];
        let is_light = ink.luma() > 0.74;
        let form = &self.forms[shape][pattern][usize::from(is_light)];
        if let Some(tint) = self.tints[shape].get(color) {
            items.push(tint.place(at, None));
        }
        items.push(form.place(at, Some(ink)));
        if let Some(badge) = self.badges.get(color) {
            items.push(badge.place(at * self.badge_places[shape], None));
        }
    }
}

/// The colour of a shape in a game where colour is no feature.
fn natural_color(assets: &Assets, shape: &Text) -> Result<Rgb> {
    let name = if !assets.has_games_shapes && ShapeName::is_users_word(&assets.spec.look, shape) {
        shapes::USUAL_COLOR
    } else {
        shapes::natural_color(&shape.value)
    };
    palette::parse(&name.to_owned().into())
}

fn distinct_patterns(assets: &mut Assets, names: &[Text]) -> Result<Vec<Pattern>> {
    let mut patterns = Vec::new();
    for name in names {
        let pattern = assets.pattern(name)?;
        if patterns.contains(&pattern) {
            return Err(error!("patterns-drawn-alike", pattern = pattern.word()).at(&name.place));
        }
        patterns.push(pattern);
    }
    Ok(patterns)
}

/// A figure under each of the pattern `sheets`, in white and in `dark`, moved by `at`.
/// The body of a tinted one is left clear, for its tint to show.
fn forms(figure: &Figure, at: Affine, sheets: &[Arc<Symbol>], dark: Rgb) -> Vec<[Arc<Symbol>; 2]> {
    let layers = figure.layers(Some(Stroke::round(dark, EDGE)));
    let clearings = (sheets.len() > 1).then(|| Symbol::new(figure.clearings()));
    let form = |items| Symbol::credited(vec![Item::group(at, items)], figure.credit);
    let patterned = |sheet: &Arc<Symbol>, tone: Rgb| {
        form(layers.with_body(&|body: &Outline| {
            // Filling the clip saves writing the body twice; the figure's edge covers the seam.
            let ground = Item::fill(
                paths::rect(Rect::new(-RADIUS, -RADIUS, RADIUS, RADIUS)),
                Paint::Ink,
            );
            let mut inside = Vec::from_iter((!figure.is_tinted()).then_some(ground));
            inside.push(sheet.place(Affine::IDENTITY, Some(tone)));
            inside.extend(clearings.iter().map(Symbol::here));
            vec![Item::clipped(body.clone(), inside)]
        }))
    };
    let tones = |sheet: &Arc<Symbol>| {
        if sheet.items.is_empty() {
            let plain = form(if figure.is_tinted() {
                vec![Item::stroke(figure.body(), dark, EDGE)]
            } else {
                layers.plain()
            });
            [plain.clone(), plain]
        } else {
            [Rgb::WHITE, dark].map(|tone| patterned(sheet, tone))
        }
    };
    sheets.iter().map(tones).collect()
}

/// For each spot and then its mirror image, the ways that an object may lie in it.
/// All are in whole numbers, which keeps a page short. A smaller object also lies off centre.
fn poses(spots: &Spots, unit: f64) -> Vec<Vec<Affine>> {
    let in_spot = |centre: Point| {
        let turns = TURNS
            .iter()
            .flat_map(|&(a, b)| [Vec2::new(a, b), Vec2::new(a, -b)]);
        let pose = |(index, turn): (usize, Vec2)| {
            let freedom = spots.radius - ROUNDING - unit * RADIUS * turn.length();
            let at = (centre + paths::bearing(index as f64 * 3.0 / 7.0, freedom).to_vec2()).round();
            Affine::new([turn.x, turn.y, -turn.y, turn.x, at.x, at.y])
        };
        turns.enumerate().map(pose).collect()
    };
    let mirrored = spots
        .centres
        .iter()
        .map(|centre| Point::new(-centre.x, centre.y));
    spots
        .centres
        .iter()
        .copied()
        .chain(mirrored)
        .map(in_spot)
        .collect()
}

impl Painter for Pictures<'_> {
    fn picture(&self, number: Number) -> Vec<Item> {
        let card = self.game.card(number);
        self.named(self.placed(&card, number))
    }

    fn workings(&self, cards: &[Number], setter: &Typesetter) -> Workings {
        let &[number] = cards else {
            return Workings::default();
        };
        let card = self.game.card(number);
        let mut placed = self.placed(&card, number);
        let matching = placed.find(|(item, _)| item[SHAPE] == card.answer);
        let ring = matching.map(|(_, at)| {
            let radius = self.unit * RADIUS * at.determinant().sqrt();
            paths::circle(at * Point::ZERO, radius + 1.5)
        });
        let draw = |item: &[u8]| self.unnamed(item);
        workings::Figure::new(&card, &self.shown_as, &draw, setter, self.is_mono).workings(ring)
    }

    fn legend(&self, setter: &Typesetter) -> Option<Block> {
        let (id, signs): (_, Vec<Block>) = if self.pattern_feature == Some(COLOR) {
            let patterns = Pattern::ALL.iter().take(self.game.item_count());
            let patches = patterns.map(|&pattern| patch(pattern));
            ("barabashka-legend.patterns", patches.collect())
        } else if !self.badges.is_empty() {
            let badges = self.badges.iter();
            let badges = badges.map(|it| Block::round_picture(vec![it.here()], BADGE, LEGEND));
            ("barabashka-legend.letters", badges.collect())
        } else {
            return None;
        };
        let name = |color| self.game.printed_name(COLOR, color, setter.words).value;
        let entries = signs.into_iter().zip(self.game.true_items().map(name));
        Some(text::legend(
            setter,
            &say!(setter.words, id),
            entries.collect(),
        ))
    }

    fn sorted_picture(&self, number: Number) -> Vec<Item> {
        let card = self.game.card(number);
        let placed = card.items().zip(self.poses.iter().map(|poses| poses[0]));
        self.named(placed)
    }

    fn part(&self, part: usize) -> Vec<Item> {
        let item = checklist::item_of_part(self.game, part);
        self.named([(&item[..], self.upright())])
    }

    fn object(&self, item: u8) -> Vec<Item> {
        let item = [item; PICTURED_FEATURES];
        self.named([(&item[..], self.upright())])
    }

    fn unnamed_object(&self, item: u8) -> Vec<Item> {
        let item = [item; PICTURED_FEATURES];
        self.unnamed(&item)
    }

    fn comparisons(&self) -> Vec<Comparison> {
        let names = &self.game.names;
        let count = self.game.item_count() as u8;
        // A shape with one value of one feature, and the first value of any other.
        let specimen = |shape: u8, feature: usize, value: u8| {
            let mut item = [shape, 0, 0];
            item[feature] = value;
            let at = Affine::scale(Vec2::from(TURNS[5]).length());
            (names.name(feature, value), self.named([(&item[..], at)]))
        };
        let shapes = (0..count).map(|shape| specimen(shape, 0, shape));
        let mut comparisons = vec![Comparison::shapes(shapes)];
        for feature in 1..self.game.features {
            // A badge names the colour, whatever the shape.
            if feature == 1 && !self.badges.is_empty() {
                continue;
            }
            for shape in 0..count {
                // Two colours show whether a shape has room for any. Patterns each need their own room.
                let values = if self.pattern_feature == Some(feature) {
                    count
                } else {
                    2
                };
                let fills = (0..values).map(|value| specimen(shape, feature, value));
                comparisons.push(Comparison::fills(names.name(0, shape), fills));
            }
        }
        comparisons
    }

    fn back_design(&self) -> BackDesign {
        BackDesign {
            ground: Rgb::hex(0x23306b),
            motifs: vec![self.motif.clone(), paths::star(0.6)],
            emblem: vec![Item::group(
                Affine::scale(16.5 / OBJECT_RADIUS),
                self.object(0),
            )],
        }
    }
}

/// A patch of this pattern, for the legend.
fn patch(pattern: Pattern) -> Block {
    let size = Size::new(1.3 * LEGEND, LEGEND);
    let outline = paths::rounded(size.to_rect(), 1.0);
    let mut items = Swatch::Texture(pattern).paint(&outline);
    items.push(Item::stroke(outline, Rgb::BLACK, 0.3));
    Block { size, items }
}
