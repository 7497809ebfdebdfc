//! A sheet's pages, as scenes.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Point};

use super::plan::{Piece, Plan};
use crate::{
    card::{Art, Back},
    error::Result,
    scene::{Align, Item, Line, Page, Rgb, Symbol, Weight, paths},
    sheet::{Footer, Layout},
    spec::{Backs, Side, length::POINT},
};

const MARK_WIDTH: f64 = 0.5 * POINT;

pub struct Pages<'a> {
    plan: &'a Plan<'a>,
    art: &'a Art<'a>,
    pub back: Option<Back>,
    /// The marks, and what every footer says.
    furniture: Option<Arc<Symbol>>,
    /// The footer, and where along it the sheet's number goes.
    numbering: Option<(Footer, f64)>,
}

impl<'a> Pages<'a> {
    pub fn new(plan: &'a Plan, art: &'a Art) -> Result<Self> {
        let back = (plan.print.backs != Backs::None)
            .then(|| art.back())
            .transpose()?;
        let mut pages = Self {
            plan,
            art,
            back,
            furniture: None,
            numbering: None,
        };
        if let Some(layout) = &plan.layout {
            let marks = layout
                .marks(plan.print.marks)
                .into_iter()
                .map(|line| (line.p0, line.p1));
            let mut items = vec![Item::rule(paths::lines(marks), Rgb::BLACK, MARK_WIDTH)];
            items.extend(
                layout.fold.map(|fold| {
                    Item::rule(paths::dashed(fold.p0, fold.p1), Rgb::BLACK, MARK_WIDTH)
                }),
            );
            if let Some(footer) = layout.footer() {
                let (constant, offset) = pages.footer(&footer);
                items.push(Item::group(footer.at, constant));
                pages.numbering = Some((footer, offset));
            }
            pages.furniture = Some(Symbol::new(items));
        }
        Ok(pages)
    }

    fn sheet_number(&self, sheet: u128) -> Line {
        Line::plain(
            &format!("sheet {} of {}", sheet + 1, self.plan.sheets()),
            Weight::Regular,
        )
    }

    /// The title, a gap for the sheet's number, and at the far end a bar to measure.
    fn footer(&self, footer: &Footer) -> (Vec<Item>, f64) {
        let (fonts, size) = (&self.art.assets.fonts, footer.size);
        let centimetres = if footer.length > 140.0 { 5 } else { 1 };
        let bar_start = footer.length - 10.0 * f64::from(centimetres);
        let ticks = (0..=centimetres).map(|tick| bar_start + 10.0 * f64::from(tick));
        let ticks = ticks.map(|x| ((x, 0.0), (x, -0.7 * size)));
        let bar: BezPath = paths::lines(ticks.chain([((bar_start, 0.0), (footer.length, 0.0))]));
        let advice = Line::plain(
            &format!("print at 100%: this bar is {centimetres}0 mm"),
            Weight::Regular,
        );
        let last_number = self.sheet_number(self.plan.sheets().saturating_sub(1));
        let room = bar_start - 6.0 - (advice.width() + last_number.width()) * size;
        let title = &self.art.assets.spec.title.value;
        let shorter = title
            .char_indices()
            .rev()
            .map(|(end, _)| format!("{}…", &title[..end]));
        let lines = [title.clone()]
            .into_iter()
            .chain(shorter)
            .map(|text| fonts.line(&text, Weight::Bold));
        let title = { lines }.find(|line| line.width() * size <= room);
        let offset = title.as_ref().map_or(0.0, |line| line.width() * size + 2.0);
        let mut items = vec![Item::rule(bar, Rgb::BLACK, 0.2)];
        items.extend(
            title
                .into_iter()
                .flat_map(|line| line.draw(Point::ZERO, Align::Start, size, Rgb::BLACK)),
        );
        items.extend(advice.draw((bar_start - 1.5, 0.0), Align::End, size, Rgb::BLACK));
        (items, offset)
    }

    pub fn page(&self, sheet: u128, side: Side) -> Page {
        let print = self.plan.print;
        let Some(layout) = &self.plan.layout else {
            let items = match side {
                Side::Back => self.backs(sheet, |_| Affine::IDENTITY),
                _ => self
                    .plan
                    .on_sheet(sheet)
                    .flat_map(|(piece, copy)| self.front(piece, copy))
                    .collect(),
            };
            return Page::card(print.card_size, print.bleed, items);
        };
        let (items, offset) = match side {
            Side::Back => (
                self.backs(sheet, |slot| layout.back(slot)),
                print.back_offset(),
            ),
            _ => (self.fronts(sheet, layout), kurbo::Vec2::ZERO),
        };
        let corrected = print.correction(offset);
        match corrected == Affine::IDENTITY {
            true => Page::sheet(layout.paper, items),
            false => Page::sheet(layout.paper, vec![Item::group(corrected, items)]),
        }
    }

    fn front(&self, piece: Piece, copy: usize) -> Vec<Item> {
        match piece {
            Piece::Card(number) => self.art.face(number, copy),
            Piece::Token(item) => self.art.token(item, copy),
        }
    }

    fn fronts(&self, sheet: u128, layout: &Layout) -> Vec<Item> {
        let mut items = Vec::with_capacity(layout.slots() + 3);
        for (slot, (piece, copy)) in self.plan.on_sheet(sheet).enumerate() {
            items.push(Item::group(layout.front(slot), self.front(piece, copy)));
        }
        if layout.fold.is_some() {
            items.push(Item::clipped(
                paths::rect(layout.back_area()),
                self.backs(sheet, |slot| layout.back(slot)),
            ));
        }
        items.extend(self.furniture.iter().map(Symbol::here));
        if let Some((footer, offset)) = self.numbering {
            let number =
                self.sheet_number(sheet)
                    .draw((offset, 0.0), Align::Start, footer.size, Rgb::BLACK);
            items.push(Item::group(footer.at, number.collect()));
        }
        items
    }

    /// A token's reverse is the inside of its tent, and stays blank.
    fn backs(&self, sheet: u128, place: impl Fn(usize) -> Affine) -> Vec<Item> {
        let cards = self
            .plan
            .on_sheet(sheet)
            .enumerate()
            .filter(|(_, (piece, _))| matches!(piece, Piece::Card(_)));
        let places: Vec<_> = cards.map(|(slot, (_, copy))| (place(slot), copy)).collect();
        self.back
            .as_ref()
            .map_or(Vec::new(), |back| back.draw(&places))
    }
}
