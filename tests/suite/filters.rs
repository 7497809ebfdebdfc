//! Choosing cards by what they show.
