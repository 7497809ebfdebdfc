//! Draws a job's pages, and hands each finished file to an [`Output`].

use std::ops::Range;

use super::{
    Built, Destination, Files, Output, Plan, files::Contents, pages::Pages, tabletop,
    titles::file_title,
};
use crate::{
    diagnostic::{Error, Result, error},
    game::{self, Game},
    input::Input,
    pictures::PhotoCache,
    progress::{Progress, require_uninterrupted},
    render::{
        pdf::{Pdf, Setup, SharedArt},
        pixels,
        press::Press,
        signature, svg,
    },
    spec::{Backs, Color, Format, Print, Side},
    threads,
};

/// The most cards in one build, with all its copies.
const MOST_CARDS: u128 = 10_000_000;
/// Each file in the making takes memory, so more cores than this are left idle.
const MOST_FILES_AT_ONCE: usize = 32;

/// A build that has its art, and so is ready to run.
pub struct Job<'a> {
    plan: &'a Plan<'a>,
    game: &'a dyn Game,
    /// What it will write.
    pub files: Files<'a>,
    /// What tells its pictures from those of another deck.
    pub deck_mark: String,
    files_at_once: usize,
    pages: Pages<'a>,
    /// None unless the files are PDF in CMYK.
    press: Option<Press>,
    shared: SharedArt,
}

impl<'a> Job<'a> {
    /// Checks all that can be checked before a page is drawn, but for [`require_fair_size`].
    pub fn new(
        plan: &'a Plan,
        game: &'a dyn Game,
        input: &'a dyn Input,
        photos: &'a PhotoCache,
        destination: Destination,
        progress: &'a dyn Progress,
    ) -> Result<Self> {
        let print = &plan.spec.print;
        let press = if destination.format == Format::Pdf {
            Press::of(plan.spec, input)?
        } else {
            require_rgb(print, destination.format)?;
            None
        };
        let mut files_at_once = MOST_FILES_AT_ONCE;
        if destination.format.has_pixels() {
            let pixels = pixels::count(plan.page_size(), print.dpi);
            let pixels = pixels.map_err(|error| error.at(&print.place(&["dpi"])))?;
            files_at_once = pixels::most_at_once(destination.format, pixels);
        }
        let files = Files::new(plan, destination, game.count());
        if files.are_for_tabletop() {
            require_both_sides(print)?;
        }
        let (first, last) = (game.code(1), game.code(game.count()));
        let facts = format!("{} {} {first} {last}", plan.spec.game, game.count());
        let art = game::art(game, Some(plan.cards), plan.spec, input, photos, progress)?;
        Ok(Self {
            plan,
            game,
            files,
            deck_mark: signature::deck_mark(&facts),
            files_at_once,
            press,
            pages: Pages::new(plan, art)?,
            shared: SharedArt::default(),
        })
    }

    /// Writes every file.
    pub fn run(&self, output: &dyn Output, progress: &dyn Progress) -> Result<Built> {
        let files = &self.files;
        let format = files.destination.format;
        let pages = if format == Format::Pdf {
            self.plan.sheets() * self.plan.sides().len() as u128
        } else {
            files.count()
        };
        progress.begin(pages as u64);
        self.pages.art.painter.prepare();
        threads::for_each(files.count() as usize, self.files_at_once, |file| {
            let file = file as u128;
            let bytes = self.file(file, progress)?;
            let written = output.write(&files.name(file), bytes);
            written.map_err(|error| Error::writing(&files.path(file), error))
        })?;
        let Pages { art, back, .. } = &self.pages;
        let (back, press) = (back.as_ref(), self.press.as_ref());
        let warnings = self
            .plan
            .build_warnings(&files.destination, art, back, press);
        Ok(Built::new(self.plan, files, warnings))
    }

    /// The bytes of one file, with its signature.
    fn file(&self, file: u128, progress: &dyn Progress) -> Result<Vec<u8>> {
        require_uninterrupted(progress)?;
        let format = self.files.destination.format;
        let part = self.files.part(file);
        let page = match self.files.contents(file) {
            Contents::Sheets(sheets) => {
                return Ok(signature::sign(
                    "pdf",
                    &part,
                    self.volume(sheets, progress)?,
                ));
            }
            Contents::SavedObject => {
                let json = tabletop::saved_object(self.plan, |grid| self.files.addresses(grid));
                progress.page_done();
                return Ok(signature::sign("json", &part, json.into_bytes()));
            }
            Contents::Grid(grid, side) => grid.page(self.plan, &self.pages, side),
            Contents::Page(sheet, Side::Back) if self.files.are_single_cards() => {
                self.pages.lone_own_back(sheet)
            }
            Contents::Page(sheet, side) => self.pages.page(sheet, side),
            Contents::Back(copy) => self.pages.lone_back(copy),
        };
        let spec = self.plan.spec;
        let bytes = match format {
            Format::Png => pixels::png(&page, spec.print.dpi, progress)?,
            Format::Jpg => pixels::jpeg(&page, spec.print.dpi, progress)?,
            _ => {
                let title = file_title(self.plan, self.game, &self.files, file);
                svg::document(&title, &page).into_bytes()
            }
        };
        progress.page_done();
        let bytes = signature::sign(format.extension(), &self.deck_mark, bytes);
        Ok(signature::sign(format.extension(), &part, bytes))
    }

    /// One PDF of these sheets.
    fn volume(&self, sheets: Range<u128>, progress: &dyn Progress) -> Result<Vec<u8>> {
        let spec = self.plan.spec;
        let flip = if spec.print.side == Side::Both {
            spec.print.backs
        } else {
            Backs::None
        };
        let mut sheets: Vec<u128> = sheets.collect();
        if spec.print.reverse {
            // Within each file, so that a file of backs matches the same file of fronts.
            sheets.reverse();
        }
        let setup = Setup {
            is_picture: false,
            title: &spec.job_title(),
            words: &spec.words,
            flip,
            bookmarks: self.plan.bookmarks(sheets.iter().copied()),
            pages: sheets.len() * self.plan.sides().len(),
            has_marks: self.pages.have_marks(),
            press: self.press.as_ref(),
        };
        let mut pdf = Pdf::new(&setup, &self.shared);
        for sheet in sheets {
            require_uninterrupted(progress)?;
            for &side in self.plan.sides() {
                pdf.add_flat(&self.pages.page(sheet, side), spec.print.dpi)?;
                progress.page_done();
            }
        }
        Ok(pdf.finish())
    }
}

/// Refuses a deck for Tabletop Simulator that lacks its fronts or its back.
fn require_both_sides(print: &Print) -> Result<()> {
    let key = match (print.backs, print.side) {
        (Backs::None, _) => "backs",
        (_, Side::Front | Side::Back) => "side",
        _ => return Ok(()),
    };
    Err(error!("tabletop-needs-both-sides", key = key).at(&print.place(&[key])))
}

/// Refuses a caller who asks for CMYK in a format that has none. A spec that does gets a warning.
fn require_rgb(print: &Print, format: Format) -> Result<()> {
    if print.color == Color::Cmyk && print.is_set_by_caller("color") {
        let format = format.extension().to_uppercase();
        return Err(error!("cmyk-needs-pdf", format = format).at(&print.place(&["color"])));
    }
    Ok(())
}

/// Refuses a build of nothing, or of more than its preset takes or [`MOST_CARDS`].
pub fn require_fair_size(plan: &Plan) -> Result<()> {
    if plan.pieces == 0 {
        return Err(error!("nothing-left-to-print"));
    }
    let print = &plan.spec.print;
    if let Some(most) = print.preset.most_cards().filter(|&most| plan.pieces > most) {
        let shop = print.preset.name();
        let error = error!(
            "too-many-for-shop",
            cards = plan.pieces,
            shop = shop,
            most = most
        );
        return Err(error.at(&print.place(&["preset"])));
    }
    let cards = plan.cards.len() * print.decks().len() as u128;
    if cards > MOST_CARDS {
        return Err(error!("build-too-large", cards = cards, most = MOST_CARDS));
    }
    Ok(())
}
