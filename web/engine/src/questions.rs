//! Every request.

use std::collections::BTreeMap;

use deckpress::{Figure, TuckBox, screens::Cells};
use serde::Deserialize;

use crate::{
    lesson::{LessonForm, WorksheetForm},
    spec_text::Change,
    work::Work,
};

/// One message from the page.
#[derive(Deserialize)]
pub struct Request {
    /// What the question is about, unless it is about no deck.
    #[serde(default)]
    pub work: Work,
    /// What is asked.
    pub question: Question,
}

/// What the page may ask.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", rename_all = "camelCase")]
#[allow(clippy::missing_docs_in_private_items)]
pub enum Question {
    Catalogue,
    Edit {
        changes: Vec<Change>,
    },
    UnusedName {
        wanted: String,
        taken: Vec<String>,
    },
    List,
    Save,
    Share,
    Unpack {
        name: String,
    },
    Unlisted {
        list: String,
    },
    PrinterTest {
        options: BTreeMap<String, String>,
    },
    SheetFiles {
        format: String,
    },
    #[serde(untagged)]
    OfDeck(DeckQuestion),
}

/// A question that needs the deck.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(clippy::missing_docs_in_private_items)]
pub enum DeckQuestion {
    Summary,
    Glance,
    Face {
        position: String,
    },
    Grid {
        first: String,
        count: u64,
        cells: Cells,
    },
    Position {
        card: String,
    },
    Back {
        card: String,
    },
    Sheets {
        first: u64,
        count: u64,
    },
    Rules {
        for_teacher: bool,
    },
    TuckBox(BoxForm),
    Figure(FigureForm),
    Lesson(LessonForm),
    PuzzleKinds,
    Worksheet(WorksheetForm),
    Checklist,
    Rounds {
        seed: u64,
    },
    Why {
        cards: Vec<String>,
    },
    Table {
        places: Vec<Option<String>>,
        taken: Vec<String>,
        seed: u64,
    },
    CardFile {
        card: String,
        format: String,
    },
    BackFile {
        card: String,
        format: String,
    },
    LessonFile(LessonForm),
    RulesFile {
        for_teacher: bool,
    },
    WorksheetFile(WorksheetForm),
    KeyFile(WorksheetForm),
    BoxFile(BoxForm),
    FigureFile {
        figure: FigureForm,
        format: String,
    },
    CutFile,
    CutFileDxf,
    ChecklistFile,
    TableFile,
    PlayFile,
}

/// The fields of the box's form.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BoxForm {
    /// With its unit. Empty for the usual one.
    thickness: String,
    is_sleeved: bool,
}

impl BoxForm {
    /// The box that the form asks for.
    pub fn tuck_box(self) -> TuckBox {
        let usual = TuckBox::default().sleeved(self.is_sleeved);
        if self.thickness.is_empty() {
            return usual;
        }
        usual.thickness(self.thickness)
    }
}

/// The fields of the figure's form. A text is empty for what is usual.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FigureForm {
    cards: Vec<String>,
    marked: Vec<String>,
    kind: String,
    across: String,
    labels: String,
}

impl FigureForm {
    /// The figure that the form asks for.
    pub fn figure(self) -> Figure {
        let mut figure = self
            .marked
            .into_iter()
            .fold(Figure::of(self.cards), Figure::mark);
        if !self.kind.is_empty() {
            figure = figure.kind(self.kind);
        }
        if !self.across.is_empty() {
            figure = figure.across(self.across);
        }
        if !self.labels.is_empty() {
            figure = figure.labels(self.labels);
        }
        figure
    }
}
