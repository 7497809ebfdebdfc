//! The command line. Print options stay text here: `spec` reads flags and keys alike.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueHint};

use crate::{
    error::{Place, Result},
    select::Selection,
    spec::Print,
};

/// Print-ready cards for mathematical games.
#[derive(Parser)]
#[command(
    name = "deckpress",
    version,
    after_help = "Start with: deckpress build set"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the built-in decks
    List {
        #[command(flatten)]
        json: Json,
    },
    /// Write a commented spec to edit; never overwrites
    New {
        /// A built-in deck's name
        template: String,
        /// [default: TEMPLATE.toml]
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Write print-ready sheets
    Build {
        #[command(flatten)]
        deck: DeckName,
        /// A PDF, or a folder for svg and png [default: output/NAME.pdf]
        #[arg(short, long, value_name = "PATH")]
        output: Option<PathBuf>,
        #[command(flatten)]
        choice: Choosing,
        #[command(flatten)]
        print: PrintFlags,
    },
    /// Write one card as SVG or PNG
    Preview {
        #[command(flatten)]
        deck: DeckName,
        /// A card's number or code
        #[arg(allow_negative_numbers = true)]
        card: String,
        #[command(flatten)]
        output: Output,
        /// Draw the card's back
        #[arg(long)]
        back: bool,
        #[command(flatten)]
        print: CardFlags,
    },
    /// Print the cards as data
    Cards {
        #[command(flatten)]
        deck: DeckName,
        #[arg(long, default_value = "jsonl", value_parser = ["jsonl", "csv"], ignore_case = true)]
        format: String,
        #[command(flatten)]
        choice: Choosing,
    },
    /// Count a deck's cards and sheets, and give the game's own figures
    Info {
        #[command(flatten)]
        deck: DeckName,
        #[command(flatten)]
        json: Json,
        /// Set: compute the figures of planets and comets
        #[arg(long)]
        geometry: bool,
        #[command(flatten)]
        choice: Choosing,
        #[command(flatten)]
        print: PrintFlags,
    },
    /// Ask the referee what some cards are, or which card completes them
    Check {
        #[command(flatten)]
        deck: DeckName,
        /// Numbers or codes
        #[arg(required = true, value_name = "CARD", allow_negative_numbers = true)]
        cards: Vec<String>,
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
        #[command(flatten)]
        print: HandoutFlags,
    },
    /// Write a two-sided sheet that measures a printer's scale and back offset
    Calibrate {
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        print: PrinterFlags,
    },
    /// Write a page of rules with pictured examples
    Rules {
        #[command(flatten)]
        deck: DeckName,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        print: HandoutFlags,
    },
    /// Write puzzles with an answer key
    Worksheet {
        #[command(flatten)]
        deck: DeckName,
        /// find, complete, planet, solitaire or grab
        #[arg(long)]
        kind: String,
        /// How many puzzles, up to 1,000
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        count: Option<String>,
        #[command(flatten)]
        seed: Seed,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        json: Json,
        #[command(flatten)]
        print: HandoutFlags,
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
        output: Output,
        #[command(flatten)]
        seed: Seed,
        #[command(flatten)]
        print: PaletteFlag,
    },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct DeckName {
    /// A built-in deck's name, or the path of a TOML spec
    #[arg(value_name = "DECK", value_hint = ValueHint::FilePath)]
    pub name: PathBuf,
}

#[derive(Args)]
pub struct Json {
    /// Print JSON
    #[arg(long = "json")]
    pub wanted: bool,
}

#[derive(Args)]
pub struct Output {
    /// The file to write, or - for stdout [default: in output/]
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pub path: Option<PathBuf>,
}

#[derive(Args)]
pub struct Seed {
    /// The same seed always gives the same result
    #[arg(
        long = "seed",
        value_name = "N",
        default_value_t = 0,
        allow_negative_numbers = true
    )]
    pub value: u64,
}

#[derive(Args)]
#[command(next_help_heading = "Choosing cards")]
pub struct Choosing {
    /// Leave out the cards in this file
    #[arg(long, value_name = "FILE")]
    owned: Option<PathBuf>,
    /// Keep these numbers, such as 1-9,14,70-81
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    cards: Option<String>,
    /// Draw this many of the rest
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    sample: Option<u64>,
    #[command(flatten)]
    seed: Seed,
}

impl Choosing {
    pub fn selection(&self) -> Selection {
        let selection = self
            .owned
            .iter()
            .fold(Selection::default(), Selection::owned);
        let selection = self.cards.iter().fold(selection, Selection::cards);
        self.sample.iter().fold(selection, |selection, &size| {
            selection.sample(size, self.seed.value)
        })
    }
}

pub trait Flags {
    fn apply(&self, print: &mut Print) -> Result<()>;
}

impl Flags for () {
    fn apply(&self, _: &mut Print) -> Result<()> {
        Ok(())
    }
}

/// A set of flags, each named as its key under `[print]`. A switch may be given `=false`.
macro_rules! flags {
    ($name:ident {
        $(include $part:ident: $part_type:ty,)*
        $(value $key:ident $value_name:literal $help:literal,)*
        $(switch $switch:ident $switch_help:literal,)*
    }) => {
        #[derive(Args)]
        #[command(next_help_heading = "Print options")]
        pub struct $name {
            $(#[command(flatten)] $part: $part_type,)*
            $(#[arg(long, value_name = $value_name, help = $help, allow_hyphen_values = true)] $key: Option<String>,)*
            $(
                #[arg(long, value_name = "false", help = $switch_help, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
                $switch: Option<String>,
            )*
        }

        impl Flags for $name {
            fn apply(&self, print: &mut Print) -> Result<()> {
                $(self.$part.apply(print)?;)*
                $(set(print, stringify!($key), &self.$key)?;)*
                $(set(print, stringify!($switch), &self.$switch)?;)*
                Ok(())
            }
        }
    };
}

fn set(print: &mut Print, key: &str, value: &Option<String>) -> Result<()> {
    value
        .iter()
        .try_for_each(|value| print.set(key, value, Place::setting(key)))
}

flags!(PaletteFlag {
    value palette "NAME" "classic, colorblind or mono [default: classic]",
});
flags!(PaperFlag {
    value paper "SIZE" "a4, letter, legal, a3, a5, tabloid, or such as 210x297mm [default: a4]",
});
flags!(HandoutFlags {
    include paper_flag: PaperFlag,
    include palette_flag: PaletteFlag,
});
flags!(CardFlags {
    include palette_flag: PaletteFlag,
    value card_size "SIZE" "poker, bridge, mini, tarot, square, or such as 63x88mm [default: poker]",
    value bleed "LENGTH" "Art beyond the trim, such as 3mm or 0.125in [default: 0mm]",
    value copies "N" "How many decks, each with its own letter and back [default: 1]",
    value format "FORMAT" "pdf, svg or png [default: by the output's extension]",
    value dpi "N" "The resolution of PNG files [default: 300]",
    switch no_labels "Leave out the card numbers",
});
flags!(PrinterFlags {
    include paper_flag: PaperFlag,
    value backs "HOW" "none, long-edge, short-edge or fold",
    value back_offset_x "LENGTH" "Move the backs right, looking at the back [default: 0mm]",
    value back_offset_y "LENGTH" "Move the backs down [default: 0mm]",
    value scale_x "PERCENT" "Correct a printer that prints too narrow or too wide [default: 100%]",
    value scale_y "PERCENT" "Correct a printer that prints too short or too tall [default: 100%]",
});
flags!(PrintFlags {
    include printer: PrinterFlags,
    include card: CardFlags,
    value margin "LENGTH" "No card comes nearer to the paper's edge [default: 5mm]",
    value marks "STYLE" "Cut marks: cross, edge, lines or none [default: cross]",
    value side "SIDE" "both, front or back [default: both]",
    value sheets_per_file "N" "Split a longer PDF into volumes [default: 1000]",
    switch reverse "The last sheet first",
    switch per_card "One page or file for each card",
    switch tokens "Barabashka: add the stand-up objects",
});
