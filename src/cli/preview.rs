//! `preview`: one card, its back, or a figure of several.

use std::path::{Path, PathBuf};

use clap::Args;

use super::{
    console,
    documents::{PICTURES, kind_of, write},
    print_flags::PrintFlags,
};
use crate::{
    Chosen, Deck, Document, Figure, Format, Record,
    diagnostic::{Result, error},
    report::record,
};

// The flags that say what to draw.
#[derive(Args)]
#[command(next_help_heading = "Figures")]
pub struct PreviewFlags {
    /// Numbers, codes, or lists such as 1-9,14 [default: the chosen cards]
    #[arg(value_name = "CARD", allow_negative_numbers = true, help_heading = None::<&str>)]
    named: Vec<String>,
    /// Draw one card's back
    #[arg(long, help_heading = None::<&str>)]
    back: bool,
    /// What to work out from the cards: plane, cap, grid or table
    #[arg(long, value_name = "KIND")]
    figure: Option<String>,
    /// How many cards lie in a row
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    across: Option<String>,
    /// What stands under each card: letters, numbers or none [default: none]
    #[arg(long, value_name = "KIND")]
    labels: Option<String>,
    /// Ring these cards: numbers or codes, with commas between
    #[arg(long, value_name = "CARDS")]
    mark: Vec<String>,
}

/// The format that the flag or the file's name asks for.
pub fn format(flags: &PrintFlags, output: Option<&Path>) -> Result<Format> {
    let flag = flags.iter().find(|(key, _)| *key == "format");
    match flag.map(|(_, value)| value.parse::<Format>()).transpose()? {
        None => kind_of(output, &PICTURES)?.parse(),
        Some(format) => kind_of(output, &[format.extension()])?.parse(),
    }
}

impl PreviewFlags {
    /// The card, if these flags ask for one card as it is printed, and not for a figure.
    pub fn one_card(&self, deck: &Deck, has_choice: bool) -> Result<Option<&str>> {
        if has_choice && !self.named.is_empty() {
            return Err(error!("cards-named-and-chosen"));
        }
        let settings = [&self.figure, &self.across, &self.labels];
        let is_plain = settings.iter().all(|it| it.is_none()) && self.mark.is_empty();
        match &self.named[..] {
            [card] if is_plain && !deck.names_several(card) => Ok(Some(card)),
            _ if self.back => Err(error!("figure-of-backs")),
            _ => Ok(None),
        }
    }

    /// Writes that card, or its back.
    pub fn card(
        &self,
        deck: &Deck,
        card: &str,
        format: Format,
        output: Option<PathBuf>,
        json: bool,
    ) -> Result<()> {
        let document = if self.back {
            deck.preview_back_of(card, format)?
        } else {
            deck.preview(card, format)?
        };
        let rows = record! { "rows" => vec![vec![deck.card(card)?.number]] };
        write_with(&document, output, json.then_some(rows))
    }

    /// Writes the figure.
    pub fn figure(
        &self,
        chosen: &Chosen,
        format: Format,
        output: Option<PathBuf>,
        json: bool,
    ) -> Result<()> {
        let mut figure = self.mark.iter().fold(Figure::of(&self.named), Figure::mark);
        if let Some(kind) = &self.figure {
            figure = figure.kind(kind);
        }
        if let Some(across) = &self.across {
            figure = figure.across(across);
        }
        if let Some(labels) = &self.labels {
            figure = figure.labels(labels);
        }
        let drawn = chosen.figure(&figure, format)?;
        write_with(&drawn.document, output, json.then(|| drawn.record()))
    }
}

/// Writes the picture, and prints any `rows` as JSON.
fn write_with(document: &Document, output: Option<PathBuf>, rows: Option<Record>) -> Result<()> {
    if rows.is_some() && output.as_deref() == Some(Path::new("-")) {
        return Err(error!("json-shares-stdout", what = "picture"));
    }
    write(document, output, None)?;
    rows.map_or(Ok(()), |rows| console::emit_line(&rows.to_json()))
}
