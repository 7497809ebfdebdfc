//! A deck's symbols and their forms, checked so that two cards can never match twice.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use crate::{
    assets::picture,
    error::{Located, Place, Result},
    report::{Value, grouped},
    spec::Text,
};

/// The most symbols in a list or a folder.
pub const MOST_SYMBOLS: usize = 5000;
/// The most forms of one symbol. No symbol is on more cards than this.
const MOST_FORMS: usize = 20;
/// The most characters in a word.
const LONGEST_WORD: usize = 120;

/// One way in which a card shows a symbol.
#[derive(Debug)]
pub enum Form {
    /// An emoji, an emoji's name between colons, or the path of a file.
    Picture(Text),
    /// Any other text.
    Word(Text),
}

impl Form {
    /// A picture if the text names one, and else a word on one line.
    pub fn new(text: Text) -> Result<Self> {
        let Located { value, place } = text;
        let trimmed = value.trim_matches(is_blank);
        let is_unprintable = |c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}');
        if picture::is_picture(trimmed) && !trimmed.contains(is_unprintable) {
            return Ok(Self::Picture(place.holding(trimmed.to_owned())));
        }
        let word: Vec<_> = trimmed.split_ascii_whitespace().collect();
        let word: String = word.join(" ").nfc().collect();
        if word.is_empty() {
            return Err(place.error(
                "this symbol is empty",
                "write a word or a picture, or remove it",
            ));
        }
        if word.chars().count() > LONGEST_WORD || word.contains(is_unprintable) {
            return Err(place.error(
                "this symbol is too long, or holds a control character",
                format!("keep it to at most {LONGEST_WORD} printable characters"),
            ));
        }
        if picture::is_picture(&word) {
            return Err(place.error(
                "this file's name holds a tab or a line break",
                "write / in place of each backslash",
            ));
        }
        Ok(Self::Word(place.holding(word)))
    }

    /// The form as it was written.
    pub fn text(&self) -> &Text {
        match self {
            Self::Picture(text) | Self::Word(text) => text,
        }
    }

    /// The path of its file, if it has one.
    pub fn file(&self) -> Option<&Text> {
        match self {
            Self::Picture(text) if picture::has_picture_extension(text.value.as_ref()) => {
                Some(text)
            }
            _ => None,
        }
    }

    /// What a player calls it, with no other form to go by.
    fn spoken(&self) -> String {
        match self {
            Self::Picture(source) => picture::plain_name(&source.value).nfc().collect(),
            Self::Word(word) => word.value.clone(),
        }
    }

    /// The same for any two forms that a card would show alike.
    fn identity(&self) -> (bool, String) {
        match self {
            Self::Picture(source) => {
                let path = source.value.replace('\\', "/").replace('\u{FE0F}', "");
                (true, path.trim_start_matches("./").to_owned())
            }
            Self::Word(word) => (false, word.value.clone()),
        }
    }
}

/// What two cards may have in common.
#[derive(Debug)]
pub struct Symbol {
    /// Its first form as written; for a file, without its folder and its extension.
    pub name: String,
    /// What its pictures are called aloud: its first word, or else its first picture's plain name.
    pub spoken: Text,
    /// At least one. They take turns on its cards.
    pub forms: Vec<Form>,
}

impl Symbol {
    /// The symbol with these forms, which are written at `place`.
    pub fn new(texts: Vec<Text>, place: &Place) -> Result<Self> {
        if !(1..=MOST_FORMS).contains(&texts.len()) {
            return Err(place.error(
                format!("this symbol has {} forms", texts.len()),
                format!("give it from 1 to {MOST_FORMS}; in a word list, each symbol has a row of its own"),
            ));
        }
        let mut forms: Vec<Form> = Vec::new();
        for text in texts {
            let form = Form::new(text)?;
            // A word may be the same in two languages.
            if forms
                .iter()
                .all(|other| other.identity() != form.identity())
            {
                forms.push(form);
            }
        }
        let first = &forms[0];
        let word = forms.iter().find(|form| matches!(form, Form::Word(_)));
        Ok(Self {
            name: match first.file() {
                Some(_) => first.spoken(),
                None => first.text().value.clone(),
            },
            spoken: place.clone().holding(word.unwrap_or(first).spoken()),
            forms,
        })
    }

    /// What a player calls this one of its forms.
    pub fn label(&self, form: usize) -> &str {
        match &self.forms[form] {
            Form::Picture(_) => &self.spoken.value,
            Form::Word(word) => &word.value,
        }
    }

    /// The symbol as a spec writes it: a form, or a list of forms.
    pub fn as_written(&self) -> Value {
        match &self.forms[..] {
            [form] => form.text().value.as_str().into(),
            forms => Value::list(forms.iter().map(|form| form.text().value.as_str())),
        }
    }
}

/// Whether a character shows nothing at the end of a word.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200B}' | '\u{FEFF}')
}

/// Refuses a list that has passed [`MOST_SYMBOLS`] at `place`.
pub fn require_room(count: usize, place: &Place) -> Result<()> {
    if count <= MOST_SYMBOLS {
        return Ok(());
    }
    Err(place.error(
        format!(
            "there are more symbols than the limit of {}",
            grouped(MOST_SYMBOLS as u128)
        ),
        "keep those that you want on the cards; the usual deck has 57",
    ))
}

/// Refuses two symbols that have a form or their name in common.
pub fn require_distinct(symbols: &[Symbol]) -> Result<()> {
    let mut owners = BTreeMap::new();
    let mut names = BTreeMap::new();
    for symbol in symbols {
        for form in &symbol.forms {
            if let Some(owner) = owners.insert(form.identity(), symbol) {
                let text = form.text();
                let mut cause = format!("`{}` is repeated", text.value);
                if owner.name != symbol.name {
                    cause += &format!(", as a form of `{}` and of `{}`", owner.name, symbol.name);
                }
                return Err(text.place.error(
                    cause + ", which would give two cards two matches",
                    "remove one of the two, or change it",
                ));
            }
        }
        if let Some(twin) = names.insert(&symbol.name, symbol) {
            return Err(symbol.spoken.place.error(
                format!(
                    "the name `{}` is repeated: `{}` and `{}` both have it",
                    symbol.name,
                    twin.forms[0].text().value,
                    symbol.forms[0].text().value
                ),
                "rename one; or, if they are one thing, list them together as forms of one symbol",
            ));
        }
    }
    Ok(())
}

/// A warning about the first two symbols that a player would call the same, such as `Cat` and 🐱.
pub fn sound_alike(symbols: &[Symbol]) -> Option<String> {
    let mut owners = BTreeMap::new();
    for (index, symbol) in symbols.iter().enumerate() {
        for form in 0..symbol.forms.len() {
            let label = symbol.label(form);
            let owner = *owners.entry(label.to_lowercase()).or_insert(index);
            if owner != index {
                return Some(format!(
                    "`{}` and `{}` are different symbols, but players would call both \"{label}\"; remove one, or make them forms of one symbol",
                    symbols[owner].name, symbol.name
                ));
            }
        }
    }
    None
}
