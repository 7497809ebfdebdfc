//! A word or a picture: one way in which a card shows a row.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::reading::Cell;
use crate::{
    diagnostic::{Place, Result, error},
    pictures::picture,
    spec::Text,
    text::math::{self, dollars},
};

/// The most characters in a word, apart from its formulas.
const LONGEST_WORD: usize = 120;
/// The most with them.
const LONGEST_WITH_FORMULAS: usize = 600;
/// The characters that an error quotes of a longer one.
const QUOTED: usize = 24;

/// A word or a picture.
#[derive(Debug, Clone)]
pub struct Form {
    /// The word; or else an emoji, an emoji's name between colons, or the path of a file.
    pub text: Text,
    /// Whether it is a picture.
    pub is_picture: bool,
    /// What players call a picture, if the spec says.
    pub name: Option<Text>,
}

impl Form {
    /// A picture if the cell names one, and else a word. A picture's path starts at `folder`, if there is one.
    pub fn new(cell: &Cell, folder: Option<&Path>) -> Result<Self> {
        let place = &cell.place;
        if let Some(fault) = &cell.fault {
            return Err(fault.clone().at(place));
        }
        let is_picture = picture::is_picture(&cell.text) && !cell.text.contains(is_unprintable);
        let text = match folder {
            _ if !is_picture => printable(&cell.text, place)?,
            Some(folder) if picture::has_picture_extension(cell.text.as_ref()) => {
                folder.join(&cell.text).to_string_lossy().into()
            }
            _ => cell.text.clone(),
        };
        if !is_picture && picture::is_picture(&text) {
            return Err(error!("tab-in-symbols-file-name").at(place));
        }
        if !is_picture && cell.name.is_some() {
            return Err(error!("symbol-is-no-picture", text = text).at(place));
        }
        let name = printable(cell.name.as_deref().unwrap_or_default(), place)?;
        Ok(Self {
            text: place.clone().holding(text),
            is_picture,
            name: (!name.is_empty()).then(|| place.clone().holding(name)),
        })
    }

    /// The path of its file, if it has one.
    pub fn file(&self) -> Option<&Text> {
        let names_a_file =
            self.is_picture && picture::has_picture_extension(self.text.value.as_ref());
        names_a_file.then_some(&self.text)
    }

    /// It as text. A file has only its name, since its folders may be private.
    pub fn as_text(&self) -> &str {
        match self.file() {
            Some(path) => path.value.rsplit(['/', '\\']).next().unwrap_or_default(),
            None => &self.text.value,
        }
    }

    /// Whether players know it by its shape: a picture, or a word of one character. Others are read.
    pub(super) fn is_a_shape(&self) -> bool {
        self.is_picture || self.text.value.chars().count() == 1
    }

    /// Its word, or the name of its emoji or its file.
    pub fn plain_name(&self) -> String {
        if !self.is_picture {
            return self.text.value.clone();
        }
        picture::plain_name(&self.text.value).nfc().collect()
    }

    /// The same for any two forms that a card would show alike.
    pub(super) fn identity(&self) -> (bool, String) {
        if !self.is_picture {
            return (false, self.text.value.clone());
        }
        let path = self.text.value.replace('\\', "/").replace('\u{FE0F}', "");
        (true, path.trim_start_matches("./").to_owned())
    }
}

/// `text` with single spaces, no blank line and composed accents, if it can be printed.
pub fn printable(text: &str, place: &Place) -> Result<String> {
    let spaced = |line: &str| Vec::from_iter(line.trim().split_ascii_whitespace()).join(" ");
    let lines = text
        .split(['\r', '\n', '\u{B}', '\u{2028}'])
        .map(spaced)
        .filter(|line| !line.is_empty());
    let text: String = Vec::from_iter(lines).join("\n").nfc().collect();
    let length = text.chars().count();
    let in_formulas = || {
        dollars::formulas(&text)
            .iter()
            .map(|it| it.tex.chars().count())
            .sum::<usize>()
    };
    let is_too_long = length > LONGEST_WITH_FORMULAS || length > LONGEST_WORD + in_formulas();
    if is_too_long || text.contains(|it| it != '\n' && is_unprintable(it)) {
        let printable = text.chars().filter(|&it| !is_unprintable(it));
        let start: String = printable.take(QUOTED).collect();
        return Err(error!("symbol-too-long", start = start, most = LONGEST_WORD).at(place));
    }
    math::check(&text).map_err(|error| error.at(place))?;
    Ok(text)
}

fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{FFFE}' | '\u{FFFF}')
}
