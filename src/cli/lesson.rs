//! `worksheet` and `pack`: their own flags, and their files.

use std::path::{Path, PathBuf};

use clap::Args;

use super::{
    console,
    documents::{file_path, kind_of, write},
};
use crate::{
    Chosen, Pack, Puzzles, Value, Worksheet,
    diagnostic::{Result, error, message},
};

// The flags that say which puzzles to make.
#[derive(Args)]
pub struct PuzzleFlags {
    /// find, complete, planet, solitaire, grab, match or join [default: the game's first]
    #[arg(long)]
    kind: Option<String>,
    /// How many puzzles on a worksheet, up to 1,000
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    count: Option<String>,
    /// easy, medium or hard [default: puzzles as they come]
    #[arg(long)]
    level: Option<String>,
    /// How many different worksheets, up to 500
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    versions: Option<String>,
}

impl PuzzleFlags {
    /// These flags, as the library takes them.
    pub fn worksheet(self, seed: u64) -> Worksheet {
        let mut worksheet = Worksheet::new(self.kind.unwrap_or_default()).seed(seed);
        if let Some(count) = self.count {
            worksheet = worksheet.count(count);
        }
        if let Some(level) = self.level {
            worksheet = worksheet.level(level);
        }
        if let Some(versions) = self.versions {
            worksheet = worksheet.versions(versions);
        }
        worksheet
    }
}

// The flags that describe a class.
#[derive(Args)]
pub struct ClassFlags {
    /// The kind of worksheet [default: the game's first]
    #[arg(long)]
    kind: Option<String>,
    /// The worksheets' level: easy, medium or hard [default: easy]
    #[arg(long)]
    level: Option<String>,
}

impl ClassFlags {
    /// These flags, as the library takes them.
    pub fn pack(self, pupils: Option<String>, seed: u64) -> Pack {
        let mut pack = Pack::default().seed(seed);
        if let Some(pupils) = pupils {
            pack = pack.pupils(pupils);
        }
        if let Some(kind) = self.kind {
            pack = pack.kind(kind);
        }
        if let Some(level) = self.level {
            pack = pack.level(level);
        }
        pack
    }
}

/// `worksheet`: puzzles as a PDF, as JSON, or with both `--json` and `-o` as both.
pub fn worksheet(
    puzzles: &Puzzles,
    output: Option<PathBuf>,
    key: Option<PathBuf>,
    json: bool,
) -> Result<()> {
    let piped = [json, is_stdout(&output), is_stdout(&key)];
    if piped.into_iter().filter(|&is_piped| is_piped).count() > 1 {
        return Err(error!("worksheet-shares-stdout"));
    }
    kind_of(output.as_deref(), &["pdf"])?;
    kind_of(key.as_deref(), &["pdf"])?;
    let wants_questions = !json || output.is_some();
    match (wants_questions, key.is_some()) {
        (true, true) => write_apart(puzzles, output, key)?,
        (true, false) => {
            let advice = Some(message!("answer-key-is-at-the-end"));
            write(&puzzles.worksheet()?, output, advice)?;
        }
        (false, true) => write(&puzzles.key()?, key, None)?,
        (false, false) => {}
    }
    if json {
        console::emit_line(&Value::from(puzzles.records()).to_json())?;
    }
    Ok(())
}

fn is_stdout(path: &Option<PathBuf>) -> bool {
    path.as_deref() == Some(Path::new("-"))
}

/// Writes the questions and the key as two files, or else neither.
fn write_apart(
    puzzles: &Puzzles,
    output: Option<PathBuf>,
    key_output: Option<PathBuf>,
) -> Result<()> {
    let questions = puzzles.questions()?;
    let key = puzzles.key()?;
    // The file comes before stdout, which cannot be taken back.
    if is_stdout(&output) {
        write(&key, key_output, None)?;
        return write(&questions, output, None);
    }
    if is_stdout(&key_output) {
        write(&questions, output, None)?;
        return write(&key, key_output, None);
    }
    console::warn(&questions.warnings);
    console::warn(&key.warnings);
    let path = file_path(output, "output", &questions.name);
    let key_path = file_path(key_output, "output", &key.name);
    questions.save_with(&path, &key, &key_path)?;
    console::say(&message!(
        "wrote-worksheet-and-key",
        file = path.as_path(),
        key = key_path.as_path()
    ));
    Ok(())
}

/// `pack`: a whole lesson.
pub fn pack(chosen: &Chosen, pack: &Pack, output: Option<PathBuf>) -> Result<()> {
    kind_of(output.as_deref(), &["pdf"])?;
    let advice = Some(message!("read-the-first-page"));
    write(&chosen.pack(pack)?, output, advice)
}
