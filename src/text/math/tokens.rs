//! The numbers, letters and signs of arithmetic that is typed plainly.

/// Longer text is no arithmetic, which also bounds the depth of its brackets.
const LONGEST: usize = 200;
/// The ways to type a sign, and the sign. Of two that begin alike, the longer comes first.
const SPELLINGS: [(&str, char); 18] = [
    ("<=", '≤'),
    (">=", '≥'),
    ("!=", '≠'),
    ("+-", '±'),
    ("-", '−'),
    ("–", '−'),
    ("*", '×'),
    ("⋅", '·'),
    ("∙", '·'),
    ("⁄", '/'),
    ("sqrt", '√'),
    ("pi", 'π'),
    (r"\times", '×'),
    (r"\cdot", '·'),
    (r"\div", '÷'),
    (r"\sqrt", '√'),
    (r"\frac", FRACTION),
    (r"\%", '%'),
];
/// Stands for TeX's `\frac`.
pub const FRACTION: char = '⁄';
const SIGNS: &str = "+−±×·÷:/^√()=<>≤≥≠≈%°!?□π∞";
const FUNCTIONS: [&str; 5] = ["sin", "cos", "tan", "log", "ln"];
/// Units. The last few are units only after a space, and otherwise variables.
const UNITS: [&str; 17] = [
    "km/h", "m/s", "min", "mm", "cm", "dm", "km", "mg", "kg", "ml", "cl", "dl", "m", "g", "l", "s",
    "h",
];
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
const VULGAR: [(char, u8, u8); 9] = [
    ('½', 1, 2),
    ('⅓', 1, 3),
    ('⅔', 2, 3),
    ('¼', 1, 4),
    ('¾', 3, 4),
    ('⅕', 1, 5),
    ('⅙', 1, 6),
    ('⅛', 1, 8),
    ('⅒', 1, 10),
];

/// What a token is.
#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    /// Digits, perhaps with a point or a comma.
    Number,
    /// A fraction that is one character.
    Vulgar(u8, u8),
    /// One or two variables.
    Letters,
    /// Such as `sin`.
    Function,
    /// Such as `cm`.
    Unit,
    /// Digits that are typed raised, as plain ones.
    Raised(String),
    /// Underscores, for what is to be filled in.
    Gap,
    /// One of [`SIGNS`], or [`FRACTION`].
    Sign(char),
}

/// A number, some letters or a sign.
#[derive(Debug)]
pub struct Token<'a> {
    /// What it is.
    pub kind: Kind,
    /// As it was typed.
    pub text: &'a str,
    /// Whether a space stands before it.
    pub is_spaced: bool,
}

/// The tokens of `text`, if it has nothing else.
pub fn tokens(text: &str) -> Option<Vec<Token<'_>>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut rest = Some(text.trim()).filter(|text| text.len() <= LONGEST)?;
    while !rest.is_empty() {
        let start = rest.trim_start_matches([' ', '\u{A0}', '\u{202F}']);
        let is_spaced = start.len() < rest.len();
        let after_number = tokens
            .last()
            .is_some_and(|last| matches!(last.kind, Kind::Number | Kind::Sign(')')));
        let (kind, length) = first(start, after_number, is_spaced)?;
        tokens.push(Token {
            kind,
            text: &start[..length],
            is_spaced,
        });
        rest = &start[length..];
    }
    Some(tokens)
}

/// What `text` begins with, and how long that is.
fn first(text: &str, after_number: bool, is_spaced: bool) -> Option<(Kind, usize)> {
    let run = |is_in: fn(char) -> bool| text.find(|it| !is_in(it)).unwrap_or(text.len());
    let character = text.chars().next()?;
    if character.is_ascii_digit() {
        let number = &text[..run(|it| it.is_ascii_digit() || ".,".contains(it))];
        let is_one_number = number.matches(['.', ',']).count() < 2 && !number.ends_with(['.', ',']);
        // `03` is part of a date or a time.
        let is_padded =
            number.starts_with('0') && number[1..].starts_with(|it: char| it.is_ascii_digit());
        return (is_one_number && !is_padded).then_some((Kind::Number, number.len()));
    }
    let word = &text[..run(|it| it.is_ascii_alphabetic())];
    let is_spelt =
        |(typed, _): &&(&str, char)| text.starts_with(typed) && word.len() <= typed.len();
    if let Some((typed, sign)) = SPELLINGS.iter().find(is_spelt) {
        return Some((Kind::Sign(*sign), typed.len()));
    }
    if !word.is_empty() {
        return letters(text, word, after_number, is_spaced);
    }
    let kind = match character {
        '_' => return Some((Kind::Gap, run(|it| it == '_'))),
        _ if SIGNS.contains(character) => Kind::Sign(character),
        _ if RAISED.contains(character) => {
            let length = run(|it| RAISED.contains(it));
            let plain = |raised| {
                RAISED
                    .chars()
                    .zip("0123456789-".chars())
                    .find(|it| it.0 == raised)
            };
            let digits = text[..length].chars().filter_map(plain).map(|it| it.1);
            return Some((Kind::Raised(digits.collect()), length));
        }
        _ => {
            let (_, above, below) = VULGAR.iter().find(|it| it.0 == character)?;
            Kind::Vulgar(*above, *below)
        }
    };
    Some((kind, character.len_utf8()))
}

/// The same for `text` that begins with the letters `word`.
fn letters(text: &str, word: &str, after_number: bool, is_spaced: bool) -> Option<(Kind, usize)> {
    let rest = &text[word.len()..];
    // `3 x -4` is a product, and `3 x - 4` is not.
    let next = rest
        .strip_prefix(" -")
        .filter(|next| !next.starts_with(' '));
    let has_number_next = next
        .unwrap_or(rest.trim_start())
        .starts_with(|it: char| it.is_ascii_digit() || "(?_□".contains(it));
    if word == "x"
        && after_number
        && has_number_next
        && is_spaced == rest.starts_with(' ')
        && (is_spaced || !rest.starts_with('('))
    {
        return Some((Kind::Sign('×'), 1));
    }
    if FUNCTIONS.contains(&word) {
        return Some((Kind::Function, word.len()));
    }
    let is_typed = |unit: &&&str| text.starts_with(**unit) && word.len() <= unit.len();
    if let Some(unit) = UNITS
        .iter()
        .find(is_typed)
        .filter(|unit| unit.len() > 1 || is_spaced && after_number)
    {
        return Some((Kind::Unit, unit.len()));
    }
    // `A4` and `H2O` are names.
    let is_name = rest.starts_with(|it: char| it.is_ascii_digit());
    (word.len() <= 2 && !is_name).then_some((Kind::Letters, word.len()))
}
