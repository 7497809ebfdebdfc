//! `build`: progress, Ctrl-C, and the closing lines.

use std::{
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::console;
use crate::{
    Built, Deck,
    error::Result,
    job::{self, Plan, Progress},
    report::counted,
    select::Chosen,
    spec::{
        Backs, Marks, Print, Side,
        length::{describe, paper_name},
    },
};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// It draws only on a terminal.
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

pub fn build(deck: &Deck, chosen: &Chosen, output: Option<&Path>) -> Result<()> {
    let plan = Plan::new(&deck.spec, &*deck.game, &chosen.cards)?;
    // Without the handler Ctrl-C is a kill, which is as safe but leaves the hidden folder behind.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} pages, {eta} left");
    let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::stderr());
    let progress = Bar(bar.with_style(style.expect("the template is valid")));
    let built = job::build(
        &deck.spec,
        &*deck.game,
        &crate::output::Disk,
        &plan,
        output,
        &progress,
    );
    progress.0.finish_and_clear();
    let built = built?;
    console::warn(&built.warnings);
    console::say(&summary(&built, &plan));
    console::say(&advice(plan.print));
    Ok(())
}

fn summary(built: &Built, plan: &Plan) -> String {
    let print = plan.print;
    let files = match built.files {
        1 => built.first_file.display().to_string(),
        count => format!(
            "{} to {} ({})",
            built.first_file.display(),
            built.last_file.display(),
            counted(count.into(), "file")
        ),
    };
    let mut pieces = counted(built.cards.into(), "card");
    if plan.tokens > 0 {
        pieces += &format!(" and {}", counted(plan.tokens, "token"));
    }
    if print.copies > 1 {
        pieces = format!("{} copies of {pieces}", print.copies);
    }
    match print.per_card {
        true => format!("Wrote {files}: {pieces}, one to a page."),
        false => format!(
            "Wrote {files}: {pieces} on {} of {}.",
            counted(built.sheets.into(), "sheet"),
            paper_name(print.paper)
        ),
    }
}

fn advice(print: &Print) -> String {
    if print.per_card {
        return format!(
            "Print at 100% (actual size), and trim to {}.",
            describe(print.card_size)
        );
    }
    let edge = print.backs.edge();
    let sides = match (print.backs, print.side) {
        (Backs::None, _) => "one-sided".into(),
        (Backs::Fold, _) => "one-sided; fold on the dashed line and glue".into(),
        (_, Side::Both) => format!("two-sided, flipped on the {edge} edge"),
        (_, Side::Front) => "one-sided; the backs come from --side back, with another -o".into(),
        (_, Side::Back) => format!("on the printed fronts, turned over their {edge} edge"),
    };
    let cut = if print.marks == Marks::None {
        format!("to {}", describe(print.card_size))
    } else {
        "along the marks".into()
    };
    format!("Print at 100% (actual size), {sides}; then cut {cut}.")
}
