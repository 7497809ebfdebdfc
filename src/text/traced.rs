//! Words that a browser draws, where no font has their letters. Each is traced, and becomes one glyph.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError},
};

use kurbo::{BezPath, Point};

use super::family::{Weight, first_id};
use crate::{
    input::DrawnWord,
    phrase::has_right_to_left,
    scene::{Face, GLYPH_UNITS, Glyph, Run, trace},
};

/// The face of all the words so far. Tracing takes long, so they outlast a deck.
#[derive(Debug, Default)]
struct Traced(Mutex<Words>);

/// A word, its weight and its language.
type Word = (String, Weight, &'static str);

/// Those words.
#[derive(Debug, Default)]
struct Words {
    /// Each one's glyph and its advance, if it can be drawn.
    glyphs: HashMap<Word, Option<(u16, i32)>>,
    outlines: Vec<BezPath>,
}

impl Traced {
    fn words(&self) -> MutexGuard<'_, Words> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Face for Traced {
    fn id(&self) -> u32 {
        first_id::SPARE
    }

    fn outline(&self, glyph: u16) -> BezPath {
        self.words().outlines[usize::from(glyph) - 1].clone()
    }
}

/// A word as `draw` gives it, if it can.
pub fn run(
    draw: fn(&str, bool, &str) -> Option<DrawnWord>,
    word: &str,
    weight: Weight,
    language: &'static str,
) -> Option<Run> {
    static FACE: LazyLock<Arc<Traced>> = LazyLock::new(Arc::default);
    let Words { glyphs, outlines } = &mut *FACE.words();
    let add = || {
        // In every font, glyph 0 stands for a letter that it lacks.
        let id = u16::try_from(outlines.len() + 1).ok()?;
        let drawn = draw(word, weight == Weight::Bold, language)?;
        outlines.push(outline(&drawn));
        Some((id, (drawn.advance * GLYPH_UNITS / drawn.em).round() as i32))
    };
    let (id, advance) = (*glyphs
        .entry((word.to_owned(), weight, language))
        .or_insert_with(add))?;
    let character = word.chars().next()?;
    // Readers of a PDF take all letters to stand from the left, and put Arabic in order themselves.
    let spelling = if has_right_to_left(word) {
        word.chars().rev().collect()
    } else {
        word.to_owned()
    };
    Some(Run {
        face: FACE.clone(),
        glyphs: vec![Glyph {
            id,
            character,
            x: 0,
            y: 0,
            advance,
        }],
        spelling: (word.len() > character.len_utf8()).then_some(spelling),
        advance,
        is_script: false,
    })
}

fn outline(word: &DrawnWord) -> BezPath {
    let values: Vec<f32> = word.ink.iter().map(|&ink| f32::from(ink) / 255.0).collect();
    let (scale, (left, baseline)) = (GLYPH_UNITS / word.em, word.origin);
    trace::outline(&values, word.width, |x, y| {
        Point::new(
            scale * (x as f64 + 0.5 - left),
            scale * (baseline - y as f64 - 0.5),
        )
    })
}
