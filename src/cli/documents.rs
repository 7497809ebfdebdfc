//! The commands that write one file.

use std::path::{Path, PathBuf, is_separator};

use super::{console, print_flags::PrintFlags, reports};
use crate::{
    Chosen, Deck, Document, Template,
    diagnostic::{Message, Part, Place, Result, error, message},
};

/// The kinds of file that hold one picture.
pub const PICTURES: [&str; 4] = ["svg", "png", "jpg", "pdf"];

/// Which of `kinds` the path's extension asks for. The first is the default.
pub fn kind_of<'a>(output: Option<&Path>, kinds: &[&'a str]) -> Result<&'a str> {
    let file = output.filter(|path| !names_a_folder(path));
    let Some((path, extension)) = file.and_then(|path| Some((path, path.extension()?))) else {
        return Ok(kinds[0]);
    };
    let extension = extension.to_string_lossy().to_lowercase();
    let wanted = match extension.as_str() {
        "htm" => "html",
        "jpeg" => "jpg",
        other => other,
    };
    let kind = kinds.iter().find(|kind| **kind == wanted);
    kind.copied().ok_or_else(|| {
        let endings = Part::any(kinds.iter().map(|kind| format!(".{kind}")));
        error!("wrong-kind-of-output", endings = endings).at(&Place::file(path))
    })
}

/// Whether the file is to go into `path`, and not to be called that.
fn names_a_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(is_separator)
}

/// The file that `output` names. If that is a folder or nothing, the file has its usual `name`.
pub fn file_path(output: Option<PathBuf>, usual_folder: &str, name: &str) -> PathBuf {
    match output {
        Some(folder) if names_a_folder(&folder) => folder.join(name),
        Some(file) => file,
        None => Path::new(usual_folder).join(name),
    }
}

/// Writes the document to `output`, or under its own name, and says so with any `advice`.
pub fn write(document: &Document, output: Option<PathBuf>, advice: Option<Message>) -> Result<()> {
    console::warn(&document.warnings);
    let path = file_path(output, "output", &document.name);
    if path == Path::new("-") {
        return console::emit(&document.bytes);
    }
    document.save(&path)?;
    let file = path.as_path();
    console::say(&match advice {
        Some(advice) => message!("wrote-file-with-advice", file = file, advice = advice),
        None => message!("wrote-file", file = file),
    });
    Ok(())
}

/// `new`: a built-in deck's spec, to edit.
pub fn new(template: &str, output: Option<PathBuf>, is_forced: bool) -> Result<()> {
    let template = Template::meant(template)?;
    let name = template.name;
    let file_name = format!("{name}.toml");
    let path = file_path(output, "", &file_name);
    let mut spec = template.spec();
    // A spec in a file of another name must not write over the built-in deck's files.
    if path != Path::new("-") && !path.ends_with(&file_name) {
        let note = "# name = \"class-5b\"         # names the files that are written; by default this file's name";
        spec = spec.replacen(&format!("name = \"{name}\""), note, 1);
    }
    let next = message!("edit-the-spec", file = path.as_path());
    let mut document = Document::to_edit(file_name, spec);
    document.set_force(is_forced);
    write(&document, Some(path), Some(next))
}

/// `words`: a built-in language's messages, to edit.
pub fn words(language: &str, output: Option<PathBuf>, is_forced: bool) -> Result<()> {
    let advice = message!("start-words-from-english");
    let text = Deck::words_of(language).map_err(|error| error.or_else(advice))?;
    let mut document = Document::to_edit("words.ftl".into(), text);
    document.set_force(is_forced);
    let path = file_path(output, "", &document.name);
    write(&document, Some(path), Some(message!("edit-the-words")))
}

/// `checklist`: thumbnails to tick, as PDF or HTML.
pub fn checklist(chosen: &Chosen, output: Option<PathBuf>) -> Result<()> {
    if kind_of(output.as_deref(), &["pdf", "html"])? == "html" {
        let advice = Some(message!("open-the-checklist"));
        write(&chosen.checklist_page()?, output, advice)
    } else {
        let advice = Some(message!("checklist-can-be-a-page"));
        write(&chosen.checklist()?, output, advice)
    }
}

/// `calibrate`: the printer test.
pub fn calibrate(
    flags: &PrintFlags,
    language: Option<&str>,
    output: Option<PathBuf>,
    is_forced: bool,
) -> Result<()> {
    kind_of(output.as_deref(), &["pdf"])?;
    let advice = Some(message!("print-the-printer-test"));
    let mut options = flags.clone();
    options.extend(language.map(|code| ("language", code)));
    let mut document = Deck::printer_test(&options)?;
    document.set_force(is_forced);
    write(&document, output, advice)
}

/// `check`: the referee's answer, and with `-o` its reason as a picture.
pub fn check(deck: &Deck, cards: &[String], output: Option<PathBuf>, json: bool) -> Result<()> {
    let report = deck.check(cards)?;
    let is_piped = output.as_deref() == Some(Path::new("-"));
    if is_piped && json {
        return Err(error!("json-shares-stdout", what = "picture"));
    }
    if output.is_some() {
        let format = kind_of(output.as_deref(), &PICTURES)?.parse()?;
        write(&deck.explain(cards, format)?, output, None)?;
    }
    if is_piped {
        return Ok(());
    }
    reports::emit(&report, json)
}

/// `rules`: one page of rules, and for a `teacher` the mathematics or the key.
pub fn rules(chosen: &Chosen, teacher: bool, output: Option<PathBuf>) -> Result<()> {
    kind_of(output.as_deref(), &["pdf"])?;
    let document = if teacher {
        chosen.rules_for_teacher()?
    } else {
        chosen.rules()?
    };
    write(&document, output, None)
}

/// `play`: the page that plays the deck.
pub fn play(chosen: &Chosen, seed: u64, output: Option<PathBuf>) -> Result<()> {
    kind_of(output.as_deref(), &["html"])?;
    let advice = Some(message!("open-the-play-page"));
    write(&chosen.play_page(seed)?, output, advice)
}
