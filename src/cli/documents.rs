//! The commands that write one file.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use super::{console, print_flags::PrintFlags};
use crate::{
    Deck,
    error::{Error, Message, Place, Result},
    game::Template,
    games, handouts, output,
    render::{pdf, png, svg},
    report::{Value, joined},
    scene::Page,
    select::Chosen,
    spec::{self, Backs, Choice, Format, Print},
};

/// A file to write, and its kind by extension.
struct Target {
    path: PathBuf,
    kind: &'static str,
}

impl Target {
    /// The first of `kinds` is the default.
    fn new(path: Option<PathBuf>, stem: &str, kinds: &[&'static str]) -> Result<Self> {
        let path = path.unwrap_or_else(|| Path::new("output").join(format!("{stem}.{}", kinds[0])));
        let extension = path
            .extension()
            .map(|extension| extension.to_string_lossy().to_lowercase());
        let kind = match extension.as_deref() {
            None => Some(kinds[0]),
            Some("htm") => kinds.iter().copied().find(|kind| *kind == "html"),
            Some(extension) => kinds.iter().copied().find(|kind| *kind == extension),
        };
        let kind = kind.ok_or_else(|| {
            Place::file(&path).error(
                "this command cannot write that kind of file",
                format!("end the name in .{}", joined(kinds, " or .")),
            )
        })?;
        Ok(Self { path, kind })
    }

    fn of_deck(
        path: Option<PathBuf>,
        deck: &Deck,
        what: &str,
        kinds: &[&'static str],
    ) -> Result<Self> {
        Self::new(path, &format!("{}-{what}", deck.spec.file_stem()), kinds)
    }

    fn write(&self, bytes: &[u8], advice: &str) -> Result<()> {
        if self.path == Path::new("-") {
            return console::emit(bytes);
        }
        output::write_file(&self.path, bytes.to_vec())?;
        console::say(format!("Wrote {}. {advice}", self.path.display()).trim_end());
        Ok(())
    }

    fn write_pdf(&self, deck: &Deck, what: &str, pages: &[Page], advice: &str) -> Result<()> {
        self.write(
            &pdf::document(
                &format!("{}: {what}", deck.spec.title.value),
                Backs::None,
                pages,
            ),
            advice,
        )
    }
}

pub fn new(template: &str, output: Option<PathBuf>) -> Result<()> {
    let template = Template::find(template)?;
    let path = output.unwrap_or_else(|| format!("{}.toml", template.name).into());
    if path == Path::new("-") {
        return console::emit(template.spec().as_bytes());
    }
    if path.symlink_metadata().is_ok() {
        return Err(Place::file(&path).error(
            "it exists already, and `new` never overwrites",
            "choose another name with -o",
        ));
    }
    let write = || {
        std::fs::create_dir_all(path.parent().unwrap_or(&path))?;
        let mut file = std::fs::File::create_new(&path)?;
        file.write_all(template.spec().as_bytes())
            .or_else(|error| std::fs::remove_file(&path).and(Err(error)))
    };
    write().map_err(|error| Error::writing(&path, error))?;
    console::say(&format!(
        "Wrote {0}. Edit it, then run: deckpress build {0}",
        path.display()
    ));
    Ok(())
}

pub fn preview(deck: &Deck, card: &str, back: bool, output: Option<PathBuf>) -> Result<()> {
    let (number, print) = (deck.game.find(card)?, &deck.spec.print);
    let place = print.place(&["format"]);
    let kinds: &[_] = match (matches!(place, Place::Setting(_)), print.format) {
        (true, Format::Pdf) => {
            return Err(place.error(
                "a preview is SVG or PNG",
                "for one card as PDF, use build --per-card --cards NUMBER",
            ));
        }
        (true, format) => &[format.word()],
        (false, _) => &["svg", "png"],
    };
    let target = Target::of_deck(
        output,
        deck,
        &if back {
            "back".into()
        } else {
            number.to_string()
        },
        kinds,
    )?;
    let page = match back {
        true => {
            let back = deck.art()?.back()?;
            console::warn(&back.warning);
            back.page(print, 0)
        }
        false => deck.preview(number)?,
    };
    match target.kind {
        "png" => target.write(&png::document(&page, print.dpi)?, ""),
        _ => target.write(svg::document(&deck.spec.title.value, &page).as_bytes(), ""),
    }
}

pub fn checklist(deck: &Deck, chosen: &Chosen, output: Option<PathBuf>) -> Result<()> {
    let (target, art) = (
        Target::of_deck(output, deck, "checklist", &["pdf", "html"])?,
        deck.art()?,
    );
    match target.kind {
        "html" => {
            let html =
                handouts::checklist::html(&art, &*deck.game, &chosen.cards, chosen.owned.as_ref())?;
            target.write(
                html.as_bytes(),
                "Open it in a browser, click the cards that you own, and save the list.",
            )
        }
        _ => {
            let pages = handouts::checklist::pages(&art, &*deck.game, &chosen.cards)?;
            target.write_pdf(
                deck,
                "checklist",
                &pages,
                "For a page to click on instead, add -o checklist.html",
            )
        }
    }
}

pub fn calibrate(flags: &PrintFlags, output: Option<PathBuf>) -> Result<()> {
    let mut print = Print::default();
    print.backs = Backs::LongEdge;
    for (key, value) in flags {
        print.set(key, value, Place::setting(key))?;
    }
    if !print.backs.is_duplex() {
        return Err(print.place(&["backs"]).error(
            "the test sheet has two sides",
            "use long-edge or short-edge",
        ));
    }
    let bytes = pdf::document(
        "Printer test",
        print.backs,
        &handouts::calibrate::pages(&print)?,
    );
    Target::new(output, "calibrate", &["pdf"])?.write(
        &bytes,
        "Print it two-sided at 100%, and follow its four steps.",
    )
}

pub fn rules(deck: &Deck, output: Option<PathBuf>) -> Result<()> {
    let target = Target::of_deck(output, deck, "rules", &["pdf"])?;
    target.write_pdf(
        deck,
        "rules",
        &handouts::rules::pages(&deck.art()?, &*deck.game)?,
        "",
    )
}

pub fn worksheet(
    deck: &Deck,
    kind: &str,
    count: Option<&str>,
    seed: u64,
    output: Option<PathBuf>,
    json: bool,
) -> Result<()> {
    let kind = games::puzzle_kind(kind).map_err(|error| error.at(&Place::setting("kind")))?;
    let count = match count {
        Some(count) => spec::whole_number(count, 1, 1000)
            .map_err(|error| error.at(&Place::setting("count")))?,
        None => deck.game.count().min(kind.usual_count.into()) as u32,
    };
    let Some(puzzles) = deck.game.puzzles(kind, count as usize, seed)? else {
        let other = deck.family.puzzle_kinds[0].word;
        let instead = Message::with_flags(format!("the kind `{other}`"), format!("--kind {other}"));
        return Err(deck.spec.unsuited(
            format!("a `{}` worksheet", kind.word),
            instead.map(kind.instead),
        ));
    };
    if !json || output.is_some() {
        let pages = handouts::worksheet::pages(&deck.art()?, &*deck.game, kind, &puzzles, seed)?;
        let target = Target::of_deck(output, deck, kind.word, &["pdf"])?;
        target.write_pdf(
            deck,
            "worksheet",
            &pages,
            "The answer key is at the end, on pages of its own.",
        )?;
    }
    match json {
        true => console::emit_line(
            &Value::list(puzzles.puzzles.iter().map(|puzzle| puzzle.record())).json(),
        ),
        false => Ok(()),
    }
}

pub fn play(deck: &Deck, seed: u64, output: Option<PathBuf>) -> Result<()> {
    let target = Target::of_deck(output, deck, "play", &["html"])?;
    let html = handouts::play::html(&deck.art()?, &*deck.game, seed)?;
    target.write(
        html.as_bytes(),
        "Open it in any browser; it needs no network.",
    )
}
