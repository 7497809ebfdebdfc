//! What a finished build tells its user.

use std::path::PathBuf;

use super::{Files, Plan};
use crate::{
    diagnostic::{Audience, Message, Warning, message},
    phrase::letters,
    sheet::paper_in_message,
    spec::{Backs, Choice, Format, Marks, Preset, Side},
};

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
    pub warnings: Vec<Warning>,
    /// What the files hold, such as `81 cards on 9 sheets of A4`.
    pub summary: String,
    /// How to print and cut them, in a sentence.
    pub advice: String,
    /// For a long build, a choice that would take less paper or ink, in a sentence.
    pub saving: Option<String>,
    /// `summary`, for the command to word.
    pub(crate) contents: Message,
    /// `advice` and any `saving`, for the command to word.
    pub(crate) hints: Vec<Message>,
}

impl Built {
    /// The report of a job that wrote these files.
    pub(super) fn new(plan: &Plan, files: &Files, warnings: Vec<Warning>) -> Self {
        let english = |message: &Message| Audience::default().say(message);
        let contents = plan.contents(files.destination.format);
        let advice = plan.advice(files.destination.format);
        let saving = plan.saving_hint();
        Self {
            first_file: files.path(0),
            last_file: files.path(files.count() - 1),
            files: files.count() as u64,
            cards: plan.cards.len() as u64,
            sheets: plan.sheets() as u64,
            warnings,
            summary: english(&contents),
            advice: english(&advice),
            saving: saving.as_ref().map(english),
            contents,
            hints: [advice].into_iter().chain(saving).collect(),
        }
    }
}

impl Plan<'_> {
    /// What files in this format hold.
    fn contents(&self, format: Format) -> Message {
        let print = &self.spec.print;
        let mut pieces = message!(
            "cards-and-tokens",
            cards = self.cards.len(),
            tokens = self.tokens
        );
        if let Some(deck) = print.copy {
            pieces = message!("pieces-of-deck", pieces = pieces, letter = letters(deck));
        } else if print.copies > 1 {
            pieces = message!("pieces-in-copies", pieces = pieces, copies = print.copies);
        }
        if self.is_for_tabletop(format) {
            message!("pieces-for-tabletop", pieces = pieces)
        } else if print.per_card {
            message!("pieces-one-to-a-page", pieces = pieces)
        } else {
            let paper = paper_in_message(print.paper);
            message!(
                "pieces-on-sheets",
                pieces = pieces,
                sheets = self.sheets(),
                paper = paper
            )
        }
    }

    /// What to do with files in this format: how to print and cut them, or where to load them.
    pub fn advice(&self, format: Format) -> Message {
        let print = &self.spec.print;
        if self.is_for_tabletop(format) {
            return message!("load-into-tabletop");
        }
        if print.per_card && print.preset == Preset::DriveThruCards {
            return message!("upload-the-pdf", shop = print.preset.name());
        }
        if print.per_card && !matches!(print.preset, Preset::None | Preset::Tts) {
            return message!("upload-the-pictures", shop = print.preset.name());
        }
        let has_marks = print.marks != Marks::None && !print.per_card;
        let cut = match (has_marks, print.is_round()) {
            (true, true) => "circles",
            (true, false) => "marks",
            (false, true) => "to-circle",
            (false, false) => "to-size",
        };
        let (width, height) = (print.card_size.width, print.card_size.height);
        if print.per_card {
            return message!("print-and-trim", cut = cut, width = width, height = height);
        }
        let sides = match (print.backs, print.side) {
            (Backs::None | Backs::Fold, _) | (_, Side::Both) => print.backs.word(),
            (_, Side::Front) => "fronts",
            (Backs::ShortEdge, Side::Back) => "backs-short-edge",
            (_, Side::Back) => "backs-long-edge",
        };
        let later = message!("backs-come-later");
        message!(
            "print-and-cut",
            sides = sides,
            later = later,
            cut = cut,
            width = width,
            height = height,
        )
    }
}
