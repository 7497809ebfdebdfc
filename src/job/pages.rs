//! A sheet's pages, as scenes.

use std::sync::{Arc, OnceLock};

use kurbo::{Affine, Point};

use super::plan::{Piece, Plan};
use crate::{
    card::{Art, Back},
    diagnostic::{Result, Warning},
    language::say,
    render::press::Press,
    scene::{Item, Page, Rgb, Symbol, paths},
    sheet::{Footer, Layout},
    spec::{Backs, Preset, Side, length::POINT},
    text::{Align, Fonts, Line, Weight, shortened},
};

const MARK_WIDTH: f64 = 0.5 * POINT;
/// Stands for a sheet's number in its message.
const NUMBER_MARK: &str = "\u{2}";

/// Draws any page of a plan.
pub struct Pages<'a> {
    plan: &'a Plan<'a>,
    /// What draws the faces.
    pub(super) art: Art<'a>,
    /// None when the job prints no backs.
    pub(super) back: Option<Back>,
    /// What is the same on every front: the marks, and most of the footer.
    marks_and_footer: Option<Arc<Symbol>>,
    /// The footer, and how far along it the sheet's number starts.
    numbering: Option<(Footer, f64)>,
    /// The words before and after a sheet's number. Looking them up takes a twentieth of a page's time.
    around_number: OnceLock<Vec<String>>,
    /// Finding this out draws a sheet, and each file asks.
    have_marks: OnceLock<bool>,
}

impl<'a> Pages<'a> {
    /// Draws once all that the pages share.
    pub fn new(plan: &'a Plan, art: Art<'a>) -> Result<Self> {
        let print = &plan.spec.print;
        let mut pages = Self {
            plan,
            back: (print.backs != Backs::None)
                .then(|| art.back())
                .transpose()?,
            art,
            marks_and_footer: None,
            numbering: None,
            around_number: OnceLock::new(),
            have_marks: OnceLock::new(),
        };
        let Some(layout) = &plan.layout else {
            return Ok(pages);
        };
        let marks = layout.marks(print.straight_marks());
        let marks = paths::lines(marks.iter().map(|line| (line.p0, line.p1)));
        let mut items = Vec::new();
        if !marks.is_empty() {
            if pages.art.has_dark_ground() {
                items.push(Item::rule(marks.clone(), Rgb::WHITE, 3.0 * MARK_WIDTH));
            }
            items.push(Item::rule(marks, Rgb::BLACK, MARK_WIDTH));
        }
        if let Some(fold) = layout.fold_mark() {
            let dashes = paths::dashed(fold.p0, fold.p1);
            items.push(Item::rule(dashes, Rgb::BLACK, MARK_WIDTH));
        }
        if !items.is_empty() {
            items = vec![Symbol::marks(items).here()];
        }
        if let Some(footer) = layout.footer() {
            let (constant, number_start) = pages.footer(&footer);
            items.push(Item::group(footer.at, constant));
            pages.numbering = Some((footer, number_start));
        }
        pages.marks_and_footer = Some(Symbol::new(items));
        Ok(pages)
    }

    /// What the user should hear about the faces and the backs.
    pub fn warnings(&self, press: Option<&Press>) -> Vec<Warning> {
        art_warnings(&self.art, self.back.as_ref(), press)
    }

    /// Whether the pages have marks to cut or fold along. Every sheet has the same.
    pub fn have_marks(&self) -> bool {
        *self.have_marks.get_or_init(|| {
            let mut sides = self.plan.sides().iter();
            sides.any(|&side| self.page(0, side).has_marks())
        })
    }

    fn sheet_number(&self, sheet: u128) -> Line {
        let around = self.around_number.get_or_init(|| {
            let all = self.plan.sheets().to_string();
            let text = say!(
                self.plan.spec.words,
                "sheets-number",
                number = NUMBER_MARK,
                all = all
            );
            text.split(NUMBER_MARK).map(str::to_owned).collect()
        });
        self.small_print(&around.join(itoa::Buffer::new().format(sheet + 1)))
    }

    /// Words of the footer.
    fn small_print(&self, text: &str) -> Line {
        self.art.assets.fonts.quick_line(text, Weight::Regular)
    }

    /// The title, a gap for the sheet's number, any credit for emoji, and at the far end a bar to measure.
    /// Also gives where the gap starts.
    fn footer(&self, footer: &Footer) -> (Vec<Item>, f64) {
        let size = footer.size;
        let centimetres = if footer.length > 140.0 { 5 } else { 1 };
        let bar_start = footer.length - 10.0 * f64::from(centimetres);
        let ticks = (0..=centimetres).map(|tick| bar_start + 10.0 * f64::from(tick));
        let ticks = ticks.map(|x| ((x, 0.0), (x, -0.7 * size)));
        let bar = paths::lines(ticks.chain([((bar_start, 0.0), (footer.length, 0.0))]));
        let last_number = self.sheet_number(self.plan.sheets().saturating_sub(1));
        let words = &self.plan.spec.words;
        let length = format!("{centimetres}0");
        let mut advice = self.small_print(&say!(words, "sheets-bar", length = &length));
        if (last_number.width() + advice.width()) * size + 3.0 > bar_start {
            advice = self.small_print(&say!(words, "sheets-length", length = length));
        }
        let mut items = Vec::new();
        // What is left of the footer, as it fills from its far end.
        let mut end = bar_start - 1.5 - advice.width() * size;
        let credit = self.art.assets.fonts.credit();
        let credit = credit.map(|credit| Line::plain(credit, Weight::Regular));
        let credit_width = credit
            .as_ref()
            .map_or(0.0, |credit| credit.width() * size + 3.0);
        // The credit is owed, so on a short footer the bar gives way to it.
        let has_bar = credit.is_none() || end - credit_width > last_number.width() * size + 3.0;
        if has_bar {
            items.push(Item::rule(bar, Rgb::BLACK, 0.2));
        } else {
            end = footer.length + 3.0;
        }
        if let Some(credit) = credit {
            items.extend(credit.draw((end - 3.0, 0.0), Align::End, size, Rgb::BLACK));
        }
        let room = end - credit_width - 4.5 - last_number.width() * size;
        let title = &self.plan.spec.job_title();
        let mut number_start = 0.0;
        if let Some(title) = shortened_to_fit(&self.art.assets.fonts, title, size, room) {
            number_start = title.width() * size + 2.0;
            items.extend(title.draw(Point::ZERO, Align::Start, size, Rgb::BLACK));
        }
        if has_bar {
            items.extend(advice.draw((bar_start - 1.5, 0.0), Align::End, size, Rgb::BLACK));
        }
        (items, number_start)
    }

    /// One side of one sheet.
    pub fn page(&self, sheet: u128, side: Side) -> Page {
        let Some(layout) = &self.plan.layout else {
            return self.card_page(sheet, side);
        };
        let (items, correction) = if side == Side::Back {
            (self.backs_on_sheet(sheet, layout), layout.back_correction)
        } else {
            (self.fronts(sheet, layout), layout.front_correction)
        };
        if correction == Affine::IDENTITY {
            Page::sheet(layout.paper, items)
        } else {
            Page::sheet(layout.paper, vec![Item::group(correction, items)])
        }
    }

    /// One side of a sheet that is a single card.
    fn card_page(&self, sheet: u128, side: Side) -> Page {
        let print = &self.plan.spec.print;
        let items = if side == Side::Back {
            // A page that is turned over its top edge has its back upside down. A shop turns no page.
            let is_for_shop =
                print.preset != Preset::None || print.bleed > 0.0 && !print.is_set("backs");
            let is_turned_over_top =
                !is_for_shop && print.backs.turns_over_top(self.plan.page_size());
            let turn = Affine::scale(if is_turned_over_top { -1.0 } else { 1.0 });
            self.backs(sheet, |_| turn)
        } else {
            let pieces = self.plan.on_sheet(sheet);
            let fronts = pieces.flat_map(|(piece, copy)| self.front(piece, copy));
            fronts.collect()
        };
        Page::card(print.card_size, print.bleed, items)
    }

    /// The back of one copy, on a page of its own.
    pub fn lone_back(&self, copy: usize) -> Page {
        let print = &self.plan.spec.print;
        Page::card(print.card_size, print.bleed, self.back_alone(copy))
    }

    /// The own back of the card that is this sheet, upright on a page of its own.
    pub fn lone_own_back(&self, sheet: u128) -> Page {
        let print = &self.plan.spec.print;
        Page::card(
            print.card_size,
            print.bleed,
            self.backs(sheet, |_| Affine::IDENTITY),
        )
    }

    /// The back of one copy, round the origin.
    pub fn back_alone(&self, copy: usize) -> Vec<Item> {
        let back = self.back.as_ref().expect("a job with back files has backs");
        back.alone(&self.plan.spec.print, copy)
    }

    /// One side of a card or a token, round the origin. Only a card's own back counts as a side.
    pub fn side(&self, piece: Piece, copy: usize, side: Side) -> Vec<Item> {
        match piece {
            Piece::Card(number) if side == Side::Back => {
                self.art.own_back(number, copy).unwrap_or_default()
            }
            _ => self.front(piece, copy),
        }
    }

    /// The face of a card or a token, round the origin.
    fn front(&self, piece: Piece, copy: usize) -> Vec<Item> {
        match piece {
            Piece::Card(number) => self.art.face(number, copy),
            Piece::Token(object) => self.art.token(object, copy),
        }
    }

    fn fronts(&self, sheet: u128, layout: &Layout) -> Vec<Item> {
        let mut cards = Vec::with_capacity(layout.slots());
        for (slot, (piece, copy)) in self.plan.on_sheet(sheet).enumerate() {
            cards.push(Item::group(layout.front(slot), self.front(piece, copy)));
        }
        let mut items = Vec::with_capacity(3);
        items.push(Item::named("cards", cards));
        if layout.fold.is_some() {
            items.extend(self.backs_on_sheet(sheet, layout));
        }
        let mut marks = Vec::with_capacity(2);
        marks.extend(self.marks_and_footer.iter().map(Symbol::here));
        if let Some((footer, start)) = self.numbering {
            let number = self.sheet_number(sheet);
            let number = number.draw((start, 0.0), Align::Start, footer.size, Rgb::BLACK);
            marks.push(Item::group(footer.at, number.collect()));
        }
        items.push(Item::named("marks", marks));
        items
    }

    /// The backs behind the layout's slots, running on as far as they may.
    fn backs_on_sheet(&self, sheet: u128, layout: &Layout) -> Vec<Item> {
        let backs = self.backs(sheet, |slot| layout.back(slot));
        let backs = vec![Item::named("backs", backs)];
        match layout.back_limit() {
            Some(limit) => vec![Item::clipped(paths::rect(limit), backs)],
            None => backs,
        }
    }

    /// The backs of a sheet's cards. `place` gives the place of each slot's.
    fn backs(&self, sheet: u128, place: impl Fn(usize) -> Affine) -> Vec<Item> {
        let Some(back) = &self.back else {
            return Vec::new();
        };
        let (mut own, mut places) = (Vec::new(), Vec::new());
        for (slot, (piece, copy)) in self.plan.on_sheet(sheet).enumerate() {
            // A token's reverse is the inside of its tent, and stays blank.
            let Piece::Card(number) = piece else {
                continue;
            };
            match self.art.own_back(number, copy) {
                Some(items) => own.push(Item::group(place(slot), items)),
                None => places.push((place(slot), copy)),
            }
        }
        own.extend(back.draw(&places));
        own
    }
}

/// What the user should hear about the faces and any back.
pub fn art_warnings(art: &Art, back: Option<&Back>, press: Option<&Press>) -> Vec<Warning> {
    let mut warnings = art.warnings();
    if let Some(press) = press {
        warnings.extend(art.warnings_on(press));
    }
    if let Some(back) = back {
        warnings.extend_from_slice(&back.warnings);
    }
    warnings
}

/// `title`, or as much of it and an ellipsis as fits in `room`. None if nothing does.
fn shortened_to_fit(fonts: &Fonts, title: &str, size: f64, room: f64) -> Option<Line> {
    shortened(title)
        .map(|text| fonts.line(&text, Weight::Bold))
        .find(|line| line.width() * size <= room)
}
