//! The colours of words.
//!
//! Each card deals them out anew, so that a word's colour says nothing of its match.

use crate::{
    card::assets::{Assets, PALE},
    diagnostic::Result,
    list::{form::Form, row::Row},
    random::Dice,
    scene::Rgb,
};

/// Each has a contrast of at least 6 to 1 with white paper.
const DARK_COLORS: [u32; 6] = [0xb3151f, 0x1449b0, 0x116b2b, 0x6a2399, 0x94420a, 0x1f2933];
/// In a deck of these, `red` printed in green would mislead.
const COLOR_WORDS: &str = "red blue green yellow orange purple pink brown black white grey gray \
    rot blau grün gelb lila braun schwarz weiß grau rouge bleu vert jaune violet marron noir blanc \
    gris rojo azul verde amarillo morado marrón negro blanco красный синий зелёный зеленый жёлтый \
    желтый фиолетовый коричневый чёрный черный белый серый";

/// The colours that a deck's words take.
pub struct Inks(Vec<Rgb>);

impl Inks {
    /// The colours that suit these rows, and the spec's palette and background. `wanted` is the spec's own.
    pub fn new(assets: &Assets, rows: &[Row], wanted: Option<Rgb>) -> Result<Self> {
        let lightness = assets.lightness()?;
        let only = match wanted {
            _ if assets.is_mono() => Rgb::BLACK,
            Some(color) => color,
            None if lightness < 0.5 => Rgb::WHITE,
            None if lightness < PALE || teaches_colors(rows) => assets.dark(),
            None => return Ok(Self(DARK_COLORS.map(Rgb::hex).into())),
        };
        Ok(Self(vec![only]))
    }

    /// Whether they are our dark ones, which only a pale ground gets.
    pub fn are_sure_to_show(&self) -> bool {
        self.0.len() == DARK_COLORS.len()
    }

    /// Every colour.
    pub fn all(&self) -> &[Rgb] {
        &self.0
    }

    /// For each symbol of a card in turn, the position of its colour among [`Self::all`].
    pub fn on_card(&self, number: u128) -> impl Iterator<Item = usize> + use<> {
        let mut order: Vec<usize> = (0..self.0.len()).collect();
        // The packing has the dice of the number itself.
        Dice::new(!number).shuffle(&mut order);
        order.into_iter().cycle()
    }
}

/// Whether several words are colours. One alone may be the fruit `orange`.
fn teaches_colors(rows: &[Row]) -> bool {
    let is_color = |form: &&Form| {
        let word = form.text.value.to_lowercase();
        COLOR_WORDS.split(' ').any(|color| color == word)
    };
    let forms = rows.iter().flat_map(|row| &row.forms);
    forms.filter(is_color).count() > 1
}
