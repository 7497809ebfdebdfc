//! What goes with a deck: checklist, rules, worksheets, the play page and the printer test.

pub mod calibrate;
pub mod checklist;
mod deals;
mod html;
mod pictures;
pub mod play;
pub mod puzzles;
pub mod rules;
pub mod worksheet;
