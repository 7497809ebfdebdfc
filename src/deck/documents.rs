//! Single files that need no choice of cards: previews and the printer test.

use std::{collections::BTreeSet, path::PathBuf};

use super::Deck;
use crate::{
    card::{Art, cut_line},
    diagnostic::{Error, Place, Warning, error, warning},
    game::{Number, Ranges},
    handouts::calibrate,
    job::{back_title, card_title},
    language::{Words, say},
    render::{
        pdf, pixels,
        signature::{self, WHOLE},
        svg,
    },
    scene::{Page, too_small_text},
    spec::{Backs, Format, Print, Side},
};

/// A finished file, in memory.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Document {
    /// The name that the command would give it, such as `set-rules.pdf`. It has no folder in it.
    pub name: String,
    /// The whole file.
    pub bytes: Vec<u8>,
    /// What the user should hear before printing.
    pub warnings: Vec<Warning>,
    /// What it may replace on the disk.
    pub(super) replacing: Replacing,
}

/// What decides which files on the disk a run may replace.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Replacing {
    /// The files that it is made from, which it never replaces.
    pub sources: BTreeSet<PathBuf>,
    /// Whether it replaces other files that are not ours.
    pub is_forced: bool,
}

impl Document {
    /// A file on its own, with its signature and no warnings.
    pub(super) fn new(name: String, bytes: Vec<u8>, replacing: Replacing) -> Self {
        let ending = name.rsplit('.').next().unwrap_or_default();
        Self {
            bytes: signature::sign(ending, WHOLE, bytes),
            name,
            warnings: Vec::new(),
            replacing,
        }
    }
}

impl Deck {
    /// One card, by number or code, as SVG, PNG, JPEG or PDF.
    pub fn preview(&self, card: &str, format: Format) -> Result<Document, Error> {
        let number = self.game.find(card)?;
        let art = self.preview_art(Some(number))?;
        let title = card_title(&self.spec, &*self.game, number, Side::Front);
        let page = self.face(&art, number);
        let mut document = self.titled_picture(&number.to_string(), &title, &page, format)?;
        document.warnings = art.warnings_of(std::iter::once(number));
        Ok(document)
    }

    /// The back of the cards, as SVG, PNG, JPEG or PDF.
    pub fn preview_back(&self, format: Format) -> Result<Document, Error> {
        self.common_back(&self.preview_art(None)?, format)
    }

    fn common_back(&self, art: &Art, format: Format) -> Result<Document, Error> {
        let back = art.back()?;
        let page = back.preview(&self.spec.print);
        let mut document = self.titled_picture("back", &back_title(&self.spec), &page, format)?;
        document.warnings.extend(back.warnings);
        Ok(document)
    }

    /// The back of one card: its own, such as a flash card's answer, or else that of all.
    pub fn preview_back_of(&self, card: &str, format: Format) -> Result<Document, Error> {
        let number = self.game.find(card)?;
        let shown = self.game.has_own_backs().then_some(number);
        self.back_of(&self.preview_art(shown)?, number, format)
    }

    pub(super) fn back_of(
        &self,
        art: &Art,
        number: Number,
        format: Format,
    ) -> Result<Document, Error> {
        let print = &self.spec.print;
        let Some(back) = art.own_back(number, 0) else {
            return self.common_back(art, format);
        };
        let page = cut_line::preview(print, print.bleed, back);
        let title = card_title(&self.spec, &*self.game, number, Side::Back);
        let mut document = self.titled_picture(&format!("{number}-back"), &title, &page, format)?;
        document.warnings = art.warnings_of(std::iter::once(number));
        Ok(document)
    }

    /// A two-sided PDF that measures a printer's scale, and how far its backs drift.
    ///
    /// `options` are print options, each a key and a value. Here `backs` is `long-edge` by default.
    /// The key `language` gives the language of its words.
    pub fn printer_test(options: &[(&str, &str)]) -> Result<Document, Error> {
        let mut print = Print::default();
        print.backs = Backs::LongEdge;
        let mut words = Words::english();
        for &(key, value) in options {
            if key == "language" {
                words = Words::new(&Place::setting("lang").holding(value.to_owned()), None)?;
            } else {
                print.set(key, value, Place::setting(key))?;
            }
        }
        if !print.backs.is_duplex() {
            return Err(error!("test-sheet-has-two-sides").at(&print.place(&["backs"])));
        }
        let bytes = pdf::document(
            &say!(words, "printer-test"),
            &words,
            print.backs,
            &calibrate::pages(&print, &words)?,
        );
        Ok(Document::new(
            "calibrate.pdf".into(),
            bytes,
            Replacing::default(),
        ))
    }

    /// The art for a preview of at most one card. It shows the first deck that would be printed.
    fn preview_art(&self, card: Option<Number>) -> Result<Art<'_>, Error> {
        self.spec.print.require_known_copy()?;
        self.art_of(Some(&Ranges::of(card)))
    }

    /// A card's face on a page of its own.
    pub(super) fn face(&self, art: &Art, number: Number) -> Page {
        let print = &self.spec.print;
        cut_line::preview(print, print.bleed, art.face(number, 0))
    }

    /// A file named for the deck and then `ending`.
    pub(super) fn document(&self, ending: &str, bytes: Vec<u8>) -> Document {
        let name = format!("{}-{ending}", self.spec.file_stem());
        Document::new(name, bytes, self.replacing())
    }

    /// A one-sided PDF, with `name` in its file's name and `subject` in its title.
    pub(super) fn handout(&self, name: &str, subject: &str, pages: &[Page]) -> Document {
        let id = format!("sheets-title-{subject}");
        let title = say!(self.spec.words, &id, title = &self.spec.title.value);
        let bytes = pdf::document(&title, &self.spec.words, Backs::None, pages);
        let mut document = self.document(&format!("{name}.pdf"), bytes);
        document.warnings.extend(small_text_warning(subject, pages));
        document
    }

    /// One page as SVG, PNG, JPEG or PDF, with `name` in its file's name.
    pub(super) fn picture(
        &self,
        name: &str,
        page: &Page,
        format: Format,
    ) -> Result<Document, Error> {
        self.titled_picture(name, &self.spec.title.value, page, format)
    }

    /// The same with a `title` other than the deck's.
    pub(super) fn titled_picture(
        &self,
        name: &str,
        title: &str,
        page: &Page,
        format: Format,
    ) -> Result<Document, Error> {
        let bytes = match format {
            Format::Svg => svg::document(title, page).into_bytes(),
            Format::Png => pixels::png(page, self.spec.print.dpi, &())?,
            Format::Jpg => pixels::jpeg(page, self.spec.print.dpi, &())?,
            Format::Pdf => pdf::picture(title, &self.spec.words, page),
        };
        Ok(self.document(&format!("{name}.{}", format.extension()), bytes))
    }
}

/// A warning, if some text on these pages of the `subject` is too small to read.
pub(super) fn small_text_warning<'a>(
    subject: &str,
    pages: impl IntoIterator<Item = &'a Page>,
) -> Option<Warning> {
    let sizes = pages
        .into_iter()
        .filter_map(|page| too_small_text(&page.items));
    let points = sizes.reduce(f64::min)?;
    Some(warning!("small-text", subject = subject, points = points))
}
