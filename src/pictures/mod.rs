//! Pictures: users' SVG files and photos, emoji and the built-in shapes, and tinting them.

pub mod artwork;
pub mod bare;
pub mod colors;
pub mod emoji;
pub mod figure;
mod geometry;
mod grid;
mod hairline;
mod margins;
mod photo;
mod photo_cache;
mod photo_file;
pub mod picture;
mod printed_name;
mod reading;
pub mod shapes;
mod svg;

pub use photo_cache::{PhotoCache, Ready};
pub use printed_name::ShapeName;
