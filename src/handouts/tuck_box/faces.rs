//! What is printed on the outside of a box.

use kurbo::{Affine, BezPath, Point, Rect, Size};

use super::{
    Inside,
    colors::Colors,
    fan,
    net::{self, Panel, Part, Role},
    text::{self, Column},
};
use crate::{
    card::Art,
    diagnostic::{Warning, warning},
    game::{Brief, Number, blocks::Note},
    language::say,
    scene::{CLOCKWISE, Item, Rgb, SMALLEST_TEXT, paths},
    text::{Block, Paragraph, sizes},
};

/// A side that is at least this share of the front's width gets the front's design.
const WIDE_SIDE: f64 = 0.8;
/// The least radius of the disc for a copy's letter: three letters of 6 pt fit in it.
const LEAST_BADGE: f64 = 3.0;
/// How many rays shine from behind the fan.
const RAYS: u32 = 16;

/// The printing on one part.
#[derive(Default)]
pub struct Printing {
    /// What every copy has.
    pub items: Vec<Item>,
    /// The areas that take a copy's colour.
    pub stripes: Vec<Rect>,
    /// The discs that take its colour and its letter: the place and the radius of each.
    pub badges: Vec<(Affine, f64)>,
    /// What the user should hear.
    pub warnings: Vec<Warning>,
}

/// Draws the faces of one deck's box.
pub struct Faces<'a> {
    /// The deck's drawings.
    pub art: &'a Art<'a>,
    /// Its colours.
    pub colors: Colors,
    /// Its rules, and the cards to show.
    pub brief: &'a Brief,
    /// The cards to show on a wide side.
    pub other_cards: &'a [Number],
    /// How many cards it has.
    pub count: u128,
    /// The size of the box.
    pub inside: Inside,
}

impl Faces<'_> {
    /// The printing on every panel of `part` that shows when the box is shut.
    pub fn print(&self, part: &Part) -> Printing {
        let mut printing = Printing::default();
        let out = &mut printing;
        let is_wide = self.inside.depth >= WIDE_SIDE * self.inside.width;
        for panel in &part.panels {
            let area = panel.area();
            match panel.role {
                Role::Front => self.showcase(panel, &self.brief.cards, out),
                Role::Side if is_wide => self.showcase(panel, self.other_cards, out),
                Role::Side => {
                    out.items.extend(self.colors.tinted(area));
                    let top = self.band(area, out).y0 - self.stripe_height();
                    self.label(Rect { y1: top, ..area }, CLOCKWISE, out);
                }
                Role::Back => self.back(area, out),
                Role::Lid => {
                    out.items.extend(self.colors.tinted(area));
                    // It is read from the front, where its tuck flap is.
                    self.label(area, Affine::scale(-1.0), out);
                }
                Role::Bottom => {
                    out.items.extend(self.colors.tinted(area));
                    self.label(area, Affine::IDENTITY, out);
                }
                Role::Dust | Role::Tuck | Role::GluedTuck | Role::Seam => {}
            }
        }
        printing
    }

    /// The space between a fold and what is printed. It is 4 mm on a box for poker cards.
    fn padding(&self) -> f64 {
        0.062 * self.inside.width.min(self.inside.height)
    }

    fn stripe_height(&self) -> f64 {
        0.4 * self.padding()
    }

    fn has_copies(&self) -> bool {
        self.art.assets.spec.print.has_letters()
    }

    fn title(&self, room: Rect, largest: f64) -> Option<Paragraph> {
        let assets = &self.art.assets;
        text::fitted(&assets.fonts, &assets.spec.title.value, room, largest)
    }

    /// The title, a fan of cards in front of rays, and on the band how many cards there are.
    fn showcase(&self, wall: &Panel, cards: &[Number], out: &mut Printing) {
        let area = wall.area();
        let padding = self.padding();
        let mut room = area.inset(-padding);
        room.y0 = area.y0 + net::notch_depth(self.inside) + 0.5 * padding;
        room.y1 = self.band_area(area).y0 - self.stripe_height() - 0.7 * padding;
        let for_title = room.with_size((room.width(), 0.36 * room.height()));
        let title = self.title(for_title, 3.6 * padding);
        if title.as_ref().is_none_or(|title| title.is_cut) {
            let place = &self.art.assets.spec.title.place;
            out.warnings.push(warning!("box-title-cut").at(place));
        }
        let needed = title.as_ref().map_or(0.0, |it| it.depth() + it.pitch());
        let title_height = needed.max(0.27 * room.height());
        let for_fan = Rect {
            y0: room.y0 + title_height + 0.4 * padding,
            ..room
        };

        let mut ground = Vec::from_iter(self.colors.tinted(area));
        let length = area.width() + area.height();
        ground.extend(
            self.colors
                .rays
                .map(|color| rays(for_fan.center(), length, color)),
        );
        out.items.push(Item::clipped(wall.outline.clone(), ground));
        if let Some(title) = title {
            let centre = (room.center().x, room.y0 + title_height / 2.0);
            out.items.extend(title.centred(centre, self.colors.words));
        }
        let for_fan = for_fan.inflate(0.4 * padding, 0.0);
        out.items
            .extend(fan::within(self.art, self.colors, cards, for_fan));
        let band = self.band(area, out);
        self.count_on(band, out);
    }

    /// Where the band crosses a wall: near its foot, and clear of the fold there.
    fn band_area(&self, wall: Rect) -> Rect {
        let y1 = wall.y1 - 0.8 * self.padding();
        let y0 = y1 - (2.1 * self.padding()).max(3.4);
        Rect { y0, y1, ..wall }
    }

    /// The band across a wall, with the copy's stripe on top. Gives the band's area.
    fn band(&self, wall: Rect, out: &mut Printing) -> Rect {
        let band = self.band_area(wall);
        out.items.push(self.colors.band(band));
        let (y0, y1) = (band.y0 - self.stripe_height(), band.y0);
        out.stripes.push(Rect { y0, y1, ..band });
        band
    }

    /// How many cards there are, and at the right a copy's letter.
    fn count_on(&self, band: Rect, out: &mut Printing) {
        let assets = &self.art.assets;
        let mut room = band.inflate(-self.padding(), 0.0);
        if self.has_copies() {
            let radius = (0.68 * band.height()).max(LEAST_BADGE);
            let lowest = band.y1 + 0.5 * self.padding() - radius;
            let centre = (room.x1 - radius, band.center().y.min(lowest));
            out.badges.push((Affine::translate(centre), radius));
            room.x1 -= 2.0 * radius + 1.0;
        }
        let count = say!(assets.spec.words, "box-cards", count = self.count);
        let count = text::fitted(&assets.fonts, &count, room, 0.52 * band.height());
        if let Some(count) = count.filter(|count| !count.is_cut) {
            // It keeps to the middle of the band, unless the letter is in its way.
            let x = band.center().x.min(room.x1 - count.width() / 2.0);
            let centre = (x, band.center().y);
            out.items.extend(count.centred(centre, self.colors.on_band));
        }
    }

    /// A copy's letter and the title in a row, turned by `turn`.
    fn label(&self, area: Rect, turn: Affine, out: &mut Printing) {
        let at = turn.then_translate(area.center().to_vec2());
        let size = turn.transform_rect_bbox(area).size();
        let padding = self.padding();
        let rim = Size::new(padding, padding.min(0.12 * size.height));
        let mut room = Rect::from_center_size(Point::ZERO, size - 2.0 * rim);
        if self.has_copies() {
            let radius = (1.6 * padding).min(room.height() / 2.0).max(LEAST_BADGE);
            let centre = at * Point::new(room.x0 + radius, 0.0);
            // On a side the letter stands upright, as the box does.
            let turn = if turn == CLOCKWISE {
                Affine::IDENTITY
            } else {
                turn
            };
            out.badges
                .push((turn.then_translate(centre.to_vec2()), radius));
            room.x0 += 2.0 * radius + 0.6 * padding;
        }
        if let Some(title) = self.title(room, 2.7 * padding) {
            let lines = title.centred(room.center(), self.colors.words);
            out.items.push(Item::group(at, lines));
        }
    }

    /// The rules on a white plate. What has no room at 6 pt is left out, from the end.
    fn back(&self, area: Rect, out: &mut Printing) {
        let padding = self.padding();
        let plate = area.inset(-0.6 * padding);
        let room = plate.inset(-0.6 * padding);
        let notes = &self.brief.notes;
        let mut counts = (1..=notes.len()).rev();
        let fitting = counts.find_map(|count| Some((count, self.rules(&notes[..count], room)?)));
        if fitting.as_ref().is_none_or(|(kept, _)| *kept < notes.len()) {
            out.warnings.push(warning!("box-rules-cut"));
        }
        let rim = self
            .colors
            .rays
            .map(|color| Item::fill(paths::rect(area), color));
        out.items.extend(rim);
        // It has no outline, which could be taken for a line to cut along.
        let plate = paths::rounded(plate, 0.7 * padding);
        out.items.push(Item::fill(plate, Rgb::WHITE));
        match fitting {
            Some((_, rules)) => {
                let at = Affine::translate(room.origin().to_vec2());
                let rules = rules.centred_in(room.size());
                out.items.push(Item::group(at, rules.items));
            }
            None => self.label(room, Affine::IDENTITY, out),
        }
    }

    /// `notes` in the largest text that fits in `room`, if any does.
    fn rules(&self, notes: &[Note], room: Rect) -> Option<Block> {
        let set = |size: f64| {
            let column = Column {
                fonts: &self.art.assets.fonts,
                size,
                width: room.width(),
            };
            let note = |note: &Note| {
                let heading = column.heading(&note.heading, self.colors.words);
                Block::column([heading, column.paragraph(&note.text)], 0.0)
            };
            Block::column(notes.iter().map(note), 0.6 * size)
        };
        let mut blocks = sizes(0.9 * self.padding(), SMALLEST_TEXT).map(set);
        blocks.find(|block| block.size.height <= room.height())
    }
}

/// Wedges of this `length` round `centre`, with gaps as wide as they are.
fn rays(centre: Point, length: f64, color: Rgb) -> Item {
    let rim = |turns: f64| centre + paths::bearing(turns / f64::from(RAYS), length).to_vec2();
    let wedges = (0..RAYS).map(f64::from);
    let wedges = wedges.flat_map(|ray| paths::polygon([centre, rim(ray - 0.25), rim(ray + 0.25)]));
    Item::fill(wedges.collect::<BezPath>(), color)
}
