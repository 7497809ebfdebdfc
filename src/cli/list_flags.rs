//! The flags that give a game its list.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use crate::ListOptions;

#[derive(Args)]
#[command(next_help_heading = "A list of your own")]
pub struct ListFlags {
    /// Make the game from this text file, workbook or folder of pictures
    #[arg(long, value_name = "FILE_OR_FOLDER", value_hint = ValueHint::AnyPath)]
    list: Option<PathBuf>,
    /// The workbook's sheet, by its name or its number
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Whether the first row is a heading [default: worked out]
    #[arg(long, value_name = "true|false", num_args = 0..=1, default_missing_value = "true")]
    heading: Option<String>,
    /// The columns on the cards, such as 1,5, by number or by heading; the question first
    #[arg(long, value_name = "LIST")]
    columns: Option<String>,
    /// The rows in the game, such as 1-30, counted from the first under the heading
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    rows: Option<String>,
    /// What parts the columns of a text, such as ";", "-" or none [default: worked out]
    #[arg(long, value_name = "SIGN", allow_hyphen_values = true)]
    separator: Option<String>,
    /// How many pupils a pack is for, or a bingo has cards for; up to 200 [default: 24; in bingo 30]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub pupils: Option<String>,
}

impl ListFlags {
    /// These flags, as the library takes them, for a deck in this language.
    pub fn options(&self, language: Option<&String>) -> ListOptions {
        let flags = [
            ("sheet", &self.sheet),
            ("heading", &self.heading),
            ("columns", &self.columns),
            ("rows", &self.rows),
            ("separator", &self.separator),
        ];
        ListOptions {
            file: self.list.clone(),
            given: flags
                .into_iter()
                .filter_map(|(key, text)| Some((key, text.clone()?)))
                .collect(),
            language: language.cloned(),
            pupils: self.pupils.clone(),
        }
    }
}
