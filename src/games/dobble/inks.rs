//! The colours of words.
//!
//! A symbol keeps one colour in every form and on every card, so that a match never differs in it.

use super::{Dobble, symbols::Form};
use crate::{assets::Assets, error::Result, random::mix, scene::Rgb};

/// Each has a contrast of at least 6 to 1 with white paper.
const DARK_COLORS: [u32; 6] = [0xb3151f, 0x1449b0, 0x116b2b, 0x6a2399, 0x94420a, 0x1f2933];
/// They can be read on a ground that is at least this light.
const PALE: f64 = 0.8;
/// In a deck of these, `red` printed in green would mislead.
const COLOR_WORDS: &str = "red blue green yellow orange purple pink brown black white grey gray \
    rot blau grün gelb lila braun schwarz weiß grau rouge bleu vert jaune violet marron noir blanc \
    gris rojo azul verde amarillo morado marrón negro blanco красный синий зелёный зеленый жёлтый \
    желтый фиолетовый коричневый чёрный черный белый серый";

/// The colours that a deck's words take.
pub struct Inks(Vec<Rgb>);

impl Inks {
    /// The colours that suit the game's words, and the spec's palette and background.
    pub fn new(assets: &Assets, game: &Dobble) -> Result<Self> {
        let ground = assets.optional_color(&assets.spec.look.background)?;
        let lightness = ground.map_or(1.0, Rgb::luma);
        let only = match game.style.word_color {
            _ if assets.is_mono() => Rgb::BLACK,
            Some(color) => color,
            None if lightness < 0.5 => Rgb::WHITE,
            None if lightness < PALE || teaches_colors(game) => assets.dark(),
            None => return Ok(Self(DARK_COLORS.map(Rgb::hex).into())),
        };
        Ok(Self(vec![only]))
    }

    /// The colour of the words of this symbol.
    pub fn of(&self, symbol: usize) -> Rgb {
        // Each run of symbols has every colour once, and starts at another.
        let count = self.0.len();
        let start = mix((symbol / count) as u64) % count as u64;
        self.0[(symbol + start as usize) % count]
    }
}

/// Whether several words are colours. One alone may be the fruit `orange`.
fn teaches_colors(game: &Dobble) -> bool {
    let is_color = |form: &&Form| {
        let word = form.text().value.to_lowercase();
        COLOR_WORDS.split(' ').any(|color| color == word)
    };
    let forms = game.used().iter().flat_map(|symbol| &symbol.forms);
    forms.filter(is_color).count() > 1
}
