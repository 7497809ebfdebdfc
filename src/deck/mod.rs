//! The library's public face: a deck, and everything that can be asked of it.

mod chosen;
#[cfg(feature = "fs")]
mod disk;
mod documents;
mod explain;
mod figure;
mod lesson;
#[cfg(test)]
#[path = "../../tests/inner/levels.rs"]
mod levels;
mod offers;
mod pack;
mod reports;
pub mod screens;
#[cfg(test)]
#[path = "../../tests/inner/snapshots.rs"]
mod snapshots;
#[cfg(test)]
#[path = "../../tests/inner/text_fits.rs"]
mod text_fits;
mod tuck_box;
mod worksheet;

use std::{
    fmt,
    panic::{RefUnwindSafe, UnwindSafe},
    path::{Path, PathBuf},
    sync::Arc,
};

pub use chosen::Chosen;
pub use documents::Document;
use documents::Replacing;
pub use figure::{DrawnFigure, Figure};
pub use pack::Pack;
pub use reports::Report;
pub use tuck_box::{PrintedBox, TuckBox};
pub use worksheet::{Puzzles, Worksheet};

use crate::{
    card::Art,
    diagnostic::{Error, Place, Source, Warning, error},
    game::{self, Family, Game, Number, Ranges, SideGame, Template, seating::Seating},
    games,
    input::{self, Input, Remembering},
    list::List,
    pictures::PhotoCache,
    report::Record,
    select::Selection,
    spec::{ListOptions, Preset, Print, Spec, SpecFile, with_plain_spaces},
};

/// The largest spec, in megabytes.
const SPEC_LIMIT_MB: u64 = 1;

/// A game, its look and its print options.
pub struct Deck {
    spec: Spec,
    family: &'static Family,
    game: Box<dyn Game>,
    /// The other game that is played with its cards, if one was asked for.
    side_game: Option<Arc<dyn SideGame>>,
    input: Remembering,
    photos: PhotoCache,
    /// What the deck was loaded by: a built-in deck's name, or a spec's path.
    origin: PathBuf,
    /// The spec's text, and what the caller said of its list. From these its game can be made again.
    source: Arc<Source>,
    list_options: ListOptions,
    /// Whether its files replace those that are not ours.
    is_forced: bool,
}

// A panic cannot leave a deck half changed: its game and its input are only ever read.
impl UnwindSafe for Deck {}
impl RefUnwindSafe for Deck {}

impl fmt::Debug for Deck {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut deck = formatter.debug_struct("Deck");
        deck.field("spec", &self.spec).field("game", &self.game);
        deck.finish_non_exhaustive()
    }
}

/// A card's number and code. Neither ever changes from one release to the next.
///
/// Cards are ordered by number.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Card {
    /// From 1.
    pub number: u128,
    /// Such as `2-red-striped-oval`.
    pub code: String,
}

impl Deck {
    /// A built-in deck by its name, or else the spec at this path of `input`.
    ///
    /// The deck reads all its files from `input`, and never from the disk.
    ///
    /// ```
    /// use std::{collections::BTreeMap, path::PathBuf};
    ///
    /// let spec = "game = 'set'\n[shapes]\noval = 'sail.svg'";
    /// let sail = "<svg viewBox='0 0 9 9'><path d='M0 9H9V0Z'/></svg>";
    /// let files: BTreeMap<PathBuf, Vec<u8>> = [
    ///     ("boats.toml".into(), spec.into()),
    ///     ("sail.svg".into(), sail.into()),
    /// ]
    /// .into();
    /// let deck = deckpress::Deck::load_from("boats.toml", files)?;
    /// assert_eq!(deck.preview("3", deckpress::Format::Svg)?.name, "boats-3.svg");
    /// # Ok::<(), deckpress::Error>(())
    /// ```
    pub fn load_from(deck: impl AsRef<Path>, input: impl Input + 'static) -> Result<Self, Error> {
        Self::load_from_with(deck, input, &ListOptions::default())
    }

    /// As [`Self::load_from`], for a game from a list that is read as `list` says.
    pub fn load_from_with(
        deck: impl AsRef<Path>,
        input: impl Input + 'static,
        list: &ListOptions,
    ) -> Result<Self, Error> {
        let path = deck.as_ref();
        let input = Remembering::new(input);
        let source = spec_source(path, &input)?;
        Self::parse(&source, path, input, list)
    }

    /// A spec given as text. Paths in it count from the working folder.
    ///
    /// Without the feature `fs`, the deck can read no file.
    pub fn from_toml(spec: &str) -> Result<Self, Error> {
        let source = Source {
            name: "spec".into(),
            text: spec.into(),
        };
        #[cfg(feature = "fs")]
        let input = crate::output::Disk;
        #[cfg(not(feature = "fs"))]
        let input = std::collections::BTreeMap::new();
        Self::parse(
            &source,
            Path::new("deck"),
            Remembering::new(input),
            &ListOptions::default(),
        )
    }

    /// `path` gives the default name, and the start of the spec's relative paths.
    fn parse(
        source: &Source,
        path: &Path,
        input: Remembering,
        list: &ListOptions,
    ) -> Result<Self, Error> {
        let source = Arc::new(Source {
            name: source.name.clone(),
            text: with_plain_spaces(&source.text),
        });
        let file = SpecFile::parse(&source, &games::table_names())?;
        let family = games::family(file.game().as_ref(), &file.start())?;
        let mut game = (family.make)(&file.game_table(family.word, path, &input, list)?)?;
        if let Some(key) = list.first_key().filter(|_| game.list().is_none()) {
            return Err(error!("game-takes-no-list", game = family.word).at(&Place::setting(key)));
        }
        let titled_after = |name: Option<&str>| match name {
            Some(name) => Some(Template::find(name).ok()?.name),
            None => Some(game.nearest_built_in().unwrap_or(family.word)),
        };
        let print = Print::of_game(game.usual_print(), Preset::None);
        let mut spec = file.into_spec(family.word, path, print, titled_after)?;
        spec.load_words(None, &input)?;
        game.note_look(&spec.look);
        Ok(Self {
            spec,
            family,
            game,
            side_game: None,
            input,
            photos: PhotoCache::default(),
            origin: path.to_owned(),
            source: source.clone(),
            list_options: list.clone(),
            is_forced: false,
        })
    }

    /// The spec's `name`, or else its file's.
    pub fn name(&self) -> &str {
        &self.spec.name
    }

    /// How many cards the whole deck has.
    pub fn card_count(&self) -> u128 {
        self.game.count()
    }

    /// What the user should hear about the deck itself, such as that it holds no set.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = self.game.list().map(List::warnings).unwrap_or_default();
        warnings.extend(self.game.warnings());
        warnings.extend(self.spec.words.warning());
        warnings
    }

    /// The rows of its list that are in the game, and those that are not. None unless it is made from a list.
    pub fn list(&self) -> Option<Record> {
        self.game.list().map(List::figures)
    }

    /// How the deck's list was read, with its first row. None unless that is a file or a folder.
    pub fn how_list_was_read(&self) -> Option<Warning> {
        self.game.list()?.reading().map(Warning::new)
    }

    /// Sets a key of the spec's `[print]` table, such as `paper` to `letter`.
    /// [`PrintOption::all`](crate::PrintOption::all) lists the keys.
    pub fn set_print_option(&mut self, key: &str, value: &str) -> Result<(), Error> {
        self.spec.print.set(key, value, Place::setting(key))
    }

    /// Prints all words in this language, whatever the spec says: `en`, `de`, `fr`, `es` or `ru`.
    /// Codes and reports stay English. For errors and warnings, see [`Audience`](crate::Audience).
    pub fn set_language(&mut self, language: &str) -> Result<(), Error> {
        let asked = Place::setting("lang").holding(language.to_owned());
        self.spec.load_words(Some(&asked), &self.input)?;
        // A workbook's decimals and dates follow the language.
        let is_from_sheet = self
            .game
            .list()
            .is_some_and(|list| list.grid.sheet.is_some());
        if self.list_options.language.replace(asked.value).as_deref() != Some(language)
            && is_from_sheet
        {
            *self = self.with_list_options(self.list_options.clone())?;
        }
        Ok(())
    }

    /// The same deck, with its game made anew as these options say.
    fn with_list_options(&self, list_options: ListOptions) -> Result<Self, Error> {
        let file = SpecFile::parse(&self.source, &games::table_names())?;
        let table = file.game_table(self.family.word, &self.origin, &self.input, &list_options)?;
        let mut game = (self.family.make)(&table)?;
        game.note_look(&self.spec.look);
        Ok(Self {
            game,
            list_options,
            side_game: self.side_game.clone(),
            spec: self.spec.clone(),
            input: self.input.clone(),
            photos: self.photos.clone(),
            origin: self.origin.clone(),
            source: self.source.clone(),
            ..*self
        })
    }

    /// Whether it has as many cards as there are [pupils](ListOptions::pupils).
    pub(crate) fn has_a_card_for_each_pupil(&self) -> bool {
        self.game
            .seating()
            .is_some_and(Seating::has_a_card_for_each_pupil)
    }

    /// Every message of a built-in language, as a Fluent file that a spec can name as `translations`.
    pub fn words_of(language: &str) -> Result<String, Error> {
        crate::language::starter(&Place::setting("lang").holding(language.to_owned()))
    }

    /// The card with this number or code.
    pub fn card(&self, card: &str) -> Result<Card, Error> {
        self.game.find(card).map(|number| self.numbered(number))
    }

    /// What the card with this number or code shows, after its `number` and its `code`.
    pub fn features(&self, card: &str) -> Result<Record, Error> {
        self.game.find(card).map(|number| self.game.record(number))
    }

    /// The chosen cards in number order, made one at a time.
    pub fn cards(
        &self,
        selection: &Selection,
    ) -> Result<impl Iterator<Item = Card> + use<'_>, Error> {
        Ok(self.choose(selection)?.cards())
    }

    fn numbered(&self, number: Number) -> Card {
        Card {
            number,
            code: self.game.code(number),
        }
    }

    /// What its files may replace. It is made from the files read so far, those that the game names,
    /// and the back's picture and the ICC profile, which are read only when they are needed.
    fn replacing(&self) -> Replacing {
        let look = &self.spec.look;
        let mut sources = self.input.opened();
        sources.extend(look.back_art.as_ref().map(|file| look.path(file)));
        sources.extend(self.spec.icc_path());
        sources.extend(self.game.files().into_iter().map(|file| look.path(file)));
        Replacing {
            sources,
            is_forced: self.is_forced,
        }
    }

    /// Its game as the type that it is, and its spec.
    #[cfg(test)]
    pub(crate) fn game_as<T: Game>(&self) -> (&T, &Spec) {
        let game: &dyn std::any::Any = &*self.game;
        (game.downcast_ref().unwrap(), &self.spec)
    }

    /// Reads the spec's pictures and font, and makes ready to draw.
    fn art(&self) -> Result<Art<'_>, Error> {
        self.art_of(None)
    }

    /// The same, perhaps for `only` some cards.
    fn art_of(&self, only: Option<&Ranges>) -> Result<Art<'_>, Error> {
        game::art(
            &*self.game,
            only,
            &self.spec,
            &self.input,
            &self.photos,
            &(),
        )
    }
}

/// The text of the built-in deck of this name, or else of the spec at this path.
fn spec_source(path: &Path, input: &dyn Input) -> Result<Arc<Source>, Error> {
    match Template::find(&path.to_string_lossy()) {
        Ok(template) => Ok(Arc::new(Source {
            name: format!("templates/{}.toml", template.name),
            text: template.spec(),
        })),
        Err(_) => input::read_text(input, path, SPEC_LIMIT_MB),
    }
}
