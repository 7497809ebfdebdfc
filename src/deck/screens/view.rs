//! The web page's view of a deck, and the previews of its handouts.

use std::path::Path;

use kurbo::Rect;

use super::{
    grid::{self, CardGrid, Cells},
    kept::KeptDeck,
    summary::{self, Summary},
};
use crate::{
    card::{Art, cut_line},
    deck::{Chosen, Deck, Document, Figure, Pack, Puzzles, SPEC_LIMIT_MB, TuckBox, Worksheet},
    diagnostic::{Result, Warning, error},
    game::screens::TableData,
    game::{
        Level, Number, Template,
        screens::{
            Table,
            data::{ScreenData, Why, for_browsers},
        },
    },
    handouts::why,
    input::Input,
    job::Pages,
    language::say,
    locales::LANGUAGES,
    pictures::{bare, picture, shapes},
    render::svg::preview,
    spec::{self, Choice, Choose, Format, ListOptions, size::paper_name},
};

/// A long worksheet, and a long key, are previewed by this many pages.
const MOST_PREVIEW_PAGES: usize = 3;
/// The most cards of a figure that can be pointed at.
const MOST_PLACED: usize = 400;
/// The most cards in a table that the page saves.
const MOST_TABLE_ROWS: u128 = 100_000;
/// A larger sample is too slow to draw again after every change.
const LARGEST_SAMPLE: u64 = 20_000;

for_browsers! {
    /// A card as an SVG file.
    pub struct PrintedFace {
        pub number: String,
        pub label: String,
        pub svg: String,
    }

    /// A kind of worksheet.
    pub struct PuzzleKind {
        pub word: &'static str,
        pub topic: String,
    }

    /// The first pages of a worksheet and of its key, and the figures of all its versions.
    pub struct WorksheetPreview {
        pub previews: Vec<String>,
        pub pages: usize,
        pub key_pages: usize,
        pub puzzles: usize,
    }

    /// What a whole lesson holds. `cards` are those of each deck.
    pub struct LessonPreview {
        pub pupils: usize,
        pub decks: u32,
        pub cards: String,
        pub pages: usize,
        pub sheets: usize,
        pub paper: String,
        pub is_two_sided: bool,
        pub kind: &'static str,
        pub level: Option<&'static str>,
    }

    /// A figure as an SVG file, and its cards in the order of reading.
    pub struct FigurePreview {
        pub svg: String,
        pub size: [f64; 2],
        /// Empty if they are too many to point at.
        pub cards: Vec<PlacedCard>,
        /// Whether the user may choose how many lie in a row.
        pub is_loose: bool,
    }

    /// A card of a figure. Its place is its left, top, width and height.
    pub struct PlacedCard {
        pub number: String,
        pub label: String,
        pub place: [f64; 4],
    }

    /// Each part of the first copy's box, and the number of pages of all copies.
    pub struct BoxPreview {
        pub previews: Vec<String>,
        pub inside_mm: [f64; 3],
        pub pages: usize,
    }
}

/// An answer, and what the user should hear about it.
type Warned<T> = Result<(T, Vec<Warning>)>;

/// The web page's view of some cards. It may change in any release.
#[doc(hidden)]
pub struct Screens<'a>(&'a Chosen<'a>, Option<&'a KeptDeck>);

impl Chosen<'_> {
    /// The web page's view of these cards.
    #[doc(hidden)]
    pub fn screens(&self) -> Screens<'_> {
        Screens(self, None)
    }
}

impl KeptDeck {
    /// The web page's view of some of its cards.
    pub fn screens<'a>(&'a self, chosen: &'a Chosen) -> Screens<'a> {
        Screens(chosen, Some(self))
    }
}

impl Screens<'_> {
    /// The size of a class, unless the user gives another.
    pub const USUAL_PUPILS: u32 = Pack::USUAL_PUPILS;
    /// The levels of puzzles.
    pub const LEVELS: &'static [&'static str] = Level::WORDS;
    /// The largest spec, in megabytes.
    pub const SPEC_LIMIT_MB: u64 = SPEC_LIMIT_MB;

    /// Each built-in language's code, and its name in its own words.
    pub fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
        LANGUAGES.iter().map(|it| (it.code, it.names[1]))
    }

    /// The gallery's sentence about a built-in deck, and the age that it is for.
    pub fn pitch(template: &Template) -> (&'static str, u8) {
        (template.pitch, template.age)
    }

    /// The names of the built-in shapes.
    pub fn built_in_shapes() -> Vec<&'static str> {
        shapes::names().collect()
    }

    /// A spec's text as the library reads it.
    pub fn with_plain_spaces(spec: &str) -> String {
        spec::with_plain_spaces(spec)
    }

    /// Whether a path ends as a picture's does.
    pub fn is_picture_file(path: &str) -> bool {
        picture::has_picture_extension(Path::new(path))
    }

    /// The ending and the bytes of a file with nothing but the picture in this one, if it is a picture.
    pub fn bare_picture(path: &str, file: &[u8]) -> Result<Option<(&'static str, Vec<u8>)>> {
        match bare::picture(file, Path::new(path)) {
            Ok(bare) => Ok(Some((bare.ending, bare.bytes))),
            Err(error) if Self::is_picture_file(path) => Err(error),
            Err(_) => Ok(None),
        }
    }

    /// Lets `deck` use the photos that an `earlier` version of it made ready.
    pub fn inherit_photos(deck: &mut Deck, earlier: &Deck) {
        deck.photos = earlier.photos.clone();
    }

    /// The deck at `path`, printed in the page's language unless its spec names its own.
    pub fn load(path: &str, input: impl Input + Clone + 'static, language: &str) -> Result<Deck> {
        let list = ListOptions {
            language: Some(language.into()),
            ..ListOptions::default()
        };
        let mut deck = Deck::load_from_with(path, input.clone(), &list)?;
        if deck.spec.language.is_none() {
            deck.set_language(language)?;
        } else if deck.game.list().is_some_and(|it| it.grid.sheet.is_some()) {
            // A workbook's numbers follow the printed language.
            return Deck::load_from(path, input);
        }
        Ok(deck)
    }

    /// Makes the deck as it would be with no `[choose]` table.
    pub fn forget_choice(deck: &mut Deck) {
        deck.spec.choose = Choose::default();
    }

    /// Refuses a spec whose sample is too large for a browser.
    pub fn require_small_sample(deck: &Deck) -> Result<()> {
        match &deck.spec.choose.sample {
            Some(size) if size.value > LARGEST_SAMPLE => {
                Err(error!("sample-too-large-for-page", most = LARGEST_SAMPLE).at(&size.place))
            }
            _ => Ok(()),
        }
    }

    /// The deck's figures and settings, for a page in this language. It fails if the deck cannot be drawn.
    pub fn summary(&self, language: &str) -> Warned<Summary> {
        self.with_art(|art| summary::summary(self.0, art, language))
    }

    fn with_art<T>(&self, work: impl FnOnce(&Art) -> Result<T>) -> Result<T> {
        match self.1 {
            Some(kept) => work(kept.art()?),
            None => work(&self.0.deck.art()?),
        }
    }

    /// Up to `count` faces in one SVG file, from this position among the chosen cards.
    pub fn grid(&self, first: u128, count: u128, cells: Cells) -> Result<CardGrid> {
        self.with_art(|art| Ok(grid::grid(self.0, art, first, count, cells)))
    }

    /// The back of a card, as an SVG file.
    pub fn back(&self, card: &str) -> Result<Document> {
        let deck = self.0.deck;
        self.with_art(|art| deck.back_of(art, deck.game.find(card)?, Format::Svg))
    }

    /// The face at this position among the chosen cards, as an SVG file. None past the last.
    pub fn face(&self, position: u128) -> Result<Option<PrintedFace>> {
        let deck = self.0.deck;
        let cards = &self.0.selected.cards;
        self.with_art(|art| {
            if position >= cards.len() {
                return Ok(None);
            }
            let number = cards.nth(position);
            let page = cut_line::preview(&deck.spec.print, 0.0, art.face(number, 0));
            Ok(Some(PrintedFace {
                number: number.to_string(),
                label: deck.game.describe(number, &deck.spec),
                svg: preview(&page),
            }))
        })
    }

    /// The position among the chosen cards of the one with this number or code, if it is one.
    pub fn position(&self, card: &str) -> Result<Option<String>> {
        let position = self.0.selected.cards.position(self.0.deck.game.find(card)?);
        Ok(position.map(|position| position.to_string()))
    }

    /// Every page of up to `count` sheets as SVG files, from this sheet. Sheets count from 0.
    pub fn sheets(&self, first: u128, count: u128) -> Result<Vec<Vec<String>>> {
        let plan = self.0.plan()?;
        let pages = Pages::new(&plan, self.0.deck.art()?)?;
        let sheet = |sheet| {
            let sides = plan.sides().iter();
            sides
                .map(|&side| preview(&pages.page(sheet, side)))
                .collect()
        };
        let sheets = first..plan.sheets().min(first + count);
        Ok(sheets.map(sheet).collect())
    }

    /// The rules as SVG files, perhaps with the teacher's pages.
    pub fn rules(&self, for_teacher: bool) -> Result<Vec<String>> {
        let mut pages = self.0.rules_pages()?;
        if for_teacher {
            pages.extend(self.0.teacher_pages()?);
        }
        Ok(pages.iter().map(preview).collect())
    }

    /// The kinds of worksheet that these cards have.
    pub fn puzzle_kinds(&self) -> Result<Vec<PuzzleKind>> {
        let mut kinds = Vec::new();
        for kind in self.0.deck.family.puzzle_kinds {
            let word = kind.word;
            let order = self.0.order(&Worksheet::new(word).count(1))?;
            if self.0.fill(order, false).is_ok() {
                let topic = say!(self.0.deck.spec.words, kind.topic);
                kinds.push(PuzzleKind { word, topic });
            }
        }
        Ok(kinds)
    }

    /// The worksheet of these puzzles.
    pub fn worksheet(puzzles: &Puzzles) -> Warned<WorksheetPreview> {
        let questions = puzzles.question_pages()?;
        let key = puzzles.key_pages()?;
        let first = [&questions, &key].map(|pages| pages.iter().take(MOST_PREVIEW_PAGES));
        let worksheet = WorksheetPreview {
            previews: first.into_iter().flatten().map(preview).collect(),
            pages: questions.len(),
            key_pages: key.len(),
            puzzles: puzzles.records().len(),
        };
        Ok((worksheet, puzzles.warnings(questions.iter().chain(&key))))
    }

    /// The lesson that [`Chosen::pack`] would write.
    pub fn lesson(&self, pack: &Pack) -> Warned<LessonPreview> {
        self.0.with_lesson(pack, |lesson| {
            let (print, pages) = (lesson.class.print, lesson.pages());
            let is_two_sided = print.backs.is_duplex();
            let figures = LessonPreview {
                pupils: lesson.class.pupils,
                decks: print.copies,
                cards: lesson.plan.cards.len().to_string(),
                pages,
                sheets: if is_two_sided { pages / 2 } else { pages },
                paper: paper_name(print.paper),
                is_two_sided,
                kind: lesson.order.kind.word,
                level: lesson.order.level.map(Choice::word),
            };
            (figures, lesson.warnings)
        })
    }

    /// The figure that [`Chosen::figure`] would write.
    pub fn figure(&self, figure: &Figure) -> Warned<FigurePreview> {
        let (deck, laid_out) = (self.0.deck, self.0.lay_out(figure)?);
        let placed = |&(number, place): &(Number, Rect)| PlacedCard {
            number: number.to_string(),
            label: deck.game.describe(number, &deck.spec),
            place: [place.x0, place.y0, place.width(), place.height()],
        };
        let places = Some(&laid_out.places).filter(|all| all.len() <= MOST_PLACED);
        let figure = FigurePreview {
            svg: preview(&laid_out.page),
            size: [laid_out.page.size.width, laid_out.page.size.height],
            cards: places.into_iter().flatten().map(placed).collect(),
            is_loose: laid_out.spread.is_loose,
        };
        Ok((figure, laid_out.warnings))
    }

    /// The box of these cards.
    pub fn tuck_box(&self, tuck_box: &TuckBox) -> Warned<BoxPreview> {
        let boxes = self.0.boxes(tuck_box)?;
        let first = BoxPreview {
            previews: boxes.pages[..boxes.parts].iter().map(preview).collect(),
            inside_mm: boxes.inside.lengths(),
            pages: boxes.pages.len(),
        };
        Ok((first, boxes.warnings))
    }

    /// The cards as a CSV file for a spreadsheet, if a browser can hold them.
    pub fn card_table(&self) -> Result<Document> {
        let count = self.0.selected.cards.len();
        if count > MOST_TABLE_ROWS {
            return Err(error!(
                "table-too-long",
                most = MOST_TABLE_ROWS,
                cards = count
            ));
        }
        let mut table = Vec::new();
        let written = self.0.write_csv_with_bom(&mut table);
        written.expect("writing to memory cannot fail");
        Ok(self.0.deck.document("cards.csv", table))
    }

    /// The checklist.
    pub fn checklist(&self) -> Result<ScreenData> {
        self.with_art(|art| self.0.checklist_screen(art))
    }

    /// The rounds of the play page, which are a [`ScreenData`].
    pub fn rounds(&self, seed: u64) -> Result<ScreenData> {
        self.0.rounds(seed, false)
    }

    /// Why these cards are right or wrong, in words and as a picture.
    pub fn why(&self, cards: &[String]) -> Result<Why> {
        let deck = self.0.deck;
        let cards = deck.hand(cards)?;
        let explanation = deck.require_referee()?.explain(&cards, self.0.edition())?;
        self.with_art(|art| why::screen(art, &*deck.game, self.0.edition(), explanation))
    }

    /// The table of a whole game, filled. `places` are the cards that lie there, with gaps.
    pub fn table(
        &self,
        places: &[Option<String>],
        taken: &[String],
        seed: u64,
    ) -> Result<TableData> {
        let deck = self.0.deck;
        let find = |card: &String| deck.game.find(card);
        let places = places
            .iter()
            .map(|place| place.as_ref().map(find).transpose());
        let table = Table {
            places: places.collect::<Result<_, _>>()?,
            taken: taken.iter().map(find).collect::<Result<_, _>>()?,
            seed,
        };
        let filled =
            self.with_art(|art| deck.require_play()?.table(art, self.0.edition(), &table))?;
        filled.ok_or_else(|| deck.lacks("play"))
    }
}
