//! Text as positioned glyphs: which font draws each letter, and in which order they stand.

use std::sync::Arc;

use harfrust::{Direction, Script, font::Blob};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    family::{Family, NOTO_SANS, SIGNS, Weight, first_id, real_weight},
    font::{Font, is_invisible, is_mark_of_direction},
    line::{Line, Piece},
    math::{self, dollars},
    traced,
};
use crate::{
    diagnostic::{Result, error},
    input::SpareFonts,
    scene::{Face, Symbol},
};

/// The most fonts that a spec may name.
pub const MOST_OWN_FONTS: usize = 20;

/// Draws the emoji in a text, for which fonts have no outlines.
pub trait EmojiFont: std::fmt::Debug + Send + Sync {
    /// The emoji that `cluster` is, in a square of side 1 round the origin.
    fn glyph(&self, cluster: &str) -> Option<Arc<Symbol>>;

    /// The line that a page must carry, if the deck has used any.
    fn credit(&self) -> Option<&'static str>;
}

/// What draws a letter is the first of these that has it: the spec's fonts, Noto Sans, the emoji,
/// our signs, and the machine's fonts. So most decks need nothing from the machine.
#[derive(Debug, Clone, Default)]
pub struct Fonts {
    own: Vec<Family>,
    /// What the first of those has for regular and for bold. All other fonts follow it.
    own_weights: Option<[Weight; 2]>,
    own_has_digits: bool,
    emoji: Option<Arc<dyn EmojiFont>>,
    spare: SpareFonts,
    /// Whose forms of the Chinese characters to take: `ja`, `ko`, or else nothing.
    language: &'static str,
}

impl Fonts {
    /// Ours, with emoji and the machine's fonts behind them.
    pub fn new(emoji: Arc<dyn EmojiFont>, spare: SpareFonts) -> Self {
        Self {
            emoji: Some(emoji),
            spare,
            ..Self::default()
        }
    }

    /// Adds a user's font behind their others. None when `data` is no TrueType or OpenType font.
    pub fn add_own(&mut self, data: Vec<u8>) -> Option<()> {
        let (data, is_first) = (Blob::from(data), self.own.is_empty());
        let family = Family::new(first_id::OWN + 2 * self.own.len() as u32, &data, !is_first)?;
        if is_first {
            self.own_has_digits = family.face(Weight::Regular).has_all("0123456789");
            let [regular, bold] = [Weight::Regular, Weight::Bold].map(|it| real_weight(&data, it));
            self.own_weights = Some([regular?, bold?]);
        }
        self.own.push(family);
        Some(())
    }

    /// Notes some of the deck's text. Any kana or hangul tells how its Chinese characters are written.
    pub fn note_text(&mut self, text: &str) {
        for letter in text.chars().filter(|letter| !letter.is_ascii()) {
            match harfrust::unicode::script(letter.into()) {
                Script::HIRAGANA | Script::KATAKANA => self.language = "ja",
                Script::HANGUL => self.language = "ko",
                _ => {}
            }
        }
    }

    /// The line that a page must carry for the deck's emoji, if it has any.
    pub fn credit(&self) -> Option<&'static str> {
        self.emoji.as_ref()?.credit()
    }

    /// Refuses text with a mistake in a formula, or with a character that no font has.
    pub fn check(&self, text: &str) -> Result<()> {
        math::check(text)?;
        if is_printable_ascii(text) {
            return Ok(());
        }
        let Some(letter) = self.line(text, Weight::Bold).lacking() else {
            return Ok(());
        };
        let code = format!("U+{:04X}", u32::from(letter));
        Err(error!(
            "font-lacks-letter",
            letter = letter.to_string(),
            code = code
        ))
    }

    /// A card's number, without the cost of shaping.
    pub fn number(&self, number: u128) -> Line {
        let own = self.own.first().filter(|_| self.own_has_digits);
        let face = own.unwrap_or(&NOTO_SANS).face(Weight::Regular);
        face.plain(itoa::Buffer::new().format(number)).into()
    }

    /// As [`Self::line`], but printable ASCII is set in Noto Sans without kerning, as a footer is.
    pub fn quick_line(&self, text: &str, weight: Weight) -> Line {
        if is_printable_ascii(text) {
            Line::plain(text, weight)
        } else {
            self.line(text, weight)
        }
    }

    /// `text` shaped as one line, with its formulas set. Right-to-left parts are put in their order.
    pub fn line(&self, text: &str, weight: Weight) -> Line {
        let mut line = Line::default();
        if text.is_empty() {
            return line;
        }
        let text = &text.replace('\n', " ");
        let formulas = dollars::formulas(text);
        let masked = dollars::masked(text, &formulas);
        let bidi = unicode_bidi::ParagraphBidiInfo::new(&masked, None);
        line.is_right_to_left = bidi.paragraph_level.is_rtl();
        let (levels, spans) = bidi.visual_runs(0..text.len());
        for span in spans {
            // A formula stands for a number, so it is never in a run from the right.
            let is_backwards = levels[span.start].is_rtl();
            let mut start = span.start;
            for formula in formulas.iter().filter(|it| span.contains(&it.span.start)) {
                line.pieces
                    .extend(self.words(&text[start..formula.span.start], weight, false));
                let words = |words: &str, weight| self.line(&words.replace('$', r"\$"), weight);
                match math::set(formula, weight, self.matched(weight), &words) {
                    Ok(pieces) => line.pieces.extend(pieces),
                    Err(_) => {
                        line.pieces
                            .extend(self.words(&text[formula.span.clone()], weight, false))
                    }
                }
                start = formula.span.end;
            }
            line.pieces.extend(self.words(
                &text[start.min(span.end)..span.end],
                weight,
                is_backwards,
            ));
        }
        line
    }

    /// Text of one direction that has no formula, from left to right.
    fn words(&self, text: &str, weight: Weight, is_backwards: bool) -> Vec<Piece> {
        let direction = if is_backwards {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        };
        let mut pieces = Vec::new();
        for Part { drawer, text, .. } in self.parts(&text.replace(r"\$", "$"), weight) {
            match drawer {
                Drawer::Font(font) => pieces.push(Piece::Letters(font.shape(&text, direction))),
                Drawer::Emoji(emoji) => pieces.push(Piece::Emoji(emoji)),
                Drawer::Browser => pieces.extend(self.traced(&text, weight)),
            }
        }
        if is_backwards {
            pieces.reverse();
        }
        pieces
    }

    /// What the browser draws, or else the boxes that stand for missing letters.
    fn traced(&self, text: &str, weight: Weight) -> Vec<Piece> {
        let mut pieces = Vec::new();
        let mut start = 0;
        // A Chinese character is a word of its own, and so is drawn only once.
        for (end, _) in unicode_linebreak::linebreaks(text) {
            let word = &text[start..end].replace(is_mark_of_direction, "");
            let run = match self.spare {
                SpareFonts::Browser(draw) => {
                    traced::run(draw, word, self.matched(weight), self.language)
                }
                _ => None,
            };
            let boxes = || NOTO_SANS.face(weight).shape(word, Direction::LeftToRight);
            pieces.push(Piece::Letters(run.unwrap_or_else(boxes)));
            start = end;
        }
        pieces
    }

    /// The weight that goes with the spec's first font, where that is asked for `weight`.
    fn matched(&self, weight: Weight) -> Weight {
        self.own_weights
            .map_or(weight, |real| real[weight as usize])
    }

    /// What draws one letter with its marks. The machine's font that drew the one `before` comes first among those.
    fn drawer(&self, cluster: &str, weight: Weight, before: Option<&Drawer>) -> Drawer {
        let matched = self.matched(weight);
        let first = self.own.first().map(|family| family.face(weight));
        let others = self.own.iter().skip(1).chain([&*NOTO_SANS]);
        let mut fonts = first
            .into_iter()
            .chain(others.map(|family| family.face(matched)));
        if let Some(font) = fonts.find(|font| font.has_all(cluster)) {
            return Drawer::Font(font.clone());
        }
        if let Some(emoji) = self.emoji.as_ref().and_then(|emoji| emoji.glyph(cluster)) {
            return Drawer::Emoji(emoji);
        }
        let before = before.and_then(|drawer| match drawer {
            Drawer::Font(font) if script_of(cluster).is_none() => Some(font),
            _ => None,
        });
        let mut fonts = [SIGNS.face(matched)].into_iter().chain(before);
        let font = fonts.find(|font| font.has_all(cluster)).cloned();
        #[cfg(feature = "fs")]
        let font = font.or_else(|| match self.spare {
            SpareFonts::Installed => super::installed::font_with(cluster, matched, self.language),
            _ => None,
        });
        font.map_or(Drawer::Browser, Drawer::Font)
    }

    /// `text`, cut wherever its font or its script changes. Each script has its own rules of shaping.
    fn parts(&self, text: &str, weight: Weight) -> Vec<Part> {
        let mut parts: Vec<Part> = Vec::new();
        for cluster in text.graphemes(true) {
            let drawer = self.drawer(cluster, weight, parts.last().map(|part| &part.drawer));
            let script = script_of(cluster);
            let goes_on = |part: &Part| {
                let is_same_script =
                    script.is_none() || part.script.is_none_or(|s| Some(s) == script);
                match (&part.drawer, &drawer) {
                    (Drawer::Emoji(_), _) => false,
                    _ if cluster.chars().all(is_invisible) => true,
                    (Drawer::Font(one), Drawer::Font(other)) => {
                        one.id() == other.id() && is_same_script
                    }
                    (Drawer::Browser, Drawer::Browser) => true,
                    _ => false,
                }
            };
            match parts.last_mut() {
                Some(part) if goes_on(part) => {
                    part.text.push_str(cluster);
                    part.script = part.script.or(script);
                }
                _ => parts.push(Part {
                    drawer,
                    script,
                    text: cluster.into(),
                }),
            }
        }
        parts
    }
}

/// What draws some letters.
enum Drawer {
    Font(Arc<Font>),
    Emoji(Arc<Symbol>),
    /// No font has them.
    Browser,
}

/// Text that is shaped in one go.
struct Part {
    drawer: Drawer,
    /// None while it has only characters that all scripts share, such as spaces and digits.
    script: Option<Script>,
    text: String,
}

/// The script of a letter with its marks, unless all scripts share it.
fn script_of(cluster: &str) -> Option<Script> {
    let mut scripts = cluster
        .chars()
        .map(|it| harfrust::unicode::script(it.into()));
    scripts.find(|script| {
        !matches!(
            *script,
            Script::COMMON | Script::INHERITED | Script::UNKNOWN
        )
    })
}

fn is_printable_ascii(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}
