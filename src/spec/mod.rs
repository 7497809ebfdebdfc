//! TOML to resolved values. They keep their places, for the errors of later stages.

mod choice;
mod choose;
mod copies;
mod file;
mod given;
mod language;
pub mod length;
mod list_options;
mod mistakes;
mod number;
mod option;
mod preset;
mod print;
mod reader;
mod shapes;
pub mod size;
mod spaces;
mod usual;

use std::{collections::BTreeMap, path::PathBuf};

use kurbo::Size;

pub(crate) use choice::choice;
pub use choice::{Choice, position_of_word};
pub use choose::Choose;
pub use file::{GameTable, SpecFile};
pub use list_options::ListOptions;
pub use number::whole_number;
pub use option::{OptionKind, PrintOption, Product};
pub use preset::Preset;
pub use print::{BACK_OVERRUN, BackStyle, Backs, Color, Format, Marks, Palette, Print, Side};
pub use reader::{RawText, Reader, Text};
pub use shapes::ShapeLook;
pub use spaces::with_plain_spaces;
pub use usual::{CardShape, TRIANGLE_HEIGHT, Usual};

use crate::{
    diagnostic::{Located, Place},
    language::{Words, say},
    phrase::{joined, letters},
};

choice!(
    /// How a user's picture fills the back of a card.
    Fit { Contain = "contain", Cover = "cover" }
);

impl Fit {
    /// By how much to scale a picture of this size, so that it fits `frame` in this way.
    pub fn scale(self, picture: Size, frame: Size) -> f64 {
        let scales = Size::new(frame.width / picture.width, frame.height / picture.height);
        match self {
            Self::Contain => scales.min_side(),
            Self::Cover => scales.max_side(),
        }
    }

    /// The size of the part of a picture that shows in `frame`.
    pub fn showing(self, picture: Size, frame: Size) -> Size {
        (frame / self.scale(picture, frame)).min(picture)
    }
}

/// All of a spec but the game's own table.
#[derive(Debug, Clone)]
pub struct Spec {
    /// The `game` key, in its standard spelling.
    pub game: &'static str,
    /// Names the output files.
    pub name: String,
    /// What is printed as the deck's name.
    pub title: Text,
    /// The built-in deck whose title that is, unless it is the user's own. [`Spec::load_words`] translates it.
    pub titled_after: Option<&'static str>,
    /// How the cards are drawn.
    pub look: Look,
    /// How they are printed.
    pub print: Print,
    /// Which of them are used.
    pub choose: Choose,
    /// The `language` key.
    pub language: Option<Text>,
    /// The path of the user's file of messages.
    pub translations: Option<Text>,
    /// The words that are printed. They are English until [`Spec::load_words`].
    pub words: Words,
}

/// Everything that changes the drawing and no card's number or code.
#[derive(Debug, Clone)]
pub struct Look {
    /// Where the spec's relative paths start.
    pub folder: PathBuf,
    /// The paths of the user's fonts. Each fills in what those before it lack.
    pub fonts: Vec<Text>,
    /// The colour in the user's shapes that a card replaces.
    pub key_color: Option<Text>,
    /// What each name of a colour is drawn in.
    pub colors: BTreeMap<String, Text>,
    /// What each name of a shape is drawn as.
    pub shapes: BTreeMap<String, ShapeLook>,
    /// What each name of a pattern is drawn as.
    pub patterns: BTreeMap<String, Text>,
    /// The colour behind a face.
    pub background: Option<Text>,
    /// A small line at the top of every face.
    pub caption: Option<Text>,
    /// Whether each picture has its name under it.
    pub names: Located<bool>,
    /// Printed on the back instead of the deck's title.
    pub back_title: Option<Text>,
    /// The ground of the back.
    pub back_color: Option<Text>,
    /// The user's picture for the back.
    pub back_art: Option<Text>,
    /// How that picture fills the back.
    pub back_fit: Fit,
}

impl Look {
    /// Where a file that the spec names is.
    pub fn path(&self, file: &Text) -> PathBuf {
        // A spec written on Windows should build anywhere.
        self.folder.join(file.value.replace('\\', "/"))
    }
}

impl Spec {
    /// The name with nothing in it that a file system or a shell acts on.
    pub fn file_stem(&self) -> String {
        const WINDOWS_DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
        let is_unsafe = |c: char| !(c.is_alphanumeric() || "_- ".contains(c));
        let words = self.name.split(is_unsafe).filter(|word| !word.is_empty());
        let short: String = joined(words, "-").chars().take(50).collect();
        let stem = short.trim_matches(['-', ' ']);
        let device = stem.trim_end_matches(char::is_numeric).to_lowercase();
        if stem.is_empty() {
            "deck".into()
        } else if WINDOWS_DEVICES.contains(&device.as_str()) {
            format!("{stem}-deck")
        } else {
            stem.into()
        }
    }

    /// The stem of the sheets and the boxes. One deck of several must not take the place of them all.
    pub fn job_stem(&self) -> String {
        match self.print.copy {
            Some(deck) => format!("{}-deck-{}", self.file_stem(), letters(deck)),
            None => self.file_stem(),
        }
    }

    /// What the sheets are called: the title, and the letter if they are one deck of several.
    pub fn job_title(&self) -> String {
        let title = &self.title.value;
        match self.print.copy {
            Some(deck) => say!(
                self.words,
                "sheets-title-deck",
                title = title,
                letter = letters(deck)
            ),
            None => title.clone(),
        }
    }

    /// Where the user's ICC profile is. Only a path that the spec gives counts from its folder.
    pub fn icc_path(&self) -> Option<PathBuf> {
        let file = self.print.icc.clone()?;
        Some(match self.print.place(&["icc"]) {
            Place::Span(..) => self.look.path(&file.into()),
            _ => file.into(),
        })
    }
}
