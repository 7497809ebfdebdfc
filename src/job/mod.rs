//! A print job: which card goes in which slot, the pages that result, and their files.

mod built;
mod cheaper;
mod files;
mod pages;
mod plan;
mod run;
mod threads;
mod unused;

use std::io;

pub use built::{Built, advice};
pub use files::{Destination, Files, WHOLE};
pub use pages::Pages;
pub use plan::Plan;
pub use run::{Job, require_fair_size};

/// Takes the finished files of a build.
pub trait Output: Sync {
    /// Takes one whole file. `name` has no folder in it.
    /// Files may come in any order, and from several threads at once.
    fn write(&self, name: &str, bytes: Vec<u8>) -> io::Result<()>;
}

/// Follows a build, from any of its threads. `()` follows nothing.
pub trait Progress: Sync {
    /// The build is about to draw this many pages.
    fn begin(&self, _pages: u64) {}

    /// One more page is drawn.
    fn page_done(&self) {}

    /// Asked before each sheet. True stops the build with an error.
    fn is_interrupted(&self) -> bool {
        false
    }
}

impl Progress for () {}
