//! Some cards of a deck, and all that is made from a choice of cards.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    sync::{Mutex, PoisonError},
};

use super::{Card, Deck, Document, Report};
use crate::{
    card::Art,
    diagnostic::{Error, Warning, warning},
    game::{
        Template,
        screens::data::{self, Origin, ScreenData},
    },
    handouts::{checklist, small_page},
    job::{self, Built, Destination, Job, Output, Plan},
    progress::Progress,
    report::{self, Record, record},
    select::{Selected, Selection},
};

/// The cards of a deck that a [`Selection`] leaves. [`Deck::choose`] makes it.
#[derive(Debug)]
pub struct Chosen<'a> {
    /// The deck that they are from.
    pub(super) deck: &'a Deck,
    /// Their numbers.
    pub(super) selected: Selected,
}

impl Deck {
    /// Reads the selection's owned file and draws its sample.
    /// What the selection does not say is taken from the spec's `[choose]` table.
    pub fn choose(&self, selection: &Selection) -> Result<Chosen<'_>, Error> {
        Ok(Chosen {
            deck: self,
            selected: selection.apply(&self.spec.choose, &*self.game, &self.input)?,
        })
    }

    /// The `seed` of the spec's `[choose]` table, or else 0.
    pub fn seed(&self) -> u64 {
        self.spec.choose.seed
    }
}

impl<'a> Chosen<'a> {
    /// What the user should hear about the choice, such as a card that is listed twice.
    pub fn warnings(&self) -> &[Warning] {
        &self.selected.warnings
    }

    /// The cards in number order, made one at a time.
    pub fn cards(&self) -> impl Iterator<Item = Card> + use<'a> {
        let deck = self.deck;
        let numbers = self.selected.cards.iter();
        numbers.map(|number| deck.numbered(number))
    }

    fn records(&self) -> impl Iterator<Item = Record> {
        let numbers = self.selected.cards.iter();
        numbers.map(|number| self.deck.game.record(number))
    }

    /// Writes each card's [features](Deck::features) as a line of JSON.
    pub fn write_json_lines(&self, out: impl Write) -> io::Result<()> {
        report::write_json_lines(self.records(), out)
    }

    /// Writes each card's [features](Deck::features) as a row of CSV, under a header.
    pub fn write_csv(&self, out: impl Write) -> io::Result<()> {
        report::write_csv(&self.deck.game.record(1), self.records(), out)
    }

    /// As [`Self::write_csv`], after a byte-order mark. Without one, Excel garbles letters beyond ASCII.
    pub fn write_csv_with_bom(&self, mut out: impl Write) -> io::Result<()> {
        out.write_all("\u{FEFF}".as_bytes())?;
        self.write_csv(out)
    }

    /// How many cards and sheets these are, and the game's own figures.
    ///
    /// It fails where a build would, but it does count cards that are too many or too few to build.
    pub fn info(&self) -> Result<Report, Error> {
        let game = &self.deck.game;
        let plan = self.plan()?;
        self.job(&plan, Destination::of(&self.deck.spec), &())?;
        let mut fields = record! {
            "name" => self.deck.name(),
            "game" => self.deck.spec.game,
            "cards" => self.selected.cards.len(),
            "sheets" => plan.sheets(),
            "cards_per_sheet" => plan.per_sheet(),
            "cards_in_whole_deck" => game.count(),
        };
        fields.extend(game.figures());
        fields.extend(game.chosen_figures(&self.selected.cards));
        if let Some(owned) = &self.selected.owned {
            fields.extend(record! { "owned" => owned.len() });
            fields.extend(game.owned_figures(owned));
        }
        let mut warnings = plan.warnings_in(self.deck.spec.print.format);
        if let Err(refusal) = job::require_fair_size(&plan) {
            warnings.push(warning!("build-would-be-refused", cause = refusal.cause()));
        }
        let mut report = Report::of_figures(fields, warnings);
        // As text, a list has its own line and its own warnings.
        if let Some(list) = self.deck.list() {
            report.fields.extend(record! { "list" => list });
        }
        Ok(report)
    }

    /// As [`Self::info`], with the field `geometry`: figures that take a moment to work out.
    pub fn info_with_geometry(&self) -> Result<Report, Error> {
        let info = self.info()?;
        let geometry = self.deck.require_referee()?.geometry();
        let geometry = geometry.ok_or_else(|| self.deck.lacks("geometry"))?;
        let fields = info.fields.with("geometry", geometry);
        Ok(Report::of_figures(fields, info.warnings))
    }

    /// Print-ready sheets in the deck's `format`, in the order of their names: one PDF for a
    /// small deck, or an SVG or a PNG for each page. The first file has the build's warnings.
    ///
    /// All the files are in memory at once. For a large job, use [`Self::write_sheets`].
    pub fn sheets(&self) -> Result<Vec<Document>, Error> {
        let memory = Memory::default();
        let built = self.write_sheets(&memory, &())?;
        let files = memory
            .0
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner);
        let replacing = self.deck.replacing();
        let document = |(name, bytes)| Document {
            name,
            bytes,
            warnings: Vec::new(),
            replacing: replacing.clone(),
        };
        let mut documents: Vec<_> = files.into_iter().map(document).collect();
        documents[0].warnings = built.warnings;
        Ok(documents)
    }

    /// Gives each file of the sheets to `output` as soon as it is finished.
    pub fn write_sheets(
        &self,
        output: &dyn Output,
        progress: &dyn Progress,
    ) -> Result<Built, Error> {
        let plan = self.plan_to_build()?;
        let job = self.job(&plan, Destination::of(&self.deck.spec), progress)?;
        job.run(output, progress)
    }

    /// The outlines of a sheet and its cards as one path at true size: an SVG for a cutting machine.
    pub fn cut_file(&self) -> Result<Document, Error> {
        let plan = self.plan_to_build()?;
        Ok(self.deck.document("cut.svg", plan.cut_file()?.into_bytes()))
    }

    /// As [`Self::cut_file`], as DXF in millimetres.
    pub fn cut_file_dxf(&self) -> Result<Document, Error> {
        let plan = self.plan_to_build()?;
        Ok(self
            .deck
            .document("cut.dxf", plan.cut_file_dxf()?.into_bytes()))
    }

    /// Thumbnails to tick off with a pencil, as a PDF.
    pub fn checklist(&self) -> Result<Document, Error> {
        let deck = self.deck;
        let pages = checklist::pages(&deck.art()?, &*deck.game, &self.selected.cards)?;
        Ok(deck.handout("checklist", "checklist", &pages))
    }

    /// Thumbnails to click, as one offline HTML page that saves a list of owned cards.
    pub fn checklist_page(&self) -> Result<Document, Error> {
        let art = self.deck.art()?;
        let html = small_page(
            &checklist::title(&art),
            &data::json(&self.checklist_screen(&art)?),
            &self.deck.spec.words,
        );
        Ok(self.deck.document("checklist.html", html.into_bytes()))
    }

    /// The data of the checklist on a screen, with all that tells this deck's ticks from another's.
    pub(super) fn checklist_screen(&self, art: &Art) -> Result<ScreenData, Error> {
        let deck = self.deck;
        let owned = self.selected.owned.clone().unwrap_or_default();
        // The page may be passed on, so it does not say where the spec lies.
        let file_name = deck.origin.file_name().unwrap_or_default();
        let list = deck
            .list_options
            .file
            .as_ref()
            .and_then(|file| file.file_name());
        let origin = Origin {
            origin: list.unwrap_or(file_name).to_string_lossy().into(),
            is_built_in: Template::find(&deck.origin.to_string_lossy()).is_ok() && list.is_none(),
            has_built_in_name: Template::find(deck.name()).is_ok(),
        };
        let screen = checklist::screen(art, &*deck.game, &self.selected.cards, &owned, origin)?;
        Ok(ScreenData::Checklist(screen))
    }

    /// These cards, arranged on sheets.
    pub(super) fn plan(&self) -> Result<Plan<'_>, Error> {
        Plan::new(&self.deck.spec, &*self.deck.game, &self.selected.cards)
    }

    /// As [`Self::plan`], if they are neither none nor too many.
    pub(super) fn plan_to_build(&self) -> Result<Plan<'_>, Error> {
        let plan = self.plan()?;
        job::require_fair_size(&plan)?;
        Ok(plan)
    }

    /// The build of `plan`, ready to run.
    pub(super) fn job(
        &self,
        plan: &'a Plan,
        destination: Destination,
        progress: &'a dyn Progress,
    ) -> Result<Job<'a>, Error> {
        let deck = self.deck;
        Job::new(
            plan,
            &*deck.game,
            &deck.input,
            &deck.photos,
            destination,
            progress,
        )
    }
}

/// Keeps a build's files by name.
#[derive(Default)]
struct Memory(Mutex<BTreeMap<String, Vec<u8>>>);

impl Output for Memory {
    fn write(&self, name: &str, bytes: Vec<u8>) -> io::Result<()> {
        let mut files = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        files.insert(name.to_owned(), bytes);
        Ok(())
    }
}
