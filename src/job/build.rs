//! Runs a job: its files on all cores, published together.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::{
    files::{Contents, Files},
    pages::Pages,
    plan::Plan,
};
use crate::{
    error::{Error, Message, Result},
    game::{self, Game},
    input::Input,
    output::publish::Staging,
    render::{
        pdf::{Pdf, SharedArt},
        png,
        signature::sign,
        svg,
    },
    report::{counted, grouped},
    scene::Page,
    spec::{Backs, Format, Side, Spec},
};

const MOST_CARDS: u128 = 10_000_000;

/// What a build wrote.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Built {
    /// The first file, in the order of printing.
    pub first_file: PathBuf,
    /// The last file; the same as the first when there is only one.
    pub last_file: PathBuf,
    /// How many files there are.
    pub files: u64,
    /// The cards of one copy.
    pub cards: u64,
    /// The pieces of paper, each with one page or two.
    pub sheets: u64,
    /// What the user should hear before printing.
    pub warnings: Vec<String>,
}

/// Follows a build, from any of its threads.
pub trait Progress: Sync {
    fn begin(&self, _pages: u64) {}

    fn page_done(&self) {}

    fn is_interrupted(&self) -> bool {
        false
    }
}

impl Progress for () {}

pub fn build(
    spec: &Spec,
    game: &dyn Game,
    input: &dyn Input,
    plan: &Plan,
    output: Option<&Path>,
    progress: &dyn Progress,
) -> Result<Built> {
    require_fair_size(plan)?;
    let files = Files::new(plan, output, &spec.file_stem(), game.count())?;
    if files.format == Format::Png {
        let size = plan.layout.as_ref().map_or(
            Page::card(spec.print.card_size, spec.print.bleed, Vec::new()).size,
            |layout| layout.paper,
        );
        png::pixels(size, spec.print.dpi).map_err(|error| error.at(&spec.print.place(&["dpi"])))?;
    }
    let art = game::art(game, spec, input)?;
    let job = Job {
        spec,
        plan,
        pages: Pages::new(plan, &art)?,
        files,
        shared: SharedArt::default(),
        progress,
    };
    let (files, count) = (&job.files, job.files.count());
    let staging = Staging::new(&files.folder, &files.target())?;
    progress.begin(if files.format == Format::Pdf {
        plan.sheets() * plan.sides().len() as u128
    } else {
        count
    } as u64);
    let write = |file: u128| {
        staging.write(
            &files.name(file),
            &sign(files.format, &files.part(file), job.file(file)?),
        )
    };
    match count {
        1 => write(0)?,
        _ => (0..count as usize)
            .into_par_iter()
            .with_max_len(1)
            .try_for_each(|file| write(file as u128))?,
    }
    let stale = files.stale(&staging)?;
    job.require_uninterrupted()?;
    staging.publish(&stale, (0..count).map(|file| files.name(file)))?;

    let mut warnings = plan.warnings.clone();
    warnings.extend(
        job.pages
            .back
            .as_ref()
            .and_then(|back| back.warning.clone()),
    );
    if spec.look.back_art.is_some() && spec.print.backs == Backs::None {
        warnings.push("the spec has [back] art, but backs are printed only with --backs".into());
    }
    if !stale.is_empty() {
        warnings.push(format!(
            "removed {} of the build that this one replaces",
            counted(stale.len() as u128, "stale file")
        ));
    }
    Ok(Built {
        first_file: files.folder.join(files.name(0)),
        last_file: files.folder.join(files.name(count - 1)),
        files: count as u64,
        cards: plan.cards.len() as u64,
        sheets: plan.sheets() as u64,
        warnings,
    })
}

fn require_fair_size(plan: &Plan) -> Result<()> {
    let cards = plan.cards.len() * u128::from(plan.print.copies);
    match plan.pieces {
        0 => Err(Error::input(
            "no cards are left to print",
            Message::with_flags(
                "check the owned file and the list of cards",
                "check the --owned file and --cards",
            ),
        )),
        _ if cards > MOST_CARDS => Err(Error::input(
            format!(
                "this build has {} cards, and the limit is {}",
                grouped(cards),
                grouped(MOST_CARDS)
            ),
            Message::with_flags(
                "draw a sample of 60, or build it in parts such as cards 1-1000000",
                "choose fewer with --sample 60, or build it in parts with --cards 1-1000000",
            ),
        )),
        _ => Ok(()),
    }
}

struct Job<'a> {
    spec: &'a Spec,
    plan: &'a Plan<'a>,
    pages: Pages<'a>,
    files: Files<'a>,
    shared: SharedArt,
    progress: &'a dyn Progress,
}

impl Job<'_> {
    fn require_uninterrupted(&self) -> Result<()> {
        match self.progress.is_interrupted() {
            true => Err(Error::other(
                "the build was interrupted",
                "earlier output is as it was; run it again",
            )),
            false => Ok(()),
        }
    }

    fn file(&self, file: u128) -> Result<Vec<u8>> {
        self.require_uninterrupted()?;
        let page = match self.files.contents(file) {
            Contents::Sheets(sheets) => return self.volume(sheets),
            Contents::Page(sheet, side) => self.pages.page(sheet, side),
            Contents::Back(copy) => self
                .pages
                .back
                .as_ref()
                .expect("a job with back files has backs")
                .page(&self.spec.print, copy),
        };
        let bytes = match self.files.format {
            Format::Png => png::document(&page, self.spec.print.dpi)?,
            _ => svg::document(&self.spec.title.value, &page).into_bytes(),
        };
        self.progress.page_done();
        Ok(bytes)
    }

    fn volume(&self, sheets: std::ops::Range<u128>) -> Result<Vec<u8>> {
        let print = &self.spec.print;
        let flip = if print.side == Side::Both {
            print.backs
        } else {
            Backs::None
        };
        let mut pdf = Pdf::new(&self.spec.title.value, flip, &self.shared);
        for step in sheets.clone() {
            self.require_uninterrupted()?;
            // Within each file, so that a file of backs matches the same file of fronts.
            let sheet = if print.reverse {
                sheets.end - 1 - (step - sheets.start)
            } else {
                step
            };
            for &side in self.plan.sides() {
                pdf.add(&self.pages.page(sheet, side));
                self.progress.page_done();
            }
        }
        Ok(pdf.finish())
    }
}
