//! Where the lines of a text end.

use unicode_segmentation::UnicodeSegmentation;

use super::{
    Fonts, Weight,
    math::{self, dollars},
};
use crate::phrase::has_right_to_left;

/// It shows as a hyphen at the end of a line, and as nothing elsewhere.
const SOFT_HYPHEN: char = '\u{AD}';
/// A word stays whole if it fits its line at this share of its size.
const LEAST_UNBROKEN: f64 = 0.8;

/// A run of Thai or Lao with more letters is a phrase, and may be broken between syllables.
const LONGEST_THAI_WORD: usize = 10;

/// What becomes of a word that is wider than its line.
#[derive(Clone, Copy)]
pub enum LongWord {
    /// It has a line to itself.
    Whole,
    /// It is hyphenated, or where that is not enough, broken between any two letters.
    Broken,
    /// If it is only a little wider it stays whole, for the caller to shrink. If not, it is hyphenated.
    Hyphenated,
}

/// A word, or whatever else a line may end after. Widths are in ems.
#[derive(Clone)]
struct Piece {
    /// With the space after it.
    text: String,
    /// In the middle of a line.
    width: f64,
    /// At the end of a line.
    bare_width: f64,
}

impl Piece {
    fn new(fonts: &Fonts, text: &str, weight: Weight) -> Self {
        Self {
            text: text.to_owned(),
            width: fonts.line(text, weight).width(),
            bare_width: fonts.line(&ended(text), weight).width(),
        }
    }
}

/// A text whose words are measured, to be broken into lines of any width.
pub struct Breaker<'a> {
    fonts: &'a Fonts,
    weight: Weight,
    words: Vec<Piece>,
}

impl<'a> Breaker<'a> {
    /// Measures `text`.
    pub fn new(fonts: &'a Fonts, text: &str, weight: Weight) -> Self {
        let measured = |word| Piece::new(fonts, word, weight);
        let words = words(text).into_iter().map(measured).collect();
        Self {
            fonts,
            weight,
            words,
        }
    }

    /// The width of the widest word, in ems.
    pub fn widest_word(&self) -> f64 {
        let widths = self.words.iter().map(|word| word.bare_width);
        widths.fold(0.0, f64::max)
    }

    /// The text in lines of at most `ems`.
    pub fn lines(&self, ems: f64, long_word: LongWord) -> Vec<String> {
        let piece = |text: &str| Piece::new(self.fonts, text, self.weight);
        let mut pieces = Vec::new();
        for word in &self.words {
            match long_word {
                _ if math::has_formula(&word.text) => pieces.push(word.clone()),
                LongWord::Broken if word.bare_width > ems => {
                    let fits = |part: &String| piece(part).bare_width <= ems;
                    let ways = [hyphenated(&word.text), letters(&word.text)];
                    match ways.iter().find(|parts| parts.iter().all(fits)) {
                        Some(parts) => pieces.extend(parts.iter().map(|part| piece(part))),
                        None => pieces.extend(word.text.graphemes(true).map(piece)),
                    }
                }
                LongWord::Hyphenated if word.bare_width * LEAST_UNBROKEN > ems => {
                    pieces.extend(letters(&word.text).iter().map(|letter| piece(letter)));
                }
                _ => pieces.push(word.clone()),
            }
        }
        in_their_direction(wrapped(&pieces, ems))
    }
}

/// `text`, cut wherever Unicode lets a line end, but not after the dashes that start a flag or
/// a negative number, nor in a formula.
fn words(text: &str) -> Vec<&str> {
    let masked = dollars::masked(text, &dollars::formulas(text));
    let mut words = Vec::new();
    let mut start = 0;
    for (end, _) in unicode_linebreak::linebreaks(&masked) {
        let word = &text[start..end];
        let is_flag = word.starts_with('-') && word.ends_with('-') && end < text.len();
        if !is_flag {
            words.extend(syllables(word));
            start = end;
        }
    }
    words
}

/// Thai and Lao have no spaces. A long run is cut where its spelling shows that a syllable ends.
fn syllables(word: &str) -> Vec<&str> {
    if word.is_ascii() || word.graphemes(true).count() <= LONGEST_THAI_WORD {
        return vec![word];
    }
    let mut parts = Vec::new();
    let mut start = 0;
    for ((_, before), (at, letter)) in word.char_indices().zip(word.char_indices().skip(1)) {
        let is_consonant = matches!(letter, 'ก'..='ฮ' | 'ກ'..='ຮ');
        let has_ended = "ะำๆະຳໆ".contains(before)
            && is_consonant
            && !word[at + letter.len_utf8()..].starts_with('์');
        if has_ended
            || is_leading_vowel(letter)
                && !is_leading_vowel(before)
                && before > '\u{E00}'
                && before < '\u{F00}'
        {
            parts.push(&word[start..at]);
            start = at;
        }
    }
    parts.push(&word[start..]);
    parts
}

/// As [`letters`], but only before the consonant that leads to a vowel, where most syllables start.
/// Two such as `br` or `ch` count as one.
fn hyphenated(word: &str) -> Vec<String> {
    let is_vowel = |letter: char| "aeiouyäöüáéíóúàèêаеёиоуыэюя".contains(letter);
    let are_one = |first, second| {
        "bcfgkptбгкпт".contains(first) && "lrhлр".contains(second)
            || [first, second] == ['s', 'h']
            || first == 'h' && "lrw".contains(second)
    };
    let mut syllables = vec![String::new()];
    let mut rest = word;
    for piece in letters(word) {
        let last = syllables.pop().unwrap_or_default();
        let so_far = last.trim_end_matches(SOFT_HYPHEN);
        let starts_one = match Vec::from_iter(
            so_far
                .chars()
                .last()
                .into_iter()
                .chain(rest.chars().take(3)),
        )[..]
        {
            [before, first, second, third] if !is_vowel(first) && !are_one(before, first) => {
                is_vowel(second) || are_one(first, second) && is_vowel(third)
            }
            _ => false,
        };
        rest = rest
            .strip_prefix(piece.trim_end_matches(SOFT_HYPHEN))
            .unwrap_or(rest);
        if starts_one && so_far.contains(is_vowel) {
            syllables.extend([last, piece]);
        } else {
            syllables.push(format!("{so_far}{piece}"));
        }
    }
    syllables
}

/// The pieces that a word may be broken into. Where its script writes a hyphen at a break, two
/// letters stay together at each end, and a soft hyphen follows each piece but the last.
fn letters(word: &str) -> Vec<String> {
    let letters: Vec<&str> = word.graphemes(true).collect();
    // Latin, Greek and Cyrillic end here.
    let has_hyphens =
        |letter: &&str| letter.starts_with(|c: char| c.is_alphabetic() && c < '\u{530}');
    let mut pieces = vec![String::new()];
    for (index, letter) in letters.iter().enumerate() {
        let last = pieces.len() - 1;
        pieces[last].push_str(letter);
        let Some(next) = letters.get(index + 1) else {
            break;
        };
        if has_hyphens(letter) {
            let around = letters.get(index.wrapping_sub(1)..index + 3);
            if around.is_some_and(|around| around.iter().all(has_hyphens)) {
                pieces[last].push(SOFT_HYPHEN);
                pieces.push(String::new());
            }
        } else if next.starts_with(char::is_alphanumeric) && !letter.starts_with(is_leading_vowel) {
            pieces.push(String::new());
        }
    }
    pieces
}

/// Whether this is a Thai or Lao vowel that is written before its consonant.
fn is_leading_vowel(letter: char) -> bool {
    matches!(letter, '\u{E40}'..='\u{E44}' | '\u{EC0}'..='\u{EC4}')
}

/// The pieces in lines, each as full as `width` allows.
fn wrapped(pieces: &[Piece], width: f64) -> Vec<String> {
    let mut lines = vec![String::new()];
    let mut used = 0.0;
    for piece in pieces {
        let is_ended = lines.last().is_some_and(|line| line.ends_with('\n'));
        if is_ended || used > 0.0 && used + piece.bare_width > width {
            lines.push(String::new());
            used = 0.0;
        }
        let last = lines.len() - 1;
        lines[last].push_str(&piece.text);
        used += piece.width;
    }
    lines.iter().map(|line| ended(line)).collect()
}

/// The lines of one text, with the marks that make each run as it did in the whole.
fn in_their_direction(mut lines: Vec<String>) -> Vec<String> {
    if lines.len() == 1 || !lines.iter().any(|line| has_right_to_left(line)) {
        return lines;
    }
    let is_backwards =
        |text: &str| unicode_bidi::get_base_direction(text) == unicode_bidi::Direction::Rtl;
    let whole = lines.concat();
    let mut open = vec![if is_backwards(&whole) {
        '\u{200F}'
    } else {
        '\u{200E}'
    }];
    let mut start = 0;
    for line in &mut lines {
        let mut marked = String::from_iter(&open);
        for (at, mut character) in line.char_indices() {
            if character == '\u{2068}' {
                // The letter that decides this isolate's direction may be on a later line.
                let inside = &whole[start + at + character.len_utf8()..];
                let inside = inside
                    .trim_start_matches('\u{2068}')
                    .split('\u{2069}')
                    .next();
                character = if inside.is_some_and(is_backwards) {
                    '\u{2067}'
                } else {
                    '\u{2066}'
                };
                open.push(character);
            } else if character == '\u{2069}' && open.len() > 1 {
                open.pop();
            }
            marked.push(character);
        }
        start += line.len();
        *line = marked;
    }
    lines
}

/// `text` as it shows at the end of a line.
fn ended(text: &str) -> String {
    match text.strip_suffix(SOFT_HYPHEN) {
        Some(start) => format!("{}-", start.replace(SOFT_HYPHEN, "")),
        None => text.trim_end().replace(SOFT_HYPHEN, ""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, ems: f64) -> Vec<String> {
        Breaker::new(&Fonts::default(), text, Weight::Regular).lines(ems, LongWord::Hyphenated)
    }

    #[test]
    fn a_line_ends_after_a_hyphen_and_shows_a_soft_one() {
        assert_eq!(lines("Mathe-Kartenspiel", 6.0), ["Mathe-", "Kartenspiel"]);
        assert_eq!(lines("Karten\u{AD}spiel", 4.0), ["Karten-", "spiel"]);
        assert_eq!(lines("Karten\u{AD}spiel", 9.0), ["Kartenspiel"]);
    }

    #[test]
    fn a_long_word_is_broken_where_a_syllable_may_start() {
        let broken = |word| hyphenated(word).concat().replace(SOFT_HYPHEN, "-");
        assert_eq!(
            broken("Geschwindigkeitsbegrenzung"),
            "Geschwin-dig-keits-be-gren-zung"
        );
        assert_eq!(
            broken("достопримечательность"),
            "дос-то-при-ме-ча-тель-ность"
        );
    }

    #[test]
    fn french_punctuation_and_flags_stay_with_their_words() {
        assert_eq!(
            words("dis «\u{A0}set\u{A0}» !"),
            ["dis ", "«\u{A0}set\u{A0}» !"]
        );
        assert_eq!(
            words("as --scale-x -0.5mm"),
            ["as ", "--scale-x ", "-0.5mm"]
        );
    }

    #[test]
    fn japanese_breaks_between_characters_but_not_before_a_full_stop() {
        assert_eq!(words("三枚の札。次"), ["三", "枚", "の", "札。", "次"]);
    }

    #[test]
    fn thai_breaks_at_zero_width_spaces_or_else_between_whole_letters() {
        assert_eq!(words("ไพ่\u{200B}สามใบ"), ["ไพ่\u{200B}", "สามใบ"]);
        assert_eq!(letters("ไพ่สีแดง"), ["ไพ่", "สี", "แด", "ง"]);
        let text = "ไพ่สีแดง".repeat(10);
        let broken = lines(&text, 10.0);
        assert!(broken.len() > 2);
        assert_eq!(broken.concat(), text);
    }

    #[test]
    fn a_thai_phrase_is_cut_between_syllables_and_a_word_is_not() {
        let phrase = "ฉันชอบไปโรงเรียนกับเพื่อนทุกวันตอนเช้า";
        assert_eq!(
            words(phrase),
            ["ฉันชอบ", "ไป", "โรง", "เรียนกับ", "เพื่อนทุกวันตอน", "เช้า"]
        );
        assert_eq!(words("โรงเรียน"), ["โรงเรียน"]);
    }

    #[test]
    fn a_typed_break_is_kept_and_a_formula_is_never_broken() {
        assert_eq!(lines("go\nwent\ngone", 50.0), ["go", "went", "gone"]);
        assert_eq!(
            lines("so $a + b - c$, too", 2.0),
            ["so", "$a + b - c$,", "too"]
        );
    }

    #[test]
    fn each_line_keeps_the_direction_of_its_part() {
        let marked = in_their_direction(vec!["a \u{2068}א".into(), "b!\u{2069} c".into()]);
        assert_eq!(
            marked,
            ["\u{200E}a \u{2067}א", "\u{200E}\u{2067}b!\u{2069} c"]
        );
    }

    #[test]
    fn a_word_that_is_much_too_wide_is_hyphenated() {
        assert_eq!(lines("ein Kartenspiel", 5.0), ["ein", "Kartenspiel"]);
        let word = "Vierteldrehungsachsenfarbe.";
        let broken = lines(word, 5.0);
        let (last, rest) = broken.split_last().unwrap();
        assert!(rest.len() >= 2 && rest.iter().all(|line| line.ends_with('-')));
        assert!(last.len() > 2);
        assert_eq!(broken.concat().replace('-', ""), word);
        let width = |line: &String| Fonts::default().line(line, Weight::Regular).width();
        assert!(broken.iter().all(|line| width(line) <= 5.0));
    }
}
