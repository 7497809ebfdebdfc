//! Levels, versions and keys.
