//! Every answer.

use deckpress::{
    Document, Warning,
    screens::{
        BoxPreview, CardGrid, FigurePreview, LessonPreview, ListTable, PrintedFace, PuzzleKind,
        ScreenData, Summary, TableData, Why, WorksheetPreview,
    },
};
use serde::Serialize;

use crate::{catalogue::Catalogue, glance::Glance, spec_text::NamedPath, work::Files};

/// The answer to the question of the same name.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(
    tag = "ask",
    content = "answer",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
#[allow(clippy::missing_docs_in_private_items)]
pub enum Answer {
    Catalogue(Catalogue),
    Edit {
        spec: String,
        /// Null if the spec is not valid TOML.
        #[cfg_attr(test, ts(type = "Values | null"))]
        values: Option<toml::Table>,
        orders: std::collections::BTreeMap<String, Vec<String>>,
        paths: Vec<NamedPath>,
    },
    UnusedName(String),
    /// Null if the deck has no list.
    List(Option<Box<ListTable>>),
    Share {
        spec: String,
        lacks_files: bool,
    },
    Unpack {
        path: String,
        spec: String,
    },
    Unlisted(Vec<String>),
    Summary(Box<Summary>),
    Glance(Box<Glance>),
    Face(Option<PrintedFace>),
    Grid(CardGrid),
    Position(Option<String>),
    Back(String),
    Sheets(Vec<Vec<String>>),
    Rules(Vec<String>),
    TuckBox(BoxPreview),
    Figure(FigurePreview),
    Lesson(LessonPreview),
    PuzzleKinds(Vec<PuzzleKind>),
    Worksheet(WorksheetPreview),
    Checklist(#[cfg_attr(test, ts(type = "ChecklistData"))] Box<ScreenData>),
    Rounds(#[cfg_attr(test, ts(type = "Exclude<ScreenData, ChecklistData>"))] Box<ScreenData>),
    Why(Why),
    Table(Box<TableData>),
    /// Any other question makes a file.
    File,
}

/// What a request gives.
#[derive(Debug)]
pub struct Reply {
    /// Its data.
    pub answer: Answer,
    /// What the user should hear about it.
    pub warnings: Vec<Warning>,
    /// To download, or to keep with the work.
    pub files: Files,
}

impl Reply {
    /// An answer with its warnings.
    pub fn warned<T>(answer: impl Fn(T) -> Answer, (data, warnings): (T, Vec<Warning>)) -> Self {
        Self {
            warnings,
            ..answer(data).into()
        }
    }

    /// One file.
    pub fn file(name: String, bytes: Vec<u8>, warnings: Vec<Warning>) -> Self {
        Self {
            answer: Answer::File,
            warnings,
            files: Files::from([(name, bytes)]),
        }
    }
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Self {
        Self {
            answer,
            warnings: Vec::new(),
            files: Files::new(),
        }
    }
}

impl From<Document> for Reply {
    fn from(document: Document) -> Self {
        Self::file(document.name, document.bytes, document.warnings)
    }
}
