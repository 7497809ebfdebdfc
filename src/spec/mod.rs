//! TOML to one resolved spec. Values keep their places for the errors of later stages.

mod choice;
mod file;
mod game;
pub mod length;
mod option;
mod print;
mod templates;

use std::{
    collections::BTreeMap,
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
};

pub use choice::Choice;
pub(crate) use choice::choice;
pub use game::*;
pub use option::{OptionKind, PrintOption, Product, whole_number};
pub use print::{BACK_OVERRUN, Backs, Format, Marks, Palette, Print, Side};
pub use templates::{TEMPLATES, Template};
use unicode_normalization::UnicodeNormalization;

use crate::{
    error::{Error, Located, Place, Result, Source},
    input,
    input::Input,
    report::suggest,
};

const SPEC_LIMIT_MB: u64 = 1;
const LONGEST_TEXT: usize = 120;

/// One line of a user's text.
pub type Text = Located<String>;

choice!(Fit { Contain = "contain", Cover = "cover" });

#[derive(Debug, Clone)]
pub struct Spec {
    pub name: String,
    /// The name as printed.
    pub title: Text,
    pub game: GameSpec,
    pub look: Look,
    pub print: Print,
}

/// Everything that changes the drawing and no card's number or code.
#[derive(Debug, Clone)]
pub struct Look {
    /// Where the spec's relative paths start.
    pub folder: PathBuf,
    pub font: Option<Text>,
    pub key_color: Option<Text>,
    pub colors: BTreeMap<String, Text>,
    pub shapes: BTreeMap<String, Text>,
    pub patterns: BTreeMap<String, Text>,
    pub background: Option<Text>,
    pub caption: Option<Text>,
    pub back_title: Option<Text>,
    pub back_color: Option<Text>,
    pub back_art: Option<Text>,
    pub back_fit: Fit,
}

impl Spec {
    /// A built-in deck by name, or else a file.
    pub fn load(input: &dyn Input, deck: &Path) -> Result<Self> {
        let typed = deck.to_string_lossy();
        if let Ok(template) = Template::find(&typed) {
            let name = format!("templates/{}.toml", template.name);
            let text = template.text();
            return Self::parse(&Arc::new(Source { name, text }), deck);
        }
        if deck.extension().is_none() && !deck.is_file() {
            let names = TEMPLATES.iter().map(|template| template.name);
            return Err(Error::input(
                format!("`{typed}` is neither a built-in deck nor a file"),
                suggest(&typed, names) + "; or give the path of a TOML spec",
            ));
        }
        Self::parse(&input::read_text(input, deck, SPEC_LIMIT_MB)?, deck)
    }

    /// `path` gives the default name and the start of relative paths.
    pub fn parse(source: &Arc<Source>, path: &Path) -> Result<Self> {
        input::require_unicode(source)?;
        let mut file = file::parse(source)?;
        let reader = Reader(source);
        let game = reader.game(&mut file)?;
        let text = |key: Option<file::Text>| key.map(|key| reader.text(key)).transpose();
        let file_name = |key: Option<file::Text>| key.map(|key| reader.locate(key));
        let table = |table: BTreeMap<String, file::Text>| {
            let entries = table.into_iter();
            let located = entries.map(|(name, value)| (name.nfc().collect(), reader.locate(value)));
            located.collect()
        };
        let name = text(file.name)?.unwrap_or_else(|| {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            Place::file(path).holding(stem.nfc().filter(|c| !c.is_control()).collect())
        });
        let title = text(file.title)?.unwrap_or_else(|| match Template::find(&name.value) {
            Ok(template) => template.title.to_owned().into(),
            Err(_) => name.clone(),
        });
        let mut print = Print::default();
        for (key, value) in file.print {
            let value = value.as_str().map_or_else(|| value.to_string(), Into::into);
            print.set(key.get_ref(), &value, reader.place(key.span()))?;
        }
        let look = Look {
            folder: path.parent().unwrap_or(Path::new("")).to_owned(),
            font: file_name(file.font),
            key_color: text(file.key_color)?,
            colors: table(file.colors),
            shapes: table(file.shapes),
            patterns: table(file.patterns),
            background: text(file.face.background)?,
            caption: text(file.face.caption)?,
            back_title: text(file.back.title)?,
            back_color: text(file.back.color)?,
            back_art: file_name(file.back.art),
            back_fit: reader
                .choice(file.back.fit)?
                .map_or(Fit::Contain, |fit| fit.value),
        };
        Ok(Self {
            name: name.value,
            title,
            game,
            look,
            print,
        })
    }

    /// The name with nothing in it that a file system or a shell acts on.
    pub fn file_stem(&self) -> String {
        const WINDOWS_DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
        let words = self
            .name
            .split(|c: char| !(c.is_alphanumeric() || "_- ".contains(c)));
        let joined = crate::report::joined(words.filter(|word| !word.is_empty()), "-");
        let short: String = joined.chars().take(50).collect();
        let stem = short.trim_matches(['-', ' ']);
        let device = stem.trim_end_matches(char::is_numeric).to_lowercase();
        match stem {
            "" => "deck".into(),
            _ if WINDOWS_DEVICES.contains(&device.as_str()) => format!("{stem}-deck"),
            _ => stem.into(),
        }
    }
}

struct Reader<'a>(&'a Arc<Source>);

impl Reader<'_> {
    fn place(&self, span: Range<usize>) -> Place {
        Place::Span(self.0.clone(), span)
    }

    fn locate<T>(&self, key: toml::Spanned<T>) -> Located<T> {
        self.place(key.span()).holding(key.into_inner())
    }

    fn text(&self, key: file::Text) -> Result<Text> {
        let Located { value, place } = self.locate(key);
        let unprintable = |c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}');
        if value.chars().count() > LONGEST_TEXT || value.contains(unprintable) {
            return Err(place.error(
                "this text is too long, or holds a control character",
                format!("keep it to one line of at most {LONGEST_TEXT} characters"),
            ));
        }
        Ok(place.holding(value.trim().nfc().collect()))
    }

    fn texts(&self, list: toml::Spanned<Vec<file::Text>>) -> Result<Located<Vec<Text>>> {
        let Located { value, place } = self.locate(list);
        let texts: Result<_> = value.into_iter().map(|text| self.text(text)).collect();
        Ok(place.holding(texts?))
    }

    fn choice<T: Choice>(&self, key: Option<file::Text>) -> Result<Option<Located<T>>> {
        let Some(Located { value, place }) = key.map(|key| self.locate(key)) else {
            return Ok(None);
        };
        let choice = T::parse(&value).map_err(|error| error.at(&place))?;
        Ok(Some(place.holding(choice)))
    }
}
