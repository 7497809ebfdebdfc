//! A game's entry in the registry: how a spec asks for it, and its built-in decks.

use super::{Game, PuzzleKind};
use crate::{diagnostic::Result, spec::GameTable};

/// All the games that one value of a spec's `game` key can make.
#[derive(Debug)]
pub struct Family {
    /// The value of `game`, such as `set`.
    pub word: &'static str,
    /// Whether a spec may have a table of settings under that name, such as `[set]`.
    pub has_table: bool,
    /// Its built-in decks.
    pub templates: &'static [Template],
    /// The kinds of worksheet that it may make. The first is the usual one.
    pub puzzle_kinds: &'static [PuzzleKind],
    /// Makes a game from its table of the spec.
    pub make: fn(&GameTable) -> Result<Box<dyn Game>>,
}

/// A built-in deck.
#[derive(Debug)]
#[non_exhaustive]
pub struct Template {
    /// What it is loaded by, such as `a5set`.
    pub name: &'static str,
    /// The name as it is printed, such as `A5SET`.
    pub title: &'static str,
    /// What else people call it.
    pub(crate) other_names: &'static [&'static str],
    /// One plain sentence for the web page's gallery.
    pub(crate) pitch: &'static str,
    /// The youngest that we would try it with, in years. It is an estimate.
    pub(crate) age: u8,
    /// Decks are listed by this, lowest first. Those of one game may share it.
    pub(crate) rank: u8,
    /// Its file in `templates/`, which opens with a comment of one line. If it ends with
    /// `# [print]`, the lines under that replace the shared ones for the same keys.
    pub(crate) file: &'static str,
}

impl Template {
    /// Its spec, with a comment for every key that can be added.
    pub fn spec(&self) -> String {
        let shared_keys = include_str!("../../templates/shared-keys.txt");
        let (own_keys, own_print) = self
            .file
            .split_once("\n# [print]\n")
            .unwrap_or((self.file, ""));
        let mut spec = format!("{own_keys}\n");
        for line in shared_keys.lines() {
            let is_same_key = |own: &&str| own.split('=').next() == line.split('=').next();
            spec += own_print.lines().find(is_same_key).unwrap_or(line);
            spec += "\n";
        }
        spec
    }

    /// The game in one line.
    pub fn summary(&self) -> &'static str {
        let first = self.file.lines().next().unwrap_or_default();
        first.trim_start_matches("# ")
    }
}
