//! The library's way in.

use std::{
    panic::{RefUnwindSafe, UnwindSafe},
    path::Path,
    sync::Arc,
};

use crate::{
    card::Art,
    error::{Error, Place, Source},
    game::{self, Family, Game, Number, Template},
    games, input,
    job::{Built, Job, Plan, Progress},
    output::{self, Disk},
    render::svg,
    report::suggest,
    scene::Page,
    select::Selection,
    spec::{Spec, SpecFile},
};

/// A game, its look and its print options.
#[derive(Debug)]
pub struct Deck {
    pub(crate) spec: Spec,
    pub(crate) family: &'static Family,
    pub(crate) game: Box<dyn Game>,
}

// A panic cannot leave a deck half changed: a game is only ever read.
impl UnwindSafe for Deck {}
impl RefUnwindSafe for Deck {}

/// The largest spec, in megabytes.
const SPEC_LIMIT_MB: u64 = 1;

/// A card's number and code. Neither ever changes from one release to the next.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Card {
    /// From 1.
    pub number: u128,
    /// Such as `2-red-striped-oval`.
    pub code: String,
}

impl Deck {
    /// A built-in deck by its name, or else the spec file at this path.
    pub fn load(deck: impl AsRef<Path>) -> Result<Self, Error> {
        let deck = deck.as_ref();
        let typed = deck.to_string_lossy();
        if let Ok(template) = Template::find(&typed) {
            let name = format!("templates/{}.toml", template.name);
            let text = template.spec();
            return Self::parse(&Arc::new(Source { name, text }), deck);
        }
        if deck.extension().is_none() && !deck.is_file() {
            let names = Template::all().into_iter().map(|template| template.name);
            return Err(Error::input(
                format!("`{typed}` is neither a built-in deck nor a file"),
                suggest(&typed, names) + "; or give the path of a TOML spec",
            ));
        }
        Self::parse(&input::read_text(&Disk, deck, SPEC_LIMIT_MB)?, deck)
    }

    /// A spec given as text. Paths in it count from the working folder.
    pub fn from_toml(spec: &str) -> Result<Self, Error> {
        let source = Source {
            name: "spec".into(),
            text: spec.into(),
        };
        Self::parse(&Arc::new(source), Path::new("deck"))
    }

    fn parse(source: &Arc<Source>, path: &Path) -> Result<Self, Error> {
        let file = SpecFile::parse(source, &games::table_names())?;
        let family = games::family(file.game().as_ref(), &file.start())?;
        let game = (family.make)(&file.game_table(family.word)?)?;
        let built_in_title = |name: &str| Some(Template::find(name).ok()?.title);
        let spec = file.into_spec(family.word, path, built_in_title)?;
        Ok(Self { spec, family, game })
    }

    /// The spec's `name`, or else its file's.
    pub fn name(&self) -> &str {
        &self.spec.name
    }

    /// How many cards the whole deck has.
    pub fn card_count(&self) -> u128 {
        self.game.count()
    }

    /// Sets a key of the spec's `[print]` table, such as `paper` to `letter`.
    pub fn set_print_option(&mut self, key: &str, value: &str) -> Result<(), Error> {
        self.spec.print.set(key, value, Place::setting(key))
    }

    /// The card with this number or code.
    pub fn card(&self, card: &str) -> Result<Card, Error> {
        self.game.find(card).map(|number| self.numbered(number))
    }

    /// The chosen cards in number order, made one at a time.
    pub fn cards(
        &self,
        selection: &Selection,
    ) -> Result<impl Iterator<Item = Card> + use<'_>, Error> {
        Ok(selection
            .apply(&*self.game, &Disk)?
            .cards
            .iter()
            .map(|number| self.numbered(number)))
    }

    fn numbered(&self, number: Number) -> Card {
        Card {
            number,
            code: self.game.code(number),
        }
    }

    /// One card, by number or code, as an SVG document.
    pub fn preview_svg(&self, card: &str) -> Result<String, Error> {
        Ok(svg::document(
            &self.spec.title.value,
            &self.preview(self.game.find(card)?)?,
        ))
    }

    pub(crate) fn preview(&self, number: Number) -> Result<Page, Error> {
        Ok(Page::card(
            self.spec.print.card_size,
            self.spec.print.bleed,
            self.art()?.face(number, 0),
        ))
    }

    pub(crate) fn art(&self) -> Result<Art<'_>, Error> {
        game::art(&*self.game, &self.spec, &Disk)
    }

    /// Writes print-ready sheets: a PDF at `output`, or a folder of SVG or PNG files.
    /// If it fails, earlier output stays whole.
    pub fn build(&self, selection: &Selection, output: impl AsRef<Path>) -> Result<Built, Error> {
        let chosen = selection.apply(&*self.game, &Disk)?;
        let mut built = self.build_cards(&chosen.cards, Some(output.as_ref()), &())?;
        built.warnings.extend(chosen.warnings);
        Ok(built)
    }

    pub(crate) fn build_cards(
        &self,
        cards: &game::Ranges,
        path: Option<&Path>,
        progress: &dyn Progress,
    ) -> Result<Built, Error> {
        let plan = Plan::new(&self.spec, &*self.game, cards)?;
        let job = Job::new(
            &plan,
            &*self.game,
            &Disk,
            output::destination(&self.spec, path)?,
        )?;
        output::build(&job, self.spec.print.side, progress)
    }
}
