//! The command line, but for the print flags.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueHint};

use super::{
    lesson::{ClassFlags, PuzzleFlags},
    list_flags::ListFlags,
    preview::PreviewFlags,
    tuck_box::BoxFlags,
};
use crate::{Deck, Selection, phrase::ungrouped};

/// Print-ready cards for mathematical games.
#[derive(Parser)]
#[command(
    name = "deckpress",
    version,
    after_help = "Start with: deckpress build set"
)]
pub struct Cli {
    /// What to do.
    #[command(subcommand)]
    pub command: Command,
}

/// The subcommands. Their comments are their help.
#[derive(Subcommand)]
// Only the one that is run gets its flags.
#[command(defer = true)]
pub enum Command {
    /// List the built-in decks
    List {
        #[command(flatten)]
        json: Json,
    },
    /// Write a commented spec to edit
    New {
        /// A built-in deck's name
        template: String,
        /// [default: TEMPLATE.toml]
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Write the printed words as a Fluent file, to change or translate
    Words {
        /// The language to start from: en, de, fr, es or ru
        #[arg(
            long = "lang",
            visible_alias = "language",
            value_name = "CODE",
            default_value = "en"
        )]
        code: String,
        /// [default: words.ftl]
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Write print-ready sheets
    Build {
        #[command(flatten)]
        deck: DeckName,
        /// A PDF, one picture, or a folder for pictures [default: output/NAME.pdf]
        #[arg(short, long, value_name = "PATH")]
        output: Option<PathBuf>,
        /// Also write the cards' outlines as .svg or .dxf, for a cutting machine
        #[arg(long, value_name = "FILE")]
        cut_file: Option<PathBuf>,
        #[command(flatten)]
        choice: Choosing,
    },
    /// Write one card, or a figure of several, as SVG, PNG, JPEG or PDF
    Preview {
        #[command(flatten)]
        deck: DeckName,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        json: Json,
        #[command(flatten)]
        shown: PreviewFlags,
        #[command(flatten)]
        choice: Choosing,
    },
    /// Print the cards as data
    Cards {
        #[command(flatten)]
        deck: DeckName,
        #[arg(long, default_value = "jsonl", value_parser = ["jsonl", "csv"], ignore_case = true)]
        format: String,
        /// Begin CSV with a byte-order mark, which Excel needs for letters beyond a to z
        #[arg(long)]
        bom: bool,
        #[command(flatten)]
        choice: Choosing,
    },
    /// Count a deck's cards and sheets, and give the game's own figures
    Info {
        #[command(flatten)]
        deck: DeckName,
        #[command(flatten)]
        json: Json,
        /// Compute the figures of planets and comets, in a deck that has them
        #[arg(long)]
        geometry: bool,
        #[command(flatten)]
        choice: Choosing,
    },
    /// Ask the referee what some cards are, or which card completes them
    Check {
        #[command(flatten)]
        deck: DeckName,
        /// Numbers or codes
        #[arg(required = true, value_name = "CARD", allow_negative_numbers = true)]
        cards: Vec<String>,
        /// Draw the reason into this SVG, PNG or PDF file
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
        #[command(flatten)]
        json: Json,
    },
    /// Write thumbnails for ticking off the cards you own, as PDF or HTML
    Checklist {
        #[command(flatten)]
        deck: DeckName,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        choice: Choosing,
    },
    /// Write a two-sided sheet that measures a printer's scale and back offset
    Calibrate {
        #[command(flatten)]
        language: Language,
        #[command(flatten)]
        output: Output,
    },
    /// Write a page of rules with pictured examples
    Rules {
        #[command(flatten)]
        deck: DeckName,
        #[command(flatten)]
        game: OtherGame,
        /// Add pages on the mathematics, with questions for a class and their answers
        #[arg(long)]
        teacher: bool,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        choice: Choosing,
    },
    /// Write puzzles with an answer key
    Worksheet {
        #[command(flatten)]
        deck: DeckName,
        #[command(flatten)]
        puzzles: PuzzleFlags,
        #[command(flatten)]
        output: Output,
        /// Write the answer key to this file, and not into the worksheet
        #[arg(long, value_name = "FILE")]
        key: Option<PathBuf>,
        #[command(flatten)]
        json: Json,
        #[command(flatten)]
        choice: Choosing,
    },
    /// Write a whole lesson as one PDF: decks, rules, worksheets and the key
    Pack {
        #[command(flatten)]
        deck: DeckName,
        #[command(flatten)]
        game: OtherGame,
        #[command(flatten)]
        class: ClassFlags,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        choice: Choosing,
    },
    /// Write a tuck box that fits the deck
    Box {
        #[command(flatten)]
        deck: DeckName,
        #[command(flatten)]
        cards: BoxFlags,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        json: Json,
        #[command(flatten)]
        choice: Choosing,
    },
    /// Find the best play for three face-up piles
    Solitaire {
        #[command(flatten)]
        deck: DeckName,
        /// Each a list such as 1-9,14, from the top card down
        #[arg(long, required = true, num_args = 3, action = clap::ArgAction::Set, value_names = ["A", "B", "C"])]
        piles: Vec<String>,
        #[command(flatten)]
        json: Json,
    },
    /// Write one offline HTML page that plays the deck
    Play {
        #[command(flatten)]
        deck: DeckName,
        #[command(flatten)]
        game: OtherGame,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        choice: Choosing,
    },
    /// Print the credits and licences of all that deckpress holds
    #[command(alias = "licenses")]
    Licences,
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

// The deck that a subcommand works on.
#[derive(Args)]
pub struct DeckName {
    /// A built-in deck's name, or the path of a TOML spec
    #[arg(value_name = "DECK", value_hint = ValueHint::FilePath)]
    pub name: PathBuf,
    /// The language that it is printed in.
    #[command(flatten)]
    pub language: Language,
    /// Its list.
    #[command(flatten)]
    pub list: ListFlags,
}

// The flag that names the language.
#[derive(Args)]
pub struct Language {
    /// The language of printed words, errors and warnings: en, de, fr, es or ru [default: the spec's, or en]
    #[arg(long = "lang", visible_alias = "language", value_name = "CODE")]
    pub code: Option<String>,
}

// The flag that names another game.
#[derive(Args)]
pub struct OtherGame {
    /// Another game with the same cards: planet or solitaire
    #[arg(long = "game", value_name = "GAME")]
    pub word: Option<String>,
}

// The flag that asks for JSON.
#[derive(Args)]
pub struct Json {
    /// Print JSON
    #[arg(long = "json")]
    pub wanted: bool,
}

// The flag that names the one file to write.
#[derive(Args)]
pub struct Output {
    /// The file to write, a folder for it, or - for stdout [default: in output/]
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pub path: Option<PathBuf>,
}

// The flags that choose cards.
#[derive(Args)]
#[command(next_help_heading = "Choosing cards")]
pub struct Choosing {
    /// Leave out the cards in this file
    #[arg(long, value_name = "FILE")]
    owned: Option<PathBuf>,
    /// Keep these numbers, such as 1-9,14,70-81
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    cards: Option<String>,
    /// Keep the cards that show this, such as color=red,green; repeat it for "and"
    #[arg(long = "where", value_name = "FIELD=VALUES")]
    filters: Vec<String>,
    /// Draw this many of the rest
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole)]
    sample: Option<u64>,
    /// The same seed gives the same result [default: the spec's, or 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole)]
    seed: Option<u64>,
}

impl Choosing {
    /// Whether any of them leaves cards out.
    pub fn leaves_cards_out(&self) -> bool {
        self.owned.is_some()
            || self.cards.is_some()
            || !self.filters.is_empty()
            || self.sample.is_some()
    }

    /// What fixes the sample, and whatever else the command draws from this deck.
    pub fn seed(&self, deck: &Deck) -> u64 {
        self.seed.unwrap_or(deck.seed())
    }

    /// These flags, as the library takes them.
    pub fn selection(&self, deck: &Deck) -> Selection {
        let seed = self.seed(deck);
        let mut selection = Selection::default().seed(seed);
        if let Some(file) = &self.owned {
            selection = selection.owned(file);
        }
        if let Some(list) = &self.cards {
            selection = selection.cards(list);
        }
        for filter in &self.filters {
            selection = selection.filter(filter);
        }
        if let Some(size) = self.sample {
            selection = selection.sample(size, seed);
        }
        selection
    }
}

/// Reads a flag's number as the spec's are read.
fn whole(text: &str) -> Result<u64, &'static str> {
    ungrouped(text).ok_or("write a whole number, such as 60")
}
