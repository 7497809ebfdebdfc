//! A print job: which card goes in which slot, the pages that result, and their files.

mod built;
mod cheaper;
mod cut_file;
mod files;
mod pages;
mod plan;
mod run;
mod tabletop;
mod titles;
mod unused;
mod warnings;

use std::io;

pub use built::Built;
pub use files::{Destination, Files, SAVED_OBJECT};
pub use pages::Pages;
pub use plan::{Plan, tokens};
pub use run::{Job, require_fair_size};
pub use titles::{back_title, card_title};
pub use unused::no_effect;

/// Takes the finished files of a build.
pub trait Output: Sync {
    /// Takes one whole file. `name` has no folder in it.
    /// Files may come in any order, and from several threads at once.
    fn write(&self, name: &str, bytes: Vec<u8>) -> io::Result<()>;
}
