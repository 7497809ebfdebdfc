//! Questions and answers, upright and as large as fits a room.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use kurbo::{Affine, Point, Rect, Size};

use crate::{
    card::assets::Assets,
    diagnostic::Result,
    list::{Form, Row, Side},
    pictures::picture::Picture,
    scene::{Item, Rgb, SMALLEST_TEXT},
    spec::Text,
    text::{Fonts, Paragraph, Room, Weight, math},
};

/// 9 pt and a hair, in millimetres to the em. Text is smaller only where it would not fit its room.
pub const EASY_TEXT: f64 = 3.2;
/// A picture's name has this share of the room.
const NAME_SHARE: f64 = 0.26;

/// A side, and the bits of its room's width and height and of its largest letters.
type Asked = (Side, [u64; 3]);

/// Draws the sides of a list's rows.
pub struct Sides<'a> {
    /// The rows.
    pub rows: &'a [Row],
    /// Whether the spec asks for a name under each picture.
    pub has_names: bool,
    /// The most millimetres that a picture is across.
    pub(super) across: f64,
    /// For each row, whether it is on a card that is drawn.
    pub(super) is_shown: Vec<bool>,
    /// Those rows' pictures, by their forms' identities.
    pictures: BTreeMap<String, Picture>,
    fonts: Fonts,
    ink: Rgb,
    /// A square of bingo is on many cards.
    drawn: Mutex<BTreeMap<Asked, Vec<Item>>>,
}

impl<'a> Sides<'a> {
    /// Reads the pictures, which print at most `across` millimetres wide and `are_own` if they are
    /// the user's. It refuses words that the fonts cannot print. `rows_on` gives a card's rows.
    pub fn new(
        assets: &mut Assets,
        rows: &'a [Row],
        rows_on: impl Fn(u128) -> Vec<usize>,
        across: f64,
        are_own: bool,
    ) -> Result<Self> {
        let mut is_shown = vec![assets.only_cards.is_none(); rows.len()];
        for &card in assets.only_cards.iter().flatten() {
            for row in rows_on(card) {
                is_shown[row] = true;
            }
        }
        let shown = rows.iter().zip(&is_shown).filter(|(_, is)| **is);
        let mut positions = BTreeMap::new();
        let mut sources: Vec<Text> = Vec::new();
        for form in shown.flat_map(|(row, _)| &row.forms) {
            if form.is_picture {
                positions.entry(form.identity().1).or_insert_with(|| {
                    sources.push(form.text.clone());
                    sources.len() - 1
                });
            } else {
                assets.require_glyphs(&form.text)?;
            }
        }
        let mut forms = rows.iter().flat_map(|row| &row.forms);
        let has_names = forms.any(|form| form.is_picture) && assets.wants_names();
        let pictures = assets.pictures(&sources, across, are_own)?;
        let placed = |(identity, position): (String, usize)| (identity, pictures[position].clone());
        Ok(Self {
            rows,
            has_names,
            across,
            is_shown,
            pictures: positions.into_iter().map(placed).collect(),
            fonts: assets.fonts.clone(),
            ink: assets.dark(),
            drawn: Mutex::default(),
        })
    }

    /// What a form shows, if it is a picture.
    pub fn picture(&self, form: &Form) -> Option<&Picture> {
        form.is_picture.then(|| &self.pictures[&form.identity().1])
    }

    /// A side within `room` round the origin, in letters of at most this size. Its forms share the room.
    pub fn draw(&self, side: Side, room: Size, largest: f64) -> Vec<Item> {
        let asked = (side, [room.width, room.height, largest].map(f64::to_bits));
        let drawn = || self.drawn.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(items) = drawn().get(&asked) {
            return items.clone();
        }
        let row = &self.rows[side.row];
        let forms = side.forms(self.rows);
        // Beside a word, a picture's name would give the answer away.
        let is_named = self.has_names && side.is_answer && row.forms.iter().all(|it| it.is_picture);
        let items = if forms.iter().all(|form| !form.is_picture) {
            let lines = Vec::from_iter(forms.iter().map(|form| math::as_printed(&form.text.value)));
            let is_sum = forms.len() == 1 && math::is_arithmetic(&forms[0].text.value);
            fitted(
                &self.fonts,
                &lines.join("\n"),
                room,
                largest,
                is_sum,
                self.ink,
            )
        } else {
            let share = Size::new(room.width / forms.len() as f64, room.height);
            let beside = |(position, form): (usize, &Form)| {
                let x = (position as f64 + 0.5) * share.width - room.width / 2.0;
                let name = is_named.then(|| form.name.as_ref().unwrap_or(&row.spoken));
                Item::group(
                    Affine::translate((x, 0.0)),
                    self.form(form, name, share, largest),
                )
            };
            forms.iter().enumerate().map(beside).collect()
        };
        drawn().insert(asked, items.clone());
        items
    }

    /// Words of our own in the same way, on one line if they can be read so.
    pub fn words(&self, text: &str, room: Size, largest: f64, color: Rgb) -> Vec<Item> {
        fitted(&self.fonts, text, room, largest, true, color)
    }

    fn form(&self, form: &Form, name: Option<&Text>, room: Size, largest: f64) -> Vec<Item> {
        let Some(picture) = self.picture(form) else {
            return fitted(
                &self.fonts,
                &math::as_printed(&form.text.value),
                room,
                largest,
                false,
                self.ink,
            );
        };
        let strip = name.map_or(0.0, |_| NAME_SHARE * room.height);
        let corners = picture.hull.iter().map(|&it| Rect::from_points(it, it));
        let ink = corners.reduce(|a, b| a.union(b)).unwrap_or_default();
        let scale = (room.width / ink.width()).min((room.height - strip) / ink.height());
        let at = Affine::translate(-ink.center().to_vec2())
            .then_scale(scale)
            .then_translate((0.0, -strip / 2.0).into());
        let mut items = vec![picture.symbol.place(at, None)];
        if let Some(name) = name {
            let words = self.words(
                &name.value,
                Size::new(room.width, strip),
                largest / 2.0,
                self.ink,
            );
            items.push(Item::group(
                Affine::translate((0.0, (room.height - strip) / 2.0)),
                words,
            ));
        }
        items
    }
}

/// A word or a sum, as large as fits in `room` round the origin, in letters of at most this size.
pub fn fitted_word(fonts: &Fonts, word: &str, room: Size, largest: f64, color: Rgb) -> Vec<Item> {
    let is_one_line = math::is_arithmetic(word) || !word.contains(char::is_whitespace);
    let word = math::as_printed(word);
    let unbroken = 0.999 * room.width / fonts.line(&word, Weight::Bold).width();
    let largest = if is_one_line {
        largest.min(unbroken).max(SMALLEST_TEXT)
    } else {
        largest
    };
    fitted(fonts, &word, room, largest, false, color)
}

fn fitted(
    fonts: &Fonts,
    text: &str,
    size: Size,
    largest: f64,
    is_one_line: bool,
    color: Rgb,
) -> Vec<Item> {
    let mut largest = largest.min(size.height / 1.25);
    if is_one_line {
        let unbroken = 0.999 * size.width / fonts.line(text, Weight::Bold).width();
        largest = largest.min(unbroken.max(EASY_TEXT));
    }
    let set = |smallest| {
        let room = Room {
            size,
            largest,
            smallest,
            may_cut: false,
        };
        Paragraph::new(fonts, text, Weight::Bold, room)
    };
    let height = |paragraph: &Paragraph| paragraph.depth() + paragraph.size;
    let easy = Some(set(EASY_TEXT)).filter(|it| height(it) <= size.height);
    let mut paragraph = easy.unwrap_or_else(|| set(SMALLEST_TEXT));
    // Nothing is left out. Text that is now too small gets a warning.
    paragraph.size *= (size.height / height(&paragraph)).min(1.0);
    paragraph.centred(Point::ZERO, color)
}
