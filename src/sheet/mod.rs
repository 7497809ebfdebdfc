//! Where things go on a sheet: pure geometry, in millimetres from the page's top left corner.

mod footer;
mod grid;
mod marks;

pub use footer::Footer;
pub use grid::Layout;
