//! A whole lesson in one PDF.

use std::fmt;

use super::{Chosen, Document, Worksheet, documents::small_text_warning};
use crate::{
    card::Art,
    diagnostic::{Error, Place, Warning, error, message, warning},
    game::{self, Order, seating::AT_A_TABLE},
    handouts::{
        cover::{self, Class, Part},
        worksheet::{self, Series},
    },
    job::{self, Pages, Plan},
    language::say,
    render::{
        pdf::{Pdf, Setup, SharedArt},
        press::Press,
    },
    scene::Page,
    select::Selection,
    spec::{Preset, Print, PrintOption, Spec, whole_number},
    text,
};

/// The largest class.
const MOST_PUPILS: u32 = 200;
/// The most sheets of cards in a pack.
const MOST_SHEETS: u128 = 2000;
/// The print options that would keep a pack from being one PDF with all its decks, to print in one go.
const UNSUITED: [&str; 7] = [
    "copy",
    "format",
    "dpi",
    "per_card",
    "side",
    "reverse",
    "sheets_per_file",
];

/// A class, and what it is to get. [`Chosen::pack`] makes its lesson.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Pack {
    pupils: Option<String>,
    decks: Option<String>,
    kind: String,
    level: Option<String>,
    seed: Option<u64>,
}

impl Pack {
    /// How many pupils there are until [`Self::pupils`] says otherwise.
    pub(crate) const USUAL_PUPILS: u32 = 24;

    /// How many pupils there are, up to 200: a number, or the text that a user typed for one.
    /// There are 24 by default. Bingo gets a card for each, and by default has a pupil for each card.
    pub fn pupils(mut self, pupils: impl fmt::Display) -> Self {
        self.pupils = Some(pupils.to_string());
        self
    }

    /// How many decks there are, one for each table: a number, or `auto` for as many as the class needs.
    /// By default it is the print option `copies` if that is set, and otherwise `auto`.
    pub fn decks(mut self, decks: impl fmt::Display) -> Self {
        self.decks = Some(decks.to_string());
        self
    }

    /// The kind of worksheet. By default it is the game's first, such as `find` or `join`.
    pub fn kind(mut self, kind: impl Into<String>) -> Self {
        self.kind = kind.into();
        self
    }

    /// The worksheets' level: `easy`, which is the default, `medium` or `hard`.
    pub fn level(mut self, level: impl Into<String>) -> Self {
        self.level = Some(level.into());
        self
    }

    /// Chooses other puzzles. A seed gives the same ones on every machine.
    /// By default it is [the spec's](crate::Deck::seed).
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }
}

/// A class, and the spec that its decks are printed by.
struct Classroom {
    pupils: usize,
    /// It has a copy for each table.
    spec: Spec,
    /// About the print options that a pack drops.
    warnings: Vec<Warning>,
}

/// A lesson that is laid out, and not yet written.
pub(super) struct Lesson<'a> {
    /// The decks.
    pub plan: &'a Plan<'a>,
    /// What the cover speaks of.
    pub class: Class<'a>,
    /// The puzzles that were made.
    pub order: Order,
    cover: Vec<Page>,
    /// The sheets of cards, which are drawn only as they are written.
    sheets: Pages<'a>,
    /// One table's.
    rules: Vec<Page>,
    teacher: Vec<Page>,
    worksheets: Vec<Page>,
    key: Vec<Page>,
    press: Option<Press>,
    /// What the user should hear before printing.
    pub warnings: Vec<Warning>,
}

impl Lesson<'_> {
    /// How many pages it has, with its cover.
    pub fn pages(&self) -> usize {
        self.cover.len() + self.class.parts.iter().map(|part| part.1).sum::<usize>()
    }

    fn pdf(&self) -> Vec<u8> {
        let (plan, spec) = (self.plan, self.plan.spec);
        let shared = SharedArt::default();
        let title = say!(spec.words, "sheets-title-lesson", title = &spec.title.value);
        let setup = Setup {
            is_picture: false,
            title: &title,
            words: &spec.words,
            flip: spec.print.backs,
            bookmarks: bookmarks(plan, &self.class, &title, self.cover.len()),
            pages: self.pages() - self.cover.len(),
            has_marks: self.sheets.have_marks(),
            press: self.press.as_ref(),
        };
        let mut pdf = Pdf::new(&setup, &shared);
        self.cover.iter().for_each(|page| pdf.add(page));
        for sheet in 0..plan.sheets() {
            for &side in plan.sides() {
                pdf.add(&self.sheets.page(sheet, side));
            }
        }
        let every_table = std::iter::repeat_n(&self.rules, spec.print.copies as usize);
        let handouts = every_table.chain([&self.teacher, &self.worksheets, &self.key]);
        handouts.flatten().for_each(|page| pdf.add(page));
        pdf.finish()
    }
}

impl Chosen<'_> {
    /// One PDF for a lesson with these cards: a cover that says how to print it, a deck and the rules
    /// for each table, the teacher's page, a worksheet for each pupil, and the key.
    ///
    /// [`Pack::decks`] says how many tables there are.
    pub fn pack(&self, pack: &Pack) -> Result<Document, Error> {
        self.with_lesson(pack, |lesson| {
            let mut document = self
                .deck
                .document(&self.deck.of_its_game("pack.pdf"), lesson.pdf());
            document.warnings = lesson.warnings;
            document
        })
    }

    /// What `make` makes of the lesson, once that is laid out.
    pub(super) fn with_lesson<T>(
        &self,
        pack: &Pack,
        make: impl Fn(Lesson) -> T,
    ) -> Result<T, Error> {
        let deck = self.deck;
        let is_whole = self.selected.cards.len() == deck.card_count();
        if let Some(pupils) = pack
            .pupils
            .as_ref()
            .filter(|_| is_whole && deck.has_a_card_for_each_pupil())
        {
            let deck = deck.with_list_options(deck.list_options.clone().pupils(pupils))?;
            return deck
                .choose(&Selection::default())?
                .with_own_lesson(pack, make);
        }
        self.with_own_lesson(pack, make)
    }

    /// The same, with just these cards.
    fn with_own_lesson<T>(&self, pack: &Pack, make: impl Fn(Lesson) -> T) -> Result<T, Error> {
        let room = self.classroom(pack)?;
        let plan = Plan::new(&room.spec, &*self.deck.game, &self.selected.cards)?;
        if plan.sheets() > MOST_SHEETS {
            return Err(error!(
                "pack-too-large",
                sheets = plan.sheets(),
                most = MOST_SHEETS
            ));
        }
        job::require_fair_size(&plan)?;
        self.lesson(pack, &room, &plan).map(make)
    }

    /// Lays out all that goes with the decks of `plan`.
    fn lesson<'a>(
        &'a self,
        pack: &Pack,
        room: &Classroom,
        plan: &'a Plan,
    ) -> Result<Lesson<'a>, Error> {
        let (deck, spec) = (self.deck, plan.spec);
        let art = deck.art()?;
        // The rules come first, as they say best why some cards do not play a game.
        let rules = self.rules_pages()?;
        let (series, worksheets) = self.worksheets(&art, pack, room.pupils)?;
        let key = worksheet::key(
            &art,
            &*deck.game,
            deck.require_referee()?,
            self.edition(),
            &series,
        )?;
        let print = &spec.print;
        let on_own_sheets = |pages| on_own_sheets(pages, print);
        let rules = on_own_sheets(rules);
        let for_teacher = if deck.game.key().is_some() {
            Part::GameKey
        } else {
            Part::Teacher
        };
        let teacher = deck.has_teacher_pages().then(|| self.teacher_pages());
        let teacher = on_own_sheets(teacher.transpose()?.unwrap_or_default());
        let worksheets: Vec<Page> = worksheets.into_iter().flat_map(on_own_sheets).collect();
        let key = on_own_sheets(key);
        let mut class = Class {
            pupils: room.pupils,
            print,
            cards: &self.selected.cards,
            parts: vec![
                (Part::Decks, plan.sheets() as usize * plan.sides().len()),
                (Part::Rules, print.copies as usize * rules.len()),
                (for_teacher, teacher.len()),
                (Part::Worksheets, worksheets.len()),
                (Part::Key, key.len()),
            ],
        };
        class.parts.retain(|&(_, pages)| pages > 0);
        let cover = on_own_sheets(cover::pages(&art, &*deck.game, self.edition(), &class)?);
        let deck_art = game::art(&*deck.game, None, spec, &deck.input, &deck.photos, &())?;
        let sheets = Pages::new(plan, deck_art)?;
        let press = Press::of(spec, &deck.input)?;

        let mut warnings = room.warnings.clone();
        warnings.extend(series.warning());
        warnings.extend(plan.warnings());
        warnings.extend(sheets.warnings(press.as_ref()));
        let handouts = [&cover, &rules, &teacher, &worksheets, &key];
        warnings.extend(small_text_warning("lesson", handouts.into_iter().flatten()));
        Ok(Lesson {
            plan,
            class,
            order: series.order,
            cover,
            sheets,
            rules,
            teacher,
            worksheets,
            key,
            press,
            warnings,
        })
    }

    /// The class that `pack` describes. Its spec has any tokens, and no option that is unsuited.
    fn classroom(&self, pack: &Pack) -> Result<Classroom, Error> {
        let cards = self.selected.cards.len() as usize;
        let pupils = match &pack.pupils {
            Some(pupils) => whole_number(pupils, 1, MOST_PUPILS)
                .map_err(|error| error.at(&Place::setting("pupils")))?,
            None if self.deck.has_a_card_for_each_pupil() => cards as u32,
            None => Pack::USUAL_PUPILS,
        } as usize;
        let mut spec = self.deck.spec.clone();
        let has_objects = !self.deck.game.objects(&spec.words).is_empty();
        let print = &mut spec.print;
        let mut warnings = Vec::new();
        let no_effect = |key| job::no_effect(std::iter::once(key), message!("in-a-pack"));
        // This goes first, as it sets every other option anew.
        if print.preset != Preset::None {
            print.set("preset", "none", Place::Nowhere)?;
            warnings.extend(no_effect("preset"));
        }
        match &pack.decks {
            Some(decks) if !decks.trim().eq_ignore_ascii_case("auto") => {
                let set = print.set("copies", decks, Place::setting("decks"));
                set.map_err(|error| error.or_else(message!("or-automatic-decks")))?;
            }
            None if print.is_set("copies") => {}
            _ => {
                let own = self
                    .deck
                    .game
                    .seating()
                    .map(|it| it.decks(pupils, cards.max(1)));
                print.copies = own.unwrap_or(pupils.div_ceil(AT_A_TABLE)) as u32;
            }
        }
        let in_all = cards * print.copies as usize;
        if self.deck.has_a_card_for_each_pupil() && in_all < pupils {
            warnings.push(warning!(
                "fewer-cards-than-pupils",
                cards = in_all,
                pupils = pupils
            ));
        }
        if !print.is_set("tokens") {
            print.tokens = has_objects;
        }
        for option in PrintOption::all() {
            if UNSUITED.contains(&option.key) && print.is_changed(option.key) {
                print.set(option.key, option.default, Place::Nowhere)?;
                warnings.extend(no_effect(option.key));
            }
        }
        let margins = print.margins();
        if margins.x0.max(margins.y0).max(margins.x1).max(margins.y1) > text::MARGIN {
            warnings.push(warning!("margins-only-for-cards", margin = text::MARGIN));
        }
        Ok(Classroom {
            pupils,
            spec,
            warnings,
        })
    }

    /// Each pupil's worksheet, with as many different puzzles as fit on a page.
    fn worksheets(
        &self,
        art: &Art,
        pack: &Pack,
        pupils: usize,
    ) -> Result<(Series, Vec<Vec<Page>>), Error> {
        let game = &*self.deck.game;
        let asked = Worksheet::new(&pack.kind)
            .level(pack.level.as_deref().unwrap_or("easy"))
            .seed(pack.seed.unwrap_or(self.deck.seed()));
        let mut order = self.puzzles(&asked)?.series.order;
        // One version is tried first, as that is quick.
        loop {
            let series = self.fill(order, true)?.series;
            let versions = worksheet::questions(art, game, &series)?;
            if order.count > 1 && versions.iter().any(|pages| pages.len() > 1) {
                order.count -= 1;
            } else if order.versions < pupils {
                order.versions = pupils;
            } else {
                return Ok((series, versions));
            }
        }
    }
}

/// A bookmark for the cover, for each table's deck and for each other part.
fn bookmarks(plan: &Plan, class: &Class, title: &str, cover_pages: usize) -> Vec<(usize, String)> {
    let mut bookmarks = vec![(0, title.to_owned())];
    let mut first_page = cover_pages;
    for &(part, pages) in &class.parts {
        if part == Part::Decks && class.print.copies > 1 {
            let of_decks = plan.bookmarks(0..plan.sheets()).into_iter();
            bookmarks.extend(of_decks.map(|(page, name)| (first_page + page, name)));
        } else {
            bookmarks.push((first_page, class.describe(part, &plan.spec.words)));
        }
        first_page += pages;
    }
    bookmarks
}

/// A handout's pages, with blank ones so that it shares no sheet when the pack is printed two-sided.
fn on_own_sheets(pages: Vec<Page>, print: &Print) -> Vec<Page> {
    if !print.backs.is_duplex() {
        return pages;
    }
    let blank = || Page::sheet(print.paper, Vec::new());
    // Words on the back of a sheet that turns over its top edge would stand on their head.
    let keeps_backs_blank = print.backs.turns_over_top(print.paper);
    let mut padded = Vec::new();
    for page in pages {
        padded.push(page);
        padded.extend(keeps_backs_blank.then(blank));
    }
    padded.extend((padded.len() % 2 == 1).then(blank));
    padded
}
