//! `build`: the progress bar, and the closing lines.

use std::path::Path;

use super::{console, documents::kind_of, watch};
use crate::{
    Chosen, Progress,
    diagnostic::{Result, message},
};

/// The bar that counts the pictures, and then the one that counts the pages.
struct Bar;

impl Progress for Bar {
    fn begin_pictures(&self, pictures: u64) {
        console::begin_progress(pictures, "pictures");
    }

    fn picture_done(&self) {
        console::advance();
    }

    fn begin(&self, pages: u64) {
        console::begin_progress(pages, "pages");
    }

    fn page_done(&self) {
        console::advance();
    }

    fn is_interrupted(&self) -> bool {
        watch::is_interrupted()
    }
}

/// Writes the sheets, and says how to print them.
pub fn build(chosen: &Chosen, output: Option<&Path>, cut_file: Option<&Path>) -> Result<()> {
    kind_of(cut_file, &["svg", "dxf"])?;
    let built = match cut_file {
        Some(cut_file) => chosen.build_with_cut_file(output, cut_file, &Bar),
        None => chosen.build(output, &Bar),
    }?;
    console::warn(&built.warnings);
    console::say(&message!(
        "wrote-build",
        files = built.files,
        first = built.first_file.as_path(),
        last = built.last_file.as_path(),
        contents = built.contents,
    ));
    if let Some(cut_file) = cut_file {
        console::say(&message!("wrote-cut-file", file = cut_file));
    }
    built.hints.iter().for_each(console::say);
    if chosen.has_key() {
        console::say(&message!("game-has-a-key"));
    }
    Ok(())
}
