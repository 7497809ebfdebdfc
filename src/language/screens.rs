//! The messages that the small pages' script formats for itself.
