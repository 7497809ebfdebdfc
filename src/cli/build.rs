//! `build`: the progress bar, Ctrl-C, and the closing lines.

use std::{
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::console;
use crate::{Built, Chosen, Progress, error::Result, report::counted};

/// Set by Ctrl-C.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A progress bar, which draws only on a terminal.
struct Bar(ProgressBar);

impl Progress for Bar {
    fn begin(&self, pages: u64) {
        self.0.set_length(pages);
    }

    fn page_done(&self) {
        self.0.inc(1);
    }

    fn is_interrupted(&self) -> bool {
        INTERRUPTED.load(Ordering::Relaxed)
    }
}

/// Writes the sheets, and says how to print them.
pub fn build(chosen: &Chosen, output: Option<&Path>) -> Result<()> {
    // Without the handler Ctrl-C is a kill, which is as safe but leaves the hidden folder behind.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} pages, {eta} left");
    let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::stderr());
    let bar = Bar(bar.with_style(style.expect("the template is valid")));
    let built = chosen.build(output, &bar);
    bar.0.finish_and_clear();
    let built = built?.for_command();
    console::warn(&built.warnings);
    console::say(&format!("Wrote {}: {}.", files(&built), built.summary));
    console::say(&built.advice);
    Ok(())
}

/// The one file, or the first and the last.
fn files(built: &Built) -> String {
    let first = built.first_file.display();
    if built.files == 1 {
        return first.to_string();
    }
    let count = counted(built.files.into(), "file");
    format!("{first} to {} ({count})", built.last_file.display())
}
