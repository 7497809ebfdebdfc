//! A user's list: rows of words and pictures, for any game that is made from one.

mod clashes;
pub mod codes;
pub mod drawing;
mod form;
pub mod reading;
mod row;
mod side;
mod sums;
mod whole;

pub use clashes::{Taken, sound_alike};
pub use form::{Form, printable};
pub(crate) use reading::keys_with_list;
pub use row::Row;
pub use side::Side;
pub use whole::List;
