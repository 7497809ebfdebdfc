//! The web page's engine: requests come in as JSON, and go to the library.
//!
//! `web/src/engine` is the other side. No rule, drawing or layout is here or there.

#![warn(missing_docs, clippy::missing_docs_in_private_items)]

mod answers;
mod archive;
mod browser_fonts;
mod catalogue;
mod downloads;
mod glance;
mod lesson;
mod notice;
mod outgoing;
mod questions;
mod reply;
mod spec_text;
#[cfg(test)]
mod typescript;
mod work;

use deckpress::{Screens, Warning};
use serde::Serialize;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::{
    notice::Notice,
    questions::Request,
    reply::Answer,
    work::{Desk, Files},
};

/// What comes of a request: an answer, with the names of the files that it made; or a fault.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(clippy::missing_docs_in_private_items)]
enum Outcome {
    Answer {
        answer: Answer,
        warnings: Vec<Notice>,
        files: Vec<String>,
    },
    Fault {
        fault: Notice,
    },
}

#[wasm_bindgen]
extern "C" {
    /// Tells the page how far a download has come.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: f64, pages: f64);
}

/// Holds the user's files and the last deck, and answers requests.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    /// The user's files, and the last deck.
    desk: Desk,
    /// The files that the last request made, until they are taken.
    made: Files,
}

#[wasm_bindgen]
impl Engine {
    /// An engine with no files.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Forgets every file of the user's.
    pub fn clear_files(&mut self) {
        self.desk.clear_files();
    }

    /// Makes a file readable at this path.
    pub fn add_file(&mut self, path: String, bytes: Vec<u8>) {
        self.desk.add_file(path, bytes);
    }

    /// Answers a request. Both that and its outcome are JSON.
    pub fn ask(&mut self, request: &str) -> Result<String, JsError> {
        let Request { mut work, question } = serde_json::from_str(request)?;
        work.spec = Screens::with_plain_spaces(&work.spec);
        self.made.clear();
        let outcome = match answers::answer(&mut self.desk, &work, question, &report_progress) {
            Ok(reply) => {
                self.made = reply.files;
                let notice = |warning: &Warning| Notice::new(&work, |to| warning.details_for(to));
                Outcome::Answer {
                    answer: reply.answer,
                    warnings: reply.warnings.iter().map(notice).collect(),
                    files: self.made.keys().cloned().collect(),
                }
            }
            Err(error) => Outcome::Fault {
                fault: Notice::new(&work, |to| error.details_for(to)),
            },
        };
        Ok(serde_json::to_string(&outcome)?)
    }

    /// The bytes of a file that the last request made.
    pub fn take_file(&mut self, name: &str) -> Vec<u8> {
        self.made.remove(name).unwrap_or_default()
    }
}
