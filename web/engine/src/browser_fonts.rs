//! Words that the browser draws, where no font of the deck has their letters.

use deckpress::screens::DrawnWord;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// `drawWord` of `web/src/engine/drawWord.ts`: five 32-bit floats, and then a byte for each pixel.
    #[wasm_bindgen(js_name = drawWord)]
    fn draw_word(word: &str, is_bold: bool, language: &str) -> Option<Vec<u8>>;
}

/// The word in the browser's own fonts, unless they lack one of its letters.
pub fn draw(word: &str, is_bold: bool, language: &str) -> Option<DrawnWord> {
    let bytes = draw_word(word, is_bold, language)?;
    let (figures, ink) = bytes.split_first_chunk::<20>()?;
    let (figures, _) = figures.as_chunks::<4>();
    let figure = |index: usize| f64::from(f32::from_le_bytes(figures[index]));
    Some(DrawnWord {
        ink: ink.to_vec(),
        width: figure(0) as usize,
        em: figure(1),
        origin: (figure(2), figure(3)),
        advance: figure(4),
    })
}
