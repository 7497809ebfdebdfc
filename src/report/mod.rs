//! Results for people and for programs: plain English, and values that become JSON.

mod phrase;
mod value;

pub use phrase::{counted, decimal, grouped, joined, letters, suggest};
pub(crate) use value::record;
pub use value::{Record, Value};
