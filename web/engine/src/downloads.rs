//! The sheets as one download: a PDF, or a zip of the files that the command would write.

use std::{
    io,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use deckpress::{
    Error, Output, Progress,
    screens::{Refusal, Summary},
};

use crate::{
    archive,
    reply::Reply,
    work::{Desk, Files, Work},
};

/// Hears how many of a download's pages are done, and how many there are.
pub type Listener = dyn Fn(f64, f64) + Sync;

/// The most pages in a download of PDF.
const MOST_PDF_PAGES: f64 = 20_000.0;
/// The most pages in a download of SVG or PNG, where each is a file.
const MOST_PICTURES: f64 = 2_000.0;
/// The most pixels in a download of PNG: about 340 pages of A4 at 300 dpi.
const MOST_PIXELS: f64 = 3e9;
/// The most that a download may hold. A browser keeps all of it in memory, more than once.
const MOST_BYTES: u64 = 500_000_000;
const MILLIMETRES_PER_INCH: f64 = 25.4;

/// Refuses a job that would keep a browser busy for minutes.
fn require_fit(job: &Summary) -> Result<(), Error> {
    let pages = job
        .sheets
        .parse()
        .unwrap_or(u128::MAX)
        .saturating_mul(job.sides as u128);
    let [width, height] = job
        .page_size
        .map(|side| side / MILLIMETRES_PER_INCH * f64::from(job.dpi));
    let most = match job.format {
        "pdf" => MOST_PDF_PAGES,
        "png" => MOST_PICTURES.min((MOST_PIXELS / (width * height)).max(1.0)),
        _ => MOST_PICTURES,
    } as u128;
    if pages > most {
        return Err(Refusal::TooManyPages(pages, most).into());
    }
    Ok(())
}

/// Keeps a build's files, and passes on its progress.
struct Collector<'a> {
    files: Mutex<Files>,
    bytes: AtomicU64,
    pages: AtomicU64,
    done: AtomicU64,
    listener: &'a Listener,
}

impl Collector<'_> {
    fn is_full(&self) -> bool {
        self.bytes.load(Relaxed) > MOST_BYTES
    }
}

impl Output for Collector<'_> {
    fn write(&self, name: &str, bytes: Vec<u8>) -> io::Result<()> {
        self.bytes.fetch_add(bytes.len() as u64, Relaxed);
        let mut files = self.files.lock().unwrap_or_else(PoisonError::into_inner);
        files.insert(name.into(), bytes);
        Ok(())
    }
}

impl Progress for Collector<'_> {
    fn begin(&self, pages: u64) {
        self.pages.store(pages, Relaxed);
    }

    fn page_done(&self) {
        let done = self.done.fetch_add(1, Relaxed) + 1;
        (self.listener)(done as f64, self.pages.load(Relaxed) as f64);
    }

    fn is_interrupted(&self) -> bool {
        self.is_full()
    }
}

/// The sheets of this work in `format`. Anything but a single PDF comes as a zip.
pub fn sheets(
    desk: &mut Desk,
    work: &Work,
    format: &str,
    listener: &Listener,
) -> Result<Reply, Error> {
    let mut work = work.clone();
    work.options.insert("format".into(), format.into());
    let kept = desk.kept(&work)?;
    let chosen = kept.deck().choose(&work.selection())?;
    let (job, _) = kept.screens(&chosen).summary("en")?;
    require_fit(&job)?;
    let collector = Collector {
        files: Mutex::default(),
        bytes: AtomicU64::new(0),
        pages: AtomicU64::new(0),
        done: AtomicU64::new(0),
        listener,
    };
    let built = chosen.write_sheets(&collector, &collector);
    if collector.is_full() {
        return Err(Refusal::DownloadOverMegabytes(MOST_BYTES / 1_000_000).into());
    }
    let warnings = built?.warnings;
    let mut files = collector
        .files
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner);
    if format == "pdf"
        && files.len() == 1
        && let Some((name, bytes)) = files.pop_first()
    {
        return Ok(Reply::file(name, bytes, warnings));
    }
    let kind = job.shop.map_or(format, |shop| shop.word);
    let name = format!("{}-{kind}.zip", job.file_stem);
    Ok(Reply::file(name, archive::zip(files), warnings))
}
