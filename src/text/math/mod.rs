//! Mathematics in text: TeX between dollars, and arithmetic that is typed plainly.

pub mod dollars;
mod layout;
mod plain;
mod tokens;

pub use layout::{check, set};
pub use plain::{has_unknown, is_arithmetic, value};

use crate::phrase::{has_right_to_left, isolated};

/// A user's word or sum as text to print, alone or in a sentence. Its fractions are of full size.
pub fn as_printed(form: &str) -> String {
    if let Some(sum) = plain::printed(form) {
        return isolated(&sum);
    }
    let printed = dollars::displayed(form);
    if has_right_to_left(form) {
        isolated(&printed)
    } else {
        printed
    }
}

/// Whether `text` has TeX between dollars.
pub fn has_formula(text: &str) -> bool {
    !dollars::formulas(text).is_empty()
}
