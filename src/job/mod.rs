//! A print job: which card goes in which slot, the pages that result, and their files.

mod build;
mod files;
mod pages;
mod plan;

pub use build::{Built, Progress, build};
pub use plan::Plan;
